//! A fitted model. Its JSON form is a public format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::appraiser::Appraiser;
use super::calibration::Percentiles;
use super::choice::Alternative;
use super::features::{self, BoardSize, MoveFeatures, Speed};
use super::head::{Head, RawEstimate, Shown};
use super::network::Network;
use super::pair::Pair;
use super::scale::Scale;
use super::scorers::Scorers;
use super::unrated::Unrated;
use crate::math::commonest;
use crate::record::{Appraisal, BySide, Estimate, Evidence, Kind, stored};
use crate::text::listed;

pub const FORMAT: &str = "gsa-model";
/// Version 2 has one scale and one board, no preferences, and each calibration in its head.
/// Version 1 has no networks either.
pub const VERSION: u32 = 3;
/// The versions of this engine stand in for each other.
const STOCKFISH: &str = "Stockfish";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub format: String,
    pub version: u32,
    /// The version of the features that it was fitted on.
    pub features: u32,
    /// A digest of the fitted numbers.
    pub id: String,
    pub game: Kind,
    /// The commonest board of its games. A head may be for another.
    pub board: Option<BoardSize>,
    /// The speeds that it was fitted on, the commonest first.
    pub speeds: Vec<Speed>,
    /// The one on which estimates are given.
    #[serde(flatten)]
    pub scale: Scale,
    #[serde(default)]
    pub(super) other_scales: Vec<Scale>,
    #[serde(flatten)]
    pub(super) scorers: Scorers,
    pub(super) heads: Vec<Head>,
}

impl Model {
    pub fn parse(bytes: &[u8]) -> Result<Model, String> {
        let mut model: Model = stored::parse(bytes, FORMAT, VERSION, "model from `gsa calibrate`")?;
        if model.features != features::VERSION {
            return Err(format!(
                "it uses features of version {}; upgrade gsa",
                model.features
            ));
        }
        for head in &mut model.heads {
            model.scale.calibrations.extend(head.calibration.take());
        }
        if !model.is_whole() {
            return Err("it is damaged: its tables do not match".into());
        }
        Ok(model)
    }

    fn is_whole(&self) -> bool {
        self.scales().all(|scale| scale.is_whole(self.heads.len()))
            && self.scorers.networks.iter().all(Network::is_whole)
            && self.heads.iter().all(Head::is_whole)
            && self.appraiser().is_none_or(Appraiser::is_whole)
    }

    pub(super) fn scales(&self) -> impl Iterator<Item = &Scale> {
        std::iter::once(&self.scale).chain(&self.other_scales)
    }

    /// The same model with its estimates on the scale called `name`, if it has such a one.
    pub(super) fn on_scale(mut self, name: &str) -> Model {
        if let Some(other) = self
            .other_scales
            .iter_mut()
            .find(|scale| scale.name == name)
        {
            std::mem::swap(&mut self.scale, other);
        }
        self
    }

    fn sources(&self) -> impl Iterator<Item = &str> {
        self.heads.iter().filter_map(|head| head.source.as_deref())
    }

    /// The source of the head that reads evidence from `evaluator`.
    pub fn source_for(&self, evaluator: &str) -> Result<&str, Unrated> {
        let mut found = self.sources().find(|&source| source == evaluator);
        if found.is_none() && evaluator.starts_with(STOCKFISH) {
            found = self.sources().find(|source| source.starts_with(STOCKFISH));
        }
        found.ok_or_else(|| self.no_model_for(evaluator))
    }

    fn board_of(&self, head: &Head) -> Option<BoardSize> {
        head.board.or(self.board)
    }

