//! Tygem's `.gib` and WBaduk's `.ngf` records, as SGF trees.

use super::info;
use crate::record::Ending;
use super::sgf::{Node, Tree};
use super::{Point, Size};
use crate::input::{BadGame, limits};
use crate::record::{Outcome, Side, Warning, WarningCode};
use crate::text::{excerpt, iso_date};

/// The lines that hold anything, with their numbers.
fn numbered_lines(text: &str, first_line: usize) -> Vec<(usize, String)> {
    let unix = text.replace("\r\n", "\n");
    let lines = (first_line..)
        .zip(unix.split(['\n', '\r']).map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    // Enough to pass the limit on moves, which is checked later.
    lines
        .take(4 * limits::MOVES)
        .map(|(number, line)| (number, line.to_owned()))
        .collect()
}

fn add_move(tree: &mut Tree, side: Side, point: Option<Point>, line: usize) {
    let mut node = Node::with_move(side, point);
    node.line = line;
    tree.add(tree.nodes.len() - 1, node);
}

/// Both servers leave the lower right corner open in a three-stone game.
fn place_handicap(tree: &mut Tree, size: Size, count: u32, line: usize) -> Result<(), BadGame> {
    if count >= 2 {
        let unplaceable = || {
            BadGame::at(
                line,
                format!("a handicap of {count} has no usual placement on a {size} board"),
            )
        };
        let mut points = size
            .handicap_points(if count == 3 { 4 } else { count })
            .ok_or_else(unplaceable)?;
        if count == 3 {
            points.remove(2);
        }
        tree.root_mut()
            .set_all("AB", points.into_iter().map(Point::sgf));
    }
    if count >= 1 {
        tree.root_mut().set("HA", &count.to_string());
    }
    Ok(())
}

fn set_player(root: &mut Node, side: Side, name: &str, rank: &str) {
    root.set(side.pick("PB", "PW"), name.trim());
    root.set_all(
        side.pick("BR", "WR"),
        info::rank(rank).map(|rank| rank.to_string()),
    );
}

pub fn read_gib(text: &str, first_line: usize) -> Result<Tree, BadGame> {
    let (size, lines) = (Size::STANDARD, numbered_lines(text, first_line));
    let mut tree = Tree::new(size);
    tree.root_mut().line = first_line;
    tree.root_mut().set("RU", "Korean");
    for (number, line) in &lines {
        let unreadable = || {
            BadGame::at(
                *number,
                format!("\"{}\" is not a line of a Tygem record", excerpt(line, 40)),
            )
        };
        if let Some((key, value)) = line
            .strip_prefix("\\[")
            .and_then(|field| field.trim_end_matches("\\]").split_once('='))
        {
            read_gib_field(tree.root_mut(), &key.to_ascii_uppercase(), value);
            continue;
        }
        let upper = line.to_ascii_uppercase();
        match upper.split_whitespace().collect::<Vec<_>>()[..] {
            ["INI", _, _, count, ..] => place_handicap(
                &mut tree,
                size,
                count.parse().map_err(|_| unreadable())?,
                *number,
            )?,
            ["STO", _, _, colour @ ("1" | "2"), x, y] => {
                let point = x
                    .parse()
                    .ok()
                    .zip(y.parse().ok())
                    .map(|(x, y)| Point { x, y })
                    .filter(|&point| size.contains(point));
                add_move(
                    &mut tree,
                    if colour == "1" {
                        Side::Black
                    } else {
                        Side::White
                    },
                    Some(point.ok_or_else(unreadable)?),
                    *number,
                );
            }
            ["SKI", ..] => {
                let first = if tree.root().has("AB") {
                    Side::White
                } else {
                    Side::Black
                };
                let side = tree
                    .nodes
                    .last()
                    .and_then(Node::mover)
                    .map_or(first, |last| !last);
                add_move(&mut tree, side, None, *number);
            }
            ["\\GE"] => return Ok(tree),
            ["STO" | "INI", ..] => return Err(unreadable()),
            // Among the moves, a line that is passed over could be a lost one.
            _ if tree.nodes.len() > 1 => return Err(unreadable()),
            _ => {}
        }
    }
    Err(BadGame::at(
        lines.last().map_or(first_line, |(number, _)| *number),
        "the Tygem record has no closing \\GE; it may be cut short",
    ))
}

fn read_gib_field(root: &mut Node, key: &str, value: &str) {
    let tenths = |text: &str| {
        text.trim()
            .parse::<i32>()
            .ok()
            .map(|tenths| f64::from(tenths) / 10.0)
    };
    match key {
        "GAMEBLACKNAME" | "GAMEWHITENAME" => {
            let (name, rank) = value
                .rsplit_once('(')
                .filter(|(_, rank)| info::rank(rank).is_some())
                .unwrap_or((value, ""));
            set_player(
                root,
                if key == "GAMEBLACKNAME" {
                    Side::Black
                } else {
                    Side::White
                },
                name,
                rank,
            );
        }
        "GAMENAME" => root.set("EV", value),
        "GAMEPLACE" => root.set("PC", value),
        "GAMEDATE" => root.set_all("DT", iso_date(value)),
        "GAMEGONGJE" => root.set_all("KM", tenths(value).map(|komi| komi.to_string())),
        "GAMEINFOMAIN" => {
            let part = |name: &str| {
                value
                    .split(',')
                    .find_map(|part| part.trim().strip_prefix(name)?.strip_prefix(':'))
            };
            if let Some(komi) = part("GONGJE").and_then(tenths) {
                root.set("KM", &komi.to_string());
            }
            let margin = part("ZIPSU")
                .and_then(tenths)
                .map(|margin| margin.to_string())
                .unwrap_or_default();
            let result = match part("GRLT") {
                Some("0") => format!("B+{margin}"),
                Some("1") => format!("W+{margin}"),
                Some("3") => "B+R".into(),
                Some("4") => "W+R".into(),
                Some("7") => "B+T".into(),
                Some("8") => "W+T".into(),
                _ => return,
            };
            root.set("RE", &result);
        }
        _ => {}
    }
}

/// `text` starts at the line with the board size.
pub fn read_ngf(
    text: &str,
    first_line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Tree, BadGame> {
    let lines = numbered_lines(text, first_line);
    let unreadable = |(number, line): &(usize, String), what: &str| {
        BadGame::at(*number, format!("\"{}\" is not {what}", excerpt(line, 40)))
    };
    let [
        board,
        white,
        black,
        place,
        handicap,
        _,
        komi,
        date,
        _,
        result,
        count,
        moves @ ..,
    ] = &lines[..]
    else {
        return Err(BadGame::at(
            first_line,
            "the WBaduk record's header is cut short",
        ));
    };
    let size = Size::parse(&board.1).ok_or_else(|| unreadable(board, "a board size"))?;
    let stones: u32 = handicap
        .1
        .parse()
        .map_err(|_| unreadable(handicap, "a handicap"))?;
    let mut tree = Tree::new(size);
    place_handicap(&mut tree, size, stones, handicap.0)?;

    let root = tree.root_mut();
    root.line = first_line;
    for (side, (_, player)) in [(Side::Black, black), (Side::White, white)] {
        let (name, rank) = player
            .rsplit_once(char::is_whitespace)
            .filter(|(_, rank)| info::rank(rank).is_some())
            .unwrap_or((player, ""));
        set_player(root, side, name, rank);
    }
    let mut points: f64 = komi
        .1
        .replace(',', ".")
        .parse()
        .map_err(|_| unreadable(komi, "a komi"))?;
    if stones == 0 && points.fract() == 0.0 {
        points += 0.5;
        warnings.push(WarningCode::KomiRepaired.with(format!(
            "WBaduk drops the half point; read komi {} as {points} (--komi sets it)",
            komi.1
        )));
    }
    root.set("KM", &points.to_string());
    root.set("RU", "Korean");
    root.set("PC", &place.1);
    root.set_all("DT", iso_date(&date.1));
    root.set_all("RE", info::result(&result.1).map(sgf_result));

    for line in moves {
        let (side, x, y) = match *line.1.to_ascii_uppercase().as_bytes() {
            [b'P', b'M', _, _, b'B', x, y, ..] => (Side::Black, x, y),
            [b'P', b'M', _, _, b'W', x, y, ..] => (Side::White, x, y),
            _ => return Err(unreadable(line, "a move")),
        };
        // "B" is the first line, and "AA" a pass.
        let point = Point {
            x: x.wrapping_sub(b'B'),
            y: y.wrapping_sub(b'B'),
        };
        if !size.contains(point) && [x, y] != *b"AA" {
            return Err(unreadable(line, &format!("a move on the {size} board")));
        }
        add_move(
            &mut tree,
            side,
            size.contains(point).then_some(point),
            line.0,
        );
    }
    if count.1.parse() != Ok(moves.len()) {
        let message = format!(
            "the record announces {} moves but holds {}; it may be cut short",
            count.1,
            moves.len()
        );
        warnings.push(WarningCode::SyntaxRepaired.with(message));
    }
    Ok(tree)
}

fn sgf_result((outcome, ending): (Outcome, Ending)) -> String {
    let Some(winner) = outcome.winner() else {
        return "0".into();
    };
    let how = match ending {
        Ending::Count(points) => points.to_string(),
        Ending::Resignation => "R".into(),
        Ending::Time => "T".into(),
        Ending::Forfeit => "F".into(),
        _ => String::new(),
    };
    format!("{}+{how}", winner.letter())
}
