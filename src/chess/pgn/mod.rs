//! Reading and writing PGN.
//!
//! `pgn-reader` parses moves, NAGs and results. Its own scanner skips what it does not
//! know, which hands later moves to the wrong side, so the text is cut into tokens here.
//!
//! ```
//! let game = gsa::chess::pgn::read("1.e4 e5 2.♘f3 *", 1).unwrap();
//! assert_eq!(game.san(2), "Nf3");
//! assert!(gsa::chess::pgn::read("1.e4 e5 2.Sf3 *", 1).is_err());
//! ```

mod commands;
mod lexer;
mod moves;
mod reader;
mod tags;
mod writer;

pub use commands::{clock_command, clock_commands, without_command};
pub(super) use reader::play;
pub use reader::read;
pub(super) use tags::{OUR_SIDE_TAGS, describe, position};
pub(super) use writer::Writer;
