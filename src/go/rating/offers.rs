//! One side's decisions in a Go game.

use std::sync::Arc;

use super::planes::Layers;
use super::surroundings::Surroundings;
use super::timeline::{LazyTimeline, Position};
use super::traits::Situation;
use crate::go::{Board, Move, Point, replay};
use crate::rating::choice::{Offer, Offers};
use crate::record::{Priors, Side};

#[derive(Debug)]
pub struct SideOffers {
    /// The board with its handicap stones, and the moves from there.
    pub start: Board,
    pub moves: Arc<[Move]>,
    /// Of the same moves. It has read their ladders.
    pub timeline: LazyTimeline,
    pub side: Side,
}

impl Offers for SideOffers {
    fn visit(&self, priors: Option<&[Priors]>, visitor: &mut dyn FnMut(&Offer)) {
        let mut surroundings = Surroundings::new(self.start.size(), self.side);
        let mut position = Position::new(&self.timeline, Layers::ALL);
        let boards = replay(self.start.clone(), &self.moves);
        for turn in self.timeline.turns_of(self.side) {
            position.advance_to(turn);
            let situation = Situation {
                board: &boards[turn],
                side: self.side,
                layers: &position.as_played(),
                last: self.earlier_point(turn, 1),
                own_last: self.earlier_point(turn, 2),
                moves_played: turn,
                priors: priors.and_then(|priors| priors.get(turn)),
            };
            let described = situation.describe_after(&mut surroundings);
            let played = self.moves[turn].point;
            let mut points = described.points.iter();
            if let Some(chosen) = points.position(|&point| Some(point) == played) {
                visitor(&Offer {
                    alternatives: described.alternatives,
                    chosen,
                    phase: situation.phase(),
                });
            }
        }
    }
}

impl SideOffers {
    fn earlier_point(&self, turn: usize, back: usize) -> Option<Point> {
        self.moves[turn.checked_sub(back)?].point
    }
}
