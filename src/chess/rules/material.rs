//! What the men are worth, in pawns.

use shakmaty::{Board, Color, Role};

pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

pub fn material(board: &Board, colour: Color) -> i32 {
    let mut total = 0;
    for (role, count) in board.material_side(colour).zip_role() {
        total += value(role) * i32::from(count);
    }
    total
}

pub fn lead(board: &Board, colour: Color) -> i32 {
    material(board, colour) - material(board, !colour)
}

/// Whether each side has at most eight men that are pawns, or that only a promotion can explain.
pub fn is_possible(board: &Board) -> bool {
    board.material().iter().all(|men| {
        let minor_and_rooks =
            [men.knight, men.bishop, men.rook].map(|count| count.saturating_sub(2));
        men.pawn + minor_and_rooks.iter().sum::<u8>() + men.queen.saturating_sub(1) <= 8
    })
}
