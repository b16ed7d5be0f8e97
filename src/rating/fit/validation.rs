//! Choosing a penalty by cross-validation over players.

use super::ridge::{self, Example, Row};
use super::{FOLDS, Weighted, fold, weighted_mean};

pub(super) struct Fitted {
    /// The mean level, from which the weights measure.
    pub centre: f64,
    pub weights: Vec<f64>,
    /// The weights of the fits that left out each fold.
    pub without_fold: Vec<Vec<f64>>,
}

/// Fits with the best of `strengths` times `penalties`.
pub(super) fn fit(
    samples: &[Weighted],
    rows: &[Row],
    penalties: &[f64],
    strengths: &[f64],
    iterations: usize,
) -> Fitted {
    let centre = weighted_mean(samples.iter().map(|entry| (entry.sample.level, entry.weight)));
    let solve = |left_out: Option<usize>, strength: f64| {
        let kept = samples.iter().zip(rows).filter(|(entry, _)| Some(fold(entry.sample.player)) != left_out);
        let examples: Vec<Example> = kept
            .map(|(entry, row)| Example { row, target: entry.sample.level - centre, weight: entry.weight })
            .collect();
        ridge::solve(&examples, &penalties.iter().map(|penalty| penalty * strength).collect::<Vec<_>>(), iterations)
    };
    let solve_all = |jobs: Vec<(Option<usize>, f64)>| {
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                jobs.into_iter().map(|(left_out, strength)| scope.spawn(move || solve(left_out, strength))).collect();
            threads.into_iter().map(|thread| thread.join().expect("solving does not panic")).collect::<Vec<_>>()
        })
    };
    let error = |weights: &[f64]| {
        let held_out = samples.iter().zip(rows).filter(|(entry, _)| fold(entry.sample.player) == 0);
        weighted_mean(
            held_out
                .map(|(entry, row)| ((centre + ridge::dot(row, weights) - entry.sample.level).powi(2), entry.weight)),
        )
    };

    let trials = solve_all(strengths.iter().map(|&strength| (Some(0), strength)).collect());
    let errors: Vec<f64> = trials.iter().map(|weights| error(weights)).collect();
    tracing::debug!("penalties {strengths:?} give squared errors {errors:.3?}");
    let best = (0..errors.len()).min_by(|&a, &b| errors[a].total_cmp(&errors[b])).unwrap_or(0);
    let mut fits = vec![trials[best].clone()];
    fits.extend(solve_all(
        (1..FOLDS as usize).map(Some).chain([None]).map(|left_out| (left_out, strengths[best])).collect(),
    ));
    Fitted { centre, weights: fits.pop().unwrap_or_default(), without_fold: fits }
}
