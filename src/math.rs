//! Means, deviations, counts and a stable hash.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The arithmetic mean, which an empty list does not have.
pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// Zero if nothing has any weight.
pub fn weighted_mean<T>(items: &[T], value: impl Fn(&T) -> f64, weight: impl Fn(&T) -> f64) -> f64 {
    let total: f64 = items.iter().map(&weight).sum();
    let sum: f64 = items.iter().map(|item| value(item) * weight(item)).sum();
    if total > 0.0 { sum / total } else { 0.0 }
}

/// Of two in the middle, the greater.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    quantile(values, 0.5)
}

/// The value that is nearest to having `share` of the others below it.
pub fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(values[(share * last as f64).round() as usize])
}

/// The population standard deviation.
pub fn deviation(values: &[f64]) -> Option<f64> {
    let centre = mean(values.iter().copied())?;
    mean(values.iter().map(|value| (value - centre).powi(2))).map(f64::sqrt)
}

pub struct Counted<T> {
    pub value: T,
    pub count: usize,
}

/// Each value with its count, the commonest first.
pub fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Vec<Counted<T>> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    let mut counted: Vec<Counted<T>> = counts
        .into_iter()
        .map(|(value, count)| Counted { value, count })
        .collect();
    counted.sort_by_key(|entry| Reverse(entry.count));
    counted
}

/// SplitMix64's finaliser: a stable hash, on which stored opening trees and models depend.
pub const fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// As stable as `mix`: reviewed SGF and the folds of a fit depend on it.
pub fn hash_text(text: &str) -> u64 {
    let mut hash = 0;
    for byte in text.bytes() {
        hash = mix(hash ^ u64::from(byte));
    }
    hash
}
