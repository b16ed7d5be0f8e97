//! What a rating may know about a chess game.

pub mod evals;
pub mod matching;
pub mod style;
