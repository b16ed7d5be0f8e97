//! Threats that are ignored, allowed or missed, and captures that win nothing for good.

use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position, Role, attacks};

use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, Stance};
use super::tactical::exposure;
use crate::chess::game::{after, after_move};
use crate::chess::rules::material::{lead, value};
use crate::chess::rules::tactics::{Man, Sequence, exchange};

/// What the side that has just moved would win at once with another move.
pub enum Threat {
    Mate,
    Capture(Man),
}

pub fn threat_in(position: &VariantPosition) -> Option<Threat> {
    let passed = after(position, None)?;
    let moves = passed.legal_moves();
    if moves
        .iter()
        .any(|&action| after_move(&passed, action).is_checkmate())
    {
        return Some(Threat::Mate);
    }
    let captures = moves.into_iter().filter(|action| action.is_capture());
    let best = captures.max_by_key(|&capture| exchange(&passed, capture))?;
    let victim = Man::at(passed.board(), best.to())?;
    (exchange(&passed, best) > 0).then_some(Threat::Capture(victim))
}

/// A move of the refutation that, by the board alone, was in the air before the error.
pub fn plain_threat(error: &Error) -> Option<Move> {
    let passed = after(error.start(), None)?;
    let is_sound = |&threat: &Move| {
        let takes_same = threat.is_capture()
            && threat.to() != error.action().to()
            && Some(threat.to()) != error.action().from();
        passed.is_legal(threat)
            && (after_move(&passed, threat).is_checkmate()
                || takes_same && exchange(&passed, threat) > 0)
    };
    let mut moves = error.allowed().plies(2).map(|ply| error.played.moves[ply]);
    moves
        .find(|action| action.is_capture() || is_sound(action))
        .filter(is_sound)
}

/// For a `threat` that the opponent would have carried out anyway: that, and the defence.
pub fn ignored(error: &Error, threat: Move) -> Vec<Fact> {
    let Some(passed) = after(error.start(), None) else {
        return Vec::new();
    };
    let fact = Fact {
        line: vec![Sequence::new(&passed, [threat]).san(0)],
        ..Fact::own(Kind::IgnoresThreat).on(threat.to())
    };
    [fact].into_iter().chain(defence(error, threat)).collect()
}

/// The same for a man who was attacked already, and is taken after a move that prepares it.
pub fn left_attacked(error: &Error) -> Vec<Fact> {
    let Some(threat) = plain_threat(error).filter(|&threat| Some(threat) != error.reply()) else {
        return Vec::new();
    };
    let mut facts = ignored(error, threat);
    if let Some(first) = facts.first_mut() {
        *first = first
            .clone()
            .about(Man::at(error.board(), threat.to()))
            .in_form(Form::Unguarded);
    }
    facts
}

/// The better move is no defence if the threat is carried out all the same.
fn defence(error: &Error, threat: Move) -> Option<Fact> {
    let better = error.better()?;
    let mut answers = error.best.moves.iter().skip(1).step_by(2).take(2);
    if answers.any(|&answer| answer == threat) {
        return None;
    }
    let fact = error.missed().fact(Kind::Defence);
    let victim = Man::at(error.board(), threat.to()).filter(|_| threat.is_capture());
    let guards = error
        .best
        .board(1)
        .attacks_from(better.to())
        .contains(threat.to());
    Some(match victim {
        _ if Some(better.to()) == threat.from() => fact
            .about(Man::at(error.board(), better.to()))
            .in_form(Form::Remove),
        Some(victim) if better.from() == Some(victim.square) => {
            fact.about([victim]).in_form(Form::Flee)
        }
        Some(victim) if guards => fact.about([victim]).in_form(Form::Guard),
        _ => fact,
    })
}

/// The first move makes a new threat, which the answer has to meet.
pub fn made(chance: Chance) -> Option<Fact> {
    let (action, answer) = (chance.action()?, chance.answer()?);
    let Threat::Capture(victim) = threat_in(chance.after())? else {
        return None;
    };
    let is_new = !victim.is_in_danger(chance.before().board())
        && victim
            .attackers(chance.after().board())
            .contains(action.to());
    let flees = answer.from() == Some(victim.square) && !answer.is_capture();
    match victim.role {
        _ if !is_new || action.is_capture() || answer.to() == action.to() => None,
        Role::Pawn => {
            let answered = chance.line.board(chance.first + 2);
            let is_met =
                Man::at(answered, victim.square) != Some(victim) || !victim.is_in_danger(answered);
            let is_carried_out = chance
                .plies(2)
                .any(|ply| chance.line.moves[ply].to() == victim.square);
            (is_met || is_carried_out).then(|| chance.fact(Kind::Threat).about([victim]))
        }
        _ if flees => Some(chance.fact(Kind::Tempo).about([victim])),
        _ => Some(chance.fact(Kind::Threat).about([victim])),
    }
}

