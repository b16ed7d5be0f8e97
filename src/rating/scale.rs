//! One server's levels, and how a model's raw estimates are read on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::calibration::{Calibration, Grid};
use super::range::LevelRange;
use super::regression::Curve;
use crate::record::{OR_ABOVE, OR_BELOW, Rank, Speed};

/// No label tells the strongest amateurs from professionals.
pub(super) const HIGHEST_RANK: f64 = 9.0;

/// From a scale's levels to the underlying ones: a rising line, which may bend. Without one they
/// are the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LevelMap(pub Option<Curve>);

impl LevelMap {
    pub fn underlying(&self, level: f64) -> f64 {
        self.0.as_ref().map_or(level, |curve| curve.at(level))
    }

    pub fn on_scale(&self, underlying: f64) -> f64 {
        self.0
            .as_ref()
            .map_or(underlying, |curve| curve.inverse_at(underlying))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    #[serde(rename = "scale")]
    pub name: String,
    /// Levels are Go ranks, and not ratings.
    pub has_ranks: bool,
    pub(super) range: LevelRange,
    pub(super) grid: Grid,
    #[serde(default)]
    pub(super) map: LevelMap,
    /// Only in version 3: how much higher one player stands at each speed than at the fastest.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) speed_offsets: BTreeMap<Speed, f64>,
    /// One for each head of the model.
    #[serde(default)]
    pub(super) calibrations: Vec<Calibration>,
}

impl Scale {
    pub(super) fn is_whole(&self, heads: usize) -> bool {
        self.grid.step > 0.0
            && self.calibrations.len() == heads
            && self
                .calibrations
                .iter()
                .all(|calibration| calibration.fits(&self.grid))
    }
}

/// How the levels of a scale are written.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub range: LevelRange,
    pub has_ranks: bool,
}

impl Labels {
    /// The level that a label names: in the range, and to a whole rank or ten rating points.
    pub fn named(self, level: f64) -> f64 {
        let level = self.range.clamp(level);
        if self.has_ranks {
            level.round().min(HIGHEST_RANK)
        } else {
            (level / 10.0).round() * 10.0
        }
    }

    pub fn is_lowest(self, level: f64) -> bool {
        self.named(level) <= self.named(self.range.lowest)
    }

    pub fn bare(self, level: f64) -> String {
        match self.named(level) {
            rank if self.has_ranks => Rank::Amateur(rank as i32).to_string(),
            rating => rating.to_string(),
        }
    }

    /// At an end of the scale, the label says that the level may lie beyond it.
    pub fn level(self, level: f64) -> String {
        match self.bare(level) {
            label if self.named(level) >= self.named(self.range.highest) => label + OR_ABOVE,
            label if self.is_lowest(level) => label + OR_BELOW,
            label => label,
        }
    }

    pub fn interval(self, low: f64, high: f64) -> String {
        match [self.level(low), self.level(high)] {
            [low, high] if low == high => low,
            [low, high] if low.ends_with(OR_BELOW) && !high.ends_with(OR_ABOVE) => high + OR_BELOW,
            [low, high] if high.ends_with(OR_ABOVE) && !low.ends_with(OR_BELOW) => low + OR_ABOVE,
            ends => ends.join(" to "),
        }
    }
}
