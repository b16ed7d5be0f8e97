//! From raw estimates to a level with an interval.
//!
//! A raw estimate scatters around a value that depends on the player's level plus a bias of their
//! own, which all their games share. Pooling multiplies the games' likelihoods, so nothing shrinks
//! twice, and the bias keeps a floor under the interval.

use serde::{Deserialize, Serialize};

/// The least standard deviation of a bias, in steps of the grid.
const LEAST_BIAS: f64 = 0.3;
/// A bias is followed for this many standard deviations either way.
const BIAS_REACH: f64 = 3.0;

/// The 10th, 50th and 90th percentile of a level: an estimate and its 80% interval.
#[derive(Clone, Copy, Debug)]
pub struct Percentiles {
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

/// The levels that a model considers, at equal steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub first: f64,
    pub step: f64,
    /// How likely each level is taken to be before any game is seen.
    pub prior: Vec<f64>,
}

impl Grid {
    pub fn levels(&self) -> impl Iterator<Item = f64> {
        (0..self.prior.len()).map(|index| self.first + self.step * index as f64)
    }

    /// `log_likelihood` is that of the level plus a bias, whose standard deviation is `bias`.
    pub fn percentiles(&self, log_likelihood: &[f64], bias: f64) -> Percentiles {
        let likelihood = relative_to_peak(log_likelihood);
        let mut posterior = blurred(&likelihood, (bias / self.step).max(LEAST_BIAS));
        for (mass, prior) in posterior.iter_mut().zip(&self.prior) {
            *mass *= prior;
        }
        Percentiles {
            low: self.quantile(&posterior, 0.1),
            middle: self.quantile(&posterior, 0.5),
            high: self.quantile(&posterior, 0.9),
        }
    }

    /// The level with `share` of `posterior` below it. Each mass is spread evenly over one step.
    fn quantile(&self, posterior: &[f64], share: f64) -> f64 {
        let mut left = share * posterior.iter().sum::<f64>();
        for (index, &mass) in posterior.iter().enumerate() {
            left -= mass;
            if left <= 0.0 && mass > 0.0 {
                return self.first + self.step * (index as f64 + 0.5 + left / mass);
            }
        }
        self.first
    }
}

/// Likelihoods of which the largest is 1, so that those of many games do not all round to zero.
fn relative_to_peak(log_likelihood: &[f64]) -> Vec<f64> {
    let mut peak = f64::NEG_INFINITY;
    for &value in log_likelihood {
        peak = peak.max(value);
    }
    log_likelihood
        .iter()
        .map(|value| (value - peak).exp())
        .collect()
}

/// Each value spread over its neighbours, by a bell curve with a standard deviation of `width`.
fn blurred(values: &[f64], width: f64) -> Vec<f64> {
    let reach = ((BIAS_REACH * width).ceil() as usize).min(values.len());
    let bell: Vec<f64> = (0..=2 * reach)
        .map(|index| (-0.5 * ((index as f64 - reach as f64) / width).powi(2)).exp())
        .collect();
    let mut sums = Vec::with_capacity(values.len());
    for centre in 0..values.len() {
        let neighbours = &values[centre.saturating_sub(reach)..];
        let weights = &bell[reach.saturating_sub(centre)..];
        let pairs = neighbours.iter().zip(weights);
        sums.push(pairs.map(|(value, weight)| value * weight).sum());
    }
    sums
}

/// How raw estimates behave in games of at least some length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub least_moves: usize,
    /// The mean raw estimate at each level of the grid.
    pub expected: Vec<f64>,
    /// The standard deviation between one player's games.
    pub scatter: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// From the shortest games to the longest.
    pub bands: Vec<Band>,
    /// The standard deviation of a player's own bias, in levels.
    pub bias: f64,
}

impl Calibration {
    /// Whether it can be used with `grid`.
    pub fn fits(&self, grid: &Grid) -> bool {
        self.bands
            .iter()
            .all(|band| band.expected.len() == grid.prior.len() && band.scatter > 0.0)
    }

    /// Adds to the sum for each level of the grid how likely `raw_estimate` is there.
    pub fn add_log_likelihood(&self, raw_estimate: f64, moves: usize, sums: &mut [f64]) {
        let longest = self.bands.iter().rfind(|band| band.least_moves <= moves);
        let Some(band) = longest.or(self.bands.first()) else {
            return;
        };
        for (sum, expected) in sums.iter_mut().zip(&band.expected) {
            *sum -= 0.5 * ((raw_estimate - expected) / band.scatter).powi(2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The standard deviation of a level after `games`, with a scatter of 12 and a bias of 5.
    fn deviation_after(games: usize) -> f64 {
        let grid = Grid {
            first: 0.0,
            step: 1.0,
            prior: vec![1.0; 201],
        };
        let calibration = Calibration {
            bands: vec![Band {
                least_moves: 0,
                expected: grid.levels().collect(),
                scatter: 12.0,
            }],
            bias: 5.0,
        };
        let mut sums = vec![0.0; 201];
        for _ in 0..games {
            calibration.add_log_likelihood(100.0, 30, &mut sums);
        }
        let Percentiles { low, middle, high } = grid.percentiles(&sums, calibration.bias);
        assert!((middle - 100.0).abs() < 0.01);
        (high - low) / 2.0 / 1.2816
    }

    #[test]
    fn intervals_narrow_with_games_down_to_the_players_bias() {
        let one = deviation_after(1);
        assert!((one - 13.0).abs() < 0.1, "one game has both spreads");
        let many = deviation_after(10_000);
        assert!((many - 5.0).abs() < 0.1, "only the bias is left");
    }
}
