//! The chance that a player of some level picks each move.
//!
//! A move's log-odds are the sum of the weights of its traits, and a share of the engine's log
//! prior. Each weight is a quadratic in the level.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::offer::Alternative;
use super::packed::PackedPreferences;

/// How closely everyone follows the engine before the traits of its prior correct that.
const PRIOR_WEIGHT: f32 = 0.6;
/// A level further from the middle, in standard deviations, counts as this far.
const FARTHEST: f32 = 2.8;
/// Gives the square about the spread that the level has.
const BEND_WEIGHT: f32 = 0.6;

pub const TERMS: usize = 3;

/// The log-odds at a middling level, their slope with the level, and their bend.
pub type Coefficients = [f32; TERMS];

/// The mean and the standard deviation of the levels that were fitted on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelUnit {
    pub middle: f64,
    pub spread: f64,
}

impl LevelUnit {
    /// What each coefficient is multiplied by at `level`.
    pub fn terms(self, level: f64) -> [f32; TERMS] {
        let place = (((level - self.middle) / self.spread) as f32).clamp(-FARTHEST, FARTHEST);
        [1.0, place, BEND_WEIGHT * (place * place - 1.0)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PackedPreferences", into = "PackedPreferences")]
pub struct Preferences {
    pub unit: LevelUnit,
    /// By trait. One that is rarely played has none.
    pub by_trait: FxHashMap<u32, Coefficients>,
}

impl Preferences {
    /// The chance of each of `alternatives` at `level`.
    pub fn chances(&self, alternatives: &[Alternative], level: f64) -> Vec<f32> {
        self.chances_of(&self.summed_coefficients(alternatives), level)
    }

    pub(super) fn summed_coefficients(&self, alternatives: &[Alternative]) -> Vec<Coefficients> {
        let mut sums = Vec::with_capacity(alternatives.len());
        for alternative in alternatives {
            let mut sum = [PRIOR_WEIGHT * alternative.log_prior, 0.0, 0.0];
            for key in alternative.known_traits() {
                if let Some(coefficients) = self.by_trait.get(&key) {
                    for (sum, part) in sum.iter_mut().zip(coefficients) {
                        *sum += part;
                    }
                }
            }
            sums.push(sum);
        }
        sums
    }

    pub(super) fn chances_of(&self, by_move: &[Coefficients], level: f64) -> Vec<f32> {
        let [_, slope, bend] = self.unit.terms(level);
        let mut chances: Vec<f32> = by_move
            .iter()
            .map(|sum| sum[0] + slope * sum[1] + bend * sum[2])
            .collect();
        let highest = chances.iter().copied().fold(f32::MIN, f32::max);
        for chance in &mut chances {
            *chance = (*chance - highest).exp();
        }
        let total: f32 = chances.iter().sum();
        for chance in &mut chances {
            *chance /= total;
        }
        chances
    }
}
