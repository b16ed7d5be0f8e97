//! How much searching a chess game gets, and which moves get a second look.

use std::fmt;
use std::time::Duration;

use super::judgement::{Change, LICHESS};
use crate::chess::engine::uci::Limit;
use crate::record::Classification;

/// A shallower search does not go below this depth.
const LEAST_SHALLOW_DEPTH: u32 = 6;
/// Enough to see whether material comes back.
const CLAIM_DEPTH: u32 = 14;

// The figures below are tuned against Lichess's analyses of games of 2026, other than those on which
// `benches/agreement.rs` reports.
/// What the two looks of an adaptive budget add to the depth.
const SUSPECT_PLIES: u32 = 3;
const MISTAKE_PLIES: u32 = 5;
/// In win percent: a move that cannot lose so much is sound, and a smaller swing is noise.
const LEAST_SUSPECT_LOSS: f64 = 5.0;
const LEAST_SUSPECT_SWING: f64 = 5.0;
/// A deeper search may move a loss by this much, and by this share of its drift.
const LEAST_DOUBT: f64 = 1.0;
const DOUBT_BY_DRIFT: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Budget {
    /// For every position.
    pub limit: Limit,
    pub cap: Option<Duration>,
    /// Whether the limit is so low that every suspect move needs more.
    pub is_adaptive: bool,
}

/// A deeper search of the positions around some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Suspects,
    NearAMistake,
    NearAnyThreshold,
}

/// What the searches so far say of a move.
pub struct Impression {
    pub change: Change,
    /// The same, one depth before the last.
    pub earlier_change: Change,
    /// In win percent, how far its two scores moved over the last depths.
    pub drift: f64,
    /// The engine would have played it.
    pub is_best: bool,
}

impl Look {
    pub fn is_for(self, impression: &Impression, classification: Classification) -> bool {
        let Impression {
            change,
            earlier_change,
            drift,
            is_best,
        } = *impression;
        let loss = change.win_percent_loss();
        let doubt = LEAST_DOUBT + DOUBT_BY_DRIFT * drift;
        let verdict = change.judge(classification);
        match self {
            Look::Suspects => {
                !is_best && (loss + doubt >= LEAST_SUSPECT_LOSS || verdict.is_some())
                    || loss.abs() >= LEAST_SUSPECT_SWING
            }
            Look::NearAMistake => !is_best && (loss - LICHESS.mistake).abs() <= doubt,
            Look::NearAnyThreshold => {
                !is_best
                    && change.is_close_call(classification)
                    && earlier_change.judge(classification) != verdict
            }
        }
    }
}

impl Budget {
    pub const fn fixed(limit: Limit, cap: Option<Duration>) -> Budget {
        Budget {
            limit,
            cap,
            is_adaptive: false,
        }
    }

    /// In the order in which they are taken.
    pub fn looks(self) -> &'static [Look] {
        if self.is_adaptive {
            // A deeper score can make a suspect of the move next to it.
            &[Look::Suspects, Look::NearAMistake, Look::Suspects]
        } else {
            &[Look::NearAnyThreshold]
        }
    }

    pub fn for_look(self, look: Look) -> Budget {
        let plies = match look {
            Look::Suspects => SUSPECT_PLIES,
            Look::NearAMistake => MISTAKE_PLIES,
            Look::NearAnyThreshold => 1,
        };
        let limit = match self.limit {
            Limit::Depth(depth) => Limit::Depth(depth + plies),
            Limit::Nodes(nodes) => Limit::Nodes(nodes.saturating_mul(1 << plies)),
        };
        Budget::fixed(limit, self.cap)
    }

    /// What a move that seems to be an error gets.
    pub fn for_errors(self) -> Budget {
        if self.is_adaptive {
            self.for_look(Look::Suspects)
        } else {
            self
        }
    }

    /// For the position in which a line is said to have won something.
    pub fn for_claims(self) -> Budget {
        let limit = match self.for_errors().limit {
            Limit::Depth(depth) => Limit::Depth(depth.min(CLAIM_DEPTH)),
            nodes => nodes,
        };
        Budget::fixed(limit, self.cap)
    }

    /// For several lines at once.
    pub fn shallower(self) -> Budget {
        let limit = match self.for_errors().limit {
            Limit::Depth(depth) => {
                Limit::Depth((depth * 2 / 3).max(depth.min(LEAST_SHALLOW_DEPTH)))
            }
            nodes => nodes,
        };
        Budget::fixed(limit, self.cap)
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.limit.fmt(f)?;
        if self.is_adaptive {
            write!(
                f,
                ", up to {} where in doubt",
                self.for_look(Look::NearAMistake).limit
            )?;
        }
        if let Some(cap) = self.cap {
            write!(f, ", at most {} s a position", cap.as_secs_f64())?;
        }
        Ok(())
    }
}
