//! A small network that says, move by move, how strong a player looks. `fit` trains it.

mod ensemble;
mod inputs;
pub(super) mod weights;

pub use ensemble::Network;
pub use inputs::{INPUTS, MoveEncoder, Sampling, SparseInputs};
