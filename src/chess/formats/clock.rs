//! From the times written beside a game's moves to what each move took.
//!
//! ```
//! let text = "[TimeControl \"600+5\"] 1. e4 {[%clk 0:10:01]} e5 {[%emt 0:00:09]} *";
//! let game = gsa::chess::formats::pgn::read(text, 1).unwrap();
//! assert_eq!(game.plies[0].timing.taken, Some(4.0));
//! assert_eq!(game.plies[1].timing.left, Some(596.0));
//! ```

use crate::chess::game::Reading;
use crate::chess::rating::venue;
use crate::chess::{ChessGame, TimeControl};
use crate::record::{Side, Timing, WarningCode};
use crate::text::{excerpt, has_word};

const MINUTE: f64 = 60.0;
/// By so many seconds a rounded clock may seem to gain time.
const ROUNDING: f64 = 0.15;
/// With less time left, a tournament clock shows seconds.
const LEAST_TIME_IN_HOURS: f64 = 10.0 * MINUTE;
/// So many moves show a pattern in a side's clock.
const TELLING_MOVES: usize = 4;
/// A player with an increment gains time at least once in so many moves.
const MOVES_WITHOUT_GAIN: usize = 12;

/// Fills in the game's time control and each ply's timing.
pub fn settle(game: &mut ChessGame) {
    game.control = time_control(game);
    if game
        .control
        .as_ref()
        .is_some_and(TimeControl::is_correspondence)
    {
        // Chess.com writes numbers into daily games that are no clocks.
        return;
    }
    let readings = || game.plies.iter().map(|ply| ply.reading);
    if readings().all(|reading| reading == Reading::default()) {
        return;
    }
    // ChessBase writes zeros where nobody kept the time.
    let has_elapsed = readings().any(|reading| reading.elapsed.is_some_and(|time| time > 0.0));
    let starts_late = starts_after_first_moves(game);
    let is_in_arena = starts_late
        && has_word(
            game.header.tag("Event").unwrap_or_default(),
            &["arena", "tournament"],
        );
    let clocks = Side::BOTH.map(|side| Clock::of(game, side, has_elapsed));
    let has_hidden_increment = game.control.is_none() && clocks.iter().any(Clock::ever_gains);
    for clock in clocks {
        let timings = match &game.control {
            Some(control) => clock.timings(control, starts_late, is_in_arena),
            None => clock.timings_without_control(has_hidden_increment),
        };
        for (stop, mut timing) in clock.stops.iter().zip(timings) {
            timing.taken = timing.taken.or(stop.elapsed);
            game.plies[stop.index].timing = Timing {
                taken: timing.taken.map(to_hundredths),
                left: timing.left.map(to_hundredths),
            };
        }
    }
}

fn to_hundredths(seconds: f64) -> f64 {
    (seconds * 100.0).round() / 100.0
}

/// The tag's, in minutes where the clocks or common sense say so.
fn time_control(game: &mut ChessGame) -> Option<TimeControl> {
    let text = game.header.tag("TimeControl")?;
    let stated = TimeControl::parse(text)?;
    let Some(in_minutes) = stated.in_minutes() else {
        return Some(stated);
    };
    let first = game
        .plies
        .first()
        .map(|ply| ply.reading)
        .unwrap_or_default();
    let means_minutes = match first.clock {
        Some(clock) if clock > 2.0 * (stated.base() + stated.increment(1)) + MINUTE => {
            !venue::is_lichess(&game.header)
        }
        Some(_) if !first.has_two_parts => false,
        _ if venue::is_online(&game.header) => false,
        _ => stated.is_absurd_in_seconds() || venue::is_over_the_board(&game.header),
    };
    if !means_minutes {
        return Some(stated);
    }
    let message = format!(
        "took the time control \"{}\" to be in minutes",
        excerpt(text, 30)
    );
    game.header
        .warnings
        .push(WarningCode::TimeControlAssumed.with(message));
    Some(in_minutes)
}

