//! Draws that throw a win away or save a lost game, and other changes in how a game stands.

use shakmaty::Position;

use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, Stance};
use crate::record::WhiteScore;

// In centipawns.
/// A side that leads by so much loses something by a draw.
const WINNING: i32 = 200;
const BETTER: i32 = 80;
/// In an ending, a smaller lead is a draw.
const DRAWN: i32 = 35;

/// So many checks in a row, in a line that is dead level, make a perpetual.
const PERPETUAL_CHECKS: usize = 3;
const FIFTY_MOVES: u32 = 100;

/// `may_be_claimed` says that the game's history allows a claim after the error, or with the reply.
pub fn allowed(error: &Error, may_be_claimed: bool) -> Option<Fact> {
    if error.before() < WINNING || error.change.after != WhiteScore::Cp(0) {
        return None;
    }
    let (line, plies) = (&error.played, error.played.moves.len());
    let fact = |kind| Fact::new(Stance::Allows, kind);
    if line.positions[plies].is_stalemate() {
        let form = (plies > 1).then_some(Form::Long);
        Some(fact(Kind::Stalemate).along(line, plies).in_form(form))
    } else if may_be_claimed && line.positions[1].halfmoves() + 1 >= FIFTY_MOVES {
        Some(fact(Kind::FiftyMoves))
    } else if may_be_claimed {
        Some(fact(Kind::Repetition))
    } else {
        perpetual(error.allowed())
    }
}

pub fn missed(error: &Error) -> Option<Fact> {
    let was_drawn = error.change.before == WhiteScore::Cp(0);
    perpetual(error.missed()).filter(|_| was_drawn && error.after() <= -WINNING)
}

/// The first move may be a sacrifice that opens the way to the king.
fn perpetual(chance: Chance) -> Option<Fact> {
    let later = Vec::from_iter(chance.plies(usize::MAX).skip(1));
    let is_check = |&ply: &usize| chance.line.positions[ply + 1].is_check();
    let fact = chance.fact_up_to(Kind::PerpetualCheck, *later.last()?);
    (later.len() + 1 >= PERPETUAL_CHECKS && later.iter().all(is_check))
        .then(|| fact.told_up_to(chance.first + 1))
}

/// In an ending the evaluation tells the result.
pub fn changed_result(error: &Error) -> Option<Fact> {
    let result = |centipawns: i32| match centipawns.abs() {
        ..=DRAWN => Some(0),
        size if size >= WINNING + BETTER => Some(centipawns.signum()),
        _ => None,
    };
    let form = match (result(error.before())?, result(error.after())?) {
        (1, 0) => Form::WinToDraw,
        (1, -1) => Form::WinToLoss,
        (0, -1) => Form::DrawToLoss,
        _ => return None,
    };
    error
        .is_in_ending()
        .then(|| Fact::own(Kind::WorsensPosition).in_form(form))
}

/// What can be said of any error.
pub fn changed_standing(error: &Error) -> Fact {
    let band = |centipawns: i32| centipawns.signum() * i32::from(centipawns.abs() >= BETTER);
    let form = match (band(error.before()), band(error.after())) {
        (1, 1) => Some(Form::SmallerLead),
        (1, 0) => Some(Form::LeadToLevel),
        (1, _) => Some(Form::LeadToWorse),
        (0, -1) => Some(Form::LevelToWorse),
        (-1, _) => Some(Form::WorseStill),
        _ => None,
    };
    Fact::own(Kind::WorsensPosition).in_form(form)
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    #[test]
    fn a_draw_is_named_only_where_it_throws_a_win_away() {
        let queen = "7k/8/8/5Q2/8/8/8/K7 w - -";
        let row = |clock, rest| format!("{queen} {clock} 60 | {rest}");
        let (unclaimed, claimed) = (|e: &Error| allowed(e, false), |e: &Error| allowed(e, true));
        check(
            unclaimed,
            "This is stalemate",
            &row(0, "Qf7 | Kb2 | #7 | 0"),
            &row(0, "Qf6+ | Kb2 | #7 | 0"),
        );
        check(
            claimed,
            "threefold",
            &row(9, "Qf4 | Kb2 | #7 | 0"),
            &row(9, "Qf4 | Kb2 | 90 | 0"),
        );
        check(
            claimed,
            "fifty-move",
            &row(99, "Qf4 | Kb2 | #7 | 0"),
            &row(99, "Qf4 | Kb2 | #7 | 300"),
        );
        check(
            changed_result,
            "a win into a draw",
            &row(0, "Qf7 | Kb2 | #7 | 0"),
            &row(0, "Qf4 | Kb2 | #7 | 150"),
        );
        check(
            unclaimed,
            "perpetual check, starting with 31. Qe8+",
            "6k1/6p1/8/7Q/8/8/qr6/6K1 b - - 0 30 | Qa3 Qe8+ Kh7 Qh5+ Kg8 Qe8+ | Rb1+ | #3 | 0",
            "6k1/6p1/8/7Q/8/8/qr6/6K1 b - - 0 30 | Qa3 Qe8+ Kh7 Qd7 Kg8 Qe8+ | Rb1+ | #3 | 0",
        );
    }
}
