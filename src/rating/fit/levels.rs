//! Evening out the levels, so that a model serves weak and strong players alike.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};

use super::sample::{Sample, Weighted};
use super::statistics::mean_over;
use crate::math::{mean, median};
use crate::rating::calibration::Grid;
use crate::rating::range::LevelRange;
use crate::rating::regression::Curve;
use crate::rating::scale::HIGHEST_RANK;
use crate::record::Speed;

/// Nothing is fitted on fewer.
pub(super) const LEAST_SIDES: usize = 20;
/// A heavy account counts as no more games than this.
const MOST_GAMES_OF_A_PLAYER: f64 = 8.0;
/// At each end of the scale, one side in this many is left outside the range.
const OUTLIER_SHARE: usize = 500;
/// Opponents this share of the scale apart are a mismatch.
const MISMATCH: f64 = 0.16;
/// A bucket borrows until it has this share of the fullest one's weight, and so many sides'.
const ENOUGH_SHARE: f64 = 0.5;
const ENOUGH_SIDES: f64 = 10.0;
const GRID_STEPS: usize = 56;
/// The grid goes this many steps past the data, for a bias that carries a player beyond it.
const GRID_MARGIN: usize = 8;
/// A gap in a small club's levels is no proof that nobody plays there.
const PRIOR_OF_A_GAP: f64 = 0.5;
const PRIOR_BEYOND_THE_DATA: f64 = 1e-4;
/// A rank with so many sides is as likely as any, however full the others are. Ratings do thin out
/// towards their ends.
const SIDES_OF_A_COMMON_RANK: f64 = 200.0;
/// Where sides pile up at an end of the scale, it holds the players beyond it too, and counts for
/// up to so many buckets.
const WIDEST_END: usize = 3;
/// A player makes the levels within this share of the scale likelier, and no level gets unlikelier
/// than so.
const CROWD_WIDTH: f64 = 0.1;
const LEAST_CROWDING: f64 = 0.03;
/// A rank stands for the levels this far either side of it.
const HALF_A_RANK: f64 = 0.5;

/// A bucket holds one rank, or 100 rating points.
pub fn bucket_of(level: f64, has_ranks: bool) -> i64 {
    let width = if has_ranks { 1.0 } else { 100.0 };
    (level / width).floor() as i64
}

/// How the samples of one scale are spread over its levels.
#[derive(Clone)]
pub(super) struct Levels {
    pub range: LevelRange,
    pub has_ranks: bool,
    /// Whether anchors show what play below the range looks like.
    pub has_floor: bool,
    /// Each bucket's share of the weight: 1, but less for those that the data hardly has.
    shares: BTreeMap<i64, f64>,
    /// How likely each bucket is before any game is seen.
    priors: BTreeMap<i64, f64>,
}

impl Levels {
    pub fn of(samples: &[&Sample], has_ranks: bool) -> Result<Levels> {
        ensure!(
            samples.len() >= LEAST_SIDES,
            "too few rated games: {} sides are left to fit on, and a model needs {LEAST_SIDES}",
            samples.len()
        );
        let range = range_of(samples);
        ensure!(
            range.lowest < range.highest || samples[0].is_anchor(),
            "all the players have the same level, so there is no scale to fit"
        );

        let sizes = bucket_sizes(&weigh_by_player(samples, MOST_GAMES_OF_A_PLAYER), has_ranks);
        let in_range = bucket_of(range.lowest, has_ranks)..=bucket_of(range.highest, has_ranks);
        let sizes_in_range = sizes.range(in_range.clone()).map(|(_, &size)| size);
        let enough = median(sizes_in_range).unwrap_or(0.0) / 2.0;
        let mut priors = shares(&sizes, enough);
        if has_ranks {
            priors = shares(&sizes, enough.min(SIDES_OF_A_COMMON_RANK));
            widen_end(&mut priors, sizes.range(in_range.clone()), enough);
            widen_end(&mut priors, sizes.range(in_range).rev(), enough);
        }
        Ok(Levels {
            range,
            has_ranks,
            has_floor: false,
            shares: shares(&sizes, enough),
            priors,
        })
    }

