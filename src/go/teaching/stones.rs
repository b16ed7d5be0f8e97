//! Some stones of one side, which a fact can be about.

use crate::go::{Board, Point};
use crate::record::Side;

/// They are named by the first of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Stones {
    pub side: Side,
    pub points: Vec<Point>,
}

impl Stones {
    /// The chain at `point`.
    pub fn chain(board: &Board, point: Point) -> Option<Stones> {
        Some(Stones {
            side: board.at(point)?,
            points: board.chain(point).to_vec(),
        })
    }

    /// Each chain of `side` that has one of `points`, once.
    pub fn chains_at(
        board: &Board,
        points: impl IntoIterator<Item = Point>,
        side: Side,
    ) -> Vec<Stones> {
        let mut chains: Vec<Stones> = Vec::new();
        for stone in points {
            if board.at(stone) == Some(side) && !chains.iter().any(|chain| chain.has(stone)) {
                chains.extend(Stones::chain(board, stone));
            }
        }
        chains
    }

    pub fn chains_beside(board: &Board, point: Point, side: Side) -> Vec<Stones> {
        Stones::chains_at(board, board.size().neighbours(point), side)
    }

    pub fn count(&self) -> usize {
        self.points.len()
    }

    pub fn has(&self, point: Point) -> bool {
        self.points.contains(&point)
    }

    pub fn distance(&self, point: Point) -> u8 {
        let distances = self.points.iter().map(|stone| stone.distance(point));
        distances.min().unwrap_or(u8::MAX)
    }

    /// The points that touch them and are none of them.
    pub fn border(&self, board: &Board) -> Vec<Point> {
        let around = self
            .points
            .iter()
            .flat_map(|&stone| board.size().neighbours(stone));
        let mut border = Vec::from_iter(around.filter(|&point| !self.has(point)));
        border.sort();
        border.dedup();
        border
    }

    pub fn liberties(&self, board: &Board) -> Vec<Point> {
        let mut border = self.border(board);
        border.retain(|&point| board.at(point).is_none());
        border
    }

    /// The same stones, named by the one that is nearest to `point`.
    pub fn named_near(mut self, point: Point) -> Stones {
        let steps = |stone: &Point| stone.x.abs_diff(point.x) + stone.y.abs_diff(point.y);
        self.points
            .sort_by_key(|stone| (steps(stone), stone.y, stone.x));
        self
    }
}

/// The board after a legal move.
pub fn after(board: &Board, side: Side, point: Point) -> Option<Board> {
    let mut next = board.clone();
    next.play(side, Some(point), false).ok().map(|_| next)
}

/// The points within `reach` lines of `centre`, which is one of them.
pub fn around(board: &Board, centre: Point, reach: u8) -> impl Iterator<Item = Point> + use<> {
    let size = board.size();
    let span = move |line: u8| line.saturating_sub(reach)..=line + reach;
    let square = span(centre.y).flat_map(move |y| span(centre.x).map(move |x| Point { x, y }));
    square.filter(move |&point| size.contains(point))
}
