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
use super::game::ChessGame;
use super::judgement::Change;
use super::review::{Evaluations, Options};
use super::uci::{Answer, Limit, Pool, Request, Session};
use crate::engine::EngineError;
use crate::game::Progress;
use crate::record::WhiteScore;

const CHUNK_POSITIONS: usize = 12;
/// The share of a game's progress that the first search of all its positions makes up.
const FIRST_SEARCH_SHARE: f64 = 0.9;
/// A shallower search does not go below this depth.
const LEAST_SHALLOW_DEPTH: u32 = 6;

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
    pub(super) fn shallower(self) -> Budget {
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

    /// The scores and the best lines that a review needs.
    pub async fn review(&self, options: &Options) -> Result<Evaluations, EngineError> {
        let wanted = self.positions_in_scope(options);
        let purpose = Purpose::Review(options);
        let mut answers = self.search_positions(wanted, purpose).await?;
        self.deepen_between_chunks(&mut answers, options).await?;
        Ok(self.evaluations(&answers))
    }

    /// Adds to a file's own `evaluations` the scores that they lack, and the lines for the errors.
    pub async fn complete(
        &self,
        evaluations: &mut Evaluations,
        options: &Options,
    ) -> Result<(), EngineError> {
        let game = self.game;
        let mut lacking = self.positions_in_scope(options);
        lacking.retain(|&plies| evaluations.lacks(game, plies));
        for (plies, searched) in self
            .search_positions(lacking, Purpose::Review(options))
            .await?
        {
            evaluations.scores[plies] = searched.answer.score();
            evaluations.take_line(plies, searched.answer);
        }
        evaluations.missing_evals = 0;

        let mut errors: Vec<usize> = (0..game.plies.len()).collect();
        errors.retain(|&index| evaluations.error(game, index, options).is_some());
        let mut around: Vec<usize> = errors
            .iter()
            .flat_map(|&index| [index, index + 1])
            .collect();
        around.dedup();
        around.retain(|&plies| evaluations.lines[plies].is_empty());
        for (plies, searched) in self.search_positions(around, Purpose::Survey).await? {
            evaluations.take_line(plies, searched.answer);
            // The file's verdict stands, and a move cannot be better than itself.
            if errors.contains(&plies) && evaluations.is_best(game, plies) {
                evaluations.lines[plies].clear();
            }
        }
        Ok(())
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

    pub(super) fn request(&self, plies: usize, budget: Budget) -> Request {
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
                Purpose::Survey if !self.pool.identity.is_leela() => {
                    self.request(plies, self.budget).repeatable()
                }
                _ => self.request(plies, self.budget),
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
        let may_be_brilliant = game.is_standard_chess()
            && brilliant::is_sound(&change, is_best)
            && Offer::in_game(game, index).is_some();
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
            evaluations.take_line(plies, answer.clone());
        }
        // A deeper search on one side of a forced move must not make it seem to lose something.
        for index in (0..self.game.plies.len()).rev() {
            if let [Some(WhiteScore::Cp(_)), after @ Some(WhiteScore::Cp(_))] =
                evaluations.scores[index..=index + 1]
                && self.game.plies[index].action.is_some()
                && self.game.positions[index].legal_moves().len() == 1
            {
                evaluations.scores[index] = after;
            }
        }
        if self.game.has_standard_start() {
            evaluations.scores[0] = Some(Evaluations::STANDARD_START);
        }
        evaluations
    }
}
