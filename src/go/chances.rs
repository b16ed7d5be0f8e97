//! Which errors of a Go game belong together.

use super::teaching::Tag;
use super::{GoGame, Point, Size};
use crate::record::MoveReport;

type Report = MoveReport<GoGame>;

// In lines.
/// Best moves so far apart, about the same stones, are one chance.
const SAME_GROUP: u8 = 3;
/// A stone so close to a point changes what it is worth.
const CLOSE: u8 = 2;
const SAME_FIGHT: u8 = 3;

/// After more moves than this, a fight has moved on.
const LONGEST_PAUSE: usize = 6;
/// The very same point is one chance for so many moves, whatever is played around it.
const LONGEST_WAIT: usize = 12;
/// With more new stones around it, a point is another chance.
const MOST_NEW_STONES: usize = 3;

/// Only distances matter, so any board that is large enough will do.
fn point(name: &str) -> Option<Point> {
    Size::STANDARD.parse_point(name)
}

fn is_fault_of_its_own(error: &Report) -> bool {
    let tag = error.tags.first().and_then(|tag| tag.parse().ok());
    tag.is_some_and(Tag::is_of_the_move_itself)
}

/// A big point or a weak group stays what it is, however long it waits.
pub fn is_same_chance(moves: &[Report]) -> bool {
    let [earlier, between @ .., later] = moves else {
        return false;
    };
    let has_same_answer = earlier.best.is_some() && earlier.best == later.best;
    if has_same_answer && between.len() < LONGEST_WAIT && !is_fault_of_its_own(later) {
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

/// Whether the reason of `first` holds for `later` too. An episode can drift a long way.
pub fn is_explained_by(later: &Report, first: &Report) -> bool {
    let [one, other] = [first, later].map(|error| point(error.best.as_ref()?));
    one.zip(other)
        .is_some_and(|(one, other)| one.distance(other) <= 1)
        && (later.details.stones.is_empty() || shares_stones(first, later))
}

pub fn is_same_fight(one: &Report, other: &Report) -> bool {
    let points = point(&one.played).zip(point(&other.played));
    points.is_some_and(|(one, other)| one.distance(other) <= SAME_FIGHT)
}
