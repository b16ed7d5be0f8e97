//! The patterns that one Go move is an instance of.

use super::rings::{RINGS, ShapeHash};
use crate::go::rules::ladder;
use crate::go::{Board, Point};
use crate::rating::features::MoveFeatures;
use crate::record::Side;

/// The shapes within this many rings are also noted with the last move marked.
const RINGS_WITH_LAST_MOVE: u64 = 4;
/// Those within this many are also noted by stage, and with the last two moves marked.
const RINGS_IN_DETAIL: u64 = 2;
/// More liberties than this count as this many.
const MOST_LIBERTIES: usize = 4;
const MOST_CAPTURED: u64 = 3;
/// The distance from a move that was not played.
const NO_DISTANCE: u64 = 99;
/// Distances along an axis are told apart up to these: the last move's, and all others.
const FAR: u8 = 6;
const NEAR: u8 = 4;

#[derive(Clone, Copy)]
enum Pattern {
    /// The stones and edges around the move, out to a ring.
    Shape {
        ring: u64,
    },
    ShapeWithLastMove {
        ring: u64,
    },
    ShapeByStage {
        ring: u64,
    },
    ShapeWithLastTwoMoves {
        ring: u64,
    },
    /// The lines that the move is on.
    Lines,
    FromLastMove,
    FromLastTwoMoves,
    LineAndDistance,
    /// The liberties of the stone and its neighbours.
    Liberties,
    LibertiesInShape,
    Ladder,
}

/// Stored models depend on these numbers.
impl From<Pattern> for u64 {
    fn from(pattern: Pattern) -> u64 {
        match pattern {
            Pattern::Shape { ring } => ring,
            Pattern::ShapeWithLastMove { ring } => 10 + ring,
            Pattern::ShapeByStage { ring } => 20 + ring,
            Pattern::ShapeWithLastTwoMoves { ring } => 25 + ring,
            Pattern::Lines => 30,
            Pattern::FromLastMove => 31,
            Pattern::FromLastTwoMoves => 32,
            Pattern::LineAndDistance => 33,
            Pattern::Liberties => 35,
            Pattern::LibertiesInShape => 36,
            Pattern::Ladder => 40,
        }
    }
}

/// A distance along both axes, sorted so that turning the board does not change it.
struct Distance {
    short: u64,
    long: u64,
}

impl Distance {
    fn new(x: u8, y: u8) -> Distance {
        Distance {
            short: x.min(y).into(),
            long: x.max(y).into(),
        }
    }
}

/// A stone that is put down.
pub struct Played<'a> {
    /// The position before it.
    pub board: &'a Board,
    pub side: Side,
    pub point: Point,
    /// The move before, and the one before that.
    pub last: Option<Point>,
    pub own_last: Option<Point>,
    /// How far the game has come, from 0.
    pub stage: u64,
}

