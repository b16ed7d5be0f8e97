//! Deciding what to ask KataGo about a game.
//!
//! The network first glances at every position and at a pass in it. The value after one move is
//! the value before the next, so that costs two evaluations a move. Only moves that seem to lose
//! something get a look at the best move, and only those in doubt get a search.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use futures::future::try_join_all;
use futures::stream::{FuturesUnordered, TryStreamExt};
use tokio::time::{Instant, timeout_at};

use super::GoGame;
use super::katago::{Answer, Candidate, Position, Query, Table};
use super::review::Options;
pub use super::values::Glance;
use super::values::{MoveValues, blend};
use crate::engine::EngineError;
use crate::game::Progress;
use crate::record::Points;

// The figures below are tuned against deep searches; docs/speed.md has the method.
/// A move that loses less at a glance gets no look at the best move.
const WORTH_A_LOOK: Points = Points(0.5);
/// The weight of the value after the best move, against the position's own value.
const BEST_MOVE_WEIGHT: f64 = 0.7;
/// The glances together count as much as this many visits of a search.
const GLANCE_VISITS: f64 = 5.0;
/// By how much a small network understates the log-odds that a move loses, at 8 visits or fewer.
const UNDERSTATEMENT: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    /// For every position, and for those around a move that may be an error.
    Visits { all: u32, doubtful: u32 },
    /// Ever more visits, for this long.
    Time(Duration),
}

impl Budget {
    /// One visit means no search at all, since only the bare network repeats its answers.
    pub fn visits(all: u32) -> Budget {
        Budget::Visits {
            all,
            doubtful: if all == 1 { 1 } else { (2 * all).max(8) },
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Budget::Visits {
                all: 1,
                doubtful: 1,
            } => f.write_str("1 visit"),
            Budget::Visits { all: 1, doubtful } => write!(f, "1 visit, {doubtful} where in doubt"),
            Budget::Visits { all, doubtful } => {
                write!(f, "{all} visits, {doubtful} where in doubt")
            }
            Budget::Time(time) => write!(f, "{} s a game", time.as_secs_f64()),
        }
    }
}

/// Searches by the place of their position in `Search::positions`, each with its visits.
type Searches = RefCell<BTreeMap<usize, (Answer, u32)>>;

