//! A chess game's time control, as PGN defines it and as organisers write it.
//!
//! ```
//! use gsa::chess::TimeControl;
//! let control = TimeControl::parse("40/90, SD/30; +30").unwrap();
//! assert_eq!((control.base(), control.increment(1)), (5400.0, 30.0));
//! assert_eq!(control.added_after(40), 1800.0);
//! ```

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::record::Speed;

/// A longer time in a tag is taken for a mistake.
const MOST_SECONDS: f64 = 1e8;
/// With a longer duration the game is by correspondence, and its clocks show no thinking.
const LONGEST_SITTING: f64 = 8.0 * 3600.0;
const MINUTE: f64 = 60.0;
/// No organiser gives more minutes for a period.
const MOST_MINUTES: f64 = 180.0;

/// One period, such as "40/5400+30", "g/25d5" or "90min+30sec", without its spaces.
static PERIOD: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"\d+(?:\.\d+)?";
    let seconds = r#"(?:s[a-z]*|"|'')?"#;
    let moves = r"(?:(?P<moves>\d+)(?:moves)?(?:/|in)|(?P<game>g|game|sd)(?:/|in)?)?";
    let unit = r"(?P<unit>days?|h(?:ours?|rs?)?|m(?:in[a-z]*)?|'|s(?:ec[a-z]*)?)?";
    let increment = format!(r"(?:(?:\+?inc|[+|])(?P<increment>{number}){seconds}(?:/move)?)?");
    let delay = format!(r"(?:\+?(?:delay|d|b)/?(?P<delay>{number}){seconds})?");
    let pattern = format!("^{moves}(?P<time>{number}){unit}{increment}{delay}(?:permove|/move)?$");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// All times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Period {
    /// `None` for the rest of the game.
    moves: Option<u32>,
    time: f64,
    /// Added with each move.
    increment: f64,
    /// Passes at each move before the clock runs.
    delay: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimeControl {
    /// At least one. The last repeats if it has a number of moves.
    periods: Vec<Period>,
    /// Without a unit, the periods' times are seconds by the standard and minutes by custom.
    has_unit: bool,
}

/// What a game without a time control is taken for.
impl Default for TimeControl {
    fn default() -> TimeControl {
        TimeControl::of_seconds(600.0, 0.0)
    }
}

impl TimeControl {
    fn of_seconds(time: f64, increment: f64) -> TimeControl {
        let period = Period {
            time,
            increment,
            ..Period::default()
        };
        TimeControl {
            periods: vec![period],
            has_unit: false,
        }
    }

    pub fn parse(text: &str) -> Option<TimeControl> {
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        let control = match (hours_minutes_seconds(time), increment.trim().parse()) {
            (Some(seconds), Ok(increment)) => TimeControl {
                has_unit: time.contains(':'),
                ..TimeControl::of_seconds(seconds, increment)
            },
            _ => TimeControl::parse_periods(text)?,
        };
        let is_sane = |period: &Period| {
            let times = [period.time, period.increment, period.delay];
            times.iter().all(|time| (0.0..MOST_SECONDS).contains(time))
        };
        (control.periods.iter().all(is_sane) && control.duration() > 0.0).then_some(control)
    }

    fn parse_periods(text: &str) -> Option<TimeControl> {
        let mut text = text.to_lowercase().replace(char::is_whitespace, "");
        // US Chess writes the delay or the increment once, at the end, for all periods.
        let is_shared = [";d", ",d", ";+", ",+", ";inc"].map(|mark| text.contains(mark));
        text = text.replace(";d", "d").replace(",d", "d");
        text = text
            .replace(";+", "+")
            .replace(",+", "+")
            .replace(";inc", "+");
        let mut periods = Vec::new();
        let mut units = Vec::new();
        for part in text.replace("then", ":").split([':', ',', ';']) {
            if !part.is_empty() {
                let (period, unit) = parse_period(part)?;
                periods.push(period);
                units.push(unit);
            }
        }
        let last = *periods.last()?;
        let stated_unit = units.iter().flatten().next().copied();
        for (period, unit) in periods.iter_mut().zip(&units) {
            period.time *= unit.or(stated_unit).unwrap_or(1.0);
            if is_shared.contains(&true) {
                period.increment = last.increment;
                period.delay = last.delay;
            }
        }
        Some(TimeControl {
            periods,
            has_unit: stated_unit.is_some(),
        })
    }

    /// The same numbers as minutes, if they can be. An increment is always in seconds.
    pub fn in_minutes(&self) -> Option<TimeControl> {
        if self.has_unit || self.base() > MOST_MINUTES || self.base() == 0.0 {
            return None;
        }
        let mut control = self.clone();
        control.has_unit = true;
        for period in &mut control.periods {
            period.time *= MINUTE;
        }
        Some(control)
    }

    /// Whether no people would play it as written, as with "90+30", "5+3" and "40/120".
    pub fn is_absurd_in_seconds(&self) -> bool {
        let first = self.periods[0];
        let bonus = first.increment + first.delay;
        // Only engines get fractions of a second.
        let is_for_people = first.time.fract() == 0.0 && bonus.fract() == 0.0;
        let has_many_moves = first.moves.is_some_and(|moves| moves >= 20);
        let is_mostly_bonus = bonus >= 2.0 && first.time <= 6.0 * bonus;
        is_for_people && (first.time <= 10.0 || is_mostly_bonus || has_many_moves)
    }

