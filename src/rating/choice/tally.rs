//! What a side's choices say of its level: what it played, less what the positions led one to
//! expect of a middling player.
//!
//! Stored models and saved evidence depend on the order of the features and on each number here.

use super::offer::{Offer, Offers};
use super::preferences::Preferences;
use crate::record::{Phase, Priors};

/// Keeps the logarithm of a chance finite.
const LEAST_CHANCE: f64 = 1e-9;
/// A level that rests on little information is drawn towards a broader one by this much more.
const STEADYING: f64 = 1.0;

/// Sums over some of a side's moves.
#[derive(Clone, Copy, Default)]
struct Tally {
    moves: f64,
    log_chance: f64,
    entropy: f64,
    /// How much more stronger players like the moves that were expected.
    expected_slope: f64,
    /// How much more they like the played moves than those, and the same for the bend.
    slope: f64,
    bend: f64,
    /// The variance of the slope, which is how much the positions could tell.
    information: f64,
}

impl Tally {
    fn of(offer: &Offer, preferences: &Preferences) -> Tally {
        let by_move = preferences.summed_coefficients(&offer.alternatives);
        let chances = preferences.chances_of(&by_move, preferences.unit.middle);
        let [_, played_slope, played_bend] = by_move[offer.chosen].map(f64::from);
        let mut tally = Tally {
            moves: 1.0,
            log_chance: (f64::from(chances[offer.chosen]) + LEAST_CHANCE).ln(),
            slope: played_slope,
            bend: played_bend,
            ..Tally::default()
        };
        for (coefficients, chance) in by_move.iter().zip(chances) {
            let [_, slope, bend] = coefficients.map(f64::from);
            let chance = f64::from(chance);
            tally.entropy -= chance * (chance + LEAST_CHANCE).ln();
            tally.expected_slope += chance * slope;
            tally.bend -= chance * bend;
            tally.information += chance * slope * slope;
        }
        tally.slope -= tally.expected_slope;
        tally.information -= tally.expected_slope.powi(2);
        tally
    }

    fn add(&mut self, other: Tally) {
        self.moves += other.moves;
        self.log_chance += other.log_chance;
        self.entropy += other.entropy;
        self.expected_slope += other.expected_slope;
        self.slope += other.slope;
        self.bend += other.bend;
        self.information += other.information;
    }

    /// The likeliest level to a first approximation, in standard deviations from the middle.
    fn level(self, usual: f64) -> f64 {
        (self.slope + STEADYING * usual) / (self.information + STEADYING)
    }
}

impl Preferences {
    /// The measurements of one side's choices, for a head to weigh.
    pub fn features(&self, offers: Option<&dyn Offers>, priors: Option<&[Priors]>) -> Vec<f64> {
        let mut whole = Tally::default();
        let mut by_phase = [Tally::default(); Phase::ALL.len()];
        if let Some(offers) = offers {
            offers.visit(priors, &mut |offer| {
                let tally = Tally::of(offer, self);
                whole.add(tally);
                by_phase[offer.phase as usize].add(tally);
            });
        }
        let level = whole.level(0.0);
        let mut features = vec![level];
        features.extend(by_phase.map(|tally| tally.level(level)));
        let sums = [
            whole.slope,
            whole.bend,
            whole.information,
            whole.expected_slope,
            whole.log_chance,
            whole.entropy,
        ];
        features.extend(sums.map(|sum| sum / whole.moves.max(1.0)));
        features
    }
}
