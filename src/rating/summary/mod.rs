//! Many games summed up: by player, and by stated level.

mod by_level;
mod by_player;

pub use by_level::{ByLevel, LevelRow, SideFigures, Spread};
pub use by_player::{ByPlayer, EngineMatch, GameEstimate, PlayerGames, PlayerKey, PlayerRating};
