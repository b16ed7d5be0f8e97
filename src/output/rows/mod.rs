//! The `Row` of each result that both games share.

mod analysis;
mod continuation;
mod fitting;
mod homework;
mod level;
mod moves;
mod plan;
mod rating;
mod stats;
mod text;

pub use analysis::{AnalysisCells, Circumstances, sides_csv, summary};
pub use fitting::test_table;
pub use homework::homework_text;
pub use moves::{MoveCells, moves_csv};
pub use plan::plans_text;
pub use rating::SideRating;
