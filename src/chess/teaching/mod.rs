//! From a chess review to what a player can learn from it.

mod claim;
mod draws;
mod endings;
mod error;
mod explanation;
pub mod fact;
pub(super) mod file_lines;
mod king;
mod means;
mod pawns;
mod pieces;
mod praise;
mod tactical;
mod teacher;
mod threats;
mod trades;
mod wording;

pub use teacher::Teacher;
pub use wording::numbered_after;
