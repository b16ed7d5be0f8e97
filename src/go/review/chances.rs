//! Which errors of a Go game belong together.

use super::measures::Start;
use crate::go::teaching::Tag;
use crate::go::{GoGame, Point, Size};
use crate::record::{Measures, MoveReport};

type Report = MoveReport<GoGame>;

// In lines.
/// Best moves so far apart, about the same stones, are one chance.
const SAME_GROUP: u8 = 3;
/// A stone so close to a point changes what it is worth.
const CLOSE: u8 = 2;

/// After more moves than this, a fight has moved on.
const LONGEST_PAUSE: usize = 6;
/// The very same point is one chance for so many moves, whatever is played around it.
const LONGEST_WAIT: usize = 12;
/// With more new stones around it, a point is another chance.
const MOST_NEW_STONES: usize = 3;

/// The game is late when this share of the points has been played.
const LATE: f64 = 0.33;
const WORTH_IF_LATE: f64 = 0.15;
/// The better move is beside the played one, or beside the opponent's last.
const WORTH_IF_LOCAL: f64 = 1.4;
const WORTH_IF_AN_ANSWER: f64 = 1.3;
const WORTH_AFTER_AN_ERROR: f64 = 0.6;

/// Only distances matter, so any board that is large enough will do.
fn point(name: &str) -> Option<Point> {
    Size::STANDARD.parse_point(name)
}

fn is_fault_of_its_own(error: &Report) -> bool {
    let tag = error.tags.first().and_then(|tag| tag.parse().ok());
    tag.is_some_and(Tag::is_of_the_move_itself)
}

fn loses_stones(error: &Report) -> bool {
    error
        .facts
        .iter()
        .any(|fact| matches!(fact.tag, Tag::LosesGroup | Tag::LosesRace))
}

fn is_in_a_ko(error: &Report) -> bool {
    error.facts.iter().any(|fact| fact.tag.is_of_a_ko())
}

/// A big point or a weak group stays what it is, however long it waits.
pub fn is_same_chance(moves: &[Report]) -> bool {
    let [earlier, between @ .., later] = moves else {
        return false;
    };
    if loses_stones(later) && !(loses_stones(earlier) && shares_stones(earlier, later)) {
        return false;
    }
    let has_same_answer = earlier.best.is_some() && earlier.best == later.best;
    if has_same_answer && between.len() < LONGEST_WAIT && !is_fault_of_its_own(later) {
        return true;
    }
    if [earlier, later].into_iter().all(is_in_a_ko) && between.len() < LONGEST_PAUSE {
        return true;
    }
    let is_same_group = shares_stones(earlier, later) && between.len() < LONGEST_PAUSE;
    if is_fault_of_its_own(earlier) || is_fault_of_its_own(later) {
        return is_same_group && earlier.tags.first() == later.tags.first();
    }
    let [Some(first), Some(last)] = [earlier, later].map(|error| point(error.best.as_ref()?))
    else {
        return false;
    };
    let played = between.iter().filter_map(|report| point(&report.played));
    let new_stones = played
        .filter(|stone| stone.distance(first) <= CLOSE)
        .count();
    first.distance(last) <= 1 && new_stones <= MOST_NEW_STONES
        || first.distance(last) <= SAME_GROUP && is_same_group
}

fn shares_stones(one: &Report, other: &Report) -> bool {
    one.details
        .stones
        .iter()
        .any(|stone| other.details.stones.contains(stone))
}

/// How much there is to learn from the last of `moves`. The factors follow where human reviewers
/// of kyu games show a better move, in 70 games of the Go Teaching Ladder.
pub fn lesson_value(moves: &[Report], start: &Start) -> f64 {
    let [earlier @ .., error] = moves else {
        return 0.0;
    };
    let area = f64::from(start.width) * f64::from(start.height);
    let lateness = (earlier.len() as f64 / (LATE * area)).min(1.0);
    let best = error.best.as_deref().and_then(point);
    let is_near_best = |report: &Report| {
        best.zip(point(&report.played))
            .is_some_and(|(best, other)| best.distance(other) <= CLOSE)
    };
    let factors = [
        (is_near_best(error), WORTH_IF_LOCAL),
        (earlier.last().is_some_and(is_near_best), WORTH_IF_AN_ANSWER),
        (
            earlier.iter().nth_back(1).is_some_and(Report::is_error),
            WORTH_AFTER_AN_ERROR,
        ),
    ];
    let factors = factors
        .into_iter()
        .filter_map(|(holds, factor)| holds.then_some(factor));
    GoGame::cost(error) * WORTH_IF_LATE.powf(lateness) * factors.product::<f64>()
}
