//! The search of a game: its budget, and the queries that spend it.

mod budget;
mod passes;
mod plan;
mod queries;

pub use budget::Budget;
pub use queries::Search;