impl Played<'_> {
    pub fn note_patterns(&self, features: &mut MoveFeatures) {
        let smallest_shape = self.note_shapes(features);
        self.note_place(features);
        self.note_liberties(features, smallest_shape);
        self.note_ladders(features);
    }

    /// Notes the shape out to each ring, and returns the smallest.
    fn note_shapes(&self, features: &mut MoveFeatures) -> u64 {
        let mut stones = ShapeHash::default();
        let mut last = ShapeHash::default();
        let mut own_last = ShapeHash::default();
        let mut smallest = 0;
        for (ring, cells) in (0..).zip(RINGS.iter()) {
            for cell in cells {
                let point = cell.point(self.point);
                if !self.board.size().contains(point) {
                    stones ^= cell.off_board;
                } else if let Some(owner) = self.board.at(point) {
                    let is_own = owner == self.side;
                    stones ^= if is_own { cell.own } else { cell.enemy };
                    if self.last == Some(point) {
                        last ^= cell.last;
                    } else if self.own_last == Some(point) {
                        own_last ^= cell.own_last;
                    }
                }
            }
            let shape = stones.canonical();
            features.note(Pattern::Shape { ring }, [shape]);
            if ring < RINGS_WITH_LAST_MOVE {
                let marked = (stones ^ last).canonical();
                features.note(Pattern::ShapeWithLastMove { ring }, [marked]);
            }
            if ring < RINGS_IN_DETAIL {
                features.note(Pattern::ShapeByStage { ring }, [shape, self.stage / 2]);
                let marked = (stones ^ last ^ own_last).canonical();
                features.note(Pattern::ShapeWithLastTwoMoves { ring }, [marked]);
            }
            if ring == 0 {
                smallest = shape;
            }
        }
        smallest
    }

    fn note_place(&self, features: &mut MoveFeatures) {
        let size = self.board.size();
        let Point { x, y } = self.point;
        let corner = Distance::new(x.min(size.width - 1 - x), y.min(size.height - 1 - y));
        let last = self.distance_from(self.last, FAR);
        let own = self.distance_from(self.own_last, NEAR);
        let near = u64::from(NEAR);
        features.note(Pattern::Lines, [corner.short, corner.long, self.stage]);
        features.note(Pattern::FromLastMove, [last.short, last.long, self.stage]);
        features.note(
            Pattern::FromLastTwoMoves,
            [
                last.short.min(near),
                last.long.min(near),
                own.short,
                own.long,
            ],
        );
        features.note(
            Pattern::LineAndDistance,
            [corner.short.min(near), last.long, self.stage],
        );
    }

    /// More than `most` along an axis counts as `most`.
    fn distance_from(&self, other: Option<Point>, most: u8) -> Distance {
        match other {
            Some(other) => Distance::new(
                other.x.abs_diff(self.point.x).min(most),
                other.y.abs_diff(self.point.y).min(most),
            ),
            None => Distance {
                short: NO_DISTANCE,
                long: NO_DISTANCE,
            },
        }
    }

    fn note_liberties(&self, features: &mut MoveFeatures, shape: u64) {
        let mut after = self.board.clone();
        let captured = after.play(self.side, Some(self.point), true).unwrap_or(0) as u64;
        let captured = captured.min(MOST_CAPTURED);
        let own = match after.at(self.point) {
            Some(_) => liberties(&after, self.point),
            None => 0,
        };
        let friend = self.fewest_liberties_nearby(self.side);
        let foe = self.fewest_liberties_nearby(!self.side);
        features.note(Pattern::Liberties, [friend, foe, captured, own, self.stage]);
        features.note(Pattern::LibertiesInShape, [friend, foe, own, shape]);
    }

    /// Of the chains of `owner` that the move touches, or 0 without any.
    fn fewest_liberties_nearby(&self, owner: Side) -> u64 {
        let neighbours = self.board.size().neighbours(self.point);
        let stones = neighbours.filter(|&point| self.board.at(point) == Some(owner));
        let fewest = stones.map(|stone| liberties(self.board, stone)).min();
        fewest.unwrap_or(0)
    }

    fn note_ladders(&self, features: &mut MoveFeatures) {
        let was_in_atari = self.touches_chain(self.side, 1);
        let gives_atari = self.touches_chain(!self.side, 2);
        let escapes = ladder::escapes(self.board, self.side, self.point);
        let captures = ladder::captures(self.board, self.side, self.point);
        features.note(
            Pattern::Ladder,
            [
                was_in_atari.into(),
                gives_atari.into(),
                escapes.into(),
                captures.into(),
                self.stage / 2,
            ],
        );
    }

    fn touches_chain(&self, owner: Side, liberties: usize) -> bool {
        let mut chains = ladder::neighbours_with(self.board, self.point, owner, liberties);
        chains.next().is_some()
    }
}

fn liberties(board: &Board, stone: Point) -> u64 {
    board.liberties(stone, MOST_LIBERTIES).len() as u64
}
