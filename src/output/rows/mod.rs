//! The `Row` of each result that both games share.

mod analysis;
mod continuation;
mod fitting;
mod level;
mod rating;
mod stats;

pub use analysis::{AnalysisCells, summary};
pub use fitting::test_table;
pub use rating::SideRating;
