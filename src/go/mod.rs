//! Go: records in and out, the board and its rules, KataGo, and the review.

mod annotate;
mod board;
pub mod curve;
mod game;
pub mod gss;
pub mod info;
pub mod katago;
mod point;
pub mod review;
mod rules;
pub mod search;
pub mod servers;
mod settings;
pub mod sgf;

pub use annotate::annotate;
pub use board::{Board, IllegalMove};
pub use game::{Game, Move, Overrides};
pub use point::{Point, Size};
pub use rules::Rules;
