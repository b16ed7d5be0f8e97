//! Fitting one bent line to each input of a head.
//!
//! Each line is a weighted sum of ramps, one from each of its knots to the last. So the whole is a
//! linear regression, with a column for each ramp and a last one for the constant.

use super::folds::fold_of;
use super::ridge::Row;
use super::sample::Weighted;
use super::validation::{Problem, Solution};
use crate::math::{deviation, mean, quantile};
use crate::rating::regression::{Additive, Curve};

/// The quantiles at which a curve ends, and at which it may bend.
const KNOTS: [f64; 5] = [0.002, 0.2, 0.5, 0.8, 0.998];
const KNOTS_OF_ANCHORS: [f64; 2] = [0.1, 0.9];
const SLOPE_PENALTY: f64 = 1.0;
/// A bend has to earn its place more than a slope does.
const BEND_PENALTY: f64 = 8.0;
const CONSTANT_PENALTY: f64 = 1e-6;
/// The factors that are tried on the penalties. A correction is held closer to zero.
const STRENGTHS: [f64; 4] = [3.0, 10.0, 30.0, 100.0];
const CORRECTION_STRENGTHS: [f64; 4] = [30.0, 100.0, 300.0, 1000.0];
/// An input that never varied for the start has all to learn, so it is held less.
const NEW_INPUT_FACTOR: f64 = 0.05;
const ITERATIONS: usize = 150;
/// A ramp that varies no more than this over the samples is left out.
const LEAST_SPREAD: f64 = 1e-9;

pub(super) struct FittedAdditive {
    pub regression: Additive,
    /// One for each sample, from a fit that left its player out.
    pub raw_estimates: Vec<f64>,
}

impl FittedAdditive {
    /// Another head's, for one with too few games of its own.
    pub fn borrowed(regression: Additive, inputs: &[Vec<f64>]) -> FittedAdditive {
        FittedAdditive {
            raw_estimates: inputs.iter().map(|own| regression.predict(own)).collect(),
            regression,
        }
    }
}

/// With a `start` that was fitted on far more games, only the difference from that is fitted.
pub(super) fn fit(
    samples: &[Weighted],
    inputs: &[Vec<f64>],
    start: Option<&Additive>,
) -> FittedAdditive {
    fit_means(samples, inputs, start, None)
}

/// With `groups` of places among the samples, it is fitted to each group's mean.
pub(super) fn fit_means(
    samples: &[Weighted],
    inputs: &[Vec<f64>],
    start: Option<&Additive>,
    groups: Option<&[Vec<usize>]>,
) -> FittedAdditive {
    let columns = Columns::of(samples, inputs);
    let rows: Vec<Row> = inputs.iter().map(|values| columns.row(values)).collect();
    let offsets: Vec<f64> = inputs
        .iter()
        .map(|values| start.map_or(0.0, |start| start.predict(values)))
        .collect();
    let mut targets = samples.to_vec();
    for (entry, offset) in targets.iter_mut().zip(&offsets) {
        entry.level -= offset;
    }
    let mut mean_rows = None;
    if let Some(groups) = groups {
        let mean_row = |group: &Vec<usize>| {
            Row::mean(&Vec::from_iter(group.iter().map(|&place| &rows[place])))
        };
        mean_rows = Some(Vec::from_iter(groups.iter().map(mean_row)));
        targets = groups.iter().map(|group| as_one(&targets, group)).collect();
    }
    let problem = Problem {
        samples: &targets,
        rows: mean_rows.as_ref().unwrap_or(&rows),
        penalties: &columns.penalties(start),
        iterations: ITERATIONS,
    };
    let solution = problem.solve(match start {
        Some(_) => &CORRECTION_STRENGTHS,
        None => &STRENGTHS,
    });

    let mut raw_estimates = Vec::with_capacity(samples.len());
    for (index, entry) in samples.iter().enumerate() {
        let weights = &solution.without_fold[fold_of(entry.sample.player)];
        raw_estimates.push(offsets[index] + solution.centre + rows[index].dot(weights));
    }
    let mut regression = columns.regression(&solution);
    if let Some(start) = start {
        regression = start.plus(&regression);
    }
    FittedAdditive {
        regression,
        raw_estimates,
    }
}

/// `regression` with a flat curve for the evidence that follows each side's other `inputs`, if it
/// does not read that already.
pub(super) fn widened(regression: &Additive, inputs: &[Vec<f64>]) -> Additive {
    let mut wider = regression.clone();
    let count = regression.curves.len();
    let added = inputs[0].len().saturating_sub(count) / 2;
    for end in [count, count / 2] {
        wider.curves.splice(end..end, vec![Curve::default(); added]);
    }
    wider
}

