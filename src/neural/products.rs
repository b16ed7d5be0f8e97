//! Matrix products in 16-bit integers, which take half the time and memory of floats.
//!
//! Each row and each column is scaled to a fixed length before it is rounded. By Cauchy and
//! Schwarz no sum can then overflow 32 bits, and a product is off by about one part in 10,000.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::aligned::Aligned;
use super::kernels::{self, COLUMNS, Columns, GROUPS, Operands, ROWS};
use super::path::VectorPath;
use super::{CHANNEL_STEP, LANES, Lanes};

const ROW_LENGTH: f32 = 32_000.0;
const COLUMN_LENGTH: f32 = 65_000.0;
/// Keeps the scale of nothing but zeros finite.
const LEAST_LENGTH: f32 = 1e-18;
/// Adding it to a float rounds that, and leaves the integer in its low bits.
const ROUNDER: f32 = 12_582_912.0;

/// Several matrices of one shape. Every row of the input has a part for each.
pub struct Matrices {
    count: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// By block of columns, matrix, pair of inputs, and column.
    weights: Aligned<i32>,
    /// By block of columns, matrix, and column.
    scales: Aligned<f32>,
}

/// The room that one thread's layers work in.
#[derive(Default)]
pub struct Scratch {
    pub(super) rows: Rows,
    /// One block of columns, by row and matrix.
    pub(super) products: Aligned<f32>,
    pub(super) floats: Aligned<f32>,
}

/// By row and matrix.
#[derive(Default)]
pub struct Rows {
    count: usize,
    pairs: Aligned<i32>,
    scales: Vec<f32>,
}

impl Matrices {
    /// `weights` go by matrix, input and output. The `inputs` are a multiple of `CHANNEL_STEP`.
    pub fn new(weights: &[f32], inputs: usize, outputs: usize) -> Matrices {
        let count = weights.len() / (inputs * outputs);
        let panels = count * outputs.div_ceil(COLUMNS);
        let panel_length = inputs / 2 * COLUMNS;
        let mut packed = Aligned::zeros(panels * panel_length);
        let mut all_scales = Aligned::zeros(panels * COLUMNS);
        for (index, matrix) in weights.chunks_exact(inputs * outputs).enumerate() {
            let scales = column_scales(matrix, outputs);
            for (block, scales) in scales.chunks(COLUMNS).enumerate() {
                let panel = block * count + index;
                all_scales[panel * COLUMNS..][..scales.len()].copy_from_slice(scales);
                let row = |input: usize| &matrix[input * outputs + block * COLUMNS..];
                let lines = packed[panel * panel_length..][..panel_length].chunks_mut(COLUMNS);
                for (pair, line) in lines.enumerate() {
                    let low = pair / LANES * CHANNEL_STEP + pair % LANES;
                    let terms = row(low).iter().zip(row(low + LANES)).zip(scales);
                    for (packed, ((low, high), scale)) in line.iter_mut().zip(terms) {
                        let rounded = |weight: f32| (weight / scale + ROUNDER).to_bits();
                        *packed = (rounded(*low) & 0xffff | rounded(*high) << 16).cast_signed();
                    }
                }
            }
        }
        Matrices {
            count,
            inputs,
            outputs,
            weights: packed,
            scales: all_scales,
        }
    }

    pub fn blocks(&self) -> usize {
        self.outputs.div_ceil(COLUMNS)
    }

    /// Makes room for so many rows.
    pub fn prepare(&self, rows: usize, scratch: &mut Scratch) {
        scratch.rows.count = rows.next_multiple_of(ROWS);
        let parts = scratch.rows.count * self.count;
        scratch.rows.pairs.make_room(parts * self.inputs / 2);
        if scratch.rows.scales.len() < parts {
            scratch.rows.scales.resize(parts, 0.0);
        }
        scratch.products.make_room(parts * COLUMNS);
        scratch.floats.make_room(self.count * self.inputs);
    }

