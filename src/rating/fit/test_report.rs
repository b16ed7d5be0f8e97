//! How a model does on the players that were kept out of fitting.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::levels::Levels;
use super::sample::{Sample, Weighted};
use super::statistics::WeightedMean;
use crate::rating::calibration::Percentiles;
use crate::rating::model::{Model, RawEstimate};
use crate::rating::range::LevelRange;
use crate::record::{BySide, Side};

const POOLED_GAMES: usize = 10;
/// The scale is cut into this many equal parts, each with figures of its own.
const PARTS: usize = 4;

#[derive(Debug, Serialize)]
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

#[derive(Debug, Serialize)]
pub struct TestReport {
    pub source: Option<String>,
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

impl TestReport {
    /// The report for the head of `source`.
    pub(super) fn new(
        model: &Model,
        source: Option<&str>,
        test: &[&Sample],
        levels: &Levels,
    ) -> TestReport {
        let tested = rate_each(model, source, test, levels);
        let mut report = TestReport {
            source: source.map(Into::into),
            figures: Vec::new(),
        };
        report.add("one game", &single_games(&tested, |_| true));
        report.add("ten games", &pooled_games(model, &tested));

        let stronger = single_games(&tested, |sample| {
            levels.is_mismatch(sample) && is_stronger(sample)
        });
        report.add("one game, the much stronger side", &stronger);
        let weaker = single_games(&tested, |sample| {
            levels.is_mismatch(sample) && !is_stronger(sample)
        });
        report.add("one game, the much weaker side", &weaker);

        for side in Side::BOTH {
            let cases = single_games(&tested, |sample| sample.side == side);
            report.add(&format!("one game as {side}"), &cases);
        }
        let range = levels.range;
        for part in 0..PARTS {
            let label = model.interval_label(start_of(part, range), start_of(part + 1, range));
            let cases = single_games(&tested, |sample| part_of(sample.level, range) == part);
            report.add(&format!("one game, {label}"), &cases);
        }
        report
    }

    /// Adds the figures of `cases`, if there are any.
    fn add(&mut self, name: &str, cases: &[Case]) {
        if cases.is_empty() {
            return;
        }
        let mut error = WeightedMean::default();
        let mut bias = WeightedMean::default();
        let mut coverage = WeightedMean::default();
        for case in cases {
            let Percentiles { low, middle, high } = case.estimate;
            error.add((middle - case.level).abs(), case.weight);
            bias.add(middle - case.level, case.weight);
            coverage.add(f64::from((low..=high).contains(&case.level)), case.weight);
        }
        self.figures.push(Figures {
            cases: name.into(),
            count: cases.len(),
            error: error.value(),
            bias: bias.value(),
            coverage: coverage.value(),
        });
    }
}

/// The samples that the head of `source` can rate.
fn rate_each<'a>(
    model: &Model,
    source: Option<&str>,
    test: &[&'a Sample],
    levels: &Levels,
) -> Vec<Tested<'a>> {
    let (samples, raw_estimates): (Vec<&Sample>, Vec<RawEstimate>) = test
        .par_iter()
        .filter(|sample| sample.suits(source))
        .filter_map(|&sample| Some((sample, rate(model, source, sample)?)))
        .unzip();
    let weighted = levels.weigh(&samples);
    let mut tested = Vec::with_capacity(samples.len());
    for (Weighted { sample, weight }, raw_estimate) in weighted.into_iter().zip(raw_estimates) {
        let case = Case {
            level: sample.level,
            estimate: model.percentiles(&[raw_estimate]),
            weight,
        };
        tested.push(Tested {
            sample,
            raw_estimate,
            case,
        });
    }
    tested
}

fn rate(model: &Model, source: Option<&str>, sample: &Sample) -> Option<RawEstimate> {
    let shared = sample.features.by_side(sample.side);
    let features = BySide::from_fn(|side| shared[side].as_ref());
    let evidence = sample.evidence_from(source);
    let both = model.read(features, evidence.map(|pair| pair.by_side(sample.side)));
    both[sample.side].clone().ok()
}

fn single_games(tested: &[Tested], is_wanted: impl Fn(&Sample) -> bool) -> Vec<Case> {
    let wanted = tested.iter().filter(|game| is_wanted(game.sample));
    wanted.map(|game| game.case).collect()
}

/// A case for each player who has enough games, from the first of them.
fn pooled_games(model: &Model, tested: &[Tested]) -> Vec<Case> {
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
        let raw_estimates: Vec<RawEstimate> = games.iter().map(|game| game.raw_estimate).collect();
        cases.push(Case {
            level: level_sum / POOLED_GAMES as f64,
            estimate: model.percentiles(&raw_estimates),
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