/// On Lichess no clock runs for a side's first move, and that move earns no increment.
fn starts_after_first_moves(game: &ChessGame) -> bool {
    let base = game.control.as_ref().map_or(0.0, TimeControl::base);
    let is_untouched = |index: usize| {
        let clock = game.plies.get(index).and_then(|ply| ply.reading.clock);
        clock.is_some_and(|clock| clock == base || is_half(clock, base))
    };
    match game.header.players.white.server {
        Some(_) => venue::is_lichess(&game.header),
        None => venue::is_lichess(&game.header) || is_untouched(0) && is_untouched(1),
    }
}

fn is_half(clock: f64, base: f64) -> bool {
    (clock - base / 2.0).abs() < 1.0
}

/// One side's clock, as it stood after each of their moves.
struct Clock {
    stops: Vec<Stop>,
    /// It shows no seconds.
    is_coarse: bool,
}

struct Stop {
    /// Of the ply.
    index: usize,
    /// The move's, by which the periods go.
    number: u32,
    left: Option<f64>,
    elapsed: Option<f64>,
}

impl Clock {
    fn of(game: &ChessGame, side: Side, has_elapsed: bool) -> Clock {
        let mut stops = Vec::with_capacity(game.plies.len() / 2 + 1);
        let mut most = game.control.as_ref().map(TimeControl::base);
        let mut shows_hours = most.is_some_and(|base| base >= LEAST_TIME_IN_HOURS);
        for index in (0..game.plies.len()).filter(|&index| game.mover(index) == side) {
            let reading = game.plies[index].reading;
            let number = game.number(index);
            let mut left = reading.clock;
            if let Some((control, most)) = game.control.as_ref().zip(most.as_mut()) {
                *most += control.increment(number) + control.added_after(number);
                if let Some(clock) = left.as_mut().filter(|_| reading.has_two_parts) {
                    // A tournament clock turns to seconds near its end, and back in a new period.
                    shows_hours |= control.added_after(number) >= LEAST_TIME_IN_HOURS;
                    shows_hours &= *clock * MINUTE <= *most + MINUTE;
                    *clock *= if shows_hours { MINUTE } else { 1.0 };
                }
                *most = left.map_or(*most, |left| left + control.increment(number));
            }
            stops.push(Stop {
                index,
                number,
                left,
                elapsed: reading.elapsed.filter(|_| has_elapsed),
            });
        }
        let mut first = stops.iter().take(TELLING_MOVES).map(|stop| stop.left);
        Clock {
            is_coarse: stops.len() >= TELLING_MOVES
                && first.all(|left| left.is_some_and(|left| left % MINUTE == 0.0)),
            stops,
        }
    }

    fn ever_gains(&self) -> bool {
        (1..self.stops.len()).any(|place| self.gains_at(place, 0.0))
    }

    /// Whether the clock rose by more than `increment` with the move at this `place`.
    fn gains_at(&self, place: usize, increment: f64) -> bool {
        let both = self.stops[place - 1].left.zip(self.stops[place].left);
        both.is_some_and(|(before, after)| after > before + increment + ROUNDING)
    }

    /// `None` where the clock gained time from elsewhere, or is too coarse to tell.
    fn fall(&self, before: f64, after: f64, gain: f64) -> Option<f64> {
        let fall = before + gain - after;
        let is_hidden = self.is_coarse && after >= before && after % MINUTE == 0.0;
        (fall >= -ROUNDING && !is_hidden).then_some(fall.max(0.0))
    }

    fn timings_without_control(&self, has_increment: bool) -> Vec<Timing> {
        let mut before = None;
        let timing = |stop: &Stop| {
            let both = std::mem::replace(&mut before, stop.left).zip(stop.left);
            let known = both.filter(|_| !has_increment);
            Timing {
                taken: known.and_then(|(before, after)| self.fall(before, after, 0.0)),
                left: stop.left,
            }
        };
        self.stops.iter().map(timing).collect()
    }

