//! The eight ways to turn and flip a board.

use super::{Point, Size};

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
        &Symmetry::ALL[..if size.width == size.height { 8 } else { 4 }]
    }

    pub fn apply(self, Point { x, y }: Point, size: Size) -> Point {
        let x = if self.0 & 1 == 0 {
            x
        } else {
            size.width - 1 - x
        };
        let y = if self.0 & 2 == 0 {
            y
        } else {
            size.height - 1 - y
        };
        if self.0 & 4 == 0 {
            Point { x, y }
        } else {
            Point { x: y, y: x }
        }
    }

    /// The same for a step between two points.
    pub fn turn(self, (x, y): (i8, i8)) -> (i8, i8) {
        let (x, y) = (
            if self.0 & 1 == 0 { x } else { -x },
            if self.0 & 2 == 0 { y } else { -y },
        );
        if self.0 & 4 == 0 { (x, y) } else { (y, x) }
    }
}
