//! Deciding what to ask a chess engine about a game.
//!
//! Positions go out in fixed chunks, each searched from its last position to its first, so the
//! answers do not depend on how many engines share the work.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use futures::future::try_join_all;
use shakmaty::Position;

use super::brilliant::{self, Offer};
use super::game::{ChessGame, first_move};
use super::judgement::Change;
use super::review::{Evaluations, Options};
use super::uci::{Answer, EngineLine, Limit, Pool, Request, Session};
use crate::engine::EngineError;
use crate::game::Progress;
use crate::record::{Classification, Side, WhiteScore};

const CHUNK_POSITIONS: usize = 12;
/// The share of a game's progress that the first search of all its positions makes up.
const FIRST_SEARCH_SHARE: f64 = 0.9;
/// A shallower search does not go below this depth.
const LEAST_SHALLOW_DEPTH: u32 = 6;
const MOST_ALTERNATIVES: u8 = 3;
/// How close to the best line an equally strong one is.
const EQUAL_WIN_PERCENT: f64 = 2.0;
const EQUAL_CENTIPAWNS: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub limit: Limit,
    pub cap: Option<Duration>,
}

impl Budget {
    fn deeper(self) -> Budget {
        let limit = match self.limit {
            Limit::Depth(depth) => Limit::Depth(depth + 1),
            Limit::Nodes(nodes) => Limit::Nodes(nodes.saturating_mul(2)),
        };
        Budget { limit, ..self }
    }

    /// For several lines at once.
    fn shallower(self) -> Budget {
        let limit = match self.limit {
            Limit::Depth(depth) => {
                Limit::Depth((depth * 2 / 3).max(depth.min(LEAST_SHALLOW_DEPTH)))
            }
            nodes => nodes,
        };
        Budget { limit, ..self }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.limit.fmt(f)?;
        if let Some(cap) = self.cap {
            write!(f, ", at most {} s a position", cap.as_secs_f64())?;
        }
        Ok(())
    }
}

/// One game's searches.
pub struct Search<'a> {
    pub game: &'a ChessGame,
    pub pool: &'a Pool,
    pub budget: Budget,
    /// The game's place in the queue.
    pub turn: usize,
    pub progress: &'a Progress,
}

/// What the engine has said about a position.
#[derive(Clone)]
struct Searched {
    answer: Answer,
    is_deepened: bool,
}

/// By the number of plies that lead to each position.
type Answers = BTreeMap<usize, Searched>;

#[derive(Clone, Copy)]
enum Purpose<'a> {
    /// Each position is searched once, in a way that repeats whatever the engine's threads.
    Survey,
    /// Critical moves are searched again, more deeply.
    Review(&'a Options),
}

