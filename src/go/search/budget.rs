//! How much searching a game gets.

use std::fmt;
use std::time::Duration;

/// A move in doubt gets twice the visits of any other, and no fewer than this.
const LEAST_DOUBTFUL_VISITS: u32 = 8;

// The work of each stage, in evaluations a move. Only the progress shown depends on it.
const GLANCE_WORK: f64 = 1.0;
const LOOK_WORK: f64 = 0.6;
const WORK_A_VISIT: f64 = 0.7;
const WORK_A_DOUBTFUL_VISIT: f64 = 0.35;
const TIMED_WORK: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub enum Budget {
    /// For every position, and for those around a move that may be an error.
    Visits {
        all: u32,
        doubtful: u32,
        /// Of so many of a side's moves one gets a look at a pass, and the others an estimate.
        pass_interval: usize,
    },
    /// Ever more visits, for this long.
    Time(Duration),
}

impl Budget {
    /// One visit means no search at all, since only the bare network repeats its answers.
    pub fn visits(all: u32) -> Budget {
        let doubtful = if all == 1 {
            1
        } else {
            (2 * all).max(LEAST_DOUBTFUL_VISITS)
        };
        Budget::Visits {
            all,
            doubtful,
            pass_interval: 1,
        }
    }

    pub fn allows_search(self) -> bool {
        !matches!(self, Budget::Visits { doubtful: 1, .. })
    }

    pub(super) fn pass_interval(self) -> usize {
        match self {
            Budget::Visits { pass_interval, .. } => pass_interval,
            Budget::Time(_) => 1,
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Budget::Visits { doubtful: 1, .. } => f.write_str("1 visit")?,
            Budget::Visits {
                all: 1, doubtful, ..
            } => write!(f, "1 visit, {doubtful} where in doubt")?,
            Budget::Visits { all, doubtful, .. } => {
                write!(f, "{all} visits, {doubtful} where in doubt")?
            }
            Budget::Time(time) => write!(f, "{} s a game", time.as_secs_f64())?,
        }
        match self.pass_interval() {
            1 => Ok(()),
            interval => write!(f, ", 1 pass in {interval}"),
        }
    }
}

/// The shares of a review's work, which add up to 1.
pub(super) struct Shares {
    pub glances: f64,
    pub probes: f64,
    /// The search of every judged move.
    pub all: f64,
    /// The deeper search of those in doubt.
    pub doubtful: f64,
}

impl Shares {
    pub fn of(budget: Budget) -> Shares {
        let (all, doubtful) = match budget {
            Budget::Visits { all, doubtful, .. } => (
                WORK_A_VISIT * f64::from(all - 1),
                WORK_A_DOUBTFUL_VISIT * f64::from(doubtful - 1),
            ),
            Budget::Time(_) => (0.0, TIMED_WORK),
        };
        let probes = LOOK_WORK + 1.0 / budget.pass_interval() as f64;
        let total = GLANCE_WORK + probes + all + doubtful;
        Shares {
            glances: GLANCE_WORK / total,
            probes: probes / total,
            all: all / total,
            doubtful: doubtful / total,
        }
    }
}