    /// The index of the head that makes the most of what is known of `side`.
    fn head_for(&self, side: Shown) -> Result<usize, Unrated> {
        let source = side
            .evidence
            .and_then(|evidence| self.source_for(&evidence.source).ok());
        let has_choices = side
            .evidence
            .is_some_and(|evidence| self.scorers.made_choices_of(evidence));
        let usable = self.heads.iter().enumerate().filter(|(_, head)| {
            self.board_of(head) == side.features.board
                && (head.source.is_none() || head.source.as_deref() == source)
                && (has_choices || !head.reads_choices)
                && head.can_read(side)
        });
        let best = usable.max_by_key(|(_, head)| head.merit());
        Ok(best.ok_or_else(|| self.no_model_for("moves alone"))?.0)
    }

    fn no_model_for(&self, evaluator: &str) -> Unrated {
        Unrated::NoModel {
            scale: self.scale.name.clone(),
            evaluator: evaluator.into(),
        }
    }

    pub fn appraiser(&self) -> Option<&Appraiser> {
        self.scorers.appraiser.as_ref()
    }

    pub fn reads_ladders(&self) -> bool {
        !self.scorers.networks.is_empty() || self.scorers.preferences.is_some()
    }

    /// Whether evaluations would be of any use for this side.
    pub fn check(&self, features: &MoveFeatures) -> Result<(), Unrated> {
        if let Some(variant) = features.variant {
            return Err(Unrated::Variant(variant));
        }
        if !self
            .heads
            .iter()
            .any(|head| self.board_of(head) == features.board)
        {
            return Err(Unrated::OtherBoard(self.boards_in_words()));
        }
        if !features.has_enough_moves() {
            return Err(Unrated::TooFewMoves(features.least_moves));
        }
        Ok(())
    }

    /// "the 9x9 and 19x19 boards".
    fn boards_in_words(&self) -> String {
        let boards: BTreeSet<BoardSize> = self
            .heads
            .iter()
            .filter_map(|head| self.board_of(head))
            .collect();
        let noun = if boards.len() == 1 { "board" } else { "boards" };
        format!("the {} {noun}", listed(boards, "and"))
    }

    /// Why neither side can be rated, if that shows without an engine.
    pub fn rules_out(&self, features: &BySide<MoveFeatures>) -> Option<Unrated> {
        self.check(&features.black).err()?;
        self.check(&features.white).err()
    }

    /// Replaces the evidence's priors by what the side with these `features` chose among them.
    pub fn sum_up_priors(&self, evidence: &mut Evidence, features: &MoveFeatures) {
        self.scorers.sum_up_priors(evidence, features);
    }

    /// The level under all the model's scales that matches `level` on its own.
    pub fn underlying(&self, level: f64) -> f64 {
        self.scale.map.underlying(self.scale.range.clamp(level))
    }

    /// How likely a player of the underlying `level` is to pick each of `alternatives`, which have
    /// an engine's priors. It is empty if the model has no preferences for those.
    pub fn chances(&self, alternatives: &[Alternative], level: f64) -> Vec<f32> {
        let guided = self.scorers.guided_preferences.as_ref();
        guided.map_or_else(Vec::new, |guided| {
            guided.preferences.chances(alternatives, level)
        })
    }

    /// Each side's raw estimate, from the moves alone where the model can use no `evidence`.
    pub fn read(
        &self,
        features: BySide<&MoveFeatures>,
        evidence: Option<BySide<&Evidence>>,
        appraisals: Option<&BySide<Appraisal>>,
    ) -> BySide<Result<RawEstimate, Unrated>> {
        // Scoring is slow, and is skipped when it would serve neither side.
        if let Err(black) = self.check(features.black)
            && let Err(white) = self.check(features.white)
        {
            return BySide {
                black: Err(black),
                white: Err(white),
            };
        }
        let scores = self.scorers.scores_of_both(features);
        let shown = BySide::from_fn(|side| Shown {
            features: features[side],
            scores: &scores[side],
            evidence: evidence.map(|both| both[side]),
            appraisal: appraisals.map(|both| &both[side]),
        });
        BySide::from_fn(|side| self.read_side(Pair::seen_by(side, &shown)))
    }

    fn read_side(&self, sides: Pair<Shown>) -> Result<RawEstimate, Unrated> {
        self.check(sides.own.features)?;
        self.read_with(self.head_for(sides.own)?, sides)
    }

