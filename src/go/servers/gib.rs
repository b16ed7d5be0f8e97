//! Tygem's `.gib`: a header of `\[KEY=value\]` fields, and then a line for each move.

use super::common::{self, Line};
use crate::go::sgf::{Node, Tree};
use crate::go::{Point, Size};
use crate::input::BadGame;
use crate::record::Side;
use crate::text::iso_date;

const SIZE: Size = Size::STANDARD;

pub fn read_gib(text: &str, first_line: usize) -> Result<Tree, BadGame> {
    let lines = common::lines(text, first_line);
    let mut tree = Tree::new(SIZE);
    tree.root_mut().line = first_line;
    tree.root_mut().set("RU", "Korean");
    for line in &lines {
        if line.text.eq_ignore_ascii_case("\\GE") {
            return Ok(tree);
        }
        if let Some(field) = line.text.strip_prefix("\\[")
            && let Some((key, value)) = field.trim_end_matches("\\]").split_once('=')
        {
            read_field(tree.root_mut(), key, value);
        } else {
            read_command(&mut tree, line)?;
        }
    }
    Err(BadGame::at(
        lines.last().map_or(first_line, |line| line.number),
        "the Tygem record has no closing \\GE; it may be cut short",
    ))
}

/// `INI` gives the handicap, `STO` is a stone and `SKI` a pass.
fn read_command(tree: &mut Tree, line: &Line) -> Result<(), BadGame> {
    let upper = line.text.to_ascii_uppercase();
    let words: Vec<&str> = upper.split_whitespace().collect();
    match words[..] {
        ["INI", _, _, count, ..] => {
            let count = count.parse().map_err(|_| unreadable(line))?;
            common::place_handicap(tree.root_mut(), SIZE, count, line)?;
        }
        ["STO", _, _, colour, x, y] => {
            let side = match colour {
                "1" => Side::Black,
                "2" => Side::White,
                _ => return Err(unreadable(line)),
            };
            let point = point(x, y).ok_or_else(|| unreadable(line))?;
            common::add_move(tree, side, Some(point), line);
        }
        ["SKI", ..] => common::add_move(tree, next_mover(tree), None, line),
        ["STO" | "INI", ..] => return Err(unreadable(line)),
        // Among the moves, a line that is passed over could be a lost one.
        _ if tree.nodes.len() > 1 => return Err(unreadable(line)),
        _ => {}
    }
    Ok(())
}

fn unreadable(line: &Line) -> BadGame {
    line.is_not("a line of a Tygem record")
}

fn point(x: &str, y: &str) -> Option<Point> {
    let point = Point {
        x: x.parse().ok()?,
        y: y.parse().ok()?,
    };
    SIZE.contains(point).then_some(point)
}

fn next_mover(tree: &Tree) -> Side {
    match tree.nodes.last().and_then(Node::mover) {
        Some(last) => !last,
        None if tree.root().has("AB") => Side::White,
        None => Side::Black,
    }
}

fn read_field(root: &mut Node, key: &str, value: &str) {
    match key.to_ascii_uppercase().as_str() {
        "GAMEBLACKNAME" => common::set_player(root, Side::Black, value, |c| c == '('),
        "GAMEWHITENAME" => common::set_player(root, Side::White, value, |c| c == '('),
        "GAMENAME" => root.set("EV", value),
        "GAMEPLACE" => root.set("PC", value),
        "GAMEDATE" => root.set_all("DT", iso_date(value)),
        "GAMEGONGJE" => root.set_all("KM", from_tenths(value)),
        "GAMEINFOMAIN" => {
            if let Some(komi) = part(value, "GONGJE").and_then(from_tenths) {
                root.set("KM", &komi);
            }
            if let Some(result) = sgf_result(value) {
                root.set("RE", &result);
            }
        }
        _ => {}
    }
}

/// Komi and margins are given in tenths of a point.
fn from_tenths(text: &str) -> Option<String> {
    let tenths: i32 = text.trim().parse().ok()?;
    Some((f64::from(tenths) / 10.0).to_string())
}

/// One value in a list of the form `NAME:value,NAME:value`.
fn part<'a>(list: &'a str, name: &str) -> Option<&'a str> {
    list.split(',')
        .find_map(|part| part.trim().strip_prefix(name)?.strip_prefix(':'))
}

fn sgf_result(list: &str) -> Option<String> {
    let margin = part(list, "ZIPSU").and_then(from_tenths);
    let margin = margin.unwrap_or_default();
    match part(list, "GRLT")? {
        "0" => Some(format!("B+{margin}")),
        "1" => Some(format!("W+{margin}")),
        "3" => Some("B+R".into()),
        "4" => Some("W+R".into()),
        "7" => Some("B+T".into()),
        "8" => Some("W+T".into()),
        _ => None,
    }
}
