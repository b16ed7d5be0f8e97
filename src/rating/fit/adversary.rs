//! A second network that tries to tell a side's colour from the first one's reading.
//!
//! It is told the true level too. White is the stronger side in handicap games, and without that the
//! first network would be penalised for being right.

use candle_core::{Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer};

use super::network::random_matrix;

const WIDTH: usize = 16;
const STEPS_A_TURN: usize = 3;
const LEARNING_RATE: f64 = 0.003;

pub(super) struct Adversary {
    weights: Vec<Var>,
    optimiser: AdamW,
}

impl Adversary {
    pub fn new(random: &mut fastrand::Rng) -> Result<Adversary> {
        let weights = [((2, WIDTH), 1.0), ((1, WIDTH), 0.5), ((WIDTH, 1), 0.1)]
            .into_iter()
            .map(|(shape, largest)| Var::from_tensor(&random_matrix(shape, largest, random)?))
            .collect::<Result<Vec<Var>>>()?;
        Ok(Adversary {
            optimiser: AdamW::new_lr(weights.clone(), LEARNING_RATE)?,
            weights,
        })
    }

    /// The squared error of its guess at `colours`, which are 1 for White and -1 for Black.
    pub fn error(&self, readings: &Tensor, levels: &Tensor, colours: &Tensor) -> Result<Tensor> {
        let hidden = Tensor::stack(&[readings, levels], 1)?
            .matmul(&self.weights[0])?
            .broadcast_add(&self.weights[1])?;
        (hidden
            .tanh()?
            .matmul(&self.weights[2])?
            .squeeze(1)?
            .tanh()?
            - colours)?
            .sqr()?
            .mean_all()
    }

    pub fn learn(&mut self, readings: &Tensor, levels: &Tensor, colours: &Tensor) -> Result<()> {
        (0..STEPS_A_TURN).try_for_each(|_| {
            let error = self.error(&readings.detach(), levels, colours)?;
            self.optimiser.backward_step(&error)
        })
    }
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    #[test]
    fn it_finds_a_colour_that_the_reading_gives_away_and_no_other() -> Result<()> {
        let error = |lift_for_white: f64| {
            let mut random = fastrand::Rng::with_seed(1);
            let mut adversary = Adversary::new(&mut random)?;
            let levels = random_matrix((200, 1), 1.0, &mut random)?.squeeze(1)?;
            let colours = Tensor::new([1.0_f32, -1.0].repeat(100), &Device::Cpu)?;
            let readings = (&levels + (&colours * lift_for_white)?)?;
            (0..200).try_for_each(|_| adversary.learn(&readings, &levels, &colours))?;
            adversary
                .error(&readings, &levels, &colours)?
                .to_scalar::<f32>()
        };
        assert!(error(0.2)? < 0.3 && error(0.0)? > 0.9);
        Ok(())
    }
}
