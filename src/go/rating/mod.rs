//! What a rating may know about a Go game.

mod encoder;
pub mod evals;
mod patterns;
mod rings;
pub mod shape;
mod timeline;
mod view;
