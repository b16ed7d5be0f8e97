//! Estimating what a pass would cost from the few moves at which it was asked.
//!
//! GSS needs only the sum of those costs, and they change slowly over a game.

use crate::go::GoGame;
use crate::go::review::Options;
use crate::go::review::values::{MoveValues, from_log_odds, log_odds};
use crate::math::mean;
use crate::record::{BlackValue, BySide, Points, Side};

/// An estimate rests on so many of the nearest samples.
const NEAREST: usize = 2;

pub struct Passes<'a> {
    pub game: &'a GoGame,
    pub options: &'a Options,
    /// Of so many of a side's moves, one is a sample.
    pub interval: usize,
}

/// What a pass at one move changed, from Black's side.
struct Sample {
    index: usize,
    log_odds: f64,
    lead: f64,
}

impl Passes<'_> {
    /// A pass says nothing of a pass, and after one it would end the game.
    pub fn has_weight(&self, index: usize) -> bool {
        let moves = &self.game.moves;
        let follows_pass = index > 0 && moves[index - 1].point.is_none();
        self.options.judges(self.game, index) && moves[index].point.is_some() && !follows_pass
    }

    /// The moves that get a look at a pass whatever they lose, from each side's first on.
    pub fn samples(&self) -> Vec<usize> {
        let mut samples = Vec::new();
        for side in Side::BOTH {
            let weighty = (0..self.game.moves.len()).filter(|&index| {
                self.options.scope.evaluates(index as u32 + 1)
                    && self.game.moves[index].side == side
                    && self.has_weight(index)
            });
            samples.extend(weighty.step_by(self.interval));
        }
        samples
    }

    /// Fills in the passes that were not asked for.
    pub fn estimate(&self, values: &mut [Option<MoveValues>]) {
        let mut samples = BySide::<Vec<Sample>>::default();
        // An error's pass is no fair sample: more is at stake there.
        for index in self.samples() {
            let sample = values[index]
                .as_ref()
                .and_then(|own| Sample::of(index, own));
            samples[self.game.moves[index].side].extend(sample);
        }
        for (index, values) in values.iter_mut().enumerate() {
            if let Some(values) = values.as_mut().filter(|values| values.pass.is_none())
                && self.has_weight(index)
            {
                let own = &samples[self.game.moves[index].side];
                values.estimated_pass = estimate(index, values.best, own);
            }
        }
    }
}

impl Sample {
    fn of(index: usize, values: &MoveValues) -> Option<Sample> {
        let (before, after) = (values.best, values.pass?);
        Some(Sample {
            index,
            log_odds: log_odds(after.winrate) - log_odds(before.winrate),
            lead: after.lead.0 - before.lead.0,
        })
    }
}

/// The value after a pass in place of the move at `index`. `samples` are of the same side.
fn estimate(index: usize, before: BlackValue, samples: &[Sample]) -> Option<BlackValue> {
    let mut nearest = Vec::from_iter(samples);
    nearest.sort_by_key(|sample| sample.index.abs_diff(index));
    nearest.truncate(NEAREST);
    let change = mean(nearest.iter().map(|sample| sample.log_odds))?;
    Some(BlackValue {
        winrate: from_log_odds(log_odds(before.winrate) + change),
        lead: Points(before.lead.0 + mean(nearest.iter().map(|sample| sample.lead))?),
    })
}
