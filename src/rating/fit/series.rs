//! A second regression, on players' means. Over a series of games luck averages out and a player's
//! own bias does not, so other inputs deserve the weight.

use indexmap::IndexMap;

use super::additive::{self, FittedAdditive, widened};
use super::calibrate::Pooling;
use super::sample::Weighted;
use crate::rating::calibration::{Calibration, LEAST_GAMES_OF_A_SERIES, Series};

pub(super) const LEAST_SERIES: usize = 100;

/// The places among `samples` of each player's games, where those make a series.
pub(super) fn all(samples: &[Weighted], population: usize) -> Vec<Vec<usize>> {
    let mut by_player: IndexMap<u64, Vec<usize>> = IndexMap::new();
    for (place, Weighted { sample, .. }) in samples.iter().enumerate() {
        if sample.population == population {
            by_player.entry(sample.player).or_default().push(place);
        }
    }
    by_player.retain(|_, places| places.len() >= LEAST_GAMES_OF_A_SERIES);
    by_player.into_values().collect()
}

/// The levels of `aims` are what the `raw_estimates` should have been. With too few series of its
/// own it follows the `start`, which is that of a head with more games.
pub(super) fn fit(
    population: usize,
    aims: &[Weighted],
    inputs: &[Vec<f64>],
    raw_estimates: &[f64],
    start: Option<Box<Series>>,
    calibrate: impl Fn(&[f64], Pooling) -> Calibration,
) -> Option<Box<Series>> {
    let mut misses = aims.to_vec();
    for (entry, raw_estimate) in misses.iter_mut().zip(raw_estimates) {
        entry.level -= raw_estimate;
    }
    let series = all(aims, population);
    let borrowed = start
        .as_ref()
        .map(|start| widened(&start.correction, inputs));
    let fitted = if series.len() >= LEAST_SERIES {
        additive::fit_means(&misses, inputs, borrowed.as_ref(), Some(&series))
    } else {
        FittedAdditive::borrowed(borrowed?, inputs)
    };
    let pairs = raw_estimates.iter().zip(fitted.raw_estimates);
    let corrected = Vec::from_iter(pairs.map(|(raw_estimate, more)| raw_estimate + more));
    let mut calibration = calibrate(&corrected, Pooling::BySeries);
    if let Some(start) = start.filter(|_| series.len() < LEAST_SERIES) {
        calibration.bias = start.calibration.bias;
    }
    Some(Box::new(Series {
        correction: fitted.regression,
        calibration,
    }))
}
