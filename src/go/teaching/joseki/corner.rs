//! The play in one corner, known by a hash that is the same in every corner, colour and reflection.

use crate::collection::book::Step;
use crate::go::{Board, Point, Size, Symmetry};
use crate::math::mix;
use crate::record::Side;

// In lines from the corner, counted from 0.
/// A first stone within these takes the corner.
const FIRST_STONE: u8 = 5;
/// A later one within these is surely about it.
const HEART: u8 = 6;
/// A pincer or an extension is so far from the nearest stone at most, and a close move so far.
const EXTENSION: u8 = 4;
const CLOSE: u8 = 2;

#[derive(Clone)]
pub struct Corner {
    /// It takes the corner to the top left, and back.
    flip: Symmetry,
    /// Only the corner's stones, in the top left.
    board: Board,
}

impl Corner {
    /// The upper right first, where a sequence is by custom shown.
    pub fn all(size: Size) -> [Corner; 4] {
        [1, 0, 2, 3].map(|place| Corner {
            flip: Symmetry::ALL[place],
            board: Board::new(size),
        })
    }

    fn flipped(&self, point: Point) -> Point {
        self.flip.apply(point, self.board.size())
    }

    /// Whether the point is in the corner's quarter of the board, with the middle lines.
    pub fn reaches(&self, point: Point) -> bool {
        let (Point { x, y }, size) = (self.flipped(point), self.board.size());
        x <= size.width / 2 && y <= size.height / 2
    }

    pub fn is_empty(&self) -> bool {
        self.board.stones().next().is_none()
    }

    fn distance_to_stones(&self, point: Point) -> Option<u8> {
        let (own, stones) = (self.flipped(point), self.board.stones());
        stones.map(|(_, stone)| stone.distance(own)).min()
    }

    fn is_within(&self, point: Point, most_distance: u8) -> bool {
        let Point { x, y } = self.flipped(point);
        self.reaches(point)
            && match self.distance_to_stones(point) {
                None => x.max(y) <= FIRST_STONE,
                Some(distance) => x.max(y) <= HEART || distance <= most_distance,
            }
    }

    pub fn may_be_joseki(&self, point: Point) -> bool {
        self.is_within(point, EXTENSION)
    }

    pub fn is_close(&self, point: Point) -> bool {
        self.is_within(point, CLOSE)
    }

    pub fn touches(&self, point: Point) -> bool {
        self.distance_to_stones(point)
            .is_some_and(|distance| distance <= CLOSE)
    }

    pub fn key(&self, mover: Side) -> u64 {
        let hash = |is_mirrored: bool| {
            let of_stone = |(side, Point { x, y }): (Side, Point)| {
                let [x, y] = if is_mirrored { [y, x] } else { [x, y] };
                mix(u64::from_le_bytes([
                    x,
                    y,
                    u8::from(side == mover),
                    0,
                    0,
                    0,
                    0,
                    3,
                ]))
            };
            self.board
                .stones()
                .map(of_stone)
                .fold(0, |all, own| all ^ own)
        };
        hash(false).min(hash(true))
    }

    pub fn set(&mut self, point: Point, stone: Option<Side>) {
        self.board.set(self.flipped(point), stone);
    }

    /// `None` if the move is illegal. A ko's threats are played elsewhere, so it may be retaken.
    pub fn after(&self, side: Side, point: Point) -> Option<Corner> {
        let mut next = self.clone();
        next.board.lift_ko();
        next.board
            .play(side, Some(self.flipped(point)), false)
            .ok()?;
        Some(next)
    }

    pub fn step_to(&self, next: &Corner, side: Side) -> Step {
        Step {
            from: self.key(side),
            to: next.key(!side),
        }
    }

    /// The points at which `side` brings about the position `to`: one, or also its mirror image.
    pub fn moves_to(&self, side: Side, to: u64) -> Vec<Point> {
        let leads_there = |point| {
            self.after(side, point)
                .is_some_and(|next| next.key(!side) == to)
        };
        let points = self.board.size().points();
        points
            .filter(|&point| self.reaches(point) && leads_there(point))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(corner: usize, first: Side, names: [&str; 2]) -> u64 {
        let [one, other] = names.map(|name| Size::STANDARD.parse_point(name).unwrap());
        let empty = &Corner::all(Size::STANDARD)[corner];
        let played = empty
            .after(first, one)
            .unwrap()
            .after(!first, other)
            .unwrap();
        played.key(first)
    }

    #[test]
    fn a_joseki_is_the_same_in_every_corner_colour_and_reflection() {
        let approach = key(0, Side::Black, ["Q16", "R14"]);
        assert_eq!(key(0, Side::Black, ["Q16", "O17"]), approach);
        assert_eq!(key(2, Side::White, ["D4", "F3"]), approach);
        assert_ne!(key(0, Side::Black, ["Q16", "Q14"]), approach);
    }
}
