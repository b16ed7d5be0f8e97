//! WBaduk's `.ngf`: a header of lines in a fixed order, and then a line for each move.

use super::common::{self, Line};
use crate::go::formats::result;
use crate::go::formats::sgf::Tree;
use crate::go::{Point, Size};
use crate::input::BadGame;
use crate::record::{Side, Warning, WarningCode};

/// The letter of the board's first row and column.
const FIRST_LETTER: u8 = b'B';
const PREFIX: &str = "GI";
const PASS: [u8; 2] = *b"AA";

/// The lines of a record, by their meaning.
struct Fields<'a> {
    size: &'a Line,
    white: &'a Line,
    black: &'a Line,
    place: &'a Line,
    handicap: &'a Line,
    komi: &'a Line,
    date: &'a Line,
    result: &'a Line,
    move_count: &'a Line,
    moves: &'a [Line],
}

impl Fields<'_> {
    fn new(lines: &[Line]) -> Option<Fields<'_>> {
        let (header, moves) = lines.split_first_chunk::<11>()?;
        Some(Fields {
            size: &header[0],
            white: &header[1],
            black: &header[2],
            place: &header[3],
            handicap: &header[4],
            komi: &header[6],
            date: &header[7],
            result: &header[9],
            move_count: &header[10],
            moves,
        })
    }

    /// The header has another order where its lines start with `GI`, and no result in words.
    fn of_prefixed(lines: &[Line]) -> Option<Fields<'_>> {
        let (header, rest) = lines.split_first_chunk::<11>()?;
        let is_move = |line: &Line| !line.text.bytes().all(|byte| byte.is_ascii_digit());
        Some(Fields {
            white: &header[1],
            black: &header[2],
            place: &header[3],
            result: &header[4],
            date: &header[5],
            size: &header[6],
            handicap: &header[7],
            komi: &header[9],
            move_count: &header[10],
            moves: &rest[..rest.iter().rposition(is_move).map_or(0, |last| last + 1)],
        })
    }
}

/// `text` starts at the first `GI` line, or at the line with the board size.
pub fn read_ngf(
    text: &str,
    first_line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Tree, BadGame> {
    let mut lines = common::lines(text, first_line);
    let fields = if lines.first().is_some_and(has_prefix) {
        for line in lines.iter_mut().filter(|line| has_prefix(line)) {
            line.text = line.text[PREFIX.len()..].trim().into();
        }
        Fields::of_prefixed(&lines)
    } else {
        Fields::new(&lines)
    };
    let fields =
        fields.ok_or_else(|| BadGame::at(first_line, "the WBaduk record's header is cut short"))?;
    let size = Size::parse(&fields.size.text).ok_or_else(|| fields.size.is_not("a board size"))?;
    let Ok(handicap) = fields.handicap.text.parse() else {
        return Err(fields.handicap.is_not("a handicap"));
    };

    let mut tree = Tree::new(size);
    let root = tree.root_mut();
    root.line = first_line;
    common::place_handicap(root, size, handicap, fields.handicap)?;
    common::set_player(root, Side::Black, &fields.black.text, char::is_whitespace);
    common::set_player(root, Side::White, &fields.white.text, char::is_whitespace);
    root.set("KM", &komi(fields.komi, handicap, warnings)?.to_string());
    root.set("RU", "Korean");
    root.set("PC", &fields.place.text);
    root.set_all("DT", common::date(&fields.date.text));
    root.set("SO", "WBaduk");
    root.set_all("RE", result::in_sgf(&fields.result.text));

    for line in fields.moves {
        read_move(&mut tree, size, line)?;
    }
    if fields.move_count.text.parse() != Ok(fields.moves.len()) {
        warnings.push(WarningCode::SyntaxRepaired.with(format!(
            "the record announces {} moves but holds {}; it may be cut short",
            fields.move_count.text,
            fields.moves.len()
        )));
    }
    Ok(tree)
}

fn has_prefix(line: &Line) -> bool {
    let start = line.text.get(..PREFIX.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
}

fn komi(line: &Line, handicap: u32, warnings: &mut Vec<Warning>) -> Result<f64, BadGame> {
    let Ok(mut komi) = line.text.replace(',', ".").parse::<f64>() else {
        return Err(line.is_not("a komi"));
    };
    if handicap == 0 && komi.fract() == 0.0 {
        komi += 0.5;
        warnings.push(WarningCode::KomiRepaired.with(format!(
            "WBaduk drops the half point; read komi {} as {komi} (--komi sets it)",
            line.text
        )));
    }
    Ok(komi)
}

fn read_move(tree: &mut Tree, size: Size, line: &Line) -> Result<(), BadGame> {
    let upper = line.text.to_ascii_uppercase();
    let &[b'P', b'M', _, _, colour, x, y, ..] = upper.as_bytes() else {
        return Err(line.is_not("a move"));
    };
    let side = match colour {
        b'B' => Side::Black,
        b'W' => Side::White,
        _ => return Err(line.is_not("a move")),
    };
    let point = Point {
        x: x.wrapping_sub(FIRST_LETTER),
        y: y.wrapping_sub(FIRST_LETTER),
    };
    if [x, y] == PASS {
        common::add_move(tree, side, None, line);
    } else if size.contains(point) {
        common::add_move(tree, side, Some(point), line);
    } else {
        return Err(line.is_not(&format!("a move on the {size} board")));
    }
    Ok(())
}
