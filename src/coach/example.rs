//! How a plan points to a game, and to a move in it.

use serde::Serialize;

use super::clock::duration;
use crate::record::Origin;
use crate::words::{Phrase, as_optional_text, as_text, message, paragraph};

#[derive(Clone, Debug, Serialize)]
pub struct GameName {
    #[serde(flatten)]
    pub origin: Origin,
    pub opponent: Option<String>,
    pub date: Option<String>,
    /// Among the games that were read.
    #[serde(skip)]
    pub place: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Example {
    #[serde(flatten)]
    pub game: GameName,
    #[serde(rename = "move")]
    pub move_index: usize,
    #[serde(serialize_with = "as_text")]
    pub label: Phrase,
    pub best: Option<String>,
    #[serde(serialize_with = "as_optional_text")]
    pub reason: Option<Phrase>,
    pub seconds: Option<f64>,
    pub clock: Option<f64>,
    /// The opponent's answer is part of its point.
    #[serde(skip)]
    pub is_punished: bool,
    /// Where the clock is its point.
    #[serde(skip)]
    pub time_fault: Option<TimeFault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeFault {
    Rushed,
    /// It is the last move before the time ran out.
    Flagged,
}

impl Example {
    pub(super) fn rushed(self) -> Example {
        Example {
            time_fault: Some(TimeFault::Rushed),
            ..self
        }
    }

    /// What is said after its move.
    pub fn remark(&self) -> Phrase {
        paragraph([self.time(), self.reason.clone()].into_iter().flatten())
    }

    fn time(&self) -> Option<Phrase> {
        let sentence = match (self.time_fault?, self.clock) {
            (TimeFault::Rushed, _) => {
                message("coach-time-taken").with("taken", duration(self.seconds?))
            }
            (TimeFault::Flagged, Some(_)) => message("coach-time-left"),
            (TimeFault::Flagged, None) => message("coach-time-ran-out"),
        };
        Some(sentence.with("left", self.clock.map(duration).unwrap_or_default()))
    }
}
