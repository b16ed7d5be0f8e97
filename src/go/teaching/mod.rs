//! From a Go review to what a player can learn from it.
//!
//! The network's ownership after the played move is held against that after the best one, and what
//! changes hands around a fact must be a good part of the move's loss.

mod captures;
mod connections;
mod direction;
mod error;
mod explanation;
mod fact;
mod fates;
pub(super) mod habits;
pub mod joseki;
mod ko;
mod life;
mod lines;
mod links;
pub(super) mod openings;
mod peers;
mod praise;
pub(super) mod puzzle;
mod shapes;
mod stones;
pub mod tactics;
mod teacher;
#[cfg(test)]
mod tests;
mod wording;

pub use fact::{Fact, Form, Tag};
pub use teacher::Teacher;
