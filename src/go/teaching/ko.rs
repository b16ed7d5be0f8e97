//! Ko fights: taking a ko, ending one, and the threats between.

use super::error::{CLOSE, Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::stones::{after, around};
use crate::go::{Board, Point};
use crate::record::Side;

/// Whether or not the rule forbids it just now.
fn is_ko_capture(board: &Board, side: Side, point: Point) -> bool {
    if board.at(point).is_some() || board.touches(point, side) {
        return false;
    }
    let mut free = board.clone();
    free.lift_ko();
    after(&free, side, point).is_some_and(|next| next.ko_point().is_some())
}

pub fn takes(chance: Chance) -> bool {
    is_ko_capture(chance.board, chance.side, chance.key())
}

/// Whether the first move leaves the opponent no ko to take where there was one.
fn ends(chance: Chance) -> bool {
    let Chance { board, side, .. } = chance;
    after(board, side, chance.key()).is_some_and(|next| {
        around(board, chance.key(), CLOSE + 1)
            .any(|point| is_ko_capture(board, !side, point) && !is_ko_capture(&next, !side, point))
    })
}

/// Whether the answer to the first move takes it in a ko.
fn starts(chance: Chance) -> bool {
    let next = after(chance.board, chance.side, chance.key());
    next.zip(chance.line.get(1)).is_some_and(|(next, &answer)| {
        answer.distance(chance.key()) == 1
            && is_ko_capture(&next, !chance.side, answer)
            && !is_ko_capture(chance.board, !chance.side, answer)
    })
}

/// Whether the side may not take a ko back, and plays a move that is answered before it does.
fn threatens(chance: Chance) -> bool {
    chance.board.ko_point().is_some_and(|ko| {
        matches!(chance.line, [threat, answer, third, ..] if threat.distance(*answer) <= CLOSE && *third == ko)
    })
}

pub fn fight(error: &Error, chance: Chance) -> Option<Finding> {
    let form = match () {
        () if takes(chance) => Form::Take,
        () if ends(chance) => Form::End,
        () if starts(chance) => Form::Start,
        () if chance.is_missed && threatens(chance) => Form::Threat,
        () => return None,
    };
    let place = chance
        .board
        .ko_point()
        .filter(|_| form == Form::Threat)
        .unwrap_or(chance.key());
    let finding = chance.finding(Tag::AllowsKo, Tag::MissesKo).in_form(form);
    error.explains(place).then_some(finding)
}

/// The mover may not take the ko back yet, and the opponent need not answer what they play.
pub fn small_threat(error: &Error) -> Option<Finding> {
    let (ko, allowed, played) = (error.board().ko_point()?, error.allowed()?, error.played?);
    let is_ended = ends(allowed) && allowed.key().distance(ko) <= CLOSE + 1;
    let is_ignored = played.distance(ko) > CLOSE && played.distance(allowed.key()) > CLOSE;
    let is_worth_fighting = is_ended || error.best_line.get(2) == Some(&ko);
    let finding = allowed.tagged(Tag::SmallKoThreat).naming(ko);
    (is_ignored && is_worth_fighting).then(|| finding.in_form(is_ended.then_some(Form::End)))
}

/// The move answers a threat, and the opponent takes the ko back.
pub fn needless_answer(error: &Error) -> Option<Finding> {
    let (last, allowed) = (
        error.last?,
        error.allowed().filter(|&allowed| takes(allowed))?,
    );
    let is_an_answer = error.played?.distance(last) <= CLOSE
        && error.are_apart(last, allowed.key())
        && error.are_apart(last, error.best()?);
    is_an_answer.then(|| {
        Finding::new(Tag::NeedlessAnswer)
            .in_form(Form::Threat)
            .naming(last)
    })
}
