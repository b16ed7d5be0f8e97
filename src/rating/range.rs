//! The levels that a scale covers.

use serde::{Deserialize, Serialize};

/// The lowest and the highest level in the data. A model file holds them as an array.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(f64, f64)", into = "(f64, f64)")]
pub struct LevelRange {
    pub lowest: f64,
    pub highest: f64,
}

impl LevelRange {
    pub fn span(self) -> f64 {
        self.highest - self.lowest
    }

    pub fn mean_slope(self, function: impl Fn(f64) -> f64) -> f64 {
        (function(self.highest) - function(self.lowest)) / self.span()
    }

    /// Unlike `f64::clamp`, this does not panic on the ends of a damaged file.
    pub fn clamp(self, level: f64) -> f64 {
        level.max(self.lowest).min(self.highest)
    }
}

impl From<(f64, f64)> for LevelRange {
    fn from((lowest, highest): (f64, f64)) -> LevelRange {
        LevelRange { lowest, highest }
    }
}

impl From<LevelRange> for (f64, f64) {
    fn from(range: LevelRange) -> (f64, f64) {
        (range.lowest, range.highest)
    }
}
