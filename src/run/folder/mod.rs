//! A folder job: an output for each input, and on a later run only those that are not done.

mod journal;
mod names;
mod output;
mod plan;
mod recipe;
mod unrecorded;
mod version_1;

pub(super) use output::Output;
pub use plan::FolderPlan;
