//! The search of a game: its budget, and the queries that spend it.

mod budget;
mod queries;

pub use budget::Budget;
pub use queries::Search;
