//! Fitting the peers' rates to reviewed games, by Poisson regression.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::peers::{BASE, Peers, Population, Rate, Term};
use super::performance::Performance;
use super::theme::Theme;

/// The share of the sides that lies beyond each end of the levels.
const TAIL: f64 = 0.02;
/// A theme's weights are drawn towards those of all errors, as if by so many failures.
const PRIOR_FAILURES: f64 = 8.0;
/// A theme with fewer occasions gets no rate.
const LEAST_OCCASIONS: f64 = 100.0;
const SWEEPS: usize = 200;

/// One side of one game.
struct Observation<'a> {
    terms: Vec<Term<'a>>,
    occasions: f64,
    failures: f64,
}

/// Only the sides with a stated level count.
pub fn fit(mut games: Vec<Performance>) -> Peers {
    games.retain(|game| game.setting.level.is_some());
    games.sort_by_key(|game| game.kind);
    let kinds = games.chunk_by(|a, b| a.kind == b.kind);
    Peers(
        kinds
            .map(|games| (games[0].kind, population(games)))
            .collect(),
    )
}

fn population(games: &[Performance]) -> Population {
    let mut levels = Vec::from_iter(games.iter().filter_map(|game| game.setting.level));
    levels.sort_by(f64::total_cmp);
    let tail = (TAIL * levels.len() as f64) as usize;
    let mut population = Population {
        games: HashSet::<_>::from_iter(games.iter().map(|game| &game.origin)).len(),
        lowest: rounded(levels[tail]),
        highest: rounded(levels[levels.len() - 1 - tail]),
        rates: BTreeMap::new(),
    };
    let all_errors = observe(games, &population, |game| {
        let errors = game
            .decisions
            .iter()
            .filter_map(|decision| decision.serious_error());
        [game.decisions.len(), errors.count()]
    });
    let usual = fit_rate(&all_errors, &BTreeMap::new());
    for theme in Theme::all(games[0].habits) {
        let observations = observe(games, &population, |game| {
            let count = theme.count(game);
            [count.occasions, count.failures]
        });
        if observations.iter().map(|seen| seen.occasions).sum::<f64>() >= LEAST_OCCASIONS {
            let mut rate = fit_rate(&observations, &usual.weights);
            rate.cost = rounded(mean_cost(games, theme));
            population.rates.insert(theme.name().into(), rate);
        }
    }
    population
}

fn mean_cost(games: &[Performance], theme: Theme) -> f64 {
    let even = games.iter().filter(|game| !game.is_uneven);
    let counts = Vec::from_iter(even.map(|game| theme.count(game)));
    let failures: usize = counts.iter().map(|count| count.failures).sum();
    counts.iter().map(|count| count.cost).sum::<f64>() / failures.max(1) as f64
}

/// `count` gives a game's occasions and its failures.
fn observe<'a>(
    games: &'a [Performance],
    population: &Population,
    count: impl Fn(&Performance) -> [usize; 2],
) -> Vec<Observation<'a>> {
    let mut observations = Vec::new();
    for game in games {
        let [occasions, failures] = count(game);
        if occasions > 0 {
            observations.push(Observation {
                terms: population.terms(game, game.setting.level),
                occasions: occasions as f64,
                failures: failures as f64,
            });
        }
    }
    observations
}

/// By Newton's method, a weight at a time.
fn fit_rate(observations: &[Observation], prior: &BTreeMap<String, f64>) -> Rate {
    let terms = observations.iter().flat_map(|seen| &seen.terms);
    let names: BTreeSet<&str> = terms.map(|term| term.name).collect();
    let mut rate = Rate {
        weights: names.iter().map(|&name| (name.into(), 0.0)).collect(),
        dispersion: 1.0,
        cost: 0.0,
    };
    for _ in 0..SWEEPS {
        for &name in &names {
            let usual = prior.get(name).copied().unwrap_or_default();
            // Half a failure keeps a theme that never showed above zero.
            let (mut slope, mut curvature) = match name {
                BASE => (0.5, 0.5),
                _ => (
                    PRIOR_FAILURES * (usual - rate.weights[name]),
                    PRIOR_FAILURES,
                ),
            };
            for seen in observations {
                if let Some(term) = seen.terms.iter().find(|term| term.name == name) {
                    let expected = seen.occasions * rate.at(&seen.terms);
                    slope += term.value * (seen.failures - expected);
                    curvature += term.value * term.value * expected;
                }
            }
            *rate.weights.entry(name.into()).or_default() += (slope / curvature).clamp(-1.0, 1.0);
        }
    }
    rate.dispersion = rounded(dispersion(&rate, observations).max(1.0));
    rate.weights
        .values_mut()
        .for_each(|weight| *weight = rounded(*weight));
    rate
}

fn dispersion(rate: &Rate, observations: &[Observation]) -> f64 {
    let mut squares = 0.0;
    let mut total = 0.0;
    for seen in observations {
        let expected = seen.occasions * rate.at(&seen.terms);
        squares += (seen.failures - expected).powi(2);
        total += expected;
    }
    squares / total
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_that_halves_with_each_level_is_found() {
        let term = |name, value| Term { name, value };
        let observations = [-1.0, 0.0, 1.0].map(|level: f64| Observation {
            terms: vec![term(BASE, 1.0), term("level", level)],
            occasions: 100_000.0,
            failures: 2000.0 * 0.5_f64.powf(level),
        });
        let rate = fit_rate(&observations, &BTreeMap::new());
        assert!(
            (rate.at(&observations[0].terms) - 0.04).abs() < 0.0005,
            "{rate:?}"
        );
        assert!(
            (rate.at(&observations[2].terms) - 0.01).abs() < 0.0005,
            "{rate:?}"
        );
    }
}
