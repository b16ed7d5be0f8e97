//! Where the middlegame and the endgame start.
//!
//! Lichess goes by material and by how the armies mix:
//! <https://github.com/lichess-org/scalachess/blob/ca9734ead7a3/core/src/main/scala/Divider.scala>.

use std::sync::LazyLock;

use shakmaty::variant::VariantPosition;
use shakmaty::{Bitboard, Board, Position, Rank};

use crate::record::Division;

/// The first ply of each phase, for [`Divider::Fixed`].
const FIXED_MIDDLEGAME: usize = 21;
const FIXED_ENDGAME: usize = 61;

/// Lichess's limits.
const MOST_MIDDLEGAME_PIECES: usize = 10;
const MOST_ENDGAME_PIECES: usize = 6;
const LEAST_OPENING_BACK_RANK: usize = 4;
const MOST_OPENING_MIXEDNESS: i32 = 150;

/// How many regions of 2x2 squares fit along a side of the board. They overlap.
const REGIONS_A_SIDE: usize = 7;

/// The score of a region by its lower rank, and by four bits for Black's men and four for White's.
type RegionScores = [[i32; 256]; REGIONS_A_SIDE];
static REGION_SCORES: LazyLock<RegionScores> = LazyLock::new(region_scores);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Divider {
    // By the material and how the armies mix, as Lichess does it.
    #[default]
    Lichess,
    // Plies 1-20, 21-60, and 61 on.
    Fixed,
}

impl Divider {
    /// `positions` holds the start and the position after each ply.
    pub fn divide(self, positions: &[VariantPosition]) -> Division {
        if self == Divider::Fixed {
            return Division::fixed(FIXED_MIDDLEGAME, FIXED_ENDGAME, positions.len() - 1);
        }
        let end = positions.iter().position(is_endgame);
        let middle = positions.iter().position(is_past_opening);
        Division {
            middle: middle.filter(|&middle| end.is_none_or(|end| middle < end)),
            end,
        }
    }
}

fn is_endgame(position: &VariantPosition) -> bool {
    pieces(position.board()) <= MOST_ENDGAME_PIECES
}

fn is_past_opening(position: &VariantPosition) -> bool {
    let board = position.board();
    pieces(board) <= MOST_MIDDLEGAME_PIECES
        || has_sparse_back_rank(board)
        || mixedness(board) > MOST_OPENING_MIXEDNESS
}

/// Men other than kings and pawns.
pub fn pieces(board: &Board) -> usize {
    (board.occupied() & !board.kings() & !board.pawns()).count()
}

fn has_sparse_back_rank(board: &Board) -> bool {
    let white = (board.white() & Rank::First).count();
    let black = (board.black() & Rank::Eighth).count();
    white.min(black) < LEAST_OPENING_BACK_RANK
}

/// How far the armies have advanced into each other: the sum of every region's score.
fn mixedness(board: &Board) -> i32 {
    let mut total = 0;
    for (rank, scores) in REGION_SCORES.iter().enumerate() {
        for file in 0..REGIONS_A_SIDE {
            let corner = 8 * rank + file;
            let white = men_in_region(board.white(), corner);
            let black = men_in_region(board.black(), corner);
            total += scores[(black << 4) | white];
        }
    }
    total
}

/// One bit for each square of the region whose lower left square is `corner`.
fn men_in_region(men: Bitboard, corner: usize) -> usize {
    let lower_rank = (men.0 >> corner) & 0b11;
    let upper_rank = (men.0 >> (corner + 8)) & 0b11;
    ((upper_rank << 2) | lower_rank) as usize
}

fn region_scores() -> RegionScores {
    let mut table = [[0; 256]; REGIONS_A_SIDE];
    for (rank, scores) in table.iter_mut().enumerate() {
        for (men, score) in scores.iter_mut().enumerate() {
            let white_men = (men & 0b1111).count_ones();
            let black_men = (men >> 4).count_ones();
            *score = region_score(rank as i32 + 1, white_men, black_men);
        }
    }
    table
}

/// The score of a region of 2x2 squares whose lower rank is `y`, counted from 1.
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
