//! A strength estimate, and the measurements behind it.

use serde::{Deserialize, Serialize};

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
}

/// What the evaluations say about one side's moves. Any model for its `source` can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// The version of the list of features.
    pub version: u32,
    /// What evaluated the positions: an engine, a network or "embedded".
    pub source: String,
    /// How many of the side's moves were measured.
    pub moves: usize,
    pub features: Vec<f64>,
}
