//! A fitted scale. Its JSON form is a public format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::calibration::{Grid, Percentiles};
use super::features::{self, BoardSize, MoveFeatures, Speed};
use super::head::{Head, side_inputs};
use super::network::Network;
use super::pair::Pair;
use super::range::LevelRange;
use super::scorers::Scorers;
use super::unrated::Unrated;
use crate::record::{BySide, Estimate, Evidence, Kind, Rank, stored};

pub const FORMAT: &str = "gsa-model";
/// Version 1 is version 2 without networks.
pub const VERSION: u32 = 2;
/// The versions of this engine stand in for each other.
const STOCKFISH: &str = "Stockfish";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub format: String,
    pub version: u32,
    /// The version of the features that it was fitted on.
    pub features: u32,
    pub scale: String,
    /// A digest of the fitted numbers.
    pub id: String,
    pub game: Kind,
    /// Levels are Go ranks, and not ratings.
    pub has_ranks: bool,
    pub board: Option<BoardSize>,
    /// The speeds that it was fitted on, the commonest first.
    pub speeds: Vec<Speed>,
    pub(super) range: LevelRange,
    pub(super) grid: Grid,
    #[serde(flatten)]
    pub(super) scorers: Scorers,
    pub(super) heads: Vec<Head>,
}

/// What one side of one game says on a model's scale, before calibration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawEstimate {
    /// The index of the head that made it.
    head: usize,
    value: f64,
    moves: usize,
    speed: Option<Speed>,
}

impl Model {
    pub fn parse(bytes: &[u8]) -> Result<Model, String> {
        let model: Model = stored::parse(bytes, FORMAT, VERSION, "model from `gsa calibrate`")?;
        if model.features != features::VERSION {
            return Err(format!(
                "it uses features of version {}; upgrade gsa",
                model.features
            ));
        }
        if !model.is_whole() {
            return Err("it is damaged: its tables do not match".into());
        }
        Ok(model)
    }

