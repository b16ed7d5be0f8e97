//! From raw estimates to a level with an interval.
//!
//! A raw estimate scatters around a value that depends on the player's level plus a bias of their
//! own, which all their games share. Pooling multiplies the games' likelihoods, so nothing shrinks
//! twice, and the bias keeps a floor under the interval.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::regression::{Additive, Curve};
use crate::math::mean;
use crate::record::Speed;

pub const LEAST_GAMES_OF_A_SERIES: usize = 3;
/// The least standard deviation of a bias, in steps of the grid.
const LEAST_BIAS: f64 = 0.3;
/// Keeps two boards that contradict each other from ruling out every level.
const LEAST_LIKELIHOOD: f64 = 1e-15;
/// A bias is followed for this many standard deviations either way.
const BIAS_REACH: f64 = 3.0;

/// The 10th, 50th and 90th percentile of a level: an estimate and its 80% interval.
#[derive(Clone, Copy, Debug)]
pub struct Percentiles {
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

impl Percentiles {
    pub fn map(self, change: impl Fn(f64) -> f64) -> Percentiles {
        let [low, middle, high] = [self.low, self.middle, self.high].map(change);
        Percentiles { low, middle, high }
    }

    pub fn holds(self, level: f64) -> bool {
        (self.low..=self.high).contains(&level)
    }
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

    /// In steps from the first level.
    pub fn place(&self, level: f64) -> f64 {
        (level - self.first) / self.step
    }

    /// From the `likelihood` of a level plus a bias with that standard deviation, to that of a level.
    fn without_bias(&self, likelihood: &[f64], bias: f64) -> Vec<f64> {
        let width = (bias / self.step).max(LEAST_BIAS);
        let reach = (BIAS_REACH * width).ceil() as usize;
        let bell = |steps| (-0.5 * (steps as f64 / width).powi(2)).exp() / (width * TAU.sqrt());
        let bell = Vec::from_iter((0..=reach.min(likelihood.len())).map(bell));
        let at = |to: usize| {
            let near = to.saturating_sub(reach)..likelihood.len();
            let near = near.map_while(|from| Some(likelihood[from] * bell.get(from.abs_diff(to))?));
            near.sum::<f64>()
        };
        (0..likelihood.len()).map(at).collect()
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

/// How raw estimates behave in games of at least some length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub least_moves: usize,
    /// The mean raw estimate at each level of the grid.
    pub expected: Vec<f64>,
    /// The standard deviation between one player's games.
    pub scatter: f64,
}

impl Band {
    /// At a `place` on the grid, which may lie between two of its levels or beyond the last.
    fn expected_at(&self, place: f64) -> f64 {
        let below = (place as usize).min(self.expected.len() - 2);
        let rise = self.expected[below + 1] - self.expected[below];
        self.expected[below] + rise * (place - below as f64)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// From the shortest games to the longest.
    pub bands: Vec<Band>,
    /// The standard deviation of a player's own bias, in levels.
    pub bias: f64,
    /// Only in version 3: what a band's scatter is multiplied by at each level of the grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scatter_factors: Vec<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub specialist: Option<Specialist>,
    /// How much too high raw estimates are at each speed. A head draws them towards the levels that
    /// are common at a speed, and pooling must not.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tilts: BTreeMap<Speed, f64>,
    /// By place on the grid, how much less likely a level is on this board than on the main one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prior_factors: Option<Curve>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Box<Series>>,
}

/// How a game is read as one of a player's series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// It is added to the raw estimate.
    pub correction: Additive,
    pub calibration: Calibration,
}

/// A head's regression, refitted for one scale whose own games teach more than the others'.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Specialist {
    pub regression: Additive,
    /// Its share of the raw estimate, by what the head gives. It has none for a player who is much
    /// weaker than all that it has seen.
    pub share: Curve,
}

impl Specialist {
    pub fn blend(&self, of_head: f64, own: f64) -> f64 {
        of_head + self.share.at(of_head) * (own - of_head)
    }
}

impl Calibration {
    /// Whether it can be used with `grid`.
    pub fn fits(&self, grid: &Grid) -> bool {
        let levels = grid.prior.len();
        let factors = &self.scatter_factors;
        levels > 1
            && self
                .series
                .as_ref()
                .is_none_or(|series| series.calibration.fits(grid))
            && (factors.is_empty() || factors.len() == levels)
            && factors.iter().all(|&factor| factor > 0.0)
            && self
                .bands
                .iter()
                .all(|band| band.expected.len() == levels && band.scatter > 0.0)
    }

