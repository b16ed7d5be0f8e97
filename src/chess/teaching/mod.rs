//! From a chess review to what a player can learn from it.
//!
//! A line is said to win material only if it still has once the engine's best replies reach a quiet
//! position, and if the evaluation changes by enough. A threat counts as ignored if the engine
//! would carry it out after a pass. Without an engine, the file's own lines are the only test.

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