/// One game's queries.
pub struct Search<'a> {
    game: &'a GoGame,
    table: Table<'a>,
    progress: &'a Progress,
    /// The position before each move, then the last one, then any that a move leads to without
    /// the next one starting there.
    positions: Vec<Position>,
    /// For each move, the place in `positions` of the position after it.
    after: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a GoGame, table: Table<'a>, progress: &'a Progress) -> Search<'a> {
        let mut positions = Position::of_game(game);
        let place = |(index, step): (usize, &super::Move)| {
            let next = positions[index].after(step.point);
            if next == positions[index + 1] || index + 1 == game.placements {
                return index + 1;
            }
            positions.push(next);
            positions.len() - 1
        };
        let after = game.moves.iter().enumerate().map(place).collect();
        Search {
            game,
            table,
            progress,
            positions,
            after,
        }
    }

    fn places(&self, moves: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
        moves
            .into_iter()
            .flat_map(|index| [index, self.after[index]])
            .collect()
    }

    async fn ask(&self, query: Query, near_move: usize, share: f64) -> Result<Answer, EngineError> {
        let answer = self.table.ask(query).await?;
        self.progress.advance(
            share,
            self.game.label(near_move.min(self.game.moves.len() - 1)),
        );
        Ok(answer)
    }

    /// One evaluation for each of `moves`, which together are `share` of the game's work.
    pub async fn glance(&self, moves: &[usize], share: f64) -> Result<Vec<Glance>, EngineError> {
        let places = self.places(moves.iter().copied());
        let share = share / places.len() as f64;
        let answers = places.into_iter().map(async |place| {
            let policy_for = Some(self.game.moves.get(place).and_then(|step| step.point));
            let query = Query {
                policy_for,
                ..Query::value(self.positions[place].clone(), 1)
            };
            Ok::<_, EngineError>((place, self.ask(query, place, share).await?))
        });
        let answers: BTreeMap<usize, Answer> = answers
            .collect::<FuturesUnordered<_>>()
            .try_collect()
            .await?;
        Ok(moves
            .iter()
            .map(|&index| Glance {
                before: answers[&index].clone(),
                after: answers[&self.after[index]].value,
            })
            .collect())
    }

    /// Values for each move that `options` covers. `is_small_network` turns on the correction of its bias.
    pub async fn review(
        &self,
        budget: Budget,
        options: &Options,
        is_small_network: bool,
    ) -> Result<Vec<Option<MoveValues>>, EngineError> {
        let (game, started) = (self.game, Instant::now());
        let moves: Vec<usize> = (0..game.moves.len())
            .filter(|&index| options.scope.evaluates(index as u32 + 1))
            .collect();
        let is_judged = |index: usize| {
            index >= game.placements && options.scope.includes(game.moves[index].side)
        };
        // The shares of the work, in evaluations a move.
        let (glancing, probing, all, doubtful) = match budget {
            Budget::Visits { all, doubtful } => (
                1.0,
                1.6,
                0.7 * f64::from(all - 1),
                0.45 * f64::from(doubtful - 1),
            ),
            Budget::Time(_) => (1.0, 1.6, 0.0, 5.0),
        };
        let total = glancing + probing + all + doubtful;

        let glances = self.glance(&moves, glancing / total).await?;
        let share = probing / total / moves.len() as f64;
        let first = try_join_all(
            moves
                .iter()
                .zip(glances)
                .map(|(&index, glance)| self.probe(index, glance, is_judged(index), share)),
        )
        .await?;

        let searches = Searches::default();
        let judged = || {
            moves
                .iter()
                .copied()
                .zip(&first)
                .filter(|&(index, _)| is_judged(index))
        };
        let in_doubt = || {
            let loss = |index: usize, values| {
                self.refine(index, values, &searches)
                    .0
                    .loss(game.moves[index].side)
                    .0
            };
            self.places(
                judged()
                    .filter(|&(index, values)| {
                        loss(index, values) >= options.thresholds.inaccuracy / 2.0
                    })
                    .map(|(index, _)| index),
            )
        };
        let everywhere = || self.places(judged().map(|(index, _)| index));
        match budget {
            Budget::Visits {
                all: for_all,
                doubtful: for_doubtful,
            } => {
                self.search(everywhere(), for_all, all / total, &searches)
                    .await?;
                self.search(in_doubt(), for_doubtful, doubtful / total, &searches)
                    .await?;
            }
            Budget::Time(time) => {
                let deepen = async {
                    for visits in (3..24).map(|power| 1 << power) {
                        let share = (1.0 - self.progress.fraction()) / 4.0;
                        self.search(in_doubt(), visits, share, &searches).await?;
                        self.search(everywhere(), visits / 2, share, &searches)
                            .await?;
                    }
                    Ok(())
                };
                timeout_at(started + time, deepen).await.unwrap_or(Ok(()))?;
            }
        }

        let mut values = vec![None; game.moves.len()];
        for (&index, first) in moves.iter().zip(&first) {
            let (mut refined, visits) = self.refine(index, first, &searches);
            if is_small_network {
                refined.stretch(
                    game.moves[index].side,
                    1.0 + UNDERSTATEMENT * (8.0 / f64::from(visits.max(8))).sqrt(),
                );
            }
            values[index] = Some(refined);
        }
        Ok(values)
    }

    /// A move's first values, with a look at a pass and at the best move where they are needed.
    async fn probe(
        &self,
        index: usize,
        glance: Glance,
        is_judged: bool,
        share: f64,
    ) -> Result<MoveValues, EngineError> {
        let (game, step, position) = (self.game, &self.game.moves[index], &self.positions[index]);
        let favourite = glance
            .before
            .policy
            .as_ref()
            .and_then(|policy| game.size.parse_move(policy.favourites.first()?));
        let is_best = favourite.is_none_or(|best| best == step.point);
        let best = if is_best {
            glance.after
        } else {
            glance.before.value
        };
        let mut line: Vec<String> = favourite.iter().map(|&best| game.size.name(best)).collect();
        let mut values = MoveValues {
            played: glance.after,
            best,
            pass: None,
            candidates: Vec::new(),
            glance,
        };

        let follows_pass = index > 0 && game.moves[index - 1].point.is_none();
        let has_weight = is_judged && step.point.is_some() && !follows_pass;
        let pass = has_weight.then(|| Query::value(position.after(None), 1));
        let best = favourite.filter(|_| is_judged && values.loss(step.side) >= WORTH_A_LOOK);
        let best = best.map(|best| Query {
            policy_for: Some(None),
            ..Query::value(position.after(best), 1)
        });
        let ask = async |query: Option<Query>| match query {
            Some(query) => self.table.ask(query).await.map(Some),
            None => Ok(None),
        };
        let (pass, best) = futures::try_join!(ask(pass), ask(best))?;
        self.progress.advance(share, game.label(index));

        values.pass = pass.map(|answer| answer.value);
        if let Some(answer) = best {
            values.best = blend(values.best, answer.value, BEST_MOVE_WEIGHT);
            line.extend(
                answer
                    .policy
                    .and_then(|policy| policy.favourites.into_iter().next()),
            );
        }
        values.candidates.push(Candidate {
            moves: line,
            value: values.best,
            visits: 1,
        });
        Ok(values)
    }

    /// Each answer is kept as it comes, so a search that runs out of time loses nothing.
    async fn search(
        &self,
        mut places: BTreeSet<usize>,
        visits: u32,
        share: f64,
        searches: &Searches,
    ) -> Result<(), EngineError> {
        places.retain(|place| visits > searches.borrow().get(place).map_or(1, |&(_, done)| done));
        let share = share / places.len() as f64;
        let work = places.into_iter().map(async |place| {
            let answer = self
                .ask(
                    Query::value(self.positions[place].clone(), visits),
                    place,
                    share,
                )
                .await?;
            searches.borrow_mut().insert(place, (answer, visits));
            Ok(())
        });
        work.collect::<FuturesUnordered<_>>().try_collect().await
    }

    /// The move's values in the light of the searches before and after it, and their visits.
    fn refine(&self, index: usize, first: &MoveValues, searches: &Searches) -> (MoveValues, u32) {
        let searches = searches.borrow();
        let (Some((before, visits)), Some((after, later_visits))) =
            (searches.get(&index), searches.get(&self.after[index]))
        else {
            return (first.clone(), 1);
        };
        let Some(top) = before.candidates.first() else {
            return (first.clone(), 1);
        };
        let visits = *visits.min(later_visits);
        let weight = f64::from(visits) / (f64::from(visits) + GLANCE_VISITS);
        let played = blend(first.played, after.value, weight);
        let is_best = top.moves.first() == Some(&self.game.size.name(self.game.moves[index].point));
        let best = if is_best {
            played
        } else {
            blend(first.best, top.value, weight)
        };
        (
            MoveValues {
                played,
                best,
                candidates: before.candidates.clone(),
                ..first.clone()
            },
            visits,
        )
    }
}