    fn tilt_at(&self, speed: Option<Speed>) -> f64 {
        let tilt = speed.and_then(|speed| self.tilts.get(&speed));
        tilt.copied().unwrap_or(0.0)
    }

    /// The raw estimate on this scale, where the head gives `of_head` for `inputs`.
    pub fn read(&self, of_head: f64, inputs: &[f64], speed: Option<Speed>) -> RawValue {
        let value = self.specialist.as_ref().map_or(of_head, |specialist| {
            specialist.blend(of_head, specialist.regression.predict(inputs))
        });
        let alone = value - self.tilt_at(speed);
        let in_series = self.series.as_ref().map_or(alone, |series| {
            value + series.correction.predict(inputs) - series.calibration.tilt_at(speed)
        });
        RawValue { alone, in_series }
    }
}

#[derive(Clone, Copy)]
pub struct RawValue {
    pub alone: f64,
    pub in_series: f64,
}

/// What some of one player's games say of each level of a grid.
pub struct Pool<'a> {
    grid: &'a Grid,
    /// Summed over the games.
    prior: Vec<f64>,
    /// By whether the board is a rare one, where a player has another bias than on the main one.
    parts: BTreeMap<bool, Part<'a>>,
}

#[derive(Default)]
struct Part<'a> {
    /// As if all levels scattered alike.
    log_likelihood: Vec<f64>,
    calibrations: Vec<&'a Calibration>,
}

impl<'a> Pool<'a> {
    pub fn new(grid: &'a Grid) -> Pool<'a> {
        Pool {
            grid,
            prior: vec![0.0; grid.prior.len()],
            parts: BTreeMap::new(),
        }
    }

    /// `place_of` tells where a level of the pool's grid lies on that of the `calibration`.
    pub fn add(
        &mut self,
        calibration: &'a Calibration,
        raw_estimate: f64,
        moves: usize,
        place_of: impl Fn(f64) -> f64,
    ) {
        let factors = calibration.prior_factors.as_ref();
        let part = self.parts.entry(factors.is_some()).or_default();
        part.calibrations.push(calibration);
        part.log_likelihood.resize(self.prior.len(), 0.0);
        let bands = &calibration.bands;
        let longest = bands.iter().rfind(|band| band.least_moves <= moves);
        let Some(band) = longest.or(bands.first()) else {
            return;
        };
        for (index, place) in self.grid.levels().map(place_of).enumerate() {
            let miss = (raw_estimate - band.expected_at(place)) / band.scatter;
            part.log_likelihood[index] -= 0.5 * miss.powi(2);
            let factor = factors.map_or(1.0, |factors| factors.at(place));
            self.prior[index] += factor * self.grid.prior[index];
        }
    }

    pub fn percentiles(self) -> Percentiles {
        let mut posterior = self.prior;
        for part in self.parts.values() {
            for (mass, likelihood) in posterior.iter_mut().zip(part.likelihood(self.grid)) {
                *mass *= likelihood + LEAST_LIKELIHOOD;
            }
        }
        let [low, middle, high] =
            [0.1, 0.5, 0.9].map(|share| self.grid.quantile(&posterior, share));
        Percentiles { low, middle, high }
    }
}

impl Part<'_> {
    /// The scatter factors apply to the games as one, since how much they differ from each other
    /// is poor evidence of a level.
    fn likelihood(&self, grid: &Grid) -> Vec<f64> {
        let calibrations = || self.calibrations.iter();
        // Measured from the peak, the likelihoods of many games do not all round to zero.
        let peak = self.log_likelihood.iter().copied().fold(f64::MIN, f64::max);
        let mut likelihood = Vec::new();
        for (index, value) in self.log_likelihood.iter().enumerate() {
            let factors = calibrations().filter_map(|each| each.scatter_factors.get(index));
            let factor = mean(factors.copied()).unwrap_or(1.0);
            likelihood.push(((value - peak) / factor.powi(2)).exp() / factor);
        }
        let bias = calibrations().map(|each| each.bias).fold(0.0, f64::max);
        grid.without_bias(&likelihood, bias)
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
            ..Calibration::default()
        };
        let mut pool = Pool::new(&grid);
        for _ in 0..games {
            pool.add(&calibration, 100.0, 30, |level| level);
        }
        let Percentiles { low, middle, high } = pool.percentiles();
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
