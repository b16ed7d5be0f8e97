//! Random play that ends by itself.

use fastrand::Rng;

use crate::go::{Board, Point};
use crate::record::Side;

/// A playout that a ko keeps from ending stops after this many moves for each point of the board.
const MOST_MOVES_A_POINT: usize = 3;
/// The most stones that a side puts into atari on purpose.
const LARGEST_SACRIFICE: usize = 3;
const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// An empty point amid `side`'s stones that the diagonals do not make false.
pub fn is_eye(board: &Board, side: Side, point: Point) -> bool {
    let size = board.size();
    if !size
        .neighbours(point)
        .all(|other| board.at(other) == Some(side))
    {
        return false;
    }
    let mut enemies = 0;
    let mut is_on_edge = false;
    for (across, down) in DIAGONALS {
        let corner = Point {
            x: point.x.wrapping_add_signed(across),
            y: point.y.wrapping_add_signed(down),
        };
        if !size.contains(corner) {
            is_on_edge = true;
        } else if board.at(corner) == Some(!side) {
            enemies += 1;
        }
    }
    let most_enemies = if is_on_edge { 0 } else { 1 };
    enemies <= most_enemies
}

/// Any point that is no eye of `side`'s own and that `is_allowed`, or a pass if there is none.
pub fn random_move(
    board: &Board,
    side: Side,
    rng: &mut Rng,
    mut is_allowed: impl FnMut(Point) -> bool,
) -> Option<Point> {
    let mut empty: Vec<Point> = board.empty_points().collect();
    while !empty.is_empty() {
        let point = empty.swap_remove(rng.u32(..empty.len() as u32) as usize);
        if !is_eye(board, side, point) && is_allowed(point) {
            return Some(point);
        }
    }
    None
}

/// Plays to the end, to see which stones last. Both sides answer an atari and put no large chain
/// into one, or living groups and seki would die by accident.
pub fn finish(mut board: Board, mut side: Side, rng: &mut Rng) -> Board {
    let mut passes = 0;
    let mut last = None;
    for _ in 0..MOST_MOVES_A_POINT * board.size().area() {
        last = last
            .and_then(|last| answer_to_atari(&board, side, last))
            .or_else(|| random_move(&board, side, rng, |point| is_sound(&board, side, point)));
        board.play(side, last, false).ok();
        passes = if last.is_none() { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
        side = !side;
    }
    board
}

/// The last liberty of a chain in atari at or next to `last`, where playing there is sound.
fn answer_to_atari(board: &Board, side: Side, last: Point) -> Option<Point> {
    for stone in std::iter::once(last).chain(board.size().neighbours(last)) {
        if board.at(stone).is_some()
            && let [liberty] = board.liberties(stone, 2)[..]
            && is_sound(board, side, liberty)
        {
            return Some(liberty);
        }
    }
    None
}

/// Whether a move is legal, and is self-atari only to capture or as a small sacrifice that takes a
/// liberty from an enemy, as one inside an eye does.
fn is_sound(board: &Board, side: Side, point: Point) -> bool {
    let mut next = board.clone();
    let Ok(taken) = next.play(side, Some(point), false) else {
        return false;
    };
    if taken > 0 || !next.is_in_atari(point) {
        return true;
    }
    next.chain(point).len() <= LARGEST_SACRIFICE && board.touches(point, !side)
}
