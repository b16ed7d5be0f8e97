//! AdamW: gradient descent in which each weight has a step size of its own.

use ndarray::{Array2, Zip};

/// How slowly the mean gradient forgets.
const GRADIENT_MEMORY: f32 = 0.9;
const EPSILON: f32 = 1e-8;

/// Running means for one matrix of weights.
struct Moments {
    gradient: Array2<f32>,
    square: Array2<f32>,
}

pub(super) struct AdamW {
    weight_decay: f32,
    /// How slowly the mean squared gradient forgets.
    square_memory: f32,
    steps: i32,
    moments: Vec<Moments>,
}

impl AdamW {
    pub fn new(weights: &[Array2<f32>], weight_decay: f32, square_memory: f32) -> AdamW {
        let moments = weights.iter().map(|matrix| Moments {
            gradient: Array2::zeros(matrix.dim()),
            square: Array2::zeros(matrix.dim()),
        });
        AdamW {
            weight_decay,
            square_memory,
            steps: 0,
            moments: moments.collect(),
        }
    }

    /// `weights` and `gradients` are in the order that `new` was given.
    pub fn step(
        &mut self,
        weights: &mut [Array2<f32>],
        gradients: &[Array2<f32>],
        learning_rate: f32,
    ) {
        self.steps += 1;
        let square_memory = self.square_memory;
        let shrinkage = 1.0 - learning_rate * self.weight_decay;
        // The means start at zero, and these make up for that.
        let gradient_boost = 1.0 / (1.0 - GRADIENT_MEMORY.powi(self.steps));
        let square_boost = 1.0 / (1.0 - square_memory.powi(self.steps));
        for ((matrix, gradient), moments) in
            weights.iter_mut().zip(gradients).zip(&mut self.moments)
        {
            Zip::from(matrix)
                .and(gradient)
                .and(&mut moments.gradient)
                .and(&mut moments.square)
                .for_each(|weight, &slope, mean, square| {
                    *mean = GRADIENT_MEMORY * *mean + (1.0 - GRADIENT_MEMORY) * slope;
                    *square = square_memory * *square + (1.0 - square_memory) * slope * slope;
                    let direction =
                        *mean * gradient_boost / ((*square * square_boost).sqrt() + EPSILON);
                    *weight = *weight * shrinkage - learning_rate * direction;
                });
        }
    }
}
