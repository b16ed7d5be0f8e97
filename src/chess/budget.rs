//! How much searching a chess game gets, and which moves get a second look.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::judgement::Change;
use super::uci::Limit;
use crate::record::Classification;

/// A shallower search does not go below this depth.
const LEAST_SHALLOW_DEPTH: u32 = 6;
/// Enough to see whether material comes back.
const CLAIM_DEPTH: u32 = 14;

// The figures below are tuned against Lichess's analyses; docs/speed.md has the method.
/// What each look of an adaptive budget adds to the depth.
const ADAPTIVE_STEP: u32 = 2;
/// In win percent: a move that seems to lose less is sound, and a smaller swing is noise.
const LEAST_SUSPECT_LOSS: f64 = 3.0;
const LEAST_SUSPECT_SWING: f64 = 5.0;
/// The losses that may be either side of a mistake.
const NEAR_A_MISTAKE: RangeInclusive<f64> = 8.0..=12.0;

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
pub(super) enum Look {
    Suspects,
    NearAMistake,
    NearAnyThreshold,
}

impl Look {
    /// `is_best` says that the engine would have played the move.
    pub fn is_for(self, change: Change, is_best: bool, classification: Classification) -> bool {
        let loss = change.win_percent_loss();
        match self {
            Look::Suspects => {
                !is_best && (loss >= LEAST_SUSPECT_LOSS || change.judge(classification).is_some())
                    || loss.abs() >= LEAST_SUSPECT_SWING
            }
            Look::NearAMistake => !is_best && NEAR_A_MISTAKE.contains(&loss),
            Look::NearAnyThreshold => !is_best && change.is_close_call(classification),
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
    pub(super) fn looks(self) -> &'static [Look] {
        if self.is_adaptive {
            // A deeper score can make a suspect of the move next to it.
            &[Look::Suspects, Look::NearAMistake, Look::Suspects]
        } else {
            &[Look::NearAnyThreshold]
        }
    }

    pub(super) fn for_look(self, look: Look) -> Budget {
        let plies = match look {
            Look::Suspects => ADAPTIVE_STEP,
            Look::NearAMistake => 2 * ADAPTIVE_STEP,
            Look::NearAnyThreshold => 1,
        };
        let limit = match self.limit {
            Limit::Depth(depth) => Limit::Depth(depth + plies),
            Limit::Nodes(nodes) => Limit::Nodes(nodes.saturating_mul(1 << plies)),
        };
        Budget::fixed(limit, self.cap)
    }

    /// What a move that seems to be an error gets.
    pub(super) fn for_errors(self) -> Budget {
        if self.is_adaptive {
            self.for_look(Look::Suspects)
        } else {
            self
        }
    }

    /// For the position in which a line is said to have won something.
    pub(super) fn for_claims(self) -> Budget {
        let limit = match self.for_errors().limit {
            Limit::Depth(depth) => Limit::Depth(depth.min(CLAIM_DEPTH)),
            nodes => nodes,
        };
        Budget::fixed(limit, self.cap)
    }

    /// For several lines at once.
    pub(super) fn shallower(self) -> Budget {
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
