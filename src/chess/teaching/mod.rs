//! From a chess review to what a player can learn from it.

pub(super) mod book;
mod claim;
mod draws;
mod endings;
mod error;
mod explanation;
pub mod fact;
pub(super) mod file_lines;
pub(super) mod habits;
mod king;
mod means;
pub mod openings;
mod pawns;
mod pieces;
mod praise;
pub(super) mod puzzle;
pub mod repertoire;
mod tactical;
mod teacher;
mod threats;
mod trades;
mod wording;

pub use teacher::Teacher;
pub use wording::numbered_after;
