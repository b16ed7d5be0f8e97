//! How a game went: who was ahead when, and the move that turned it.
//!
//! The turning point is the loser's error, in a game that was still open, after which they never
//! again stood nearly as well for long. A game whose result does not follow from the board has
//! none.

use super::{Analysis, Judgement, Measures, Outcome, Side};
use crate::words::Phrase;

// A side's standing, in percent.
const AHEAD: f64 = 62.0;
const CLEARLY_AHEAD: f64 = 70.0;
const WINNING: f64 = 80.0;
const STILL_OPEN: f64 = 30.0;
const LEVEL: f64 = 45.0;
/// A move that turns the game lowers the standing by at least so much, for good.
const LEAST_TURN: f64 = 10.0;
/// A standing that lasts fewer moves is only a chance that both sides pass to and fro.
const LASTING_MOVES: usize = 3;
/// In a long game, a comeback has to last for such a part of it.
const COMEBACKS_A_GAME: usize = 20;
/// A move that is so much better than a side's standing before it owes that to the opponent.
const GIFT: f64 = 15.0;

/// One side's standing before each move, and at the end.
struct Standings(Vec<f64>);

impl Standings {
    /// The least over the few positions from `index` on.
    fn lasting(&self, index: usize) -> f64 {
        self.least(index, LASTING_MOVES)
    }

    fn least(&self, index: usize, positions: usize) -> f64 {
        let next = self.0[index..].iter().take(positions);
        next.copied().fold(f64::MAX, f64::min)
    }

    fn last(&self) -> f64 {
        self.0[self.0.len() - 1]
    }
}

impl<G: Measures> Analysis<G> {
    fn standings(&self, side: Side) -> Standings {
        let first = self.moves.iter().find_map(|report| report.eval_before);
        let evals = [first]
            .into_iter()
            .chain(self.moves.iter().map(|report| report.eval));
        let known = evals.scan(50.0, |standing, eval| {
            *standing = eval.map_or(*standing, |eval| G::standing(eval, &self.start));
            Some(Self::chance_of(side, *standing))
        });
        Standings(known.collect())
    }

