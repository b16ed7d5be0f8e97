//! How often amateurs win from a given lead, and the phases of a game.
//!
//! KataGo's own win rate is that of two copies of itself, and sticks at 0 or 100% for most of an
//! amateur game. `examples/fit_win_curve.rs` fits the curve here to real results.

use super::Size;
use crate::record::{Division, Points, WinPercent};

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
        let scale = self.points
            * area.sqrt()
            * (-self.linear * hundreds - self.quadratic * hundreds * hundreds).exp();
        WinPercent(100.0 / (1.0 + (-lead.0 / scale).exp()))
    }
}

/// On 19x19 the opening is 50 moves and the middlegame 100 more. `placements` are not counted.
pub fn division(size: Size, placements: usize, moves: usize) -> Division {
    let scaled = |on_standard: usize| {
        placements + 1 + (on_standard * size.area()).div_ceil(Size::STANDARD.area())
    };
    Division::fixed(scaled(50), scaled(150), moves)
}
