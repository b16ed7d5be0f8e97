//! Measuring how raw estimates depend on the level, and how they scatter.
//!
//! The sides are cut into bands by the length of their games. Each band gets a curve of the raw
//! estimate to expect at each level. What the curves miss is then split in two: a bias that all of
//! a player's games share, and the scatter between those games.

use std::collections::BTreeMap;
use std::iter::once;

use super::levels::Levels;
use super::ridge::{self, Example, Row};
use super::sample::Weighted;
use super::series;
use crate::math::{mean, weighted_mean};
use crate::rating::calibration::{Band, Calibration, Grid, Pool};
use crate::rating::range::LevelRange;
use crate::rating::regression::Curve;
use crate::record::Speed;

const SIDES_FOR_A_BAND: usize = 700;
const MOST_BANDS: usize = 4;
/// Beside those, the shortest game in so many gets a band of its own.
const SHORT_SHARE: usize = 25;

const TILT_ROUNDS: usize = 4;
/// A speed is taken to have so many sides more, which show no tilt.
const SIDES_WITHOUT_A_TILT: f64 = 30.0;

/// Of a curve's terms, only those that bend it are held back.
const BEND_PENALTY: f64 = 3.0;
const NO_PENALTY: f64 = 1e-9;
const CUBIC_ITERATIONS: usize = 20;
/// Everywhere a curve rises by this share of its mean slope, and by `LEAST_SLOPE`.
const LEAST_SLOPE_SHARE: f64 = 0.3;
const LEAST_SLOPE: f64 = 0.01;

/// The least and the most that is believed of the bias, as a share of one game's error.
const LEAST_BIAS_SHARE: f64 = 0.25;
const MOST_BIAS_SHARE: f64 = 0.8;
/// The share that is assumed when few players have several games.
const USUAL_BIAS_SHARE: f64 = 0.4;
/// With this many such players, the measured bias counts as much as the assumed one.
const PLAYERS_TO_TRUST: f64 = 100.0;

/// The share of a band's variance that stays scatter, however large the bias.
const LEAST_SCATTER_SHARE: f64 = 0.25;
/// As a share of the scale. A model divides by the scatter.
const LEAST_SCATTER: f64 = 1e-6;

/// With fewer sides, raw estimates are taken to follow a line, and their errors a bell curve.
const SIDES_FOR_FINE_TUNING: usize = 700;
const COVERAGE: f64 = 0.8;
const USUAL_SERIES: usize = 10;
const WIDTHS: [f64; 11] = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1.0, 1.05, 1.1, 1.15, 1.2];

/// What the intervals have to hold for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pooling {
    None,
    BySeries,
}

/// One side of one game.
#[derive(Clone, Copy)]
struct Case {
    player: u64,
    moves: usize,
    speed: Option<Speed>,
    level: f64,
    raw_estimate: f64,
    weight: f64,
}

/// `raw_estimates` belong to `samples`, and come from fits that did not see their players.
pub(super) fn fit(
    samples: &[Weighted],
    raw_estimates: &[f64],
    levels: &Levels,
    pooling: Pooling,
) -> Calibration {
    let mut cases = cases(samples, raw_estimates);
    let tilts = take_off_tilts(&mut cases, levels);
    let groups = match pooling {
        Pooling::None => Vec::from_iter(cases.iter().map(|&case| vec![case])),
        Pooling::BySeries => {
            let series = series::all(samples, samples[0].sample.population);
            let first_games = |places: Vec<usize>| {
                places
                    .iter()
                    .take(USUAL_SERIES)
                    .map(|&place| cases[place])
                    .collect()
            };
            series.into_iter().map(first_games).collect()
        }
    };
    cases.sort_by_key(|case| case.moves);
    let bands = bands(&cases, levels);
    let bias = bias(&bands);
    let calibration = Calibration {
        bands: bands
            .iter()
            .map(|band| band.without_bias(bias, levels.range))
            .collect(),
        bias,
        tilts,
        ..Calibration::default()
    };
    if cases.len() < SIDES_FOR_FINE_TUNING || groups.len() < series::LEAST_SERIES {
        return calibration;
    }
    // Errors follow no bell curve, so the spreads are scaled until the intervals hold what they claim.
    let miss =
        |width| (coverage(&scaled(&calibration, width), &groups, &levels.grid()) - COVERAGE).abs();
    let misses = WIDTHS.map(miss);
    let best = (0..WIDTHS.len()).min_by(|&a, &b| misses[a].total_cmp(&misses[b]));
    scaled(&calibration, best.map_or(1.0, |place| WIDTHS[place]))
}

