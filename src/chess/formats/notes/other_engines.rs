//! What Lichess, Chess.com and chess programs write into a game by themselves.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::ledger::MOVE_MARKS;
use super::our_prose::SAN;
use super::unwrapped;
use crate::chess::formats::pgn;
use crate::chess::game::{ChessGame, Notes, san_move};
use crate::chess::rating::venue;

const EVALUATION_COMMANDS: [&str; 3] = ["eval", "evp", "wdl"];
/// Chess.com's review puts it beside each of its marks, of which one is its own.
const REVIEW_COMMAND: &str = "c_effect";
const MISS_NAG: u8 = 9;
const CHESS_COM_EVAL: &str = r"\((?:[+-]?\d+\.\d+|(?:\S+ )?Mate in \d+)\)";
/// A study names a comment's author with it.
const AUTHOR_COMMAND: &str = "anno";
const ERROR_NAGS: [u8; 3] = [2, 4, 6];
/// Lichess cuts its lines there, so a longer one has been added to.
const LICHESS_LINE_PLIES: usize = 12;

static LICHESS_ADVICE: LazyLock<Regex> = LazyLock::new(|| {
    let eval = r"(?:[+-]?\d+\.\d+|#-?\d+|Mate in -?\d+)";
    let verdict = "(?:Inaccuracy|Mistake|Blunder|Checkmate is now unavoidable|\
                   Lost forced checkmate sequence|Not the best checkmate sequence)";
    let best = format!(r"(?: ({SAN}) was best\.| (?:The best|Best) move was ({SAN})\.)");
    Regex::new(&format!(r"(\({eval} → {eval}\) )?{verdict}\.{best}?"))
        .expect("the pattern is valid")
});
/// As Chess.com's annotated downloads have it: "MISTAKE (+3.05) Critical mistake."
static CHESS_COM_VERDICT: LazyLock<Regex> = LazyLock::new(|| {
    let verdict = "(?:INACCURACY|MISTAKE|BLUNDER|(?:MISSED|FASTER) MATE|MISSED WIN)";
    Regex::new(&format!(
        r"{verdict} {CHESS_COM_EVAL}(?: Critical mistake\.)?"
    ))
    .expect("the pattern is valid")
});
static CHESS_COM_LINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(
        r"^\s*\{{\s*{CHESS_COM_EVAL}\s+The\s+best\s+move\s+was\s*\}}[^{{;(]*$"
    ))
    .expect("the pattern is valid")
});
/// A score and a depth, as in "+0.25/18 1.2s".
static BARE_EVALUATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*[+-]?(?:\d+\.\d\d|M\d+)/\d+(?:\s+\d+(?:\.\d+)?s?)?\s*$")
        .expect("the pattern is valid")
});

/// From the notes of ply `index`. In a game that `has_our_ledger`, the evaluations are ours.
pub fn remove(game: &ChessGame, index: usize, notes: &mut Notes, has_our_ledger: bool) {
    if pgn::values_of(&notes.comment, REVIEW_COMMAND)
        .next()
        .is_some()
    {
        notes
            .nags
            .retain(|nag| !MOVE_MARKS.contains(nag) && *nag != MISS_NAG);
        notes.comment = pgn::without_command(&notes.comment, REVIEW_COMMAND);
    }
    if !pgn::without_commands(&notes.comment).trim().is_empty() {
        notes.comment = unwrapped(&notes.comment);
        let is_analysed = !has_our_ledger
            && (game.plies[index].eval.is_some()
                || game.header.tag("Annotator") == Some("lichess.org"));
        remove_lichess_advice(game, index, notes, is_analysed);
        remove_chess_com_verdict(notes);
        remove_opening_name(game, notes);
        if BARE_EVALUATION.is_match(&pgn::without_commands(&notes.comment)) {
            notes.comment = pgn::only_commands(&notes.comment);
        }
    }
    remove_commands(notes);
}

pub fn remove_commands(notes: &mut Notes) {
    for name in EVALUATION_COMMANDS {
        notes.comment = pgn::without_command(&notes.comment, name);
    }
    if pgn::without_commands(&notes.comment).trim().is_empty() {
        notes.comment = pgn::without_command(&notes.comment, AUTHOR_COMMAND);
    }
}

/// A person may write "Mistake. Nf3 was best." too, but not beside an engine's evaluation. A study
/// may have joined it to their words; elsewhere it starts a sentence.
fn remove_lichess_advice(game: &ChessGame, index: usize, notes: &mut Notes, is_analysed: bool) {
    let mut all = LICHESS_ADVICE.captures_iter(&notes.comment);
    let best_of =
        |advice: &regex_lite::Captures| Some(advice.get(2).or(advice.get(3))?.as_str().to_owned());
    let stands_alone = |advice: &regex_lite::Captures| {
        let before = &notes.comment[..advice.get(0).map_or(0, |whole| whole.start())];
        venue::is_lichess(&game.header) || !before.trim_end().ends_with(char::is_alphanumeric)
    };
    let Some(advice) = all.find(|advice| {
        advice.get(1).is_some() || is_analysed && best_of(advice).is_some() && stands_alone(advice)
    }) else {
        return;
    };
    let position = &game.positions[index];
    let best = best_of(&advice).and_then(|san| san_move(position, &san));
    let place = advice.get(0).map_or(0..0, |whole| whole.range());
    notes.comment.replace_range(place, "");
    if let Some(place) = notes.nags.iter().position(|nag| ERROR_NAGS.contains(nag)) {
        notes.nags.remove(place);
    }
    let is_its_line = |moves: &String| {
        let line = pgn::main_line(position, moves);
        best.is_some()
            && line.first() == best.as_ref()
            && line.len() <= LICHESS_LINE_PLIES
            && !moves.contains(['{', ';', '(', '$', '!', '?'])
    };
    if let Some(place) = notes.variations.iter().position(is_its_line) {
        notes.variations.remove(place);
    }
}

fn remove_chess_com_verdict(notes: &mut Notes) {
    if let Some(verdict) = CHESS_COM_VERDICT.find(&notes.comment) {
        notes.comment.replace_range(verdict.range(), "");
        notes.nags.retain(|nag| !ERROR_NAGS.contains(nag));
        notes
            .variations
            .retain(|moves| !CHESS_COM_LINE.is_match(moves));
    }
}

/// Lichess repeats the tags in a comment where the opening ends.
fn remove_opening_name(game: &ChessGame, notes: &mut Notes) {
    if let Some((eco, name)) = game.header.tag("ECO").zip(game.header.tag("Opening"))
        && pgn::without_commands(&notes.comment).trim() == format!("{eco} {name}")
    {
        notes.comment = pgn::only_commands(&notes.comment);
    }
}
