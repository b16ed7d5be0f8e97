//! The network's three layers, forwards and backwards.

use ndarray::{Array2, Axis};

use super::inputs::{INPUTS, SparseInputs};

const FIRST_WIDTH: usize = 64;
const SECOND_WIDTH: usize = 32;
/// Keeps the optimiser's averages for unused inputs from decaying into denormal numbers, which are
/// slow.
const LEAST_GRADIENT: f32 = 1e-14;

type FirstRow = [f32; FIRST_WIDTH];

/// The weights, or a gradient of them. Each bias is a single row.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub first: Array2<f32>,
    pub second: Array2<f32>,
    pub second_bias: Array2<f32>,
    pub last: Array2<f32>,
    pub last_bias: Array2<f32>,
}

/// Each layer's values, with a row for each move.
pub struct Activations {
    first: Array2<f32>,
    second: Array2<f32>,
    pub outputs: Array2<f32>,
}

/// Values spread evenly between `-largest` and `largest`.
pub fn random_matrix(
    rows: usize,
    columns: usize,
    largest: f32,
    random: &mut fastrand::Rng,
) -> Array2<f32> {
    Array2::from_shape_simple_fn((rows, columns), || largest * (2.0 * random.f32() - 1.0))
}

impl Weights {
    /// Where training starts.
    pub fn random(outputs: usize, random: &mut fastrand::Rng) -> Weights {
        Weights {
            first: random_matrix(INPUTS, FIRST_WIDTH, 0.05, random),
            second: random_matrix(FIRST_WIDTH, SECOND_WIDTH, 0.3, random),
            second_bias: random_matrix(1, SECOND_WIDTH, 0.0, random),
            last: random_matrix(SECOND_WIDTH, outputs, 0.1, random),
            last_bias: random_matrix(1, outputs, 0.0, random),
        }
    }

    /// In the order of a model file.
    pub fn matrices(&self) -> [&Array2<f32>; 5] {
        [
            &self.first,
            &self.second,
            &self.second_bias,
            &self.last,
            &self.last_bias,
        ]
    }

    pub fn matrices_mut(&mut self) -> [&mut Array2<f32>; 5] {
        [
            &mut self.first,
            &mut self.second,
            &mut self.second_bias,
            &mut self.last,
            &mut self.last_bias,
        ]
    }

    pub fn output_count(&self) -> usize {
        self.last_bias.ncols()
    }

    /// Whether the layers fit each other, and end in `outputs`.
    pub fn has_shape(&self, outputs: usize) -> bool {
        self.first.dim() == (INPUTS, FIRST_WIDTH)
            && self.second.dim() == (FIRST_WIDTH, SECOND_WIDTH)
            && self.second_bias.dim() == (1, SECOND_WIDTH)
            && self.last.dim() == (SECOND_WIDTH, outputs)
            && self.last_bias.dim() == (1, outputs)
    }

    pub fn forward(&self, inputs: &SparseInputs) -> Activations {
        let first = relu(sum_rows(&self.first, inputs));
        let second = relu(first.dot(&self.second) + &self.second_bias);
        let outputs = second.dot(&self.last) + &self.last_bias;
        Activations {
            first,
            second,
            outputs,
        }
    }

    /// The gradient of a loss for the weights, from its gradient `at_outputs`.
    pub fn backward(
        &self,
        inputs: &SparseInputs,
        activations: &Activations,
        at_outputs: &Array2<f32>,
    ) -> Weights {
        let at_second = where_active(at_outputs.dot(&self.last.t()), &activations.second);
        let at_first = where_active(at_second.dot(&self.second.t()), &activations.first);
        Weights {
            first: spread_rows(&at_first, inputs),
            second: activations.first.t().dot(&at_second),
            second_bias: at_second.sum_axis(Axis(0)).insert_axis(Axis(0)),
            last: activations.second.t().dot(at_outputs),
            last_bias: at_outputs.sum_axis(Axis(0)).insert_axis(Axis(0)),
        }
    }
}