fn as_one<'a>(samples: &[Weighted<'a>], places: &[usize]) -> Weighted<'a> {
    let own = places.iter().map(|&place| samples[place]);
    Weighted {
        sample: samples[places[0]].sample,
        level: mean(own.clone().map(|entry| entry.level)).unwrap_or(0.0),
        weight: own.map(|entry| entry.weight).sum(),
    }
}

/// One input, held between `start` and `end`.
struct Ramp {
    input: usize,
    start: f64,
    end: f64,
    centre: f64,
    spread: f64,
    penalty: f64,
}

impl Ramp {
    /// The ramp from the knot numbered `knot`, unless it is flat over `values`.
    fn new(input: usize, values: &[f64], knots: &[f64], knot: usize) -> Option<Ramp> {
        let start = knots[knot];
        let end = *knots.last()?;
        let clamped: Vec<f64> = values
            .iter()
            .map(|value| value.max(start).min(end))
            .collect();
        let is_bend = knot > 0;
        Some(Ramp {
            input,
            start,
            end,
            centre: mean(clamped.iter().copied())?,
            spread: deviation(&clamped).filter(|&spread| spread > LEAST_SPREAD)?,
            penalty: if is_bend { BEND_PENALTY } else { SLOPE_PENALTY },
        })
    }

    /// In standard deviations from its mean.
    fn at(&self, value: f64) -> f64 {
        (value.max(self.start).min(self.end) - self.centre) / self.spread
    }
}

/// The columns of the linear regression.
#[derive(Default)]
struct Columns {
    /// For each input.
    knots: Vec<Vec<f64>>,
    ramps: Vec<Ramp>,
}

impl Columns {
    fn of(samples: &[Weighted], inputs: &[Vec<f64>]) -> Columns {
        let input_count = inputs.iter().map(Vec::len).min().unwrap_or(0);
        let mut columns = Columns::default();
        for input in 0..input_count {
            let values: Vec<f64> = inputs.iter().map(|values| values[input]).collect();
            let knots = knots(samples, &values);
            for knot in 0..knots.len() {
                let ramp = Ramp::new(input, &values, &knots, knot);
                columns.ramps.extend(ramp);
            }
            columns.knots.push(knots);
        }
        columns
    }

    fn row(&self, inputs: &[f64]) -> Row {
        let values = self.ramps.iter().map(|ramp| ramp.at(inputs[ramp.input]));
        Row::dense(values.chain([1.0]).map(|value| value as f32))
    }

    fn penalties(&self, start: Option<&Additive>) -> Vec<f64> {
        let mut penalties = Vec::new();
        for ramp in &self.ramps {
            let is_new = start.is_some_and(|start| {
                start
                    .curves
                    .get(ramp.input)
                    .is_none_or(|curve| curve.knots.len() < 2)
            });
            penalties.push(ramp.penalty * if is_new { NEW_INPUT_FACTOR } else { 1.0 });
        }
        penalties.push(CONSTANT_PENALTY);
        penalties
    }

    /// Adds up each input's ramps into its curve.
    fn regression(&self, solution: &Solution) -> Additive {
        let weights = &solution.weights;
        let mut curves = Vec::new();
        for (input, knots) in self.knots.iter().enumerate() {
            let knots = knots.iter().copied();
            curves.push(Curve::through(knots, |x| self.height(input, x, weights)));
        }
        Additive {
            base: solution.centre + weights[self.ramps.len()],
            curves,
        }
    }

    /// The weighted sum of one input's ramps at `x`.
    fn height(&self, input: usize, x: f64, weights: &[f64]) -> f64 {
        let weighted = self.ramps.iter().zip(weights);
        weighted
            .filter(|(ramp, _)| ramp.input == input)
            .map(|(ramp, weight)| weight * ramp.at(x))
            .sum()
    }
}

/// Those of the people's `values`, and one beyond an end where the anchors' lie there.
fn knots(samples: &[Weighted], values: &[f64]) -> Vec<f64> {
    let quantiles = |of_anchors: bool, shares: &[f64]| {
        let pairs = samples.iter().zip(values);
        let own = pairs.filter(|(entry, _)| entry.sample.is_anchor() == of_anchors);
        let own = own.map(|(_, &value)| value);
        Vec::from_iter(
            shares
                .iter()
                .filter_map(|&share| quantile(own.clone(), share)),
        )
    };
    let mut knots = quantiles(false, &KNOTS);
    let mut outer = quantiles(true, &KNOTS_OF_ANCHORS);
    outer.retain(|knot| knots.iter().all(|own| own < knot) || knots.iter().all(|own| own > knot));
    knots.extend(outer);
    knots.sort_by(f64::total_cmp);
    knots.dedup();
    knots
}
