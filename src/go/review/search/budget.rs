//! How much searching a game gets.

use std::fmt;
use std::time::Duration;

use crate::go::Size;

/// A move in doubt gets twice the visits of any other, and no fewer than this.
const LEAST_DOUBTFUL_VISITS: u32 = 8;
/// A swing that stays unexplained, and a move that may become a lesson, get so many times more.
const CLOSEST_LOOK_FACTOR: u32 = 3;
/// No board gets more times the visits of the largest one.
const MOST_BOARD_FACTOR: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub enum Budget {
    Visits(Visits),
    /// Ever more visits, for this long.
    Time(Duration),
}

/// One visit is the network alone, on the position and after its favourite move.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Visits {
    /// For every position.
    pub all: u32,
    /// For those around a move that may be an error.
    pub doubtful: u32,
    /// Of so many of a side's moves one gets a look at a pass, and the others an estimate.
    pub pass_interval: usize,
    /// The visits are those of 19x19, and a smaller board gets as many as take the same work.
    pub is_by_work: bool,
}

impl Visits {
    pub fn on(self, size: Size) -> Visits {
        if !self.is_by_work {
            return self;
        }
        let factor = (Size::STANDARD.area() as f64 / size.area() as f64).min(MOST_BOARD_FACTOR);
        let scaled = |visits| (f64::from(visits) * factor).round() as u32;
        Visits {
            all: scaled(self.all),
            doubtful: scaled(self.doubtful),
            is_by_work: false,
            ..self
        }
    }

    pub(super) fn closest(self) -> u32 {
        match self.doubtful {
            1 => 1,
            doubtful => doubtful.saturating_mul(CLOSEST_LOOK_FACTOR),
        }
    }
}

impl Budget {
    /// One visit means no search at all.
    pub fn visits(all: u32) -> Budget {
        let doubtful = if all == 1 {
            1
        } else {
            (2 * all).max(LEAST_DOUBTFUL_VISITS)
        };
        Budget::Visits(Visits {
            all,
            doubtful,
            pass_interval: 1,
            is_by_work: false,
        })
    }

    pub fn up_to(self, most: u32) -> Budget {
        match self {
            Budget::Visits(visits) => Budget::Visits(Visits {
                all: visits.all.min(most),
                doubtful: visits.doubtful.min(most),
                ..visits
            }),
            time => time,
        }
    }

    /// What every game gets, however short its time.
    pub fn least_visits(self) -> Visits {
        match self {
            Budget::Visits(visits) => visits,
            Budget::Time(_) => Budget::visits(1).least_visits(),
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let visits = match *self {
            Budget::Visits(visits) => visits,
            Budget::Time(time) => return write!(f, "{} s a game", time.as_secs_f64()),
        };
        match visits.all {
            1 => f.write_str("1 visit")?,
            all => write!(f, "{all} visits")?,
        }
        if visits.doubtful > 1 {
            write!(f, ", {} where in doubt", visits.doubtful)?;
        }
        if visits.is_by_work {
            f.write_str(", more on small boards")?;
        }
        Ok(())
    }
}

/// The shares of a review's work. Only the progress shown depends on them.
pub(super) struct Shares {
    pub glances: f64,
    pub all: f64,
    pub doubtful: f64,
    pub closest: f64,
    pub passes: f64,
}

impl Shares {
    pub fn of(visits: Visits, whole: f64) -> Shares {
        // In evaluations a move. About half of the positions are in doubt.
        let work = [
            1.0,
            f64::from(visits.all),
            0.5 * f64::from(visits.doubtful.saturating_sub(visits.all)),
            0.1 * f64::from(visits.closest() - visits.doubtful),
            0.3 + 0.7 / visits.pass_interval as f64,
        ];
        let total: f64 = work.iter().sum();
        let [glances, all, doubtful, closest, passes] = work.map(|part| whole * part / total);
        Shares {
            glances,
            all,
            doubtful,
            closest,
            passes,
        }
    }
}
