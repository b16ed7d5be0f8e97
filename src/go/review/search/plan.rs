//! Which moves deserve more search, by what is known of them so far.

use super::swings::Step;
use crate::go::engine::katago::Answer;
use crate::go::review::Options;
use crate::go::{Board, GoGame};
use crate::record::{BlackValue, NEW_IDEA, Side};

// The figures below are tuned against deep searches; `queries` has the method.
/// A move is in doubt when it loses between these multiples of an inaccuracy.
const DOUBTFUL_LOSSES: [f64; 2] = [0.35, 2.3];
/// In points: a swing that no loss accounts for, and that a deeper search should settle.
const LARGE_SURPRISE: f64 = 3.0;
/// A move is in a fight for life and death if so many stones change hands with it.
const STONES_AT_STAKE: f64 = 2.0;
/// So many of each side's costliest errors are likely to become its lessons.
const LIKELY_LESSONS: usize = 3;

/// A game's moves with the deepest answer about each position.
pub struct GameSearch<'a> {
    pub game: &'a GoGame,
    pub options: &'a Options,
    /// Before each move.
    pub boards: &'a [Board],
    /// The moves that are evaluated. The place before each is its index in the game.
    pub steps: Vec<Step>,
    /// By place, as are the `values`.
    pub answers: &'a [Option<Answer>],
    pub values: Vec<BlackValue>,
}

impl GameSearch<'_> {
    pub fn judged(&self) -> impl Iterator<Item = Step> {
        let steps = self.steps.iter().copied();
        steps.filter(|step| self.options.judges(self.game, step.before))
    }

    /// Those whose verdict or whose reason a search may change.
    pub fn doubtful(&self) -> Vec<Step> {
        let [least, most] = DOUBTFUL_LOSSES.map(|share| share * self.options.thresholds.inaccuracy);
        let is_in_doubt = |&step: &Step| match step.loss(&self.values) {
            loss if loss > most => !self.repeats_a_miss(step),
            loss => loss >= least || self.is_a_fight(step),
        };
        let doubtful = self.judged().filter(is_in_doubt);
        doubtful.chain(self.surprising()).collect()
    }

    /// Also the other side's, since their surprises are carried back to the judged moves.
    pub fn surprising(&self) -> Vec<Step> {
        let is_surprising = |step: &Step| {
            step.before >= self.game.placements && step.surprise(&self.values) > LARGE_SURPRISE
        };
        self.steps.iter().copied().filter(is_surprising).collect()
    }

    pub fn likely_lessons(&self) -> Vec<Step> {
        let mut errors = Vec::from_iter(self.new_errors());
        errors.sort_by(|a, b| b.loss(&self.values).total_cmp(&a.loss(&self.values)));
        let of_side = |side: Side| {
            let own = errors.iter().filter(move |step| step.mover == side);
            own.take(LIKELY_LESSONS)
        };
        Side::BOTH.into_iter().flat_map(of_side).copied().collect()
    }

    /// The errors that do not just miss again what their side's last move did.
    pub fn new_errors(&self) -> impl Iterator<Item = Step> {
        self.judged()
            .filter(|&step| self.is_error(step) && !self.repeats_a_miss(step))
    }

    fn is_error(&self, step: Step) -> bool {
        step.loss(&self.values) >= self.options.thresholds.inaccuracy
    }

    fn repeats_a_miss(&self, step: Step) -> bool {
        let best = |step: Step| self.answers[step.before].as_ref()?.best_move();
        let first = self.steps[0].before;
        let last = step.before.checked_sub(first + 2).map(|at| self.steps[at]);
        last.is_some_and(|last| {
            let is_no_worse = step.loss(&self.values) <= NEW_IDEA * last.loss(&self.values);
            self.is_error(last) && best(last) == best(step) && is_no_worse
        })
    }

    fn is_a_fight(&self, step: Step) -> bool {
        let ownership = |place: usize| self.answers[place].as_ref()?.ownership.as_ref();
        let Some((before, after)) = ownership(step.before).zip(ownership(step.after)) else {
            return false;
        };
        let stones = self.boards[step.before].stones();
        let places = stones.map(|(_, point)| self.game.size.index(point));
        // Small changes everywhere are no fight.
        let changes = places.map(|place| (before[place] - after[place]).abs() / 2.0);
        changes.filter(|&change| change > 0.25).sum::<f64>() >= STONES_AT_STAKE
    }
}