    /// In a Lichess arena a player may give up the increment and half the time. The time is left
    /// whole where the increment is most of it.
    fn is_berserk(&self, control: &TimeControl, is_in_arena: bool) -> bool {
        let base = control.base();
        let first = self.stops.first().and_then(|stop| stop.left);
        let keeps_time = is_in_arena && base < 40.0 * control.increment(1);
        first.is_some_and(|clock| base > 0.0 && is_half(clock, base))
            || keeps_time && self.stops.len() >= MOVES_WITHOUT_GAIN && !self.ever_gains()
    }

    fn timings(&self, control: &TimeControl, starts_late: bool, is_in_arena: bool) -> Vec<Timing> {
        let is_berserk = starts_late && self.is_berserk(control, is_in_arena);
        // A record that starts in mid-game does not tell what the clock showed then.
        let starts_whole = self.stops.first().is_some_and(|stop| stop.number == 1);
        let mut before = match &self.stops[..] {
            [first, ..] if is_berserk => first.left,
            _ => Some(control.base()).filter(|_| starts_whole || starts_late),
        };
        // Some clocks add a period's time at its move, and some only when the flag falls.
        let mut owed = 0.0;
        let mut timings = Vec::with_capacity(self.stops.len());
        for (place, stop) in self.stops.iter().enumerate() {
            let earns = !(is_berserk || starts_late && place == 0);
            let increment = f64::from(earns) * control.increment(stop.number);
            let delay = control.delay(stop.number);
            owed += control.added_after(stop.number);
            let mut timing = Timing {
                taken: None,
                left: stop.left,
            };
            match (before, stop.left, stop.elapsed) {
                (Some(before), Some(after), _) => {
                    let is_paid = owed > 0.0 && !self.is_paid_later(place, control, owed);
                    let gain = increment
                        + if is_paid {
                            std::mem::take(&mut owed)
                        } else {
                            0.0
                        };
                    // Within the delay, a clock stands still.
                    let fall = self.fall(before, after, gain);
                    timing.taken = fall.filter(|&fall| delay == 0.0 || fall > 0.0);
                    timing.taken = timing.taken.map(|fall| fall + delay);
                }
                (Some(before), None, Some(elapsed)) => {
                    let left = before - (elapsed - delay).max(0.0) + increment;
                    timing.left = Some(left + std::mem::take(&mut owed)).filter(|_| left >= 0.0);
                }
                (_, Some(_), _) if !self.is_paid_later(place, control, owed) => owed = 0.0,
                _ => {}
            }
            before = timing.left;
            timings.push(timing);
        }
        timings
    }