    /// What the clock starts with.
    pub fn base(&self) -> f64 {
        self.periods[0].time
    }

    /// The period of a side's move with this `number`, and the one that begins after it, if any.
    fn periods_at(&self, number: u32) -> (Period, Option<Period>) {
        let mut left = number;
        for (place, &period) in self.periods.iter().enumerate() {
            let Some(moves) = period.moves else {
                return (period, None);
            };
            let next = self.periods.get(place + 1).copied();
            if left <= moves || next.is_none() {
                let is_last_move = left.is_multiple_of(moves);
                return (period, is_last_move.then(|| next.unwrap_or(period)));
            }
            left -= moves;
        }
        unreachable!("the last period returns")
    }

    pub fn increment(&self, number: u32) -> f64 {
        self.periods_at(number).0.increment
    }

    pub fn delay(&self, number: u32) -> f64 {
        self.periods_at(number).0.delay
    }

    /// The next period's time, if the move with this `number` ends a period.
    pub fn added_after(&self, number: u32) -> f64 {
        self.periods_at(number).1.map_or(0.0, |next| next.time)
    }

    /// A side's seconds for forty moves, by the first period.
    pub fn duration(&self) -> f64 {
        self.base() + 40.0 * (self.increment(1) + self.delay(1))
    }

    pub fn is_correspondence(&self) -> bool {
        self.duration() > LONGEST_SITTING
    }

    /// By Lichess's classes. Correspondence counts as classical here.
    pub fn speed(&self) -> Speed {
        match self.duration() {
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            _ => Speed::Classical,
        }
    }
}

/// "5400" or "1:30:00". Other colons stand between periods.
fn hours_minutes_seconds(text: &str) -> Option<f64> {
    let mut parts = text.trim().split(':');
    let first: f64 = parts.next()?.parse().ok()?;
    parts.try_fold(first, |total, part| {
        let sixtieths: u8 = part.parse().ok().filter(|_| part.len() == 2)?;
        (sixtieths < 60).then_some(total * MINUTE + f64::from(sixtieths))
    })
}

/// The period, and the seconds of its unit if it tells that.
fn parse_period(text: &str) -> Option<(Period, Option<f64>)> {
    let found = PERIOD.captures(text)?;
    let number = |name| found.name(name)?.as_str().parse::<f64>().ok();
    let unit = match found
        .name("unit")
        .and_then(|unit| unit.as_str().chars().next())
    {
        Some('d') => Some(24.0 * 60.0 * MINUTE),
        Some('h') => Some(60.0 * MINUTE),
        Some('s') => Some(1.0),
        Some(_) => Some(MINUTE),
        None => found.name("game").map(|_| MINUTE),
    };
    let period = Period {
        moves: number("moves")
            .map(|moves| moves as u32)
            .filter(|&moves| moves > 0),
        time: number("time")?,
        increment: number("increment").unwrap_or(0.0),
        delay: number("delay").unwrap_or(0.0),
    };
    Some((period, unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn control(text: &str) -> TimeControl {
        TimeControl::parse(text).unwrap_or_else(|| panic!("{text}"))
    }

    #[test]
    fn a_time_control_has_the_speed_of_its_first_period() {
        for (text, speed) in [
            ("120+1", Speed::Bullet),
            ("180", Speed::Blitz),
            ("3 min + 2 sec", Speed::Blitz),
            ("300+5", Speed::Rapid),
            ("15'+10\"", Speed::Rapid),
            ("40/7200:60", Speed::Classical),
            ("2700d5", Speed::Classical),
            ("G/30;d5", Speed::Classical),
            ("1:30:00+30", Speed::Classical),
        ] {
            assert_eq!(control(text).speed(), speed, "{text}");
        }
        for text in ["0+0", "-", "?", "1e9", "NaN", "*180"] {
            assert_eq!(TimeControl::parse(text), None, "{text}");
        }
        assert!(control("1/259200").is_correspondence());
        assert!(control("3 days per move").is_correspondence());
    }

    #[test]
    fn each_period_adds_its_time_after_the_one_before() {
        let added = |text, number| control(text).added_after(number);
        let three = "40/7200:20/3600:900+30";
        assert_eq!(
            [39, 40, 60, 80].map(|number| added(three, number)),
            [0.0, 3600.0, 900.0, 0.0]
        );
        assert_eq!(
            [60, 61].map(|number| control(three).increment(number)),
            [0.0, 30.0]
        );
        assert_eq!(added("40/7200", 80), 7200.0);
    }

    #[test]
    fn some_numbers_can_only_be_minutes() {
        for text in ["90+30", "25+10", "5+3", "10", "40/120:30", "25d5"] {
            assert!(control(text).is_absurd_in_seconds(), "{text}");
        }
        for text in ["60", "60+1", "120+1", "180+2", "10+0.1"] {
            assert!(!control(text).is_absurd_in_seconds(), "{text}");
        }
    }
}
