//! The second stage of a model, which weighs the scores and the evidence into a raw estimate.

use serde::{Deserialize, Serialize};

use super::calibration::Calibration;
use super::features::MoveFeatures;
use super::regression::Additive;
use crate::record::Evidence;

/// The part of a model for one source of evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Head {
    /// Missing for the head that needs no evaluations.
    pub source: Option<String>,
    /// Whether the opponent's inputs follow the side's own. They tell a hard game from a weak
    /// player.
    pub reads_opponent: bool,
    pub regression: Additive,
    pub calibration: Calibration,
}

/// One side's part of a head's inputs.
pub(super) fn side_inputs(
    scores: &[f64],
    features: &MoveFeatures,
    evidence: Option<&Evidence>,
) -> Vec<f64> {
    let mut inputs = scores.to_vec();
    inputs.extend(&features.numbers);
    if let Some(evidence) = evidence {
        inputs.extend(&evidence.features);
    }
    inputs
}
