//! Measuring how readings depend on the level, and how they scatter.

use std::collections::BTreeMap;

use super::levels::Levels;
use super::ridge::{self, Example, Row};
use super::{Weighted, weighted_mean};
use crate::rating::calibration::{Band, Calibration};
use crate::rating::regression::Curve;

const SIDES_FOR_A_BAND: usize = 700;
const MOST_BANDS: usize = 4;
/// A player's bias, as a share of one game's error: the least and the most that is believed, and
/// what is assumed when few players have several games.
const BIAS_SHARE: (f64, f64, f64) = (0.25, 0.8, 0.4);
const PAIRS_TO_TRUST: f64 = 100.0;

/// The expected reading at each level of the grid: a cubic, kept rising.
fn expected(samples: &[(Weighted, f64)], levels: &Levels) -> Curve {
    let powers = |level: f64| {
        let place = (2.0 * (level - levels.range.0) / levels.span() - 1.0) as f32;
        (0..4)
            .map(|power| (power as u32, place.powi(power)))
            .collect::<Row>()
    };
    let rows: Vec<Row> = samples
        .iter()
        .map(|(entry, _)| powers(entry.sample.level))
        .collect();
    let examples: Vec<Example> = samples
        .iter()
        .zip(&rows)
        .map(|(&(entry, reading), row)| Example {
            row,
            target: reading - levels.range.0,
            weight: entry.weight,
        })
        .collect();
    let weights = ridge::solve(&examples, &[1e-9, 1e-9, 3.0, 3.0], 20);
    let cubic = |level: f64| levels.range.0 + ridge::dot(&powers(level), &weights);

    let grid = levels.grid();
    let least_rise = (0.3 * (cubic(levels.range.1) - cubic(levels.range.0)) / levels.span())
        .max(0.01)
        * grid.step;
    let mut points: Vec<(f64, f64)> = grid.levels().map(|level| (level, cubic(level))).collect();
    let middle = points.len() / 2;
    (middle + 1..points.len())
        .for_each(|at| points[at].1 = points[at].1.max(points[at - 1].1 + least_rise));
    (0..middle)
        .rev()
        .for_each(|at| points[at].1 = points[at].1.min(points[at + 1].1 - least_rise));
    Curve(points)
}

pub(super) fn fit(samples: &[Weighted], readings: &[f64], levels: &Levels) -> Calibration {
    let mut by_length: Vec<(Weighted, f64)> = samples
        .iter()
        .copied()
        .zip(readings.iter().copied())
        .collect();
    by_length.sort_by_key(|(entry, _)| entry.sample.observation().moves);
    let count = (samples.len() / SIDES_FOR_A_BAND).clamp(1, MOST_BANDS);

    // Each player's errors, in levels.
    let mut errors: BTreeMap<u64, Vec<(f64, f64)>> = BTreeMap::new();
    let mut fitted = Vec::new();
    for band in by_length.chunks(samples.len().div_ceil(count)) {
        let curve = expected(band, levels);
        let slope = (curve.at(levels.range.1) - curve.at(levels.range.0)) / levels.span();
        let residual = |&(entry, reading): &(Weighted, f64)| {
            (reading - curve.at(entry.sample.level), entry.weight)
        };
        let variance = weighted_mean(
            band.iter()
                .map(residual)
                .map(|(residual, weight)| (residual * residual, weight)),
        );
        for pair in band {
            errors
                .entry(pair.0.sample.player)
                .or_default()
                .push((residual(pair).0 / slope, pair.0.weight));
        }
        fitted.push((band[0].0.sample.observation().moves, curve, slope, variance));
    }

    let bias = bias(&errors);
    let band = |(least_moves, curve, slope, variance): (usize, Curve, f64, f64)| Band {
        least_moves,
        expected: curve.0.into_iter().map(|(_, reading)| reading).collect(),
        scatter: (variance - (slope * bias).powi(2))
            .max(variance / 4.0)
            .sqrt()
            .max(1e-6 * levels.span()),
    };
    Calibration {
        bands: fitted.into_iter().map(band).collect(),
        bias,
    }
}

/// The spread that one player's games have in common.
fn bias(errors: &BTreeMap<u64, Vec<(f64, f64)>>) -> f64 {
    let total = weighted_mean(
        errors
            .values()
            .flatten()
            .map(|&(error, weight)| (error * error, weight)),
    )
    .sqrt();
    let repeated: Vec<&Vec<(f64, f64)>> = errors.values().filter(|own| own.len() > 1).collect();
    let covariance = weighted_mean(repeated.iter().map(|own| {
        let sum = |part: fn(&(f64, f64)) -> f64| own.iter().map(part).sum::<f64>();
        let games = own.len() as f64;
        (
            (sum(|game| game.0).powi(2) - sum(|game| game.0 * game.0)) / (games * (games - 1.0)),
            sum(|game| game.1) * (games - 1.0) / games,
        )
    }));
    let trust = repeated.len() as f64 / (repeated.len() as f64 + PAIRS_TO_TRUST);
    let (least, most, usual) = BIAS_SHARE;
    (trust * covariance + (1.0 - trust) * (usual * total).powi(2))
        .max(0.0)
        .sqrt()
        .max(least * total)
        .min(most * total)
}
