//! Which stones hang together, and the moves that cut or join them.

use super::stones::{Stones, after, around};
use crate::go::{Board, Point};
use crate::record::Side;

/// A two-space extension holds only so near the edge.
const HIGHEST_EXTENSION: u8 = 4;

/// Whether two stones of `side` stand in one of the usual shapes, with no enemy stone in its way.
fn are_linked(board: &Board, side: Side, one: Point, other: Point) -> bool {
    let (dx, dy) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
    let span =
        |a: u8, b: u8, is_long: bool| a.min(b) + u8::from(is_long)..=a.max(b) - u8::from(is_long);
    let rows = span(one.y, other.y, dy > 1);
    let between = rows.flat_map(|y| span(one.x, other.x, dx > 1).map(move |x| Point { x, y }));
    let in_the_way = between
        .filter(|&point| board.at(point) == Some(!side))
        .count();
    let is_low = |point| board.size().line_of(point) <= HIGHEST_EXTENSION;
    match (dx.min(dy), dx.max(dy)) {
        (0, 1) => true,
        (1, 1) => in_the_way < 2,
        (0 | 1, 2) => in_the_way == 0,
        (0, 3) => in_the_way == 0 && is_low(one) && is_low(other),
        _ => false,
    }
}

/// The groups of linked stones that have one of `points`.
fn groups_at(board: &Board, points: &[Point], side: Side) -> Vec<Stones> {
    let mut groups: Vec<Stones> = Vec::new();
    for &start in points {
        if board.at(start) != Some(side) || groups.iter().any(|group| group.has(start)) {
            continue;
        }
        let mut group = Stones {
            side,
            points: vec![start],
        };
        let mut next = 0;
        while let Some(&stone) = group.points.get(next) {
            for other in around(board, stone, 3) {
                if board.at(other) == Some(side)
                    && !group.has(other)
                    && are_linked(board, side, stone, other)
                {
                    group.points.push(other);
                }
            }
            next += 1;
        }
        groups.push(group);
    }
    groups
}

/// The parts into which a move of `side` at `point` cuts the opponent's stones, if it does.
pub fn cut_by(board: &Board, side: Side, point: Point) -> Vec<Stones> {
    let Some(next) = after(board, side, point).filter(|next| !next.is_in_atari(point)) else {
        return Vec::new();
    };
    let near = Vec::from_iter(around(board, point, 1));
    for whole in groups_at(board, &near, !side) {
        let own = Vec::from_iter(near.iter().copied().filter(|&stone| whole.has(stone)));
        let parts = groups_at(&next, &own, !side);
        if parts.len() > 1 {
            return parts;
        }
    }
    cut_at_a_diagonal(&next, side, point).unwrap_or_default()
}

/// The chains on both sides of a cutting point, however else they may be linked.
fn cut_at_a_diagonal(board: &Board, side: Side, point: Point) -> Option<Vec<Stones>> {
    let is_across =
        |other: &Point| other.x != point.x && other.y != point.y && board.at(*other) == Some(side);
    around(board, point, 1).filter(is_across).find_map(|other| {
        let corners = [
            Point {
                x: other.x,
                y: point.y,
            },
            Point {
                x: point.x,
                y: other.y,
            },
        ];
        Some(Stones::chains_at(board, corners, !side)).filter(|chains| chains.len() == 2)
    })
}

/// The parts that a move of `side` at `point` connects, if they were apart or could be cut there.
pub fn joined_by(board: &Board, side: Side, point: Point) -> Vec<Stones> {
    let is_linked = |&stone: &Point| {
        stone.distance(point) == 1 && are_linked(board, side, point, stone)
            || board.size().line_of(point) <= 2 && are_linked(board, side, point, stone)
    };
    let near = Vec::from_iter(around(board, point, 2).filter(is_linked));
    let parts = groups_at(board, &near, side);
    if parts.len() > 1 {
        parts
    } else {
        cut_by(board, !side, point)
    }
}
