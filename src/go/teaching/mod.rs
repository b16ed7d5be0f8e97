//! From a Go review to what a player can learn from it.

mod fates;
mod fights;
mod lines;
mod reason;
pub mod tactics;
mod teacher;

pub use reason::{Reason, Tag};
pub use teacher::Teacher;
