//! Weighted ridge regression on sparse rows, by conjugate gradients.

use ndarray::{Array1, aview1};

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

    /// Of some dense `rows`.
    pub fn mean(rows: &[&Row]) -> Row {
        let sum = |column: usize| rows.iter().map(|row| row.cells[column].value).sum::<f32>();
        Row::dense((0..rows[0].cells.len()).map(|column| sum(column) / rows.len() as f32))
    }

    pub fn dot(&self, weights: &[f64]) -> f64 {
        self.cells
            .iter()
            .map(|cell| f64::from(cell.value) * weights[cell.column as usize])
            .sum()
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
    let mut diagonal = Array1::from(penalties.to_vec());
    for example in examples {
        for cell in &example.row.cells {
            diagonal[cell.column as usize] += example.weight * f64::from(cell.value).powi(2);
        }
    }
    let mut weights = Array1::zeros(penalties.len());
    let mut residual = sum_of_rows(examples, penalties.len(), |example| example.target);
    let mut direction = &residual / &diagonal;
    let mut size = residual.dot(&direction);
    let small_enough = size * TOLERANCE;
    for _ in 0..iterations {
        if size <= small_enough {
            break;
        }
        let along = direction.to_vec();
        let product = sum_of_rows(examples, along.len(), |example| example.row.dot(&along))
            + &direction * &aview1(penalties);
        let length = size / direction.dot(&product);
        weights.scaled_add(length, &direction);
        residual.scaled_add(-length, &product);

        let steepest = &residual / &diagonal;
        let next_size = residual.dot(&steepest);
        direction = steepest + direction * (next_size / size);
        size = next_size;
    }
    weights.to_vec()
}

/// Each row times its weight and its `factor`.
fn sum_of_rows(
    examples: &[Example],
    columns: usize,
    factor: impl Fn(&Example) -> f64,
) -> Array1<f64> {
    let mut sums = vec![0.0; columns];
    for example in examples {
        let factor = example.weight * factor(example);
        for cell in &example.row.cells {
            sums[cell.column as usize] += factor * f64::from(cell.value);
        }
    }
    sums.into()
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
