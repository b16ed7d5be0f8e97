//! Deciding what to ask KataGo about a game.
//!
//! The network first glances at every position, and the value after one move is the value before
//! the next. Some moves get a look at a pass or at the best move, and only those in doubt a search.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use futures::future::try_join_all;
use futures::stream::{FuturesUnordered, TryStreamExt};
use tokio::time::{Instant, timeout_at};

use super::budget::{Budget, Shares};
use super::plan::{Plan, Probes};
use crate::engine::EngineError;
use crate::game::Progress;
use crate::go::GoGame;
use crate::go::katago::{Answer, Candidate, PolicyRequest, Position, Query, Table};
use crate::go::review::Options;
use crate::go::values::{Glance, MoveValues, blend};
use crate::record::Points;

// The figures below are tuned against deep searches; docs/speed.md has the method.
/// The weight of the value after the best move, against the position's own value.
const BEST_MOVE_WEIGHT: f64 = 0.7;
/// The glances together count as much as this many visits of a search.
const GLANCE_VISITS: f64 = 5.0;
/// By how much a small network understates the log-odds that a move loses.
const UNDERSTATEMENT: f64 = 0.45;
/// With more visits than this, the understatement shrinks.
const UNDERSTATED_VISITS: u32 = 8;
/// A move is in doubt when it loses this share of an inaccuracy.
const DOUBTFUL_SHARE: f64 = 0.5;
/// On a budget of time, the moves in doubt get two to each of these powers in visits.
const TIMED_POWERS: Range<u32> = 3..24;
/// On a budget of time, each search stands for this share of what is left.
const TIMED_SEARCH_SHARE: f64 = 0.25;

/// The values of the move at `index`, and the visits that they rest on.
#[derive(Clone)]
struct Valued {
    index: usize,
    values: MoveValues,
    visits: u32,
    repeats_a_miss: bool,
}

