//! The one driver behind every command that reads games: order, progress, failures and files.

pub mod coaching;
mod download;
mod driver;
mod entry;
pub mod evidence;
mod failure;
mod fetch;
mod folder;
pub mod homework;
mod job;
pub mod kinds;
mod progress;
pub mod rate;
mod reader;
pub mod review;
mod runtime;
pub mod samples;
mod schedule;
mod selection;
mod settings;
mod sieve;
mod tally;
mod target;

pub use download::Downloader;
pub use driver::Run;
pub use entry::Entry;
pub use failure::Failure;
pub use fetch::Fetcher;
pub use folder::FolderPlan;
pub use job::{Done, Job, Task};
pub use reader::{Event, Reader, nth_game};
pub use runtime::block_on;
pub use selection::{Filter, Reading, Selection, Shard};
pub use settings::{CacheSettings, EngineSettings, ReviewSettings, Settings};
pub use tally::Status;
pub use target::{Content, Target};
