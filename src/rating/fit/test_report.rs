//! How a model does on the players that were kept out of fitting.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::levels::Levels;
use super::{Sample, Weighted, weighted_mean};
use crate::rating::{Model, RawEstimate};
use crate::record::{BySide, Side};

const POOLED_GAMES: usize = 10;
const LEVEL_BANDS: usize = 4;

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

/// A true level, the percentiles of its estimate, and its weight.
type Case = (f64, [f64; 3], f64);

fn figures(name: String, cases: &[Case]) -> Option<Figures> {
    let over_cases = |measure: fn(f64, [f64; 3]) -> f64| {
        weighted_mean(
            cases
                .iter()
                .map(|&(level, quantiles, weight)| (measure(level, quantiles), weight)),
        )
    };
    (!cases.is_empty()).then(|| Figures {
        cases: name,
        count: cases.len(),
        error: over_cases(|level, [_, estimate, _]| (estimate - level).abs()),
        bias: over_cases(|level, [_, estimate, _]| estimate - level),
        coverage: over_cases(|level, [low, _, high]| f64::from((low..=high).contains(&level))),
    })
}

impl TestReport {
    pub(super) fn new(
        model: &Model,
        source: Option<&str>,
        test: &[&Sample],
        levels: &Levels,
    ) -> TestReport {
        let read = |sample: &Sample| {
            let seat = |side| usize::from(side != sample.side);
            let evidence = sample
                .evidence_from(source)?
                .map(|both| BySide::from_fn(|side| both[seat(side)]));
            model.read(
                BySide::from_fn(|side| &*sample.observations[seat(side)]),
                evidence,
            )[sample.side]
                .clone()
                .ok()
        };
        let (samples, readings): (Vec<&Sample>, Vec<RawEstimate>) = test
            .par_iter()
            .filter_map(|&sample| Some((sample, read(sample)?)))
            .unzip();
        let single: Vec<(Weighted, RawEstimate)> =
            levels.weigh(&samples).into_iter().zip(readings).collect();
        let cases = |wanted: &dyn Fn(&Sample) -> bool| -> Vec<Case> {
            let chosen = single.iter().filter(|(entry, _)| wanted(entry.sample));
            chosen
                .map(|&(entry, reading)| {
                    (
                        entry.sample.level,
                        model.quantiles(&[reading]),
                        entry.weight,
                    )
                })
                .collect()
        };

        let mut by_player: BTreeMap<u64, Vec<(Weighted, RawEstimate)>> = BTreeMap::new();
        single.iter().for_each(|&pair| {
            by_player
                .entry(pair.0.sample.player)
                .or_default()
                .push(pair)
        });
        let pooled = by_player
            .values()
            .filter_map(|games| games.get(..POOLED_GAMES))
            .map(|games| {
                let level = games
                    .iter()
                    .map(|(entry, _)| entry.sample.level)
                    .sum::<f64>()
                    / POOLED_GAMES as f64;
                (
                    level,
                    model.quantiles(
                        &games
                            .iter()
                            .map(|&(_, reading)| reading)
                            .collect::<Vec<_>>(),
                    ),
                    1.0,
                )
            });

        let mut all = vec![
            figures("one game".into(), &cases(&|_| true)),
            figures("ten games".into(), &pooled.collect::<Vec<_>>()),
        ];
        for (name, sign) in [("stronger", 1.0), ("weaker", -1.0)] {
            let is_case = |sample: &Sample| {
                sample.is_mismatch(levels)
                    && sample
                        .opponent_level
                        .is_some_and(|other| sign * (sample.level - other) > 0.0)
            };
            all.push(figures(
                format!("one game, the much {name} side"),
                &cases(&is_case),
            ));
        }
        all.extend(Side::BOTH.map(|side| {
            figures(
                format!("one game as {side}"),
                &cases(&|sample| sample.side == side),
            )
        }));
        let band_of = |level: f64| {
            (((level - levels.range.0) / levels.span() * LEVEL_BANDS as f64) as usize)
                .min(LEVEL_BANDS - 1)
        };
        let edge = |band: usize| {
            model.level_label(levels.range.0 + levels.span() * band as f64 / LEVEL_BANDS as f64)
        };
        all.extend((0..LEVEL_BANDS).map(|band| {
            figures(
                format!("one game, {} to {}", edge(band), edge(band + 1)),
                &cases(&|sample| band_of(sample.level) == band),
            )
        }));
        TestReport {
            source: source.map(Into::into),
            figures: all.into_iter().flatten().collect(),
        }
    }
}
