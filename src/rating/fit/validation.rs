//! Choosing how strongly to penalise a regression, by cross-validation over players.

use std::thread;

use tracing::debug;

use super::folds::{FOLDS, fold_of};
use super::ridge::{self, Example, Row};
use super::sample::Weighted;
use super::statistics::WeightedMean;

/// The fold on which the strengths are compared. The others follow it.
const TRIAL_FOLD: usize = 0;

/// A ridge regression, with a row and a target for each sample and a penalty for each column.
pub(super) struct Problem<'a> {
    pub samples: &'a [Weighted<'a>],
    pub rows: &'a [Row],
    pub targets: &'a [f64],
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

/// One of the fits that a solution takes.
#[derive(Clone, Copy)]
struct Attempt {
    left_out_fold: Option<usize>,
    /// What the penalties are multiplied by.
    strength: f64,
}

impl Attempt {
    fn without(fold: usize, strength: f64) -> Attempt {
        Attempt {
            left_out_fold: Some(fold),
            strength,
        }
    }
}

impl Problem<'_> {
    /// Solves it with the best of `strengths` times the penalties.
    pub fn solve(&self, strengths: &[f64]) -> Solution {
        let trials: Vec<Attempt> = strengths
            .iter()
            .map(|&strength| Attempt::without(TRIAL_FOLD, strength))
            .collect();
        let mut trials = self.fit_all(&trials);
        let errors: Vec<f64> = trials.iter().map(|fit| self.trial_error(fit)).collect();
        debug!("penalties {strengths:?} give squared errors {errors:.3?}");
        let best = (0..errors.len())
            .min_by(|&a, &b| errors[a].total_cmp(&errors[b]))
            .unwrap_or(0);

        let mut remaining: Vec<Attempt> = (TRIAL_FOLD + 1..FOLDS)
            .map(|fold| Attempt::without(fold, strengths[best]))
            .collect();
        remaining.push(Attempt {
            left_out_fold: None,
            strength: strengths[best],
        });
        let mut fits = vec![trials.swap_remove(best)];
        fits.extend(self.fit_all(&remaining));
        Solution {
            centre: self.centre(),
            weights: fits.pop().unwrap_or_default(),
            without_fold: fits,
        }
    }

    fn centre(&self) -> f64 {
        let mut mean = WeightedMean::default();
        for (entry, &target) in self.samples.iter().zip(self.targets) {
            mean.add(target, entry.weight);
        }
        mean.value()
    }

    fn examples(&self, is_wanted_fold: impl Fn(usize) -> bool) -> Vec<Example<'_>> {
        let centre = self.centre();
        let mut examples = Vec::new();
        for (index, entry) in self.samples.iter().enumerate() {
            if is_wanted_fold(fold_of(entry.sample.player)) {
                examples.push(Example {
                    row: &self.rows[index],
                    target: self.targets[index] - centre,
                    weight: entry.weight,
                });
            }
        }
        examples
    }

    fn fit(&self, attempt: Attempt) -> Vec<f64> {
        let examples = self.examples(|fold| Some(fold) != attempt.left_out_fold);
        let penalties: Vec<f64> = self
            .penalties
            .iter()
            .map(|penalty| penalty * attempt.strength)
            .collect();
        ridge::solve(&examples, &penalties, self.iterations)
    }

    /// Each attempt gets a thread.
    fn fit_all(&self, attempts: &[Attempt]) -> Vec<Vec<f64>> {
        thread::scope(|scope| {
            let threads: Vec<_> = attempts
                .iter()
                .map(|&attempt| scope.spawn(move || self.fit(attempt)))
                .collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("solving does not panic"))
                .collect()
        })
    }

    /// The mean squared error of `weights` on the trial fold.
    fn trial_error(&self, weights: &[f64]) -> f64 {
        let mut mean = WeightedMean::default();
        for example in self.examples(|fold| fold == TRIAL_FOLD) {
            let error = example.row.dot(weights) - example.target;
            mean.add(error.powi(2), example.weight);
        }
        mean.value()
    }
}
