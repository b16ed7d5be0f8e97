//! Fitting a weight to each common pattern.

use rustc_hash::FxHashMap;

use super::ridge::Row;
use super::{Weighted, validation};
use crate::rating::regression::Style;

/// A rarer pattern would describe a game and not a level.
const LEAST_SIDES: usize = 12;

/// Each pattern of a side, with how often it was played.
fn counted(patterns: &[u32]) -> Vec<(u32, usize)> {
    let mut sorted = patterns.to_vec();
    sorted.sort_unstable();
    sorted
        .chunk_by(|a, b| a == b)
        .map(|run| (run[0], run.len()))
        .collect()
}

/// The style, and one without each fold of the players.
pub(super) fn fit(samples: &[Weighted], most_patterns: usize) -> (Style, Vec<Style>) {
    let everywhere: Vec<u32> = samples
        .iter()
        .flat_map(|entry| counted(&entry.sample.observation().patterns))
        .map(|(pattern, _)| pattern)
        .collect();
    let mut common = counted(&everywhere);
    common.retain(|&(_, sides)| sides >= LEAST_SIDES);
    common.sort_by_key(|&(pattern, sides)| (std::cmp::Reverse(sides), pattern));
    common.truncate(most_patterns);
    let columns: FxHashMap<u32, u32> = common
        .iter()
        .zip(0..)
        .map(|(&(pattern, _), column)| (pattern, column))
        .collect();

    let row = |entry: &Weighted| {
        let (observation, share) = (
            entry.sample.observation(),
            Style::move_share(entry.sample.observation().moves),
        );
        let known = counted(&observation.patterns)
            .into_iter()
            .filter_map(|(pattern, count)| {
                Some((*columns.get(&pattern)?, (count as f64 * share) as f32))
            });
        known.collect::<Row>()
    };
    let rows: Vec<Row> = samples.iter().map(row).collect();
    // Common patterns are the better evidence, so rare ones are held closer to zero.
    let penalties: Vec<f64> = common
        .iter()
        .map(|&(_, sides)| (1000.0 / sides as f64).powf(0.25).max(0.5))
        .collect();
    let levels: Vec<f64> = samples.iter().map(|entry| entry.sample.level).collect();
    let fitted = validation::fit(
        samples,
        &rows,
        &levels,
        &penalties,
        &[0.03, 0.08, 0.2, 0.6],
        40,
    );

    let style = |weights: &Vec<f64>| {
        let unit = weights.iter().fold(f64::MIN_POSITIVE, |largest, weight| {
            largest.max(weight.abs())
        }) / f64::from(i16::MAX);
        Style {
            weights: common
                .iter()
                .zip(weights)
                .map(|(&(pattern, _), weight)| (pattern, (weight / unit).round() as i16))
                .collect(),
            unit,
        }
    };
    (
        style(&fitted.weights),
        fitted.without_fold.iter().map(style).collect(),
    )
}
