//! What an error changes where neither line mates or wins material: kings, tempi and trades.

use shakmaty::{Bitboard, Board, Color, Move, Position, Role, Square};

use super::reasons::{Error, Reason};
use crate::chess::material::value;
use crate::chess::tactics::{Man, Sequence, exchange, role_name};

/// A passed pawn is a danger once it is so few steps from promotion.
const MOST_STEPS: u32 = 3;

/// What the first move of a line does, with the name for it in a tag.
struct Deed {
    name: &'static str,
    words: String,
}

/// The most telling thing that the error's lines show, if they show any.
pub fn reason(error: &Error) -> Option<Reason> {
    let tell = |verb: &str, title: &str, line: &Sequence, ply: usize| {
        let Deed { name, words } = deed(line, ply)?;
        Some(Reason {
            tag: format!("{verb}_{name}"),
            sentence: format!("{title} {}, {words}.", line.written(ply..ply + 1)),
        })
    };
    // What the best move allows too is not the error's fault.
    let is_new = error.played.moves.get(1) != error.best.moves.get(1);
    let allowed = tell("allows", "Allows", error.played, 1).filter(|_| is_new);
    trade(error)
        .or(allowed)
        .or_else(|| tell("misses", "Misses", error.best, 0).filter(|_| !takes_the_same_man(error)))
}

fn takes_the_same_man(error: &Error) -> bool {
    let (played, best) = (error.played.moves[0], error.best.moves[0]);
    played.is_capture() && played.to() == best.to()
}

fn deed(line: &Sequence, ply: usize) -> Option<Deed> {
    let finders = [king_drive, free_capture, tempo, passed_pawn, castling];
    line.moves.get(ply)?;
    finders.into_iter().find_map(|finder| finder(line, ply))
}

fn king_drive(line: &Sequence, ply: usize) -> Option<Deed> {
    let flight = line
        .moves
        .get(ply + 1)
        .filter(|flight| flight.role() == Role::King && !flight.is_capture())?;
    line.positions[ply + 1].is_check().then(|| Deed {
        name: "king_attack",
        words: format!("driving the king to {}", flight.to()),
    })
}

fn free_capture(line: &Sequence, ply: usize) -> Option<Deed> {
    let action = line.moves[ply];
    let is_recapture = line.moves[..ply]
        .last()
        .is_some_and(|last| last.is_capture() && last.to() == action.to());
    let taken =
        Man::at(line.board(ply), action.to()).filter(|_| action.is_capture() && !is_recapture)?;
    // The answer may come after a move in between.
    let mut answers = line.moves.iter().skip(ply + 1).step_by(2).take(2);
    let is_kept = line.moves.len() > ply + 3 && answers.all(|answer| answer.to() != action.to());
    (is_kept || exchange(&line.positions[ply], action) > 0).then(|| Deed {
        name: "capture",
        words: format!("taking {taken}"),
    })
}

/// The moved man attacks a piece, which then has to move.
fn tempo(line: &Sequence, ply: usize) -> Option<Deed> {
    let (before, after) = (line.board(ply), line.board(ply + 1));
    let flight = line
        .moves
        .get(ply + 1)
        .filter(|flight| !flight.is_capture())?;
    let chased = Man::at(after, flight.from()?)?;
    let is_chased = !matches!(chased.role, Role::Pawn | Role::King)
        && chased.attackers(after).contains(line.moves[ply].to())
        && chased.is_in_danger(after)
        && !chased.is_in_danger(before);
    is_chased.then(|| Deed {
        name: "tempo",
        words: format!("chasing {chased}"),
    })
}

fn passed_pawn(line: &Sequence, ply: usize) -> Option<Deed> {
    let (action, colour) = (line.moves[ply], line.positions[ply].turn());
    let steps = action.to().rank().distance((!colour).backrank());
    let is_running = action.role() == Role::Pawn
        && (1..=MOST_STEPS).contains(&steps)
        && is_passed(line.board(ply + 1), action.to(), colour);
    is_running.then(|| Deed {
        name: "passed_pawn",
        words: format!("with a passed pawn on {}", action.to()),
    })
}

fn is_passed(board: &Board, pawn: Square, colour: Color) -> bool {
    let enemies: Bitboard = board.by_piece((!colour).pawn());
    !enemies.into_iter().any(|enemy| {
        let is_ahead = colour.fold_wb(enemy.rank() > pawn.rank(), enemy.rank() < pawn.rank());
        is_ahead && enemy.file().distance(pawn.file()) <= 1
    })
}

/// The opponent's castling is nothing that a move allows.
fn castling(line: &Sequence, ply: usize) -> Option<Deed> {
    let Move::Castle { king, .. } = line.moves[ply] else {
        return None;
    };
    (ply == 0).then(|| Deed {
        name: "castling",
        words: format!("taking the king from {king} to safety"),
    })
}

/// The error gives up a piece on one square, where the best move keeps it.
fn trade(error: &Error) -> Option<Reason> {
    let (&[action, reply, ..], &best) = (&error.played.moves[..], error.best.moves.first()?) else {
        return None;
    };
    let (own, taken, square) = (action.role(), action.capture()?, action.to());
    let goes_on = error
        .played
        .moves
        .get(2)
        .is_some_and(|next| next.to() == square);
    let what = match value(own) - value(taken) {
        _ if reply.to() != square || best.to() == square || own == Role::Pawn => return None,
        _ if own == taken => format!("Trades {}s", role_name(own)),
        0.. if !goes_on => format!("Gives the {} for a {}", role_name(own), role_name(taken)),
        _ => return None,
    };
    Some(Reason {
        tag: "wrong_trade".into(),
        sentence: format!("{what} on {square}, which {} avoids.", error.best.san(0)),
    })
}
