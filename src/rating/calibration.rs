//! From readings to a level with an interval.
//!
//! A reading scatters around a value that depends on the player's level plus a bias of their own,
//! which all their games share. Pooling multiplies the games' likelihoods, so nothing shrinks twice,
//! and the bias keeps a floor under the interval.

use serde::{Deserialize, Serialize};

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

    /// The 10th, 50th and 90th percentile. `log_likelihood` is that of the level plus the bias.
    pub fn quantiles(&self, log_likelihood: &[f64], bias: f64) -> [f64; 3] {
        let peak = log_likelihood
            .iter()
            .copied()
            .fold(f64::NEG_INFINITY, f64::max);
        let likelihood: Vec<f64> = log_likelihood
            .iter()
            .map(|value| (value - peak).exp())
            .collect();
        let width = (bias / self.step).max(0.3);
        let reach = ((3.0 * width).ceil() as usize).min(likelihood.len());
        let kernel: Vec<f64> = (0..=2 * reach)
            .map(|at| (-0.5 * ((at as f64 - reach as f64) / width).powi(2)).exp())
            .collect();
        let posterior = self.prior.iter().enumerate().map(|(index, prior)| {
            let (from, skipped) = (index.saturating_sub(reach), reach.saturating_sub(index));
            prior
                * likelihood[from..]
                    .iter()
                    .zip(&kernel[skipped..])
                    .map(|(value, weight)| value * weight)
                    .sum::<f64>()
        });
        let mass: Vec<f64> = posterior.collect();
        let total: f64 = mass.iter().sum();
        [0.1, 0.5, 0.9].map(|share| {
            let mut left = share * total;
            let place = mass.iter().enumerate().find_map(|(index, &own)| {
                left -= own;
                (left <= 0.0 && own > 0.0).then(|| index as f64 + 0.5 + left / own)
            });
            self.first + self.step * place.unwrap_or(0.0)
        })
    }
}

/// How readings behave in games of at least some length, at each level of the grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub least_moves: usize,
    pub expected: Vec<f64>,
    /// Between one player's games.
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
    pub fn add_log_likelihood(&self, value: f64, moves: usize, sums: &mut [f64]) {
        let Some(band) = self
            .bands
            .iter()
            .rfind(|band| band.least_moves <= moves)
            .or(self.bands.first())
        else {
            return;
        };
        for (sum, expected) in sums.iter_mut().zip(&band.expected) {
            *sum -= 0.5 * ((value - expected) / band.scatter).powi(2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_narrow_with_games_down_to_the_players_bias() {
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
        let width = |games: usize| {
            let mut sums = vec![0.0; 201];
            (0..games).for_each(|_| calibration.add_log_likelihood(100.0, 30, &mut sums));
            let [low, middle, high] = grid.quantiles(&sums, calibration.bias);
            assert!((middle - 100.0).abs() < 0.01);
            (high - low) / 2.0 / 1.2816
        };
        assert!((width(1) - 13.0).abs() < 0.1, "one game has both spreads");
        assert!((width(10_000) - 5.0).abs() < 0.1, "only the bias is left");
    }
}
