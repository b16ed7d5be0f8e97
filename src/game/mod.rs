//! What every kind of game can do: the one trait behind which Go and chess each keep their path.

mod interface;
mod preset;
mod progress;

pub use interface::{Diagram, FoundEvidence, Game, MoveNumber, Problem, Review, Turn};
pub use preset::Preset;
pub use progress::Progress;
