//! Evening out the levels, so that a model serves weak and strong players alike.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};

use super::{LEAST_SIDES, Sample, Weighted};
use crate::rating::calibration::Grid;

/// A heavy account counts as no more games than this.
const MOST_GAMES_OF_A_PLAYER: f64 = 8.0;
const GRID_STEPS: f64 = 56.0;
/// The grid goes this many steps past the data, for a bias that carries a player beyond it.
const GRID_MARGIN: usize = 8;

/// One rank, or 100 rating points.
fn band_width(has_ranks: bool) -> f64 {
    if has_ranks { 1.0 } else { 100.0 }
}

fn band(level: f64, has_ranks: bool) -> i64 {
    (level / band_width(has_ranks)).floor() as i64
}

/// Chooses the games that are worth an engine's time: so many sides from each band of levels.
pub struct Quota {
    per_band: usize,
    taken: HashMap<i64, usize>,
}

impl Quota {
    pub fn new(per_band: usize) -> Quota {
        Quota {
            per_band,
            taken: HashMap::new(),
        }
    }

    pub fn admits(&mut self, levels: &[f64], has_ranks: bool) -> bool {
        let bands = || levels.iter().map(|&level| band(level, has_ranks));
        let is_wanted =
            bands().any(|band| self.taken.get(&band).copied().unwrap_or(0) < self.per_band);
        bands()
            .filter(|_| is_wanted)
            .for_each(|band| *self.taken.entry(band).or_insert(0) += 1);
        is_wanted
    }
}

pub(super) struct Levels {
    pub range: (f64, f64),
    has_ranks: bool,
    /// Each band's share: equal, but for those that the data hardly has.
    shares: BTreeMap<i64, f64>,
}

/// Each sample's weight for its player alone, and the sum of those in each band.
fn tally(samples: &[&Sample], has_ranks: bool) -> (Vec<f64>, BTreeMap<i64, f64>) {
    let mut games = HashMap::new();
    samples
        .iter()
        .for_each(|sample| *games.entry(sample.player).or_insert(0.0) += 1.0);
    let weights: Vec<f64> = samples
        .iter()
        .map(|sample| (MOST_GAMES_OF_A_PLAYER / games[&sample.player]).min(1.0))
        .collect();
    let mut bands = BTreeMap::new();
    samples.iter().zip(&weights).for_each(|(sample, weight)| {
        *bands.entry(band(sample.level, has_ranks)).or_insert(0.0) += weight
    });
    (weights, bands)
}

impl Levels {
    pub fn of(samples: &[&Sample], has_ranks: bool) -> Result<Levels> {
        ensure!(
            samples.len() >= LEAST_SIDES,
            "too few rated games: {} sides are left to fit on, and a model needs {LEAST_SIDES}",
            samples.len()
        );
        let mut levels: Vec<f64> = samples.iter().map(|sample| sample.level).collect();
        levels.sort_by(f64::total_cmp);
        let outliers = levels.len() / 500;
        let range = (levels[outliers], levels[levels.len() - 1 - outliers]);
        ensure!(
            range.0 < range.1,
            "all the players have the same level, so there is no scale to fit"
        );

        let (_, bands) = tally(samples, has_ranks);
        let mut counts: Vec<f64> = bands
            .range(band(range.0, has_ranks)..=band(range.1, has_ranks))
            .map(|(_, &count)| count)
            .collect();
        counts.sort_by(f64::total_cmp);
        let enough = counts[counts.len() / 2] / 2.0;
        Ok(Levels {
            range,
            has_ranks,
            shares: bands
                .into_iter()
                .map(|(band, count)| (band, (count / enough).min(1.0)))
                .collect(),
        })
    }

    pub fn span(&self) -> f64 {
        self.range.1 - self.range.0
    }

    /// Weights that average 1, under which the samples follow the bands' shares.
    pub fn weigh<'a>(&self, samples: &[&'a Sample]) -> Vec<Weighted<'a>> {
        let (weights, bands) = tally(samples, self.has_ranks);
        let weigh = |(&sample, weight): (&&'a Sample, f64)| {
            let band = band(sample.level, self.has_ranks);
            Weighted {
                sample,
                weight: weight * self.shares.get(&band).unwrap_or(&0.0) / bands[&band],
            }
        };
        let mut weighted: Vec<Weighted> = samples.iter().zip(weights).map(weigh).collect();
        let total: f64 = weighted.iter().map(|entry| entry.weight).sum();
        weighted
            .iter_mut()
            .for_each(|entry| entry.weight *= samples.len() as f64 / total.max(f64::MIN_POSITIVE));
        weighted
    }

    pub fn grid(&self) -> Grid {
        let step = self.span() / GRID_STEPS;
        let mut grid = Grid {
            first: self.range.0 - step * GRID_MARGIN as f64,
            step,
            prior: vec![0.0; GRID_STEPS as usize + 1 + 2 * GRID_MARGIN],
        };
        // A rank stands for the levels half a rank either side of it.
        let slack = if self.has_ranks { 0.5 } else { step };
        let share = |level: f64| {
            let own = band(
                level.clamp(self.range.0, self.range.1) + if self.has_ranks { 0.5 } else { 0.0 },
                self.has_ranks,
            );
            // A gap in a small club's levels is no proof that nobody plays there.
            let inside = self.shares.get(&own).copied().unwrap_or(0.5);
            if (self.range.0 - slack..=self.range.1 + slack).contains(&level) {
                inside
            } else {
                1e-4
            }
        };
        grid.prior = grid.levels().map(share).collect();
        grid
    }
}
