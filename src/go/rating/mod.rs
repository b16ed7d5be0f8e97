//! What a rating may know about a Go game.

pub mod evals;
pub mod shape;
pub mod timeline;
