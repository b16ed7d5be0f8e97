//! One value for each position of a game, so that every large swing is some move's loss.
//!
//! A move can only keep its position's value or lose some. Where the engine's own move seems to
//! lose, or any move to gain, the later position has shown what the search before it missed.

use crate::go::review::values::blend;
use crate::record::{BlackValue, Side};

/// In points. Two searches differ by so much without either being wrong.
const NOISE: f64 = 1.5;

/// A move between two places in a list of positions.
#[derive(Clone, Copy)]
pub struct Step {
    pub before: usize,
    pub after: usize,
    pub mover: Side,
    /// The engine would have played it too.
    pub is_best: bool,
}

impl Step {
    /// By how many points the mover's lead falls.
    fn fall(self, values: &[BlackValue]) -> f64 {
        let lead = |place: usize| values[place].for_mover(self.mover).lead.0;
        lead(self.before) - lead(self.after)
    }

    pub fn loss(self, values: &[BlackValue]) -> f64 {
        if self.is_best {
            return 0.0;
        }
        self.fall(values).max(0.0)
    }

    /// The points of the swing that the move's loss does not account for.
    pub fn surprise(self, values: &[BlackValue]) -> f64 {
        (self.fall(values) - self.loss(values)).abs()
    }
}

/// Carries each surprise back through `steps`, until it meets a move that had a better choice.
pub fn carry_back(steps: &[Step], values: &mut [BlackValue]) {
    for step in steps.iter().rev() {
        let surprise = step.surprise(values);
        if surprise > NOISE {
            let share = 1.0 - NOISE / surprise;
            values[step.before] = blend(values[step.before], values[step.after], share);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Points;

    /// Of moves that Black starts, between positions with these leads of Black's.
    fn losses(leads: &[f64], are_best: &[bool]) -> Vec<f64> {
        let value = |&lead: &f64| BlackValue {
            winrate: 0.5,
            lead: Points(lead),
        };
        let mut values = Vec::from_iter(leads.iter().map(value));
        let steps = Vec::from_iter(are_best.iter().enumerate().map(|(index, &is_best)| Step {
            before: index,
            after: index + 1,
            mover: Side::BOTH[index % 2],
            is_best,
        }));
        carry_back(&steps, &mut values);
        let loss = |step: &Step| step.loss(&values).round();
        steps.iter().map(loss).collect()
    }

    #[test]
    fn a_loss_that_shows_after_forced_moves_is_charged_to_the_choice_before_them() {
        let found = losses(&[0.0, 0.0, 0.0, -15.0], &[false, true, true]);
        assert_eq!(found, [12.0, 0.0, 0.0]);
    }

    #[test]
    fn a_move_that_beats_the_engine_shows_the_opponents_last_one_to_be_an_error() {
        assert_eq!(losses(&[0.0, 0.0, -9.5], &[false, false]), [8.0, 0.0]);
    }

    #[test]
    fn two_errors_in_a_row_keep_their_losses() {
        assert_eq!(losses(&[0.0, -8.0, 1.0], &[false, false]), [8.0, 9.0]);
    }
}
