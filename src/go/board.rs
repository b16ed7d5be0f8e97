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

use super::{Point, Size};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    rows: [[Option<Side>; SIDE]; SIDE],
    /// The point that this side may not play next.
    ko: Option<(Side, Point)>,
    hash: u64,
    /// How many of each side's stones have been captured.
    pub lost: BySide<u32>,
}

/// A set of points.
#[derive(Default)]
pub struct Marks([u32; SIDE]);

impl Marks {
    /// Whether the point is new.
    pub fn insert(&mut self, point: Point) -> bool {
        let (row, bit) = (&mut self.0[usize::from(point.y)], 1 << point.x);
        let is_new = *row & bit == 0;
        *row |= bit;
        is_new
    }

    pub fn add(&mut self, other: &Marks) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(row, more)| *row |= more);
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
        self.ko.map(|(_, point)| point)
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

    /// Places or removes a stone outside the rules.
    pub fn set(&mut self, point: Point, stone: Option<Side>) {
        let old = std::mem::replace(
            &mut self.rows[usize::from(point.y)][usize::from(point.x)],
            stone,
        );
        for side in [old, stone].into_iter().flatten() {
            self.hash ^= mix(u64::from_le_bytes([
                point.x, point.y, side as u8, 0, 0, 0, 0, 0,
            ]));
        }
        self.ko = None;
    }

    /// The connected points that hold the same as `start`: a chain, or an empty region.
    pub fn chain(&self, start: Point) -> Stones {
        let (content, mut seen, mut chain) = (self.at(start), Marks::default(), Stones::new());
        seen.insert(start);
        chain.push(start);
        let mut next = 0;
        while let Some(&point) = chain.get(next) {
            chain.extend(
                self.size
                    .neighbours(point)
                    .filter(|&other| self.at(other) == content && seen.insert(other)),
            );
            next += 1;
        }
        chain
    }

    /// Up to `most` liberties of the chain at `start`, and never more than `MANY_LIBERTIES`.
    pub fn liberties(&self, start: Point, most: usize) -> ArrayVec<Point, MANY_LIBERTIES> {
        let (colour, mut seen, mut open, mut liberties) = (
            self.at(start),
            Marks::default(),
            Stones::new(),
            ArrayVec::new(),
        );
        seen.insert(start);
        open.push(start);
        while let Some(point) = open.pop() {
            for other in self
                .size
                .neighbours(point)
                .filter(|&other| seen.insert(other))
            {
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

    fn is_captured(&self, point: Point) -> bool {
        self.liberties(point, 1).is_empty()
    }

    fn capture(&mut self, start: Point, side: Side) -> usize {
        let chain = self.chain(start);
        chain.iter().for_each(|&point| self.set(point, None));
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
        if self.ko == Some((side, point)) {
            return Err(IllegalMove::Ko);
        }
        let old_ko = self.ko;
        let is_lone = self
            .size
            .neighbours(point)
            .all(|other| self.at(other) != Some(side));
        self.set(point, Some(side));
        let (mut taken, mut last_taken) = (0, point);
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
        if taken == 1 && is_lone && self.liberties(point, 2).len() == 1 {
            self.ko = Some((!side, last_taken));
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
