//! Asking the engine what else could have been played: moves as strong as the best, whether a
//! sacrifice was needed, what was threatened, and how a line goes on.

use futures::future::try_join_all;
use shakmaty::{Move, Position};

use super::brilliant::{self, Offer};
use super::judgement::Change;
use super::search::Search;
use super::{Alternative, Evaluations, Options};
use crate::chess::engine::uci::{Answer, EngineLine, Request};
use crate::chess::game::{self, first_move, legal_line};
use crate::engine::EngineError;
use crate::record::{Classification, Side, WhiteScore};

const MOST_ALTERNATIVES: u8 = 3;
/// How close to the best line an equally strong one is.
const EQUAL_WIN_PERCENT: f64 = 2.0;
const EQUAL_CENTIPAWNS: i32 = 30;

pub struct Sequel {
    pub moves: Vec<Move>,
    pub score: Option<WhiteScore>,
}

impl Search<'_> {
    /// Adds the errors' alternatives and the sacrifices to `evaluations`.
    pub async fn add_other_moves(
        &self,
        evaluations: &mut Evaluations,
        options: &Options,
        wants_alternatives: bool,
    ) -> Result<(), EngineError> {
        let indices = 0..self.game.plies.len();
        let alternatives = indices
            .clone()
            .filter(|_| wants_alternatives)
            .map(|index| self.alternatives(evaluations, index, options));
        let sacrifices = indices.map(|index| self.sacrifice(evaluations, index, options));
        let (alternatives, sacrifices) =
            futures::try_join!(try_join_all(alternatives), try_join_all(sacrifices))?;
        for (index, alternatives) in alternatives.into_iter().enumerate() {
            evaluations
                .alternatives
                .extend(alternatives.map(|found| (index, found)));
        }
        for (index, sacrifice) in sacrifices.into_iter().enumerate() {
            if let Some(offer) = sacrifice {
                evaluations.sacrifices.insert(index, offer);
            }
        }
        Ok(())
    }

    /// The score of the best move at ply `index` but for the one that was played.
    pub async fn best_other_move(&self, index: usize) -> Result<Option<WhiteScore>, EngineError> {
        let answer = self.best_lines(index, 2).await?;
        let is_other = |line: &&EngineLine| {
            first_move(&self.game.positions[index], &line.moves) != self.game.plies[index].action
        };
        Ok(answer.lines.iter().find(is_other).map(|line| line.score))
    }

    /// The play to expect after a `line` from the position before ply `index`, and its score.
    pub async fn play_after(&self, index: usize, line: &[Move]) -> Result<Sequel, EngineError> {
        let mut request = self.request(index, self.budget.for_claims());
        line.iter().for_each(|&action| request.play(action));
        let position = request.position.clone();
        let answer = self.pool.session(self.turn).search(request).await?;
        let moves = answer.lines.first().map_or(&[][..], |line| &line.moves);
        Ok(Sequel {
            moves: legal_line(&position, moves)
                .map(|step| step.action)
                .collect(),
            score: answer.score(),
        })
    }

    /// The score if ply `index` were a pass, provided that the opponent would then play `reply`.
    pub async fn threat(
        &self,
        index: usize,
        reply: Move,
    ) -> Result<Option<WhiteScore>, EngineError> {
        let passed = game::after(&self.game.positions[index], None);
        let Some(passed) = passed.filter(|passed| passed.is_legal(reply)) else {
            return Ok(None);
        };
        let request = self
            .request(index, self.budget.shallower())
            .from(passed.clone());
        let answer = self.pool.session(self.turn).search(request).await?;
        Ok(answer
            .score()
            .filter(|_| answer.best_move(&passed) == Some(reply)))
    }

    /// The best few `lines` that could have been played at ply `index`.
    async fn best_lines(&self, index: usize, lines: u8) -> Result<Answer, EngineError> {
        let request = self.request(index, self.budget.shallower());
        self.pool
            .session(self.turn)
            .search(Request { lines, ..request })
            .await
    }

    /// They are looked for only where ply `index` is an error.
    async fn alternatives(
        &self,
        evaluations: &Evaluations,
        index: usize,
        options: &Options,
    ) -> Result<Option<Vec<Alternative>>, EngineError> {
        let Some(Change { mover, before, .. }) = evaluations.change(self.game, index) else {
            return Ok(None);
        };
        let is_error = evaluations.error(self.game, index, options).is_some();
        if !is_error || !self.pool.identity.has_option("MultiPV") {
            return Ok(None);
        }
        let answer = self.best_lines(index, MOST_ALTERNATIVES + 1).await?;

        let position = &self.game.positions[index];
        let top = answer.score().unwrap_or(before);
        let best = first_move(position, &evaluations.lines[index]);
        let mut seen = vec![best, self.game.plies[index].action];
        let mut alternatives = Vec::new();
        for line in answer.lines {
            let action = first_move(position, &line.moves);
            if action.is_none() || seen.contains(&action) {
                continue;
            }
            seen.push(action);
            let gap = Change {
                mover,
                before: top,
                after: line.score,
            };
            if gap.judge(options.classification).is_none() {
                let is_as_strong = is_as_strong(line.score, top, mover, options.classification)
                    && is_as_strong(line.score, before, mover, options.classification);
                alternatives.push(Alternative { line, is_as_strong });
            }
        }
        alternatives.truncate(MOST_ALTERNATIVES.into());
        Ok(Some(alternatives))
    }

    /// What ply `index` gives up, if it is brilliant.
    async fn sacrifice(
        &self,
        evaluations: &Evaluations,
        index: usize,
        options: &Options,
    ) -> Result<Option<Offer>, EngineError> {
        let game = self.game;
        if let Some(change) = evaluations.change(game, index)
            && game.is_standard_chess()
            && options.scope.reviews(game.number(index), change.mover)
            && brilliant::is_sound(&change, evaluations.is_best(game, index))
            && evaluations.error(game, index, options).is_none()
            && let Some(offer) = Offer::in_game(game, index)
            && offer.is_meant(&change, evaluations.is_best(game, index))
        {
            // Without a second line, only the position's own score says whether anything wins.
            let other = self.best_other_move(index).await?.unwrap_or(change.before);
            return Ok(offer.is_needed(change.mover, other).then_some(offer));
        }
        Ok(None)
    }
}

/// Whether a move worth `score` is as good for `mover` as one worth `best`.
fn is_as_strong(
    score: WhiteScore,
    best: WhiteScore,
    mover: Side,
    classification: Classification,
) -> bool {
    let gap = Change {
        mover,
        before: best,
        after: score,
    };
    let centipawns = best.clamped_for(mover).0 - score.clamped_for(mover).0;
    best.mating_side() == score.mating_side()
        && gap.win_percent_loss().abs() <= EQUAL_WIN_PERCENT
        && centipawns.abs() <= EQUAL_CENTIPAWNS
        && gap.judge(classification).is_none()
}