    /// The loser's error after which they never again stood nearly as well. There is none if the
    /// result does not follow from the board.
    pub(super) fn find_turning_point(&self) -> Option<usize> {
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| self.standings(side).last() >= AHEAD)?;
        let result = self.header.result;
        if self.is_partial() || result.is_some_and(|result| result != Outcome::win_for(winner)) {
            return None;
        }
        let standings = self.standings(!winner);
        let mut best: Option<(usize, f64)> = None;
        let comeback = LASTING_MOVES.max(self.moves.len() / COMEBACKS_A_GAME);
        let mut later_peak = 0.0_f64;
        for (index, report) in self.moves.iter().enumerate().rev() {
            later_peak = later_peak.max(standings.least(index + 1, comeback));
            let earlier = standings.0[index.saturating_sub(1)];
            let before = standings.0[index].min(earlier + GIFT).min(AHEAD);
            let turn = before - later_peak.max(standings.0[index + 1]);
            if report.side != winner
                && report.is_error()
                && before >= STILL_OPEN
                && turn >= best.map_or(LEAST_TURN, |(_, most)| most)
            {
                best = Some((index, turn));
            }
        }
        best.map(|(index, _)| index)
    }

    /// A few sentences on how the game went. A review of some of its moves has none.
    pub fn story(&self) -> Vec<Phrase> {
        if self.is_partial() || self.moves.iter().all(|report| report.eval.is_none()) {
            return Vec::new();
        }
        let name = self.opening.as_ref().map(|opening| opening.name.as_str());
        let opening = name.map(|name| G::KIND.message("story-opening").with("opening", name));
        let leads = self.leads();
        let turn = self.turn();
        let turn = turn
            .or_else(|| self.drift(&leads))
            .unwrap_or_else(|| self.costliest_error());
        let sequel = self.sequel().filter(|_| opening.is_none());
        let parts = [
            opening,
            Some(self.start_of_story(&leads)),
            Some(turn),
            sequel,
            Some(self.end_of_story()),
        ];
        parts.into_iter().flatten().collect()
    }

    /// The number of the move that leads to the position at `index`.
    fn number_at(&self, index: usize) -> u32 {
        self.moves[index.saturating_sub(1).min(self.moves.len() - 1)].number
    }

    /// Each time that a side gets a lasting lead which it did not have, with the position's index.
    fn leads(&self) -> Vec<(Side, usize)> {
        let standings = Side::BOTH.map(|side| (side, self.standings(side)));
        let leader = |index| {
            let mut sides = standings.iter();
            let (side, _) = sides.find(|(_, own)| {
                own.lasting(index) >= AHEAD || index == 0 && own.0[0] >= WINNING
            })?;
            Some((*side, index))
        };
        let mut leads = Vec::from_iter((0..=self.moves.len()).filter_map(leader));
        leads.dedup_by_key(|(side, _)| *side);
        leads
    }

    fn start_of_story(&self, leads: &[(Side, usize)]) -> Phrase {
        let is_at_turn = |index: usize| {
            self.turning_point
                .is_some_and(|turn| turn.abs_diff(index) <= LASTING_MOVES)
        };
        let was_close = |end: usize| {
            let standings = self.standings(Side::White).0;
            standings[..end]
                .iter()
                .all(|standing| (100.0 - CLEARLY_AHEAD..CLEARLY_AHEAD).contains(standing))
        };
        let turn = self.turning_point.unwrap_or(usize::MAX);
        let (id, side, index) = match *leads {
            [] if was_close(self.moves.len() + 1) => {
                return G::KIND.message("story-level-throughout");
            }
            [] => return G::KIND.message("story-unsettled"),
            [_, _, _, ..] => {
                return G::KIND
                    .message("story-swings")
                    .with("count", leads.len() - 1);
            }
            [(side, 0), ..] => ("story-lead-from-start", side, 0),
            [(side, index)]
                if is_at_turn(index)
                    && turn > LASTING_MOVES
                    && was_close(turn + 1)
                    && self.standing_before(turn) > 100.0 - AHEAD =>
            {
                ("story-level", side, turn + 1)
            }
            [(side, index), ..] => ("story-lead", side, index),
        };
        G::KIND
            .message(id)
            .with("side", side.name())
            .with("number", self.number_at(index))
    }

    /// That of the side which makes the move at `index`.
    fn standing_before(&self, index: usize) -> f64 {
        let standings = self.standings(self.moves[index].side);
        standings.lasting(index.saturating_sub(2))
    }

    fn turn(&self) -> Option<Phrase> {
        let index = self.turning_point?;
        let error = self.moves.get(index)?;
        let id = match self.standing_before(index) {
            standing if standing >= AHEAD => "story-turn-from-ahead",
            standing if standing <= 100.0 - AHEAD => "story-turn-from-behind",
            _ => "story-turn",
        };
        Some(
            G::KIND
                .message(id)
                .with("side", error.side.name())
                .with("move", G::name_move(error)),
        )
    }

    /// For a game without a turning point.
    fn drift(&self, leads: &[(Side, usize)]) -> Option<Phrase> {
        let &(side, since) = leads.last()?;
        let standings = self.standings(side);
        let peak = (since..standings.0.len())
            .max_by(|&a, &b| standings.0[a].total_cmp(&standings.0[b]))?;
        let id = match standings.last() {
            // Without the loser's verdicts, nothing is known of their errors.
            AHEAD..
                if since > 0
                    && self.scope.includes(!side)
                    && !self
                        .moves_of(!side)
                        .any(|report| report.judgement >= Some(Judgement::Mistake)) =>
            {
                "story-drift"
            }
            AHEAD.. => return None,
            _ if standings.0[peak] >= WINNING => "story-missed-win",
            _ => return None,
        };
        Some(
            G::KIND
                .message(id)
                .with("side", side.name())
                .with("number", self.number_at(peak + 1)),
        )
    }

    fn costliest_error(&self) -> Phrase {
        let errors = self.moves.iter().filter(|report| report.is_error());
        let id = |both: &'static str, one: &'static str| {
            if self.scope.side.is_some() { one } else { both }
        };
        match errors.max_by(|a, b| G::cost(a).total_cmp(&G::cost(b))) {
            Some(error) => G::KIND
                .message(id("story-costliest", "story-own-costliest"))
                .with("side", error.side.name())
                .with("move", G::name_move(error)),
            None => G::KIND
                .message(id("story-no-errors", "story-no-own-errors"))
                .with("side", self.scope.side.map(Side::name).unwrap_or_default()),
        }
    }

    /// What came of the turning point.
    fn sequel(&self) -> Option<Phrase> {
        let turn = self.turning_point?;
        let loser = self.moves.get(turn)?.side;
        let standings = self.standings(loser);
        let is_chance =
            |&index: &usize| self.moves[index].side == loser && standings.0[index] >= LEVEL;
        Some(match (turn + 1..self.moves.len()).rfind(is_chance) {
            Some(index) => G::KIND
                .message("story-comeback")
                .with("side", loser.name())
                .with("number", self.moves[index].number),
            None => G::KIND.message("story-kept").with("side", (!loser).name()),
        })
    }

    fn end_of_story(&self) -> Phrase {
        let ahead = Side::BOTH
            .into_iter()
            .find(|&side| self.standings(side).last() >= AHEAD);
        let winner = self.header.result.and_then(Outcome::winner);
        let last = &self.moves[self.moves.len() - 1];
        let id = match (self.header.result, ahead) {
            _ if G::is_mate(last) && G::variant_of(&self.start).is_none() => {
                return G::KIND
                    .message("story-mate")
                    .with("side", last.side.name())
                    .with("number", last.number);
            }
            (None, Some(_)) => "story-stops-ahead",
            (None, None) => "story-stops-level",
            (Some(Outcome::Draw), _) => "story-drawn",
            (_, None) => "story-won-when-level",
            _ if ahead == winner => "story-won",
            _ => "story-won-when-behind",
        };
        let side = winner.or(ahead).unwrap_or(last.side);
        let named = G::KIND
            .message(id)
            .with("side", side.name())
            .with("other", (!side).name());
        named.with("number", last.number)
    }
}
