//! What a report's page needs to know of a chess game.

use serde_json::json;
use shakmaty::{Chess, Position, Square};

use super::ChessGame;
use super::game::san_move;
use super::picture::squares;
use super::tactics::exchange;
use crate::output::html::{BoardData, MoveData, shown_moves};
use crate::record::{Analysis, LOST_ANYWAY, MoveReport, WhiteScore};

const TIME_TROUBLE_SECONDS: f64 = 30.0;
const WINNING_CENTIPAWNS: i32 = 200;

pub fn board_data(game: &ChessGame, analysis: &Analysis<ChessGame>) -> BoardData {
    let mut moves = Vec::new();
    for (index, report) in analysis.moves.iter().enumerate() {
        let position = &game.positions[index];
        moves.push(MoveData {
            change: json!(play(&mut position.clone(), &report.played)),
            line_changes: shown_moves(&report.lines)
                .map(|line| play_line(position, line))
                .collect(),
            remark: remark(analysis, index),
            cost: report.is_error().then(|| cost(report)).flatten(),
            error_kind: report.is_error().then(|| error_kind(game, analysis, index)),
        });
    }
    BoardData {
        start: json!({ "men": men(game.start()), "number": game.number(0) }),
        moves,
    }
}

fn remark(analysis: &Analysis<ChessGame>, index: usize) -> Option<String> {
    let report = &analysis.moves[index];
    let mut sentences = report.explanation();
    sentences.extend(
        report
            .details
            .sacrifice
            .as_ref()
            .map(|what| format!("Offers {what}.")),
    );
    if report.is_error() && analysis.was_lost(index) {
        sentences.push(LOST_ANYWAY.into());
    }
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

fn letter_at(position: &Chess, square: Square) -> char {
    position
        .board()
        .piece_at(square)
        .map_or('.', |piece| piece.char())
}

/// A letter for each square from a1 to h8, and a dot for an empty one.
fn men(position: &Chess) -> String {
    Square::ALL
        .into_iter()
        .map(|square| letter_at(position, square))
        .collect()
}

/// Plays a move, and gives it as "e2e4" and then each square that it changes with what is there
/// now: "e2.e4P".
fn play(position: &mut Chess, san: &str) -> Option<String> {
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

fn play_line(start: &Chess, line: &[String]) -> String {
    let mut position = start.clone();
    let changes: Vec<String> = line
        .iter()
        .map_while(|san| play(&mut position, san))
        .collect();
    changes.join(" ")
}

fn error_kind(game: &ChessGame, analysis: &Analysis<ChessGame>, index: usize) -> &'static str {
    let report = &analysis.moves[index];
    let side = report.side;
    // With embedded evaluations there is no best reply, and the one played has to do.
    let reply = analysis
        .moves
        .get(index + 1)
        .map(|reply| reply.best.as_ref().unwrap_or(&reply.played));
    if report.eval.and_then(WhiteScore::mating_side) == Some(!side) {
        "Allows a forced mate"
    } else if report.eval_before.and_then(WhiteScore::mating_side) == Some(side) {
        "Misses a forced mate"
    } else if report
        .details
        .clock
        .is_some_and(|seconds| seconds < TIME_TROUBLE_SECONDS)
    {
        "Errs in time trouble"
    } else if report
        .best
        .as_ref()
        .is_some_and(|best| wins_material(&game.positions[index], best))
    {
        "Misses a capture that wins material"
    } else if game.plies[index]
        .action
        .is_some_and(|action| action.is_capture())
    {
        "Makes the wrong capture"
    } else if reply.is_some_and(|reply| wins_material(&game.positions[index + 1], reply)) {
        "Leaves material to be taken"
    } else if report
        .eval_before
        .is_some_and(|score| score.clamped_for(side).0 >= WINNING_CENTIPAWNS)
    {
        "Lets a winning position slip"
    } else {
        "Other errors of plan or tactics"
    }
}

fn wins_material(position: &Chess, san: &str) -> bool {
    san_move(position, san)
        .is_some_and(|action| action.is_capture() && exchange(position, action) > 0)
}