/// The first move pins a piece to its king or queen.
pub fn bind(chance: Chance) -> Option<Fact> {
    let pinner = chance.moved_man().filter(|man| man.is_long_range())?;
    let board = chance.after().board();
    let others = board.by_color(!chance.winner);
    let piece = pinner.role.of(chance.winner);
    let is_pinned = |front: &Man| {
        let through =
            attacks::attacks(pinner.square, piece, board.occupied().without(front.square));
        Man::all(board, through & others).any(|back| {
            back.importance() > pinner.importance().max(value(Role::Rook))
                && attacks::between(pinner.square, back.square).contains(front.square)
        })
    };
    let targets = board.attacks_from(pinner.square)
        & others
        & (board.knights() | board.bishops() | board.rooks());
    let pinned = Man::all(board, targets)
        .filter(|man| man.role != pinner.role)
        .find(is_pinned)?;
    (!chance.action()?.is_capture()).then(|| chance.fact(Kind::Bind).about([pinned]))
}

/// The first move takes a man that is not taken back at once, nor lost in both lines alike.
pub fn capture(error: &Error, chance: Chance) -> Option<Fact> {
    let action = chance.action().filter(|action| action.is_capture())?;
    let victim = Man::at(chance.before().board(), action.to())?;
    let is_answer = error.action().is_capture() && error.action().to() == action.to();
    let is_taken_back = chance
        .answer()
        .is_some_and(|answer| answer.to() == action.to());
    let is_even = is_taken_back && exchange(chance.before(), action) <= 0;
    let is_anyway = chance.stance == Stance::Allows && error.best.moves.get(1) == Some(&action);
    let form = exposure(error, victim).filter(|_| chance.stance == Stance::Allows);
    let line = chance.line;
    let settled = line.moves.len().min(chance.first + 4);
    let is_kept = [chance.first + 1, settled].iter().all(|&plies| {
        lead(line.board(plies), chance.winner) - lead(line.board(0), chance.winner)
            >= (victim.importance() - 1).max(1)
    });
    (is_kept && !is_answer && !is_even && !is_anyway)
        .then(|| chance.fact(Kind::Capture).about([victim]).in_form(form))
}

/// The better move takes a man out of a danger in which the error leaves him.
pub fn rescue(error: &Error) -> Option<Fact> {
    let better = error.better().filter(|better| !better.is_capture())?;
    let man = Man::at(error.board(), better.from()?)
        .filter(|man| !matches!(man.role, Role::Pawn | Role::King))?;
    let is_left = error.action().from() != better.from()
        && man.is_in_danger(error.board())
        && man.is_in_danger(error.played.board(1));
    is_left.then(|| {
        error
            .missed()
            .fact(Kind::Defence)
            .about([man])
            .in_form(Form::Flee)
    })
}

/// Both moves take the same man.
pub fn recapture(error: &Error) -> Option<Fact> {
    let (action, better) = (error.action(), error.better()?);
    let taker = Man::at(error.board(), better.from()?)?;
    let fact = error.missed().fact(Kind::Recapture).about([taker]);
    (action.is_capture() && action.to() == better.to()).then(|| fact.on(better.to()))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    #[test]
    fn a_threat_was_ignored_only_if_it_stood_before_the_move() {
        let part =
            |place| move |error: &Error| Some(ignored(error, plain_threat(error)?).remove(place));
        let stands = "6k1/1p3ppp/8/8/1R6/8/r5PP/7K b - - 0 23 | h6 Rxb7 | Ra7 h3";
        let is_new = "6k1/rp3ppp/8/8/1R6/8/6PP/7K b - - 0 23 | Ra2 Rxb7 | h6 h3";
        check(
            part(0),
            "White was already threatening Rxb7",
            stands,
            is_new,
        );
        check(
            part(1),
            "Ra7 would have defended the pawn on b7",
            stands,
            is_new,
        );
        let later = "6k1/1p3ppp/8/8/1R6/8/r5PP/7K b - - 0 23 | h6 h3 g6 Rxb7 | Ra7 h3";
        check(
            |error| left_attacked(error).into_iter().next(),
            "The pawn on b7 was already attacked",
            later,
            is_new,
        );
    }

    #[test]
    fn a_reply_that_chases_threatens_pins_or_takes_is_named() {
        let start = "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3";
        let row = |rest| format!("{start} | {rest} | Nf6 d4");
        let allowed = |error: &Error| made(error.allowed());
        check(
            allowed,
            "chases the queen on d5",
            &row("h6 Nc3 Qa5"),
            &row("Qa5 Nc3 c6"),
        );
        check(
            |error| bind(error.allowed()),
            "pins the knight on c6",
            &row("Nc6 Bb5 a6"),
            &row("Nc6 Bc4 a6"),
        );
        check(
            |error| capture(error, error.allowed()),
            "take it with 4. Bxb5+",
            &row("b5 Bxb5+ c6"),
            &row("b5 Be2 c6"),
        );
        let two = "4k3/8/8/3p4/4P3/2N5/8/4K3 w - - 0 9";
        check(
            recapture,
            "take with the knight on c3",
            &format!("{two} | exd5 | Nxd5"),
            &format!("{two} | e5 | Nxd5"),
        );
    }
}
