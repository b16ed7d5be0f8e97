//! A row of numbers for each of a side's moves, which an appraiser reads.

use std::slice::ChunksExact;

/// Its last columns are about the clocks, and 0 where those are missing.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveTable {
    cells: Vec<f32>,
    moves: usize,
    pub clock_columns: usize,
}

impl MoveTable {
    pub fn new(clock_columns: usize) -> MoveTable {
        MoveTable {
            cells: Vec::new(),
            moves: 0,
            clock_columns,
        }
    }

    pub fn push(&mut self, row: &[f32]) {
        self.cells.extend_from_slice(row);
        self.moves += 1;
    }

    pub fn width(&self) -> usize {
        self.cells.len() / self.moves.max(1)
    }

    pub fn rows(&self) -> ChunksExact<'_, f32> {
        self.cells.chunks_exact(self.width().max(1))
    }
}
