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
    /// Its point is the opponent's answer, and not a better move.
    #[serde(skip)]
    pub is_punished: bool,
    /// Its point is the time that it took, or that was left.
    #[serde(skip)]
    pub is_about_time: bool,
}

impl Example {
    pub(super) fn about_time(self) -> Example {
        Example {
            is_about_time: true,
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
        let left = duration(self.clock.filter(|_| self.is_about_time)?);
        let sentence = match self
            .seconds
            .filter(|_| self.reason.is_some() || self.best.is_some())
        {
            Some(taken) => message("coach-time-taken").with("taken", duration(taken)),
            None => message("coach-time-ran-out"),
        };
        Some(sentence.with("left", left).text())
    }
}
