//! From many reviews to a lesson plan and homework. Nothing here knows the rules of a game.
//!
//! One side of one game is a [`Performance`]. A player's performances are counted by habit, and
//! each count is held against that of [`Peers`] of the same level.

mod class;
mod clock;
mod comparison;
mod example;
pub mod fit;
pub mod homework;
mod opening_tree;
mod openings;
mod peers;
mod performance;
mod plan;
mod priorities;
mod repertoire;
mod tally;
mod theme;

pub use class::{Class, SharedWeakness, Student, shared_weaknesses};
pub use clock::{Band, ClockUse};
pub use comparison::{Change, Comparison, Split};
pub use example::{Example, GameName};
pub use opening_tree::{Branch, OpeningTree};
pub use openings::{OpeningRecord, RepeatedError};
pub use peers::Peers;
pub use performance::{Performance, Setting};
pub use plan::Plan;
pub use priorities::Priority;
pub use repertoire::BookUse;
pub use tally::{Frequency, HabitCount, Trend};
pub use theme::{is_wanted_tag, theme_names};
