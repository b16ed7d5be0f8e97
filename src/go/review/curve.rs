//! How often amateurs win from a given lead, and the phases of a game.
//!
//! KataGo's own win rate is that of two copies of itself, and sticks at 0 or 100% for most of an
//! amateur game. `examples/fit_win_curve.rs` fits the curve here to real results.
//!
//! It took 6,106 positions of even games on Fox, KGS, IGS and OGS. On those its log loss is 0.551,
//! and that of KataGo's win rate 0.691. It treats the colours alike, although White won 57% of the
//! positions that it calls even. How it scales to other boards than 19x19 is not fitted.

use crate::go::Size;
use crate::record::{Division, Points, WinPercent};

/// The moves with which these phases end on 19x19.
const OPENING_END: usize = 50;
const MIDDLEGAME_END: usize = 150;

#[derive(Clone, Copy, Debug)]
pub struct WinCurve {
    /// The lead that is worth odds of e to 1 at the first move.
    pub points: f64,
    /// How fast that lead shrinks, per move and per squared move, in hundreds of moves.
    pub linear: f64,
    pub quadratic: f64,
}

impl WinCurve {
    pub const AMATEUR: WinCurve = WinCurve {
        points: 37.57,
        linear: 0.344,
        quadratic: 0.214,
    };
    /// Few games go further, so the curve stays as it is there.
    pub const LAST_MOVE: f64 = 280.0;

    /// The chance of the side that leads by `lead` after `moves` moves.
    pub fn chance(&self, lead: Points, moves: usize, size: Size) -> WinPercent {
        // Games last in step with the board's area, and their swings grow with its side.
        let area = size.area() as f64 / Size::STANDARD.area() as f64;
        let hundreds = (moves as f64 / area).min(WinCurve::LAST_MOVE) / 100.0;
        let shrinkage = (-self.linear * hundreds - self.quadratic * hundreds * hundreds).exp();
        let scale = self.points * area.sqrt() * shrinkage;
        WinPercent(100.0 / (1.0 + (-lead.0 / scale).exp()))
    }

    /// The chance of the side that leads by `lead` as the middlegame ends.
    pub fn chance_in_middlegame(&self, lead: Points, size: Size) -> WinPercent {
        self.chance(lead, scale_to_board(MIDDLEGAME_END, size), size)
    }
}

/// The phases grow with the board's area. `placements` are not counted.
pub fn division(size: Size, placements: usize, moves: usize) -> Division {
    let middlegame = placements + scale_to_board(OPENING_END, size) + 1;
    let endgame = placements + scale_to_board(MIDDLEGAME_END, size) + 1;
    Division::fixed(middlegame, endgame, moves)
}

fn scale_to_board(moves_on_standard: usize, size: Size) -> usize {
    (moves_on_standard * size.area()).div_ceil(Size::STANDARD.area())
}
