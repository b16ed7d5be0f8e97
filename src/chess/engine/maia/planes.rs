//! How lc0's networks see a position and name a move. Both are from the mover's end of the board.

use shakmaty::variant::VariantPosition;
use shakmaty::{Bitboard, CastlingSide, Color, Move, Position, Role, Square};

pub const PLANES: usize = 112;
/// A move is a square to start from and one of these.
pub const MOVE_KINDS: usize = 80;

const POSITIONS_SHOWN: usize = 8;
/// Each side's six kinds of men, and whether the position is a repetition.
const PLANES_A_POSITION: usize = 13;
const CASTLING: usize = 104;
const BLACK_MOVES: usize = 108;
const QUIET_PLIES: usize = 109;
const WHOLE_BOARD: usize = 111;

/// In files and ranks, clockwise from straight ahead.
const DIRECTIONS: [[i32; 2]; 8] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
    [-1, 0],
    [-1, 1],
];
const JUMPS: [[i32; 2]; 8] = [
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
    [-1, -2],
    [-2, -1],
    [-2, 1],
    [-1, 2],
];
const FIRST_JUMP: usize = 56;
const FIRST_PROMOTION: usize = 64;
/// A pawn that becomes a knight just moves.
const PROMOTIONS: [Role; 3] = [Role::Rook, Role::Bishop, Role::Queen];

/// A plane is the sum of its two parts, of which at most one is used.
#[derive(Clone, Copy, Default)]
pub struct Plane {
    /// The squares that hold 1.
    pub squares: Bitboard,
    pub everywhere: f32,
}

/// The planes for the last of `history`. What came before its first position stays empty.
pub fn planes(history: &[VariantPosition]) -> [Plane; PLANES] {
    let mut planes = [Plane::default(); PLANES];
    let Some(position) = history.last() else {
        return planes;
    };
    let mover = position.turn();
    let shown = (0..history.len()).rev().take(POSITIONS_SHOWN);
    for (index, planes) in shown.zip(planes.chunks_mut(PLANES_A_POSITION)) {
        let board = history[index].board();
        for (colour, planes) in [mover, !mover].into_iter().zip(planes.chunks_mut(6)) {
            for (role, plane) in Role::ALL.into_iter().zip(planes) {
                let men = board.by_piece(role.of(colour));
                plane.squares = mover.fold_wb(men, men.flip_vertical());
            }
        }
        planes[PLANES_A_POSITION - 1].everywhere = is_repetition(history, index).into();
    }
    for (colour, planes) in [mover, !mover]
        .into_iter()
        .zip(planes[CASTLING..].chunks_mut(2))
    {
        let castles = position.castles();
        planes[0].everywhere = castles.has(colour, CastlingSide::QueenSide).into();
        planes[1].everywhere = castles.has(colour, CastlingSide::KingSide).into();
    }
    planes[BLACK_MOVES].everywhere = mover.is_black().into();
    planes[QUIET_PLIES].everywhere = position.halfmoves().min(100) as f32;
    planes[WHOLE_BOARD].everywhere = 1.0;
    planes
}

fn is_repetition(history: &[VariantPosition], index: usize) -> bool {
    let position = &history[index];
    let reversible = history[..index]
        .iter()
        .rev()
        .take(position.halfmoves() as usize);
    reversible.into_iter().any(|earlier| earlier == position)
}

/// Where a move is in the policy.
#[derive(Clone, Copy)]
pub struct MovePlace {
    pub from: usize,
    pub kind: usize,
}

impl MovePlace {
    pub fn of(action: Move, mover: Color) -> MovePlace {
        let seen = |square: Square| mover.fold_wb(square, square.flip_vertical());
        // Castling goes to the rook's square.
        let (from, to) = (
            seen(action.from().unwrap_or(action.to())),
            seen(action.to()),
        );
        let (files, ranks) = (to.file() - from.file(), to.rank() - from.rank());
        let promotion = PROMOTIONS
            .iter()
            .position(|&role| Some(role) == action.promotion());
        let kind = if let Some(promotion) = promotion {
            FIRST_PROMOTION + 3 * (files + 1) as usize + promotion
        } else if let Some(jump) = JUMPS.iter().position(|&jump| jump == [files, ranks]) {
            FIRST_JUMP + jump
        } else {
            let step = [files.signum(), ranks.signum()];
            let direction = DIRECTIONS.iter().position(|&direction| direction == step);
            7 * direction.unwrap_or(0) + from.distance(to) as usize - 1
        };
        MovePlace {
            from: from.into(),
            kind,
        }
    }
}
