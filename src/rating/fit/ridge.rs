//! Weighted ridge regression on sparse rows, by conjugate gradients.

/// The search ends when the residual's size has fallen to this share of its first.
const TOLERANCE: f64 = 1e-9;

pub(super) struct Cell {
    pub column: u32,
    pub value: f32,
}

/// A column without a cell is zero.
pub(super) struct Row {
    pub cells: Vec<Cell>,
}

impl Row {
    /// A row with a value in every column.
    pub fn dense(values: impl IntoIterator<Item = f32>) -> Row {
        let numbered = values.into_iter().zip(0..);
        Row {
            cells: numbered
                .map(|(value, column)| Cell { column, value })
                .collect(),
        }
    }

    pub fn dot(&self, weights: &[f64]) -> f64 {
        self.cells
            .iter()
            .map(|cell| f64::from(cell.value) * weights[cell.column as usize])
            .sum()
    }

    /// Adds `factor` times this row to `sums`.
    fn add_to(&self, sums: &mut [f64], factor: f64) {
        for cell in &self.cells {
            sums[cell.column as usize] += factor * f64::from(cell.value);
        }
    }
}

pub(super) struct Example<'a> {
    pub row: &'a Row,
    pub target: f64,
    pub weight: f64,
}

/// The weights that minimise the examples' squared errors, plus each column's penalty times its
/// squared weight.
///
/// They solve the normal equations, whose matrix is never built. Its diagonal is the
/// preconditioner.
pub(super) fn solve(examples: &[Example], penalties: &[f64], iterations: usize) -> Vec<f64> {
    let diagonal = diagonal(examples, penalties);
    let mut weights = vec![0.0; penalties.len()];
    let mut residual = vec![0.0; penalties.len()];
    for example in examples {
        let factor = example.weight * example.target;
        example.row.add_to(&mut residual, factor);
    }
    let mut direction = divided(&residual, &diagonal);
    let mut size = dot(&residual, &direction);
    let small_enough = size * TOLERANCE;
    for _ in 0..iterations {
        if size <= small_enough {
            break;
        }
        let product = matrix_times(examples, penalties, &direction);
        let length = size / dot(&direction, &product);
        add_scaled(&mut weights, length, &direction);
        add_scaled(&mut residual, -length, &product);

        let mut next_direction = divided(&residual, &diagonal);
        let next_size = dot(&residual, &next_direction);
        add_scaled(&mut next_direction, next_size / size, &direction);
        direction = next_direction;
        size = next_size;
    }
    weights
}

/// The diagonal of the matrix of the normal equations.
fn diagonal(examples: &[Example], penalties: &[f64]) -> Vec<f64> {
    let mut diagonal = penalties.to_vec();
    for example in examples {
        for cell in &example.row.cells {
            diagonal[cell.column as usize] += example.weight * f64::from(cell.value).powi(2);
        }
    }
    diagonal
}

/// The matrix of the normal equations times `vector`.
fn matrix_times(examples: &[Example], penalties: &[f64], vector: &[f64]) -> Vec<f64> {
    let mut product: Vec<f64> = vector.iter().zip(penalties).map(|(a, b)| a * b).collect();
    for example in examples {
        let factor = example.weight * example.row.dot(vector);
        example.row.add_to(&mut product, factor);
    }
    product
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn divided(values: &[f64], divisors: &[f64]) -> Vec<f64> {
    values.iter().zip(divisors).map(|(a, b)| a / b).collect()
}

fn add_scaled(sums: &mut [f64], factor: f64, values: &[f64]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exact_line_is_recovered() {
        let rows: Vec<Row> = (0..10).map(|x| Row::dense([1.0, x as f32])).collect();
        let examples: Vec<Example> = rows
            .iter()
            .map(|row| Example {
                row,
                target: 3.0 - 2.0 * f64::from(row.cells[1].value),
                weight: 1.0,
            })
            .collect();
        let weights = solve(&examples, &[1e-9; 2], 10);
        assert!((weights[0] - 3.0).abs() < 1e-6 && (weights[1] + 2.0).abs() < 1e-6);
    }
}
