//! The record that every analysis ends in, and the formulas that both games share.

pub mod accuracy;
mod analysis;
mod estimate;
mod header;
mod level;
pub mod prose;
mod scope;
mod side;
pub mod stored;
mod units;
mod warning;

pub use analysis::*;
pub use estimate::{Estimate, Evidence};
pub use header::{Header, Player};
pub use level::{Level, Rank, Rating};
pub use scope::{MoveRange, Scope};
pub use side::{BySide, Side};
pub use units::{BlackValue, Centipawns, MoverValue, Points, WhiteScore, WinPercent};
pub use warning::{Warning, WarningCode};