    /// Rounds `values`, which have a part for each matrix, into the row with this `index`.
    #[inline(always)]
    pub fn set_row<S: Simd>(&self, simd: S, rows: &mut Rows, index: usize, values: &[f32]) {
        let steps = self.inputs / CHANNEL_STEP;
        let (values, _) = values.as_chunks::<LANES>().0.as_chunks::<2>();
        let scales = &mut rows.scales[index * self.count..][..self.count];
        for (scale, part) in scales.iter_mut().zip(values.chunks_exact(steps)) {
            let mut squares = [f32x16::splat(simd, 0.0); 2];
            for [low, high] in part {
                let low = f32x16::load_array_ref(simd, low);
                let high = f32x16::load_array_ref(simd, high);
                squares = [low.mul_add(low, squares[0]), high.mul_add(high, squares[1])];
            }
            *scale = (squares[0] + squares[1]).reduce_sum();
        }
        for scale in scales.iter_mut() {
            *scale = scale.sqrt().max(LEAST_LENGTH) * (1.0 / ROW_LENGTH);
        }
        let pairs = &mut rows.pairs.as_chunks_mut().0[index * self.count * steps..];
        let parts = values
            .chunks_exact(steps)
            .zip(pairs.chunks_exact_mut(steps));
        for (scale, (part, pairs)) in scales.iter().zip(parts) {
            let factor = f32x16::splat(simd, scale.recip());
            for ([low, high], pairs) in part.iter().zip(pairs) {
                let (low, high) = (rounded(low, factor), rounded(high, factor));
                (low & 0xffff | high << 16).store_array(pairs);
            }
        }
    }

    /// Fills the scratch's products with one `block` of columns.
    pub fn multiply(&self, path: VectorPath, block: usize, scratch: &mut Scratch) {
        let Scratch { rows, products, .. } = scratch;
        let (count, steps) = (self.count, self.inputs / CHANNEL_STEP);
        let (pairs, _) = rows.pairs.as_chunks::<LANES>();
        let (lines, _) = self.weights.as_chunks::<LANES>();
        let (weights, _) = lines.as_chunks::<GROUPS>().0.as_chunks::<LANES>();
        let (ahead, _) = lines.as_chunks::<LANES>();
        let products = columns_mut(products);
        for matrix in 0..count {
            let panel = block * count + matrix;
            let next_panel = (panel + 1).min(count * self.blocks() - 1);
            for (call, first) in (0..rows.count).step_by(ROWS).enumerate() {
                let [a, b, c, d, e] = std::array::from_fn(|row| (first + row) * count + matrix);
                let row = |part: usize| &pairs[part * steps..][..steps];
                let scales = &rows.scales;
                let operands = Operands {
                    rows: [row(a), row(b), row(c), row(d), row(e)],
                    weights: &weights[panel * steps..][..steps],
                    // The weights come from memory, so the first calls fetch the next matrix.
                    ahead: &ahead[(next_panel * GROUPS + call % GROUPS) * steps..][..steps],
                    row_scales: [scales[a], scales[b], scales[c], scales[d], scales[e]],
                    column_scales: &columns(&self.scales)[panel],
                };
                let products = products.get_disjoint_mut([a, b, c, d, e]);
                kernels::multiply(path, &operands, products.expect("the rows differ"));
            }
        }
    }
}

#[inline(always)]
fn rounded<S: Simd>(values: &Lanes<f32>, factor: f32x16<S>) -> i32x16<S> {
    let values = f32x16::load_array_ref(factor.simd, values);
    values.mul_add(factor, ROUNDER).bitcast()
}

/// What one step of each column's integers stands for.
fn column_scales(matrix: &[f32], outputs: usize) -> Vec<f32> {
    let mut squares = vec![0.0_f32; outputs];
    let mut peaks = vec![0.0_f32; outputs];
    for row in matrix.chunks_exact(outputs) {
        for ((square, peak), weight) in squares.iter_mut().zip(&mut peaks).zip(row) {
            *square += weight * weight;
            *peak = peak.max(weight.abs());
        }
    }
    let scale = |(square, peak): (f32, f32)| {
        (square.sqrt() / COLUMN_LENGTH).max(peak.max(LEAST_LENGTH) / ROW_LENGTH)
    };
    squares.into_iter().zip(peaks).map(scale).collect()
}

#[inline(always)]
pub fn columns(values: &[f32]) -> &[Columns<f32>] {
    values.as_chunks().0.as_chunks().0
}

#[inline(always)]
fn columns_mut(values: &mut [f32]) -> &mut [Columns<f32>] {
    values.as_chunks_mut().0.as_chunks_mut().0
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;

    /// A row that is parallel to its column gives the largest sum that there can be.
    #[test]
    fn no_sum_overflows_on_any_path() {
        for inputs in [32, 512] {
            let matrices = Matrices::new(&vec![-3.0; inputs], inputs, 1);
            for path in VectorPath::available() {
                let mut scratch = Scratch::default();
                matrices.prepare(1, &mut scratch);
                let row = vec![7.0; inputs];
                dispatch!(path.level(), simd => matrices.set_row(simd, &mut scratch.rows, 0, &row));
                matrices.multiply(path, 0, &mut scratch);
                let error = scratch.products[0] / (-21.0 * inputs as f32) - 1.0;
                assert!(error.abs() < 1e-3, "{path:?}: {error}");
            }
        }
    }
}
