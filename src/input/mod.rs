//! From paths and stdin to the text of one game at a time.

mod buffer;
pub mod encoding;
mod error;
mod extent;
pub mod limits;
mod pgn_extent;
pub mod roster;
mod sniff;
mod source;
mod split;

pub use error::BadGame;
pub use source::{Source, Sources};
pub use split::{Format, Piece, RawGame, Splitter};
