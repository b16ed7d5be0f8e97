//! Fitting a model to rated games.
//!
//! Players, not games, are split into folds. Each stage is fitted on what the stage before says
//! about players it has not seen, and one part of the players is kept out of all of it for the test.

mod additive;
mod adversary;
mod calibrate;
mod levels;
mod network;
mod optimiser;
mod ridge;
mod scorers;
mod style;
mod test_report;
mod validation;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

pub use levels::Quota;
pub use network::Recipe;
pub use test_report::{Figures, TestReport};

use super::features::{self, MoveFeatures, Speed};
use super::model::{self, Head, Model};
use crate::math::mix;
use crate::record::{BySide, Evidence, Kind, Side};
use levels::Levels;
use scorers::Unseen;

const FOLDS: u64 = 4;
/// One player in this many is kept for the test.
const TEST_SHARE: u64 = 7;
const LEAST_SIDES: usize = 20;
const LEAST_SIDES_OF_A_SPEED: usize = 500;
/// Opponents this share of the scale apart are a mismatch.
const MISMATCH: f64 = 0.16;
/// Servers pair equals, from whom a fit learns to judge the game and not the player. Where there
/// are enough mismatches to learn the difference from, they get this share of the weight.
const MISMATCH_WEIGHT: f64 = 0.25;
const LEAST_MISMATCHES: usize = 500;

/// One side of one rated game.
pub struct Sample {
    /// A hash of the name, which only ever chooses the fold.
    pub player: u64,
    pub side: Side,
    pub level: f64,
    /// The side's own, and its opponent's.
    pub observations: [Arc<MoveFeatures>; 2],
    pub opponent: u64,
    /// For each source, the side's own and its opponent's.
    pub evidence: Vec<[Evidence; 2]>,
    pub opponent_level: Option<f64>,
}

/// One game to learn from.
pub struct RatedGame {
    /// They only ever choose the folds.
    pub names: BySide<String>,
    pub levels: BySide<Option<f64>>,
    pub features: BySide<MoveFeatures>,
    /// One pair for each source of evaluations.
    pub evidence: Vec<BySide<Evidence>>,
}

impl RatedGame {
    /// A sample for each of `sides` that has a level.
    pub fn into_samples(self, sides: impl Iterator<Item = Side>) -> Vec<Sample> {
        let BySide { black, white } = self.features;
        let features = BySide {
            black: Arc::new(black),
            white: Arc::new(white),
        };
        let sample = |side: Side| {
            Some(Sample {
                player: Sample::player_key(&self.names[side]),
                opponent: Sample::player_key(&self.names[!side]),
                side,
                level: self.levels[side]?,
                observations: [side, !side].map(|side| features[side].clone()),
                evidence: self
                    .evidence
                    .iter()
                    .map(|both| [side, !side].map(|side| both[side].clone()))
                    .collect(),
                opponent_level: self.levels[!side],
            })
        };
        sides.filter_map(sample).collect()
    }
}

fn is_for_test(player: u64) -> bool {
    player.is_multiple_of(TEST_SHARE)
}

fn fold(player: u64) -> usize {
    (player / TEST_SHARE % FOLDS) as usize
}

impl Sample {
    pub fn player_key(name: &str) -> u64 {
        name.to_lowercase()
            .bytes()
            .fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
    }

    fn observation(&self) -> &MoveFeatures {
        &self.observations[0]
    }

    fn is_long_enough(&self, game: Kind) -> bool {
        self.observation().moves >= model::least_moves(game)
    }

    /// Missing if the head for `source` cannot use this sample.
    fn evidence_from(&self, source: Option<&str>) -> Option<Option<[&Evidence; 2]>> {
        let Some(source) = source else {
            return Some(None);
        };
        self.evidence
            .iter()
            .find(|[own, _]| own.source == source && own.moves >= 4)
            .map(|both| Some(both.each_ref()))
    }

    fn is_mismatch(&self, levels: &Levels) -> bool {
        self.opponent_level
            .is_some_and(|other| (other - self.level).abs() >= MISMATCH * levels.span())
    }
}

/// A sample in the fitting part, and how much it counts.
#[derive(Clone, Copy)]
struct Weighted<'a> {
    sample: &'a Sample,
    weight: f64,
}

pub struct Plan<'a> {
    pub scale: String,
    pub game: Kind,
    pub has_ranks: bool,
    /// A model whose patterns and networks are used beside the new ones, for when there are few games.
    pub base: Option<&'a Model>,
    pub recipe: Recipe,
}

/// Games whose levels are on another scale. They teach what strength looks like, but not what a level means.
pub struct OtherScale {
    pub name: String,
    pub has_ranks: bool,
    pub samples: Vec<Sample>,
}