    fn is_whole(&self) -> bool {
        let mut calibrations = self.heads.iter().map(|head| &head.calibration);
        self.grid.step > 0.0
            && calibrations.all(|calibration| calibration.fits(&self.grid))
            && self.scorers.networks.iter().all(Network::is_whole)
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

    /// The index of the head that reads `evidence`, or that does without.
    fn head_for(&self, evidence: Option<&Evidence>) -> Result<usize, Unrated> {
        let source = match evidence {
            Some(evidence) => Some(self.source_for(&evidence.source)?),
            None => None,
        };
        self.heads
            .iter()
            .position(|head| head.source.as_deref() == source)
            .ok_or_else(|| self.no_model_for("moves alone"))
    }

    fn no_model_for(&self, evaluator: &str) -> Unrated {
        Unrated::NoModel {
            scale: self.scale.clone(),
            evaluator: evaluator.into(),
        }
    }

    pub fn has_network(&self) -> bool {
        !self.scorers.networks.is_empty()
    }

    /// Whether evaluations would be of any use for this side.
    pub fn check(&self, features: &MoveFeatures) -> Result<(), Unrated> {
        if let Some(board) = self.board
            && features.board != Some(board)
        {
            return Err(Unrated::OtherBoard(board));
        }
        if !features.has_enough_moves() {
            return Err(Unrated::TooFewMoves(features.least_moves));
        }
        Ok(())
    }

    /// Why neither side can be rated, if that shows without an engine.
    pub fn rules_out(&self, features: &BySide<MoveFeatures>) -> Option<Unrated> {
        self.check(&features.black).err()?;
        self.check(&features.white).err()
    }

    /// Each side's raw estimate, with `evidence` or from the moves alone.
    pub fn read(
        &self,
        features: BySide<&MoveFeatures>,
        evidence: Option<BySide<&Evidence>>,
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
        let evidence = BySide::from_fn(|side| evidence.map(|both| both[side]));
        let inputs = BySide::from_fn(|side| {
            let scores = self.scorers.scores(features[side]);
            side_inputs(&scores, features[side], evidence[side])
        });
        BySide::from_fn(|side| {
            self.read_side(features[side], evidence[side], Pair::seen_by(side, &inputs))
        })
    }

    fn read_side(
        &self,
        features: &MoveFeatures,
        evidence: Option<&Evidence>,
        inputs: Pair<Vec<f64>>,
    ) -> Result<RawEstimate, Unrated> {
        self.check(features)?;
        let head_index = self.head_for(evidence)?;
        if let Some(evidence) = evidence {
            // One move may lack an evaluation.
            if evidence.moves + 1 < features.least_moves {
                return Err(Unrated::TooFewMoves(features.least_moves));
            }
            if evidence.version != self.features {
                return Err(Unrated::OtherEvidence);
            }
        }
        let head = &self.heads[head_index];
        let mut all_inputs = inputs.own;
        if head.reads_opponent {
            all_inputs.extend(inputs.opponent);
        }
        if all_inputs.len() != head.regression.curves.len() {
            return Err(Unrated::OtherEvidence);
        }
        Ok(RawEstimate {
            head: head_index,
            value: head.regression.predict(&all_inputs),
            moves: features.moves,
            speed: features.speed,
        })
    }

    /// Where the level behind one player's `raw_estimates` lies.
    pub(super) fn percentiles(&self, raw_estimates: &[RawEstimate]) -> Percentiles {
        let mut log_likelihood = vec![0.0; self.grid.prior.len()];
        let mut bias = 0.0_f64;
        for raw in raw_estimates {
            let calibration = &self.heads[raw.head].calibration;
            calibration.add_log_likelihood(raw.value, raw.moves, &mut log_likelihood);
            bias = bias.max(calibration.bias);
        }
        self.grid.percentiles(&log_likelihood, bias)
    }

    /// One estimate from all of a player's `raw_estimates`, or `reason` if there are none.
    pub fn pool(&self, raw_estimates: &[RawEstimate], reason: Option<&Unrated>) -> Estimate {
        let named = Estimate {
            scale: Some(self.scale.clone()),
            speed: self.speed_of(raw_estimates).map(|speed| speed.to_string()),
            model: Some(self.id.clone()),
            ..Estimate::default()
        };
        if raw_estimates.is_empty() {
            return Estimate {
                reason: reason.map(ToString::to_string),
                ..named
            };
        }
        let Percentiles { low, middle, high } = self.percentiles(raw_estimates);
        Estimate {
            estimate: Some(middle),
            low: Some(low),
            high: Some(high),
            label: Some(self.estimate_label(middle)),
            interval: Some(self.interval_label(low, high)),
            ..named
        }
    }

    /// The commonest speed of these games if the model was fitted on it, else the model's own.
    fn speed_of(&self, raw_estimates: &[RawEstimate]) -> Option<Speed> {
        let mut counts = BTreeMap::new();
        for speed in raw_estimates.iter().filter_map(|raw| raw.speed) {
            *counts.entry(speed).or_insert(0) += 1;
        }
        match counts.into_iter().max_by_key(|&(_, count)| count) {
            Some((commonest, _)) if self.speeds.contains(&commonest) => Some(commonest),
            _ => self.speeds.first().copied(),
        }
    }

    /// To a whole rank, or to ten rating points.
    fn rounded(&self, level: f64) -> f64 {
        if self.has_ranks {
            level.round()
        } else {
            (level / 10.0).round() * 10.0
        }
    }

    fn level_label(&self, level: f64) -> String {
        let level = self.rounded(self.range.clamp(level));
        if self.has_ranks {
            Rank::Amateur(level as i32).to_string()
        } else {
            level.to_string()
        }
    }

    pub(super) fn interval_label(&self, low: f64, high: f64) -> String {
        format!("{} to {}", self.level_label(low), self.level_label(high))
    }

    /// At an end of the scale, the label says that the level may lie beyond it.
    fn estimate_label(&self, level: f64) -> String {
        let label = self.level_label(level);
        if self.rounded(level) >= self.rounded(self.range.highest) {
            label + " or above"
        } else if self.rounded(level) <= self.rounded(self.range.lowest) {
            label + " or below"
        } else {
            label
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LICHESS: &str = include_str!("../../models/lichess.json");
    const KGS: &str = include_str!("../../models/kgs.json");

    #[test]
    fn a_model_is_written_as_it_was_read() {
        for text in [LICHESS, KGS] {
            let model = Model::parse(text.as_bytes()).unwrap();
            let written = serde_json::to_string(&model).unwrap();
            assert!(written == text.trim_end(), "{} has changed", model.id);
        }
    }

    #[test]
    fn version_1_is_read_as_a_model_without_networks() {
        let mut json: serde_json::Value = serde_json::from_str(LICHESS).unwrap();
        json["version"] = 1.into();
        json.as_object_mut().unwrap().remove("networks").unwrap();
        let old = Model::parse(json.to_string().as_bytes()).unwrap();
        let expected = Model {
            version: 1,
            ..Model::parse(LICHESS.as_bytes()).unwrap()
        };
        assert!(old == expected);
    }
}
