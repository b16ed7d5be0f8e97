//! A network as Maia's authors publish it: lc0's protocol buffer, gzipped.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use prost::Message;

use crate::neural::Dense;

/// Three times what a network unpacks to.
const LARGEST_FILE: u64 = 6 << 20;
const VARIANCE_FLOOR: f32 = 1e-5;

#[derive(Message)]
struct Net {
    #[prost(message, optional, tag = "10")]
    weights: Option<Weights>,
}

#[derive(Message)]
pub struct Weights {
    #[prost(message, required, tag = "1")]
    pub input: Convolution,
    #[prost(message, repeated, tag = "2")]
    pub blocks: Vec<Block>,
    #[prost(message, required, tag = "11")]
    pub policy_hidden: Convolution,
    #[prost(message, required, tag = "3")]
    pub policy: Convolution,
    #[prost(message, required, tag = "6")]
    pub value: Convolution,
    #[prost(message, required, tag = "7")]
    pub value_hidden: Numbers,
    #[prost(message, required, tag = "8")]
    pub value_hidden_biases: Numbers,
    #[prost(message, required, tag = "9")]
    pub outcomes: Numbers,
    #[prost(message, required, tag = "10")]
    pub outcome_biases: Numbers,
}

#[derive(Message)]
pub struct Block {
    #[prost(message, required, tag = "1")]
    pub first: Convolution,
    #[prost(message, required, tag = "2")]
    pub second: Convolution,
    #[prost(message, required, tag = "3")]
    pub gate: Gate,
}

/// Squeeze and excitation.
#[derive(Message)]
pub struct Gate {
    #[prost(message, required, tag = "1")]
    pub squeeze: Numbers,
    #[prost(message, required, tag = "2")]
    pub squeeze_biases: Numbers,
    #[prost(message, required, tag = "3")]
    pub excite: Numbers,
    #[prost(message, required, tag = "4")]
    pub excite_biases: Numbers,
}

/// It has either biases or a batch normalisation.
#[derive(Message)]
pub struct Convolution {
    #[prost(message, required, tag = "1")]
    weights: Numbers,
    #[prost(message, optional, tag = "2")]
    biases: Option<Numbers>,
    #[prost(message, required, tag = "3")]
    means: Numbers,
    #[prost(message, required, tag = "4")]
    variances: Numbers,
    #[prost(message, required, tag = "5")]
    gammas: Numbers,
    #[prost(message, required, tag = "6")]
    betas: Numbers,
}

/// Each is one of 65,536 steps from the least to the most.
#[derive(Message)]
pub struct Numbers {
    #[prost(float, tag = "1")]
    least: f32,
    #[prost(float, tag = "2")]
    most: f32,
    #[prost(bytes = "vec", tag = "3")]
    steps: Vec<u8>,
}

/// Each output is its bias plus a weighted sum of the inputs.
pub struct Layer {
    /// A row for each output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

pub fn read(gzipped: impl Read) -> Result<Weights> {
    let mut bytes = Vec::new();
    GzDecoder::new(gzipped)
        .take(LARGEST_FILE)
        .read_to_end(&mut bytes)?;
    Net::decode(&*bytes)?.weights.context("it holds no weights")
}

impl Numbers {
    fn unpack(&self, count: usize) -> Result<Vec<f32>> {
        ensure!(self.steps.len() == 2 * count, "it has another shape");
        let step = (self.most - self.least) / f32::from(u16::MAX);
        ensure!(step.is_finite(), "a weight is no number");
        let (steps, _) = self.steps.as_chunks();
        Ok(steps
            .iter()
            .map(|&bytes| self.least + step * f32::from(u16::from_le_bytes(bytes)))
            .collect())
    }

    pub fn layer(&self, biases: &Numbers, inputs: usize, outputs: usize) -> Result<Layer> {
        Ok(Layer {
            weights: self.unpack(inputs * outputs)?,
            biases: biases.unpack(outputs)?,
        })
    }
}

impl Convolution {
    /// With the normalisation folded into the weights. `inputs` counts each of a kernel's taps.
    pub fn layer(&self, inputs: usize, outputs: usize) -> Result<Layer> {
        if let Some(biases) = &self.biases {
            return self.weights.layer(biases, inputs, outputs);
        }
        let mut layer = self.weights.layer(&self.betas, inputs, outputs)?;
        let means = self.means.unpack(outputs)?;
        let variances = self.variances.unpack(outputs)?;
        let gammas = self.gammas.unpack(outputs)?;
        for (output, row) in layer.weights.chunks_mut(inputs).enumerate() {
            let factor = gammas[output] / (variances[output].abs() + VARIANCE_FLOOR).sqrt();
            for weight in row {
                *weight *= factor;
            }
            layer.biases[output] -= factor * means[output];
        }
        Ok(layer)
    }
}

impl Layer {
    /// With the weights by tap, input and output, where lc0 has them by output, input and tap.
    pub fn transposed(self, taps: usize) -> Dense {
        let outputs = self.biases.len();
        let inputs = self.weights.len() / (outputs * taps);
        let weight = |place: usize| {
            let (row, output) = (place / outputs, place % outputs);
            self.weights[(output * inputs + row % inputs) * taps + row / inputs]
        };
        Dense {
            weights: (0..self.weights.len()).map(weight).collect(),
            biases: self.biases,
        }
    }
}
