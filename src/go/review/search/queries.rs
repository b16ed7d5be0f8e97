//! Asking the engine about a game.
//!
//! Each position has one value, which is both one move's result and the next one's start. The
//! network first glances at all of them, and then the searches go where they may change something.
//!
//! 1. The network evaluates each position, and the one after its favourite move. The value is their
//!    mean.
//! 2. The positions around a move in doubt are searched; `plan` says which those are.
//! 3. Each side's costliest errors, and the swings that are still unexplained, get three times
//!    those visits.
//! 4. What remains of such a swing is carried back until it meets a move that had a better choice.
//! 5. The network evaluates a pass in place of every few moves of a side, and of each new error.
//!    Any other move's pass is estimated from the two nearest.
//!
//! The figures were tuned on the games at even places in a set of 69 that a 40-block network
//! analysed for half an hour each. `benches/agreement.rs` reports on the others.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;

use futures::future::try_join_all;
use tokio::time::{Instant, timeout_at};

use super::budget::{Budget, Shares, Visits};
use super::passes::Passes;
use super::plan::GameSearch;
use super::swings::{Step, carry_back};
use crate::engine::EngineError;
use crate::game::{Progress, Standing};
use crate::go::engine::katago::{Answer, Candidate, Lease, PolicyRequest, Position, Query};
use crate::go::review::Options;
use crate::go::review::curve::WinCurve;
use crate::go::review::values::{Glance, MoveValues, blend};
use crate::go::{Board, GoGame};
use crate::record::{BlackValue, Points};

/// b10c128 understates the log-odds that a move loses, however long it searches. This factor is
/// tuned against deep searches.
const UNDERSTATEMENT: f64 = 1.35;
/// A search changes the losses of the moves beside it, which may then be in doubt themselves.
const ROUNDS: usize = 2;
/// On a budget of time, the moves in doubt get two to each of these powers in visits.
const TIMED_POWERS: Range<u32> = 3..14;
/// On a budget of time, each search stands for this share of what is left.
const TIMED_SEARCH_SHARE: f64 = 0.25;
const EVEN: BlackValue = BlackValue {
    winrate: 0.5,
    lead: Points(0.0),
};

