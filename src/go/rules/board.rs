//! The board: captures, ko and suicide.
//!
//! ```
//! use gsa::record::Side;
//! use gsa::go::{Board, Point, Size};
//! let mut board = Board::new(Size::STANDARD);
//! board.play(Side::White, Some(Point { x: 0, y: 0 }), false).unwrap();
//! board.play(Side::Black, Some(Point { x: 1, y: 0 }), false).unwrap();
//! board.play(Side::Black, Some(Point { x: 0, y: 1 }), false).unwrap();
//! assert_eq!(board.lost.white, 1);
//! ```

use arrayvec::ArrayVec;

use crate::go::{Point, Size};
use crate::math::mix;
use crate::record::{BySide, Side};

const SIDE: usize = Size::LARGEST_SIDE as usize;
/// Liberties are counted up to here.
pub const MANY_LIBERTIES: usize = 4;

pub type Stones = ArrayVec<Point, { SIDE * SIDE }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the point is occupied")]
    Occupied,
    #[error("it retakes a ko at once")]
    Ko,
    #[error("it is suicide, which these rules forbid")]
    Suicide,
}

/// The point that a side may not play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ko {
    side: Side,
    point: Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    rows: [[Option<Side>; SIDE]; SIDE],
    ko: Option<Ko>,
    hash: u64,
    /// How many of each side's stones have been captured.
    pub lost: BySide<u32>,
}

/// A set of points, as a bit for each in its row.
#[derive(Default)]
pub struct Marks([u32; SIDE]);

impl Marks {
    /// Whether the point is new.
    pub fn insert(&mut self, point: Point) -> bool {
        let row = &mut self.0[usize::from(point.y)];
        let bit = 1 << point.x;
        let is_new = *row & bit == 0;
        *row |= bit;
        is_new
    }

    pub fn add(&mut self, other: &Marks) {
        for (row, more) in self.0.iter_mut().zip(other.0) {
            *row |= more;
        }
    }

    pub fn meets(&self, other: &Marks) -> bool {
        self.0
            .iter()
            .zip(other.0)
            .any(|(row, other)| row & other != 0)
    }
}

impl Extend<Point> for Marks {
    fn extend<T: IntoIterator<Item = Point>>(&mut self, points: T) {
        for point in points {
            self.insert(point);
        }
    }
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board {
            size,
            rows: [[None; SIDE]; SIDE],
            ko: None,
            hash: 0,
            lost: BySide::default(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, point: Point) -> Option<Side> {
        self.rows[usize::from(point.y)][usize::from(point.x)]
    }

    /// The point that a ko forbids to one side.
    pub fn ko_point(&self) -> Option<Point> {
        self.ko.map(|ko| ko.point)
    }

    /// Lets a ko be retaken at once.
    pub fn lift_ko(&mut self) {
        self.ko = None;
    }

    /// The `hash` after a move at an empty `point` that captures nothing.
    pub fn hash_with(&self, side: Side, point: Point) -> u64 {
        self.hash ^ stone_hash(side, point)
    }

    /// Equal for equal arrangements of stones.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn stones(&self) -> impl Iterator<Item = (Side, Point)> {
        self.size
            .points()
            .filter_map(|point| Some((self.at(point)?, point)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.at(point).is_none())
    }

    /// Places or removes a stone outside the rules.
    pub fn set(&mut self, point: Point, stone: Option<Side>) {
        let content = &mut self.rows[usize::from(point.y)][usize::from(point.x)];
        if let Some(old) = std::mem::replace(content, stone) {
            self.hash ^= stone_hash(old, point);
        }
        if let Some(new) = stone {
            self.hash ^= stone_hash(new, point);
        }
        self.ko = None;
    }

    /// The connected points that hold the same as `start`: a chain, or an empty region.
    pub fn chain(&self, start: Point) -> Stones {
        let content = self.at(start);
        let mut seen = Marks::default();
        let mut chain = Stones::new();
        seen.insert(start);
        chain.push(start);
        let mut next = 0;
        while let Some(&point) = chain.get(next) {
            for other in self.size.neighbours(point) {
                if self.at(other) == content && seen.insert(other) {
                    chain.push(other);
                }
            }
            next += 1;
        }
        chain
    }

    /// Up to `most` liberties of the chain at `start`, and never more than `MANY_LIBERTIES`.
    pub fn liberties(&self, start: Point, most: usize) -> ArrayVec<Point, MANY_LIBERTIES> {
        let colour = self.at(start);
        let mut seen = Marks::default();
        let mut open = Stones::new();
        let mut liberties = ArrayVec::new();
        seen.insert(start);
        open.push(start);
        while let Some(point) = open.pop() {
            for other in self.size.neighbours(point) {
                if !seen.insert(other) {
                    continue;
                }
                match self.at(other) {
                    None => liberties.push(other),
                    stone if stone == colour => open.push(other),
                    Some(_) => {}
                }
                if liberties.len() == most.min(MANY_LIBERTIES) {
                    return liberties;
                }
            }
        }
        liberties
    }

    /// Whether the chain at `point` has just one liberty.
    pub fn is_in_atari(&self, point: Point) -> bool {
        self.liberties(point, 2).len() == 1
    }

    /// Whether a stone of `side` stands next to `point`.
    pub fn touches(&self, point: Point, side: Side) -> bool {
        self.size
            .neighbours(point)
            .any(|other| self.at(other) == Some(side))
    }

    fn is_captured(&self, point: Point) -> bool {
        self.liberties(point, 1).is_empty()
    }

    fn capture(&mut self, start: Point, side: Side) -> usize {
        let chain = self.chain(start);
        for &point in &chain {
            self.set(point, None);
        }
        self.lost[side] += chain.len() as u32;
        chain.len()
    }

    /// Plays a move or a pass and returns how many enemy stones it takes. A refused move changes
    /// nothing. A lone stone's suicide is never allowed: it would repeat the position.
    pub fn play(
        &mut self,
        side: Side,
        point: Option<Point>,
        allows_suicide: bool,
    ) -> Result<usize, IllegalMove> {
        let Some(point) = point else {
            self.ko = None;
            return Ok(0);
        };
        if self.at(point).is_some() {
            return Err(IllegalMove::Occupied);
        }
        if self.ko == Some(Ko { side, point }) {
            return Err(IllegalMove::Ko);
        }
        let old_ko = self.ko;
        let is_lone = !self.touches(point, side);
        self.set(point, Some(side));
        let mut taken = 0;
        let mut last_taken = point;
        for other in self.size.neighbours(point) {
            if self.at(other) == Some(!side) && self.is_captured(other) {
                taken += self.capture(other, !side);
                last_taken = other;
            }
        }
        if taken == 0 && self.is_captured(point) {
            if is_lone || !allows_suicide {
                self.set(point, None);
                self.ko = old_ko;
                return Err(IllegalMove::Suicide);
            }
            self.capture(point, side);
        }
        if taken == 1 && is_lone && self.is_in_atari(point) {
            self.ko = Some(Ko {
                side: !side,
                point: last_taken,
            });
        }
        Ok(taken)
    }

    /// A stone without liberties, which only setup can leave.
    pub fn breathless_stone(&self) -> Option<Point> {
        self.stones()
            .map(|(_, point)| point)
            .find(|&point| self.is_captured(point))
    }
}

fn stone_hash(side: Side, Point { x, y }: Point) -> u64 {
    mix(u64::from_le_bytes([x, y, side as u8, 0, 0, 0, 0, 0]))
}
