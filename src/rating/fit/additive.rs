//! Fitting one bent line to each input of a head.

use super::ridge::{self, Row};
use super::{Weighted, fold, validation};
use crate::math::{deviation, mean};
use crate::rating::regression::{Additive, Curve};

/// The quantiles at which a curve ends, and at which it may bend.
const KNOTS: [f64; 5] = [0.002, 0.2, 0.5, 0.8, 0.998];
/// A bend has to earn its place more than a slope does.
const BEND_PENALTY: f64 = 8.0;

/// A ramp that starts at one knot of one input, in standard deviations from its mean.
struct Ramp {
    input: usize,
    start: f64,
    end: f64,
    centre: f64,
    spread: f64,
    penalty: f64,
}

impl Ramp {
    fn at(&self, value: f64) -> f64 {
        (value.max(self.start).min(self.end) - self.centre) / self.spread
    }
}

fn ramps(input: usize, mut values: Vec<f64>) -> (Vec<f64>, Vec<Ramp>) {
    values.sort_by(f64::total_cmp);
    let mut knots: Vec<f64> = KNOTS
        .iter()
        .map(|share| values[(share * (values.len() - 1) as f64).round() as usize])
        .collect();
    knots.dedup();
    let end = knots[knots.len() - 1];
    let ramp = |(rank, &start): (usize, &f64)| {
        let clamped: Vec<f64> = values
            .iter()
            .map(|value| value.max(start).min(end))
            .collect();
        let (centre, spread) = (
            mean(clamped.iter().copied())?,
            deviation(&clamped).filter(|&spread| spread > 1e-9)?,
        );
        Some(Ramp {
            input,
            start,
            end,
            centre,
            spread,
            penalty: if rank == 0 { 1.0 } else { BEND_PENALTY },
        })
    };
    let ramps = knots.iter().enumerate().filter_map(ramp).collect();
    (knots, ramps)
}

/// The regression, and each sample's reading from a fit that left its player out.
///
/// With a `start` that was fitted on far more games, only the difference from that is fitted.
pub(super) fn fit(
    samples: &[Weighted],
    inputs: &[Vec<f64>],
    start: Option<&Additive>,
) -> (Additive, Vec<f64>) {
    let count = inputs.iter().map(Vec::len).min().unwrap_or(0);
    let (knots, ramps): (Vec<Vec<f64>>, Vec<Vec<Ramp>>) = (0..count)
        .map(|input| ramps(input, inputs.iter().map(|row| row[input]).collect()))
        .unzip();
    let ramps: Vec<Ramp> = ramps.into_iter().flatten().collect();
    // The last column is the constant, which goes nearly unpenalised.
    let row = |values: &Vec<f64>| {
        (0..)
            .zip(
                ramps
                    .iter()
                    .map(|ramp| ramp.at(values[ramp.input]) as f32)
                    .chain([1.0]),
            )
            .collect::<Row>()
    };
    let rows: Vec<Row> = inputs.iter().map(row).collect();
    let penalties: Vec<f64> = ramps
        .iter()
        .map(|ramp| ramp.penalty)
        .chain([1e-6])
        .collect();
    let offsets: Vec<f64> = inputs
        .iter()
        .map(|values| start.map_or(0.0, |start| start.predict(values)))
        .collect();
    let targets: Vec<f64> = samples
        .iter()
        .zip(&offsets)
        .map(|(entry, offset)| entry.sample.level - offset)
        .collect();
    let strengths = if start.is_some() {
        [30.0, 100.0, 300.0, 1000.0]
    } else {
        [3.0, 10.0, 30.0, 100.0]
    };
    let fitted = validation::fit(samples, &rows, &targets, &penalties, &strengths, 150);

    let curve = |(input, knots): (usize, Vec<f64>)| {
        let own = || {
            ramps
                .iter()
                .zip(&fitted.weights)
                .filter(|(ramp, _)| ramp.input == input)
        };
        Curve(
            knots
                .into_iter()
                .map(|knot| {
                    (
                        knot,
                        own().map(|(ramp, weight)| weight * ramp.at(knot)).sum(),
                    )
                })
                .collect(),
        )
    };
    let regression = Additive {
        base: fitted.centre + fitted.weights[ramps.len()],
        curves: knots.into_iter().enumerate().map(curve).collect(),
    };
    let unseen = |((entry, row), offset): ((&Weighted, &Row), f64)| {
        offset + fitted.centre + ridge::dot(row, &fitted.without_fold[fold(entry.sample.player)])
    };
    let readings = samples.iter().zip(&rows).zip(offsets).map(unseen).collect();
    (
        start
            .map(|start| start.plus(&regression))
            .unwrap_or(regression),
        readings,
    )
}
