//! Go: records in and out, the board and its rules, KataGo, and the review.

mod annotate;
mod board;
pub mod count;
pub mod curve;
mod game;
pub mod gss;
pub mod info;
pub mod katago;
pub mod ladder;
pub mod picture;
pub mod planes;
pub mod play;
pub mod playout;
mod point;
pub mod rating;
pub mod reasons;
pub mod review;
mod rules;
pub mod search;
pub mod servers;
mod settings;
pub mod sgf;
mod symmetry;

pub use annotate::annotate;
pub use board::{Board, IllegalMove};
pub use game::{GoGame, Move, Overrides, edits, replay};
pub use point::{Point, Size};
pub use rules::Rules;
pub use symmetry::Symmetry;
