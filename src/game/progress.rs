//! How far one game's analysis has come.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::standing::Standing;

#[derive(Debug, Default)]
pub struct Progress {
    fraction: Cell<f64>,
    current_move: RefCell<String>,
    /// By the number of moves played, for a graph that fills in.
    first_looks: RefCell<BTreeMap<usize, Standing>>,
}

impl Progress {
    /// Adds `share` of the whole game's work, just done on `current_move`.
    pub fn advance(&self, share: f64, current_move: String) {
        self.fraction.set((self.fraction.get() + share).min(1.0));
        self.current_move.replace(current_move);
    }

    pub fn note_first_look(&self, moves_played: usize, standing: Standing) {
        self.first_looks.borrow_mut().insert(moves_played, standing);
    }

    pub fn first_looks(&self) -> BTreeMap<usize, Standing> {
        self.first_looks.borrow().clone()
    }

    pub fn fraction(&self) -> f64 {
        self.fraction.get()
    }

    pub fn current_move(&self) -> String {
        self.current_move.borrow().clone()
    }
}
