//! Boards' sizes, their points, and the ways of naming them.

use std::fmt;

use serde::{Deserialize, Serialize};

const COLUMNS: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// A board with a shorter side than this has no usual places for handicap stones.
const LEAST_SIDE_FOR_HANDICAP: u8 = 7;
/// From this side on, handicap stones stand on the fourth line and not on the third.
const LEAST_SIDE_FOR_FOURTH_LINE: u8 = 13;
const LEAST_SIDE_FOR_NINE_STARS: u8 = 15;

/// A name that is neither a pass nor a point on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAMove;

/// Counted from the top left corner, as in SGF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    /// In lines, where a diagonal step is one.
    pub fn distance(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub fn sgf(self) -> String {
        [self.x, self.y]
            .map(|coordinate| char::from(b'a' + coordinate))
            .iter()
            .collect()
    }

    pub fn column_letter(self) -> char {
        COLUMNS[usize::from(self.x)].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    /// Points have names up to here.
    pub const LARGEST_SIDE: u8 = 25;
    pub const STANDARD: Size = Size {
        width: 19,
        height: 19,
    };

    pub fn new(width: u8, height: u8) -> Option<Size> {
        let sides = 2..=Size::LARGEST_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then_some(Size { width, height })
    }

    /// Reads "19", "9:13" or "9x13".
    pub fn parse(text: &str) -> Option<Size> {
        let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
        Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
    }

    pub fn sgf(self) -> String {
        if self.width == self.height {
            self.width.to_string()
        } else {
            format!("{}:{}", self.width, self.height)
        }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Row by row from the top, the order of `index`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    pub fn index(self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// As `index`, with a pass after the last point.
    pub fn move_index(self, point: Option<Point>) -> usize {
        point.map_or(self.area(), |point| self.index(point))
    }

    pub fn neighbours(self, Point { x, y }: Point) -> impl Iterator<Item = Point> {
        let left = x.wrapping_sub(1);
        let above = y.wrapping_sub(1);
        let around = [
            Point { x: left, y },
            Point { x: x + 1, y },
            Point { x, y: above },
            Point { x, y: y + 1 },
        ];
        around
            .into_iter()
            .filter(move |&point| self.contains(point))
    }

    /// "Q16", or "pass".
    pub fn name(self, point: Option<Point>) -> String {
        match point {
            Some(point) => format!("{}{}", point.column_letter(), self.height - point.y),
            None => "pass".into(),
        }
    }

    /// The point of the move that `name` names, or `None` for a pass.
    pub fn parse_move(self, name: &str) -> Result<Option<Point>, NotAMove> {
        if name.eq_ignore_ascii_case("pass") {
            return Ok(None);
        }
        self.parse_point(name).map(Some).ok_or(NotAMove)
    }

    /// The point that `name` names, if it is one on this board.
    pub fn parse_point(self, name: &str) -> Option<Point> {
        let letter = name.bytes().next()?.to_ascii_uppercase();
        let x = COLUMNS.iter().position(|&column| column == letter)? as u8;
        let row: u8 = name[1..].parse().ok()?;
        let y = self.height.checked_sub(row)?;
        let point = Point { x, y };
        self.contains(point).then_some(point)
    }

    /// The line that a point is on, counted from 1 at the nearest edge.
    pub fn line_of(self, Point { x, y }: Point) -> u8 {
        x.min(y).min(self.width - 1 - x).min(self.height - 1 - y) + 1
    }

    pub fn fits_katago(self) -> bool {
        self.width.max(self.height) <= Size::STANDARD.width
    }

    pub fn star_points(self) -> Vec<Point> {
        let is_large = self.width.min(self.height) >= LEAST_SIDE_FOR_NINE_STARS;
        let count = if is_large { 9 } else { 5 };
        self.handicap_points(count)
            .or_else(|| self.handicap_points(4))
            .unwrap_or_default()
    }

    /// The usual places of `count` handicap stones, where this board has them.
    pub fn handicap_points(self, count: u32) -> Option<Vec<Point>> {
        let has_centre = self.width % 2 == 1 && self.height % 2 == 1;
        let most = if has_centre { 9 } else { 4 };
        if self.width.min(self.height) < LEAST_SIDE_FOR_HANDICAP || !(2..=most).contains(&count) {
            return None;
        }
        let [left, centre, right] = star_lines(self.width);
        let [top, middle, bottom] = star_lines(self.height);
        let corners_then_sides = [
            Point { x: right, y: top },
            Point { x: left, y: bottom },
            Point {
                x: right,
                y: bottom,
            },
            Point { x: left, y: top },
            Point { x: left, y: middle },
            Point {
                x: right,
                y: middle,
            },
            Point { x: centre, y: top },
            Point {
                x: centre,
                y: bottom,
            },
        ];
        let takes_centre = matches!(count, 5 | 7 | 9);
        let around_centre = count as usize - usize::from(takes_centre);
        let mut points = corners_then_sides[..around_centre].to_vec();
        if takes_centre {
            points.push(Point {
                x: centre,
                y: middle,
            });
        }
        Some(points)
    }
}

/// The three lines across a side of the board on which star points lie.
fn star_lines(side: u8) -> [u8; 3] {
    let from_edge = if side < LEAST_SIDE_FOR_FOURTH_LINE {
        2
    } else {
        3
    };
    [from_edge, side / 2, side - 1 - from_edge]
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
