//! What both games need to run an engine: finding it, installing it, talking to its process, and
//! remembering its answers.

pub mod cache;
mod command;
mod error;
pub mod install;
pub mod locate;
mod on_demand;
mod patience;
pub mod process;
mod semaphore;
mod services;

pub use command::{EngineCommand, file_stamp};
pub use error::EngineError;
pub use on_demand::OnDemand;
pub use patience::{Patience, RESTARTS, SLOW_START_HINT};
pub use semaphore::{Permit, PrioritySemaphore};
pub use services::{Services, Usage};
