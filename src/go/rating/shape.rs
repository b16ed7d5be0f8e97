//! What a Go player's moves show without an engine: local shapes, distances and simple tactics.

use std::sync::LazyLock;

use super::timeline::Timeline;
use crate::go::{Board, GoGame, Point, Symmetry, ladder};
use crate::math::mix;
use crate::rating::features::MoveFeatures;
use crate::record::{BySide, Side};

const MOST_MOVES: usize = 240;
/// The squared radius of each shape around a move.
const RADII: [i8; 6] = [2, 4, 5, 9, 13, 25];

/// A step from the move, with a hash for each thing that can be there under each symmetry.
struct Cell {
    step: (i8, i8),
    hashes: [[u64; 8]; 5],
}

const OWN: usize = 0;
const ENEMY: usize = 1;
const EDGE: usize = 2;
const ENEMY_LAST: usize = 3;
const OWN_LAST: usize = 4;

fn cell_hashes(step: (i8, i8)) -> [[u64; 8]; 5] {
    let hash = |content: u8, (x, y): (i8, i8)| {
        mix(u64::from_le_bytes([
            x as u8, y as u8, content, 0, 0, 0, 0, 1,
        ]))
    };
    [0, 1, 2, 3, 4].map(|content| Symmetry::ALL.map(|symmetry| hash(content, symmetry.turn(step))))
}

/// The cells that each radius adds to the one before.
static RINGS: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| {
    let steps = || (-5..=5_i8).flat_map(|x| (-5..=5_i8).map(move |y| (x, y)));
    let ring = |(inner, outer): (i8, i8)| {
        steps()
            .filter(|(x, y)| (inner + 1..=outer).contains(&(x * x + y * y)))
            .map(|step| Cell {
                step,
                hashes: cell_hashes(step),
            })
            .collect()
    };
    std::iter::once(0)
        .chain(RADII)
        .zip(RADII)
        .map(ring)
        .collect()
});

pub fn features(game: &GoGame) -> BySide<MoveFeatures> {
    let mut sides = BySide::<MoveFeatures>::default();
    let boards = game.boards();
    let point_of =
        |index: Option<usize>| game.moves[index.filter(|&index| index >= game.placements)?].point;
    for index in (game.placements..game.moves.len()).take(MOST_MOVES) {
        let (side, Some(point)) = (game.moves[index].side, game.moves[index].point) else {
            continue;
        };
        let last = [1, 2].map(|back| point_of(index.checked_sub(back)));
        let own = &mut sides[side];
        own.moves += 1;
        let stage = [8, 20, 40, 70, 110, 160]
            .into_iter()
            .filter(|&start| index - game.placements >= start)
            .count() as u64;
        let smallest = note_shapes(own, &boards[index], side, point, last, stage);
        note_place(own, game, point, last, stage);
        note_tactics(own, &boards[index], side, point, [smallest, stage]);
        note_ladders(own, &boards[index], side, point, stage);
    }
    let timeline = Timeline::of(game, MOST_MOVES);
    for side in Side::BOTH {
        sides[side].encoder = Some(std::sync::Arc::new(super::timeline::SideEncoder {
            timeline: timeline.clone(),
            side,
        }));
        sides[side].board = Some(game.size);
        sides[side].features = vec![(sides[side].moves as f64).ln_1p()];
    }
    sides
}

