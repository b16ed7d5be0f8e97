//! What becomes of each chain after the best move and after the played one, by KataGo's ownership.

use super::reason::Stones;
use crate::go::{Board, Point};
use crate::math::mean;
use crate::record::Side;

/// Owned this surely by its own side a chain lives, and by the other it is dead.
const SURE: f64 = 0.4;
/// Owned this surely by the other side, whatever is played, a chain is beyond help.
const BEYOND_HELP: f64 = 0.7;
/// A smaller change in ownership is no change of fate.
const LEAST_SWING: f64 = 0.5;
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
pub struct Shift {
    pub stones: Stones,
    /// It goes all the way between life and death.
    pub is_decisive: bool,
}

impl Fates<'_> {
    /// How surely the mover owns `points`, from 1 to -1.
    fn share(&self, ownership: &[f64], points: &[Point]) -> f64 {
        let owners = points
            .iter()
            .map(|&point| ownership[self.board.size().index(point)]);
        self.mover.pick(1.0, -1.0) * mean(owners).unwrap_or(0.0)
    }

    /// How much of `points` the played move gives up, from 0 to 2.
    pub fn swing(&self, points: &[Point]) -> f64 {
        self.share(self.if_best, points) - self.share(self.if_played, points)
    }

    /// The points that the played move gives up within `reach` lines of `centre`.
    pub fn loss_around(&self, centre: Point, reach: u8) -> f64 {
        let near: Vec<Point> = self
            .board
            .size()
            .points()
            .filter(|point| point.distance(centre) <= reach)
            .collect();
        self.swing(&near) * near.len() as f64
    }

    pub fn changes(&self, chain: &Stones) -> bool {
        self.swing(&chain.points) >= LEAST_SWING
    }

    pub fn stays_dead(&self, chain: &Stones) -> bool {
        let sign = if chain.side == self.mover { -1.0 } else { 1.0 };
        [self.if_best, self.if_played]
            .iter()
            .all(|ownership| sign * self.share(ownership, &chain.points) >= BEYOND_HELP)
    }

    fn flips(&self, chain: &Stones) -> bool {
        self.share(self.if_best, &chain.points) >= SURE
            && self.share(self.if_played, &chain.points) <= -SURE
    }

    /// Whether the chain goes from safe to unsafe, or from unsafe to safe if it is the opponent's.
    fn wavers(&self, chain: &Stones) -> bool {
        let if_best = self.share(self.if_best, &chain.points);
        let if_played = self.share(self.if_played, &chain.points);
        self.changes(chain) && if_best > -SURE && if_played < SURE
    }

    /// The group of `side` whose fate changes most.
    pub fn shift(&self, side: Side) -> Option<Shift> {
        let decisive = self.largest_group(side, Self::flips).map(|stones| Shift {
            stones,
            is_decisive: true,
        });
        let other = self.largest_group(side, Self::wavers).map(|stones| Shift {
            stones,
            is_decisive: false,
        });
        match (decisive, other) {
            // One stone that falls is no news beside a large group in danger.
            (Some(decisive), Some(other))
                if other.stones.points.len() > 3 * decisive.stones.points.len() =>
            {
                Some(other)
            }
            (decisive, other) => decisive.or(other),
        }
    }

    fn largest_group(&self, side: Side, is_wanted: fn(&Self, &Stones) -> bool) -> Option<Stones> {
        let mut groups: Vec<Stones> = Vec::new();
        for mut chain in self.chains(side).filter(|chain| is_wanted(self, chain)) {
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
        groups.into_iter().max_by_key(|group| group.points.len())
    }

    pub fn chains(&self, side: Side) -> impl Iterator<Item = Stones> {
        let mut seen: Vec<Point> = Vec::new();
        self.board.stones().filter_map(move |(owner, stone)| {
            if owner != side || seen.contains(&stone) {
                return None;
            }
            let chain = Stones::chain(self.board, stone)?;
            seen.extend(&chain.points);
            Some(chain)
        })
    }
}
