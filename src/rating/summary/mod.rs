//! Each player's games, summed up.

mod by_player;
mod player_rating;

pub use by_player::{ByPlayer, EngineMatch, GameEstimate, PlayedGame, PlayerGames, PlayerKey};
pub use player_rating::{PlayerRating, SpeedRating, Stated};
