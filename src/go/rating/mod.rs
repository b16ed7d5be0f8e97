//! What a rating may know about a Go game.

mod encoder;
pub mod evals;
mod move_table;
mod offers;
mod patterns;
pub mod planes;
mod rings;
pub mod shape;
mod surroundings;
mod tactics;
mod timeline;
pub mod traits;
mod view;
