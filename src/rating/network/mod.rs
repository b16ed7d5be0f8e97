//! A small network that says, move by move, how strong a player looks. `fit` trains it.

mod ensemble;
mod inputs;
mod packed;
mod weights;

pub use ensemble::Network;
pub use inputs::{INPUTS, MoveEncoder, Sampling, SparseInputs};
pub(super) use weights::{Weights, random_matrix};
