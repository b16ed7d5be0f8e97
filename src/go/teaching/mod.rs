//! From a Go review to what a player can learn from it.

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
