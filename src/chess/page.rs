//! What a report's page needs to know of a chess game.

use serde_json::{Value, json};
use shakmaty::variant::VariantPosition;
use shakmaty::{Position, Role, Square};

use super::game::san_move;
use super::picture::squares;
use super::{ChessGame, variant};
use crate::coach::Puzzle;
use crate::output::html::{BoardData, MoveData, PuzzleData, shown_moves};
use crate::record::{Analysis, MoveReport};

pub fn board_data(game: &ChessGame, analysis: &Analysis<ChessGame>) -> BoardData {
    let mut moves = Vec::new();
    for (index, report) in analysis.moves.iter().enumerate() {
        let position = &game.positions[index];
        moves.push(MoveData {
            change: json!(play(&mut position.clone(), &report.played)),
            line_changes: shown_moves(&report.lines)
                .map(|line| play_line(position, line))
                .collect(),
            remark: remark(game, analysis, index),
            cost: report.is_error().then(|| cost(report)).flatten(),
            quiz: (!report.lines.is_empty())
                .then(|| quiz(position, report))
                .into(),
        });
    }
    BoardData {
        start: json!({ "men": men(game.start()), "number": game.number(0) }),
        moves,
    }
}

pub fn puzzle_data(game: &ChessGame, puzzle: &Puzzle) -> PuzzleData {
    let position = &game.positions[puzzle.index];
    let last = game.plies[..puzzle.index].last().and_then(|ply| ply.action);
    let solution = &puzzle.solution;
    let others = solution.others.iter().map(std::slice::from_ref);
    PuzzleData {
        start: json!({ "men": men(position) }),
        last: last.map(squares).map(|[from, to]| format!("{from}{to}")),
        legal: Some(legal_moves(position)),
        answer: play_line(position, &solution.line),
        others: others.map(|other| play_line(position, other)).collect(),
        wrong: play_line(position, &puzzle.wrong_line()),
    }
}

/// The legal moves, and the good ones if the engine was asked for them.
fn quiz(position: &VariantPosition, error: &MoveReport<ChessGame>) -> Value {
    let good = error.details.good_moves.as_ref().map(|moves| {
        let lines = moves.iter().map(std::slice::from_ref);
        Vec::from_iter(lines.map(|line| [line[0].clone(), play_line(position, line)]))
    });
    json!([legal_moves(position), good])
}

/// Two characters a move, each of which is "?" for a1 and counts up to h8.
fn legal_moves(position: &VariantPosition) -> String {
    let moves = position.legal_moves().into_iter();
    let plain = moves.filter(|action| action.promotion().is_none_or(|role| role == Role::Queen));
    let code = |square: Square| char::from(b'?' + u8::from(square));
    plain.flat_map(squares).map(code).collect()
}

fn remark(game: &ChessGame, analysis: &Analysis<ChessGame>, index: usize) -> Option<String> {
    let report = &analysis.moves[index];
    let mut sentences = report.explanation();
    sentences.extend(super::annotate::saved_sacrifice(report));
    if report.is_error() && analysis.was_lost(index) {
        sentences.push(report.scene().message("lost-anyway").sentence());
    }
    sentences.extend(variant::beside_the_board(&game.positions[index + 1]));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// A mate has no price in pawns.
fn cost(error: &MoveReport<ChessGame>) -> Option<String> {
    let side = error.side;
    Some(
        match (
            error.eval_before?.exact_for(side),
            error.eval?.exact_for(side),
        ) {
            (Some(before), Some(after)) => {
                format!("costs {:.1} pawns", f64::from(before.0 - after.0) / 100.0)
            }
            _ if error.eval?.mating_side() == Some(!side) => "allows a forced mate".into(),
            _ => "misses a forced mate".into(),
        },
    )
}

fn letter_at(position: &VariantPosition, square: Square) -> char {
    position
        .board()
        .piece_at(square)
        .map_or('.', |piece| piece.char())
}

/// A letter for each square from a1 to h8, and a dot for an empty one.
fn men(position: &VariantPosition) -> String {
    Square::ALL
        .into_iter()
        .map(|square| letter_at(position, square))
        .collect()
}

/// Plays a move, and gives it as "e2e4" and then each square that it changes with what is there
/// now: "e2.e4P".
fn play(position: &mut VariantPosition, san: &str) -> Option<String> {
    let action = san_move(position, san)?;
    let before = position.clone();
    position.play_unchecked(action);
    let [from, to] = squares(action);
    let mut change = format!("{from}{to}");
    for square in Square::ALL {
        let now = letter_at(position, square);
        if now != letter_at(&before, square) {
            change += &format!("{square}{now}");
        }
    }
    Some(change)
}

fn play_line(start: &VariantPosition, line: &[String]) -> String {
    let mut position = start.clone();
    let changes: Vec<String> = line
        .iter()
        .map_while(|san| play(&mut position, san))
        .collect();
    changes.join(" ")
}