/// One game's queries.
pub struct Search<'a> {
    game: &'a GoGame,
    lease: Lease<'a>,
    progress: &'a Progress,
    boards: Vec<Board>,
    /// The position before each move, then the last one, then any that a move leads to without
    /// the next one starting there.
    positions: Vec<Position>,
    /// For each move, the place in `positions` of the position after it.
    after: Vec<usize>,
    /// By place, the deepest answer so far.
    answers: RefCell<Vec<Option<Answer>>>,
    /// By place, the visits of that answer, which for a glance are 0.
    visits: RefCell<Vec<u32>>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a GoGame, lease: Lease<'a>, progress: &'a Progress) -> Search<'a> {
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
            lease,
            progress,
            boards: game.boards(),
            answers: RefCell::new(vec![None; positions.len()]),
            visits: RefCell::new(vec![0; positions.len()]),
            positions,
            after,
        }
    }

    /// One evaluation for each of `moves`, which together are `share` of the game's work.
    pub async fn glance(&self, moves: &[usize], share: f64) -> Result<Vec<Glance>, EngineError> {
        let places = moves.iter().flat_map(|&index| [index, self.after[index]]);
        let places = BTreeSet::from_iter(places);
        let share = share / places.len() as f64;
        let glance_at = async |place: usize| {
            let answer = self.lease.ask(self.glance_query(place)).await?;
            let chance = WinCurve::AMATEUR.chance(answer.value.lead, place, self.game.size);
            let standing = Standing::new::<GoGame>(answer.value, chance);
            self.progress.note_first_look(place, standing);
            self.answers.borrow_mut()[place] = Some(answer);
            self.advance(place, share);
            Ok::<(), EngineError>(())
        };
        try_join_all(places.into_iter().map(glance_at)).await?;
        let glance = |&index: &usize| Glance {
            before: self.answer(index),
            after: self.answer(self.after[index]),
        };
        Ok(moves.iter().map(glance).collect())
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
        let visits = budget.least_visits().on(self.game.size);
        let shares = match budget {
            Budget::Visits(_) => Shares::of(visits, 1.0),
            Budget::Time(_) => Shares::of(visits, TIMED_SEARCH_SHARE),
        };
        let glances = self.glance(&self.moves(options), shares.glances).await?;
        self.spend(visits, &shares, options).await?;
        let passes = Passes {
            game: self.game,
            options,
            interval: visits.pass_interval,
        };
        let after_passes = self.ask_passes(&passes, shares.passes).await?;
        if let Budget::Time(time) = budget {
            let deepening = timeout_at(started + time, self.deepen(options));
            deepening.await.unwrap_or(Ok(()))?;
        }

        let mut all = vec![None; self.game.moves.len()];
        let (steps, values) = self.with_plan(options, |mut plan| {
            carry_back(&plan.steps, &mut plan.values);
            (plan.steps, plan.values)
        });
        for (step, glance) in steps.into_iter().zip(glances) {
            let pass = after_passes[step.before];
            all[step.before] = Some(self.move_values(step, &values, glance, pass));
        }
        passes.estimate(&mut all);
        for (values, step) in all.iter_mut().zip(&self.game.moves) {
            if let Some(values) = values.as_mut().filter(|_| is_small_network) {
                values.stretch(step.side, UNDERSTATEMENT);
            }
        }
        Ok(all)
    }

    fn moves(&self, options: &Options) -> Vec<usize> {
        let all = 0..self.game.moves.len();
        all.filter(|&index| options.scope.evaluates(index as u32 + 1))
            .collect()
    }

    async fn spend(
        &self,
        visits: Visits,
        shares: &Shares,
        options: &Options,
    ) -> Result<(), EngineError> {
        let judged = self.with_plan(options, |plan| plan.judged().collect());
        self.search(judged, visits.all, shares.all).await?;
        for _ in 0..ROUNDS {
            let doubtful = self.with_plan(options, |plan| plan.doubtful());
            let share = shares.doubtful / ROUNDS as f64;
            self.search(doubtful, visits.doubtful, share).await?;
        }
        let mut closest = self.with_plan(options, |plan| plan.likely_lessons());
        for _ in 0..ROUNDS {
            closest.extend(self.with_plan(options, |plan| plan.surprising()));
            let share = shares.closest / ROUNDS as f64;
            self.search(std::mem::take(&mut closest), visits.closest(), share)
                .await?;
        }
        Ok(())
    }

    /// Searches with ever more visits, until the caller stops waiting.
    async fn deepen(&self, options: &Options) -> Result<(), EngineError> {
        for power in TIMED_POWERS {
            let visits = 1 << power;
            let share = (1.0 - self.progress.fraction()) * TIMED_SEARCH_SHARE;
            let doubtful = self.with_plan(options, |plan| plan.doubtful());
            self.search(doubtful, visits, share).await?;
            let judged = self.with_plan(options, |plan| plan.judged().collect());
            self.search(judged, visits / 2, share).await?;
        }
        Ok(())
    }

    fn with_plan<T>(&self, options: &Options, choose: impl FnOnce(GameSearch) -> T) -> T {
        let answers = self.answers.borrow();
        let step = |index: usize| {
            let played = &self.game.moves[index];
            let best = answers[index].as_ref().and_then(Answer::best_move);
            Step {
                before: index,
                after: self.after[index],
                mover: played.side,
                is_best: best == Some(&self.game.size.name(played.point)),
            }
        };
        let value = |answer: &Option<Answer>| answer.as_ref().map_or(EVEN, |answer| answer.value);
        choose(GameSearch {
            game: self.game,
            options,
            boards: &self.boards,
            steps: self.moves(options).into_iter().map(step).collect(),
            answers: &answers,
            values: answers.iter().map(value).collect(),
        })
    }

    /// Of a position that has had its glance.
    fn answer(&self, place: usize) -> Answer {
        let answer = self.answers.borrow()[place].clone();
        answer.expect("the glances come first")
    }

    fn advance(&self, place: usize, share: f64) {
        let nearest_move = place.min(self.game.moves.len() - 1);
        self.progress.advance(share, self.game.label(nearest_move));
    }

    fn glance_query(&self, place: usize) -> Query {
        let played = self.game.moves.get(place).and_then(|step| step.point);
        let position = self.positions[place].clone();
        let query = Query {
            trunk_at: played,
            ..Query::value(position, 1)
        };
        query
            .with_policy(PolicyRequest::Whole(played))
            .with_ownership()
    }

    /// Searches the positions around `steps` that have had fewer visits. Each answer is kept as it
    /// comes, so a search that runs out of time loses nothing.
    async fn search(&self, steps: Vec<Step>, visits: u32, share: f64) -> Result<(), EngineError> {
        let mut places =
            BTreeSet::from_iter(steps.iter().flat_map(|step| [step.before, step.after]));
        places.retain(|&place| visits > self.visits.borrow()[place]);
        let share = share / places.len() as f64;
        let glances = self.answers.borrow().clone();
        let search_at = async |place: usize| {
            let answer = if visits == 1 {
                self.look_ahead(place, &glances).await?
            } else {
                let query = Query::value(self.positions[place].clone(), visits);
                self.lease.ask(query.with_ownership()).await?
            };
            self.answers.borrow_mut()[place] = Some(answer);
            self.visits.borrow_mut()[place] = visits;
            self.advance(place, share);
            Ok(())
        };
        try_join_all(places.into_iter().map(search_at))
            .await
            .map(drop)
    }

    /// The mean of the glance at a position and of one after its favourite move. It is as good as
    /// a search of two visits, and free where that move was played.
    async fn look_ahead(
        &self,
        place: usize,
        glances: &[Option<Answer>],
    ) -> Result<Answer, EngineError> {
        let glance = self.answer(place);
        let Some(Ok(favourite)) = glance
            .favourite()
            .map(|name| self.game.size.parse_move(name))
        else {
            return Ok(glance);
        };
        let was_played = self
            .game
            .moves
            .get(place)
            .is_some_and(|step| step.point == favourite);
        let known = was_played.then(|| glances[self.after[place]].clone());
        let next = match known.flatten() {
            Some(next) => next,
            None => {
                let query = Query::value(self.positions[place].after(favourite), 1);
                let query = query.with_policy(PolicyRequest::FAVOURITES);
                self.lease.ask(query.with_ownership()).await?
            }
        };
        Ok(Answer {
            value: blend(glance.value, next.value, 0.5),
            candidates: vec![Candidate {
                moves: [glance.line(), next.line()].concat(),
                value: next.value,
                visits: 1,
            }],
            policy: None,
            ownership: next.ownership,
            trunk: None,
        })
    }

    /// By a move's index, the value after a pass in its place. Beside the samples each new error
    /// gets one, since only that tells whether the move was too small.
    async fn ask_passes(
        &self,
        passes: &Passes<'_>,
        share: f64,
    ) -> Result<Vec<Option<BlackValue>>, EngineError> {
        let mut moves = self.with_plan(passes.options, |plan| {
            BTreeSet::from_iter(plan.new_errors().map(|step| step.before))
        });
        moves.retain(|&index| passes.has_weight(index));
        moves.extend(passes.samples());
        let share = share / moves.len() as f64;
        let ask = async |index: usize| {
            if !moves.contains(&index) {
                return Ok(None);
            }
            let query = Query::value(self.positions[index].after(None), 1);
            let answer = self.lease.ask(query).await?;
            self.advance(index, share);
            Ok(Some(answer.value))
        };
        try_join_all((0..self.game.moves.len()).map(ask)).await
    }

    fn move_values(
        &self,
        step: Step,
        values: &[BlackValue],
        glance: Glance,
        pass: Option<BlackValue>,
    ) -> MoveValues {
        let (before, after) = (self.answer(step.before), self.answer(step.after));
        MoveValues {
            played: values[step.after],
            best: values[if step.is_best {
                step.after
            } else {
                step.before
            }],
            pass,
            estimated_pass: None,
            candidates: before.candidates,
            glance,
            refutation: after.line(),
            ownership_if_played: after.ownership,
            ownership_if_best: before.ownership,
        }
    }
}
