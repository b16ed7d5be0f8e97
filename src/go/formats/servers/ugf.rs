//! Pandanet's `.ugf` and `.ugi`: a `[Header]` of `Key=value` lines, and a move a line in `[Data]`.

use std::collections::HashMap;

use super::common::{self, Line};
use crate::go::formats::sgf::{Node, Tree};
use crate::go::{Point, Size};
use crate::input::BadGame;
use crate::record::Side;
use crate::text::excerpt;

/// A move whose first letter is one of these is a pass.
const PASSES: [u8; 2] = *b"YZ";

/// The header's values, by their keys in lower case.
struct Fields<'a>(HashMap<String, &'a str>);

impl Fields<'_> {
    /// The value in this `place` of a list with commas.
    fn part(&self, key: &str, place: usize) -> Option<&str> {
        let part = self.0.get(key)?.split(',').nth(place)?.trim();
        (!part.is_empty()).then_some(part)
    }
}

pub fn read_ugf(text: &str, first_line: usize) -> Result<Tree, BadGame> {
    let lines = common::lines(text, first_line);
    let mut fields = Fields(HashMap::new());
    for line in section(&lines, "[Header]").unwrap_or_default() {
        if let Some((key, value)) = line.text.split_once('=') {
            fields.0.insert(key.trim().to_lowercase(), value);
        }
    }
    let size = match fields.part("size", 0) {
        Some(text) => Size::parse(text).ok_or_else(|| {
            BadGame::at(
                first_line,
                format!("Size={} is not a board size", excerpt(text, 20)),
            )
        })?,
        None => Size::STANDARD,
    };
    let moves = section(&lines, "[Data]").ok_or_else(|| {
        BadGame::at(
            first_line,
            "the Pandanet record has no [Data]; it may be cut short",
        )
    })?;

    let mut tree = Tree::new(size);
    tree.root_mut().line = first_line;
    describe(tree.root_mut(), &fields);
    let counts_rows_upwards =
        (fields.part("coordinatetype", 0)).is_some_and(|kind| kind.eq_ignore_ascii_case("IGS"));
    // A line with a dot starts a diagram or a remark.
    for line in moves.iter().take_while(|line| !line.text.starts_with('.')) {
        read_move(&mut tree, size, counts_rows_upwards, line)?;
    }
    Ok(tree)
}

fn section<'a>(lines: &'a [Line], title: &str) -> Option<&'a [Line]> {
    let start = lines
        .iter()
        .position(|line| line.text.eq_ignore_ascii_case(title))?;
    lines[start + 1..]
        .split(|line| line.text.starts_with('['))
        .next()
}

fn describe(root: &mut Node, fields: &Fields) {
    for side in Side::BOTH {
        let keys = side.pick(["playerb", "bmemb1"], ["playerw", "wmemb1"]);
        let part = |place| keys.iter().find_map(|key| fields.part(key, place));
        root.set_all(side.pick("PB", "PW"), part(0));
        root.set_all(side.pick("BR", "WR"), part(1));
    }
    root.set_all("HA", fields.part("hdcp", 0).filter(|&stones| stones != "0"));
    // The komi may have a comma of its own.
    let komi = fields.0.get("hdcp").and_then(|both| both.split_once(','));
    root.set_all("KM", komi.map(|(_, komi)| komi.trim()));
    root.set_all("RU", fields.part("rule", 0));
    root.set_all("EV", (0..3).find_map(|place| fields.part("title", place)));
    root.set_all("PC", fields.part("place", 0));
    root.set_all("DT", fields.part("date", 0).and_then(common::date));
    root.set_all("RE", sgf_result(fields));
}

fn sgf_result(fields: &Fields) -> Option<String> {
    let winner = fields.part("winner", 0)?.to_ascii_uppercase();
    let how = fields.part("winner", 1).unwrap_or_default();
    let how = match (how.parse::<f64>(), how.to_ascii_uppercase().as_str()) {
        (Ok(points), _) if points > 0.0 => points.to_string(),
        // C is for chuuoshi.
        (_, "C" | "R") => "R".into(),
        (_, code @ ("T" | "F")) => code.into(),
        _ => String::new(),
    };
    match winner.as_str() {
        "B" | "W" => Some(format!("{winner}+{how}")),
        "D" => Some("0".into()),
        _ => None,
    }
}

/// A line is the point, the colour with the player's place in the team, and the move's number.
fn read_move(
    tree: &mut Tree,
    size: Size,
    counts_rows_upwards: bool,
    line: &Line,
) -> Result<(), BadGame> {
    let upper = line.text.to_ascii_uppercase();
    let parts: Vec<&[u8]> = upper
        .split(',')
        .map(|part| part.trim().as_bytes())
        .collect();
    let [&[x, y], colour, number, ..] = parts[..] else {
        return Err(line.is_not("a move"));
    };
    let side = match colour {
        [b'B', ..] => Side::Black,
        [b'W', ..] => Side::White,
        // A mark between the moves.
        b"MK" => return Ok(()),
        _ => return Err(line.is_not("a move")),
    };
    if PASSES.contains(&x) {
        common::add_move(tree, side, None, line);
        return Ok(());
    }
    let mut point = Point {
        x: x.wrapping_sub(b'A'),
        y: y.wrapping_sub(b'A'),
    };
    if !size.contains(point) {
        return Err(line.is_not(&format!("a move on the {size} board")));
    }
    if counts_rows_upwards {
        point.y = size.height - 1 - point.y;
    }
    if number == b"0" && tree.nodes.len() == 1 {
        tree.root_mut().push_raw(side.pick("AB", "AW"), point.sgf());
    } else {
        common::add_move(tree, side, Some(point), line);
    }
    Ok(())
}
