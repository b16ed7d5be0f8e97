//! How long to wait for an engine, and how often to restart it.

use std::time::Duration;

/// How often an engine is restarted for the same work before the work is given up.
pub const RESTARTS: u32 = 3;

/// Ends the message about an engine that stayed silent while it started.
pub const SLOW_START_HINT: &str = " (--startup-timeout allows a slower start)";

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
