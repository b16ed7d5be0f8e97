//! The first stage of a model: the styles and networks that turn a side's moves into a few numbers.

use std::array::from_fn;

use anyhow::Result;
use rayon::prelude::*;
use tracing::info;

use super::levels::Levels;
use super::network::{self, Recipe};
use super::{FOLDS, LEAST_SIDES, Plan, Sample, Weighted, fold, style};
use crate::math::mix;
use crate::rating::model::Scorers;
use crate::rating::network::Network;

/// Fewer are not worth the megabyte that a network adds to a model.
const LEAST_SIDES_FOR_A_NETWORK: usize = 500;
const MEMBERS: usize = 2;
/// Each member is kept from one game in this many, for the heads to be fitted on.
const HELD_SHARE: usize = 8;
/// These keep the shipped models small. Of another scale's patterns, only the common ones carry over.
const MOST_PATTERNS: usize = 120_000;
const MOST_PATTERNS_OF_ANOTHER_SCALE: usize = 30_000;

/// A side, with what a first stage that has not seen it says of it and of its opponent.
pub(super) struct Unseen<'a> {
    pub sample: &'a Sample,
    pub scores: [Vec<f64>; 2],
}

/// The member of the network that never sees this side.
///
/// Whole games are held, since both sides' moves are on the one board. So is every game with evaluations, which are
/// too dear to go unused.
fn held_from(sample: &Sample) -> Option<usize> {
    let lot = mix(sample.player.wrapping_add(sample.opponent)) as usize % HELD_SHARE;
    (lot < MEMBERS || !sample.evidence.is_empty()).then_some(lot % MEMBERS)
}

fn fit_network(
    recipe: Recipe,
    samples: &[&Sample],
    levels: &Levels,
    others: &[Vec<Weighted>],
) -> Result<Option<Network>> {
    let all: Vec<&Sample> = others
        .iter()
        .flatten()
        .map(|entry| entry.sample)
        .chain(samples.iter().copied())
        .collect();
    let encoders: Vec<_> = all
        .iter()
        .filter_map(|sample| sample.observation().encoder.as_ref())
        .collect();
    let held = samples
        .iter()
        .filter_map(|sample| held_from(sample))
        .count();
    if recipe.passes == 0 || held < LEAST_SIDES || encoders.len() < LEAST_SIDES_FOR_A_NETWORK {
        return Ok(None);
    }
    info!("Reading the ladders of every position");
    encoders.par_iter().for_each(|encoder| encoder.prepare());
    let train = |member: usize| {
        let seen: Vec<&Sample> = samples
            .iter()
            .copied()
            .filter(|sample| held_from(sample) != Some(member))
            .collect();
        network::train(&[&[levels.weigh(&seen)], others].concat(), recipe, member)
    };
    let members: Vec<_> = (0..MEMBERS).into_par_iter().map(train).collect();
    Ok(Some(Network::new(recipe.layers, &members)?))
}

/// `others` are the sides on other scales, which each get a style and an output of the network.
pub(super) fn fit<'a>(
    plan: &Plan,
    samples: &[&'a Sample],
    levels: &Levels,
    others: Vec<Vec<Weighted<'a>>>,
) -> Result<(Scorers, Vec<Unseen<'a>>)> {
    let board = samples[0].observation().board;
    let mut whole = plan
        .base
        .filter(|base| base.board == board)
        .map(|base| base.scorers.clone())
        .unwrap_or_default();
    let mut own_style = None;
    if plan.recipe.has_patterns {
        info!("Fitting patterns on {} sides", samples.len());
        whole.styles.extend(
            others
                .iter()
                .map(|other| style::fit(other, MOST_PATTERNS_OF_ANOTHER_SCALE).0),
        );
        own_style = Some(style::fit(&levels.weigh(samples), MOST_PATTERNS));
    }
    let network = fit_network(plan.recipe, samples, levels, &others)?;

    let without = |fold: usize, member: usize| {
        let mut scorers = whole.clone();
        scorers.styles.extend(
            own_style
                .as_ref()
                .map(|(_, without_fold)| without_fold[fold].clone()),
        );
        scorers
            .networks
            .extend(network.as_ref().map(|network| network.member(member)));
        scorers
    };
    let without: [[Scorers; MEMBERS]; FOLDS as usize] =
        from_fn(|fold| from_fn(|member| without(fold, member)));
    let unseen = samples.par_iter().filter_map(|&sample| {
        let member = if network.is_some() {
            held_from(sample)?
        } else {
            0
        };
        let seats = [
            (sample.player, &sample.observations[0]),
            (sample.opponent, &sample.observations[1]),
        ];
        Some(Unseen {
            sample,
            scores: seats
                .map(|(player, observation)| without[fold(player)][member].scores(observation)),
        })
    });
    let unseen = unseen.collect();
    whole.styles.extend(own_style.map(|(style, _)| style));
    whole.networks.extend(network);
    Ok((whole, unseen))
}
