//! What the servers' records have in common.

use crate::go::formats::info;
use crate::go::formats::sgf::{Node, Tree};
use crate::go::{Point, Size};
use crate::input::{BadGame, limits};
use crate::record::{Date, Side};
use crate::text::excerpt;

/// Enough to pass the limit on moves, which is checked later.
const MOST_LINES: usize = 4 * limits::MOVES;
/// Its place among the points of a four-stone handicap.
const LOWER_RIGHT: usize = 2;

pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    /// The fault of a line that is not what the record must have in its place.
    pub fn is_not(&self, expected: &str) -> BadGame {
        let text = excerpt(&self.text, 40);
        BadGame::at(self.number, format!("\"{text}\" is not {expected}"))
    }
}

/// The lines that hold anything.
pub fn lines(text: &str, first_line: usize) -> Vec<Line> {
    let unix = text.replace("\r\n", "\n");
    let mut lines = Vec::new();
    for (number, line) in (first_line..).zip(unix.split(['\n', '\r'])) {
        if lines.len() == MOST_LINES {
            break;
        }
        let text = line.trim().to_owned();
        if !text.is_empty() {
            lines.push(Line { number, text });
        }
    }
    lines
}

pub fn add_move(tree: &mut Tree, side: Side, point: Option<Point>, line: &Line) {
    let mut node = Node::with_move(side, point);
    node.line = line.number;
    tree.add(tree.nodes.len() - 1, node);
}

pub fn place_handicap(root: &mut Node, size: Size, count: u32, line: &Line) -> Result<(), BadGame> {
    if count >= 2 {
        let Some(points) = handicap_points(size, count) else {
            let cause = format!("a handicap of {count} has no usual placement on a {size} board");
            return Err(BadGame::at(line.number, cause));
        };
        root.set_all("AB", points.into_iter().map(Point::sgf));
    }
    if count >= 1 {
        root.set("HA", &count.to_string());
    }
    Ok(())
}

/// Tygem and WBaduk leave the lower right corner open in a three-stone game.
fn handicap_points(size: Size, count: u32) -> Option<Vec<Point>> {
    if count != 3 {
        return size.handicap_points(count);
    }
    let mut corners = size.handicap_points(4)?;
    corners.remove(LOWER_RIGHT);
    Some(corners)
}

/// `text` is a name, which may end in a `separator` and a rank.
pub fn set_player(root: &mut Node, side: Side, text: &str, separator: fn(char) -> bool) {
    let (name, rank) = text
        .rsplit_once(separator)
        .filter(|(_, rank)| info::rank(rank).is_some())
        .unwrap_or((text, ""));
    root.set(side.pick("PB", "PW"), name.trim());
    let rank = info::rank(rank).map(|rank| rank.to_string());
    root.set_all(side.pick("BR", "WR"), rank);
}

/// As `DT` has it.
pub fn date(text: &str) -> Option<String> {
    Some(Date::read(text).date?.to_string())
}
