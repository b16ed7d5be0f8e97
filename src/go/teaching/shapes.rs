//! What players call a move, by the stones around it.

use serde::{Deserialize, Serialize};

use super::fact::Form;
use super::links;
use super::stones::{Stones, after, around};
use crate::go::rules::ladder::neighbours_with;
use crate::go::{Board, Point};
use crate::record::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Shape {
    Capture,
    Atari,
    Cut,
    Connection,
    Hane,
    Block,
    Extension,
    Attachment,
    Peep,
    Diagonal,
    Jump,
    KnightsMove,
}

fn offset(one: Point, other: Point) -> (u8, u8) {
    let (dx, dy) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
    (dx.min(dy), dx.max(dy))
}

/// The two other corners of the square that has this diagonal.
fn corners(one: Point, other: Point) -> [Point; 2] {
    [
        Point {
            x: one.x,
            y: other.y,
        },
        Point {
            x: other.x,
            y: one.y,
        },
    ]
}

/// The stone of `side` at each point that lies at this offset from `point`.
fn stones_at(
    board: &Board,
    side: Side,
    point: Point,
    wanted: (u8, u8),
) -> impl Iterator<Item = Point> {
    around(board, point, wanted.1)
        .filter(move |&other| offset(point, other) == wanted && board.at(other) == Some(side))
}

impl Shape {
    pub fn of(board: &Board, side: Side, point: Point) -> Option<Shape> {
        let has = |side, offset| stones_at(board, side, point, offset).next().is_some();
        let (touches_own, touches_enemy) = (has(side, (0, 1)), has(!side, (0, 1)));
        let is_clear = around(board, point, 1).all(|other| board.at(other).is_none());
        let is_short = |liberties| {
            neighbours_with(board, point, !side, liberties)
                .next()
                .is_some()
        };
        let joins_chains = Stones::chains_beside(board, point, side).len() > 1;
        let bends_round = |own: Point| {
            corners(point, own)
                .iter()
                .any(|&at| board.at(at) == Some(!side))
        };
        Some(match () {
            () if is_short(1) => Shape::Capture,
            () if joins_chains && !links::joined_by(board, side, point).is_empty() => {
                Shape::Connection
            }
            () if is_short(2) => Shape::Atari,
            () if touches_enemy && !links::cut_by(board, side, point).is_empty() => Shape::Cut,
            () if !touches_own && stones_at(board, side, point, (1, 1)).any(bends_round) => {
                Shape::Hane
            }
            () if touches_own && blocks(board, side, point) => Shape::Block,
            () if touches_own && !touches_enemy && !joins_chains => Shape::Extension,
            () if touches_own => return None,
            () if touches_enemy => Shape::Attachment,
            () if peeps(board, side, point) => Shape::Peep,
            () if has(side, (1, 1)) => Shape::Diagonal,
            () if is_clear && has(side, (0, 2)) => Shape::Jump,
            () if is_clear && has(side, (1, 2)) => Shape::KnightsMove,
            () => return None,
        })
    }
}

/// Whether the move stands in front of a row of enemy stones.
fn blocks(board: &Board, side: Side, point: Point) -> bool {
    stones_at(board, !side, point, (0, 2)).any(|behind| {
        let front = Point {
            x: point.x.midpoint(behind.x),
            y: point.y.midpoint(behind.y),
        };
        board.at(front) == Some(!side)
    })
}

/// Whether the move stands beside a point at which it then threatens to cut.
fn peeps(board: &Board, side: Side, point: Point) -> bool {
    after(board, side, point).is_some_and(|next| {
        board.size().neighbours(point).any(|gap| {
            Stones::chains_beside(board, gap, !side).len() > 1
                && !links::cut_by(&next, side, gap).is_empty()
        })
    })
}

/// Whether the move makes three stones in a bend around an empty point, and has no other use.
pub fn makes_empty_triangle(board: &Board, side: Side, point: Point) -> bool {
    let is_empty_triangle = |across: Point| {
        let [one, other] = corners(point, across);
        let contents = [one, other, across].map(|at| board.at(at));
        contents.iter().filter(|&&at| at == Some(side)).count() == 2 && contents.contains(&None)
    };
    let mut diagonals = around(board, point, 1).filter(|&other| offset(point, other) == (1, 1));
    !matches!(
        Shape::of(board, side, point),
        Some(Shape::Capture | Shape::Atari | Shape::Connection)
    ) && board.size().line_of(point) > 1
        && diagonals.any(is_empty_triangle)
}

/// The nearest stone on each hand along the edge that `point` is nearest to, with how far it is.
fn flanks(board: &Board, point: Point) -> [Option<(Side, u8)>; 2] {
    const FARTHEST: u8 = 6;
    let size = board.size();
    let runs_across = size.line_of(point) == point.y.min(size.height - 1 - point.y) + 1;
    let along = |at: Point| {
        if runs_across {
            (at.x, at.y)
        } else {
            (at.y, at.x)
        }
    };
    let (own, depth) = along(point);
    [std::cmp::Ordering::Less, std::cmp::Ordering::Greater].map(|hand| {
        let stones = around(board, point, FARTHEST).filter_map(|at| {
            let (place, other_depth) = along(at);
            let is_on_the_side = other_depth.abs_diff(depth) <= 2 && size.line_of(at) <= 4;
            Some((board.at(at)?, place.abs_diff(own)))
                .filter(|_| is_on_the_side && place.cmp(&own) == hand)
        });
        stones.min_by_key(|&(_, distance)| distance)
    })
}

fn is_in_a_corner(board: &Board, point: Point, lines: u8) -> bool {
    let size = board.size();
    point.x.min(size.width - 1 - point.x) < lines && point.y.min(size.height - 1 - point.y) < lines
}

fn has_near(board: &Board, side: Side, point: Point, reach: u8) -> bool {
    around(board, point, reach).any(|other| board.at(other) == Some(side))
}

/// Whether the move goes alone between enemy stones on a side, or under one in a corner.
pub fn invades(board: &Board, side: Side, point: Point) -> bool {
    let is_enemy = |flank: Option<(Side, u8)>| flank.is_some_and(|(owner, _)| owner != side);
    let is_under = is_in_a_corner(board, point, 3) && has_near(board, !side, point, 2);
    (2..=4).contains(&board.size().line_of(point))
        && !has_near(board, side, point, 2)
        && big_point(board, side, point).is_none_or(|_| is_under)
        && (is_under || flanks(board, point).into_iter().all(is_enemy))
}

/// The kind of opening move that it is, if it is one.
pub fn big_point(board: &Board, side: Side, point: Point) -> Option<Form> {
    let is_alone = around(board, point, 1).all(|other| board.at(other).is_none());
    if !is_alone || !(3..=4).contains(&board.size().line_of(point)) {
        return None;
    }
    let near = around(board, point, 3).filter(|&other| board.at(other).is_some());
    let is_own = |flank: Option<(Side, u8)>| flank.is_some_and(|(owner, _)| owner == side);
    match Vec::from_iter(near)[..] {
        [] if is_in_a_corner(board, point, 4) => Some(Form::Corner),
        [stone] if is_in_a_corner(board, stone, 4) && board.at(stone) == Some(side) => {
            Some(Form::Enclosure)
        }
        [stone] if is_in_a_corner(board, stone, 4) => Some(Form::Approach),
        _ => flanks(board, point)
            .into_iter()
            .any(is_own)
            .then_some(Form::Extension),
    }
}
