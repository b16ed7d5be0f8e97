//! The eight ways to turn and flip a board.

use crate::go::{Point, Size};

const FLIPS_X: u8 = 1;
const FLIPS_Y: u8 = 2;
const SWAPS_AXES: u8 = 4;

/// A bit for each of the flips and the swap, which are done in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Symmetry = Symmetry(0);
    pub const ALL: [Symmetry; 8] = [
        Symmetry(0),
        Symmetry(1),
        Symmetry(2),
        Symmetry(3),
        Symmetry(4),
        Symmetry(5),
        Symmetry(6),
        Symmetry(7),
    ];

    /// Those that map this board onto itself: an oblong cannot be turned by a quarter.
    pub fn of(size: Size) -> &'static [Symmetry] {
        if size.width == size.height {
            &Symmetry::ALL
        } else {
            &Symmetry::ALL[..usize::from(SWAPS_AXES)]
        }
    }

    fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    pub fn apply(self, Point { mut x, mut y }: Point, size: Size) -> Point {
        if self.has(FLIPS_X) {
            x = size.width - 1 - x;
        }
        if self.has(FLIPS_Y) {
            y = size.height - 1 - y;
        }
        if self.has(SWAPS_AXES) {
            Point { x: y, y: x }
        } else {
            Point { x, y }
        }
    }

    /// The same for a step between two points.
    pub fn turn(self, (x, y): (i8, i8)) -> (i8, i8) {
        let x = if self.has(FLIPS_X) { -x } else { x };
        let y = if self.has(FLIPS_Y) { -y } else { y };
        if self.has(SWAPS_AXES) { (y, x) } else { (x, y) }
    }
}
