//! Weighted ridge regression on sparse rows, by conjugate gradients.

/// The columns that are not zero, with their values.
pub(super) type Row = Vec<(u32, f32)>;

pub(super) fn dot(row: &Row, weights: &[f64]) -> f64 {
    row.iter()
        .map(|&(column, value)| f64::from(value) * weights[column as usize])
        .sum()
}

pub(super) struct Example<'a> {
    pub row: &'a Row,
    pub target: f64,
    pub weight: f64,
}

/// Minimises the weighted squared errors plus each column's `penalties` times its squared weight.
pub(super) fn solve(examples: &[Example], penalties: &[f64], iterations: usize) -> Vec<f64> {
    let gather = |amount: &dyn Fn(&Example) -> f64, sums: &mut Vec<f64>| {
        for example in examples {
            let amount = example.weight * amount(example);
            example
                .row
                .iter()
                .for_each(|&(column, value)| sums[column as usize] += amount * f64::from(value));
        }
    };
    let inner = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut diagonal = penalties.to_vec();
    for example in examples {
        example.row.iter().for_each(|&(column, value)| {
            diagonal[column as usize] += example.weight * f64::from(value).powi(2)
        });
    }
    let precondition = |residual: &[f64]| {
        residual
            .iter()
            .zip(&diagonal)
            .map(|(residual, diagonal)| residual / diagonal)
            .collect::<Vec<_>>()
    };

    let (mut weights, mut residual) = (vec![0.0; penalties.len()], vec![0.0; penalties.len()]);
    gather(&|example| example.target, &mut residual);
    let mut direction = precondition(&residual);
    let mut size = inner(&residual, &direction);
    let small_enough = size * 1e-9;
    for _ in 0..iterations {
        if size <= small_enough {
            break;
        }
        let mut curved: Vec<f64> = direction
            .iter()
            .zip(penalties)
            .map(|(step, penalty)| step * penalty)
            .collect();
        gather(&|example| dot(example.row, &direction), &mut curved);
        let length = size / inner(&direction, &curved);
        weights
            .iter_mut()
            .zip(&direction)
            .for_each(|(weight, step)| *weight += length * step);
        residual
            .iter_mut()
            .zip(&curved)
            .for_each(|(residual, curve)| *residual -= length * curve);
        let steepest = precondition(&residual);
        let next_size = inner(&residual, &steepest);
        direction
            .iter_mut()
            .zip(steepest)
            .for_each(|(step, steepest)| *step = steepest + next_size / size * *step);
        size = next_size;
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exact_line_is_recovered() {
        let rows: Vec<Row> = (0..10).map(|x| vec![(0, 1.0), (1, x as f32)]).collect();
        let examples: Vec<Example> = rows
            .iter()
            .map(|row| Example {
                row,
                target: 3.0 - 2.0 * f64::from(row[1].1),
                weight: 1.0,
            })
            .collect();
        let weights = solve(&examples, &[1e-9; 2], 10);
        assert!((weights[0] - 3.0).abs() < 1e-6 && (weights[1] + 2.0).abs() < 1e-6);
    }
}
