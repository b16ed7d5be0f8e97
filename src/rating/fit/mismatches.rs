//! Learning from the games between unequal players.
//!
//! Servers pair equals, from whom a fit learns to judge the game and not the player. So where there
//! are enough mismatches to learn the difference from, they get more than their share of the weight.

use super::additive;
use super::joint::Joint;
use super::levels::set_total_weight;
use super::sample::{Sample, Weighted};
use super::statistics::mean_over;
use crate::rating::head::Gap;

const LEAST_MISMATCHES: usize = 500;
/// Their share when the signs of a gap are learnt.
pub(super) const USUAL_SHARE: f64 = 0.25;
/// Their share when its size is. More shows more of a mismatch, and adds noise to even games.
const SHARE_FOR_THE_SIZE: f64 = 0.65;

/// Whether the main population has enough, among those of `samples` with more to go by than style.
pub(super) fn are_enough(samples: &[&Sample], joint: &Joint) -> bool {
    let telling = samples.iter().filter(|sample| {
        sample.population == 0 && (!sample.evidence.is_empty() || sample.tables.is_some())
    });
    telling.filter(|sample| joint.is_mismatch(sample)).count() >= LEAST_MISMATCHES
}

/// Raises the mismatches' share of the weight to `wanted`, if it is less.
pub(super) fn emphasise(samples: &mut [Weighted], joint: &Joint, wanted: f64) {
    let share = mean_over(samples, |entry| f64::from(joint.is_mismatch(entry.sample)));
    let boost = (wanted / (1.0 - wanted) * (1.0 - share) / share).max(1.0);
    for entry in samples {
        if joint.is_mismatch(entry.sample) {
            entry.weight *= boost;
        }
    }
}

/// `samples` with each one's lead over the opponent as its level, and no weight where that is
/// unknown. Mismatches get the given `share` of the weight if they are enough.
pub(super) fn gaps<'a>(samples: &[Weighted<'a>], joint: &Joint, share: f64) -> Vec<Weighted<'a>> {
    let mut gaps = Vec::new();
    for entry in samples {
        let opponent = joint.opponent_level(entry.sample);
        gaps.push(Weighted {
            level: opponent.map_or(0.0, |opponent| entry.level - opponent),
            // A rare level needs no extra weight here, and would get it twice in a mismatch.
            weight: opponent.map_or(0.0, |_| entry.weight.min(1.0)),
            ..*entry
        });
    }
    if are_enough(
        &Vec::from_iter(samples.iter().map(|entry| entry.sample)),
        joint,
    ) {
        emphasise(&mut gaps, joint, share);
    }
    set_total_weight(&mut gaps, samples.len() as f64);
    gaps
}

/// `samples` with the mean level of their games, as far as that is known.
pub(super) fn means<'a>(samples: &[Weighted<'a>], joint: &Joint) -> Vec<Weighted<'a>> {
    let mut means = samples.to_vec();
    for entry in &mut means {
        if let Some(opponent) = joint.opponent_level(entry.sample) {
            entry.level = entry.level.midpoint(opponent);
        }
    }
    means
}

pub(super) struct FittedGap {
    pub gap: Gap,
    /// One for each sample, from fits that left its player out.
    pub leads: Vec<f64>,
}

impl FittedGap {
    /// Another head's, for one with too few mismatches of its own.
    pub fn borrowed(gap: &Gap, inputs: &[Vec<f64>]) -> FittedGap {
        FittedGap {
            gap: gap.clone(),
            leads: inputs.iter().map(|inputs| gap.lead(inputs)).collect(),
        }
    }
}

/// With a `start`, only the difference from its regression is fitted.
pub(super) fn fit_gap(
    samples: &[Weighted],
    inputs: &[Vec<f64>],
    joint: &Joint,
    start: Option<&Gap>,
) -> FittedGap {
    let start = start.map(|start| &start.regression);
    let signs = additive::fit(&gaps(samples, joint, USUAL_SHARE), inputs, start);
    let seen: Vec<Vec<f64>> = signs.raw_estimates.iter().map(|&gap| vec![gap]).collect();
    let size = additive::fit(&gaps(samples, joint, SHARE_FOR_THE_SIZE), &seen, None);
    let gap = Gap {
        regression: signs.regression,
        size: size.regression,
    };
    FittedGap {
        leads: signs
            .raw_estimates
            .iter()
            .map(|&seen| gap.lead_for(seen))
            .collect(),
        gap,
    }
}
