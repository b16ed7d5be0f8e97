//! The network as a model holds and applies it: the mean of several members of one shape.

use serde::{Deserialize, Serialize};

use super::inputs::{MoveEncoder, SparseInputs};
use super::weights;
use crate::rating::rounded::Rounded;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// A bit for each layer of the game's planes that it was trained on.
    pub(in crate::rating) layers: u8,
    pub(in crate::rating) members: Vec<Rounded>,
}

impl Network {
    pub(in crate::rating) fn member(&self, number: usize) -> Network {
        Network {
            layers: self.layers,
            members: vec![self.members[number].clone()],
        }
    }

    /// One for each scale that it was trained on. Missing if it is damaged.
    pub fn output_count(&self) -> Option<usize> {
        let mut counts = self
            .members
            .iter()
            .map(|member| weights::output_count(&member.layers));
        let first = counts.next()?;
        first.filter(|_| counts.all(|count| count == first))
    }

    /// The mean of each output over a side's moves, or 0 without any.
    pub fn scores(&self, moves: Option<&dyn MoveEncoder>) -> Vec<f64> {
        let mut inputs = SparseInputs::default();
        if let Some(moves) = moves {
            moves.encode_all(self.layers, &mut inputs);
        }
        let mut scores = vec![0.0; self.output_count().unwrap_or(0)];
        for member in &self.members {
            let outputs = weights::forward(&member.layers, &inputs)
                .pop()
                .unwrap_or_default();
            for (score, column) in scores.iter_mut().zip(outputs.columns()) {
                *score += f64::from(column.mean().unwrap_or(0.0)) / self.members.len() as f64;
            }
        }
        scores
    }
}
