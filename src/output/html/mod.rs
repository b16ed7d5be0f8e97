//! What the pages are told: a game, a player or a class, and homework. Their code is in `web/`,
//! whose `payloads.ts` is generated from these types.

mod collection;
mod figures;
mod game_data;
mod homework;
mod move_data;
pub mod page;
mod plan_data;
mod player_data;

pub use collection::{Collection, Home, PackedGame};
pub use figures::tenths;
pub use game_data::GameData;
pub use homework::{HomeworkData, SetResults};
pub use move_data::MoveData;
pub use page::Page;