/// Notes the shape at each radius, with and without where the last moves were. Returns the smallest.
fn note_shapes(
    own: &mut MoveFeatures,
    board: &Board,
    side: Side,
    point: Point,
    last: [Option<Point>; 2],
    stage: u64,
) -> u64 {
    let (mut plain, mut marks, mut smallest) = ([0_u64; 8], [[0_u64; 8]; 2], 0);
    let add = |sums: &mut [u64; 8], hashes: &[u64; 8]| {
        sums.iter_mut()
            .zip(hashes)
            .for_each(|(sum, hash)| *sum ^= hash)
    };
    // The least of the eight hashes is the same however the board is turned.
    let least = |parts: &[[u64; 8]]| {
        (0..8)
            .map(|turn| parts.iter().fold(0, |sum, part| sum ^ part[turn]))
            .min()
            .unwrap_or(0)
    };
    for (radius, ring) in (0..).zip(RINGS.iter()) {
        for Cell { step, hashes } in ring {
            let there = Point {
                x: point.x.wrapping_add_signed(step.0),
                y: point.y.wrapping_add_signed(step.1),
            };
            if !board.size().contains(there) {
                add(&mut plain, &hashes[EDGE]);
            } else if let Some(owner) = board.at(there) {
                add(&mut plain, &hashes[if owner == side { OWN } else { ENEMY }]);
                if let Some(back) = last.iter().position(|&recent| recent == Some(there)) {
                    add(&mut marks[back], &hashes[[ENEMY_LAST, OWN_LAST][back]]);
                }
            }
        }
        own.note(radius, [least(&[plain])]);
        if radius < 4 {
            own.note(10 + radius, [least(&[plain, marks[0]])]);
        }
        if radius < 2 {
            own.note(20 + radius, [least(&[plain]), stage / 2]);
            own.note(25 + radius, [least(&[plain, marks[0], marks[1]])]);
        }
        if radius == 0 {
            smallest = least(&[plain]);
        }
    }
    smallest
}

fn note_place(
    own: &mut MoveFeatures,
    game: &GoGame,
    point: Point,
    last: [Option<Point>; 2],
    stage: u64,
) {
    let sorted = |a: u8, b: u8| [a.min(b), a.max(b)].map(u64::from);
    let [line, other_line] = sorted(
        point.x.min(game.size.width - 1 - point.x),
        point.y.min(game.size.height - 1 - point.y),
    );
    let gap = |recent: Option<Point>, most: u8| {
        recent.map_or([99; 2], |recent| {
            sorted(
                recent.x.abs_diff(point.x).min(most),
                recent.y.abs_diff(point.y).min(most),
            )
        })
    };
    let ([near, far], [own_near, own_far]) = (gap(last[0], 6), gap(last[1], 4));
    own.note(30, [line, other_line, stage]);
    own.note(31, [near, far, stage]);
    own.note(32, [near.min(4), far.min(4), own_near, own_far]);
    own.note(33, [line.min(4), far, stage]);
}

fn note_tactics(
    own: &mut MoveFeatures,
    board: &Board,
    side: Side,
    point: Point,
    [shape, stage]: [u64; 2],
) {
    let weakest = |owner: Side| {
        let stones = board
            .size()
            .neighbours(point)
            .filter(|&stone| board.at(stone) == Some(owner));
        stones
            .map(|stone| board.liberties(stone, 4).len() as u64)
            .min()
            .unwrap_or(0)
    };
    let mut after = board.clone();
    let taken = after.play(side, Some(point), true).unwrap_or(0).min(3) as u64;
    let liberties = if after.at(point).is_some() {
        after.liberties(point, 4).len() as u64
    } else {
        0
    };
    let (friend, foe) = (weakest(side), weakest(!side));
    own.note(35, [friend, foe, taken, liberties, stage]);
    own.note(36, [friend, foe, liberties, shape]);
}

fn note_ladders(own: &mut MoveFeatures, board: &Board, side: Side, point: Point, stage: u64) {
    let was_in_atari = ladder::neighbours_with(board, point, side, 1)
        .next()
        .is_some();
    let gives_atari = ladder::neighbours_with(board, point, !side, 2)
        .next()
        .is_some();
    let (escapes, captures) = (
        ladder::escapes(board, side, point),
        ladder::captures(board, side, point),
    );
    own.note(
        40,
        [
            was_in_atari.into(),
            gives_atari.into(),
            escapes.into(),
            captures.into(),
            stage / 2,
        ],
    );
}
