//! What every kind of game can do: the one trait behind which Go and chess each keep their path.

mod diagram;
mod interface;
mod preset;
mod progress;

pub use diagram::{Crop, Diagram, View};
pub use interface::{FoundEvidence, Game, MoveNumber, Problem, Pupils, Review, Revision, Turn};
pub use preset::Preset;
pub use progress::Progress;
