//! The second stage of a model, which weighs the scores and the evidence into a raw estimate.

use std::ops::Not;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::calibration::{Calibration, RawValue};
use super::features::{BoardSize, MoveFeatures};
use super::model::Model;
use super::pair::Pair;
use super::regression::Additive;
use crate::record::{Appraisal, Evidence, Speed};

/// What one side of one game says of the underlying level, before calibration.
#[derive(Clone)]
pub struct RawEstimate {
    pub(super) model: Arc<Model>,
    /// The index of the head that made it.
    pub(super) head: usize,
    /// One for each of the model's scales.
    pub(super) values: Vec<RawValue>,
    /// The part of it that comes from outplaying the opponent.
    pub(super) lead: f64,
    /// About 0 for a person's play, and about 1 for that of the anchors below the scale.
    pub(super) aimlessness: f64,
    pub(super) moves: usize,
    /// Missing on a scale without speeds.
    pub(super) speed: Option<Speed>,
}

/// The part of a model for one source of evidence on one board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Head {
    /// Missing for the head that needs no evaluations.
    pub source: Option<String>,
    /// Missing for the model's own board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardSize>,
    /// Whether the evidence's choices follow its other features.
    #[serde(default)]
    pub reads_choices: bool,
    /// Whether the evidence's common features stand in for its others.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub reads_common_features: bool,
    /// Whether the appraisal comes before the evidence.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub reads_appraisal: bool,
    /// Whether it is for games with clocks or for those without. Missing if it is for both.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reads_clocks: Option<bool>,
    /// Whether the opponent's inputs follow the side's own. They tell a hard game from a weak
    /// player.
    pub reads_opponent: bool,
    /// With a `gap`, it gives the mean level of both sides.
    pub regression: Additive,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gap: Option<Gap>,
    /// From the side's own inputs, about 1 for aimless play and about 0 for any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aimless: Option<Additive>,
    /// Only in versions 1 and 2, which have one scale. Reading moves it to that scale.
    #[serde(default, skip_serializing)]
    pub calibration: Option<Calibration>,
}

/// How much stronger a side is than its opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Gap {
    /// How uneven the game looks.
    pub regression: Additive,
    /// From that to the gap. A little unevenness is mostly luck, and much of it is not.
    pub size: Additive,
}

impl Gap {
    /// How far a side is above the mean level of a game that looks so uneven.
    pub fn lead_for(&self, unevenness: f64) -> f64 {
        self.size.predict(&[unevenness]) / 2.0
    }

    pub fn lead(&self, inputs: &[f64]) -> f64 {
        self.lead_for(self.regression.predict(inputs))
    }
}

/// One side of one game, as a model is shown it.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub features: &'a MoveFeatures,
    pub scores: &'a [f64],
    pub evidence: Option<&'a Evidence>,
    pub appraisal: Option<&'a Appraisal>,
}

impl Head {
    pub fn is_whole(&self) -> bool {
        let reads = |regression: &Additive, inputs| regression.curves.len() == inputs;
        let all = self.regression.curves.len();
        (self.gap.iter()).all(|gap| reads(&gap.regression, all) && reads(&gap.size, 1))
            && self.aimless.iter().all(|it| reads(it, self.own_inputs()))
    }

    /// So many of the inputs, the first ones, are the side's own.
    pub fn own_inputs(&self) -> usize {
        self.regression.curves.len() / (1 + usize::from(self.reads_opponent))
    }

    pub fn finds_all_in(&self, evidence: &Evidence) -> bool {
        (!self.reads_choices || evidence.choices.is_some())
            && (!self.reads_common_features || evidence.common_features.is_some())
    }

    /// Whether `side` has all that this head reads, provided that its evidence is from the source.
    pub fn can_read(&self, side: Shown) -> bool {
        (self.source.is_none() || side.evidence.is_some_and(|it| self.finds_all_in(it)))
            && (!self.reads_appraisal || side.appraisal.is_some())
            && (self.reads_clocks != Some(true) || side.features.has_clocks)
    }

    /// Of two heads that can read a side, the one that is greater by this knows more of it.
    pub fn merit(&self) -> impl Ord {
        [
            self.reads_appraisal,
            self.source.is_some(),
            self.reads_choices,
            self.reads_common_features,
            self.reads_clocks == Some(true),
        ]
    }

    pub fn lead(&self, inputs: &[f64]) -> f64 {
        self.gap.as_ref().map_or(0.0, |gap| gap.lead(inputs))
    }

    pub fn inputs(&self, sides: Pair<Shown>) -> Vec<f64> {
        let mut inputs = Vec::new();
        self.add_inputs(sides.own, &mut inputs);
        if self.reads_opponent {
            self.add_inputs(sides.opponent, &mut inputs);
        }
        inputs
    }

    fn add_inputs(&self, side: Shown, inputs: &mut Vec<f64>) {
        inputs.extend(side.scores);
        inputs.extend(&side.features.numbers);
        let is_timed = self.reads_clocks != Some(false);
        let clock_numbers = side.features.clock_numbers.iter();
        inputs.extend(clock_numbers.map(|&number| if is_timed { number } else { 0.0 }));
        if self.reads_appraisal
            && let Some(appraisal) = side.appraisal
        {
            inputs.extend(&appraisal.scores);
        }
        if self.source.is_some()
            && let Some(evidence) = side.evidence
        {
            let common = evidence
                .common_features
                .as_ref()
                .filter(|_| self.reads_common_features);
            inputs.extend(common.unwrap_or(&evidence.features));
            if self.reads_choices
                && let Some(choices) = &evidence.choices
            {
                inputs.extend(&choices.features);
            }
        }
    }
}
