//! Reading and writing PGN.
//!
//! `pgn-reader` parses well-formed text. It skips what it does not know, which would hand later
//! moves to the wrong side, so `well_formed` checks each of its tokens against the text. A game
//! that fails the check goes through `lexer`, which repairs it or names the fault with its line.
//!
//! ```
//! let game = gsa::chess::formats::pgn::read("1.e4 e5 2.♘f3 *", 1).unwrap();
//! assert_eq!(game.san(2), "Nf3");
//! assert!(gsa::chess::formats::pgn::read("1.e4 e5 2.Nf9 *", 1).is_err());
//! ```

mod builder;
mod commands;
mod languages;
mod lexer;
mod moves;
mod reader;
mod results;
mod salvage;
mod tag_line;
mod tags;
mod well_formed;
mod writer;

pub use commands::{
    clock_commands, only_commands, time_command, values_of, without_command, without_commands,
};
pub use lexer::{Lexer, Token};
pub use moves::{main_line, parse as parse_move};
pub use reader::{play, playable, read};
pub use tags::{OUR_SIDE_TAGS, describe, position};
pub use writer::Writer;
