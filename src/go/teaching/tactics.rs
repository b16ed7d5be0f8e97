//! What the board itself proves of a move: captures, ataris, ladders, nets and snapbacks.

use super::fact::{Form, Tag};
use super::stones::{Stones, after, around};
use crate::go::rules::ladder::{self, Reader, neighbours_with};
use crate::go::{Board, Point};
use crate::record::Side;

/// A shorter chase is a plain atari, which no player would call a ladder.
const LADDER_MOVES: usize = 5;
/// A larger chain with two liberties is in a capturing race, or is being squeezed.
const LARGEST_PREY: usize = 5;

/// Stones that a move takes or traps.
pub(super) struct Catch {
    pub form: Form,
    pub stones: Stones,
}

/// Taking a ko is no catch, since it can be taken back.
pub(super) fn catch(board: &Board, side: Side, point: Point) -> Option<Catch> {
    let next = after(board, side, point).filter(|next| next.ko_point().is_none())?;
    let catch = |form, chains: Vec<Stones>| {
        let points = chains.into_iter().flat_map(|chain| chain.points).collect();
        Some(Catch {
            form,
            stones: Stones {
                side: !side,
                points,
            },
        })
    };
    let short_of = |liberties| {
        Stones::chains_at(
            board,
            neighbours_with(board, point, !side, liberties),
            !side,
        )
    };
    let (taken, in_atari) = (short_of(1), short_of(2));
    if !taken.is_empty() {
        return catch(Form::Capture, taken);
    }
    if next.is_in_atari(point) {
        return catch(Form::Snapback, vec![snapback(&next, side, point)?]);
    }
    if is_double_atari(&next, &in_atari) {
        return catch(Form::DoubleAtari, in_atari);
    }
    if let Some(prey) = prey_of_ladder(board, side, point, true) {
        return catch(Form::Ladder, vec![prey]);
    }
    let is_lost = |chain: &Stones| Reader::default().is_lost(&next, chain.points[0]) == Ok(true);
    match in_atari.into_iter().find(is_lost) {
        Some(lost) => catch(Form::Atari, vec![lost]),
        None => catch(Form::Net, vec![netted(board, &next, side, point)?]),
    }
}

/// No one move saves both.
fn is_double_atari(board: &Board, chains: &[Stones]) -> bool {
    let [one, other, ..] = chains else {
        return false;
    };
    let [first, second] =
        [one, other].map(|chain| Reader::default().rescues(board, chain.points[0]));
    !first.iter().any(|rescue| second.contains(rescue))
}

/// The stones that are taken back if they take the stone that `side` has thrown in at `point`.
fn snapback(board: &Board, side: Side, point: Point) -> Option<Stones> {
    let taken = after(board, !side, *board.liberties(point, 1).first()?)?;
    let stones = Stones::chains_at(board, neighbours_with(board, point, !side, 1), !side).pop()?;
    after(&taken, side, point)?
        .at(stones.points[0])
        .is_none()
        .then_some(stones)
}

/// A chain that the move does not touch, and that could run before it but cannot now.
fn netted(before: &Board, board: &Board, side: Side, point: Point) -> Option<Stones> {
    let can_run = |board: &Board, prey: &Stones| {
        let stone = prey.points[0];
        let mut ways = Reader::default().rescues(board, stone);
        ways.extend(prey.liberties(board));
        ways.into_iter()
            .any(|way| Reader::default().saves(board, !side, way, stone) != Ok(false))
    };
    let near = Stones::chains_at(board, around(board, point, 2), !side);
    near.into_iter().find(|prey| {
        prey.count() <= LARGEST_PREY
            && board.size().line_of(point) > 1
            && prey.liberties(before).len() == 2
            && !prey.liberties(before).contains(&point)
            && can_run(before, prey)
            && !can_run(board, prey)
    })
}

