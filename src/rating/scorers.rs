//! The first stage of a model, which turns a side's moves into a few scores for the heads to weigh.

use serde::{Deserialize, Serialize};

use super::features::MoveFeatures;
use super::network::Network;
use super::regression::Style;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Scorers {
    pub styles: Vec<Style>,
    #[serde(default)]
    pub networks: Vec<Network>,
}

impl Scorers {
    pub fn scores(&self, features: &MoveFeatures) -> Vec<f64> {
        let mut scores = Vec::new();
        for style in &self.styles {
            scores.push(style.score(features));
        }
        for network in &self.networks {
            scores.extend(network.scores(features.encoder.as_deref()));
        }
        scores
    }
}
