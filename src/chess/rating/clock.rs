//! How a chess player spends the time.

use crate::chess::{ChessGame, TimeControl};
use crate::math::{deviation, mean};
use crate::record::Side;

/// This many of a side's timed moves are its opening.
const OPENING_MOVES: usize = 7;
/// What a usual player has for each part of `ClockUse`, before it is taken off.
const USUAL_OPENING: f64 = -0.4;
const USUAL_LATER: f64 = 0.3;
const USUAL_UNEVENNESS: f64 = 0.9;

/// The seconds of a move that `took` so many by the clocks, which often show only whole ones.
pub fn unrounded(took: f64) -> f64 {
    took + 0.5
}

/// The logarithm of that time, in 120ths of the duration.
pub fn log_time(control: &TimeControl, took: f64) -> f64 {
    (unrounded(took) / control.duration() * 120.0).ln()
}

/// Each is near zero for a usual player.
#[derive(Clone, Copy, Default)]
pub struct ClockUse {
    /// How much time a move took in the opening, and after it.
    pub opening: f64,
    pub later: f64,
    pub unevenness: f64,
}

/// Whether both sides' clocks go on past the opening, in a game of one sitting.
pub fn has_clocks(game: &ChessGame) -> bool {
    let has_use = |&side| ClockUse::of(game, side).is_some();
    Side::BOTH.iter().all(has_use)
}

impl ClockUse {
    /// Missing unless the side's clocks go on past the opening.
    pub fn of(game: &ChessGame, side: Side) -> Option<ClockUse> {
        let control = game.control.as_ref()?;
        let own = (0..game.plies.len()).filter(|&index| game.mover(index) == side);
        let timings = own.map(|index| game.plies[index].timing);
        let timed = timings.take_while(|timing| timing.left.is_some()).skip(1);
        let times =
            Vec::from_iter(timed.filter_map(|timing| Some(log_time(control, timing.taken?))));
        let (opening, later) = times.split_at_checked(OPENING_MOVES)?;
        Some(ClockUse {
            opening: mean(opening.iter().copied())? - USUAL_OPENING,
            later: mean(later.iter().copied())? - USUAL_LATER,
            unevenness: deviation(&times)? - USUAL_UNEVENNESS,
        })
    }
}
