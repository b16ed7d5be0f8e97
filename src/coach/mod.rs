//! From many reviews to a lesson plan and homework. Nothing here knows the rules of a game.
//!
//! One side of one game is a [`Performance`]. A player's performances are counted by theme, and
//! each count is held against that of [`Peers`] of the same level.

mod class;
mod clock;
pub mod fit;
mod openings;
mod peers;
mod performance;
mod plan;
mod priorities;
mod puzzle;
mod theme;

pub use class::{Class, SharedWeakness, Student, shared_weaknesses};
pub use clock::{Band, ClockUse};
pub use openings::{OpeningRecord, RepeatedError};
pub use peers::Peers;
pub use performance::{Example, Performance, Setting};
pub use plan::{Plan, peer_level};
pub use priorities::Priority;
pub use puzzle::{Candidate, Puzzle, Solution, candidates};
pub use theme::{Theme, is_wanted_tag};
