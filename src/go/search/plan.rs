//! Which moves get a look at a pass and at the best move, judged by the network's first glance.

use super::budget::Budget;
use super::passes::{self, Sample};
use crate::go::GoGame;
use crate::go::review::Options;
use crate::go::values::{Glance, MoveValues};
use crate::record::{BySide, Side};

// The figures below are tuned against deep searches; docs/speed.md has the method.
/// In points. A move that loses less gets no look at the best move.
const WORTH_A_LOOK: f64 = 0.5;
/// On the lowest budget, it must lose this share of an inaccuracy.
const SHARE_WORTH_A_SPARING_LOOK: f64 = 0.5;
/// A move that loses so many inaccuracies is an error whatever a search finds.
const SURE_ERROR: f64 = 1.5;

#[derive(Clone, Copy, Default)]
pub struct Probes {
    pub pass: bool,
    pub best_move: bool,
    /// The side's last move was a sure error with the same answer, so this one is not searched.
    pub repeats_a_miss: bool,
}

pub struct Plan<'a> {
    pub game: &'a GoGame,
    pub budget: Budget,
    pub options: &'a Options,
}

impl Plan<'_> {
    /// For each of `moves`, which follow each other and have these `glances`.
    pub fn probes(&self, moves: &[usize], glances: &[Glance]) -> Vec<Probes> {
        let thresholds = self.options.thresholds;
        let is_sparing = self.budget.pass_interval() > 1;
        let is_lowest = is_sparing && !self.budget.allows_search();
        // Whether an error is too small a move can be told only from a real pass.
        let (least_for_a_look, least_for_a_pass) = if is_lowest {
            (
                SHARE_WORTH_A_SPARING_LOOK * thresholds.inaccuracy,
                thresholds.mistake,
            )
        } else {
            (WORTH_A_LOOK, thresholds.inaccuracy)
        };
        let loss = |place: usize| self.loss(moves[place], &glances[place]);
        let is_sure_error = |place| loss(place) >= SURE_ERROR * thresholds.inaccuracy;
        let samples = self.samples();
        let mut probes = Vec::new();
        for (place, &index) in moves.iter().enumerate() {
            let repeats_a_miss = is_sparing
                && place.checked_sub(2).is_some_and(|last| {
                    glances[last].before.favourite() == glances[place].before.favourite()
                        && is_sure_error(last)
                        && is_sure_error(place)
                });
            let deserves_a_pass = loss(place) >= least_for_a_pass && !(is_lowest && repeats_a_miss);
            probes.push(Probes {
                pass: samples.contains(&index) || deserves_a_pass && self.has_weight(index),
                best_move: self.options.judges(self.game, index) && loss(place) >= least_for_a_look,
                repeats_a_miss,
            });
        }
        probes
    }

    /// Fills in the passes that were not asked for.
    pub fn estimate_passes(&self, values: &mut [Option<MoveValues>]) {
        let mut samples = BySide::<Vec<Sample>>::default();
        // An error's pass is no fair sample: more is at stake there.
        for index in self.samples() {
            if let Some(values) = &values[index] {
                samples[self.side(index)].extend(Sample::of(index, values));
            }
        }
        for (index, values) in values.iter_mut().enumerate() {
            if let Some(values) = values.as_mut().filter(|values| values.pass.is_none())
                && self.has_weight(index)
            {
                let own = &samples[self.side(index)];
                values.estimated_pass = passes::estimate(index, values.glance.before.value, own);
            }
        }
    }

    fn side(&self, index: usize) -> Side {
        self.game.moves[index].side
    }

    /// A pass says nothing of a pass, and after one it would end the game.
    fn has_weight(&self, index: usize) -> bool {
        let moves = &self.game.moves;
        let follows_pass = index > 0 && moves[index - 1].point.is_none();
        self.options.judges(self.game, index) && moves[index].point.is_some() && !follows_pass
    }

    /// The moves that get a look at a pass whatever they lose, from each side's first on.
    fn samples(&self) -> Vec<usize> {
        let mut samples = Vec::new();
        for side in Side::BOTH {
            let weighty = (0..self.game.moves.len()).filter(|&index| {
                self.options.scope.evaluates(index as u32 + 1)
                    && self.side(index) == side
                    && self.has_weight(index)
            });
            samples.extend(weighty.step_by(self.budget.pass_interval()));
        }
        samples
    }

    /// In points, and nothing for the network's own move.
    fn loss(&self, index: usize, glance: &Glance) -> f64 {
        let played = self.game.size.name(self.game.moves[index].point);
        if glance
            .before
            .favourite()
            .is_none_or(|favourite| *favourite == played)
        {
            return 0.0;
        }
        let [before, after] =
            [&glance.before, &glance.after].map(|answer| answer.value.for_mover(self.side(index)));
        before.lead.0 - after.lead.0
    }
}
