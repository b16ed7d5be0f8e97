//! Each kind of fact, on a position where it holds and one where it nearly does.

use super::error::Error;
use super::fact::Finding;
use super::fates::Fates;
use super::{explanation, praise};
use crate::go::{Board, Point, Size};
use crate::record::{Fact as _, Scene, Side};
use crate::words;

/// The lower left corner of a 19x19 board, with Black to move and the rows split by spaces.
///
/// `X` and `O` are safe, `#` and `@` are dead, `x` and `o` live or die by Black's move, `b` and `w`
/// become weak or strong by it, and `+` is a point that changes hands.
struct Diagram {
    board: Board,
    if_best: Vec<f64>,
    if_played: Vec<f64>,
}

impl Diagram {
    fn new(rows: &str) -> Diagram {
        let size = Size::STANDARD;
        let mut diagram = Diagram {
            board: Board::new(size),
            if_best: vec![0.0; size.area()],
            if_played: vec![0.0; size.area()],
        };
        for (row, y) in rows.split(' ').rev().zip((0..size.height).rev()) {
            for (letter, x) in row.chars().zip(0..) {
                let (stone, if_best, if_played) = match letter {
                    'X' => (Some(Side::Black), 1.0, 1.0),
                    'O' => (Some(Side::White), -1.0, -1.0),
                    '#' => (Some(Side::Black), -1.0, -1.0),
                    '@' => (Some(Side::White), 1.0, 1.0),
                    'x' => (Some(Side::Black), 1.0, -1.0),
                    'o' => (Some(Side::White), 1.0, -1.0),
                    'b' => (Some(Side::Black), 0.9, 0.0),
                    'w' => (Some(Side::White), 0.0, -0.9),
                    '+' => (None, 1.0, -1.0),
                    _ => (None, 0.0, 0.0),
                };
                let point = Point { x, y };
                diagram.board.set(point, stone);
                diagram.if_best[size.index(point)] = if_best;
                diagram.if_played[size.index(point)] = if_played;
            }
        }
        diagram
    }
}

/// `moves` is "White's last move | the error and its refutation | the better line".
fn said(rows: &str, moves: &str, find: fn(&Error) -> Vec<Finding>) -> String {
    let (mut diagram, size) = (Diagram::new(rows), Size::STANDARD);
    let line = |names: &str| {
        Vec::from_iter(
            names
                .split_whitespace()
                .map(|name| size.parse_point(name).unwrap()),
        )
    };
    let [last, played, best] =
        <[_; 3]>::try_from(Vec::from_iter(moves.split('|').map(line))).unwrap();
    let last = last.first().copied();
    diagram.board.play(Side::White, last, false).unwrap();
    let mut after = diagram.board.clone();
    after.play(Side::Black, Some(played[0]), false).unwrap();
    let error = Error {
        fates: Fates {
            board: &diagram.board,
            mover: Side::Black,
            if_best: &diagram.if_best,
            if_played: &diagram.if_played,
        },
        after,
        played: Some(played[0]),
        best_line: best.clone(),
        refutation: played[1..].to_vec(),
        last,
        loss: 4.0,
        gain: None,
    };
    let scene = Scene {
        game: crate::record::Kind::Go,
        number: 1,
        mover: Side::Black,
        played: &size.name(error.played),
        better: Some(&size.name(error.best())),
    };
    let sentences = Vec::from_iter(
        find(&error)
            .iter()
            .map(|finding| finding.fact(size).sentence(&scene).in_english()),
    );
    assert!(
        sentences.iter().all(|sentence| words::is_ours(sentence)),
        "{sentences:?}"
    );
    sentences.join(" ")
}

