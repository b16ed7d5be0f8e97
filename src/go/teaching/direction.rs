//! Where to play: sente and gote, big and small points, invasions, territory and shape.

use super::error::{CLOSE, Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::fates::SURE;
use super::shapes::{self, Shape};
use super::stones::around;
use crate::go::Point;

/// In points: a fault of shape accounts for no larger loss.
const MOST_FOR_SHAPE: f64 = 9.0;

/// The last move called for an answer, and the error is elsewhere.
pub fn ignored_threat(error: &Error) -> Option<Finding> {
    let (last, best, reply) = (error.last?, error.best()?, error.reply()?);
    let is_elsewhere = error
        .played
        .is_none_or(|played| error.are_apart(played, last) && played.distance(best) > CLOSE + 1);
    let is_threat = best.distance(last) <= CLOSE && reply.distance(best) <= CLOSE + 1;
    (is_elsewhere && is_threat && error.explains(best))
        .then(|| Finding::new(Tag::IgnoresThreat).naming(last))
}

/// The engine plays the same move next, after one that the opponent answers.
pub fn wrong_order(error: &Error) -> Option<Finding> {
    let &[first, answer, next, ..] = &error.best_line[..] else {
        return None;
    };
    (Some(next) == error.played && first.distance(answer) <= CLOSE)
        .then(|| Finding::new(Tag::WrongOrder).naming(first))
}

/// The opponent need not answer the move, and the better one is elsewhere.
pub fn gote(error: &Error) -> Option<Finding> {
    let (best, allowed) = (error.best()?, error.allowed()?);
    let Some(played) = error.played else {
        return Some(allowed.tagged(Tag::TooSmall).in_form(Form::Pass));
    };
    if played.distance(best) <= CLOSE + 1 || played.distance(allowed.key()) <= CLOSE + 1 {
        return None;
    }
    // The opponent gets that move in both lines, so it is no part of the loss.
    let anyway = error.happens_anyway(allowed).then_some(Form::Same);
    if let Some(last) = error
        .last
        .filter(|&last| last.distance(played) <= CLOSE && error.are_apart(last, best))
    {
        return Some(
            allowed
                .tagged(Tag::NeedlessAnswer)
                .naming(last)
                .in_form(anyway),
        );
    }
    let finding = allowed.tagged(Tag::TooSmall);
    Some(
        match error
            .gain
            .filter(|&gain| error.is_endgame() && (0.5..error.loss).contains(&gain))
        {
            Some(gain) => finding
                .in_form(Form::Size)
                .counting([gain, gain + error.loss]),
            None => finding.in_form(anyway),
        },
    )
}

/// The opponent is glad to answer, and the mover has gained nothing on the spot.
pub fn bad_exchange(error: &Error) -> Option<Finding> {
    let (played, best, allowed) = (error.played?, error.best()?, error.allowed()?);
    let is_over = allowed
        .line
        .get(1)
        .is_none_or(|next| next.distance(best) <= 1 || error.are_apart(*next, played));
    let is_atari = Shape::of(error.board(), error.mover(), played) == Some(Shape::Atari);
    let is_forcing = allowed.key().distance(played) <= CLOSE && allowed.key().distance(best) > 1;
    let finding = allowed
        .tagged(Tag::BadExchange)
        .in_form(is_atari.then_some(Form::Atari));
    (is_forcing
        && (is_over || is_atari || error.explains(allowed.key()))
        && error.after.touches(allowed.key(), allowed.side))
    .then_some(finding)
}

pub fn rash_invasion(error: &Error) -> Option<Finding> {
    let played = error
        .played
        .filter(|&played| shapes::invades(error.board(), error.mover(), played))?;
    let is_elsewhere = error.best()?.distance(played) > 1;
    let dies = error.fates.at_worst(error.mover(), &[played]) <= -SURE;
    is_elsewhere.then(|| {
        Finding::new(Tag::RashInvasion)
            .in_form(dies.then_some(Form::Dies))
            .at(played)
    })
}

/// A move on the first two lines while the board is open, where the better one is higher.
pub fn too_low(error: &Error) -> Option<Finding> {
    let (played, best, size) = (error.played?, error.best()?, error.board().size());
    let shape = Shape::of(error.board(), error.mover(), played);
    let is_tactical = matches!(
        shape,
        Some(Shape::Capture | Shape::Atari | Shape::Connection | Shape::Cut)
    );
    let is_early = match size.line_of(played) {
        1 => !error.is_endgame() && size.line_of(best) > 1,
        2 => {
            error.is_opening()
                && size.line_of(best) > 2
                && !matches!(shape, Some(Shape::Hane | Shape::Block))
        }
        _ => false,
    };
    let form = (size.line_of(played) == 1).then_some(Form::FirstLine);
    (is_early && !is_tactical).then(|| Finding::new(Tag::TooLow).in_form(form))
}

pub fn empty_triangle(error: &Error) -> Option<Finding> {
    let makes_one = |point| shapes::makes_empty_triangle(error.board(), error.mover(), point);
    let (played, best) = (error.played?, error.best()?);
    let is_the_point =
        error.loss <= MOST_FOR_SHAPE && !error.is_endgame() && !error.are_apart(played, best);
    (is_the_point && makes_one(played) && !makes_one(best))
        .then(|| Finding::new(Tag::EmptyTriangle))
}

pub fn invasion(error: &Error, chance: Chance) -> Option<Finding> {
    let invades =
        shapes::invades(chance.board, chance.side, chance.key()) && error.explains(chance.key());
    invades.then(|| chance.finding(Tag::AllowsInvasion, Tag::MissesInvasion))
}

/// The better move is answered on the spot, and then the mover is free to play elsewhere.
pub fn missed_sente(error: &Error) -> Option<Finding> {
    let missed = error.missed()?;
    let &[key, answer, next, ..] = missed.line else {
        return None;
    };
    let is_sente = key.distance(answer) <= CLOSE
        && missed.tagged(Tag::MissesSente).shape.is_some()
        && (error.are_apart(key, next) || Some(next) == error.played);
    is_sente.then(|| Finding {
        line: vec![key, answer],
        ..missed.tagged(Tag::MissesSente)
    })
}

pub fn big_point(error: &Error) -> Option<Finding> {
    let missed = error.missed().filter(|_| !error.is_endgame())?;
    let form = shapes::big_point(missed.board, missed.side, missed.key())?;
    let is_elsewhere = error
        .played
        .is_none_or(|played| played.distance(missed.key()) > CLOSE);
    is_elsewhere.then(|| missed.tagged(Tag::MissesBigPoint).in_form(form))
}

/// No stone's fate changes, but territory does.
pub fn ground(error: &Error, chance: Chance) -> Option<Finding> {
    let near = around(chance.board, chance.key(), error.reach())
        .filter(|&point| chance.board.at(point).is_none());
    let near = Vec::from_iter(near);
    let fates = &error.fates;
    let gained = |point: &Point| {
        fates.at_best(chance.side, &[*point]).max(0.0)
            - fates.at_worst(chance.side, &[*point]).max(0.0)
    };
    let own: f64 = near.iter().map(gained).sum();
    let all = fates.swing(&near) * near.len() as f64;
    let form = (own < all / 2.0).then_some(Form::Reduces);
    error.explains(chance.key()).then(|| {
        chance
            .finding(Tag::LosesGround, Tag::MissesGround)
            .in_form(form)
    })
}

/// The better move by its name, where it is in the same fight as the played one.
pub fn better_shape(error: &Error) -> Option<Finding> {
    let missed = error.missed()?;
    let finding = missed.tagged(Tag::MissesShape);
    let is_local = error
        .played
        .is_some_and(|played| !error.are_apart(played, missed.key()));
    match is_local {
        true => finding.shape.is_some().then_some(finding),
        false => Some(missed.tagged(Tag::MissesBigPoint)),
    }
}

/// Both sides want the same point.
pub fn key_point(error: &Error) -> Option<Finding> {
    let allowed = error.allowed()?;
    (Some(allowed.key()) == error.best()).then(|| allowed.tagged(Tag::AllowsKeyPoint))
}

/// The opponent's answer, for an error of which nothing else is known.
pub fn answer(error: &Error) -> Option<Finding> {
    let allowed = error.allowed()?;
    let is_local = error
        .played
        .is_some_and(|played| played.distance(allowed.key()) <= CLOSE);
    Some(
        allowed
            .tagged(Tag::LosesGround)
            .in_form(if is_local { Form::Fight } else { Form::Later }),
    )
}
