//! Weights as a model file holds them: a byte each, and a unit for each row.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use candle_core::{Device, Tensor};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Packed {
    columns: usize,
    /// Base64. Each row is a little-endian `f32`, then a signed byte for each column that multiplies it.
    rows: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub(super) struct Matrix {
    packed: Packed,
    tensor: Tensor,
}

impl Matrix {
    pub fn rounded(tensor: &Tensor) -> candle_core::Result<Matrix> {
        let mut bytes = Vec::new();
        for row in tensor.to_vec2::<f32>()? {
            let unit = row
                .iter()
                .fold(1e-9_f32, |largest, weight| largest.max(weight.abs()))
                / f32::from(i8::MAX);
            bytes.extend(unit.to_le_bytes());
            bytes.extend(
                row.iter()
                    .map(|weight| ((weight / unit).round() as i8).cast_unsigned()),
            );
        }
        Packed {
            columns: tensor.dim(1)?,
            rows: STANDARD.encode(bytes),
        }
        .try_into()
        .map_err(candle_core::Error::msg)
    }

    pub fn tensor(&self) -> Tensor {
        self.tensor.clone()
    }

    pub fn shape(&self) -> (usize, usize) {
        (
            self.tensor.elem_count() / self.packed.columns,
            self.packed.columns,
        )
    }
}

impl PartialEq for Matrix {
    fn eq(&self, other: &Matrix) -> bool {
        self.packed == other.packed
    }
}

impl From<Matrix> for Packed {
    fn from(matrix: Matrix) -> Packed {
        matrix.packed
    }
}

impl TryFrom<Packed> for Matrix {
    type Error = &'static str;

    fn try_from(packed: Packed) -> Result<Matrix, Self::Error> {
        const DAMAGED: &str = "a network's weights are not whole";
        let bytes = STANDARD.decode(&packed.rows).map_err(|_| DAMAGED)?;
        let row_length = packed.columns.saturating_add(size_of::<f32>());
        let rows = bytes
            .chunks_exact(row_length)
            .filter_map(<[u8]>::split_first_chunk);
        let weights: Vec<f32> = rows
            .flat_map(|(&unit, row)| {
                row.iter()
                    .map(move |byte| f32::from_le_bytes(unit) * f32::from(byte.cast_signed()))
            })
            .collect();
        if weights.is_empty()
            || bytes.len() % row_length != 0
            || !weights.iter().all(|weight| weight.abs() < 1e6)
        {
            return Err(DAMAGED);
        }
        let tensor = Tensor::from_vec(
            weights,
            (bytes.len() / row_length, packed.columns),
            &Device::Cpu,
        );
        Ok(Matrix {
            packed,
            tensor: tensor.map_err(|_| DAMAGED)?,
        })
    }
}
