//! Choosing how strongly to penalise a regression, by cross-validation over players.

use rayon::prelude::*;

use super::folds::{FOLDS, fold_of};
use super::ridge::{self, Example, Row};
use super::sample::Weighted;
use super::statistics::mean_over;
use crate::math::weighted_mean;

/// A ridge regression of the samples' levels, with a row for each sample and a penalty for each
/// column.
pub(super) struct Problem<'a> {
    pub samples: &'a [Weighted<'a>],
    pub rows: &'a [Row],
    pub penalties: &'a [f64],
    pub iterations: usize,
}

pub(super) struct Solution {
    /// The mean target, from which the weights measure.
    pub centre: f64,
    pub weights: Vec<f64>,
    /// The weights of the fits that left out each fold.
    pub without_fold: Vec<Vec<f64>>,
}

impl Problem<'_> {
    /// Solves it with that of `strengths` times the penalties which does best on the first fold.
    pub fn solve(&self, strengths: &[f64]) -> Solution {
        let centre = mean_over(self.samples, |entry| entry.level);
        let examples = |is_wanted_fold: &dyn Fn(usize) -> bool| {
            let pairs = self.samples.iter().zip(self.rows);
            let wanted = pairs.filter(|(entry, _)| is_wanted_fold(fold_of(entry.sample.player)));
            Vec::from_iter(wanted.map(|(entry, row)| Example {
                row,
                target: entry.level - centre,
                weight: entry.weight,
            }))
        };
        let fit = |left_out: usize, strength: f64| {
            let penalties = Vec::from_iter(self.penalties.iter().map(|own| own * strength));
            ridge::solve(
                &examples(&|fold| fold != left_out),
                &penalties,
                self.iterations,
            )
        };
        let trial = examples(&|fold| fold == 0);
        let error = |weights: &[f64]| {
            let squared = |example: &Example| (example.row.dot(weights) - example.target).powi(2);
            weighted_mean(&trial, squared, |example| example.weight)
        };
        let trials = strengths
            .par_iter()
            .map(|&strength| (strength, fit(0, strength)));
        let best = trials.min_by(|(_, one), (_, other)| error(one).total_cmp(&error(other)));
        let (strength, first) = best.expect("there are strengths");

        let mut without_fold = vec![first];
        // No player is in the fold after the last, so that fit sees them all.
        without_fold.par_extend((1..=FOLDS).into_par_iter().map(|fold| fit(fold, strength)));
        Solution {
            centre,
            weights: without_fold.pop().unwrap_or_default(),
            without_fold,
        }
    }
}