/// A chase is no ladder if the prey can take a chasing stone, or if it runs along the edge.
fn is_ladder_shape(board: &Board, prey: &Stones) -> bool {
    let chasers = prey
        .border(board)
        .into_iter()
        .filter(|&point| board.at(point).is_some());
    prey.count() <= LARGEST_PREY
        && prey
            .points
            .iter()
            .all(|&stone| board.size().line_of(stone) > 1)
        && !chasers.into_iter().any(|chaser| board.is_in_atari(chaser))
}

/// The chain that an atari at `point` chases in a real ladder, that `works` or not.
fn prey_of_ladder(board: &Board, side: Side, point: Point, works: bool) -> Option<Stones> {
    let next = after(board, side, point)?;
    let is_chased = |prey: &Stones| {
        let mut reader = Reader::default();
        is_ladder_shape(board, prey)
            && is_ladder_shape(&next, prey)
            && prey
                .liberties(&next)
                .iter()
                .all(|&way| board.size().line_of(way) > 1)
            && reader.catches(board, side, point, prey.points[0]) == Ok(works)
            && reader.longest >= LADDER_MOVES
    };
    let chains = Stones::chains_at(board, neighbours_with(board, point, !side, 2), !side);
    chains.into_iter().find(is_chased)
}

/// What is wrong with a move at `point` whatever else is on the board, and the stones concerned.
pub(super) fn fault(board: &Board, side: Side, point: Point) -> Option<(Tag, Stones)> {
    let next = after(board, side, point).filter(|next| next.lost[!side] == board.lost[!side])?;
    let own = Stones::chain(&next, point)?;
    if next.is_in_atari(point) {
        return snapback(&next, side, point)
            .is_none()
            .then_some((Tag::SelfAtari, own));
    }
    if runs_from_working_ladder(board, &next, side, point) {
        return Some((Tag::RunsFromWorkingLadder, own));
    }
    if let Some(chaser) = chaser_in_atari(board, &next, side, point) {
        return Some((Tag::AtariWhileInAtari, chaser));
    }
    let prey = prey_of_ladder(board, side, point, false)?;
    (!ladder::captures(board, side, point)).then_some((Tag::StartsFailingLadder, prey))
}

/// Stones of `side` that were in atari already, and by whose capture the prey gets out of its own.
fn chaser_in_atari(before: &Board, next: &Board, side: Side, point: Point) -> Option<Stones> {
    let [prey] = &Stones::chains_at(before, neighbours_with(before, point, !side, 2), !side)[..]
    else {
        return None;
    };
    let chasers = Stones::chains_at(before, prey.border(before), side);
    chasers.into_iter().find(|chaser| {
        let taken = next
            .liberties(chaser.points[0], 2)
            .first()
            .and_then(|&last| after(next, !side, last));
        before.is_in_atari(chaser.points[0])
            && taken.is_some_and(|taken| {
                taken.at(chaser.points[0]).is_none()
                    && taken.ko_point().is_none()
                    && !taken.is_in_atari(prey.points[0])
            })
    })
}

/// Whether the move at `point` extends a chain out of atari, to two liberties that do not save it.
fn runs_from_working_ladder(before: &Board, after: &Board, side: Side, point: Point) -> bool {
    let mut reader = Reader::default();
    let prey = Stones::chains_at(before, neighbours_with(before, point, side, 1), side);
    before.size().line_of(point) > 1
        && prey
            .first()
            .is_some_and(|prey| is_ladder_shape(before, prey))
        && after.liberties(point, 3).len() == 2
        && reader.can_capture(after, point) == Ok(true)
        && reader.longest + 2 >= LADDER_MOVES
}

/// What the board proves of `played`, where the engine's move is `best`.
pub fn tags_of(board: &Board, side: Side, played: Point, best: Option<Point>) -> Vec<Tag> {
    let is_ladder = |point| prey_of_ladder(board, side, point, true).is_some();
    let misses = best.is_some_and(is_ladder) && !ladder::captures(board, side, played);
    let own = fault(board, side, played).map(|(tag, _)| tag);
    own.into_iter()
        .chain(misses.then_some(Tag::MissesLadderCapture))
        .collect()
}
