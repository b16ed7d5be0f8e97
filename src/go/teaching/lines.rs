//! Lines of play: as far as they are legal, and on until their result is on the board.

use super::stones::Stones;
use crate::engine::EngineError;
use crate::go::engine::katago::{Lease, PolicyRequest, Position, Query};
use crate::go::{Board, Point};
use crate::record::Side;

const MOST_MOVES: usize = 20;
/// A move further than so many lines from a fight has left it.
const IN_THE_FIGHT: u8 = 3;

#[derive(Clone)]
pub struct Sequence {
    board: Board,
    next_mover: Side,
    allows_suicide: bool,
    pub moves: Vec<Option<Point>>,
}

impl Sequence {
    pub fn new(board: &Board, mover: Side, allows_suicide: bool) -> Sequence {
        Sequence {
            board: board.clone(),
            next_mover: mover,
            allows_suicide,
            moves: Vec::new(),
        }
    }

    /// Says whether the move was legal.
    pub fn play(&mut self, point: Option<Point>) -> bool {
        let is_legal = self
            .board
            .play(self.next_mover, point, self.allows_suicide)
            .is_ok();
        if is_legal {
            self.moves.push(point);
            self.next_mover = !self.next_mover;
        }
        is_legal
    }

    /// With the moves called `names`, up to the first that is illegal.
    pub fn followed_by(mut self, names: &[String]) -> Sequence {
        for name in names {
            if !self
                .board
                .size()
                .parse_move(name)
                .is_ok_and(|point| self.play(point))
            {
                break;
            }
        }
        self
    }

    /// Of the moves from the one numbered `first`, counted from 0.
    pub fn names(&self, first: usize) -> Vec<String> {
        self.moves
            .iter()
            .skip(first)
            .map(|&point| self.board.size().name(point))
            .collect()
    }

    fn has_taken(&self, stones: &Stones) -> bool {
        let left = stones
            .points
            .iter()
            .filter(|&&stone| self.board.at(stone) == Some(stones.side));
        2 * left.count() < stones.points.len()
    }

    fn is_in_the_fight(&self, point: Point, stones: &Stones) -> bool {
        let latest = self.moves.iter().rev().take(2).flatten();
        stones.distance(point) <= IN_THE_FIGHT
            || latest
                .into_iter()
                .any(|other| other.distance(point) < IN_THE_FIGHT)
    }

    /// Adds the network's favourite moves, at most `most` of them, until `stones` are taken or it
    /// turns away from them. `start` is the position before the first move.
    pub async fn play_out(
        &mut self,
        start: &Position,
        stones: &Stones,
        most: usize,
        lease: &Lease<'_>,
    ) -> Result<(), EngineError> {
        let end = MOST_MOVES.min(self.moves.len() + most);
        let is_fighting = |line: &Sequence| {
            line.moves.last().is_some_and(|last| {
                last.is_some_and(|point| stones.distance(point) <= 2 * IN_THE_FIGHT)
            })
        };
        while self.moves.len() < end && !self.has_taken(stones) && is_fighting(self) {
            let position = self
                .moves
                .iter()
                .fold(start.clone(), |position, &point| position.after(point));
            let answer = lease
                .ask(Query::value(position, 1).with_policy(PolicyRequest::FAVOURITES))
                .await?;
            let favourite = answer
                .favourite()
                .and_then(|name| self.board.size().parse_point(name));
            let wanted = favourite.filter(|&point| self.is_in_the_fight(point, stones));
            if wanted.is_none() || !self.play(wanted) {
                break;
            }
        }
        Ok(())
    }
}