    pub(super) fn read_with(
        &self,
        head_index: usize,
        sides: Pair<Shown>,
    ) -> Result<RawEstimate, Unrated> {
        let features = sides.own.features;
        let head = &self.heads[head_index];
        if head.source.is_some()
            && let Some(evidence) = sides.own.evidence
        {
            // One move may lack an evaluation.
            if evidence.moves + 1 < features.least_moves {
                return Err(Unrated::TooFewMoves(features.least_moves));
            }
            if evidence.version != self.features {
                return Err(Unrated::OtherEvidence);
            }
        }
        let inputs = head.inputs(sides);
        if inputs.len() != head.regression.curves.len() {
            return Err(Unrated::OtherEvidence);
        }
        let lead = head.lead(&inputs);
        let of_head = head.regression.predict(&inputs) + lead;
        let speed = self.speed_for(features.speed);
        let calibration = &self.scale.calibrations[head_index];
        Ok(RawEstimate {
            head: head_index,
            value: calibration.raw_estimate(of_head, &inputs) - calibration.tilt_at(speed),
            lead,
            moves: features.moves,
            speed,
        })
    }

    /// One estimate from all of a player's `raw_estimates`, or `reason` if there are none.
    pub fn pool(&self, raw_estimates: &[RawEstimate], reason: Option<&Unrated>) -> Estimate {
        let speed = self.speed_of(raw_estimates);
        let named = Estimate {
            scale: Some(self.scale.name.clone()),
            speed: speed.map(|speed| speed.to_string()),
            model: Some(self.id.clone()),
            ..Estimate::default()
        };
        if raw_estimates.is_empty() {
            return Estimate {
                reason: reason.map(ToString::to_string),
                ..named
            };
        }
        let Percentiles { low, middle, high } = self.scale.percentiles(raw_estimates, speed);
        Estimate {
            estimate: Some(middle),
            low: Some(low),
            high: Some(high),
            label: Some(self.scale.estimate_label(middle)),
            interval: Some(self.scale.interval_label(low, high)),
            from_moves_alone: raw_estimates
                .iter()
                .all(|raw| self.heads[raw.head].source.is_none()),
            with_maia: raw_estimates
                .iter()
                .any(|raw| self.heads[raw.head].reads_appraisal),
            other_scales: self
                .other_scales
                .iter()
                .map(|scale| scale.equivalent(&self.scale, middle))
                .collect(),
            ..named
        }
    }

    /// What a game of the `stated` speed counts as, on a scale that has speeds.
    pub(super) fn speed_for(&self, stated: Option<Speed>) -> Option<Speed> {
        let usual = self.speeds.first()?;
        Some(stated.unwrap_or(*usual))
    }

    /// The commonest speed of these games if the model was fitted on it, else the model's own.
    fn speed_of(&self, raw_estimates: &[RawEstimate]) -> Option<Speed> {
        match commonest(raw_estimates.iter().filter_map(|raw| raw.speed)).first() {
            Some(speed) if self.speeds.contains(&speed.value) => Some(speed.value),
            _ => self.speeds.first().copied(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_is_written_as_it_was_read() {
        let text = include_str!("../../models/go.json");
        let model = Model::parse(text.as_bytes()).unwrap();
        let written = serde_json::to_string(&model).unwrap();
        assert!(written == text.trim_end(), "{} has changed", model.id);
    }

    #[test]
    fn an_older_model_loses_nothing_when_it_is_written_anew() {
        for text in [
            include_str!("../../fixtures/formats/model-1.json"),
            include_str!("../../fixtures/formats/model-2.json"),
        ] {
            let old = Model::parse(text.as_bytes()).unwrap();
            assert_eq!(old.scale.calibrations.len(), old.heads.len());
            assert!(Model::parse(&serde_json::to_vec(&old).unwrap()).unwrap() == old);
        }
    }
}