/// Each row has the words, a diagram with the moves of which they are said, and what has to change
/// in either for them not to be.
fn check(rows: &[(&str, &str, &str, [&str; 2])]) {
    let mut faults = Vec::new();
    for &(words, rows, moves, [from, to]) in rows {
        let holds = said(rows, moves, explanation::findings);
        let nearly = said(
            &rows.replace(from, to),
            &moves.replace(from, to),
            explanation::findings,
        );
        if !holds.contains(words) || nearly.contains(words) {
            faults.push(format!("{words}\n  holds: {holds}\n  nearly: {nearly}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn captures_are_named_where_the_board_proves_them() {
    // A chase from G7 runs into C3.
    let ladder = |rows: &str, c3: &str| format!("{rows} . . ..{c3} . .");
    let (blacks, whites) = ("......X .....Xo .......X", "......O .....O#O .......O");
    check(&[
        (
            "leaves the two black stones around D3 in atari, and White captures at E3",
            "..OO. .Oxx+ ..OO. .",
            "| Q16 E3 | E3",
            [".Oxx", "..xx"],
        ),
        (
            "With the two white stones around D3 in atari, Black should have captured at E3",
            "..XX. .Xoo+ ..XX. .",
            "| Q16 E3 | E3",
            ["Xoo+", "X@@."],
        ),
        (
            "saves the black stone at D3, but that is too small",
            "...O. ..OX. ...O. .",
            "| E3 Q16 | Q16",
            ["..OX", "...X"],
        ),
        (
            "captures the white stone at D3, but that is too small",
            "...X. ..XO. ...X. .",
            "| E3 Q16 | Q16",
            ["..XO", "...O"],
        ),
        (
            "which puts the two white stones around D3 in atari",
            "..XX. .Xww+ ..X.. .",
            "| Q16 Q4 | E3",
            ["..XX.", "..X.."],
        ),
        (
            "taken the two black stones around D3 out of atari",
            "..OO. .OXX. ..OO. .",
            "| Q16 Q4 | E3",
            [".OXX", "..XX"],
        ),
        (
            "E3 is a self-atari",
            "..OOO. .Oxx+. ..OOO. .",
            "| E3 F3 | Q16",
            [".Oxx", "..xx"],
        ),
        (
            "double atari at D4",
            "..X... ..o+.. ..Xo.. ...X.. .",
            "| Q16 D4 | D4",
            ["..X... ", ". "],
        ),
        (
            "in a net at E5",
            "..X++. ..Xo+. ...XXX . .",
            "| Q16 E5 | E5",
            ["..Xo", "...o"],
        ),
        (
            "in a snapback at B1",
            "XXXXX ooooX o++oX",
            "| Q16 C1 | B1",
            ["ooooX", "oooo."],
        ),
        (
            "captured the white stone at G7 in a ladder",
            &ladder(blacks, "+"),
            "| Q16 G6 | H7",
            ["..+", "..O"],
        ),
        (
            "in a ladder that does not work",
            &ladder(&blacks.replace('o', "O"), "O"),
            "| H7 G6 | Q16",
            [" ..O", " ..."],
        ),
        (
            "but the ladder works for White",
            &ladder(whites, "+"),
            "| G6 G5 | Q16",
            ["..+", "..X"],
        ),
        (
            "capturing the black stone at C4 first",
            "..OX... .OXO... ....X.. . .",
            "| E4 C3 | Q16",
            [".OXO", "..XO"],
        ),
    ]);
}

#[test]
fn a_ko_is_a_ko_and_no_ladder() {
    let ko = "+XO+. Xo+O. +XO+. .....";
    let taken = "+XO+. X+xO. +XO+. .....";
    check(&[
        (
            "should have taken the ko at C3",
            ko,
            "| Q16 C3 | C3",
            ["Xo+O", "Xo+."],
        ),
        (
            "White wins the ko by playing C3",
            ko,
            "| Q16 C3 | C3",
            ["Xo+O", ".o+O"],
        ),
        (
            "Q16 is too small as a ko threat",
            taken,
            "B3 | Q16 C3 | Q4 Q5 C3",
            ["Q16 C3", "Q16 Q17"],
        ),
        (
            "ko threat at Q16 was too small",
            taken,
            "Q16 | Q17 B3 | B3",
            ["Q17 B3", "Q17 R16"],
        ),
        (
            "should have ended the ko",
            taken,
            "Q16 | Q17 B3 | B3",
            ["| B3", "| R16"],
        ),
    ]);
}

#[test]
fn cuts_and_connections_are_named_where_stones_hang_on_them() {
    check(&[
        (
            "White plays D4, which cuts",
            "..X... ..X+.. ..Obb. ...... ......",
            "| Q16 D4 | D4",
            ["..Obb", "...bb"],
        ),
        (
            "which connects the two black stones around D3 to C4",
            "..X... ..X+.. ..Obb. ...... ......",
            "| Q16 D4 | D4",
            ["bb", "XX"],
        ),
        (
            "should have played D4, which cuts",
            "..O... ..O+.. ..Xww. ...... ......",
            "| Q16 D4 | D4",
            ["..Xww", "...ww"],
        ),
    ]);
}

#[test]
fn life_and_death_go_by_the_fate_of_the_stones() {
    let (own, theirs) = ("OOOOO xxxxO +++xO", "XXXXX ooooX +++oX");
    let race = "..XXOO. ..+ox+. ..+ox+. ..+ox+.";
    check(&[
        (
            "B1 was the vital point, which gives the black group in the lower left two eyes",
            own,
            "| Q16 B1 | B1",
            ["x", "X"],
        ),
        (
            "White takes the vital point at B1",
            own,
            "| Q16 B1 | B1",
            ["Q16 B1", "Q16 Q4"],
        ),
        (
            "A1 does not make two eyes",
            "OOOOOO xxxxxO ++++xO",
            "| A1 C1 | C1",
            ["A1 C1", "Q16 C1"],
        ),
        (
            "leaves the white group in the lower left without two eyes",
            theirs,
            "| Q16 B1 | B1",
            ["o", "@"],
        ),
        (
            "had 3 liberties against 3",
            race,
            "| Q16 Q4 | C2",
            ["o", "O"],
        ),
        (
            "White attacks the two black stones around D5",
            "..bb+. ...... ...... ...... ......",
            "| Q16 E6 | E6",
            ["bb", "XX"],
        ),
        (
            "a base, with room for eyes",
            "O.bb.++ ....... .......",
            "| Q16 F3 | F3",
            ["F3", "E5"],
        ),
        (
            "should have attacked the two white stones",
            "..ww+. ...... ...... ...... ......",
            "| Q16 E6 | E6",
            ["ww", "OO"],
        ),
        (
            "which Black cannot save",
            "OOOOO ####O ...#O",
            "| A1 Q16 | Q16",
            ["#", "X"],
        ),
        (
            "which White could not have saved anyway",
            "XXXXX @@@@X ...@X",
            "| B1 Q16 | Q16",
            ["@", "O"],
        ),
    ]);
}

#[test]
fn the_direction_of_play_is_named() {
    let side = ".O....+....O. ......+...... .............";
    let corner = "...X.. ...... ++.... ......";
    check(&[
        (
            "C3 was sente and needed an answer",
            corner,
            "C3 | Q16 C4 | C4",
            ["C3 |", "Q4 |"],
        ),
        (
            "Q4 needed no answer",
            corner,
            "Q4 | Q5 C3 | C3",
            ["Q5 C3", "Q5 R5"],
        ),
        (
            "Q16 is gote",
            corner,
            "| Q16 C3 | C3",
            ["Q16 C3", "Q16 R16"],
        ),
        (
            "D3 was sente, since White has to answer at C2",
            "..O.. . .",
            "| Q16 Q4 | D3 C2 Q16",
            ["C2 Q16", "C2 D2"],
        ),
        ("on the first line", corner, "| D1 C3 | C3", ["D1", "F3"]),
        (
            "on the second line",
            corner,
            "| D2 C3 | C3",
            ["| C3", "| C2"],
        ),
        (
            "makes an empty triangle",
            "..XX. ..... ..... .....",
            "| C3 E3 | E3",
            ["C3 E3", "B4 E3"],
        ),
        (
            "should have invaded at G3",
            side,
            "| Q16 G3 | G3",
            [".O....", ".X...."],
        ),
        (
            "White can now invade at G3",
            &side.replace('O', "X"),
            "| Q16 G3 | G3",
            [".X....", ".O...."],
        ),
        (
            "Black invades at G3",
            side,
            "| G3 G5 | Q16",
            ["G3 G5", "G7 G5"],
        ),
        (
            "C3 has to come first",
            corner,
            "| Q16 C3 | C3 D3 Q16",
            ["D3 Q16", "D3 Q4"],
        ),
        (
            "takes an empty corner",
            corner,
            "| K10 Q16 | Q16",
            ["Q16", "P12"],
        ),
        (
            "key point for both sides",
            corner,
            "| E3 C4 | C4",
            ["E3 C4", "E3 C3"],
        ),
        (
            "White gains territory in the lower left",
            corner,
            "| E3 C4 | C3",
            ["++", ".."],
        ),
        (
            "D3 only makes White play C2",
            "..... ..O.. ++... .....",
            "| D3 C2 Q16 | Q16",
            ["D3 C2", "D3 Q4"],
        ),
        (
            "The hane at C2 was the better way",
            "...X. ..OX. ..... .....",
            "| E6 E2 | C2",
            ["..OX.", "..O.."],
        ),
    ]);
}

#[test]
fn a_find_is_praised_for_what_the_usual_move_would_have_missed() {
    let words = said("XXXXX ooooX +++oX", "| Q16 B1 | B1", praise::findings);
    assert!(
        words.contains("kills the white group in the lower left"),
        "{words}"
    );
    assert!(words.ends_with("The usual move at this level is Q16, which is about 4 points worse."));
}
