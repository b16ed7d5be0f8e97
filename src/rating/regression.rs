//! The two kinds of regression in a model, as they are applied. `fit` makes them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::features::MoveFeatures;

/// A weight for each common pattern. A side's style is the mean over its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PackedStyle", into = "PackedStyle")]
pub struct Style {
    pub weights: FxHashMap<u32, i16>,
    /// What a weight of 1 stands for.
    pub unit: f64,
}

impl Style {
    /// What one of `moves` counts for. A short game says less, so it is drawn towards the middle.
    pub fn move_share(moves: usize) -> f64 {
        1.0 / (moves as f64 + 10.0)
    }

    pub fn score(&self, features: &MoveFeatures) -> f64 {
        let mut sum = 0;
        for pattern in &features.patterns {
            if let Some(&weight) = self.weights.get(pattern) {
                sum += i64::from(weight);
            }
        }
        sum as f64 * self.unit * Style::move_share(features.moves)
    }
}

#[derive(Serialize, Deserialize)]
struct PackedStyle {
    unit: f64,
    /// Base64 of six bytes a pattern: its hash and its weight, little-endian.
    patterns: String,
}

impl From<Style> for PackedStyle {
    fn from(style: Style) -> PackedStyle {
        let mut entries: Vec<(u32, i16)> = style.weights.into_iter().collect();
        entries.sort_unstable();
        let mut bytes = Vec::new();
        for (pattern, weight) in entries {
            bytes.extend(pattern.to_le_bytes());
            bytes.extend(weight.to_le_bytes());
        }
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
        let (entries, _) = bytes.as_chunks();
        Ok(Style {
            weights: entries.iter().map(unpack_entry).collect(),
            unit: packed.unit,
        })
    }
}

fn unpack_entry(bytes: &[u8; 6]) -> (u32, i16) {
    let [pattern @ .., low, high] = *bytes;
    (u32::from_le_bytes(pattern), i16::from_le_bytes([low, high]))
}

/// A point at which a curve may bend. A model file holds it as an array.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(f64, f64)", into = "(f64, f64)")]
pub struct Knot {
    pub x: f64,
    pub y: f64,
}

impl From<(f64, f64)> for Knot {
    fn from((x, y): (f64, f64)) -> Knot {
        Knot { x, y }
    }
}

impl From<Knot> for (f64, f64) {
    fn from(knot: Knot) -> (f64, f64) {
        (knot.x, knot.y)
    }
}

/// A line through knots from left to right, flat beyond the first and the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Curve {
    pub knots: Vec<Knot>,
}

impl Curve {
    /// The curve that agrees with `function` at each of `xs`, to the digits worth storing.
    pub fn through(xs: impl IntoIterator<Item = f64>, function: impl Fn(f64) -> f64) -> Curve {
        let short = |number: f64| format!("{number:.4e}").parse().unwrap_or(number);
        let knots = xs.into_iter().map(short).map(|x| Knot {
            x,
            y: short(function(x)),
        });
        Curve {
            knots: knots.collect(),
        }
    }

    pub fn at(&self, x: f64) -> f64 {
        self.along(x, |knot| *knot)
    }

    fn along(&self, x: f64, turned: impl Fn(&Knot) -> Knot) -> f64 {
        let next = self.knots.partition_point(|knot| turned(knot).x < x);
        let (before, after) = self.knots.split_at(next);
        match (before.last().map(&turned), after.first().map(&turned)) {
            (Some(left), Some(right)) => {
                left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x)
            }
            (Some(end), None) | (None, Some(end)) => end.y,
            (None, None) => 0.0,
        }
    }

    /// The `x` at which a rising curve reaches `y`.
    pub fn inverse_at(&self, y: f64) -> f64 {
        self.along(y, |knot| Knot::from((knot.y, knot.x)))
    }

    /// The same, going on at `slope` for `reach` beyond each end.
    pub fn extended(mut self, reach: f64, slope: f64) -> Curve {
        let beyond = |end: Knot, way: f64| Knot::from((end.x + way, end.y + slope * way));
        self.knots
            .push(beyond(self.knots[self.knots.len() - 1], reach));
        self.knots.insert(0, beyond(self.knots[0], -reach));
        self
    }

    /// Makes each knot at least `least_rise` higher than the one before. It works outwards from the
    /// middle, where the data says most.
    pub fn keep_rising(&mut self, least_rise: f64) {
        let knots = &mut self.knots;
        let middle = knots.len() / 2;
        for index in middle + 1..knots.len() {
            knots[index].y = knots[index].y.max(knots[index - 1].y + least_rise);
        }
        for index in (0..middle).rev() {
            knots[index].y = knots[index].y.min(knots[index + 1].y - least_rise);
        }
    }

    fn plus(&self, other: &Curve) -> Curve {
        let knots = self.knots.iter().chain(&other.knots);
        let mut xs: Vec<f64> = knots.map(|knot| knot.x).collect();
        xs.sort_by(f64::total_cmp);
        xs.dedup();
        Curve::through(xs, |x| self.at(x) + other.at(x))
    }
}

/// The sum of one curve for each input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Additive {
    pub base: f64,
    pub curves: Vec<Curve>,
}

impl Additive {
    /// The regression that predicts the sum of these two, which have the same inputs.
    pub fn plus(&self, other: &Additive) -> Additive {
        let pairs = self.curves.iter().zip(&other.curves);
        Additive {
            base: self.base + other.base,
            curves: pairs.map(|(one, other)| one.plus(other)).collect(),
        }
    }

    pub fn predict(&self, inputs: &[f64]) -> f64 {
        let pairs = self.curves.iter().zip(inputs);
        self.base + pairs.map(|(curve, &input)| curve.at(input)).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn regression(base: f64, points: &[(f64, f64)]) -> Additive {
        let knots = points.iter().copied().map(Knot::from).collect();
        Additive {
            base,
            curves: vec![Curve { knots }],
        }
    }

    #[test]
    fn a_sum_of_regressions_predicts_the_sum() {
        let one = regression(1.0, &[(0.0, 0.0), (2.0, 4.0)]);
        let other = regression(2.0, &[(1.0, 3.0), (2.0, 0.0), (4.0, 1.0)]);
        for input in [-1.0, 0.5, 1.5, 3.0, 5.0] {
            let expected = one.predict(&[input]) + other.predict(&[input]);
            assert!((one.plus(&other).predict(&[input]) - expected).abs() < 1e-12);
        }
    }
}
