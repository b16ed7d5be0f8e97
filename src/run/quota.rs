//! Which games of a fit are worth an engine's time.

use std::collections::BTreeMap;

use crate::rating::fit::bucket_of;
use crate::record::Speed;

/// So many sides from each bucket of levels, at each speed.
pub struct Quota {
    per_bucket: usize,
    taken: BTreeMap<(Option<Speed>, i64), usize>,
}

impl Quota {
    pub fn new(per_bucket: usize) -> Quota {
        Quota {
            per_bucket,
            taken: BTreeMap::new(),
        }
    }

    /// Whether a game between players of these `levels` is wanted. If so, they all count as taken.
    pub fn admits(&mut self, levels: &[f64], has_ranks: bool, speed: Option<Speed>) -> bool {
        let buckets = levels
            .iter()
            .map(|&level| (speed, bucket_of(level, has_ranks)));
        let is_wanted = buckets
            .clone()
            .any(|bucket| self.taken.get(&bucket).copied().unwrap_or(0) < self.per_bucket);
        if is_wanted {
            for bucket in buckets {
                *self.taken.entry(bucket).or_insert(0) += 1;
            }
        }
        is_wanted
    }
}