    /// Whether the time that is `owed` for a new period has not come by the move at this `place`.
    fn is_paid_later(&self, place: usize, control: &TimeControl, owed: f64) -> bool {
        let gains = |place: usize| {
            place > 0 && self.gains_at(place, control.increment(self.stops[place].number))
        };
        let is_too_low = self.stops[place].left.is_some_and(|left| left < owed);
        let has_no_new_period =
            |&later: &usize| control.added_after(self.stops[later].number) == 0.0;
        let mut later = (place + 1..self.stops.len()).take_while(has_no_new_period);
        owed > 0.0 && !gains(place) && (is_too_low || later.any(gains))
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::formats::pgn;
    use crate::record::Timing;

    const LICHESS: &str = r#"[Site "https://lichess.org/abcd1234"]"#;

    /// White's timings, with a `command` of each of these `values` after the moves of both sides.
    fn timings(tags: &str, command: &str, values: &[&str]) -> Vec<Timing> {
        let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle();
        let twice = values.iter().flat_map(|value| [value, value]);
        let plies = moves
            .zip(twice)
            .map(|(san, value)| format!("{san} {{[%{command} {value}]}} "));
        let game = pgn::read(&format!("{tags}\n\n{}", String::from_iter(plies)), 1).unwrap();
        game.plies.iter().step_by(2).map(|ply| ply.timing).collect()
    }

    /// With -1 where it cannot be known.
    fn taken(place: &str, control: &str, clocks: &[&str]) -> Vec<f64> {
        let timings = timings(
            &format!("{place}[TimeControl \"{control}\"]"),
            "clk",
            clocks,
        );
        timings
            .iter()
            .map(|timing| timing.taken.unwrap_or(-1.0))
            .collect()
    }

    #[test]
    fn a_period_adds_its_time_at_its_move_or_when_the_flag_falls() {
        let at_once = ["0:08:00", "0:08:00", "0:07:00", "0:06:30"];
        assert_eq!(taken("", "2/600:300", &at_once), [120.0, 300.0, 60.0, 30.0]);
        let late = ["0:08:01", "0:03:01", "0:02:01", "0:04:31"];
        assert_eq!(taken("", "2/600:300", &late), [119.0, 300.0, 60.0, 150.0]);
    }

    #[test]
    fn the_first_move_earns_its_increment_except_on_lichess() {
        let chess_com = r#"[Site "Chess.com"]"#;
        assert_eq!(
            taken(chess_com, "600+5", &["0:10:01", "0:10:04"]),
            [4.0, 2.0]
        );
        assert_eq!(taken(LICHESS, "600+5", &["0:10:00", "0:10:04"]), [0.0, 1.0]);
    }

    #[test]
    fn berserk_halves_the_time_and_takes_the_increment() {
        let clocks = ["0:01:30", "0:01:28", "0:01:23"];
        assert_eq!(taken(LICHESS, "180+2", &clocks), [0.0, 2.0, 5.0]);
    }

    #[test]
    fn what_cannot_be_known_is_missing() {
        let with_gift = ["0:05:00", "0:04:50", "0:05:01", "0:04:58"];
        assert_eq!(taken(LICHESS, "300+0", &with_gift), [0.0, 10.0, -1.0, 3.0]);
        assert_eq!(taken("", "-", &with_gift), [-1.0; 4]);
        assert_eq!(taken("", "2700d5", &["0:44:50", "0:44:50"]), [15.0, -1.0]);
        let daily = timings(r#"[TimeControl "1/259200"]"#, "clk", &["0:59:30.5"]);
        assert_eq!(daily, [Timing::default()]);
    }

    #[test]
    fn the_clocks_tell_minutes_from_seconds() {
        assert_eq!(taken("", "90+30", &["1:29:15", "1:28:50"]), [75.0, 55.0]);
        assert_eq!(taken("", "90+30", &["0:01:50", "0:02:10"]), [10.0, 10.0]);
    }

    #[test]
    fn a_long_game_may_have_hours_and_minutes() {
        let clocks = ["1:29", "1:29", "0:45", "0:21", "19:58", "0:45"];
        let timings = timings(r#"[TimeControl "5400"]"#, "clk", &clocks);
        let left = Vec::from_iter(timings.iter().flat_map(|timing| timing.left));
        assert_eq!(left, [5340.0, 5340.0, 2700.0, 1260.0, 1198.0, 45.0]);
        assert_eq!(timings[1].taken, None);
    }

    #[test]
    fn elapsed_times_give_the_clock() {
        let expected = [(4.0, 598.0), (12.5, 587.5)].map(|(taken, left)| Timing {
            taken: Some(taken),
            left: Some(left),
        });
        let control = r#"[TimeControl "600+2"]"#;
        assert_eq!(timings(control, "emt", &["0:0:4", "0:00:12.5"]), expected);
        assert_eq!(timings(control, "timestamp", &["40", "125"]), expected);
        assert_eq!(timings(control, "emt", &["0:00:00"])[0], Timing::default());
    }

    #[test]
    fn a_clock_of_two_parts_keeps_its_unit_while_it_can() {
        let hours = taken("", "5400", &["1:29", "0:12", "0:09", "0:06"]);
        assert_eq!(hours[2..], [180.0, 180.0]);
        let minutes = taken("", "1800", &["29:58", "12:10", "0:09", "0:05"]);
        assert_eq!(minutes[2..], [721.0, 4.0]);
    }
}
