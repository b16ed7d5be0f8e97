//! Fitting the first stage of a model: the styles and networks that score a side's moves.

use anyhow::Result;
use rayon::prelude::*;
use tracing::info;

use super::folds::{FOLDS, fold_of};
use super::levels::{LEAST_SIDES, Levels};
use super::network;
use super::plan::{Plan, Recipe};
use super::sample::{Sample, Weighted};
use super::style::{self, FittedStyle};
use crate::math::mix;
use crate::rating::network::{Network, Weights};
use crate::rating::pair::Pair;
use crate::rating::scorers::Scorers;

/// Fewer are not worth the megabyte that a network adds to a model.
const LEAST_SIDES_FOR_A_NETWORK: usize = 500;
const MEMBERS: usize = 2;
/// Each member is kept from one game in this many, for the heads to be fitted on.
const HELD_SHARE: usize = 8;
/// This keeps the shipped models small.
const MOST_PATTERNS: usize = 120_000;
/// Of another scale's patterns, only the common ones carry over.
const MOST_PATTERNS_OF_ANOTHER_SCALE: usize = 30_000;

/// A side, with what scorers that have not seen it say of it and of its opponent.
pub(super) struct Scored<'a> {
    pub sample: &'a Sample,
    pub scores: Pair<Vec<f64>>,
}

pub(super) struct FittedScorers {
    /// Those that saw none of this scale's samples: the base model's, and other scales' styles.
    borrowed: Scorers,
    style: Option<FittedStyle>,
    network: Option<Network>,
}

/// `others` are the sides on other scales, which each get a style and an output of the network.
pub(super) fn fit(
    plan: &Plan,
    samples: &[&Sample],
    levels: &Levels,
    others: &[Vec<Weighted>],
) -> Result<FittedScorers> {
    let mut borrowed = match plan.base {
        Some(base) if base.board == samples[0].features.own.board => base.scorers.clone(),
        _ => Scorers::default(),
    };
    let mut style = None;
    if plan.recipe.has_patterns {
        info!("Fitting patterns on {} sides", samples.len());
        for other in others {
            let fitted = style::fit(other, MOST_PATTERNS_OF_ANOTHER_SCALE);
            borrowed.styles.push(fitted.whole);
        }
        style = Some(style::fit(&levels.weigh(samples), MOST_PATTERNS));
    }
    Ok(FittedScorers {
        borrowed,
        style,
        network: fit_network(plan.recipe, samples, levels, others)?,
    })
}

impl FittedScorers {
    /// The scorers for the model, which have seen every sample.
    pub fn into_scorers(self) -> Scorers {
        let mut scorers = self.borrowed;
        scorers.styles.extend(self.style.map(|style| style.whole));
        scorers.networks.extend(self.network);
        scorers
    }

    /// Scores each of `samples` with the parts that have not seen it. One that the whole network
    /// has seen is left out.
    pub fn score_unseen<'a>(&self, samples: &[&'a Sample]) -> Vec<Scored<'a>> {
        let by_member: Vec<Vec<Scorers>> = (0..MEMBERS)
            .map(|member| (0..FOLDS).map(|fold| self.part(member, fold)).collect())
            .collect();
        samples
            .par_iter()
            .filter_map(|sample| Some(score(sample, &by_member[self.member_for(sample)?])))
            .collect()
    }

    /// One member of the network, and the style without one fold.
    fn part(&self, member: usize, left_out_fold: usize) -> Scorers {
        let mut scorers = self.borrowed.clone();
        if let Some(style) = &self.style {
            let style = style.without_fold[left_out_fold].clone();
            scorers.styles.push(style);
        }
        if let Some(network) = &self.network {
            scorers.networks.push(network.member(member));
        }
        scorers
    }

    /// The member that may score `sample`. Without a network, any will do.
    fn member_for(&self, sample: &Sample) -> Option<usize> {
        match self.network {
            Some(_) => held_from(sample),
            None => Some(0),
        }
    }
}

fn score<'a>(sample: &'a Sample, without_fold: &[Scorers]) -> Scored<'a> {
    let scores = Pair {
        own: without_fold[fold_of(sample.player)].scores(&sample.features.own),
        opponent: without_fold[fold_of(sample.opponent)].scores(&sample.features.opponent),
    };
    Scored { sample, scores }
}

/// The member of the network that never sees this side.
///
/// Whole games are held, since both sides' moves are on the one board. So is every game with
/// evaluations, which are too dear to go unused.
fn held_from(sample: &Sample) -> Option<usize> {
    let lot = mix(sample.player.wrapping_add(sample.opponent)) as usize % HELD_SHARE;
    (lot < MEMBERS || !sample.evidence.is_empty()).then_some(lot % MEMBERS)
}

/// There is no network where the recipe or the game has none, or the samples are too few.
fn fit_network(
    recipe: Recipe,
    samples: &[&Sample],
    levels: &Levels,
    others: &[Vec<Weighted>],
) -> Result<Option<Network>> {
    let other_samples = others.iter().flatten().map(|entry| entry.sample);
    let encoders: Vec<_> = other_samples
        .chain(samples.iter().copied())
        .filter_map(|sample| sample.features.own.encoder.as_ref())
        .collect();
    let held = samples.iter().filter_map(|sample| held_from(sample));
    if recipe.passes == 0
        || held.count() < LEAST_SIDES
        || encoders.len() < LEAST_SIDES_FOR_A_NETWORK
    {
        return Ok(None);
    }
    info!("Reading the ladders of every position");
    encoders.par_iter().for_each(|encoder| encoder.prepare());
    let members: Vec<Weights> = (0..MEMBERS)
        .into_par_iter()
        .map(|member| train_member(member, recipe, samples, levels, others))
        .collect();
    Ok(Some(Network::new(recipe.layers, &members)?))
}

fn train_member(
    member: usize,
    recipe: Recipe,
    samples: &[&Sample],
    levels: &Levels,
    others: &[Vec<Weighted>],
) -> Weights {
    let mut seen = samples.to_vec();
    seen.retain(|sample| held_from(sample) != Some(member));
    let mut scales = vec![levels.weigh(&seen)];
    scales.extend_from_slice(others);
    network::train(&scales, recipe, member)
}
