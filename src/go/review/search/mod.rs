//! The search of a game: its budget, and the queries that spend it.

mod budget;
mod passes;
mod plan;
mod queries;
mod swings;

pub use budget::{Budget, Visits};
pub use queries::Search;
