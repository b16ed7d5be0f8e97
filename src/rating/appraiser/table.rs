//! How an appraiser is shown a table.

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use crate::record::MoveTable;

/// How one column was spread in the games that were fitted on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// The appraiser knows nothing beyond these, so what never varied has no effect.
    pub least: f32,
    pub most: f32,
    pub centre: f32,
    pub spread: f32,
}

impl Column {
    fn standard(self, value: f32) -> f32 {
        (value.max(self.least).min(self.most) - self.centre) / self.spread
    }
}

/// The rows of all `tables`, each with or without its clocks, in deviations from the centres.
pub fn standardised<'a>(
    columns: &[Column],
    tables: impl IntoIterator<Item = (&'a MoveTable, bool)>,
) -> Array2<f32> {
    let mut cells = Vec::new();
    let mut moves = 0;
    for (table, with_clocks) in tables {
        let hidden = if with_clocks { 0 } else { table.clock_columns };
        for row in table.rows() {
            let shown = row[..row.len() - hidden].iter().copied();
            let values = shown.chain(std::iter::repeat(0.0));
            cells.extend(
                columns
                    .iter()
                    .zip(values)
                    .map(|(column, value)| column.standard(value)),
            );
            moves += 1;
        }
    }
    Array2::from_shape_vec((moves, columns.len()), cells).expect("each row has every column")
}
