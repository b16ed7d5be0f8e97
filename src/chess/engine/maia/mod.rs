//! Maia's networks, which predict the move of a Lichess player of some rating.

mod family;
mod file;
mod network;
mod planes;

pub use family::Maia;
pub use network::{Choice, Opinion};