/// The deepest search of one position.
struct Searched {
    answer: Answer,
    visits: u32,
}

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
    /// By the place in `positions`.
    searched: RefCell<BTreeMap<usize, Searched>>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a GoGame, table: Table<'a>, progress: &'a Progress) -> Search<'a> {
        let mut positions = Position::of_game(game);
        let mut after = Vec::with_capacity(game.moves.len());
        for (index, step) in game.moves.iter().enumerate() {
            let next = positions[index].after(step.point);
            if next == positions[index + 1] || index + 1 == game.placements {
                after.push(index + 1);
            } else {
                after.push(positions.len());
                positions.push(next);
            }
        }
        Search {
            game,
            table,
            progress,
            positions,
            after,
            searched: RefCell::default(),
        }
    }

    /// One evaluation for each of `moves`, which together are `share` of the game's work.
    pub async fn glance(&self, moves: &[usize], share: f64) -> Result<Vec<Glance>, EngineError> {
        let places = self.places_around(moves.iter().copied());
        let share = share / places.len() as f64;
        let asking: FuturesUnordered<_> = places
            .into_iter()
            .map(|place| self.glance_at(place, share))
            .collect();
        let answers: BTreeMap<usize, Answer> = asking.try_collect().await?;
        let mut glances = Vec::with_capacity(moves.len());
        for index in moves {
            glances.push(Glance {
                before: answers[index].clone(),
                after: answers[&self.after[*index]].clone(),
            });
        }
        Ok(glances)
    }

    /// Values for each move that `options` covers. `is_small_network` turns on the correction of
    /// its bias.
    pub async fn review(
        &self,
        budget: Budget,
        options: &Options,
        is_small_network: bool,
    ) -> Result<Vec<Option<MoveValues>>, EngineError> {
        let started = Instant::now();
        let shares = Shares::of(budget);
        let moves: Vec<usize> = (0..self.game.moves.len())
            .filter(|&index| options.scope.evaluates(index as u32 + 1))
            .collect();
        let glances = self.glance(&moves, shares.glances).await?;

        let share = shares.probes / moves.len() as f64;
        let plan = Plan {
            game: self.game,
            budget,
            options,
        };
        let mut probes = Vec::new();
        for ((&index, wanted), glance) in
            moves.iter().zip(plan.probes(&moves, &glances)).zip(glances)
        {
            probes.push(self.probe(index, glance, wanted, share));
        }
        let probed = try_join_all(probes).await?;

        match budget {
            Budget::Visits { all, doubtful, .. } => {
                let places = self.judged_places(&probed, options);
                self.search(places, all, shares.all).await?;
                let places = self.doubtful_places(&probed, options);
                self.search(places, doubtful, shares.doubtful).await?;
            }
            Budget::Time(time) => {
                let deepening = timeout_at(started + time, self.deepen(&probed, options));
                deepening.await.unwrap_or(Ok(()))?;
            }
        }

        let mut values = vec![None; self.game.moves.len()];
        for first in &probed {
            let mut refined = self.refine(first);
            if is_small_network {
                let mover = self.game.moves[first.index].side;
                refined.values.stretch(mover, correction(refined.visits));
            }
            values[first.index] = Some(refined.values);
        }
        plan.estimate_passes(&mut values);
        Ok(values)
    }

    fn is_judged(&self, index: usize, options: &Options) -> bool {
        options.judges(self.game, index)
    }

    /// The places of the positions before and after each of `moves`.
    fn places_around(&self, moves: impl Iterator<Item = usize>) -> BTreeSet<usize> {
        moves.flat_map(|index| [index, self.after[index]]).collect()
    }

    fn judged_places(&self, probed: &[Valued], options: &Options) -> BTreeSet<usize> {
        let moves = probed.iter().map(|first| first.index);
        self.places_around(moves.filter(|&index| self.is_judged(index, options)))
    }

    fn doubtful_places(&self, probed: &[Valued], options: &Options) -> BTreeSet<usize> {
        let doubtful = probed
            .iter()
            .filter(|first| self.is_in_doubt(first, options));
        self.places_around(doubtful.map(|first| first.index))
    }

    /// Whether the move may be an error, after the searches so far.
    fn is_in_doubt(&self, first: &Valued, options: &Options) -> bool {
        let mover = self.game.moves[first.index].side;
        let least_loss = Points(DOUBTFUL_SHARE * options.thresholds.inaccuracy);
        self.is_judged(first.index, options)
            && !first.repeats_a_miss
            && self.refine(first).values.loss(mover) >= least_loss
    }

    /// Asks about the position at `place`, which is `share` of the game's work.
    async fn ask(&self, query: Query, place: usize, share: f64) -> Result<Answer, EngineError> {
        let answer = self.table.ask(query).await?;
        let nearest_move = place.min(self.game.moves.len() - 1);
        self.progress.advance(share, self.game.label(nearest_move));
        Ok(answer)
    }

    async fn ask_if_any(&self, query: Option<Query>) -> Result<Option<Answer>, EngineError> {
        match query {
            Some(query) => self.table.ask(query).await.map(Some),
            None => Ok(None),
        }
    }

    /// The answer comes with its `place`, since answers come in any order.
    async fn glance_at(&self, place: usize, share: f64) -> Result<(usize, Answer), EngineError> {
        let played = self.game.moves.get(place).and_then(|step| step.point);
        let query = Query::value(self.positions[place].clone(), 1)
            .with_policy(PolicyRequest::Whole(played))
            .with_ownership();
        Ok((place, self.ask(query, place, share).await?))
    }

    /// A move's first values, with a look at a pass and at the best move where they are needed.
    async fn probe(
        &self,
        index: usize,
        glance: Glance,
        wanted: Probes,
        share: f64,
    ) -> Result<Valued, EngineError> {
        let step = &self.game.moves[index];
        let position = &self.positions[index];
        let mut values = MoveValues {
            played: glance.after.value,
            best: glance.after.value,
            refutation: glance.after.line(),
            ownership_if_played: glance.after.ownership.clone(),
            ownership_if_best: None,
            pass: None,
            estimated_pass: None,
            candidates: Vec::new(),
            glance,
        };
        let mut best_line = Vec::new();
        let mut best_query = None;
        if let Some(name) = values.glance.before.favourite()
            && let Ok(favourite) = self.game.size.parse_move(name)
        {
            best_line.push(self.game.size.name(favourite));
            if favourite != step.point {
                values.best = values.glance.before.value;
            }
            if wanted.best_move {
                let query = Query::value(position.after(favourite), 1);
                best_query = Some(
                    query
                        .with_policy(PolicyRequest::FAVOURITES)
                        .with_ownership(),
                );
            }
        }
        let pass_query = wanted.pass.then(|| Query::value(position.after(None), 1));

        let (after_pass, after_best) =
            futures::try_join!(self.ask_if_any(pass_query), self.ask_if_any(best_query))?;
        self.progress.advance(share, self.game.label(index));

        values.pass = after_pass.map(|answer| answer.value);
        if let Some(answer) = after_best {
            values.best = blend(values.best, answer.value, BEST_MOVE_WEIGHT);
            best_line.extend(answer.line());
            values.ownership_if_best = answer.ownership;
        }
        values.candidates.push(Candidate {
            moves: best_line,
            value: values.best,
            visits: 1,
        });
        Ok(Valued {
            index,
            values,
            visits: 1,
            repeats_a_miss: wanted.repeats_a_miss,
        })
    }

    /// Searches with ever more visits, until the caller stops waiting.
    async fn deepen(&self, probed: &[Valued], options: &Options) -> Result<(), EngineError> {
        for power in TIMED_POWERS {
            let visits = 1 << power;
            let share = (1.0 - self.progress.fraction()) * TIMED_SEARCH_SHARE;
            let places = self.doubtful_places(probed, options);
            self.search(places, visits, share).await?;
            let places = self.judged_places(probed, options);
            self.search(places, visits / 2, share).await?;
        }
        Ok(())
    }

    /// Searches those of `places` that have had fewer visits.
    async fn search(
        &self,
        mut places: BTreeSet<usize>,
        visits: u32,
        share: f64,
    ) -> Result<(), EngineError> {
        places.retain(|&place| visits > self.visits_at(place));
        let share = share / places.len() as f64;
        let searching: FuturesUnordered<_> = places
            .into_iter()
            .map(|place| self.search_at(place, visits, share))
            .collect();
        searching.try_collect().await
    }

    fn visits_at(&self, place: usize) -> u32 {
        let searched = self.searched.borrow();
        searched.get(&place).map_or(1, |searched| searched.visits)
    }

    /// Each answer is kept as it comes, so a search that runs out of time loses nothing.
    async fn search_at(&self, place: usize, visits: u32, share: f64) -> Result<(), EngineError> {
        let query = Query::value(self.positions[place].clone(), visits).with_ownership();
        let answer = self.ask(query, place, share).await?;
        let mut searched = self.searched.borrow_mut();
        searched.insert(place, Searched { answer, visits });
        Ok(())
    }

    /// A move's first values in the light of the searches before and after it.
    fn refine(&self, first: &Valued) -> Valued {
        let searched = self.searched.borrow();
        let mut refined = first.clone();
        if let Some(before) = searched.get(&first.index)
            && let Some(after) = searched.get(&self.after[first.index])
            && let Some(top) = before.answer.candidates.first()
        {
            refined.visits = before.visits.min(after.visits);
            let visits = f64::from(refined.visits);
            let weight = visits / (visits + GLANCE_VISITS);
            let played = self.game.size.name(self.game.moves[first.index].point);
            let values = &mut refined.values;
            values.played = blend(values.played, after.answer.value, weight);
            values.best = if top.moves.first() == Some(&played) {
                values.played
            } else {
                blend(values.best, top.value, weight)
            };
            values.candidates = before.answer.candidates.clone();
            values.refutation = after.answer.line();
            values.ownership_if_played = after.answer.ownership.clone();
            values.ownership_if_best = before.answer.ownership.clone();
        }
        refined
    }
}

/// The factor that undoes a small network's understatement.
fn correction(visits: u32) -> f64 {
    let shrinkage = f64::from(UNDERSTATED_VISITS) / f64::from(visits.max(UNDERSTATED_VISITS));
    1.0 + UNDERSTATEMENT * shrinkage.sqrt()
}
