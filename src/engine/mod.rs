//! Engines as child processes: finding, installing and supervising them, and remembering their answers.

pub mod cache;
mod command;
mod error;
pub mod install;
pub mod locate;
mod on_demand;
pub mod process;
mod turnstile;

use std::cell::Cell;
use std::time::Duration;

pub use command::{EngineCommand, file_stamp};
pub use error::EngineError;
pub use on_demand::OnDemand;
pub use turnstile::{Pass, Turnstile};

/// How often an engine is restarted for the same work before the work is given up.
pub const RESTARTS: u32 = 3;

/// How long to wait for an engine.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// Silence past a search's budget.
    pub silence: Duration,
    /// Overrides the two waits below.
    pub startup: Option<Duration>,
}

impl Default for Patience {
    fn default() -> Self {
        Patience {
            silence: Duration::from_secs(30),
            startup: None,
        }
    }
}

impl Patience {
    /// Until a UCI engine has named itself.
    pub fn greeting(&self) -> Duration {
        self.startup.unwrap_or(Duration::from_secs(60))
    }

    /// Until an engine has loaded its network, which on a GPU includes tuning.
    pub fn loading(&self) -> Duration {
        self.startup.unwrap_or(Duration::from_secs(1800))
    }
}

/// What the engines of one run share.
#[derive(Default)]
pub struct Services {
    pub cache: cache::Cache,
    pub patience: Patience,
    pub usage: Usage,
}

/// Counters for `--stats`.
#[derive(Debug, Default)]
pub struct Usage {
    pub searched: Cell<u64>,
    pub cache_hits: Cell<u64>,
    /// Wall time with work outstanding, summed over the engine processes.
    pub engine_time: Cell<Duration>,
}
