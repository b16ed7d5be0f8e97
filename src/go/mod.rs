//! Go: records in and out, the board and its rules, the engines, the review, and play.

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

pub use engine::analyst::{Analyst, EngineSettings, ReviewSettings};
pub use engine::setup::set_up_engine;
pub use formats::komi::Overrides;
pub use formats::moves::{Move, replay};
pub use game::GoGame;
pub use rules::Rules;
pub use rules::board::{Board, IllegalMove};
pub use rules::point::{NotAMove, Point, Size};
pub use rules::symmetry::Symmetry;
