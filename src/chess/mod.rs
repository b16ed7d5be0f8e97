//! Chess: PGN in and out, UCI engines, and the review.

mod annotate;
pub mod brilliant;
pub mod division;
mod game;
pub mod judgement;
pub mod pgn;
pub mod picture;
pub mod rating;
pub mod review;
pub mod search;
pub mod uci;

pub use annotate::annotate;
pub use game::{ChessGame, Notes, Ply, colour_of, side_of};
