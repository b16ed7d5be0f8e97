//! What the engines of one run share.

use std::cell::Cell;
use std::time::Duration;

use super::cache::Cache;
use super::patience::Patience;

#[derive(Default)]
pub struct Services {
    pub cache: Cache,
    pub patience: Patience,
    pub usage: Usage,
}

/// What the engines have done.
#[derive(Debug, Default)]
pub struct Usage {
    pub searched: Cell<u64>,
    pub cache_hits: Cell<u64>,
    pub restarts: Cell<u64>,
    /// Wall time with work outstanding, summed over the engine processes.
    pub engine_time: Cell<Duration>,
}

impl Usage {
    pub fn count_search(&self) {
        self.searched.update(|searched| searched + 1);
    }

    pub fn count_cache_hit(&self) {
        self.cache_hits.update(|hits| hits + 1);
    }

    pub fn count_restart(&self) {
        self.restarts.update(|restarts| restarts + 1);
    }

    pub fn add_engine_time(&self, time: Duration) {
        self.engine_time.update(|total| total + time);
    }
}
