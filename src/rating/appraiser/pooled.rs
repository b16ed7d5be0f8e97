//! From what a network makes of each move, which is its scores and then its weight, to a side's scores.

use ndarray::{Array2, ArrayView2};

/// What each of a side's scores is trained to tell.
#[derive(Clone, Copy)]
pub enum Score {
    /// The side's level, by itself.
    Alone,
    /// The level of the game, as the mean of both sides' scores.
    Game,
    /// The gap between the sides, as the difference of their scores.
    Gap,
}

pub const SCORES: usize = 3;
/// A short game says less, so it is drawn towards the middle as if by so many middling moves.
const MIDDLING_MOVES: f32 = 10.0;
/// Scores are means over many moves, which would else need large weights to reach the ends.
const GAIN: f32 = 3.0;

/// The weighted mean of the outputs for one side's moves.
pub struct Pooled {
    pub scores: [f32; SCORES],
    /// How much there was to go by, in middling moves.
    pub total_weight: f32,
}

/// From 0 for a move that tells nothing, such as a forced one, to 2.
fn weight(output: f32) -> f32 {
    2.0 / (1.0 + (-output).exp())
}

impl Pooled {
    pub fn of(outputs: ArrayView2<f32>) -> Pooled {
        let mut sums = [0.0; SCORES];
        let mut total_weight = MIDDLING_MOVES;
        for row in outputs.rows() {
            let weight = weight(row[SCORES]);
            total_weight += weight;
            for (sum, output) in sums.iter_mut().zip(row) {
                *sum += GAIN * weight * output;
            }
        }
        Pooled {
            scores: sums.map(|sum| sum / total_weight),
            total_weight,
        }
    }

    pub fn score(&self, score: Score) -> f32 {
        self.scores[score as usize]
    }

    /// The slopes of a loss at the `outputs` that were pooled, from its `slopes` at the scores.
    pub fn slopes(&self, outputs: ArrayView2<f32>, slopes: [f32; SCORES]) -> Array2<f32> {
        let mut at_outputs = Array2::zeros(outputs.dim());
        for (row, mut at_row) in outputs.rows().into_iter().zip(at_outputs.rows_mut()) {
            let weight = weight(row[SCORES]);
            let share = weight / self.total_weight;
            for (place, slope) in slopes.into_iter().enumerate() {
                at_row[place] = slope * GAIN * share;
                let pull = GAIN * row[place] - self.scores[place];
                at_row[SCORES] += slope * pull * share * (1.0 - weight / 2.0);
            }
        }
        at_outputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slopes_are_those_that_a_nudge_shows() {
        let outputs = ndarray::array![[0.5, -1.0, 2.0, 0.3], [1.5, 0.2, -0.7, -1.1]];
        let slopes = [1.0, -2.0, 0.5];
        let loss = |outputs: &Array2<f32>| -> f32 {
            let scores = Pooled::of(outputs.view()).scores;
            scores
                .iter()
                .zip(slopes)
                .map(|(score, slope)| score * slope)
                .sum()
        };
        let found = Pooled::of(outputs.view()).slopes(outputs.view(), slopes);
        for (place, slope) in found.indexed_iter() {
            let mut nudged = outputs.clone();
            nudged[place] += 0.01;
            let shown = (loss(&nudged) - loss(&outputs)) / 0.01;
            assert!((shown - slope).abs() < 0.005, "{place:?}: {shown}, {slope}");
        }
    }
}
