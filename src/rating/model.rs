//! A fitted scale. Its JSON form is a public format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::calibration::{Calibration, Grid};
use super::features::{self, MoveFeatures, Speed};
use super::network::Network;
use super::regression::{Additive, Style};
use crate::go::Size;
use crate::record::{BySide, Estimate, Evidence, Kind, Side, stored};

pub const FORMAT: &str = "gsa-model";
/// Version 1 is version 2 without networks.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub format: String,
    pub version: u32,
    pub features: u32,
    pub scale: String,
    /// A digest of the fitted numbers.
    pub id: String,
    pub game: Kind,
    /// Levels are Go ranks, and not ratings.
    pub has_ranks: bool,
    pub board: Option<Size>,
    /// The speeds that it was fitted on, the commonest first.
    pub speeds: Vec<Speed>,
    /// The lowest and the highest level in the data.
    pub range: (f64, f64),
    pub(super) grid: Grid,
    #[serde(flatten)]
    pub(super) scorers: Scorers,
    pub(super) heads: Vec<Head>,
}

/// What turns a side's moves into a few numbers, for the heads to weigh.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Scorers {
    pub styles: Vec<Style>,
    #[serde(default)]
    pub networks: Vec<Network>,
}

impl Scorers {
    pub fn scores(&self, observation: &MoveFeatures) -> Vec<f64> {
        let of_networks = self
            .networks
            .iter()
            .flat_map(|network| network.scores(observation.encoder.as_deref()));
        self.styles
            .iter()
            .map(|style| style.score(observation))
            .chain(of_networks)
            .collect()
    }
}

/// The part of a model for one source of evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Head {
    /// Missing for the head that needs no evaluations.
    pub source: Option<String>,
    /// Whether the opponent's moves are inputs too. It tells a hard game from a weak player.
    pub reads_opponent: bool,
    pub regression: Additive,
    pub calibration: Calibration,
}

/// What one side of one game says on a model's scale, before calibration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawEstimate {
    pub(super) head: usize,
    pub(super) value: f64,
    pub(super) moves: usize,
    pub(super) speed: Option<Speed>,
}

/// Why a side has no reading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrated {
    #[error("too few moves: an estimate needs {0} of the player's own")]
    TooFewMoves(usize),
    #[error("the model knows only the {0} board")]
    OtherBoard(Size),
    #[error("the {scale} scale has no model for {evaluator}; `gsa calibrate` fits one")]
    NoModel { scale: String, evaluator: String },
    #[error("the saved evidence is of another version; rate the games themselves")]
    OtherEvidence,
    #[error("only a part of the game was analysed")]
    Partial,
    #[error("only the other side was reviewed")]
    OtherSide,
    /// The reason that a saved analysis gives.
    #[error("{0}")]
    Saved(String),
}

pub(super) fn least_moves(game: Kind) -> usize {
    if game == Kind::Go { 10 } else { 5 }
}

/// One side's part of a head's inputs.
pub(super) fn head_inputs(
    scorers: &[f64],
    observation: &MoveFeatures,
    evidence: Option<&Evidence>,
) -> Vec<f64> {
    [
        scorers,
        &observation.features,
        evidence.map_or(&[], |evidence| &evidence.features),
    ]
    .concat()
}

impl Model {
    pub fn parse(bytes: &[u8]) -> Result<Model, String> {
        let model: Model = stored::parse(bytes, FORMAT, VERSION, "model from `gsa calibrate`")?;
        let fits_grid = |head: &Head| {
            head.calibration
                .bands
                .iter()
                .all(|band| band.expected.len() == model.grid.prior.len() && band.scatter > 0.0)
        };
        match model.features == features::VERSION {
            true if model.grid.step > 0.0
                && model.heads.iter().all(fits_grid)
                && model.scorers.networks.iter().all(Network::is_whole) =>
            {
                Ok(model)
            }
            true => Err("it is damaged: its tables do not match".into()),
            false => Err(format!(
                "it uses features of version {}; upgrade gsa",
                model.features
            )),
        }
    }

    /// The source of the head that reads evidence from `evaluator`. Versions of Stockfish stand in for each other.
    pub fn source_for(&self, evaluator: &str) -> Result<&str, Unrated> {
        let sources = || self.heads.iter().filter_map(|head| head.source.as_deref());
        let is_stockfish = |name: &str| name.starts_with("Stockfish");
        let found = sources()
            .find(|&source| source == evaluator)
            .or_else(|| sources().find(|source| is_stockfish(source) && is_stockfish(evaluator)));
        found.ok_or_else(|| Unrated::NoModel {
            scale: self.scale.clone(),
            evaluator: evaluator.into(),
        })
    }

    pub fn has_network(&self) -> bool {
        !self.scorers.networks.is_empty()
    }

