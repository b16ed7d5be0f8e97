//! From games to engines to writers: scheduling, order, progress and output files.

mod analyser;
mod engines;
mod kinds;
mod parse;
pub mod progress;
pub mod rater;
mod reader;
mod schedule;
pub mod setup;
mod tally;
mod targets;

pub use analyser::{Analyser, ReviewSettings};
pub use engines::{EngineSettings, Engines};
pub use kinds::Game;
pub use parse::parse;
pub use rater::{Method, Rated};
pub use reader::{Entry, Event, Failure, Reader, Selection, Shard};
pub use schedule::{Problem, Task, block_on, in_order};
pub use tally::{Status, Tally};
pub use targets::{FolderPlan, Target};
