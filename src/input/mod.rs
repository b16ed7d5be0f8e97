//! From files, archives, servers and stdin to the text of one game at a time.

mod archive;
mod buffer;
pub mod encoding;
mod error;
mod extent;
pub mod limits;
mod listing;
pub mod packing;
pub mod people;
mod pgn_extent;
pub mod roster;
pub mod servers;
pub mod sgf_text;
mod sniff;
mod source;
mod split;
mod spool;

pub use error::{BadGame, Playable};
pub use listing::{OWN_FILE_PREFIX, Sources};
pub use source::{GAME_EXTENSIONS, Source, numbered};
pub use split::{Format, Piece, RawGame, Splitter};
pub use spool::Spool;
