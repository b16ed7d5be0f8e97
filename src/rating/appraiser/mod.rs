//! A small network that weighs each of a side's moves, from a row of numbers about it. `fit`
//! trains it.

mod ensemble;
mod pooled;
mod table;

pub use ensemble::Appraiser;
pub(super) use pooled::{Pooled, SCORES, Score};
pub(super) use table::{Column, standardised};
