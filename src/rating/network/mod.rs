//! A small network that says, move by move, how strong a Go player looks. `fit` trains it.

mod packed;
mod sparse;

use candle_core::{Result, Tensor};
use serde::{Deserialize, Serialize};

use super::Observation;
use super::features::go_timeline::{self, Glimpses};
use crate::go::Symmetry;
use crate::go::planes::Augmentation;
use packed::Matrix;
use sparse::SumOfRows;

const FIRST_WIDTH: usize = 64;
const SECOND_WIDTH: usize = 32;
/// Each move is looked at from this many sides.
const VIEWS: usize = 2;

/// The first layer's weights, then the weights and the biases of the second and of the last.
pub(super) type Weights<T> = [T; 5];

pub(super) fn shapes(outputs: usize) -> Weights<(usize, usize)> {
    [
        (go_timeline::INPUTS, FIRST_WIDTH),
        (FIRST_WIDTH, SECOND_WIDTH),
        (1, SECOND_WIDTH),
        (SECOND_WIDTH, outputs),
        (1, outputs),
    ]
}

/// A row of outputs for each glimpse.
pub(super) fn forward(weights: &Weights<Tensor>, glimpses: Glimpses) -> Result<Tensor> {
    let [first, second, second_bias, last, last_bias] = weights;
    let hidden = first.apply_op1(SumOfRows(glimpses))?.relu()?;
    hidden
        .matmul(second)?
        .broadcast_add(second_bias)?
        .relu()?
        .matmul(last)?
        .broadcast_add(last_bias)
}

/// The mean of several members of one shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// The bits of `Layers` that it was trained on.
    layers: u8,
    members: Vec<Weights<Matrix>>,
}

impl Network {
    pub(super) fn new(layers: u8, members: &[Weights<Tensor>]) -> Result<Network> {
        let round = |weights: &Weights<Tensor>| {
            let [first, second, second_bias, last, last_bias] =
                weights.each_ref().map(Matrix::rounded);
            Ok([first?, second?, second_bias?, last?, last_bias?])
        };
        Ok(Network {
            layers,
            members: members.iter().map(round).collect::<Result<_>>()?,
        })
    }

    pub(super) fn member(&self, number: usize) -> Network {
        Network {
            layers: self.layers,
            members: vec![self.members[number].clone()],
        }
    }

    /// One for each scale that it was trained on.
    fn outputs(&self) -> usize {
        self.members
            .first()
            .map_or(0, |[.., last_bias]| last_bias.shape().1)
    }

    pub fn is_whole(&self) -> bool {
        self.members
            .iter()
            .all(|weights| weights.each_ref().map(Matrix::shape) == shapes(self.outputs()))
    }

    /// The mean of each output over a side's moves.
    pub fn scores(&self, observation: &Observation) -> Vec<f64> {
        let mut glimpses = Glimpses::default();
        if let Some((timeline, side)) = &observation.timeline {
            let symmetries = Symmetry::of(timeline.size).iter().cycle();
            let views = timeline
                .turns_of(*side)
                .into_iter()
                .flat_map(|turn| [turn; VIEWS])
                .zip(symmetries);
            let views = views.map(|(turn, &symmetry)| {
                (
                    turn,
                    Augmentation {
                        symmetry,
                        erases_history: false,
                    },
                )
            });
            timeline.glimpse(views, self.layers, &mut glimpses);
        }
        let mut scores = vec![0.0; self.outputs()];
        for weights in self.members.iter().filter(|_| glimpses.count() > 0) {
            let outputs = forward(&weights.each_ref().map(Matrix::tensor), glimpses.clone());
            let means = outputs.and_then(|outputs| outputs.mean(0)?.to_vec1::<f32>());
            for (score, mean) in scores
                .iter_mut()
                .zip(means.expect("the shapes were checked on loading"))
            {
                *score += f64::from(mean) / self.members.len() as f64;
            }
        }
        scores
    }
}
