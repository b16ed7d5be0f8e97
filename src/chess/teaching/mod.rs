//! From a chess review to what a player can learn from it.

pub(super) mod file_lines;
mod praise;
mod pressure;
mod reasons;
mod spoils;
mod teacher;

pub use teacher::Teacher;
