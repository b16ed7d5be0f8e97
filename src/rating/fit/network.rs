//! Training the network: its mean output over a handful of a side's moves should be that side's level.

use ndarray::{Array1, Array2, s};
use tracing::info;

use super::adversary::{Adversary, Sides};
use super::optimiser::AdamW;
use super::{Sample, Weighted, weighted_mean};
use crate::rating::network::{Sampling, SparseInputs, Weights};

const SIDES_A_STEP: usize = 32;
const MOVES_A_SIDE: usize = 64;
const LEARNING_RATE: f64 = 0.012;
const WEIGHT_DECAY: f32 = 0.02;
const SQUARE_MEMORY: f32 = 0.99;
const WARM_UP_STEPS: f64 = 30.0;
/// The penalty for the adversary's success, beside the squared error in standard deviations of the level.
const ADVERSARY_WEIGHT: f32 = 0.5;

/// Each part can be left out, to measure what it adds.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// How often each side is drawn, on average.
    pub passes: usize,
    pub has_patterns: bool,
    /// A bit for each layer of the game's planes that the network may see.
    pub layers: u8,
    pub has_augmentation: bool,
    pub has_adversary: bool,
}

/// One side as the network is trained on it.
#[derive(Clone, Copy)]
struct Lesson<'a> {
    sample: &'a Sample,
    scale: usize,
    /// In standard deviations from its scale's mean.
    level: f32,
    weight: f64,
}

/// Each scale weighs as the root of its size, and the first twice that.
fn lessons<'a>(scales: &[Vec<Weighted<'a>>]) -> Vec<Lesson<'a>> {
    let of_scale = |(scale, samples): (usize, &Vec<Weighted<'a>>)| {
        let levels = || {
            samples
                .iter()
                .map(|entry| (entry.sample.level, entry.weight))
        };
        let centre = weighted_mean(levels());
        let spread =
            weighted_mean(levels().map(|(level, weight)| ((level - centre).powi(2), weight)))
                .sqrt();
        let share = if scale == 0 { 2.0 } else { 1.0 } / (samples.len() as f64).sqrt();
        let lesson = |&Weighted { sample, weight }: &Weighted<'a>| Lesson {
            sample,
            scale,
            level: ((sample.level - centre) / spread.max(1e-6)) as f32,
            weight: weight * share,
        };
        samples.iter().map(lesson).collect::<Vec<_>>()
    };
    scales.iter().enumerate().flat_map(of_scale).collect()
}

/// Draws lessons as often as their weights say.
struct Urn<'a> {
    lessons: Vec<Lesson<'a>>,
    running_weights: Vec<f64>,
    total_weight: f64,
}

impl<'a> Urn<'a> {
    fn new(lessons: Vec<Lesson<'a>>) -> Urn<'a> {
        let mut running_weights = Vec::with_capacity(lessons.len());
        let mut total_weight = 0.0;
        for lesson in &lessons {
            total_weight += lesson.weight;
            running_weights.push(total_weight);
        }
        Urn {
            lessons,
            running_weights,
            total_weight,
        }
    }

    fn draw(&self, random: &mut fastrand::Rng) -> Lesson<'a> {
        let place = random.f64() * self.total_weight;
        self.lessons[self
            .running_weights
            .partition_point(|&weight| weight < place)]
    }
}

/// Trains the member numbered `member`, with one output for each of `scales`.
pub(super) fn train(scales: &[Vec<Weighted>], recipe: Recipe, member: usize) -> Weights {
    let urn = Urn::new(lessons(scales));
    let mut random = fastrand::Rng::with_seed(member as u64);
    let mut weights = Weights::random(scales.len(), &mut random);
    let mut optimiser = AdamW::new(&weights.matrices(), WEIGHT_DECAY, SQUARE_MEMORY);
    let mut adversary = Adversary::new(&mut random);
    let sampling = Sampling {
        moves: MOVES_A_SIDE,
        layers: recipe.layers,
        augments: recipe.has_augmentation,
    };
    let steps = recipe.passes * urn.lessons.len().div_ceil(SIDES_A_STEP);
    for step in 0..steps {
        if member == 0 && step % steps.div_ceil(20) == 0 {
            info!("Training the network: {}%", 100 * step / steps);
        }
        let batch: Vec<Lesson> = (0..SIDES_A_STEP).map(|_| urn.draw(&mut random)).collect();
        let mut inputs = SparseInputs::default();
        for lesson in &batch {
            if let Some(encoder) = &lesson.sample.observation().encoder {
                encoder.encode_sample(sampling, &mut random, &mut inputs);
            }
        }
        let activations = weights.forward(&inputs);
        let adversary = recipe.has_adversary.then_some(&mut adversary);
        let at_outputs = loss_gradient(&batch, &activations.outputs, adversary);
        let gradient = weights.backward(&inputs, &activations, &at_outputs);
        optimiser.step(
            &mut weights.matrices_mut(),
            &gradient.matrices(),
            learning_rate(step, steps),
        );
    }
    weights
}

/// It rises for the first steps, and then falls to zero.
fn learning_rate(step: usize, steps: usize) -> f32 {
    let warmth = ((step + 1) as f64 / WARM_UP_STEPS).min(1.0);
    (LEARNING_RATE * warmth * (1.0 - step as f64 / steps as f64)) as f32
}

/// The gradient, for each move's outputs, of the batch's squared error less the adversary's.
fn loss_gradient(
    batch: &[Lesson],
    outputs: &Array2<f32>,
    adversary: Option<&mut Adversary>,
) -> Array2<f32> {
    let mut estimates = Array1::zeros(batch.len());
    for (place, lesson) in batch.iter().enumerate() {
        estimates[place] =
            outputs.slice(s![rows_of(place), lesson.scale]).sum() / MOVES_A_SIDE as f32;
    }
    let sides = Sides {
        estimates,
        levels: batch.iter().map(|lesson| lesson.level).collect(),
        colours: batch
            .iter()
            .map(|lesson| lesson.sample.side.pick(-1.0, 1.0))
            .collect(),
    };
    let mut slopes = (&sides.estimates - &sides.levels) * (2.0 / batch.len() as f32);
    if let Some(adversary) = adversary {
        adversary.learn(&sides);
        slopes.scaled_add(-ADVERSARY_WEIGHT, &adversary.error_slopes(&sides));
    }
    let mut gradient = Array2::zeros(outputs.dim());
    for (place, lesson) in batch.iter().enumerate() {
        gradient
            .slice_mut(s![rows_of(place), lesson.scale])
            .fill(slopes[place] / MOVES_A_SIDE as f32);
    }
    gradient
}

/// The rows of the moves of the side at `place` in a batch.
fn rows_of(place: usize) -> std::ops::Range<usize> {
    place * MOVES_A_SIDE..(place + 1) * MOVES_A_SIDE
}
