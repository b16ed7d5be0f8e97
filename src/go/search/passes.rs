//! Estimating what a pass would cost from the few moves at which it was asked.
//!
//! GSS needs only the sum of those costs, and they change slowly over a game.

use crate::go::values::{MoveValues, from_log_odds, log_odds};
use crate::math::mean;
use crate::record::{BlackValue, Points};

/// An estimate rests on so many of the nearest samples.
const NEAREST: usize = 2;

/// What a pass at one move changed, from Black's side.
pub struct Sample {
    index: usize,
    log_odds: f64,
    lead: f64,
}

impl Sample {
    pub fn of(index: usize, values: &MoveValues) -> Option<Sample> {
        let (before, after) = (values.glance.before.value, values.pass?);
        Some(Sample {
            index,
            log_odds: log_odds(after.winrate) - log_odds(before.winrate),
            lead: after.lead.0 - before.lead.0,
        })
    }
}

/// The value after a pass in place of the move at `index`. `samples` are of the same side.
pub fn estimate(index: usize, before: BlackValue, samples: &[Sample]) -> Option<BlackValue> {
    let mut nearest = Vec::from_iter(samples);
    nearest.sort_by_key(|sample| sample.index.abs_diff(index));
    nearest.truncate(NEAREST);
    let change = mean(nearest.iter().map(|sample| sample.log_odds))?;
    Some(BlackValue {
        winrate: from_log_odds(log_odds(before.winrate) + change),
        lead: Points(before.lead.0 + mean(nearest.iter().map(|sample| sample.lead))?),
    })
}
