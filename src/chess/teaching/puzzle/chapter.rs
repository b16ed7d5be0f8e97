//! A puzzle as a chapter of a study.

use crate::chess::formats::our_tags::ROSTER;
use crate::chess::formats::pgn::Writer;
use crate::chess::game::{ChessGame, after_move, fen, san_move};
use crate::coach::homework::Puzzle;
use crate::words::message;

const GOOD_MOVE_NAG: u8 = 1;

/// The answer is the main line, and the move that was played a variation.
pub fn pgn(game: &ChessGame, puzzle: &Puzzle, title: &str) -> String {
    let start = &game.positions[puzzle.index];
    let mut writer = Writer::default();
    write_tags(&mut writer, game, puzzle, title);
    writer.comment(&puzzle.caption());
    let mut position = start.clone();
    for (ply, san) in puzzle.main.line.iter().enumerate() {
        let Some(action) = san_move(&position, san) else {
            break;
        };
        let next = after_move(&position, action);
        writer.ply(&position, Some(action), &next);
        if ply == 0 {
            writer.nag(GOOD_MOVE_NAG);
            let as_good = message("puzzle-as-good").for_file();
            for other in puzzle.main.others() {
                writer.variation(start, &format!("{other} $1 {{ {as_good} }}"));
            }
            let comment = puzzle.verdict.for_file().replace(['{', '}'], " ");
            let played = format!("{} $2 {{ {comment} }}", puzzle.played);
            writer.variation(start, &format!("{played} {}", puzzle.punishment.join(" ")));
        }
        position = next;
    }
    writer.finish("*")
}

fn write_tags(writer: &mut Writer, game: &ChessGame, puzzle: &Puzzle, title: &str) {
    let header = &game.header;
    writer.tag("Event", title);
    for &(name, unknown) in &ROSTER[1..ROSTER.len() - 1] {
        writer.tag(name, header.tag(name).unwrap_or(unknown));
    }
    writer.tag("Result", "*");
    if game.is_chess960() {
        writer.tag("Variant", "Chess960");
    }
    writer.tag("SetUp", "1");
    writer.tag("FEN", &fen(&game.positions[puzzle.index]));
    writer.tag("Theme", &puzzle.theme);
    if let Some(habit) = &puzzle.habit {
        writer.tag("Habit", habit);
    }
    writer.tag("Difficulty", &puzzle.stars.to_string());
    writer.tag("ChapterName", title);
    // Lichess writes these two, but a study does not take them from an import.
    writer.tag("ChapterMode", "gamebook");
    writer.tag("Orientation", puzzle.side.pick("black", "white"));
    writer.end_tags();
}
