//! What the board itself proves about a faulty move: ataris and ladders.

use super::reason::{Reason, Stones, Tag};
use crate::go::ladder::{self, Reader, neighbours_with};
use crate::go::{Board, Point};
use crate::record::Side;

/// A shorter chase is a plain atari, which no player would call a ladder.
const LADDER_MOVES: usize = 5;
/// A larger chain with two liberties is in a capturing race, or is being squeezed.
const LARGEST_PREY: usize = 5;

/// The chain that an atari at `point` chases in a real ladder, that `works` or not.
fn prey_of_ladder(board: &Board, side: Side, point: Point, works: bool) -> Option<Stones> {
    let chased = neighbours_with(board, point, !side, 2).filter(|&prey| {
        let mut reader = Reader::default();
        reader.catches(board, side, point, prey) == Ok(works) && reader.longest >= LADDER_MOVES
    });
    chased
        .filter_map(|prey| Stones::chain(board, prey))
        .find(|prey| prey.points.len() <= LARGEST_PREY)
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
        && let Some(own) = Stones::chain(&after, point)
    {
        if after.is_in_atari(point) {
            reasons.push(own.reason(Tag::SelfAtari, format!("Self-atari: {own} can be taken.")));
        } else if own.points.len() <= LARGEST_PREY + 1
            && runs_from_working_ladder(board, &after, side, point)
        {
            reasons.push(own.reason(
                Tag::RunsFromWorkingLadder,
                format!("Runs with {own} from a ladder that works."),
            ));
        } else if !captures_by_ladder && let Some(prey) = prey_of_ladder(board, side, point, false)
        {
            reasons.push(prey.reason(
                Tag::StartsFailingLadder,
                format!("Chases {prey} in a ladder that fails."),
            ));
        }
    }
    let Some(best) = best else { return reasons };
    let name = board.size().name(Some(best));
    if !captures_by_ladder && let Some(prey) = prey_of_ladder(board, side, best, true) {
        reasons.push(prey.reason(
            Tag::MissesLadderCapture,
            format!("Misses {name}, which takes {prey} in a ladder."),
        ));
    }
    if let Some(left) = stones_left_in_atari(board, &after, side, best) {
        reasons.push(left.reason(Tag::LeavesStonesInAtari, format!("Leaves {left} in atari.")));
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
fn stones_left_in_atari(before: &Board, after: &Board, side: Side, best: Point) -> Option<Stones> {
    let mut points = Vec::new();
    for (owner, stone) in before.stones() {
        let stays_in_atari = owner == side
            && before.is_in_atari(stone)
            && after.at(stone).is_some()
            && after.liberties(stone, 2) == before.liberties(stone, 2);
        if stays_in_atari
            && Reader::default().rescues(before, stone).contains(&best)
            && ladder::escapes(before, side, best)
        {
            points.push(stone);
        }
    }
    let size = before.size();
    (!points.is_empty()).then(|| Stones { side, points, size }.named_near(best))
}
