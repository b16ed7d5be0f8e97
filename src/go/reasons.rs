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

/// Whether an atari at `point` starts a real chase, and with what end.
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
    if let Some(point) = played.filter(|&point| after.at(point).is_some() && taken == 0) {
        let was_in_atari = neighbours_with(board, point, side, 1).next().is_some();
        match after.liberties(point, 3).len() {
            1 => reasons.push(Reason::SelfAtari),
            2 if was_in_atari && Reader::default().can_capture(&after, point) == Ok(true) => {
                reasons.push(Reason::RunsFromWorkingLadder)
            }
            _ if !captures_by_ladder && starts_ladder(board, side, point, false) => {
                reasons.push(Reason::StartsFailingLadder)
            }
            _ => {}
        }
    }
    let Some(best) = best else { return reasons };
    if !captures_by_ladder && starts_ladder(board, side, best, true) {
        reasons.push(Reason::MissesLadderCapture);
    }
    // Stones that were beyond saving, or that the engine gives up too, are not this move's fault.
    let is_left = |&(owner, stone): &(Side, Point)| {
        owner == side
            && board.liberties(stone, 2).len() == 1
            && after.at(stone).is_some()
            && after.liberties(stone, 2) == board.liberties(stone, 2)
            && Reader::default().rescues(board, stone).contains(&best)
            && ladder::escapes(board, side, best)
    };
    match board.stones().filter(is_left).count() {
        0 => {}
        stones => reasons.push(Reason::LeavesStonesInAtari(stones)),
    }
    reasons
}
