//! What the engine says about each move, which the review then judges.

use crate::go::engine::katago::{Answer, Candidate, Ownership};
use crate::record::{BlackValue, Points, Side};

/// Keeps the odds of a certain win or loss finite.
const LEAST_CHANCE: f64 = 1e-9;

/// What is known about one move.
#[derive(Clone, Debug)]
pub struct MoveValues {
    pub played: BlackValue,
    pub best: BlackValue,
    /// Missing where a pass would say nothing or end the game.
    pub pass: Option<BlackValue>,
    /// In its place where the engine was not asked. It serves GSS, and is no ground for a reason.
    pub estimated_pass: Option<BlackValue>,
    /// The engine's moves, the best first.
    pub candidates: Vec<Candidate>,
    /// The network's first view of the move, which is the same whatever the budget.
    pub glance: Glance,
    /// The play to expect after the move.
    pub refutation: Vec<String>,
    pub ownership_if_played: Option<Ownership>,
    pub ownership_if_best: Option<Ownership>,
}

impl MoveValues {
    pub fn loss(&self, mover: Side) -> Points {
        let best = self.best.for_mover(mover).lead;
        let played = self.played.for_mover(mover).lead;
        Points((best.0 - played.0).max(0.0))
    }

    /// What the move gains over a pass.
    pub fn gain(&self, mover: Side) -> Option<Points> {
        let passed = self.pass?.for_mover(mover).lead;
        Some(Points(self.played.for_mover(mover).lead.0 - passed.0))
    }

    /// Widens the win rate that the move loses by `factor`, in log-odds.
    pub fn stretch(&mut self, mover: Side, factor: f64) {
        if self.best.for_mover(mover).winrate > self.played.for_mover(mover).winrate {
            let played = log_odds(self.played.winrate);
            let best = between(played, log_odds(self.best.winrate), factor);
            self.best.winrate = from_log_odds(best);
        }
    }
}

pub fn from_log_odds(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn log_odds(chance: f64) -> f64 {
    (chance.max(LEAST_CHANCE) / (1.0 - chance).max(LEAST_CHANCE)).ln()
}

/// `from` at a weight of 0, and `to` at a weight of 1.
fn between(from: f64, to: f64, weight: f64) -> f64 {
    from + weight * (to - from)
}

/// `weight` is that of the new value.
pub fn blend(old: BlackValue, new: BlackValue, weight: f64) -> BlackValue {
    BlackValue {
        winrate: between(old.winrate, new.winrate, weight),
        lead: Points(between(old.lead.0, new.lead.0, weight)),
    }
}

/// The network's view of one move: the positions before and after it.
#[derive(Clone, Debug)]
pub struct Glance {
    pub before: Answer,
    pub after: Answer,
}
