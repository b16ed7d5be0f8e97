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
use super::game::{ChessGame, legal_line};
use super::judgement::Change;
use super::review::{Evaluations, Options};
use super::uci::{Answer, EngineLine, Limit, Pool, Request, Session};
use crate::engine::EngineError;
use crate::game::Progress;
use crate::record::WhiteScore;

const CHUNK: usize = 12;
const MOST_ALTERNATIVES: u8 = 3;
/// How close to the best line an equally strong one is: in win percent, and in centipawns.
const EQUAL: (f64, i32) = (2.0, 30);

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
            Limit::Depth(depth) => Limit::Depth((depth * 2 / 3).max(depth.min(6))),
            nodes => nodes,
        };
        Budget { limit, ..self }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.limit.fmt(f)?;
        self.cap.map_or(Ok(()), |cap| {
            write!(f, ", at most {} s a position", cap.as_secs_f64())
        })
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

/// Answers by the number of plies played, each with whether it had its second look.
type Looks = BTreeMap<usize, (Answer, bool)>;

impl Search<'_> {
    /// Evaluates the first `positions` once each, in a way that repeats whatever the engine's threads.
    pub async fn survey(&self, positions: usize) -> Result<Evaluations, EngineError> {
        Ok(self.evaluations(
            &self
                .search_chunks(
                    (0..positions.min(self.game.positions.len())).collect(),
                    None,
                )
                .await?,
        ))
    }

    /// Everything that a review needs.
    pub async fn review(&self, options: &Options) -> Result<Evaluations, EngineError> {
        let game = self.game;
        let evaluated =
            |index: usize| index < game.plies.len() && options.scope.evaluates(game.number(index));
        let plies = (0..game.positions.len())
            .filter(|&plies| evaluated(plies) || plies > 0 && evaluated(plies - 1));
        let mut looks = self.search_chunks(plies.collect(), Some(options)).await?;

        // Only now are the moves between two chunks known.
        let seams = (CHUNK - 1..game.plies.len())
            .step_by(CHUNK)
            .filter(|&index| self.is_critical(&looks, index, options));
        let seams = seams.map(async |index| {
            let mut pair: Looks = looks
                .range(index..=index + 1)
                .map(|(&plies, look)| (plies, look.clone()))
                .collect();
            self.look_again(&mut self.pool.session(self.turn), &mut pair, index)
                .await
                .map(|()| pair)
        });
        let deepened = try_join_all(seams).await?;
        looks.extend(deepened.into_iter().flatten());

        let mut evaluations = self.evaluations(&looks);
        let (alternatives, sacrifices) = futures::try_join!(
            try_join_all((0..game.plies.len()).map(|index| self.alternatives(
                &evaluations,
                index,
                options
            ))),
            try_join_all((0..game.plies.len()).map(|index| self.sacrifice(
                &evaluations,
                index,
                options
            ))),
        )?;
        evaluations.alternatives = alternatives.into_iter().enumerate().collect();
        evaluations.sacrifices = sacrifices
            .into_iter()
            .enumerate()
            .filter_map(|(index, text)| Some((index, text?)))
            .collect();
        Ok(evaluations)
    }

    fn request(&self, plies: usize, budget: Budget) -> Request {
        Request::new(self.game, plies, budget.limit, budget.cap)
    }

    async fn search_chunks(
        &self,
        mut plies: Vec<usize>,
        review: Option<&Options>,
    ) -> Result<Looks, EngineError> {
        if self.game.is_chess960() && self.pool.identity.option("UCI_Chess960").is_none() {
            return Err(EngineError::Unsupported {
                engine: self.pool.identity.name.clone(),
                what: "Chess960",
            });
        }
        plies.retain(|&plies| !self.game.positions[plies].legal_moves().is_empty());
        let share = 0.9 / plies.len() as f64;
        let chunks = plies
            .chunk_by(|a, b| a / CHUNK == b / CHUNK)
            .rev()
            .map(async |chunk| {
                let (mut session, mut looks) = (self.pool.session(self.turn), Looks::new());
                for &plies in chunk.iter().rev() {
                    let request = self.request(plies, self.budget);
                    let request = if review.is_some() {
                        request
                    } else {
                        request.repeatable()
                    };
                    looks.insert(plies, (session.search(request).await?, false));
                    self.progress
                        .advance(share, self.game.label(plies.saturating_sub(1)));
                }
                // While the hash table is warm, a deeper search costs little more than its last iteration.
                let critical = |&index: &usize| {
                    review.is_some_and(|options| self.is_critical(&looks, index, options))
                };
                for index in chunk
                    .iter()
                    .rev()
                    .copied()
                    .filter(critical)
                    .collect::<Vec<_>>()
                {
                    self.look_again(&mut session, &mut looks, index).await?;
                }
                Ok(looks)
            });
        Ok(try_join_all(chunks).await?.into_iter().flatten().collect())
    }

    fn is_critical(&self, looks: &Looks, index: usize, options: &Options) -> bool {
        let game = self.game;
        let (Some((before, _)), Some((after, _))) = (looks.get(&index), looks.get(&(index + 1)))
        else {
            return false;
        };
        let (Some(first), Some(second)) = (before.lines.first(), after.lines.first()) else {
            return false;
        };
        if game.plies[index].action.is_none()
            || !options.scope.reviews(game.number(index), game.mover(index))
        {
            return false;
        }
        let change = Change {
            mover: game.mover(index),
            before: first.score,
            after: second.score,
        };
        let is_best = before.best_move(&game.positions[index]) == game.plies[index].action;
        let may_be_brilliant =
            brilliant::is_sound(&change, is_best) && Offer::in_game(game, index).is_some();
        may_be_brilliant || change.is_critical(options.classification)
    }

    /// Searches the positions after and before ply `index` more deeply.
    async fn look_again(
        &self,
        session: &mut Session<'_>,
        looks: &mut Looks,
        index: usize,
    ) -> Result<(), EngineError> {
        for plies in [index + 1, index] {
            let Some((answer, is_deep)) = looks.get_mut(&plies) else {
                continue;
            };
            let is_mate = answer
                .lines
                .first()
                .is_some_and(|line| line.score.mating_side().is_some());
            if *is_deep || answer.was_cut || is_mate {
                continue;
            }
            *is_deep = true;
            match session
                .search(self.request(plies, self.budget.deeper()))
                .await?
            {
                deeper if deeper.was_cut => answer.was_cut = true,
                deeper => *answer = deeper,
            }
        }
        Ok(())
    }

    fn evaluations(&self, looks: &Looks) -> Evaluations {
        let mut evaluations = Evaluations::new(self.game);
        for (&plies, (answer, _)) in looks {
            evaluations.scores[plies] = answer.lines.first().map(|line| line.score);
            evaluations.lines[plies] = answer
                .lines
                .first()
                .map(|line| line.moves.clone())
                .unwrap_or_default();
            evaluations.cut_positions += usize::from(answer.was_cut);
        }
        if self.game.has_standard_start() {
            evaluations.scores[0] = Some(Evaluations::STANDARD_START);
        }
        evaluations
    }

    /// Other moves as strong as the best, where ply `index` is an error.
    async fn alternatives(
        &self,
        evaluations: &Evaluations,
        index: usize,
        options: &Options,
    ) -> Result<Vec<EngineLine>, EngineError> {
        let change = evaluations
            .change(self.game, index)
            .filter(|_| evaluations.error(self.game, index, options).is_some());
        let Some(change) = change.filter(|_| self.pool.identity.option("MultiPV").is_some()) else {
            return Ok(Vec::new());
        };
        let request = Request {
            lines: MOST_ALTERNATIVES + 1,
            ..self.request(index, self.budget.shallower())
        };
        let answer = self.pool.session(self.turn).search(request).await?;

        let is_equal = |a: WhiteScore, b: WhiteScore| {
            let gap = Change {
                before: a,
                after: b,
                ..change
            };
            let centipawns = (a.clamped_for(change.mover).0 - b.clamped_for(change.mover).0).abs();
            a.mating_side() == b.mating_side()
                && gap.win_percent_loss().abs() <= EQUAL.0
                && centipawns <= EQUAL.1
                && gap.judge(options.classification).is_none()
        };
        let first_move = |moves: &[String]| {
            legal_line(&self.game.positions[index], moves)
                .next()
                .map(|(action, ..)| action)
        };
        let mut shown = vec![
            None,
            first_move(&evaluations.lines[index]),
            self.game.plies[index].action,
        ];
        let top = answer
            .lines
            .first()
            .map_or(change.before, |line| line.score);
        let equals = answer.lines.into_iter().filter(|line| {
            let action = first_move(&line.moves);
            let is_wanted = !shown.contains(&action)
                && is_equal(top, line.score)
                && is_equal(change.before, line.score);
            shown.push(action);
            is_wanted
        });
        Ok(equals.take(MOST_ALTERNATIVES.into()).collect())
    }

    /// What ply `index` gives up, if it is brilliant.
    async fn sacrifice(
        &self,
        evaluations: &Evaluations,
        index: usize,
        options: &Options,
    ) -> Result<Option<String>, EngineError> {
        let game = self.game;
        let is_candidate = |change: &Change| {
            options.scope.reviews(game.number(index), change.mover)
                && brilliant::is_sound(change, evaluations.is_best(game, index))
                && evaluations.error(game, index, options).is_none()
        };
        let Some(change) = evaluations.change(game, index).filter(is_candidate) else {
            return Ok(None);
        };
        let Some(offer) = Offer::in_game(game, index) else {
            return Ok(None);
        };
        let (before, mut session) = (&game.positions[index], self.pool.session(self.turn));

        let request = self
            .request(index + 1, self.budget.shallower())
            .after(offer.acceptance);
        let accepted = request.position.clone();
        if accepted.legal_moves().is_empty() {
            return Ok((accepted.is_stalemate()).then(|| offer.describe()));
        }
        let refutation = session.search(request).await?;
        if !refutation.lines.first().is_some_and(|line| {
            line.score.mating_side() == Some(change.mover)
                || Offer::is_real(before, &accepted, &line.moves)
        }) {
            return Ok(None);
        }

        let rivals = session
            .search(Request {
                lines: 2,
                ..self.request(index, self.budget.shallower())
            })
            .await?;
        let is_other = |line: &&EngineLine| {
            legal_line(before, &line.moves)
                .next()
                .map(|(action, ..)| action)
                != game.plies[index].action
        };
        // Without a second line, the position's own score is all that says whether anything wins.
        let alternative = rivals
            .lines
            .iter()
            .find(is_other)
            .map_or(change.before, |line| line.score);
        Ok(brilliant::is_needed(change.mover, alternative).then(|| offer.describe()))
    }
}
