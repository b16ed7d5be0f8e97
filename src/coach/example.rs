//! How a plan points to a game, and to a move in it.

use serde::Serialize;

use crate::record::Origin;
use crate::text::duration;
use crate::words::message;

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
    pub label: String,
    pub best: Option<String>,
    pub reason: Option<String>,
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
    pub fn remark(&self) -> String {
        let better = self
            .best
            .as_deref()
            .map(|best| message("better-move").with("better", best).sentence());
        let sentences = [self.time(), self.reason.clone().or(better)];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    fn time(&self) -> Option<String> {
        let sentence = match (self.time_fault?, self.clock) {
            (TimeFault::Rushed, _) => {
                message("coach-time-taken").with("taken", duration(self.seconds?))
            }
            (TimeFault::Flagged, Some(_)) => message("coach-time-left"),
            (TimeFault::Flagged, None) => message("coach-time-ran-out"),
        };
        Some(
            sentence
                .with("left", self.clock.map(duration).unwrap_or_default())
                .text(),
        )
    }
}
