//! Which men could be won, by a quick look that follows no exchange to its end.

use shakmaty::{Bitboard, Board, Color, File, attacks};

/// The squares that one colour attacks. Each set holds the one before.
struct Reach {
    by_pawns: Bitboard,
    up_to_minor_pieces: Bitboard,
    up_to_rooks: Bitboard,
    by_all: Bitboard,
}

impl Reach {
    fn of(board: &Board, colour: Color) -> Reach {
        let own = board.by_color(colour);
        let occupied = board.occupied();
        let ahead = (board.pawns() & own).shift(colour.fold_wb(8, -8));
        let by_pawns = ahead.without(File::A).shift(-1) | ahead.without(File::H).shift(1);

        let mut up_to_minor_pieces = by_pawns;
        for square in board.knights() & own {
            up_to_minor_pieces |= attacks::knight_attacks(square);
        }
        for square in board.bishops() & own {
            up_to_minor_pieces |= attacks::bishop_attacks(square, occupied);
        }
        let mut up_to_rooks = up_to_minor_pieces;
        for square in board.rooks() & own {
            up_to_rooks |= attacks::rook_attacks(square, occupied);
        }
        let mut by_all = up_to_rooks;
        for square in board.queens() & own {
            by_all |= attacks::queen_attacks(square, occupied);
        }
        for square in board.kings() & own {
            by_all |= attacks::king_attacks(square);
        }
        Reach {
            by_pawns,
            up_to_minor_pieces,
            up_to_rooks,
            by_all,
        }
    }
}

/// The men of both colours that are attacked and undefended, or attacked by a lesser one.
pub fn exposed_men(board: &Board) -> Bitboard {
    let black = Reach::of(board, Color::Black);
    let white = Reach::of(board, Color::White);
    let exposed_black = board.black() & unsafe_squares(board, &black, &white);
    let exposed_white = board.white() & unsafe_squares(board, &white, &black);
    (exposed_black | exposed_white) & !board.kings()
}

fn unsafe_squares(board: &Board, defender: &Reach, attacker: &Reach) -> Bitboard {
    let undefended = attacker.by_all & !defender.by_all;
    let attacked_by_lesser = (attacker.by_pawns & !board.pawns())
        | (attacker.up_to_minor_pieces & board.rooks())
        | (attacker.up_to_rooks & board.queens());
    undefended | attacked_by_lesser
}
