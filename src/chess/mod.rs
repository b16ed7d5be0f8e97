//! Chess: PGN in and out, UCI engines, and the review.

pub mod drawing;
pub mod engine;
pub mod formats;
mod game;
mod interface;
pub mod play;
pub mod rating;
pub mod review;
pub mod rules;
pub mod teaching;

pub use engine::analyst::{Analyst, EngineSettings, Evals, ReviewSettings};
pub use engine::setup::set_up;
pub use formats::time_control::TimeControl;
pub use game::{ChessGame, Notes, Ply, side_of};
