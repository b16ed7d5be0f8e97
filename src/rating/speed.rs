//! A chess game's time control.

use serde::{Deserialize, Serialize};

/// Lichess's classes, each of which has its own ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
}

impl Speed {
    pub fn name(self) -> &'static str {
        ["bullet", "blitz", "rapid", "classical"][self as usize]
    }
}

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

    /// Reads "600+5", "300" or the first period of "40/7200:3600".
    pub fn parse(text: &str) -> Option<TimeControl> {
        let period = text.split(':').next()?.rsplit('/').next()?;
        let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
        let seconds = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|seconds| (0.0..1e8).contains(seconds))
        };
        Some(TimeControl {
            base: seconds(base)?,
            increment: seconds(increment)?,
        })
        .filter(|control| control.duration() > 0.0)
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
}