    /// Whether evaluations would be of any use for this side.
    pub fn check(&self, observation: &MoveFeatures) -> Result<(), Unrated> {
        match self.board {
            Some(board) if observation.board != Some(board) => Err(Unrated::OtherBoard(board)),
            _ if observation.moves < least_moves(self.game) => {
                Err(Unrated::TooFewMoves(least_moves(self.game)))
            }
            _ => Ok(()),
        }
    }

    pub fn read(
        &self,
        observations: BySide<&MoveFeatures>,
        evidence: Option<BySide<&Evidence>>,
    ) -> BySide<Result<RawEstimate, Unrated>> {
        if let [Err(black), Err(white)] = Side::BOTH.map(|side| self.check(observations[side])) {
            return BySide {
                black: Err(black),
                white: Err(white),
            };
        }
        let evidence = BySide::from_fn(|side| evidence.map(|both| both[side]));
        let inputs = BySide::from_fn(|side| {
            head_inputs(
                &self.scorers.scores(observations[side]),
                observations[side],
                evidence[side],
            )
        });
        BySide::from_fn(|side| {
            self.read_side(
                observations[side],
                evidence[side],
                [&inputs[side], &inputs[!side]],
            )
        })
    }

    /// `inputs` are the side's own, then its opponent's.
    fn read_side(
        &self,
        observation: &MoveFeatures,
        evidence: Option<&Evidence>,
        inputs: [&[f64]; 2],
    ) -> Result<RawEstimate, Unrated> {
        self.check(observation)?;
        let source = evidence
            .map(|evidence| self.source_for(&evidence.source))
            .transpose()?;
        let no_model = || Unrated::NoModel {
            scale: self.scale.clone(),
            evaluator: "moves alone".into(),
        };
        let head = self
            .heads
            .iter()
            .position(|head| head.source.as_deref() == source)
            .ok_or_else(no_model)?;
        let Head {
            regression,
            reads_opponent,
            ..
        } = &self.heads[head];
        let inputs = inputs[..=usize::from(*reads_opponent)].concat();
        match evidence {
            Some(evidence) if evidence.moves + 1 < least_moves(self.game) => {
                Err(Unrated::TooFewMoves(least_moves(self.game)))
            }
            _ if evidence.is_some_and(|evidence| evidence.version != self.features)
                || inputs.len() != regression.curves.len() =>
            {
                Err(Unrated::OtherEvidence)
            }
            _ => Ok(RawEstimate {
                head,
                value: regression.predict(&inputs),
                moves: observation.moves,
                speed: observation.speed,
            }),
        }
    }

    /// The 10th, 50th and 90th percentile of the level behind `readings`.
    pub(super) fn quantiles(&self, readings: &[RawEstimate]) -> [f64; 3] {
        let (mut sums, mut bias) = (vec![0.0; self.grid.prior.len()], 0.0_f64);
        for reading in readings {
            let calibration = &self.heads[reading.head].calibration;
            calibration.add_log_likelihood(reading.value, reading.moves, &mut sums);
            bias = bias.max(calibration.bias);
        }
        self.grid.quantiles(&sums, bias)
    }

    /// One estimate from all of a player's `readings`, or `reason` if there are none.
    pub fn pool(&self, readings: &[RawEstimate], reason: Option<&Unrated>) -> Estimate {
        let mut counts = BTreeMap::new();
        readings
            .iter()
            .filter_map(|reading| reading.speed)
            .for_each(|speed| *counts.entry(speed).or_insert(0) += 1);
        let commonest = counts
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(speed, _)| speed);
        let speed = commonest
            .filter(|speed| self.speeds.contains(speed))
            .or(self.speeds.first().copied());
        let named = Estimate {
            scale: Some(self.scale.clone()),
            speed: speed.map(|speed| speed.name().into()),
            model: Some(self.id.clone()),
            ..Estimate::default()
        };
        if readings.is_empty() {
            return Estimate {
                reason: reason.map(ToString::to_string),
                ..named
            };
        }
        let [low, middle, high] = self.quantiles(readings);
        let interval = format!("{} to {}", self.level_label(low), self.level_label(high));
        Estimate {
            estimate: Some(middle),
            low: Some(low),
            high: Some(high),
            label: Some(self.label(middle)),
            interval: Some(interval),
            ..named
        }
    }

    fn rounded(&self, level: f64) -> f64 {
        if self.has_ranks {
            level.round()
        } else {
            (level / 10.0).round() * 10.0
        }
    }

    pub fn level_label(&self, level: f64) -> String {
        let level = self.rounded(level.max(self.range.0).min(self.range.1));
        if self.has_ranks {
            crate::record::Rank::Amateur(level as i32).to_string()
        } else {
            level.to_string()
        }
    }

    fn label(&self, level: f64) -> String {
        let beyond = match self.rounded(level) {
            level if level >= self.rounded(self.range.1) => " or above",
            level if level <= self.rounded(self.range.0) => " or below",
            _ => "",
        };
        self.level_label(level) + beyond
    }
}
