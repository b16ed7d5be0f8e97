//! A strength estimate, and the measurements behind it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MoveTable, Priors};

/// Either the three numbers and the label, or a reason.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub scale: Option<String>,
    /// The kind of game that a chess scale stands for.
    pub speed: Option<String>,
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub label: Option<String>,
    /// The 80% interval in the label's terms, such as "5k to 1k".
    pub interval: Option<String>,
    pub reason: Option<String>,
    /// The version of the model that made it.
    pub model: Option<String>,
    /// Whether none of the games behind it had evaluations that the model could use.
    #[serde(default)]
    pub from_moves_alone: bool,
    /// Whether Maia's opinion went into any of the games behind it.
    #[serde(default)]
    pub with_maia: bool,
    /// What to know about it, such as that it is converted.
    #[serde(default)]
    pub note: Option<String>,
    /// The levels that match it on the other scales that reach so low.
    #[serde(default)]
    pub other_scales: Vec<Equivalent>,
}

/// An estimate on another scale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equivalent {
    pub scale: String,
    #[serde(default)]
    pub speed: Option<String>,
    pub estimate: f64,
    pub label: String,
}

/// What the evaluations say about one side's moves. Any model for its `source` can read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// The version of the list of features.
    pub version: u32,
    /// What evaluated the positions: an engine, a network or "embedded".
    pub source: String,
    /// How many of the side's moves were measured.
    pub moves: usize,
    pub features: Vec<f64>,
    /// In chess, the same with the evaluations on a scale that all sources share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub common_features: Option<Vec<f64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choices: Option<ChoiceEvidence>,
    /// The engine's priors before each rated move of the game. They are too large to save, so a
    /// model turns them into `choices`.
    #[serde(skip)]
    pub priors: Option<Arc<[Priors]>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub appraisal: Option<Appraisal>,
    /// What the built-in Go engine saw at each move. A model turns it into the `appraisal`.
    #[serde(skip)]
    pub table: Option<Arc<MoveTable>>,
}

/// What a side chose among the engine's moves, by the preferences of one model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChoiceEvidence {
    /// A digest of those preferences.
    pub preferences: String,
    pub features: Vec<f64>,
}

/// What one model's appraiser makes of a table of a side's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// A digest of that appraiser.
    pub appraiser: String,
    pub scores: Vec<f64>,
}
