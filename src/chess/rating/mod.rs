//! What a rating may know about a chess game.

mod clock;
pub mod evals;
mod exposure;
pub mod matching;
mod patterns;
pub mod style;
