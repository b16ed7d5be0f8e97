//! What the network is given: for each move, the few inputs that are on.

use std::fmt;

/// How many inputs there are. Stored models depend on it.
pub const INPUTS: usize = 5506;

/// A row for each of some moves, which lists the inputs that are on. About one in fifty is.
#[derive(Clone, Debug, Default)]
pub struct SparseInputs {
    on: Vec<u16>,
    row_ends: Vec<usize>,
}

impl SparseInputs {
    /// Turns on an input in the row that is being written.
    pub fn turn_on(&mut self, input: usize) {
        self.on.push(input as u16);
    }

    pub fn end_row(&mut self) {
        self.row_ends.push(self.on.len());
    }

    pub fn row_count(&self) -> usize {
        self.row_ends.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        let starts = std::iter::once(&0).chain(&self.row_ends);
        starts
            .zip(&self.row_ends)
            .map(|(&start, &end)| &self.on[start..end])
    }
}

/// How a side's moves are drawn for one step of training.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub moves: usize,
    /// A bit for each layer of the game's planes that the network may see.
    pub layers: u8,
    /// Whether each move is turned and varied at random.
    pub augments: bool,
}

/// One side's moves in one game, as a game puts them to the network.
pub trait MoveEncoder: fmt::Debug + Send + Sync {
    /// Does the slow part of the work ahead of time. Otherwise the first use does it.
    fn prepare(&self);

    /// Rows for all the moves, the same each time.
    fn encode_all(&self, layers: u8, inputs: &mut SparseInputs);

    /// Just `sampling.moves` rows, from all stages of the game.
    fn encode_sample(
        &self,
        sampling: Sampling,
        random: &mut fastrand::Rng,
        inputs: &mut SparseInputs,
    );
}
