//! What the board itself proves about a faulty move, in a player's words.

use std::fmt;

use super::ladder::{self, Reader, neighbours_with};
use super::{Board, Point};
use crate::record::Side;
use crate::text::counted;

/// A shorter chase is a plain atari, which no player would call a ladder.
const LADDER_MOVES: usize = 5;

/// Each has a `Tag`, on whose name scripts match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Tag), derive(strum::Display, strum::EnumString))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Reason {
    RunsFromWorkingLadder,
    StartsFailingLadder,
    MissesLadderCapture,
    SelfAtari,
    LeavesStonesInAtari(usize),
}

impl Reason {
    pub fn tag(self) -> Tag {
        self.into()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::RunsFromWorkingLadder => f.write_str("runs from a ladder that works"),
            Reason::StartsFailingLadder => f.write_str("starts a ladder that fails"),
            Reason::MissesLadderCapture => f.write_str("misses a ladder capture"),
            Reason::SelfAtari => f.write_str("is self-atari"),
            Reason::LeavesStonesInAtari(stones) => {
                write!(f, "leaves {} in atari", counted(*stones, "stone"))
            }
        }
    }
}

/// Whether an atari at `point` starts a real chase, that `works` or not.
fn starts_ladder(board: &Board, side: Side, point: Point, works: bool) -> bool {
    neighbours_with(board, point, !side, 2).any(|prey| {
        let mut reader = Reader::default();
        reader.catches(board, side, point, prey) == Ok(works) && reader.longest >= LADDER_MOVES
    })
}

/// What is wrong with `played`, where the engine's move is `best`.
pub fn of_move(
    board: &Board,
    side: Side,
    played: Option<Point>,
    best: Option<Point>,
) -> Vec<Reason> {
    let mut after = board.clone();
    let Ok(taken) = after.play(side, played, true) else {
        return Vec::new();
    };
    let mut reasons = Vec::new();
    let captures_by_ladder = played.is_some_and(|point| ladder::captures(board, side, point));
    if let Some(point) = played
        && taken == 0
        && after.at(point).is_some()
    {
        if after.is_in_atari(point) {
            reasons.push(Reason::SelfAtari);
        } else if runs_from_working_ladder(board, &after, side, point) {
            reasons.push(Reason::RunsFromWorkingLadder);
        } else if !captures_by_ladder && starts_ladder(board, side, point, false) {
            reasons.push(Reason::StartsFailingLadder);
        }
    }
    let Some(best) = best else { return reasons };
    if !captures_by_ladder && starts_ladder(board, side, best, true) {
        reasons.push(Reason::MissesLadderCapture);
    }
    let stones = stones_left_in_atari(board, &after, side, best);
    if stones > 0 {
        reasons.push(Reason::LeavesStonesInAtari(stones));
    }
    reasons
}

/// Whether the move at `point` extends a chain out of atari, to two liberties that do not save it.
fn runs_from_working_ladder(before: &Board, after: &Board, side: Side, point: Point) -> bool {
    let was_in_atari = neighbours_with(before, point, side, 1).next().is_some();
    was_in_atari
        && after.liberties(point, 3).len() == 2
        && Reader::default().can_capture(after, point) == Ok(true)
}

/// Stones that were beyond saving, or that the engine gives up too, are not the move's fault.
fn stones_left_in_atari(before: &Board, after: &Board, side: Side, best: Point) -> usize {
    let mut left = 0;
    for (owner, stone) in before.stones() {
        let stays_in_atari = owner == side
            && before.is_in_atari(stone)
            && after.at(stone).is_some()
            && after.liberties(stone, 2) == before.liberties(stone, 2);
        if stays_in_atari
            && Reader::default().rescues(before, stone).contains(&best)
            && ladder::escapes(before, side, best)
        {
            left += 1;
        }
    }
    left
}
