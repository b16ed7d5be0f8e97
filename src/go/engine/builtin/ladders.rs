//! The ladders that a KataGo network was trained to be told of.
//!
//! They differ from those that a review speaks of: a ko always frees the prey, a double ko kills
//! it, and a chase that is too long to read counts as an escape.

use crate::go::rules::board::Marks;
use crate::go::rules::ladder::Reader;
use crate::go::{Board, Point};
use crate::record::Side;

/// For one chase.
const MOST_MOVES: u32 = 25_000;

#[derive(Default)]
pub struct Ladders {
    /// Those that are in a ladder or can be put into one.
    pub stones: Vec<Point>,
    /// The ataris that start one, each with the side that it catches.
    pub ataris: Vec<(Side, Point)>,
}

impl Ladders {
    pub fn of(board: &Board) -> Ladders {
        let mut ladders = Ladders::default();
        let mut seen = Marks::default();
        for (owner, prey) in board.stones() {
            if !seen.insert(prey) {
                continue;
            }
            let chain = board.chain(prey);
            seen.extend(chain.iter().copied());
            let is_caught = match board.liberties(prey, 3)[..] {
                [_] => Chase::catches(board.clone(), owner, prey),
                [one, other] => {
                    let works = |&point: &Point| {
                        played(board, !owner, point)
                            .is_some_and(|next| Chase::catches(next, owner, prey))
                    };
                    let count = ladders.ataris.len();
                    let ataris = [one, other].into_iter().filter(works);
                    ladders.ataris.extend(ataris.map(|point| (owner, point)));
                    ladders.ataris.len() > count
                }
                _ => false,
            };
            if is_caught {
                ladders.stones.extend(chain);
            }
        }
        ladders
    }
}

/// A ko's point is forbidden to both sides here.
fn played(board: &Board, side: Side, point: Point) -> Option<Board> {
    let mut next = board.clone();
    let is_legal = board.ko_point() != Some(point) && next.play(side, Some(point), false).is_ok();
    is_legal.then_some(next)
}

struct Chase {
    owner: Side,
    prey: Point,
    moves_left: u32,
}

/// The chase has run out of moves.
struct TooLong;

impl Chase {
    /// With the owner to move, for whom any ko that is open works.
    fn catches(mut board: Board, owner: Side, prey: Point) -> bool {
        board.lift_ko();
        let depth = board.size().area() * 3 / 2;
        let mut chase = Chase {
            owner,
            prey,
            moves_left: MOST_MOVES,
        };
        chase
            .falls_with_owner_to_move(&board, depth)
            .unwrap_or(false)
    }

    fn play(&mut self, board: &Board, side: Side, point: Point) -> Result<Option<Board>, TooLong> {
        self.moves_left = self.moves_left.checked_sub(1).ok_or(TooLong)?;
        Ok(played(board, side, point))
    }

    fn falls_with_owner_to_move(&mut self, board: &Board, depth: usize) -> Result<bool, TooLong> {
        if depth == 0 {
            return Ok(true);
        }
        if board.ko_point().is_some() || !board.is_in_atari(self.prey) {
            return Ok(false);
        }
        for point in Reader::default().rescues(board, self.prey) {
            if let Some(next) = self.play(board, self.owner, point)?
                && !self.falls_with_chaser_to_move(&next, depth.saturating_sub(2))?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn falls_with_chaser_to_move(&mut self, board: &Board, depth: usize) -> Result<bool, TooLong> {
        let mut ataris = match board.liberties(self.prey, 3)[..] {
            [one, other] => [one, other],
            ref liberties => return Ok(liberties.len() < 2),
        };
        if self.is_in_double_ko(board, ataris) {
            return Ok(true);
        }
        ataris.sort_by_key(|&point| std::cmp::Reverse(open_sides(board, point)));
        for point in ataris {
            if let Some(next) = self.play(board, !self.owner, point)?
                && self.falls_with_owner_to_move(&next, depth)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Both liberties are the mouths of kos, filling one gains nothing, and nothing can be taken.
    fn is_in_double_ko(&self, board: &Board, liberties: [Point; 2]) -> bool {
        let is_futile_mouth = |point: Point| {
            let mut around = board.size().neighbours(point);
            around.all(|other| board.at(other) == Some(self.owner))
                && board.clone().play(!self.owner, Some(point), false) == Ok(1)
                && played(board, self.owner, point)
                    .is_none_or(|next| next.liberties(point, 3).len() < 3)
        };
        let can_capture = |&stone: &Point| {
            let mut around = board.size().neighbours(stone);
            around.any(|other| board.at(other) == Some(!self.owner) && board.is_in_atari(other))
        };
        liberties.into_iter().all(is_futile_mouth)
            && !board.chain(self.prey).iter().any(can_capture)
    }
}

fn open_sides(board: &Board, point: Point) -> usize {
    let around = board.size().neighbours(point);
    around.filter(|&other| board.at(other).is_none()).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::engine::builtin::state::tests::board;

    #[test]
    fn a_stone_in_the_way_breaks_a_ladder() {
        let start = "....... ..x.... .xo.... .x..... ....... ....... .......";
        let mut board = board(start);
        board.set(Point { x: 3, y: 1 }, Some(Side::Black));
        let prey = Point { x: 2, y: 2 };
        assert!(Ladders::of(&board).stones.contains(&prey));
        for (x, y) in [(4, 4), (4, 5), (5, 4)] {
            board.set(Point { x, y }, Some(Side::White));
        }
        assert!(!Ladders::of(&board).stones.contains(&prey));
    }
}
