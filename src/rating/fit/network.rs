//! Training the network: its mean output over a handful of a side's moves should be that side's level.

use candle_core::{Device, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use tracing::info;

use super::adversary::Adversary;
use super::{Sample, Weighted, weighted_mean};
use crate::go::planes::{Augmentation, Layers};
use crate::rating::features::go_timeline::Glimpses;
use crate::rating::network::{self, Weights};

const SIDES_A_STEP: usize = 32;
const MOVES_A_SIDE: usize = 64;
const LARGEST_FIRST_WEIGHTS: Weights<f32> = [0.05, 0.3, 0.0, 0.1, 0.0];
const LEARNING_RATE: f64 = 0.012;
const WEIGHT_DECAY: f64 = 0.02;
const WARM_UP_STEPS: f64 = 30.0;
/// The penalty for the adversary's success, beside the squared error in standard deviations of the level.
const ADVERSARY_WEIGHT: f64 = 0.5;

/// Each part can be left out, to measure what it adds.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// How often each side is drawn, on average.
    pub passes: usize,
    pub has_patterns: bool,
    pub has_ladders: bool,
    pub has_augmentation: bool,
    pub has_adversary: bool,
}

impl Recipe {
    pub(super) fn layers(self) -> u8 {
        if self.has_ladders {
            u8::MAX
        } else {
            !Layers::LADDERS
        }
    }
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

pub(super) fn random_matrix(
    shape: (usize, usize),
    largest: f32,
    random: &mut fastrand::Rng,
) -> Result<Tensor> {
    let values = (0..shape.0 * shape.1).map(|_| largest * (2.0 * random.f32() - 1.0));
    Tensor::from_vec(values.collect(), shape, &Device::Cpu)
}

/// Adds a glimpse of moves from all stages of the game.
fn add_moves(sample: &Sample, recipe: Recipe, random: &mut fastrand::Rng, glimpses: &mut Glimpses) {
    let Some((timeline, side)) = &sample.observation().timeline else {
        return;
    };
    let turns = timeline.turns_of(*side);
    let chosen = (0..MOVES_A_SIDE).map(|place| {
        let turn = turns[(place * turns.len() + random.usize(..turns.len())) / MOVES_A_SIDE];
        let augmentation = Augmentation::random(timeline.size, random);
        (
            turn,
            if recipe.has_augmentation {
                augmentation
            } else {
                Augmentation::NONE
            },
        )
    });
    timeline.glimpse(chosen, recipe.layers(), glimpses);
}

/// Trains the member numbered `member`, with one output for each of `scales`.
pub(super) fn train(
    scales: &[Vec<Weighted>],
    recipe: Recipe,
    member: usize,
) -> Result<Weights<Tensor>> {
    let (lessons, mut random) = (lessons(scales), fastrand::Rng::with_seed(member as u64));
    let start = network::shapes(scales.len())
        .into_iter()
        .zip(LARGEST_FIRST_WEIGHTS);
    let variables = start
        .map(|(shape, largest)| Var::from_tensor(&random_matrix(shape, largest, &mut random)?));
    let variables = variables.collect::<Result<Vec<Var>>>()?;
    let weights: Weights<Tensor> =
        std::array::from_fn(|index| variables[index].as_tensor().clone());
    let settings = ParamsAdamW {
        weight_decay: WEIGHT_DECAY,
        beta2: 0.99,
        ..ParamsAdamW::default()
    };
    let (mut optimiser, mut adversary) = (
        AdamW::new(variables, settings)?,
        Adversary::new(&mut random)?,
    );
    let mut total = 0.0;
    let add_up = |lesson: &Lesson| {
        total += lesson.weight;
        total
    };
    let running_weights: Vec<f64> = lessons.iter().map(add_up).collect();

    let steps = recipe.passes * lessons.len().div_ceil(SIDES_A_STEP);
    for step in 0..steps {
        if member == 0 && step % steps.div_ceil(20) == 0 {
            info!("Training the network: {}%", 100 * step / steps);
        }
        let draw = |_| {
            let place = random.f64() * total;
            &lessons[running_weights.partition_point(|&weight| weight < place)]
        };
        let batch: Vec<&Lesson> = (0..SIDES_A_STEP).map(draw).collect();
        let mut glimpses = Glimpses::default();
        batch
            .iter()
            .for_each(|lesson| add_moves(lesson.sample, recipe, &mut random, &mut glimpses));
        let levels = Tensor::from_iter(batch.iter().map(|lesson| lesson.level), &Device::Cpu)?;
        let scales =
            Tensor::from_iter(batch.iter().map(|lesson| lesson.scale as u32), &Device::Cpu)?;
        let outputs = network::forward(&weights, glimpses)?
            .reshape((SIDES_A_STEP, MOVES_A_SIDE, ()))?
            .mean(1)?;
        let readings = outputs.gather(&scales.unsqueeze(1)?, 1)?.squeeze(1)?;

        let mut loss = (&readings - &levels)?.sqr()?.mean_all()?;
        if recipe.has_adversary {
            let colours = batch
                .iter()
                .map(|lesson| lesson.sample.side.pick(-1.0_f32, 1.0));
            let colours = Tensor::from_iter(colours, &Device::Cpu)?;
            adversary.learn(&readings, &levels, &colours)?;
            loss = (loss - (adversary.error(&readings, &levels, &colours)? * ADVERSARY_WEIGHT)?)?;
        }
        let warmth = ((step + 1) as f64 / WARM_UP_STEPS).min(1.0);
        optimiser.set_learning_rate(LEARNING_RATE * warmth * (1.0 - step as f64 / steps as f64));
        optimiser.backward_step(&loss)?;
    }
    Ok(weights.map(|weights| weights.detach()))
}
