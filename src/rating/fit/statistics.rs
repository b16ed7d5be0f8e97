//! Counts and weighted means.

use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Default)]
pub(super) struct WeightedMean {
    sum: f64,
    total_weight: f64,
}

impl WeightedMean {
    pub fn add(&mut self, value: f64, weight: f64) {
        self.sum += value * weight;
        self.total_weight += weight;
    }

    /// Zero while nothing has any weight.
    pub fn value(self) -> f64 {
        if self.total_weight > 0.0 {
            self.sum / self.total_weight
        } else {
            0.0
        }
    }
}

pub(super) struct Counted<T> {
    pub value: T,
    pub count: usize,
}

/// Each value with its count, the commonest first.
pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Vec<Counted<T>> {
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