    pub fn is_mismatch(&self, sample: &Sample) -> bool {
        sample
            .opponent_level
            .is_some_and(|other| (other - sample.level).abs() >= MISMATCH * self.range.span())
    }

    /// Weights that average 1, under which the samples of each speed follow the buckets' shares. A
    /// fit would otherwise take the speed for a sign of the level.
    pub fn weigh<'a>(&self, samples: &[&'a Sample]) -> Vec<Weighted<'a>> {
        let mut by_speed: BTreeMap<Option<Speed>, Vec<Weighted>> = BTreeMap::new();
        for entry in weigh_by_player(samples, MOST_GAMES_OF_A_PLAYER) {
            by_speed
                .entry(entry.sample.speed())
                .or_default()
                .push(entry);
        }
        let is_split = by_speed.len() > 1;
        for weighted in by_speed.values_mut() {
            self.even_out(weighted, is_split);
            weighted.reverse();
        }
        let in_order = samples
            .iter()
            .filter_map(|sample| by_speed.get_mut(&sample.speed())?.pop());
        in_order.collect()
    }

    /// A part of the samples may have hardly any in a bucket, and those must not stand for it all.
    fn even_out(&self, weighted: &mut [Weighted], is_a_part: bool) {
        let sizes = bucket_sizes(weighted, self.has_ranks);
        let enough = if is_a_part {
            median(sizes.values().copied()).unwrap_or(0.0) / 2.0
        } else {
            0.0
        };
        for entry in weighted.iter_mut() {
            let bucket = bucket_of(entry.level, self.has_ranks);
            let share = self.shares.get(&bucket).copied().unwrap_or(0.0);
            entry.weight = entry.weight * share / sizes[&bucket].max(share * enough);
        }
        set_total_weight(weighted, weighted.len() as f64);
    }

    /// Takes on the dan ranks of `other` if its own games stop short of them, since every server's
    /// ranks go up to the professionals.
    pub fn with_dans_of(mut self, other: &Levels) -> Levels {
        if self.has_ranks && other.has_ranks && self.range.highest < HIGHEST_RANK {
            self.range.highest = self.range.highest.max(other.range.highest);
            for (&dan, &prior) in other.priors.range(1..) {
                let own = self.priors.entry(dan).or_default();
                *own = own.max(prior);
            }
        }
        self
    }

    /// Weighs `borrowed` so that they fill each bucket in which `own` are few, and else count for
    /// nothing.
    pub fn fill_up(&self, own: &[Weighted], borrowed: &mut [Weighted]) {
        let own_sizes = bucket_sizes(own, self.has_ranks);
        let largest = own_sizes.values().copied().fold(0.0, f64::max);
        let enough = (ENOUGH_SHARE * largest).max(ENOUGH_SIDES);
        let sizes = bucket_sizes(borrowed, self.has_ranks);
        let in_range = bucket_of(self.range.lowest, self.has_ranks)
            ..=bucket_of(self.range.highest, self.has_ranks);
        for entry in borrowed {
            let bucket = bucket_of(entry.level, self.has_ranks);
            let own_size = own_sizes.get(&bucket).copied().unwrap_or(0.0);
            let lack = if in_range.contains(&bucket) {
                (enough - own_size).max(0.0)
            } else {
                0.0
            };
            entry.weight *= lack / sizes[&bucket].max(f64::MIN_POSITIVE);
        }
    }

    /// Ratings go on halfway to a floor. No label has a rank below the data's.
    pub fn labelled_range(&self) -> LevelRange {
        let mut range = self.range;
        if self.has_floor && !self.has_ranks {
            range.lowest = range.lowest.midpoint(self.grid().first).round();
        }
        range
    }

    pub fn grid(&self) -> Grid {
        let step = self.range.span() / GRID_STEPS as f64;
        let mut grid = Grid {
            first: self.range.lowest - step * GRID_MARGIN as f64,
            step,
            prior: vec![0.0; GRID_STEPS + 1 + 2 * GRID_MARGIN],
        };
        grid.prior = grid.levels().map(|level| self.prior(level, step)).collect();
        grid
    }

    /// How many of `samples` lie near each place on the grid, as a share of the most that do.
    pub fn crowding(&self, samples: &[Weighted]) -> Curve {
        let grid = self.grid();
        let width = CROWD_WIDTH * GRID_STEPS as f64;
        let near = |place: f64| {
            let distance =
                |entry: &Weighted| (grid.place(self.range.clamp(entry.level)) - place) / width;
            mean_over(samples, |entry| (-0.5 * distance(entry).powi(2)).exp())
        };
        let places = (0..grid.prior.len()).step_by(2).map(|place| place as f64);
        let most = places.clone().map(near).fold(0.0, f64::max);
        Curve::through(places, |place| (near(place) / most).max(LEAST_CROWDING))
    }

    /// How likely `level` is on a grid with this `step`, before any game is seen.
    fn prior(&self, level: f64, step: f64) -> f64 {
        let slack = if self.has_ranks { HALF_A_RANK } else { step };
        if !(self.range.lowest - slack..=self.range.highest + slack).contains(&level) {
            return PRIOR_BEYOND_THE_DATA;
        }
        let rounding = if self.has_ranks { HALF_A_RANK } else { 0.0 };
        let bucket = bucket_of(self.range.clamp(level) + rounding, self.has_ranks);
        self.priors.get(&bucket).copied().unwrap_or(PRIOR_OF_A_GAP)
    }
}

