//! The cuts that an error allows or misses, and the connections.

use super::error::{CLOSE, Chance, Error};
use super::fact::{Finding, Form, Tag};
use super::links;
use super::stones::{Stones, after};

/// Stones that are cut off are worse off by this much, at least.
const LEAST_HARM: f64 = 0.2;

/// Of `parts`, the one that has most at stake.
fn weakest(error: &Error, parts: Vec<Stones>) -> Option<Stones> {
    let harm = |part: &Stones| error.fates.swing(&part.points);
    let safety = |part: &Stones| error.fates.at_worst(part.side, &part.points);
    let harmed = parts.into_iter().filter(|part| harm(part) >= LEAST_HARM);
    harmed.min_by(|a, b| safety(a).total_cmp(&safety(b)))
}

/// A cut at once, or after one push that is answered.
pub fn cut(error: &Error, chance: Chance) -> Option<Finding> {
    let Chance { board, side, .. } = chance;
    let mut finding = chance.finding(Tag::AllowsCut, Tag::MissesCut);
    let at_once = weakest(error, links::cut_by(board, side, chance.key()));
    let stones = at_once.or_else(|| {
        let &[push, answer, cut, ..] = chance.line else {
            return None;
        };
        let pushed = after(&after(board, side, push)?, !side, answer)?;
        finding.line = vec![push, answer, cut];
        finding.form = Some(Form::Later);
        let mut stones = weakest(error, links::cut_by(&pushed, side, cut))?;
        stones.points.retain(|&stone| stone != answer);
        (stones.count() > 1 && push.distance(cut) <= CLOSE && push.distance(answer) <= CLOSE)
            .then_some(stones)
    })?;
    if finding.form.is_none() && error.fates.falls(&stones) {
        finding.form = Some(Form::Dies);
    }
    error.explains(chance.key()).then(|| finding.about(stones))
}

/// `allowed_cut` is the one that the error lets the opponent make.
pub fn connection(error: &Error, allowed_cut: Option<&Finding>) -> Option<Finding> {
    let missed = error.missed()?;
    let finding = missed.tagged(Tag::MissesConnection);
    if let Some(stones) = weakest(
        error,
        links::joined_by(missed.board, missed.side, missed.key()),
    ) {
        return error.explains(missed.key()).then(|| finding.about(stones));
    }
    let cut = allowed_cut.filter(|cut| {
        cut.line
            .iter()
            .step_by(2)
            .any(|point| point.distance(missed.key()) <= 1)
    })?;
    let mut stones = cut.stones.clone()?;
    stones
        .points
        .retain(|&stone| missed.board.at(stone).is_some());
    (stones.count() > 0).then(|| finding.in_form(Form::Guards).about(stones))
}
