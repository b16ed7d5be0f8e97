//! Fitting a head that needs no evaluations, and one for each source of them.

use super::levels::{LEAST_SIDES, Levels};
use super::sample::{Sample, Weighted};
use super::scorers::Scored;
use super::statistics::{WeightedMean, commonest};
use super::{additive, calibrate};
use crate::rating::features::EMBEDDED;
use crate::rating::head::{Head, side_inputs};

/// Servers pair equals, from whom a fit learns to judge the game and not the player. Where there
/// are enough mismatches to learn the difference from, they get this share of the weight.
const MISMATCH_WEIGHT: f64 = 0.25;
const LEAST_MISMATCHES: usize = 500;

/// `samples` say which sources get a head, and `scored` are those of them that have scores.
pub(super) fn fit(samples: &[&Sample], scored: &[Scored], levels: &Levels) -> Vec<Head> {
    let mut heads = vec![fit_head(None, scored, levels, None)];
    let evidence = samples.iter().flat_map(|sample| &sample.evidence);
    for source in commonest(evidence.map(|pair| pair.own.source.as_str())) {
        if source.count < LEAST_SIDES {
            break;
        }
        // Sources come in order of size, so this one has the same features on more games.
        let embedded = heads
            .iter()
            .find(|head| head.source.as_deref() == Some(EMBEDDED));
        heads.push(fit_head(Some(source.value), scored, levels, embedded));
    }
    heads
}

/// With a `start`, the head is that one with a correction.
fn fit_head(
    source: Option<&str>,
    scored: &[Scored],
    levels: &Levels,
    start: Option<&Head>,
) -> Head {
    let usable: Vec<&Scored> = scored
        .iter()
        .filter(|entry| entry.sample.suits(source))
        .collect();
    let samples: Vec<&Sample> = usable.iter().map(|entry| entry.sample).collect();
    let mismatches = samples.iter().filter(|sample| levels.is_mismatch(sample));
    let has_mismatches = source.is_some() && mismatches.count() >= LEAST_MISMATCHES;
    let reads_opponent = start.map_or(has_mismatches, |start| start.reads_opponent);
    let inputs: Vec<Vec<f64>> = usable
        .iter()
        .map(|entry| inputs_of(entry, source, reads_opponent))
        .collect();

    let weighted = levels.weigh(&samples);
    let mut emphasised = weighted.clone();
    if reads_opponent && has_mismatches {
        emphasise_mismatches(&mut emphasised, levels);
    }
    let fitted = additive::fit(&emphasised, &inputs, start.map(|start| &start.regression));
    Head {
        source: source.map(Into::into),
        reads_opponent,
        regression: fitted.regression,
        calibration: calibrate::fit(&weighted, &fitted.raw_estimates, levels),
    }
}

fn inputs_of(scored: &Scored, source: Option<&str>, reads_opponent: bool) -> Vec<f64> {
    let Scored { sample, scores } = scored;
    let evidence = sample.evidence_from(source);
    let mut inputs = side_inputs(
        &scores.own,
        &sample.features.own,
        evidence.map(|pair| &pair.own),
    );
    if reads_opponent {
        inputs.extend(side_inputs(
            &scores.opponent,
            &sample.features.opponent,
            evidence.map(|pair| &pair.opponent),
        ));
    }
    inputs
}

/// Raises the mismatches' share of the weight to `MISMATCH_WEIGHT`, if it is less.
fn emphasise_mismatches(samples: &mut [Weighted], levels: &Levels) {
    let mut share = WeightedMean::default();
    for entry in samples.iter() {
        share.add(f64::from(levels.is_mismatch(entry.sample)), entry.weight);
    }
    let share = share.value();
    let wanted_odds = MISMATCH_WEIGHT / (1.0 - MISMATCH_WEIGHT);
    let boost = (wanted_odds * (1.0 - share) / share).max(1.0);
    for entry in samples {
        if levels.is_mismatch(entry.sample) {
            entry.weight *= boost;
        }
    }
}
