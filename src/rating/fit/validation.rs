//! Choosing a penalty by cross-validation over players.

use super::ridge::{self, Example, Row};
use super::{FOLDS, Weighted, fold, weighted_mean};

pub(super) struct Fitted {
    /// The mean target, from which the weights measure.
    pub centre: f64,
    pub weights: Vec<f64>,
    /// The weights of the fits that left out each fold.
    pub without_fold: Vec<Vec<f64>>,
}

/// Fits `targets` with the best of `strengths` times `penalties`.
pub(super) fn fit(
    samples: &[Weighted],
    rows: &[Row],
    targets: &[f64],
    penalties: &[f64],
    strengths: &[f64],
    iterations: usize,
) -> Fitted {
    let centre = weighted_mean(
        samples
            .iter()
            .zip(targets)
            .map(|(entry, &target)| (target, entry.weight)),
    );
    let examples = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<Example> {
        let wanted = samples
            .iter()
            .zip(rows)
            .zip(targets)
            .filter(|((entry, _), _)| is_wanted(fold(entry.sample.player)));
        wanted
            .map(|((entry, row), target)| Example {
                row,
                target: target - centre,
                weight: entry.weight,
            })
            .collect()
    };
    let solve = |left_out: Option<usize>, strength: f64| {
        let examples = examples(&|fold| Some(fold) != left_out);
        ridge::solve(
            &examples,
            &penalties
                .iter()
                .map(|penalty| penalty * strength)
                .collect::<Vec<_>>(),
            iterations,
        )
    };
    let solve_all = |jobs: Vec<(Option<usize>, f64)>| {
        std::thread::scope(|scope| {
            let threads: Vec<_> = jobs
                .into_iter()
                .map(|(left_out, strength)| scope.spawn(move || solve(left_out, strength)))
                .collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("solving does not panic"))
                .collect::<Vec<_>>()
        })
    };
    let error = |weights: &[f64]| {
        let squared = |example: &Example| {
            (
                (ridge::dot(example.row, weights) - example.target).powi(2),
                example.weight,
            )
        };
        weighted_mean(examples(&|fold| fold == 0).iter().map(squared))
    };

    let trials = solve_all(
        strengths
            .iter()
            .map(|&strength| (Some(0), strength))
            .collect(),
    );
    let errors: Vec<f64> = trials.iter().map(|weights| error(weights)).collect();
    tracing::debug!("penalties {strengths:?} give squared errors {errors:.3?}");
    let best = (0..errors.len())
        .min_by(|&a, &b| errors[a].total_cmp(&errors[b]))
        .unwrap_or(0);
    let mut fits = vec![trials[best].clone()];
    fits.extend(solve_all(
        (1..FOLDS as usize)
            .map(Some)
            .chain([None])
            .map(|left_out| (left_out, strengths[best]))
            .collect(),
    ));
    Fitted {
        centre,
        weights: fits.pop().unwrap_or_default(),
        without_fold: fits,
    }
}