pub fn fit(
    plan: Plan,
    mut samples: Vec<Sample>,
    others: &[OtherScale],
) -> Result<(Model, Vec<TestReport>)> {
    let board = commonest(
        samples
            .iter()
            .filter_map(|sample| sample.observation().board),
    )
    .first()
    .map(|&(board, _)| board);
    let is_usable =
        |sample: &Sample| sample.observation().board == board && sample.is_long_enough(plan.game);
    samples.retain(is_usable);
    let (test, mut fitting): (Vec<&Sample>, Vec<&Sample>) = samples
        .iter()
        .partition(|sample| is_for_test(sample.player));
    // A head may read the opponent, so a test game must be unseen from both sides.
    fitting.retain(|sample| !is_for_test(sample.opponent));
    let levels = Levels::of(&fitting, plan.has_ranks)?;
    // One person may have games on several scales.
    let tested: HashSet<u64> = test.iter().map(|sample| sample.player).collect();
    let is_unseen =
        |sample: &Sample| !tested.contains(&sample.player) && !tested.contains(&sample.opponent);
    let others = others.iter().map(|other| {
        let samples: Vec<&Sample> = other
            .samples
            .iter()
            .filter(|sample| is_usable(sample) && is_unseen(sample))
            .collect();
        Ok(Levels::of(&samples, other.has_ranks)
            .with_context(|| format!("cannot learn from {}", other.name))?
            .weigh(&samples))
    });
    let (scorers, unseen) = scorers::fit(&plan, &fitting, &levels, others.collect::<Result<_>>()?)?;

    let sources = commonest(
        fitting
            .iter()
            .flat_map(|sample| &sample.evidence)
            .map(|[own, _]| own.source.as_str()),
    );
    let sources = std::iter::once(None).chain(
        sources
            .into_iter()
            .filter(|&(_, sides)| sides >= LEAST_SIDES)
            .map(|(source, _)| Some(source)),
    );
    let mut heads: Vec<Head> = Vec::new();
    for source in sources {
        // Sources come in order of size, so this one has the same features on more games.
        let embedded = heads
            .iter()
            .find(|head| head.source.as_deref() == Some(features::EMBEDDED));
        heads.push(fit_head(source, &unseen, &levels, embedded));
    }

    let speeds: Vec<(Speed, usize)> = commonest(
        fitting
            .iter()
            .filter_map(|sample| sample.observation().speed),
    );
    let mut model = Model {
        format: model::FORMAT.into(),
        version: model::VERSION,
        features: features::VERSION,
        scale: plan.scale,
        id: String::new(),
        game: plan.game,
        has_ranks: plan.has_ranks,
        board,
        speeds: speeds
            .iter()
            .enumerate()
            .filter(|&(rank, &(_, sides))| rank == 0 || sides >= LEAST_SIDES_OF_A_SPEED)
            .map(|(_, &(speed, _))| speed)
            .collect(),
        range: levels.range,
        grid: levels.grid(),
        scorers,
        heads,
    };
    let digest: String = Sha256::digest(serde_json::to_vec(&model)?)
        .iter()
        .take(4)
        .map(|byte| format!("{byte:02x}"))
        .collect();
    model.id = format!("{}-{}-{digest}", model.scale, model::VERSION);
    let reports = model
        .heads
        .iter()
        .map(|head| TestReport::new(&model, head.source.as_deref(), &test, &levels))
        .collect();
    Ok((model, reports))
}

fn fit_head(
    source: Option<&str>,
    unseen: &[Unseen],
    levels: &Levels,
    start: Option<&Head>,
) -> Head {
    let usable = unseen.iter().filter_map(|Unseen { sample, scores }| {
        Some((*sample, (scores, sample.evidence_from(source)?)))
    });
    let (samples, measured): (Vec<&Sample>, Vec<_>) = usable.unzip();
    let has_mismatches = source.is_some()
        && samples
            .iter()
            .filter(|sample| sample.is_mismatch(levels))
            .count()
            >= LEAST_MISMATCHES;
    let reads_opponent = start.map_or(has_mismatches, |start| start.reads_opponent);
    let inputs = samples
        .iter()
        .zip(measured)
        .map(|(sample, (scores, both))| {
            let of_seat = |seat: usize| {
                model::head_inputs(
                    &scores[seat],
                    &sample.observations[seat],
                    both.map(|both| both[seat]),
                )
            };
            (0..=usize::from(reads_opponent))
                .flat_map(of_seat)
                .collect()
        });
    let weighted = levels.weigh(&samples);
    let mut emphasised = weighted.clone();
    if reads_opponent && has_mismatches {
        let share = weighted_mean(
            weighted
                .iter()
                .map(|entry| (entry.sample.is_mismatch(levels).into(), entry.weight)),
        );
        let boost = (MISMATCH_WEIGHT / (1.0 - MISMATCH_WEIGHT) * (1.0 - share) / share).max(1.0);
        emphasised
            .iter_mut()
            .filter(|entry| entry.sample.is_mismatch(levels))
            .for_each(|entry| entry.weight *= boost);
    }
    let (regression, unseen_readings) = additive::fit(
        &emphasised,
        &inputs.collect::<Vec<_>>(),
        start.map(|start| &start.regression),
    );
    Head {
        source: source.map(Into::into),
        reads_opponent,
        regression,
        calibration: calibrate::fit(&weighted, &unseen_readings, levels),
    }
}

/// Each value with its count, the commonest first.
fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

fn weighted_mean(values: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (sum, weights) = values.fold((0.0, 0.0), |(sum, weights), (value, weight)| {
        (sum + value * weight, weights + weight)
    });
    if weights > 0.0 { sum / weights } else { 0.0 }
}
