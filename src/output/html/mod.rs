//! One offline page about a game, a player or a class. The page's own code is in `assets/report`.

mod figures;
mod game_data;
mod page;
mod player_data;

pub use game_data::{BoardData, GameData, MoveData, shown_moves};
pub use page::Report;
