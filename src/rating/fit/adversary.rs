//! A second network that tries to tell a side's colour from the first one's estimate.
//!
//! It is told the true level too. White is the stronger side in handicap games, and without that
//! the first network would be penalised for being right.

use ndarray::{Array1, Array2, Axis, stack};

use super::optimiser::AdamW;
use crate::rating::network::random_matrix;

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
    hidden: Array2<f32>,
    hidden_bias: Array2<f32>,
    last: Array2<f32>,
    optimiser: AdamW,
}

/// The gradient of the mean squared error of the guessed colours.
struct Gradient {
    hidden: Array2<f32>,
    hidden_bias: Array2<f32>,
    last: Array2<f32>,
    estimates: Array1<f32>,
}

struct Activations {
    inputs: Array2<f32>,
    hidden: Array2<f32>,
    guesses: Array1<f32>,
}

impl Adversary {
    pub fn new(random: &mut fastrand::Rng) -> Adversary {
        let hidden = random_matrix(2, WIDTH, 1.0, random);
        let hidden_bias = random_matrix(1, WIDTH, 0.5, random);
        let last = random_matrix(WIDTH, 1, 0.1, random);
        let optimiser = AdamW::new(&[&hidden, &hidden_bias, &last], WEIGHT_DECAY, SQUARE_MEMORY);
        Adversary {
            hidden,
            hidden_bias,
            last,
            optimiser,
        }
    }

    pub fn learn(&mut self, sides: &Sides) {
        for _ in 0..STEPS_A_TURN {
            let gradient = self.gradient(sides);
            self.optimiser.step(
                &mut [&mut self.hidden, &mut self.hidden_bias, &mut self.last],
                &[&gradient.hidden, &gradient.hidden_bias, &gradient.last],
                LEARNING_RATE,
            );
        }
    }

    /// How the adversary's error changes with each side's estimate.
    pub fn error_slopes(&self, sides: &Sides) -> Array1<f32> {
        self.gradient(sides).estimates
    }

    fn forward(&self, sides: &Sides) -> Activations {
        let inputs = stack![Axis(1), sides.estimates, sides.levels];
        let hidden = (inputs.dot(&self.hidden) + &self.hidden_bias).mapv_into(f32::tanh);
        let guesses = hidden.dot(&self.last.column(0)).mapv_into(f32::tanh);
        Activations {
            inputs,
            hidden,
            guesses,
        }
    }

    fn gradient(&self, sides: &Sides) -> Gradient {
        let Activations {
            inputs,
            hidden,
            guesses,
        } = self.forward(sides);
        let at_guesses = (&guesses - &sides.colours) * (2.0 / guesses.len() as f32);
        let at_last = (at_guesses * guesses.mapv(tanh_slope)).insert_axis(Axis(1));
        let at_hidden = at_last.dot(&self.last.t()) * hidden.mapv(tanh_slope);
        Gradient {
            hidden: inputs.t().dot(&at_hidden),
            hidden_bias: at_hidden.sum_axis(Axis(0)).insert_axis(Axis(0)),
            last: hidden.t().dot(&at_last),
            estimates: at_hidden.dot(&self.hidden.row(0)),
        }
    }
}

/// The slope of tanh where it has this value.
fn tanh_slope(value: f32) -> f32 {
    1.0 - value * value
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(adversary: &Adversary, sides: &Sides) -> f32 {
        (adversary.forward(sides).guesses - &sides.colours)
            .pow2()
            .mean()
            .unwrap()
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
