//! How far one game's analysis has come.

use std::cell::{Cell, RefCell};

#[derive(Debug, Default)]
pub struct Progress {
    fraction: Cell<f64>,
    current_move: RefCell<String>,
}

impl Progress {
    /// Adds `share` of the whole game's work, just done on `current_move`.
    pub fn advance(&self, share: f64, current_move: String) {
        self.fraction.set((self.fraction.get() + share).min(1.0));
        self.current_move.replace(current_move);
    }

    pub fn fraction(&self) -> f64 {
        self.fraction.get()
    }

    pub fn current_move(&self) -> String {
        self.current_move.borrow().clone()
    }
}