impl Search<'_> {
    /// Evaluates the first `positions` once each.
    pub async fn survey(&self, positions: usize) -> Result<Evaluations, EngineError> {
        let wanted = (0..positions.min(self.game.positions.len())).collect();
        let answers = self.search_positions(wanted, Purpose::Survey).await?;
        Ok(self.evaluations(&answers))
    }

    /// Everything that a review needs.
    pub async fn review(&self, options: &Options) -> Result<Evaluations, EngineError> {
        let wanted = self.positions_in_scope(options);
        let purpose = Purpose::Review(options);
        let mut answers = self.search_positions(wanted, purpose).await?;
        self.deepen_between_chunks(&mut answers, options).await?;
        let mut evaluations = self.evaluations(&answers);

        let indices = 0..self.game.plies.len();
        let alternatives = indices
            .clone()
            .map(|index| self.alternatives(&evaluations, index, options));
        let sacrifices = indices.map(|index| self.sacrifice(&evaluations, index, options));
        let (alternatives, sacrifices) =
            futures::try_join!(try_join_all(alternatives), try_join_all(sacrifices))?;
        evaluations.alternatives = alternatives.into_iter().enumerate().collect();
        for (index, sacrifice) in sacrifices.into_iter().enumerate() {
            if let Some(text) = sacrifice {
                evaluations.sacrifices.insert(index, text);
            }
        }
        Ok(evaluations)
    }

    /// The positions before and after each move that is evaluated.
    fn positions_in_scope(&self, options: &Options) -> Vec<usize> {
        let mut positions = Vec::new();
        for index in 0..self.game.plies.len() {
            if options.scope.evaluates(self.game.number(index)) {
                positions.extend([index, index + 1]);
            }
        }
        positions.dedup();
        positions
    }

    fn request(&self, plies: usize, budget: Budget) -> Request {
        Request::new(self.game, plies, budget.limit, budget.cap)
    }

    /// Each of the `positions` is given as the number of plies that lead to it.
    async fn search_positions(
        &self,
        mut positions: Vec<usize>,
        purpose: Purpose<'_>,
    ) -> Result<Answers, EngineError> {
        if self.game.is_chess960() && !self.pool.identity.has_option("UCI_Chess960") {
            return Err(EngineError::Unsupported {
                engine: self.pool.identity.name.clone(),
                what: "Chess960",
            });
        }
        positions.retain(|&plies| !self.game.positions[plies].legal_moves().is_empty());
        let share = FIRST_SEARCH_SHARE / positions.len() as f64;
        let searches = positions
            .chunk_by(|a, b| a / CHUNK_POSITIONS == b / CHUNK_POSITIONS)
            .rev()
            .map(|chunk| self.search_chunk(chunk, purpose, share));
        let chunks = try_join_all(searches).await?;
        Ok(chunks.into_iter().flatten().collect())
    }

    /// Each position advances the progress by `share`.
    async fn search_chunk(
        &self,
        chunk: &[usize],
        purpose: Purpose<'_>,
        share: f64,
    ) -> Result<Answers, EngineError> {
        let mut session = self.pool.session(self.turn);
        let mut answers = Answers::new();
        for &plies in chunk.iter().rev() {
            let request = match purpose {
                Purpose::Survey => self.request(plies, self.budget).repeatable(),
                Purpose::Review(_) => self.request(plies, self.budget),
            };
            let searched = Searched {
                answer: session.search(request).await?,
                is_deepened: false,
            };
            answers.insert(plies, searched);
            let label = self.game.label(plies.saturating_sub(1));
            self.progress.advance(share, label);
        }
        // While the hash table is warm, a deeper search costs little more than its last iteration.
        if let Purpose::Review(options) = purpose {
            let mut critical = chunk.to_vec();
            critical.retain(|&index| self.is_critical(&answers, index, options));
            for &index in critical.iter().rev() {
                self.deepen(&mut session, &mut answers, index).await?;
            }
        }
        Ok(answers)
    }

    /// A move from one chunk into the next can be judged only once both are searched.
    async fn deepen_between_chunks(
        &self,
        answers: &mut Answers,
        options: &Options,
    ) -> Result<(), EngineError> {
        let searches = (CHUNK_POSITIONS - 1..self.game.plies.len())
            .step_by(CHUNK_POSITIONS)
            .filter(|&index| self.is_critical(answers, index, options))
            .map(|index| self.deepened_pair(answers, index));
        for pair in try_join_all(searches).await? {
            answers.extend(pair);
        }
        Ok(())
    }

    /// The two answers around ply `index`, deepened in a session of their own.
    async fn deepened_pair(&self, answers: &Answers, index: usize) -> Result<Answers, EngineError> {
        let mut pair = Answers::new();
        for (&plies, searched) in answers.range(index..=index + 1) {
            pair.insert(plies, searched.clone());
        }
        let mut session = self.pool.session(self.turn);
        self.deepen(&mut session, &mut pair, index).await?;
        Ok(pair)
    }

    /// Whether ply `index` deserves a deeper search.
    fn is_critical(&self, answers: &Answers, index: usize, options: &Options) -> bool {
        let game = self.game;
        let Some(change) = self.change(answers, index) else {
            return false;
        };
        let played = game.plies[index].action;
        if played.is_none() || !options.scope.reviews(game.number(index), change.mover) {
            return false;
        }
        let is_best = answers[&index].answer.best_move(&game.positions[index]) == played;
        let may_be_brilliant =
            brilliant::is_sound(&change, is_best) && Offer::in_game(game, index).is_some();
        may_be_brilliant || change.is_critical(options.classification)
    }

    fn change(&self, answers: &Answers, index: usize) -> Option<Change> {
        Some(Change {
            mover: self.game.mover(index),
            before: answers.get(&index)?.answer.score()?,
            after: answers.get(&(index + 1))?.answer.score()?,
        })
    }

    /// Searches the positions after and before ply `index` more deeply.
    async fn deepen(
        &self,
        session: &mut Session<'_>,
        answers: &mut Answers,
        index: usize,
    ) -> Result<(), EngineError> {
        for plies in [index + 1, index] {
            let Some(searched) = answers.get_mut(&plies) else {
                continue;
            };
            let score = searched.answer.score();
            let is_mate = score.is_some_and(|score| score.mating_side().is_some());
            if searched.is_deepened || searched.answer.was_cut || is_mate {
                continue;
            }
            searched.is_deepened = true;
            let request = self.request(plies, self.budget.deeper());
            let deeper = session.search(request).await?;
            if deeper.was_cut {
                searched.answer.was_cut = true;
            } else {
                searched.answer = deeper;
            }
        }
        Ok(())
    }

    fn evaluations(&self, answers: &Answers) -> Evaluations {
        let mut evaluations = Evaluations::new(self.game);
        for (&plies, Searched { answer, .. }) in answers {
            evaluations.scores[plies] = answer.score();
            if let Some(line) = answer.lines.first() {
                evaluations.lines[plies] = line.moves.clone();
            }
            evaluations.cut_positions += usize::from(answer.was_cut);
        }
        if self.game.has_standard_start() {
            evaluations.scores[0] = Some(Evaluations::STANDARD_START);
        }
        evaluations
    }

    /// The best few `lines` that could have been played at ply `index`.
    fn lines_request(&self, index: usize, lines: u8) -> Request {
        let request = self.request(index, self.budget.shallower());
        Request { lines, ..request }
    }

    /// Other moves as strong as the best, where ply `index` is an error.
    async fn alternatives(
        &self,
        evaluations: &Evaluations,
        index: usize,
        options: &Options,
    ) -> Result<Vec<EngineLine>, EngineError> {
        let Some(Change { mover, before, .. }) = evaluations.change(self.game, index) else {
            return Ok(Vec::new());
        };
        let is_error = evaluations.error(self.game, index, options).is_some();
        if !is_error || !self.pool.identity.has_option("MultiPV") {
            return Ok(Vec::new());
        }
        let request = self.lines_request(index, MOST_ALTERNATIVES + 1);
        let answer = self.pool.session(self.turn).search(request).await?;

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
            if is_as_strong(line.score, top, mover, options.classification)
                && is_as_strong(line.score, before, mover, options.classification)
            {
                alternatives.push(line);
            }
        }
        alternatives.truncate(MOST_ALTERNATIVES.into());
        Ok(alternatives)
    }

    /// What ply `index` gives up, if it is brilliant.
    async fn sacrifice(
        &self,
        evaluations: &Evaluations,
        index: usize,
        options: &Options,
    ) -> Result<Option<String>, EngineError> {
        let game = self.game;
        if let Some(change) = evaluations.change(game, index)
            && options.scope.reviews(game.number(index), change.mover)
            && brilliant::is_sound(&change, evaluations.is_best(game, index))
            && evaluations.error(game, index, options).is_none()
            && let Some(offer) = Offer::in_game(game, index)
            && self.is_brilliant(index, offer, change).await?
        {
            return Ok(Some(offer.describe()));
        }
        Ok(None)
    }

    /// Whether the `offer` of ply `index` is a real sacrifice, and one that was needed.
    async fn is_brilliant(
        &self,
        index: usize,
        offer: Offer,
        change: Change,
    ) -> Result<bool, EngineError> {
        let before = &self.game.positions[index];
        let offered = self.request(index + 1, self.budget.shallower());
        let request = offered.after(offer.acceptance);
        let accepted = request.position.clone();
        if accepted.legal_moves().is_empty() {
            return Ok(accepted.is_stalemate());
        }
        let mut session = self.pool.session(self.turn);
        let follow_up = session.search(request).await?;
        let Some(line) = follow_up.lines.first() else {
            return Ok(false);
        };
        let is_mating = line.score.mating_side() == Some(change.mover);
        if !is_mating && !Offer::is_real(before, &accepted, &line.moves) {
            return Ok(false);
        }

        let played = self.game.plies[index].action;
        let best_two = session.search(self.lines_request(index, 2)).await?;
        let mut lines = best_two.lines.iter();
        let other = lines.find(|line| first_move(before, &line.moves) != played);
        // Without a second line, the position's own score is all that says whether anything wins.
        let alternative = other.map_or(change.before, |line| line.score);
        Ok(brilliant::is_needed(change.mover, alternative))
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
