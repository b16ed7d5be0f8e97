//! The network's layers, forwards and backwards. The first is sparse, and has no biases.

use ndarray::Array2;

use super::inputs::{INPUTS, SparseInputs};
use crate::rating::dense::{self, Layer, random_matrix};

const FIRST_WIDTH: usize = 64;
const SECOND_WIDTH: usize = 32;
/// Keeps the optimiser's averages for unused inputs from decaying into denormal numbers, which are
/// slow.
const LEAST_GRADIENT: f32 = 1e-14;

type FirstRow = [f32; FIRST_WIDTH];

/// Where training starts.
pub fn random(outputs: usize, rng: &mut fastrand::Rng) -> Vec<Layer> {
    vec![
        random_matrix(INPUTS, FIRST_WIDTH, 0.05, rng),
        random_matrix(FIRST_WIDTH + 1, SECOND_WIDTH, 0.3, rng),
        random_matrix(SECOND_WIDTH + 1, outputs, 0.1, rng),
    ]
}

/// Missing unless the layers fit the inputs and each other.
pub fn output_count(layers: &[Layer]) -> Option<usize> {
    let (first, rest) = layers.split_first()?;
    let fits = first.dim() == (INPUTS, FIRST_WIDTH);
    dense::output_count(rest, FIRST_WIDTH).filter(|_| fits)
}

/// Each layer's values, with a row for each move.
pub fn forward(layers: &[Layer], inputs: &SparseInputs) -> Vec<Array2<f32>> {
    let first = sum_rows(&layers[0], inputs).mapv_into(|value| value.max(0.0));
    dense::activations(&layers[1..], first)
}

/// The gradient of a loss for each layer, from its `slopes` at the outputs.
pub fn backward(
    layers: &[Layer],
    inputs: &SparseInputs,
    activations: &[Array2<f32>],
    mut slopes: Array2<f32>,
) -> Vec<Layer> {
    let mut gradients = dense::gradients(&layers[1..], activations, &mut slopes);
    let at_first = dense::where_active(dense::at_inputs(&layers[1], &slopes), &activations[0]);
    gradients.insert(0, spread_rows(&at_first, inputs));
    gradients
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

    #[test]
    fn the_first_layer_equals_a_matrix_product() {
        let first = &random(1, &mut fastrand::Rng::with_seed(1))[0];
        let inputs = some_inputs();
        let mut dense = Array2::zeros((inputs.row_count(), INPUTS));
        for (row, on) in inputs.rows().enumerate() {
            for &input in on {
                dense[[row, usize::from(input)]] = 1.0;
            }
        }
        let difference = sum_rows(first, &inputs) - dense.dot(first);
        assert!(difference.iter().all(|value| value.abs() < 1e-6));
    }

    #[test]
    fn the_gradient_matches_a_small_step_of_each_layer() {
        const STEP: f32 = 1e-4;
        let mut rng = fastrand::Rng::with_seed(1);
        let (layers, inputs) = (random(2, &mut rng), some_inputs());
        let slopes = random_matrix(2, 2, 1.0, &mut rng);
        let loss = |layers: &[Layer]| (&forward(layers, &inputs)[2] * &slopes).sum();
        let gradients = backward(&layers, &inputs, &forward(&layers, &inputs), slopes.clone());
        for (place, gradient) in gradients.iter().enumerate() {
            let mut moved = layers.clone();
            moved[place].scaled_add(STEP, gradient);
            let ratio = (loss(&moved) - loss(&layers)) / STEP / gradient.pow2().sum();
            assert!((ratio - 1.0).abs() < 0.02, "layer {place}: {ratio}");
        }
    }
}