/// `cases` are the shortest first.
fn bands<'a>(cases: &'a [Case], levels: &Levels) -> Vec<FittedBand<'a>> {
    let count = (cases.len() / SIDES_FOR_A_BAND).clamp(1, MOST_BANDS);
    let (very_short, rest) = cases.split_at(count / MOST_BANDS * cases.len() / SHORT_SHARE);
    let parts = once(very_short).chain(rest.chunks(rest.len().div_ceil(count)));
    let filled = parts.filter(|cases| !cases.is_empty());
    filled.map(|cases| FittedBand::new(cases, levels)).collect()
}

/// Takes off each case what the raw estimates of its speed have in common, and returns that.
fn take_off_tilts(cases: &mut [Case], levels: &Levels) -> BTreeMap<Speed, f64> {
    let mut tilts = BTreeMap::from_iter(cases.iter().filter_map(|case| Some((case.speed?, 0.0))));
    // The curve leans towards the tilts, so it takes a few rounds to part them.
    for _ in 0..TILT_ROUNDS {
        let expected = expected_curve(cases, levels);
        for (&speed, tilt) in &mut tilts {
            let own = Vec::from_iter(cases.iter_mut().filter(|case| case.speed == Some(speed)));
            let weight: f64 = own.iter().map(|case| case.weight).sum();
            let residual = weighted_mean(
                &own,
                |case| case.raw_estimate - expected.at(case.level),
                |case| case.weight,
            );
            let step = (*tilt + residual) * weight / (weight + SIDES_WITHOUT_A_TILT) - *tilt;
            *tilt += step;
            own.into_iter().for_each(|case| case.raw_estimate -= step);
        }
    }
    tilts
}

fn scaled(calibration: &Calibration, factor: f64) -> Calibration {
    let mut scaled = calibration.clone();
    scaled.bias *= factor;
    for band in &mut scaled.bands {
        band.scatter *= factor;
    }
    scaled
}

fn coverage(calibration: &Calibration, groups: &[Vec<Case>], grid: &Grid) -> f64 {
    let place_of = |level| grid.place(level);
    let is_covered = |cases: &Vec<Case>| {
        let mut pool = Pool::new(grid);
        for case in cases {
            pool.add(calibration, case.raw_estimate, case.moves, place_of);
        }
        let level = mean(cases.iter().map(|case| case.level)).unwrap_or(0.0);
        f64::from(pool.percentiles().holds(level))
    };
    let weight = |cases: &Vec<Case>| cases.iter().map(|case| case.weight).sum();
    weighted_mean(groups, is_covered, weight)
}

/// The raw estimate to expect at each level of the grid, whatever the length of the game.
pub(super) fn expected(samples: &[Weighted], raw_estimates: &[f64], levels: &Levels) -> Curve {
    expected_curve(&cases(samples, raw_estimates), levels)
}

fn cases(samples: &[Weighted], raw_estimates: &[f64]) -> Vec<Case> {
    let mut cases = Vec::with_capacity(samples.len());
    for (entry, &raw_estimate) in samples.iter().zip(raw_estimates) {
        cases.push(Case {
            player: entry.sample.player,
            moves: entry.sample.features.own.moves,
            speed: entry.sample.speed(),
            level: entry.level,
            raw_estimate,
            weight: entry.weight,
        });
    }
    cases
}

/// Games of about one length, from the shortest to the longest.
struct FittedBand<'a> {
    cases: &'a [Case],
    /// The raw estimate at each level of the grid.
    expected: Curve,
    /// The mean rise of `expected` for each level.
    slope: f64,
}

