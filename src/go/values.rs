//! What the engine says about each move, which the review then judges.

use super::katago::{Answer, Candidate};
use crate::record::{BlackValue, Points, Side};

/// What is known about one move.
#[derive(Clone, Debug)]
pub struct MoveValues {
    pub played: BlackValue,
    pub best: BlackValue,
    /// Missing where a pass would say nothing or end the game.
    pub pass: Option<BlackValue>,
    /// The engine's moves, the best first.
    pub candidates: Vec<Candidate>,
    /// Where it all started, whatever the budget.
    pub glance: Glance,
}

impl MoveValues {
    pub fn loss(&self, mover: Side) -> Points {
        Points((self.best.for_mover(mover).lead.0 - self.played.for_mover(mover).lead.0).max(0.0))
    }

    /// Widens the win rate that the move loses by `factor`, in log-odds.
    pub(super) fn stretch(&mut self, mover: Side, factor: f64) {
        let log_odds =
            |value: BlackValue| (value.winrate.max(1e-9) / (1.0 - value.winrate).max(1e-9)).ln();
        if self.best.for_mover(mover).winrate > self.played.for_mover(mover).winrate {
            let best =
                log_odds(self.played) + factor * (log_odds(self.best) - log_odds(self.played));
            self.best.winrate = 1.0 / (1.0 + (-best).exp());
        }
    }
}

pub(super) fn blend(old: BlackValue, new: BlackValue, weight: f64) -> BlackValue {
    let mix = |old: f64, new: f64| old + weight * (new - old);
    BlackValue {
        winrate: mix(old.winrate, new.winrate),
        lead: Points(mix(old.lead.0, new.lead.0)),
    }
}

/// The network's view of one move: the position before it, and the value after it.
#[derive(Clone, Debug)]
pub struct Glance {
    pub before: Answer,
    pub after: BlackValue,
}
