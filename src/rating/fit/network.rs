//! Training the network, whose mean output over some of a side's moves should be that side's level.

use std::ops::Range;

use ndarray::{Array1, Array2, s};
use tracing::info;

use super::adversary::{Adversary, Sides};
use super::optimiser::AdamW;
use super::plan::Recipe;
use super::sample::{Sample, Weighted};
use super::statistics::level_unit;
use crate::rating::choice::LevelUnit;
use crate::rating::dense::Layer;
use crate::rating::network::{Sampling, SparseInputs, weights};

const SIDES_A_STEP: usize = 32;
const MOVES_A_SIDE: usize = 64;
const LEARNING_RATE: f64 = 0.012;
const WEIGHT_DECAY: f32 = 0.02;
const SQUARE_MEMORY: f32 = 0.99;
const WARM_UP_STEPS: f64 = 30.0;
/// The penalty for the adversary's success, beside the squared error in standard deviations of the
/// level.
const ADVERSARY_WEIGHT: f32 = 0.5;

/// One side, and what one output of the network should give for it.
#[derive(Clone, Copy)]
struct Target<'a> {
    sample: &'a Sample,
    output: usize,
    /// In standard deviations from the mean of that output's sides.
    level: f32,
    /// The sum of its weight and those of the targets before it.
    running_weight: f64,
}

/// Each scale weighs as the root of its size, and the first twice that.
fn targets<'a>(scales: &[Vec<Weighted<'a>>]) -> Vec<Target<'a>> {
    let mut targets = Vec::new();
    let mut running_weight = 0.0;
    for (output, samples) in scales.iter().enumerate() {
        let emphasis = if output == 0 { 2.0 } else { 1.0 };
        let LevelUnit { middle, spread } = level_unit(samples);
        for entry in samples {
            running_weight += entry.weight * emphasis / (samples.len() as f64).sqrt();
            targets.push(Target {
                sample: entry.sample,
                output,
                level: ((entry.level - middle) / spread.max(1e-6)) as f32,
                running_weight,
            });
        }
    }
    targets
}

/// Each as often as its weight says.
fn draw<'a>(targets: &[Target<'a>], random: &mut fastrand::Rng) -> Target<'a> {
    let place = random.f64() * targets[targets.len() - 1].running_weight;
    targets[targets.partition_point(|target| target.running_weight < place)]
}

/// Trains the member numbered `member`, with an output for the sides of each of `scales`.
pub(super) fn train(scales: &[Vec<Weighted>], recipe: Recipe, member: usize) -> Vec<Layer> {
    let targets = targets(scales);
    let mut random = fastrand::Rng::with_seed(member as u64);
    let mut layers = weights::random(scales.len(), &mut random);
    let mut optimiser = AdamW::new(&layers, WEIGHT_DECAY, SQUARE_MEMORY);
    let mut adversary = Adversary::new(&mut random);
    let sampling = Sampling {
        moves: MOVES_A_SIDE,
        layers: recipe.layers,
        augments: recipe.has_augmentation,
    };
    let steps = recipe.passes * targets.len().div_ceil(SIDES_A_STEP);
    for step in 0..steps {
        if member == 0 && step % steps.div_ceil(20) == 0 {
            info!("Training the network: {}%", 100 * step / steps);
        }
        let batch: Vec<Target> = (0..SIDES_A_STEP)
            .map(|_| draw(&targets, &mut random))
            .collect();
        let mut inputs = SparseInputs::default();
        for target in &batch {
            if let Some(encoder) = &target.sample.features.own.encoder {
                encoder.encode_sample(sampling, &mut random, &mut inputs);
            }
        }
        let activations = weights::forward(&layers, &inputs);
        let adversary = recipe.has_adversary.then_some(&mut adversary);
        let at_outputs = loss_gradient(&batch, &activations[layers.len() - 1], adversary);
        let gradients = weights::backward(&layers, &inputs, &activations, at_outputs);
        optimiser.step(&mut layers, &gradients, learning_rate(step, steps));
    }
    layers
}

/// It rises for the first steps, and then falls to zero.
fn learning_rate(step: usize, steps: usize) -> f32 {
    let warmth = ((step + 1) as f64 / WARM_UP_STEPS).min(1.0);
    (LEARNING_RATE * warmth * (1.0 - step as f64 / steps as f64)) as f32
}

/// The gradient, for each move's outputs, of the batch's squared error less the adversary's.
fn loss_gradient(
    batch: &[Target],
    outputs: &Array2<f32>,
    adversary: Option<&mut Adversary>,
) -> Array2<f32> {
    let mut estimates = Array1::zeros(batch.len());
    for (place, target) in batch.iter().enumerate() {
        estimates[place] =
            outputs.slice(s![rows_of(place), target.output]).sum() / MOVES_A_SIDE as f32;
    }
    let sides = Sides {
        estimates,
        levels: batch.iter().map(|target| target.level).collect(),
        colours: batch
            .iter()
            .map(|target| target.sample.side.pick(-1.0, 1.0))
            .collect(),
    };
    let mut slopes = (&sides.estimates - &sides.levels) * (2.0 / batch.len() as f32);
    if let Some(adversary) = adversary {
        adversary.learn(&sides);
        slopes.scaled_add(-ADVERSARY_WEIGHT, &adversary.error_slopes(&sides));
    }
    let mut gradient = Array2::zeros(outputs.dim());
    for (place, target) in batch.iter().enumerate() {
        gradient
            .slice_mut(s![rows_of(place), target.output])
            .fill(slopes[place] / MOVES_A_SIDE as f32);
    }
    gradient
}

/// The rows of the moves of the side at `place` in a batch.
fn rows_of(place: usize) -> Range<usize> {
    place * MOVES_A_SIDE..(place + 1) * MOVES_A_SIDE
}
