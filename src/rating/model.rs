//! A fitted model. Its JSON form is a public format.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::appraiser::Appraiser;
use super::choice::Alternative;
use super::features::{self, BoardSize, MoveFeatures};
use super::head::{Head, RawEstimate, Shown};
use super::pair::Pair;
use super::scale::Scale;
use super::scorers::Scorers;
use super::unrated::Unrated;
use crate::record::{Appraisal, BySide, Evidence, Kind, Speed, stored};

pub const FORMAT: &str = "gsa-model";
/// Version 3 has no appraiser for Go, and rates games that say too little. Version 2 has one scale
/// and one board, no preferences, and each calibration in its head. Version 1 has no networks either.
pub const VERSION: u32 = 4;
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
    /// The one on which games are read.
    #[serde(flatten)]
    pub scale: Scale,
    #[serde(default)]
    pub(super) other_scales: Vec<Scale>,
    #[serde(flatten)]
    pub(super) scorers: Scorers,
    pub(super) heads: Vec<Head>,
    /// The shipped scale on which estimates are given. A model of the user's own has none.
    #[serde(skip)]
    pub(super) shown_scale: Option<&'static str>,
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
            && self
                .scorers
                .networks
                .iter()
                .all(|network| network.output_count().is_some())
            && self.heads.iter().all(Head::is_whole)
            && self.appraiser().is_none_or(Appraiser::is_whole)
    }

    pub(super) fn scales(&self) -> impl Iterator<Item = &Scale> {
        std::iter::once(&self.scale).chain(&self.other_scales)
    }

    pub(super) fn scale_at(&self, place: usize) -> &Scale {
        self.scales().nth(place).unwrap_or(&self.scale)
    }

    /// The place of the scale whose levels underlie the others'.
    pub(super) fn main_scale(&self) -> usize {
        self.scales()
            .position(|scale| scale.map.0.is_none())
            .unwrap_or(0)
    }

    pub fn shipped_scale(&self) -> Option<&'static str> {
        self.shown_scale
    }

    /// Of the scale on which estimates are given.
    pub fn scale_name(&self) -> &str {
        self.shown_scale.unwrap_or(&self.scale.name)
    }

    /// The same model with its estimates on the scale called `name`, if it has such a one.
    pub(super) fn on_scale(mut self, name: &str) -> Model {
        if let Some(other) = self.other_scales.iter_mut().find(|it| it.name == name) {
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
        found.ok_or_else(|| match evaluator {
            features::EMBEDDED => self.no_model_for("a file's own evaluations"),
            engine => self.no_model_for(engine),
        })
    }

    fn board_of(&self, head: &Head) -> Option<BoardSize> {
        head.board.or(self.board)
    }

    /// Whether `head` is for the source of this evidence, and for the model that summed it up.
    fn suits(&self, head: &Head, evidence: &Evidence) -> bool {
        head.source.is_some()
            && head.source.as_deref() == self.source_for(&evidence.source).ok()
            && (!head.reads_choices || self.scorers.made_choices_of(evidence))
    }

    /// Whether new evidence from the same source would serve, where this does not: it was summed up
    /// by another model, or comes from an engine that shows less.
    pub fn wants_anew(&self, evidence: &Evidence) -> bool {
        let is_appraised = self.scorers.appraisal_in(evidence).is_some();
        let mut heads = self.heads.iter().filter(|head| head.finds_all_in(evidence));
        self.source_for(&evidence.source).is_ok()
            && !heads
                .any(|head| self.suits(head, evidence) && (is_appraised || !head.reads_appraisal))
    }

    /// The index of the head that makes the most of what is known of `side`.
    fn head_for(&self, side: Shown) -> Result<usize, Unrated> {
        let usable = self.heads.iter().enumerate().filter(|(_, head)| {
            self.board_of(head) == side.features.board
                && (head.source.is_none()
                    || side
                        .evidence
                        .is_some_and(|evidence| self.suits(head, evidence)))
                && head.can_read(side)
        });
        let best = usable.max_by_key(|(_, head)| head.merit());
        Ok(best.ok_or_else(|| self.no_model_for("moves alone"))?.0)
    }

    fn no_model_for(&self, evaluator: &str) -> Unrated {
        Unrated::NoModel {
            scale: self.scale_name().into(),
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
        if !self.boards().any(|board| board == features.board) {
            return Err(Unrated::OtherBoard(self.boards_in_words()));
        }
        if let Some(doubt) = features.doubt.as_ref().filter(|_| self.version > 3) {
            return Err(doubt.clone());
        }
        if !features.has_enough_moves() {
            return Err(Unrated::TooFewMoves(features.least_moves));
        }
        Ok(())
    }

    fn boards(&self) -> impl Iterator<Item = Option<BoardSize>> {
        self.heads.iter().map(|head| self.board_of(head))
    }

    fn boards_in_words(&self) -> String {
        let boards = BTreeSet::from_iter(self.boards().flatten());
        Vec::from_iter(boards.iter().map(BoardSize::to_string)).join(", ")
    }

    /// Why neither side can be rated, if that shows without an engine.
    pub fn rules_out(&self, features: &BySide<MoveFeatures>) -> Option<Unrated> {
        self.check(&features.black).err()?;
        self.check(&features.white).err()
    }

    /// Replaces what is too large to save of the evidence by what this model makes of it.
    pub fn sum_up(&self, evidence: &mut Evidence, features: &MoveFeatures) {
        self.scorers.sum_up(evidence, features);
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
        self: &Arc<Self>,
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
            appraisal: appraisals
                .map(|both| &both[side])
                .or_else(|| self.scorers.appraisal_in(evidence?[side])),
        });
        BySide::from_fn(|side| self.read_side(Pair::seen_by(side, &shown)))
    }

    fn read_side(self: &Arc<Self>, sides: Pair<Shown>) -> Result<RawEstimate, Unrated> {
        self.check(sides.own.features)?;
        self.read_with(self.head_for(sides.own)?, sides)
    }

    pub(super) fn read_with(
        self: &Arc<Self>,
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
        let calibrations = self.scales().map(|scale| &scale.calibrations[head_index]);
        let values = calibrations.map(|each| each.read(of_head, &inputs, speed));
        Ok(RawEstimate {
            model: self.clone(),
            head: head_index,
            values: values.collect(),
            lead,
            aimlessness: head.aimless.as_ref().map_or(0.0, |it| it.predict(&inputs)),
            moves: features.moves,
            speed,
        })
    }

    /// What a game of the `stated` speed counts as, on a scale that has speeds.
    pub(super) fn speed_for(&self, stated: Option<Speed>) -> Option<Speed> {
        let usual = self.speeds.first()?;
        Some(stated.unwrap_or(*usual))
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
