//! A second network that tries to tell a side's colour from the first one's estimate.
//!
//! It is told the true level too. White is the stronger side in handicap games, and without that
//! the first network would be penalised for being right.

use ndarray::{Array1, Axis, stack};

use super::optimiser::AdamW;
use crate::rating::dense::{self, Layer, random_matrix};

const WIDTH: usize = 16;
const STEPS_A_TURN: usize = 3;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.01;
const SQUARE_MEMORY: f32 = 0.999;

/// One value for each side of a batch.
pub(super) struct Sides {
    pub estimates: Array1<f32>,
    pub levels: Array1<f32>,
    /// 1 for White and -1 for Black.
    pub colours: Array1<f32>,
}

pub(super) struct Adversary {
    layers: Vec<Layer>,
    optimiser: AdamW,
}

/// The mean squared error of the guessed colours has these slopes.
struct Gradient {
    layers: Vec<Layer>,
    estimates: Array1<f32>,
}

impl Adversary {
    pub fn new(rng: &mut fastrand::Rng) -> Adversary {
        let layers = vec![
            random_matrix(3, WIDTH, 1.0, rng),
            random_matrix(WIDTH + 1, 1, 0.1, rng),
        ];
        let optimiser = AdamW::new(&layers, WEIGHT_DECAY, SQUARE_MEMORY);
        Adversary { layers, optimiser }
    }

    pub fn learn(&mut self, sides: &Sides) {
        for _ in 0..STEPS_A_TURN {
            let gradients = self.gradient(sides).layers;
            self.optimiser
                .step(&mut self.layers, &gradients, LEARNING_RATE);
        }
    }

    /// How the adversary's error changes with each side's estimate.
    pub fn error_slopes(&self, sides: &Sides) -> Array1<f32> {
        self.gradient(sides).estimates
    }

    fn gradient(&self, sides: &Sides) -> Gradient {
        let inputs = stack![Axis(1), sides.estimates, sides.levels];
        let activations = dense::activations(&self.layers, inputs);
        let guesses = activations[2].column(0).mapv(f32::tanh);
        let at_guesses = (&guesses - &sides.colours) * (2.0 / guesses.len() as f32);
        let mut slopes = (at_guesses * (1.0 - guesses.pow2())).insert_axis(Axis(1));
        Gradient {
            layers: dense::gradients(&self.layers, &activations, &mut slopes),
            estimates: dense::at_inputs(&self.layers[0], &slopes)
                .column(0)
                .to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(adversary: &Adversary, sides: &Sides) -> f32 {
        let inputs = stack![Axis(1), sides.estimates, sides.levels];
        let outputs = &dense::activations(&adversary.layers, inputs)[2];
        let errors = outputs.column(0).mapv(f32::tanh) - &sides.colours;
        errors.pow2().mean().unwrap()
    }

    /// An adversary that has learnt from estimates which are too high for White by `lift`.
    fn trained(lift: f32) -> (Adversary, Sides) {
        let mut random = fastrand::Rng::with_seed(1);
        let mut adversary = Adversary::new(&mut random);
        let levels = random_matrix(200, 1, 1.0, &mut random).column(0).to_owned();
        let colours = Array1::from([1.0, -1.0].repeat(100));
        let sides = Sides {
            estimates: &levels + &colours * lift,
            levels,
            colours,
        };
        for _ in 0..200 {
            adversary.learn(&sides);
        }
        (adversary, sides)
    }

    #[test]
    fn it_finds_a_colour_that_the_estimate_gives_away_and_no_other() {
        let (adversary, sides) = trained(0.2);
        assert!(error(&adversary, &sides) < 0.3);
        let (adversary, sides) = trained(0.0);
        assert!(error(&adversary, &sides) > 0.9);
    }

    #[test]
    fn the_slopes_match_a_small_step_of_the_estimates() {
        const STEP: f32 = 0.1;
        let (adversary, mut sides) = trained(0.05);
        let slopes = adversary.error_slopes(&sides);
        let before = error(&adversary, &sides);
        sides.estimates.scaled_add(STEP, &slopes);
        let measured = (error(&adversary, &sides) - before) / STEP;
        assert!((measured / slopes.dot(&slopes) - 1.0).abs() < 0.05);
    }
}
