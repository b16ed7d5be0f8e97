//! Fitting a weight to each common pattern.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::ridge::{Cell, Row};
use super::sample::Weighted;
use super::validation::Problem;
use crate::math::Counted;
use crate::rating::features::MoveFeatures;
use crate::rating::regression::Style;

/// A rarer pattern would describe a game and not a level.
const LEAST_SIDES_OF_A_PATTERN: usize = 12;
/// The factors that are tried on the penalties.
const STRENGTHS: [f64; 4] = [0.03, 0.08, 0.2, 0.6];
const ITERATIONS: usize = 40;

pub(super) struct FittedStyle {
    pub whole: Style,
    /// The styles that left out each fold of the players.
    pub without_fold: Vec<Style>,
}

pub(super) fn fit(samples: &[Weighted], most_patterns: usize) -> FittedStyle {
    let patterns = common_patterns(samples, most_patterns);
    let columns: FxHashMap<u32, u32> = patterns
        .iter()
        .map(|pattern| pattern.value)
        .zip(0..)
        .collect();
    let rows: Vec<Row> = samples
        .iter()
        .map(|entry| row(&entry.sample.features.own, &columns))
        .collect();
    let penalties: Vec<f64> = patterns.iter().map(penalty).collect();
    let problem = Problem {
        samples,
        rows: &rows,
        penalties: &penalties,
        iterations: ITERATIONS,
    };
    let solution = problem.solve(&STRENGTHS);
    FittedStyle {
        whole: rounded(&patterns, &solution.weights),
        without_fold: solution
            .without_fold
            .iter()
            .map(|weights| rounded(&patterns, weights))
            .collect(),
    }
}

/// Each of `patterns` once, with how often it occurs.
fn counted(mut patterns: Vec<u32>) -> Vec<Counted<u32>> {
    patterns.sort_unstable();
    patterns
        .chunk_by(|a, b| a == b)
        .map(|run| Counted {
            value: run[0],
            count: run.len(),
        })
        .collect()
}

/// The patterns that the most sides played, each with the count of those sides.
fn common_patterns(samples: &[Weighted], most_patterns: usize) -> Vec<Counted<u32>> {
    let mut once_a_side = Vec::new();
    for entry in samples {
        for pattern in counted(entry.sample.features.own.patterns.clone()) {
            once_a_side.push(pattern.value);
        }
    }
    let mut common = counted(once_a_side);
    common.retain(|pattern| pattern.count >= LEAST_SIDES_OF_A_PATTERN);
    common.sort_by_key(|pattern| (Reverse(pattern.count), pattern.value));
    common.truncate(most_patterns);
    common
}

/// How often a side played each pattern that has a column, for each of its moves.
fn row(features: &MoveFeatures, columns: &FxHashMap<u32, u32>) -> Row {
    let share = Style::move_share(features.moves);
    let mut cells = Vec::new();
    for pattern in counted(features.patterns.clone()) {
        if let Some(&column) = columns.get(&pattern.value) {
            let value = (pattern.count as f64 * share) as f32;
            cells.push(Cell { column, value });
        }
    }
    Row { cells }
}

/// Common patterns are the better evidence, so rare ones are held closer to zero.
fn penalty(pattern: &Counted<u32>) -> f64 {
    (1000.0 / pattern.count as f64).powf(0.25).max(0.5)
}

/// The style as a model holds it, with sixteen bits for a weight.
fn rounded(patterns: &[Counted<u32>], weights: &[f64]) -> Style {
    let mut largest = f64::MIN_POSITIVE;
    for weight in weights {
        largest = largest.max(weight.abs());
    }
    let unit = largest / f64::from(i16::MAX);
    Style {
        weights: patterns
            .iter()
            .zip(weights)
            .map(|(pattern, weight)| (pattern.value, (weight / unit).round() as i16))
            .collect(),
        unit,
    }
}
