//! A chess game's time control, and how a player spends the time.

use crate::chess::ChessGame;
use crate::math::{deviation, mean};
use crate::rating::features::Speed;
use crate::record::{Header, Side};

/// A longer time in a tag is taken for a mistake.
const MOST_SECONDS: f64 = 1e8;
/// With a longer duration the game is by correspondence, and its clocks show no thinking.
pub const LONGEST_SITTING: f64 = 8.0 * 3600.0;
/// This many of a side's timed moves are its opening.
const OPENING_MOVES: usize = 7;
/// What a usual player has for each part of `ClockUse`, before it is taken off.
const USUAL_OPENING: f64 = -0.4;
const USUAL_LATER: f64 = 0.3;
const USUAL_UNEVENNESS: f64 = 0.9;

/// In seconds.
#[derive(Clone, Copy, Debug)]
pub struct TimeControl {
    pub base: f64,
    pub increment: f64,
}

impl TimeControl {
    /// What a game without a time control is taken for.
    pub const USUAL: TimeControl = TimeControl {
        base: 600.0,
        increment: 0.0,
    };

    pub fn stated_in(header: &Header) -> Option<TimeControl> {
        TimeControl::parse(header.tag("TimeControl")?)
    }

    /// Reads "600+5", "300" or the first period of "40/7200:3600".
    fn parse(text: &str) -> Option<TimeControl> {
        let first_period = text.split(':').next()?;
        let time = first_period.rsplit('/').next()?;
        let (base, increment) = time.split_once('+').unwrap_or((time, "0"));
        let control = TimeControl {
            base: parse_seconds(base)?,
            increment: parse_seconds(increment)?,
        };
        (control.duration() > 0.0).then_some(control)
    }

    /// A side's seconds for forty moves.
    pub fn duration(self) -> f64 {
        self.base + 40.0 * self.increment
    }

    pub fn speed(self) -> Speed {
        match self.duration() {
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            _ => Speed::Classical,
        }
    }

    /// The seconds that a move took, from the clocks around it. Half a second is added, since
    /// clocks often show only whole ones.
    pub fn seconds_taken(self, before: f64, after: f64) -> f64 {
        (before - after + self.increment).max(0.0) + 0.5
    }

    /// The logarithm of that time, in 120ths of the duration.
    pub fn log_time(self, before: f64, after: f64) -> f64 {
        (self.seconds_taken(before, after) / self.duration() * 120.0).ln()
    }
}

fn parse_seconds(text: &str) -> Option<f64> {
    let seconds = text.trim().parse().ok()?;
    (0.0..MOST_SECONDS).contains(&seconds).then_some(seconds)
}

/// Each is near zero for a usual player.
#[derive(Clone, Copy, Default)]
pub struct ClockUse {
    /// How much time a move took in the opening, and after it.
    pub opening: f64,
    pub later: f64,
    pub unevenness: f64,
}

/// The time that ply `index` took, by the mover's clock before and after it.
pub fn seconds_spent(game: &ChessGame, index: usize) -> Option<f64> {
    let after = game.plies[index].clock?;
    let control = TimeControl::stated_in(&game.header);
    let increment = control.map_or(0.0, |control| control.increment);
    let seconds = match index.checked_sub(2) {
        Some(earlier) => game.plies[earlier].clock? - after + increment,
        // Servers differ in whether a first move earns the increment.
        None => control?.base - after,
    };
    Some((seconds.max(0.0) * 100.0).round() / 100.0)
}

/// Whether both sides' clocks go on past the opening, in a game of one sitting.
pub fn has_clocks(game: &ChessGame) -> bool {
    let control = TimeControl::stated_in(&game.header);
    control.is_some_and(|control| control.duration() <= LONGEST_SITTING)
        && Side::BOTH
            .iter()
            .all(|&side| ClockUse::of(game, side).is_some())
}

impl ClockUse {
    /// Missing unless the side's clocks go on past the opening.
    pub fn of(game: &ChessGame, side: Side) -> Option<ClockUse> {
        let control = TimeControl::stated_in(&game.header)?;
        let own = (0..game.plies.len()).filter(|&index| game.mover(index) == side);
        let clocks: Vec<f64> = own.map_while(|index| game.plies[index].clock).collect();
        let times: Vec<f64> = clocks
            .array_windows()
            .map(|&[before, after]| control.log_time(before, after))
            .collect();
        let (opening, later) = times.split_at_checked(OPENING_MOVES)?;
        Some(ClockUse {
            opening: mean(opening.iter().copied())? - USUAL_OPENING,
            later: mean(later.iter().copied())? - USUAL_LATER,
            unevenness: deviation(&times)? - USUAL_UNEVENNESS,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_has_the_speed_of_its_first_period() {
        let cases = [
            ("120+1", Some(Speed::Bullet)),
            ("180", Some(Speed::Blitz)),
            ("300+5", Some(Speed::Rapid)),
            ("40/7200:60", Some(Speed::Classical)),
            ("0+0", None),
            ("-", None),
            ("1e9", None),
        ];
        for (text, speed) in cases {
            let control = TimeControl::parse(text);
            assert_eq!(control.map(TimeControl::speed), speed, "{text}");
        }
    }
}
