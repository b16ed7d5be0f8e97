//! The network as a model holds and applies it: the mean of several members of one shape.

use serde::{Deserialize, Serialize};

use super::inputs::{MoveEncoder, SparseInputs};
use super::packed::RoundedWeights;
use super::weights::Weights;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// A bit for each layer of the game's planes that it was trained on.
    layers: u8,
    members: Vec<RoundedWeights>,
}

impl Network {
    pub(in crate::rating) fn new(layers: u8, members: &[Weights]) -> anyhow::Result<Network> {
        let members: Result<_, _> = members.iter().map(RoundedWeights::of).collect();
        Ok(Network {
            layers,
            members: members.map_err(anyhow::Error::msg)?,
        })
    }

    pub(in crate::rating) fn member(&self, number: usize) -> Network {
        Network {
            layers: self.layers,
            members: vec![self.members[number].clone()],
        }
    }

    /// One for each scale that it was trained on.
    fn output_count(&self) -> usize {
        self.members
            .first()
            .map_or(0, |member| member.weights.output_count())
    }

    pub fn is_whole(&self) -> bool {
        self.members
            .iter()
            .all(|member| member.weights.has_shape(self.output_count()))
    }

    /// The mean of each output over a side's moves, or 0 without any.
    pub fn scores(&self, moves: Option<&dyn MoveEncoder>) -> Vec<f64> {
        let mut inputs = SparseInputs::default();
        if let Some(moves) = moves {
            moves.encode_all(self.layers, &mut inputs);
        }
        let mut scores = vec![0.0; self.output_count()];
        for member in &self.members {
            let outputs = member.weights.forward(&inputs).outputs;
            for (score, column) in scores.iter_mut().zip(outputs.columns()) {
                *score += f64::from(column.mean().unwrap_or(0.0)) / self.members.len() as f64;
            }
        }
        scores
    }
}
