//! Weights as a model file holds them: a byte each, and a unit for each row.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ndarray::{Array2, Axis};
use serde::{Deserialize, Serialize};

use super::dense::Layer;

const DAMAGED: &str = "a network's weights are not whole";
/// No training that went well gets near this.
const LARGEST_WEIGHT: f32 = 1e6;

/// One network's weights, both as they are stored and ready for use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<PackedMatrix>", into = "Vec<PackedMatrix>")]
pub struct Rounded {
    packed: Vec<PackedMatrix>,
    pub layers: Vec<Layer>,
}

impl Rounded {
    /// Fails if training ran away.
    pub fn all(networks: &[Vec<Layer>]) -> anyhow::Result<Vec<Rounded>> {
        let packed = |layers: &Vec<Layer>| Vec::from_iter(layers.iter().map(PackedMatrix::of));
        let rounded = networks.iter().map(packed).map(Rounded::try_from);
        rounded
            .map(|result| result.map_err(anyhow::Error::msg))
            .collect()
    }
}

impl From<Rounded> for Vec<PackedMatrix> {
    fn from(rounded: Rounded) -> Self {
        rounded.packed
    }
}

impl TryFrom<Vec<PackedMatrix>> for Rounded {
    type Error = &'static str;

    fn try_from(packed: Vec<PackedMatrix>) -> Result<Rounded, Self::Error> {
        let mut layers = packed
            .iter()
            .map(PackedMatrix::unpack)
            .collect::<Result<Vec<_>, _>>()?;
        // Versions 2 and 3 hold each row of biases of the planes' network apart from its layer.
        if layers.len() == 5 {
            for place in [4, 2] {
                let biases = layers.remove(place);
                layers[place - 1]
                    .append(Axis(0), biases.view())
                    .map_err(|_| DAMAGED)?;
            }
        }
        Ok(Rounded { packed, layers })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PackedMatrix {
    columns: usize,
    /// Base64. Each row is a little-endian `f32`, then a signed byte for each column that
    /// multiplies it.
    rows: String,
}

impl PackedMatrix {
    fn of(matrix: &Array2<f32>) -> PackedMatrix {
        let mut bytes = Vec::new();
        for row in matrix.rows() {
            let largest = row.fold(1e-9_f32, |largest, weight| largest.max(weight.abs()));
            let unit = largest / f32::from(i8::MAX);
            bytes.extend(unit.to_le_bytes());
            for weight in row {
                bytes.push(((weight / unit).round() as i8).cast_unsigned());
            }
        }
        PackedMatrix {
            columns: matrix.ncols(),
            rows: STANDARD.encode(bytes),
        }
    }

    fn unpack(&self) -> Result<Array2<f32>, &'static str> {
        let bytes = STANDARD.decode(&self.rows).map_err(|_| DAMAGED)?;
        let row_length = self.columns.saturating_add(size_of::<f32>());
        let mut weights = Vec::with_capacity(bytes.len());
        for row in bytes.chunks(row_length) {
            let (&unit, steps) = row.split_first_chunk().ok_or(DAMAGED)?;
            let unit = f32::from_le_bytes(unit);
            for step in steps {
                weights.push(unit * f32::from(step.cast_signed()));
            }
        }
        if weights.is_empty() || !weights.iter().all(|weight| weight.abs() < LARGEST_WEIGHT) {
            return Err(DAMAGED);
        }
        Array2::from_shape_vec((bytes.len().div_ceil(row_length), self.columns), weights)
            .map_err(|_| DAMAGED)
    }
}
