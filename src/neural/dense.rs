//! Layers without a neighbourhood.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::kernels::COLUMNS;
use super::path::VectorPath;
use super::planes::Planes;
use super::products::{Matrices, Scratch};

/// A fully connected layer that is small, or runs once for a board.
#[derive(Clone)]
pub struct Dense {
    /// By input and output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Dense {
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut sums = self.biases.clone();
        for (input, weights) in inputs.iter().zip(self.weights.chunks_exact(sums.len())) {
            // After a ReLU most inputs are 0.
            if *input != 0.0 {
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum += input * weight;
                }
            }
        }
        sums
    }
}

/// A 1x1 convolution.
pub struct Pointwise {
    matrices: Matrices,
    biases: Vec<f32>,
}

impl Pointwise {
    pub fn new(Dense { weights, biases }: Dense) -> Pointwise {
        Pointwise {
            matrices: Matrices::new(&weights, weights.len() / biases.len(), biases.len()),
            biases,
        }
    }

    pub fn outputs(&self) -> usize {
        self.biases.len()
    }

    /// By point and output.
    pub fn apply(&self, path: VectorPath, board: &Planes, scratch: &mut Scratch) -> Vec<f32> {
        self.matrices.prepare(board.area(), scratch);
        dispatch!(path.level(), simd => {
            for (index, channels) in board.points().enumerate() {
                self.matrices.set_row(simd, &mut scratch.rows, index, channels);
            }
        });
        let mut all = self.biases.repeat(board.area());
        for block in 0..self.matrices.blocks() {
            self.matrices.multiply(path, block, scratch);
            let rows = scratch.products.chunks_exact(COLUMNS);
            for (sums, products) in all.chunks_exact_mut(self.outputs()).zip(rows) {
                for (sum, product) in sums[block * COLUMNS..].iter_mut().zip(products) {
                    *sum += product;
                }
            }
        }
        all
    }
}

/// As far as the shorter one has whole lanes.
#[inline(always)]
pub fn dot<S: Simd>(simd: S, one: &[f32], other: &[f32]) -> f32 {
    let mut sums = f32x16::splat(simd, 0.0);
    for (one, other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        let other = f32x16::load_array_ref(simd, other);
        sums = f32x16::load_array_ref(simd, one).mul_add(other, sums);
    }
    sums.reduce_sum()
}

#[inline(always)]
pub fn relu(values: &mut [f32]) {
    for value in values {
        *value = value.max(0.0);
    }
}

pub fn log_sum_exp(logits: &[f32]) -> f32 {
    let peak = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - peak).exp()).sum();
    peak + total.ln()
}
