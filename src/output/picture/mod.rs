//! What pictures are drawn on, the graphs that both games share, and picture files.

pub mod canvas;
mod encode;
mod graph;

pub use encode::{FileType, path, write};
pub use graph::{Interval, chances, lead, trials};

/// The six chess men, each 100 units square, under the ids p, n, b, r, q and k.
pub const PIECES: &str = include_str!("pieces.svg");
