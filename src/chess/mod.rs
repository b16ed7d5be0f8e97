//! Chess: PGN in and out, UCI engines, and the review.

mod analyst;
mod annotate;
mod book;
pub mod brilliant;
mod circumstances;
pub mod division;
mod ending;
mod game;
mod habits;
mod interface;
pub mod judgement;
pub mod maia;
mod material;
mod measures;
mod openings;
mod other_moves;
mod our_notes;
mod our_tags;
mod page;
pub mod pgn;
mod picture;
mod puzzle;
pub mod rating;
pub mod review;
mod saved;
pub mod search;
mod setup;
pub mod tactics;
pub mod teaching;
pub mod uci;
mod variant;
mod venue;

pub use analyst::{Analyst, EngineSettings, Evals, ReviewSettings};
pub use game::{ChessGame, Notes, Ply, side_of};
pub use setup::set_up;
