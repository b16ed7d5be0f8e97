//! Where the middlegame and the endgame start.

use std::array::from_fn;
use std::sync::LazyLock;

use shakmaty::{Board, Chess, Position, Rank};

use crate::record::Division;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Divider {
    /// By the material and how the armies mix, as Lichess does it.
    #[default]
    Lichess,
    /// Plies 1-20, 21-60, and 61 on.
    Fixed,
}

impl Divider {
    /// `positions` holds the start and the position after each ply.
    pub fn divide(self, positions: &[Chess]) -> Division {
        if self == Divider::Fixed {
            return Division::fixed(21, 61, positions.len() - 1);
        }
        let first =
            |test: fn(&Board) -> bool| positions.iter().position(|position| test(position.board()));
        let end = first(|board| pieces(board) <= 6);
        let middle = first(|board| {
            pieces(board) <= 10 || has_sparse_back_rank(board) || mixedness(board) > 150
        });
        Division {
            middle: middle.filter(|&middle| end.is_none_or(|end| middle < end)),
            end,
        }
    }
}

/// Men other than kings and pawns.
pub fn pieces(board: &Board) -> usize {
    (board.occupied() & !board.kings() & !board.pawns()).count()
}

fn has_sparse_back_rank(board: &Board) -> bool {
    (board.white() & Rank::First).count() < 4 || (board.black() & Rank::Eighth).count() < 4
}

/// The score of a region of 2x2 squares whose lower rank is `y`.
fn region_score(y: i32, white_men: u32, black_men: u32) -> i32 {
    match (white_men, black_men) {
        (1, 0) => 9 - y,
        (2, 0) if y > 2 => y,
        (3 | 4, 0) if y > 1 => y + 2,
        (0, 1) => 1 + y,
        (0, 2) if y < 6 => 8 - y,
        (0, 3 | 4) if y < 7 => 10 - y,
        (1, 1) => 5 + (4 - y).abs(),
        (2, 1) => 3 + y,
        (3, 1) => 4 + y,
        (1, 2) => 11 - y,
        (1, 3) => 12 - y,
        (2, 2) => 7,
        _ => 0,
    }
}

fn mixedness(board: &Board) -> i32 {
    // For each rank, the score by the four bits of White's men and the four of Black's.
    static SCORES: LazyLock<[[i32; 256]; 7]> = LazyLock::new(|| {
        from_fn(|rank| {
            from_fn(|men| {
                region_score(
                    rank as i32 + 1,
                    (men & 15).count_ones(),
                    (men >> 4).count_ones(),
                )
            })
        })
    });
    let bits = |men: u64| (men & 3 | men >> 6 & 12) as usize;
    let (white, black, scores) = (board.white().0, board.black().0, &*SCORES);
    (0..7)
        .map(|rank| {
            (0..7)
                .map(|file| 8 * rank + file)
                .map(|corner| scores[rank][bits(white >> corner) | bits(black >> corner) << 4])
                .sum::<i32>()
        })
        .sum()
}
