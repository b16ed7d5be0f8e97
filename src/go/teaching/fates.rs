//! What becomes of each chain after the best move and after the played one, by the network's
//! ownership.

use super::stones::{Stones, around};
use crate::go::{Board, Point};
use crate::math::mean;
use crate::record::Side;

/// Owned this surely by its own side a chain lives, and by the other it is dead.
pub const SURE: f64 = 0.4;
/// Owned this surely, whatever is played, a chain is settled.
const SETTLED: f64 = 0.7;
/// A smaller change in ownership is no change of fate.
pub const LEAST_SWING: f64 = 0.5;
/// Chains so many lines apart, whose fates change together, are one group.
const ONE_GROUP: u8 = 2;

pub struct Fates<'a> {
    /// Before the move.
    pub board: &'a Board,
    pub mover: Side,
    pub if_best: &'a [f64],
    pub if_played: &'a [f64],
}

/// A group that the played move leaves worse off for the mover.
#[derive(Clone)]
pub struct Shift {
    pub stones: Stones,
    /// It dies in one outcome, and has at least a fair chance in the other.
    pub is_decisive: bool,
}

impl Fates<'_> {
    /// How surely `side` owns `points`, from 1 to -1.
    fn share(&self, side: Side, ownership: &[f64], points: &[Point]) -> f64 {
        let owners = points
            .iter()
            .map(|&point| ownership[self.board.size().index(point)]);
        side.pick(1.0, -1.0) * mean(owners).unwrap_or(0.0)
    }

    /// How surely `side` owns `points` in the outcome that is better for it.
    pub fn at_best(&self, side: Side, points: &[Point]) -> f64 {
        let outcome = if side == self.mover {
            self.if_best
        } else {
            self.if_played
        };
        self.share(side, outcome, points)
    }

    pub fn at_worst(&self, side: Side, points: &[Point]) -> f64 {
        -self.at_best(!side, points)
    }

    /// How much of `points` the played move gives up, from 0 to 2.
    pub fn swing(&self, points: &[Point]) -> f64 {
        self.at_best(self.mover, points) - self.at_worst(self.mover, points)
    }

    /// The points that the played move gives up within `reach` lines of `centre`.
    pub fn loss_around(&self, centre: Point, reach: u8) -> f64 {
        let near = Vec::from_iter(around(self.board, centre, reach));
        self.swing(&near) * near.len() as f64
    }

    /// The points that are given up on and beside `stones`.
    pub fn stake(&self, stones: &Stones) -> f64 {
        let points = [stones.border(self.board), stones.points.clone()].concat();
        self.swing(&points) * points.len() as f64
    }

    pub fn stays_dead(&self, chain: &Stones) -> bool {
        self.at_best(chain.side, &chain.points)
            .max(self.at_worst(chain.side, &chain.points))
            <= -SETTLED
    }

    /// Whether the stones are lost in the outcome that is worse for them.
    pub fn may_die(&self, stones: &Stones) -> bool {
        self.at_worst(stones.side, &stones.points) <= -SURE
    }

    /// Whether they are lost in one outcome, and much better off in the other.
    pub fn falls(&self, stones: &Stones) -> bool {
        self.may_die(stones) && self.swing(&stones.points) >= LEAST_SWING
    }

    fn flips(&self, chain: &Stones) -> bool {
        let is_hopeless = self.at_worst(chain.side, &chain.points) <= -SETTLED;
        self.may_die(chain) && self.swing(&chain.points) >= 2.0 * SURE
            || is_hopeless && self.wavers(chain)
    }

    /// Whether the chain is in danger in one outcome, and has a fair chance in the other.
    fn wavers(&self, chain: &Stones) -> bool {
        self.swing(&chain.points) >= LEAST_SWING * 0.7
            && self.at_best(chain.side, &chain.points) > -SURE
            && self.at_worst(chain.side, &chain.points) < SURE
    }

    /// The group of `side` whose fate changes most.
    pub fn shift(&self, side: Side) -> Option<Shift> {
        let shift = |is_decisive| {
            move |stones| Shift {
                stones,
                is_decisive,
            }
        };
        let decisive = self.largest_group(side, Self::flips).map(shift(true));
        let other = self.largest_group(side, Self::wavers).map(shift(false));
        let worth = |shift: &Shift| self.swing(&shift.stones.points) * shift.stones.count() as f64;
        match (decisive, other) {
            // One stone that falls is no news beside a large group in danger.
            (Some(decisive), Some(other)) if worth(&other) > 3.0 * worth(&decisive) => Some(other),
            (decisive, other) => decisive.or(other),
        }
    }

    fn largest_group(&self, side: Side, is_wanted: fn(&Self, &Stones) -> bool) -> Option<Stones> {
        let mut groups: Vec<Stones> = Vec::new();
        let chains = Stones::chains_at(self.board, self.board.size().points(), side);
        for mut chain in chains.into_iter().filter(|chain| is_wanted(self, chain)) {
            let is_near = |group: &mut Stones| {
                chain
                    .points
                    .iter()
                    .any(|&stone| group.distance(stone) <= ONE_GROUP)
            };
            let near: Vec<Stones> = groups.extract_if(.., is_near).collect();
            chain
                .points
                .extend(near.into_iter().flat_map(|group| group.points));
            groups.push(chain);
        }
        let worth = |group: &Stones| self.swing(&group.points) * group.count() as f64;
        groups
            .into_iter()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }
}
