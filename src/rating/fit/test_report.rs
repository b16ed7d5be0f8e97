//! How a model does on the players that were kept out of fitting.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::joint::Joint;
use super::levels::Levels;
use super::sample::{Sample, Weighted};
use super::scorers::Scored;
use crate::math::weighted_mean;
use crate::rating::calibration::Percentiles;
use crate::rating::estimate::percentiles;
use crate::rating::features::BoardSize;
use crate::rating::head::RawEstimate;
use crate::rating::model::Model;
use crate::rating::pair::Pair;
use crate::rating::range::LevelRange;
use crate::rating::scale::{Labels, Scale};
use crate::record::{Kind, Side};

const POOLED_GAMES: usize = 10;
/// Of the player's own.
const FEW_MOVES: usize = 15;
/// The scale is cut into this many equal parts, each with figures of its own.
const PARTS: usize = 4;

pub struct Figures {
    pub cases: String,
    pub count: usize,
    /// The mean absolute error.
    pub error: f64,
    /// The mean of the estimate less the level.
    pub bias: f64,
    /// The share of 80% intervals that hold the level.
    pub coverage: f64,
}

pub struct TestReport {
    pub scale: String,
    pub has_ranks: bool,
    pub board: Option<BoardSize>,
    pub source: Option<String>,
    pub with_maia: bool,
    pub with_clocks: bool,
    pub figures: Vec<Figures>,
}

/// An estimate, with the level that it should have found.
#[derive(Clone, Copy)]
struct Case {
    level: f64,
    estimate: Percentiles,
    weight: f64,
}

/// One side of one game of the test.
struct Tested<'a> {
    sample: &'a Sample,
    raw_estimate: RawEstimate,
    /// From this game alone.
    case: Case,
}

/// A report for each scale and head that `test` has sides for.
pub(super) fn all(model: &Model, test: &[&Sample], joint: &Joint) -> Vec<TestReport> {
    let reads_opponents = model.heads.iter().any(|head| head.reads_opponent);
    let scorers = Pair {
        own: Some(&model.scorers),
        opponent: reads_opponents.then_some(&model.scorers),
    };
    let scored: Vec<Scored> = test
        .par_iter()
        .map(|sample| Scored::new(sample, scorers, model.appraiser()))
        .collect();
    let mut reports = Vec::new();
    for (scale, population) in model.scales().zip(joint.named()) {
        let model = &Arc::new(model.clone().on_scale(&scale.name));
        for (head_index, head) in model.heads.iter().enumerate() {
            let board = head.board.or(model.board);
            let sides = scored.iter().filter(|entry| {
                let sample = entry.sample;
                sample.population == population
                    && sample.features.own.board == board
                    && entry.suits(head)
            });
            let levels = joint.levels(population);
            let tested = rate_each(model, head_index, sides, levels);
            let mut report = TestReport {
                scale: scale.name.clone(),
                has_ranks: scale.has_ranks,
                board,
                source: head.source.clone(),
                with_maia: head.reads_appraisal && model.game == Kind::Chess,
                with_clocks: head.reads_clocks == Some(true),
                figures: Vec::new(),
            };
            report.add_all(scale, &tested, levels);
            reports.push(report);
        }
    }
    reports
}

impl TestReport {
    fn add_all(&mut self, scale: &Scale, tested: &[Tested], levels: &Levels) {
        let labels = Labels {
            range: scale.range,
            has_ranks: scale.has_ranks,
        };
        self.add("one game", &single_games(tested, |_| true));
        self.add("ten games", &pooled_games(tested));

        let stronger = single_games(tested, |sample| {
            levels.is_mismatch(sample) && is_stronger(sample)
        });
        self.add("one game, the much stronger side", &stronger);
        let weaker = single_games(tested, |sample| {
            levels.is_mismatch(sample) && !is_stronger(sample)
        });
        self.add("one game, the much weaker side", &weaker);

        let short = single_games(tested, |sample| sample.features.own.moves < FEW_MOVES);
        self.add(&format!("one game, under {FEW_MOVES} moves"), &short);

        for side in Side::BOTH {
            let cases = single_games(tested, |sample| sample.side == side);
            self.add(&format!("one game as {side}"), &cases);
        }
        let range = levels.range;
        for part in 0..PARTS {
            let label = [part, part + 1]
                .map(|part| labels.bare(start_of(part, range)))
                .join(" to ");
            let cases = single_games(tested, |sample| part_of(sample.level, range) == part);
            self.add(&format!("one game, {label}"), &cases);
        }
    }

    /// Adds the figures of `cases`, if any of them counts.
    fn add(&mut self, name: &str, cases: &[Case]) {
        if cases.iter().all(|case| case.weight == 0.0) {
            return;
        }
        let mean = |measure: fn(&Case) -> f64| weighted_mean(cases, measure, |case| case.weight);
        self.figures.push(Figures {
            cases: name.into(),
            count: cases.len(),
            error: mean(|case| (case.estimate.middle - case.level).abs()),
            bias: mean(|case| case.estimate.middle - case.level),
            coverage: mean(|case| case.estimate.holds(case.level).into()),
        });
    }
}

/// Those of `sides` that the model can rate with this head.
fn rate_each<'a>(
    model: &Arc<Model>,
    head_index: usize,
    sides: impl Iterator<Item = &'a Scored<'a>>,
    levels: &Levels,
) -> Vec<Tested<'a>> {
    let head = &model.heads[head_index];
    let read = |side: &Scored| model.read_with(head_index, side.shown_to(head)).ok();
    let (samples, raw_estimates): (Vec<&Sample>, Vec<RawEstimate>) = sides
        .filter_map(|side| Some((side.sample, read(side)?)))
        .unzip();
    let tested = |(entry, raw_estimate): (Weighted<'a>, RawEstimate)| Tested {
        sample: entry.sample,
        case: Case {
            level: entry.level,
            estimate: percentiles(std::slice::from_ref(&raw_estimate)),
            weight: entry.weight,
        },
        raw_estimate,
    };
    let weighted = levels.weigh(&samples).into_iter();
    weighted.zip(raw_estimates).map(tested).collect()
}

fn single_games(tested: &[Tested], is_wanted: impl Fn(&Sample) -> bool) -> Vec<Case> {
    let wanted = tested.iter().filter(|game| is_wanted(game.sample));
    wanted.map(|game| game.case).collect()
}

/// A case for each player who has enough games, from the first of them.
fn pooled_games(tested: &[Tested]) -> Vec<Case> {
    let mut by_player: BTreeMap<u64, Vec<&Tested>> = BTreeMap::new();
    for game in tested {
        by_player.entry(game.sample.player).or_default().push(game);
    }
    let mut cases = Vec::new();
    for games in by_player.values() {
        let Some(games) = games.get(..POOLED_GAMES) else {
            continue;
        };
        let level_sum: f64 = games.iter().map(|game| game.sample.level).sum();
        let raw_estimates: Vec<RawEstimate> =
            games.iter().map(|game| game.raw_estimate.clone()).collect();
        cases.push(Case {
            level: level_sum / POOLED_GAMES as f64,
            estimate: percentiles(&raw_estimates),
            weight: 1.0,
        });
    }
    cases
}

fn is_stronger(sample: &Sample) -> bool {
    sample
        .opponent_level
        .is_some_and(|other| sample.level > other)
}

fn part_of(level: f64, range: LevelRange) -> usize {
    let place = (level - range.lowest) / range.span();
    ((place * PARTS as f64) as usize).min(PARTS - 1)
}

fn start_of(part: usize, range: LevelRange) -> f64 {
    range.lowest + range.span() * part as f64 / PARTS as f64
}
