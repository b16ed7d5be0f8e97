//! Boards' sizes, their points, and the ways of naming them.

use std::fmt;

use serde::{Deserialize, Serialize};

const COLUMNS: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// Counted from the top left corner, as in SGF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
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
        [width, height]
            .iter()
            .all(|side| (2..=Size::LARGEST_SIDE).contains(side))
            .then_some(Size { width, height })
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

    pub fn neighbours(self, Point { x, y }: Point) -> impl Iterator<Item = Point> {
        [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ]
        .into_iter()
        .map(|(x, y)| Point { x, y })
        .filter(move |&point| self.contains(point))
    }

    /// "Q16", or "pass".
    pub fn name(self, point: Option<Point>) -> String {
        point.map_or_else(
            || "pass".into(),
            |point| format!("{}{}", point.column_letter(), self.height - point.y),
        )
    }

    /// The move that `name` names, if it is one on this board.
    pub fn parse_move(self, name: &str) -> Option<Option<Point>> {
        if name.eq_ignore_ascii_case("pass") {
            return Some(None);
        }
        let letter = name.bytes().next()?.to_ascii_uppercase();
        let x = COLUMNS.iter().position(|&column| column == letter)? as u8;
        let point = Point {
            x,
            y: self.height.checked_sub(name[1..].parse().ok()?)?,
        };
        self.contains(point).then_some(Some(point))
    }

    pub fn fits_katago(self) -> bool {
        self.width.max(self.height) <= Size::STANDARD.width
    }

    pub fn star_points(self) -> Vec<Point> {
        let count = if self.width.min(self.height) >= 15 {
            9
        } else {
            5
        };
        self.handicap_points(count)
            .or_else(|| self.handicap_points(4))
            .unwrap_or_default()
    }

    /// The usual places of `count` handicap stones, where this board has them.
    pub fn handicap_points(self, count: u32) -> Option<Vec<Point>> {
        let has_centre = self.width % 2 == 1 && self.height % 2 == 1;
        if self.width.min(self.height) < 7 || !(2..=if has_centre { 9 } else { 4 }).contains(&count)
        {
            return None;
        }
        let lines = |side: u8| {
            if side < 13 {
                [2, side / 2, side - 3]
            } else {
                [3, side / 2, side - 4]
            }
        };
        let (columns, rows) = (lines(self.width), lines(self.height));
        let mut places = [
            (2, 0),
            (0, 2),
            (2, 2),
            (0, 0),
            (0, 1),
            (2, 1),
            (1, 0),
            (1, 2),
            (1, 1),
        ][..count as usize]
            .to_vec();
        if count == 5 || count == 7 {
            places[count as usize - 1] = (1, 1);
        }
        Some(
            places
                .into_iter()
                .map(|(column, row)| Point {
                    x: columns[column],
                    y: rows[row],
                })
                .collect(),
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