impl<'a> FittedBand<'a> {
    fn new(cases: &'a [Case], levels: &Levels) -> FittedBand<'a> {
        let expected = expected_curve(cases, levels);
        let slope = levels.range.mean_slope(|level| expected.at(level));
        FittedBand {
            cases,
            expected,
            slope,
        }
    }

    fn residual(&self, case: &Case) -> f64 {
        case.raw_estimate - self.expected.at(case.level)
    }

    /// The band as a model holds it, whose scatter is what `bias` does not explain.
    fn without_bias(&self, bias: f64, range: LevelRange) -> Band {
        let squared = |case: &Case| self.residual(case).powi(2);
        let variance = weighted_mean(self.cases, squared, |case| case.weight);
        let unexplained = variance - (self.slope * bias).powi(2);
        let scatter = unexplained.max(LEAST_SCATTER_SHARE * variance).sqrt();
        Band {
            least_moves: self.cases[0].moves,
            expected: self.expected.knots.iter().map(|knot| knot.y).collect(),
            scatter: scatter.max(LEAST_SCATTER * range.span()),
        }
    }
}

/// A cubic through the raw estimates, kept rising so that each of them points to one level.
fn expected_curve(cases: &[Case], levels: &Levels) -> Curve {
    let (range, grid) = (levels.range, levels.grid());
    let rows: Vec<Row> = cases.iter().map(|case| powers(case.level, range)).collect();
    let examples = Vec::from_iter(cases.iter().zip(&rows).map(|(case, row)| Example {
        row,
        target: case.raw_estimate - range.lowest,
        weight: case.weight,
    }));
    let is_bent = cases.len() >= SIDES_FOR_FINE_TUNING;
    let bend = if is_bent {
        BEND_PENALTY
    } else {
        1.0 / NO_PENALTY
    };
    let penalties = [NO_PENALTY, NO_PENALTY, bend, bend];
    let coefficients = ridge::solve(&examples, &penalties, CUBIC_ITERATIONS);
    let cubic = |level| range.lowest + powers(level, range).dot(&coefficients);
    let least_slope = LEAST_SLOPE_SHARE * range.mean_slope(cubic);
    let mut curve = Curve::through(grid.levels(), cubic);
    curve.keep_rising(least_slope.max(LEAST_SLOPE) * grid.step);
    curve
}

/// The powers 0 to 3 of the level's place in `range`, which runs from -1 to 1.
fn powers(level: f64, range: LevelRange) -> Row {
    let place = (2.0 * (level - range.lowest) / range.span() - 1.0) as f32;
    Row::dense((0..=3).map(|power| place.powi(power)))
}

/// How far one game's estimate is from the player's level.
struct Miss {
    player: u64,
    /// In levels.
    error: f64,
    weight: f64,
}

/// The standard deviation of the error that one player's games have in common.
fn bias(bands: &[FittedBand]) -> f64 {
    let mut misses = Vec::new();
    for band in bands {
        misses.extend(band.cases.iter().map(|case| Miss {
            player: case.player,
            error: band.residual(case) / band.slope,
            weight: case.weight,
        }));
    }
    let game_error = weighted_mean(&misses, |miss| miss.error.powi(2), |miss| miss.weight).sqrt();

    misses.sort_by_key(|miss| miss.player);
    let by_player = misses.chunk_by(|a, b| a.player == b.player);
    let players = Vec::from_iter(by_player.filter(|own| own.len() > 1));
    // One game alone says nothing of what games share, so it does not count.
    let weight = |own: &&[Miss]| own[1..].iter().map(|miss| miss.weight).sum();
    let measured_variance = weighted_mean(&players, |own| covariance(own), weight);
    let trust = players.len() as f64 / (players.len() as f64 + PLAYERS_TO_TRUST);
    let usual_variance = (USUAL_BIAS_SHARE * game_error).powi(2);
    let variance = trust * measured_variance + (1.0 - trust) * usual_variance;
    let bias = variance.max(0.0).sqrt();
    bias.max(LEAST_BIAS_SHARE * game_error)
        .min(MOST_BIAS_SHARE * game_error)
}

/// The mean product of the errors of two different games.
fn covariance(misses: &[Miss]) -> f64 {
    let games = misses.len() as f64;
    let sum: f64 = misses.iter().map(|miss| miss.error).sum();
    let sum_of_squares: f64 = misses.iter().map(|miss| miss.error.powi(2)).sum();
    (sum.powi(2) - sum_of_squares) / (games * (games - 1.0))
}
