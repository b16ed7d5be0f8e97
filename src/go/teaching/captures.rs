//! The captures that an error allows or misses, where the ownership bears them out.

use super::error::{CLOSE, Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::fates::LEAST_SWING;
use super::shapes::Shape;
use super::stones::{Stones, after};
use super::tactics::{self, Catch};
use crate::go::rules::ladder::{escapes, neighbours_with};

const FEW_STONES: usize = 2;

pub fn capture(error: &Error, chance: Chance) -> Option<Finding> {
    let Catch { form, stones } = tactics::catch(chance.board, chance.side, chance.key())?;
    let fates = &error.fates;
    let holds = match form {
        Form::Capture => {
            fates.swing(&stones.points) >= LEAST_SWING / 2.0 || !fates.stays_dead(&stones)
        }
        Form::DoubleAtari => !fates.stays_dead(&stones),
        _ => fates.falls(&stones),
    };
    let was_in_atari =
        |&stone| error.board().at(stone).is_some() && error.board().is_in_atari(stone);
    let finding = match form {
        Form::Capture if stones.points.iter().all(was_in_atari) => {
            chance.finding(Tag::LeavesStonesInAtari, Tag::MissesCapture)
        }
        Form::Ladder => chance.finding(Tag::AllowsCapture, Tag::MissesLadderCapture),
        _ => chance.finding(Tag::AllowsCapture, Tag::MissesCapture),
    };
    (holds && error.explains(chance.key())).then(|| finding.in_form(form).about(stones))
}

/// A fault of the move that the engine's reply, or the stones' fate, shows to matter.
pub fn fault(error: &Error) -> Option<Finding> {
    let played = error.played?;
    let (tag, stones) = tactics::fault(error.board(), error.mover(), played)?;
    let is_answered = |stones: &Stones| {
        error
            .reply()
            .is_some_and(|reply| stones.liberties(&error.after).contains(&reply))
    };
    let matters = match tag {
        Tag::StartsFailingLadder => is_answered(&stones) && !error.fates.may_die(&stones),
        Tag::SelfAtari => {
            is_answered(&stones)
                && error
                    .allowed()
                    .is_some_and(|allowed| !super::ko::takes(allowed))
        }
        Tag::AtariWhileInAtari => {
            let capture = *stones.liberties(&error.after).first()?;
            if error
                .reply()
                .is_some_and(|reply| reply != capture && reply.distance(played) <= CLOSE)
            {
                return None;
            }
            return Some(Finding::new(tag).naming(capture).about(stones));
        }
        _ => error.fates.may_die(&stones),
    };
    matters.then(|| Finding::new(tag).about(stones.named_near(played)))
}

/// An atari that may be answered, on the largest chain that it concerns.
pub fn atari(error: &Error, chance: Chance) -> Option<Finding> {
    let finding = chance.finding(Tag::AllowsAtari, Tag::MissesAtari);
    let prey = neighbours_with(chance.board, chance.key(), !chance.side, 2);
    let prey = Stones::chains_at(chance.board, prey, !chance.side)
        .into_iter()
        .max_by_key(Stones::count)?;
    let is_sound = finding.shape == Some(Shape::Atari)
        && !after(chance.board, chance.side, chance.key())?.is_in_atari(chance.key());
    let form = error.fates.falls(&prey).then_some(Form::Dies);
    (is_sound && error.explains(chance.key())).then(|| finding.in_form(form).about(prey))
}

/// The move is spent on a stone or two, while the better one is elsewhere.
pub fn too_little(error: &Error) -> Option<Finding> {
    let (board, mover, best) = (error.board(), error.mover(), error.best()?);
    let played = error.played.filter(|played| played.distance(best) > 1)?;
    let in_atari = |side| {
        let chains = Stones::chains_at(board, neighbours_with(board, played, side, 1), side);
        let stones = Stones {
            side,
            points: chains.into_iter().flat_map(|chain| chain.points).collect(),
        };
        (1..=FEW_STONES).contains(&stones.count()).then_some(stones)
    };
    let taken = in_atari(!mover).filter(|_| error.after.ko_point().is_none());
    let saved = in_atari(mover)
        .filter(|_| !error.after.is_in_atari(played) && !escapes(board, mover, best));
    let finding = |tag| move |stones: Stones| Finding::new(tag).about(stones.named_near(played));
    taken
        .map(finding(Tag::TakesTooLittle))
        .or(saved.map(finding(Tag::SavesTooLittle)))
}

/// The better move takes stones out of atari, which the error leaves there.
pub fn rescue(error: &Error) -> Option<Finding> {
    let missed = error
        .missed()
        .filter(|missed| escapes(missed.board, missed.side, missed.key()))?;
    let in_atari = neighbours_with(missed.board, missed.key(), missed.side, 1);
    let stones = Stones::chains_at(missed.board, in_atari, missed.side)
        .into_iter()
        .max_by_key(Stones::count)?;
    let is_left =
        error.after.at(stones.points[0]).is_some() && error.after.is_in_atari(stones.points[0]);
    is_left.then(|| {
        missed
            .tagged(Tag::MissesDefence)
            .in_form(Form::Atari)
            .about(stones)
    })
}
