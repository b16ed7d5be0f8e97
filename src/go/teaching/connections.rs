//! The cuts that an error allows or misses, and the connections.

use super::error::{CLOSE, Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::links;
use super::stones::{Stones, after};
use crate::go::Point;

/// Stones hang on a cut if they are worse off by this much.
pub const LEAST_HARM: f64 = 0.2;

/// The part that a move at `key` cuts off or joins on, and the nearest stone of another.
struct Parts {
    weaker: Stones,
    other: Point,
}

impl Parts {
    fn of(error: &Error, mut parts: Vec<Stones>, key: Point, least_harm: f64) -> Option<Parts> {
        let harm = |part: &Stones| error.fates.swing(&part.points);
        let safety = |part: &Stones| error.fates.at_worst(part.side, &part.points);
        parts.sort_by(|a, b| safety(a).total_cmp(&safety(b)));
        let weaker = parts.remove(parts.iter().position(|part| harm(part) >= least_harm)?);
        let other = parts.into_iter().next()?.named_near(key).points[0];
        Some(Parts { weaker, other })
    }

    fn tell(self, finding: Finding) -> Finding {
        finding.naming(self.other).about(self.weaker)
    }
}

/// A cut at once, or after one push that is answered.
pub fn cut(error: &Error, chance: Chance, least_harm: f64) -> Option<Finding> {
    let Chance { board, side, .. } = chance;
    let key = Some(chance.key()).filter(|&key| error.explains(key))?;
    let finding = chance.finding(Tag::AllowsCut, Tag::MissesCut);
    if let Some(parts) = Parts::of(error, links::cut_by(board, side, key), key, least_harm) {
        let dies = error.fates.falls(&parts.weaker);
        return Some(parts.tell(finding.in_form(dies.then_some(Form::Dies))));
    }
    let &[_, answer, cut, ..] = chance.line else {
        return None;
    };
    let pushed = after(&after(board, side, key)?, !side, answer)?;
    let mut parts = Parts::of(error, links::cut_by(&pushed, side, cut), cut, LEAST_HARM)?;
    parts.weaker.points.retain(|&stone| stone != answer);
    let is_local = key.distance(cut) <= CLOSE && key.distance(answer) <= CLOSE;
    let finding = Finding {
        line: vec![key, answer, cut],
        ..finding.in_form(Form::Later)
    };
    (parts.weaker.count() > 1 && is_local).then(|| parts.tell(finding))
}

/// `allowed_cut` is the one that the error lets the opponent make.
pub fn connection(
    error: &Error,
    allowed_cut: Option<&Finding>,
    least_harm: f64,
) -> Option<Finding> {
    let missed = error.missed()?;
    let (key, finding) = (missed.key(), missed.tagged(Tag::MissesConnection));
    let joined = |point| links::joined_by(missed.board, missed.side, point);
    if let Some(parts) =
        Parts::of(error, joined(key), key, least_harm).filter(|_| error.explains(key))
    {
        let is_beside = error.played.is_some_and(|played| played.distance(key) == 1);
        let is_joined_too =
            is_beside && links::joined_by(&error.after, missed.side, key).is_empty();
        return Some(parts.tell(finding.in_form(is_joined_too.then_some(Form::Solid))));
    }
    let cut = allowed_cut?
        .line
        .last()
        .filter(|cut| cut.distance(key) <= 1)?;
    Some(finding.in_form(Form::Guards).naming(*cut))
}
