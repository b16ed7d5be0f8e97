//! Deciding what to ask a chess engine about a game.
//!
//! Positions go out in fixed chunks, each searched from its last position to its first, so the
//! answers do not depend on how many engines share the work.

use std::collections::BTreeMap;

use futures::future::try_join_all;
use shakmaty::Position;

use super::brilliant::{self, Offer};
use super::budget::{Budget, Impression, Look};
use super::judgement::Change;
use super::{Evaluations, Options};
use crate::chess::engine::uci::{Answer, Pool, Request, Session};
use crate::chess::game::ChessGame;
use crate::chess::rules::draws;
use crate::engine::EngineError;
use crate::game::{Progress, Standing};
use crate::record::{Side, WhiteScore};

const CHUNK_POSITIONS: usize = 12;
/// Many games begin with the same positions, in one order or another. As chunks of their own, they
/// are searched only once.
const SHARED_POSITIONS: usize = 8;
/// The share of a game's progress that the first search of all its positions makes up.
const FIRST_SEARCH_SHARE: f64 = 0.9;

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
    /// The deepest that it has had.
    look: Option<Look>,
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
        for &look in self.budget.looks() {
            self.deepen_between_chunks(&mut answers, look, options)
                .await?;
        }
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
        let for_lines = Search {
            budget: self.budget.for_errors(),
            ..*self
        };
        for (plies, searched) in for_lines.search_positions(around, Purpose::Survey).await? {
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

    pub fn request(&self, plies: usize, budget: Budget) -> Request {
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
            .chunk_by(|&a, &b| self.chunk_start(a, purpose) == self.chunk_start(b, purpose))
            .rev()
            .map(|chunk| self.search_chunk(chunk, purpose, share));
        let chunks = try_join_all(searches).await?;
        Ok(chunks.into_iter().flatten().collect())
    }

    /// The first position of the chunk that holds the position after so many `plies`.
    fn chunk_start(&self, plies: usize, purpose: Purpose<'_>) -> usize {
        let start = plies - plies % CHUNK_POSITIONS;
        // The rating models are fitted to surveys in even chunks.
        if matches!(purpose, Purpose::Review(_)) && self.game.has_standard_start() {
            start.max(plies.min(SHARED_POSITIONS))
        } else {
            start
        }
    }

    /// Whether the position after so many `plies` is known by itself. Leela looks at the last moves.
    fn is_shared(&self, plies: usize) -> bool {
        plies < SHARED_POSITIONS
            && self.game.has_standard_start()
            && !self.pool.identity.is_leela()
            && !draws::has_repetition(self.game, plies)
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
                Purpose::Review(_) if self.is_shared(plies) => {
                    self.request(plies, self.budget).by_position()
                }
                _ => self.request(plies, self.budget),
            };
            let searched = Searched {
                answer: session.search(request).await?,
                look: None,
            };
            if let (Purpose::Review(_), Some(score)) = (purpose, searched.answer.score()) {
                let standing =
                    Standing::new::<ChessGame>(score, score.win_percent_for(Side::White));
                self.progress.note_first_look(plies, standing);
            }
            answers.insert(plies, searched);
            let label = self.game.label(plies.saturating_sub(1));
            self.progress.advance(share, label);
        }
        // While the hash table is warm, a deeper search costs little more than its last iteration.
        if let Purpose::Review(options) = purpose {
            for &look in self.budget.looks() {
                let mut wanted = chunk.to_vec();
                wanted.retain(|&index| self.deserves(look, &answers, index, options));
                for &index in wanted.iter().rev() {
                    self.deepen(&mut session, &mut answers, index, look).await?;
                }
            }
        }
        Ok(answers)
    }

    /// A move from one chunk into the next can be judged only once both are searched.
    async fn deepen_between_chunks(
        &self,
        answers: &mut Answers,
        look: Look,
        options: &Options,
    ) -> Result<(), EngineError> {
        let searches = (0..self.game.plies.len())
            .filter(|&index| self.chunk_start(index + 1, Purpose::Review(options)) > index)
            .filter(|&index| self.deserves(look, answers, index, options))
            .map(|index| self.deepened_pair(answers, index, look));
        for pair in try_join_all(searches).await? {
            answers.extend(pair);
        }
        Ok(())
    }

    /// The two answers around ply `index`, deepened in a session of their own.
    async fn deepened_pair(
        &self,
        answers: &Answers,
        index: usize,
        look: Look,
    ) -> Result<Answers, EngineError> {
        let mut pair = Answers::new();
        for (&plies, searched) in answers.range(index..=index + 1) {
            pair.insert(plies, searched.clone());
        }
        let mut session = self.pool.session(self.turn);
        self.deepen(&mut session, &mut pair, index, look).await?;
        Ok(pair)
    }

    /// Whether ply `index` deserves that look.
    fn deserves(&self, look: Look, answers: &Answers, index: usize, options: &Options) -> bool {
        let game = self.game;
        let Some(impression) = self.impression(answers, index) else {
            return false;
        };
        if !options.scope.reviews(game.number(index), game.mover(index)) {
            return false;
        }
        let may_be_brilliant = look == self.budget.looks()[0]
            && game.is_standard_chess()
            && brilliant::is_sound(&impression.change, impression.is_best)
            && Offer::in_game(game, index).is_some();
        may_be_brilliant || look.is_for(&impression, options.classification)
    }

    /// Of ply `index`, if it is a move and both its positions have been searched.
    fn impression(&self, answers: &Answers, index: usize) -> Option<Impression> {
        let played = self.game.plies.get(index)?.action?;
        let before = &answers.get(&index)?.answer;
        let after = &answers.get(&(index + 1))?.answer;
        let change_by = |score: fn(&Answer) -> Option<WhiteScore>| {
            Some(Change {
                mover: self.game.mover(index),
                before: score(before)?,
                after: score(after)?,
            })
        };
        Some(Impression {
            change: change_by(Answer::score)?,
            earlier_change: change_by(Answer::earlier_score)?,
            drift: before.drift() + after.drift(),
            is_best: before.best_move(&self.game.positions[index]) == Some(played),
        })
    }

    /// Searches the positions after and before ply `index` more deeply.
    async fn deepen(
        &self,
        session: &mut Session<'_>,
        answers: &mut Answers,
        index: usize,
        look: Look,
    ) -> Result<(), EngineError> {
        for plies in [index + 1, index] {
            let Some(searched) = answers.get_mut(&plies) else {
                continue;
            };
            let score = searched.answer.score();
            let is_mate = score.is_some_and(|score| score.mating_side().is_some());
            if searched.look >= Some(look) || searched.answer.was_cut || is_mate {
                continue;
            }
            searched.look = Some(look);
            let request = self.request(plies, self.budget.for_look(look));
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
