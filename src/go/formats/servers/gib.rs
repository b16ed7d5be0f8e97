//! Tygem's `.gib`: a header of `\[KEY=value\]` fields, and then a line for each move.

use std::collections::HashMap;

use super::common::{self, Line};
use crate::go::formats::result;
use crate::go::formats::sgf::{Node, Tree};
use crate::go::{Point, Size};
use crate::input::BadGame;
use crate::record::{Rank, Side};
use crate::text::excerpt;

/// Tygem counts its levels up from 18 kyu.
const LEVEL_OF_FIRST_KYU: i32 = 17;
const STRONGEST_DAN: i32 = 9;

pub fn read_gib(text: &str, first_line: usize) -> Result<Tree, BadGame> {
    let lines = common::lines(text, first_line);
    let fields = Fields::of(&lines);
    let size = match fields.part("GAMEINFOMAIN", "LINE") {
        Some(text) => Size::parse(text).ok_or_else(|| {
            BadGame::at(
                first_line,
                format!("LINE:{} is not a board size", excerpt(text, 20)),
            )
        })?,
        None => Size::STANDARD,
    };
    let mut tree = Tree::new(size);
    tree.root_mut().line = first_line;
    describe(tree.root_mut(), &fields);
    for line in &lines {
        if line.text.eq_ignore_ascii_case("\\GE") {
            return Ok(tree);
        }
        if !line.text.starts_with("\\[") {
            read_command(&mut tree, size, line)?;
        }
    }
    Err(BadGame::at(
        lines.last().map_or(first_line, |line| line.number),
        "the Tygem record has no closing \\GE; it may be cut short",
    ))
}

/// `INI` gives the handicap, `STO` is a stone and `SKI` a pass.
fn read_command(tree: &mut Tree, size: Size, line: &Line) -> Result<(), BadGame> {
    let upper = line.text.to_ascii_uppercase();
    let words: Vec<&str> = upper.split_whitespace().collect();
    match words[..] {
        ["INI", _, _, count, ..] => {
            let count = count.parse().map_err(|_| unreadable(line))?;
            common::place_handicap(tree.root_mut(), size, count, line)?;
        }
        ["STO", _, _, colour, x, y] => {
            let side = match colour {
                "1" => Side::Black,
                "2" => Side::White,
                _ => return Err(unreadable(line)),
            };
            let point = point(x, y).filter(|&point| size.contains(point));
            let point = point.ok_or_else(|| line.is_not(&format!("a move on the {size} board")))?;
            common::add_move(tree, side, Some(point), line);
        }
        ["SKI", ..] => common::add_move(tree, next_mover(tree), None, line),
        // They mark the dead stones at the count.
        ["REM", ..] => {}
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
    Some(Point {
        x: x.parse().ok()?,
        y: y.parse().ok()?,
    })
}

fn next_mover(tree: &Tree) -> Side {
    match tree.nodes.last().and_then(Node::mover) {
        Some(last) => !last,
        None if tree.root().has("AB") => Side::White,
        None => Side::Black,
    }
}

/// The header's values, by their keys in upper case.
struct Fields<'a>(HashMap<String, &'a str>);

impl<'a> Fields<'a> {
    fn of(lines: &'a [Line]) -> Fields<'a> {
        let mut fields = HashMap::new();
        for line in lines {
            if let Some(field) = line.text.strip_prefix("\\[")
                && let Some((key, value)) = field.trim_end_matches("\\]").split_once('=')
                && !value.trim().is_empty()
            {
                fields.insert(key.trim().to_ascii_uppercase(), value.trim());
            }
        }
        Fields(fields)
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.0.get(key).copied()
    }

    /// One value in a field of the form `NAME:value,NAME:value`.
    fn part(&self, key: &str, name: &str) -> Option<&'a str> {
        let mut parts = self
            .get(key)?
            .split(',')
            .filter_map(|part| part.split_once(':'));
        let (_, value) = parts.find(|(own, _)| own.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }
}

/// Older clients give each fact a field of its own, and newer ones only a part of a list.
fn describe(root: &mut Node, fields: &Fields) {
    root.set("RU", "Korean");
    let fact = |key, part| fields.get(key).or(fields.part("GAMEINFOSUB", part));
    root.set_all("EV", fact("GAMENAME", "GNAME"));
    root.set_all("DT", fact("GAMEDATE", "GDATE").and_then(common::date));
    root.set("SO", "Tygem");
    root.set_all("PC", fact("GAMEPLACE", "GPLC"));
    let komi = fields
        .part("GAMEINFOMAIN", "GONGJE")
        .or(fields.get("GAMEGONGJE"));
    root.set_all("KM", komi.and_then(from_tenths));
    let in_words = || result::in_sgf(fields.get("GAMERESULT")?);
    root.set_all("RE", sgf_result(fields).or_else(in_words));
    for side in Side::BOTH {
        let letter = side.letter();
        let part = |name| fields.part(&format!("{letter}USERINFO"), &format!("{letter}{name}"));
        let name = fields.get(side.pick("GAMEBLACKNAME", "GAMEWHITENAME"));
        if let Some(name) = name.or(part("ID")).or(part("NICK")) {
            common::set_player(root, side, name, |c| c == '(');
        }
        let rank_id = side.pick("BR", "WR");
        if !root.has(rank_id) {
            let level = fields.get(side.pick("GAMEBLACKLEVEL", "GAMEWHITELEVEL"));
            root.set_all(rank_id, level.or(part("LV")).and_then(rank_of_level));
        }
    }
}

fn rank_of_level(level: &str) -> Option<String> {
    let number = i32::from(level.parse::<u8>().ok()?) - LEVEL_OF_FIRST_KYU;
    let rank = match number - STRONGEST_DAN {
        ..=0 => Rank::Amateur(number),
        dan @ 1..=STRONGEST_DAN => Rank::Professional(dan),
        _ => return None,
    };
    Some(rank.to_string())
}

/// Komi and margins are given in tenths of a point.
fn from_tenths(text: &str) -> Option<String> {
    let tenths: i32 = text.trim().parse().ok()?;
    Some((f64::from(tenths) / 10.0).to_string())
}

fn sgf_result(fields: &Fields) -> Option<String> {
    let margin = fields.part("GAMEINFOMAIN", "ZIPSU").and_then(from_tenths);
    let margin = margin.unwrap_or_default();
    match fields.part("GAMEINFOMAIN", "GRLT")? {
        "0" => Some(format!("B+{margin}")),
        "1" => Some(format!("W+{margin}")),
        "3" => Some("B+R".into()),
        "4" => Some("W+R".into()),
        "7" => Some("B+T".into()),
        "8" => Some("W+T".into()),
        _ => None,
    }
}
