//! The fully connected layers that all the small networks here are made of.

use ndarray::{Array2, Axis, Zip, concatenate, s};

/// A row for each input, and a last one of biases.
pub type Layer = Array2<f32>;

/// Values spread evenly between `-largest` and `largest`.
pub fn random_matrix(rows: usize, columns: usize, largest: f32, rng: &mut fastrand::Rng) -> Layer {
    Array2::from_shape_simple_fn((rows, columns), || largest * (2.0 * rng.f32() - 1.0))
}

/// How many outputs `layers` make of so many `inputs`, if they fit those and each other.
pub fn output_count(layers: &[Layer], inputs: usize) -> Option<usize> {
    let next = |width: usize, layer: &Layer| (layer.nrows() == width + 1).then(|| layer.ncols());
    layers.iter().try_fold(inputs, next)
}

/// `inputs`, and what each layer makes of them, with a row for each case. All but the last rectify.
pub fn activations(layers: &[Layer], inputs: Array2<f32>) -> Vec<Array2<f32>> {
    let mut activations = vec![inputs];
    for (depth, layer) in layers.iter().enumerate() {
        let (weights, biases) = layer.view().split_at(Axis(0), layer.nrows() - 1);
        let mut next = activations[depth].dot(&weights) + biases;
        if depth + 1 < layers.len() {
            next.mapv_inplace(|value| value.max(0.0));
        }
        activations.push(next);
    }
    activations
}

/// A loss's gradient for each layer. Its `slopes` at the outputs become those at the first layer's.
pub fn gradients(
    layers: &[Layer],
    activations: &[Array2<f32>],
    slopes: &mut Array2<f32>,
) -> Vec<Layer> {
    let mut gradients = Vec::new();
    for (depth, layer) in layers.iter().enumerate().rev() {
        let inputs = &activations[depth];
        let of_biases = slopes.sum_axis(Axis(0)).insert_axis(Axis(0));
        gradients.insert(0, concatenate![Axis(0), inputs.t().dot(slopes), of_biases]);
        if depth > 0 {
            *slopes = where_active(at_inputs(layer, slopes), inputs);
        }
    }
    gradients
}

/// `slopes` at a layer's outputs, taken back to its inputs.
pub fn at_inputs(layer: &Layer, slopes: &Array2<f32>) -> Array2<f32> {
    slopes.dot(&layer.slice(s![..-1, ..]).t())
}

/// `slopes` at rectified `values`, taken back through the rectifier.
pub fn where_active(mut slopes: Array2<f32>, values: &Array2<f32>) -> Array2<f32> {
    Zip::from(&mut slopes)
        .and(values)
        .for_each(|slope, &value| *slope *= f32::from(value > 0.0));
    slopes
}
