//! What a rating may know about a chess game.

mod centipawns;
pub mod clock;
pub mod evals;
mod exposure;
pub mod maia_match;
pub mod matching;
pub mod move_table;
mod patterns;
pub mod style;
pub(super) mod venue;
