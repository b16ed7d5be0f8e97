//! Random play that ends by itself.

use fastrand::Rng;

use super::{Board, Point};
use crate::record::Side;

/// An empty point amid `side`'s stones that the diagonals do not make false.
pub fn is_eye(board: &Board, side: Side, point: Point) -> bool {
    let size = board.size();
    if !size
        .neighbours(point)
        .all(|other| board.at(other) == Some(side))
    {
        return false;
    }
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(x, y)| Point {
        x: point.x.wrapping_add_signed(x),
        y: point.y.wrapping_add_signed(y),
    });
    let is_on_edge = corners.iter().any(|&corner| !size.contains(corner));
    corners
        .iter()
        .filter(|&&corner| size.contains(corner) && board.at(corner) == Some(!side))
        .count()
        + usize::from(is_on_edge)
        < 2
}

/// Any point that is no eye of `side`'s own and that `is_allowed`, or a pass if there is none.
pub fn random_move(
    board: &Board,
    side: Side,
    rng: &mut Rng,
    mut is_allowed: impl FnMut(Point) -> bool,
) -> Option<Point> {
    let mut empty: Vec<Point> = board
        .size()
        .points()
        .filter(|&point| board.at(point).is_none())
        .collect();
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
    let (mut passes, mut last) = (0, None);
    for _ in 0..3 * board.size().area() {
        let is_sound = |point: Point| {
            let mut next = board.clone();
            next.play(side, Some(point), false).is_ok_and(|taken| {
                taken > 0
                    || next.liberties(point, 2).len() > 1
                    || next.chain(point).len() < 4 && touches_enemy(&board, side, point)
            })
        };
        let near_last = last
            .into_iter()
            .flat_map(|last| std::iter::once(last).chain(board.size().neighbours(last)));
        let in_atari = near_last
            .filter(|&stone| board.at(stone).is_some())
            .map(|stone| board.liberties(stone, 2))
            .filter(|liberties| liberties.len() == 1);
        let urgent = in_atari
            .map(|liberties| liberties[0])
            .find(|&point| is_sound(point));
        last = urgent.or_else(|| random_move(&board, side, rng, is_sound));
        board.play(side, last, false).ok();
        passes = if last.is_none() { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
        side = !side;
    }
    board
}

/// Whether a sacrifice here takes a liberty from an enemy, as one inside an eye does.
fn touches_enemy(board: &Board, side: Side, point: Point) -> bool {
    board
        .size()
        .neighbours(point)
        .any(|other| board.at(other) == Some(!side))
}