fn relu(values: Array2<f32>) -> Array2<f32> {
    values.mapv_into(|value| value.max(0.0))
}

/// A gradient taken back through `relu`.
fn where_active(mut gradient: Array2<f32>, activations: &Array2<f32>) -> Array2<f32> {
    gradient.zip_mut_with(activations, |slope, &activation| {
        *slope = if activation > 0.0 { *slope } else { 0.0 };
    });
    gradient
}

fn add(sum: &mut FirstRow, row: &FirstRow) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value;
    }
}

/// The first layer. With so few inputs on, adding rows is far cheaper than a matrix product.
fn sum_rows(weights: &Array2<f32>, inputs: &SparseInputs) -> Array2<f32> {
    let weights = weights.as_standard_layout();
    let rows: &[FirstRow] = weights.as_slice().unwrap_or_default().as_chunks().0;
    let mut sums = vec![[0.0; FIRST_WIDTH]; inputs.row_count()];
    for (sum, on) in sums.iter_mut().zip(inputs.rows()) {
        for &input in on {
            add(sum, &rows[usize::from(input)]);
        }
    }
    sums.into()
}

/// A gradient taken back through `sum_rows`.
fn spread_rows(gradient: &Array2<f32>, inputs: &SparseInputs) -> Array2<f32> {
    let gradient = gradient.as_standard_layout();
    let slopes: &[FirstRow] = gradient.as_slice().unwrap_or_default().as_chunks().0;
    let mut rows = vec![[LEAST_GRADIENT; FIRST_WIDTH]; INPUTS];
    for (slope, on) in slopes.iter().zip(inputs.rows()) {
        for &input in on {
            add(&mut rows[usize::from(input)], slope);
        }
    }
    rows.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn some_inputs() -> SparseInputs {
        let mut inputs = SparseInputs::default();
        for row in [[0, 1, 2], [0, 2, INPUTS - 1]] {
            for input in row {
                inputs.turn_on(input);
            }
            inputs.end_row();
        }
        inputs
    }

    /// A loss whose gradient for the outputs is `at_outputs`.
    fn loss(weights: &Weights, at_outputs: &Array2<f32>) -> f32 {
        (weights.forward(&some_inputs()).outputs * at_outputs).sum()
    }

    #[test]
    fn the_first_layer_equals_a_matrix_product() {
        let weights = Weights::random(1, &mut fastrand::Rng::with_seed(1));
        let inputs = some_inputs();
        let mut dense = Array2::zeros((inputs.row_count(), INPUTS));
        for (row, on) in inputs.rows().enumerate() {
            for &input in on {
                dense[[row, usize::from(input)]] = 1.0;
            }
        }
        let difference = sum_rows(&weights.first, &inputs) - dense.dot(&weights.first);
        assert!(difference.iter().all(|value| value.abs() < 1e-6));
    }

    #[test]
    fn the_gradient_matches_a_small_step_of_each_matrix() {
        const STEP: f32 = 1e-4;
        let mut random = fastrand::Rng::with_seed(1);
        let weights = Weights::random(2, &mut random);
        let inputs = some_inputs();
        let at_outputs = random_matrix(2, 2, 1.0, &mut random);
        let before = loss(&weights, &at_outputs);
        let gradient = weights.backward(&inputs, &weights.forward(&inputs), &at_outputs);
        for (place, slopes) in gradient.matrices().into_iter().enumerate() {
            let mut moved = weights.clone();
            moved.matrices_mut()[place].scaled_add(STEP, slopes);
            let measured = (loss(&moved, &at_outputs) - before) / STEP;
            let expected = (slopes * slopes).sum();
            assert!(
                (measured / expected - 1.0).abs() < 0.02,
                "matrix {place}: {measured}, not {expected}"
            );
        }
    }
}
