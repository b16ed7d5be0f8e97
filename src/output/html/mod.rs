//! Offline pages: a report on a game, a player or a class, and homework. Their own code is in
//! `assets/report`.

mod figures;
mod game_data;
mod homework;
mod page;
mod plan_data;
mod player_data;
mod report;

pub use game_data::{BoardData, GameData, MoveData, shown_moves};
pub use homework::{Homework, PuzzleData};
pub use report::Report;
