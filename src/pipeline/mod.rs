//! From games to engines to writers: scheduling, order, progress and output files.

mod analyser;
mod engines;
pub mod output;
pub mod progress;
pub mod rater;
mod schedule;
pub mod setup;
mod targets;

pub use analyser::{Analyser, ReviewSettings};
pub use engines::{EngineSettings, Engines};
pub use rater::{Method, Rated};
pub use schedule::{Problem, Task, block_on, in_order};
pub use targets::{FolderPlan, Target};
