//! Weighted means over sides.

use super::sample::Weighted;
use crate::math::weighted_mean;
use crate::rating::choice::LevelUnit;

pub(super) fn mean_over(samples: &[Weighted], measure: impl Fn(&Weighted) -> f64) -> f64 {
    weighted_mean(samples, measure, |entry| entry.weight)
}

pub(super) fn level_unit(samples: &[Weighted]) -> LevelUnit {
    let middle = mean_over(samples, |entry| entry.level);
    let spread = mean_over(samples, |entry| (entry.level - middle).powi(2)).sqrt();
    LevelUnit { middle, spread }
}