/// 1 for each bucket, but less for one whose size is not `enough`.
fn shares(sizes: &BTreeMap<i64, f64>, enough: f64) -> BTreeMap<i64, f64> {
    let each = sizes.iter();
    each.map(|(&bucket, size)| (bucket, (size / enough).min(1.0)))
        .collect()
}

/// Raises the prior of the first of `sizes` as far as it stands out from those that follow.
fn widen_end<'a>(
    priors: &mut BTreeMap<i64, f64>,
    mut sizes: impl Iterator<Item = (&'a i64, &'a f64)>,
    enough: f64,
) {
    if let Some((&end, size)) = sizes.next()
        && let Some(beside) = mean(sizes.take(WIDEST_END).map(|(_, &size)| size))
        && *size > beside.max(enough)
    {
        priors.insert(end, (size / beside.max(enough)).min(WIDEST_END as f64));
    }
}

pub(super) fn set_total_weight(samples: &mut [Weighted], total: f64) {
    let sum: f64 = samples.iter().map(|entry| entry.weight).sum();
    for entry in samples {
        entry.weight *= total / sum.max(f64::MIN_POSITIVE);
    }
}

fn range_of(samples: &[&Sample]) -> LevelRange {
    let mut levels: Vec<f64> = samples.iter().map(|sample| sample.level).collect();
    levels.sort_by(f64::total_cmp);
    let outliers = levels.len() / OUTLIER_SHARE;
    LevelRange {
        lowest: levels[outliers],
        highest: levels[levels.len() - 1 - outliers],
    }
}

/// A weight of 1 for each sample, but no more than `most_games` for all of one player's.
pub(super) fn weigh_by_player<'a>(samples: &[&'a Sample], most_games: f64) -> Vec<Weighted<'a>> {
    let mut games = HashMap::new();
    for sample in samples {
        *games.entry(sample.player).or_insert(0.0) += 1.0;
    }
    samples
        .iter()
        .map(|&sample| Weighted {
            sample,
            level: sample.level,
            weight: (most_games / games[&sample.player]).min(1.0),
        })
        .collect()
}

/// The sum of the weights in each bucket.
fn bucket_sizes(samples: &[Weighted], has_ranks: bool) -> BTreeMap<i64, f64> {
    let mut sizes = BTreeMap::new();
    for entry in samples {
        let bucket = bucket_of(entry.level, has_ranks);
        *sizes.entry(bucket).or_insert(0.0) += entry.weight;
    }
    sizes
}
