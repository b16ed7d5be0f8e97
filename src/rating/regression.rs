//! The two kinds of regression in a model, as they are applied. `fit` makes them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::MoveFeatures;

/// A weight for each common pattern. A side's style is the mean over its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PackedStyle", into = "PackedStyle")]
pub struct Style {
    pub(super) weights: FxHashMap<u32, i16>,
    /// What a weight of 1 stands for.
    pub(super) unit: f64,
}

impl Style {
    /// A short game says less, so it is drawn towards the middle.
    pub(super) fn move_share(moves: usize) -> f64 {
        1.0 / (moves as f64 + 10.0)
    }

    pub fn score(&self, observation: &MoveFeatures) -> f64 {
        let sum: i64 = observation
            .patterns
            .iter()
            .filter_map(|pattern| self.weights.get(pattern))
            .map(|&weight| i64::from(weight))
            .sum();
        sum as f64 * self.unit * Style::move_share(observation.moves)
    }
}

/// Base64 of six bytes a pattern: its hash and its weight, little-endian.
#[derive(Serialize, Deserialize)]
struct PackedStyle {
    unit: f64,
    patterns: String,
}

impl From<Style> for PackedStyle {
    fn from(style: Style) -> PackedStyle {
        let mut entries: Vec<(u32, i16)> = style.weights.into_iter().collect();
        entries.sort_unstable();
        let bytes: Vec<u8> = entries
            .into_iter()
            .flat_map(|(pattern, weight)| {
                pattern
                    .to_le_bytes()
                    .into_iter()
                    .chain(weight.to_le_bytes())
            })
            .collect();
        PackedStyle {
            unit: style.unit,
            patterns: STANDARD.encode(bytes),
        }
    }
}

impl TryFrom<PackedStyle> for Style {
    type Error = base64::DecodeError;

    fn try_from(packed: PackedStyle) -> Result<Style, Self::Error> {
        let bytes = STANDARD.decode(packed.patterns)?;
        let entries = bytes.as_chunks().0.iter().map(|&[a, b, c, d, low, high]| {
            (
                u32::from_le_bytes([a, b, c, d]),
                i16::from_le_bytes([low, high]),
            )
        });
        Ok(Style {
            weights: entries.collect(),
            unit: packed.unit,
        })
    }
}

/// A line through points, level beyond the first and the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve(pub(super) Vec<(f64, f64)>);

impl Curve {
    pub fn at(&self, x: f64) -> f64 {
        let next = self.0.partition_point(|&(knot, _)| knot < x);
        match (
            next.checked_sub(1).map(|before| self.0[before]),
            self.0.get(next),
        ) {
            (Some((left, low)), Some(&(right, high))) => {
                low + (high - low) * (x - left) / (right - left)
            }
            (Some((_, y)), None) | (None, Some(&(_, y))) => y,
            (None, None) => 0.0,
        }
    }
}

/// The sum of one curve for each input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Additive {
    pub(super) base: f64,
    pub(super) curves: Vec<Curve>,
}

impl Additive {
    /// The regression that predicts the sum of these two, which have the same inputs.
    pub(super) fn plus(&self, other: &Additive) -> Additive {
        let add = |(one, other): (&Curve, &Curve)| {
            let mut knots: Vec<f64> = one
                .0
                .iter()
                .chain(&other.0)
                .map(|&(knot, _)| knot)
                .collect();
            knots.sort_by(f64::total_cmp);
            knots.dedup();
            Curve(
                knots
                    .into_iter()
                    .map(|knot| (knot, one.at(knot) + other.at(knot)))
                    .collect(),
            )
        };
        Additive {
            base: self.base + other.base,
            curves: self.curves.iter().zip(&other.curves).map(add).collect(),
        }
    }

    pub fn predict(&self, inputs: &[f64]) -> f64 {
        self.base
            + self
                .curves
                .iter()
                .zip(inputs)
                .map(|(curve, &input)| curve.at(input))
                .sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_of_regressions_predicts_the_sum() {
        let one = Additive {
            base: 1.0,
            curves: vec![Curve(vec![(0.0, 0.0), (2.0, 4.0)])],
        };
        let other = Additive {
            base: 2.0,
            curves: vec![Curve(vec![(1.0, 3.0), (2.0, 0.0), (4.0, 1.0)])],
        };
        for input in [-1.0, 0.5, 1.5, 3.0, 5.0] {
            assert!(
                (one.plus(&other).predict(&[input])
                    - one.predict(&[input])
                    - other.predict(&[input]))
                .abs()
                    < 1e-12
            );
        }
    }
}
