//! Reading out ladders: chases in which every attacking move is an atari.
//!
//! The prey may extend or capture a chasing stone, and is free with three liberties. Neither side
//! may retake a ko at once or repeat a position of the chase.

use super::board::Marks;
use crate::go::{Board, Point};
use crate::record::Side;

/// Moves tried for one question. A ladder across the board takes about a hundred.
const MOST_MOVES: u32 = 3_000;
const MOST_DEPTH: usize = 200;
/// A chain with so many liberties is out of a ladder.
const FREE_LIBERTIES: usize = 3;

/// The work ran out before the ladder was read to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unread;

#[derive(Default)]
pub struct Reader {
    moves_tried: u32,
    /// The hashes of the positions that led to the one being read.
    path: Vec<u64>,
    /// The longest chase that was looked at, in moves of both sides.
    pub longest: usize,
    /// The points that were tried, and a stone of each chain whose liberties were counted beside
    /// the prey's.
    pub footprint: Marks,
}

impl Reader {
    /// The moves that could help a chain in atari: its liberty, and the capture of a neighbour.
    pub fn rescues(&mut self, board: &Board, prey: Point) -> Vec<Point> {
        let enemy = board.at(prey).map(|side| !side);
        let mut seen = Marks::default();
        let mut moves = board.liberties(prey, 1).to_vec();
        for &stone in &board.chain(prey) {
            for neighbour in board.size().neighbours(stone) {
                if board.at(neighbour) == enemy
                    && seen.insert(neighbour)
                    && let [last] = board.liberties(neighbour, 2)[..]
                    && !moves.contains(&last)
                {
                    moves.push(last);
                }
            }
        }
        self.footprint.add(&seen);
        moves
    }

    /// Whether `test` holds after the move. It does not if the move is illegal.
    fn after(
        &mut self,
        board: &Board,
        side: Side,
        point: Point,
        test: impl FnOnce(&mut Reader, &Board) -> Result<bool, Unread>,
    ) -> Result<bool, Unread> {
        self.moves_tried += 1;
        if self.moves_tried > MOST_MOVES || self.path.len() >= MOST_DEPTH {
            return Err(Unread);
        }
        self.footprint
            .extend(board.size().neighbours(point).chain([point]));
        let mut next = board.clone();
        if next.play(side, Some(point), false).is_err() || self.path.contains(&next.hash()) {
            return Ok(false);
        }
        self.path.push(board.hash());
        self.longest = self.longest.max(self.path.len());
        let holds = test(self, &next);
        self.path.pop();
        holds
    }

    /// Whether the attacker, to move, takes the chain at `prey` by ataris alone.
    pub fn can_capture(&mut self, board: &Board, prey: Point) -> Result<bool, Unread> {
        let Some(owner) = board.at(prey) else {
            return Ok(false);
        };
        let liberties = board.liberties(prey, FREE_LIBERTIES);
        if liberties.len() == FREE_LIBERTIES {
            return Ok(false);
        }
        for point in liberties {
            if self.catches(board, !owner, point, prey)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the chain at `prey` is gone, or is in atari and falls whatever its owner plays.
    pub fn is_lost(&mut self, board: &Board, prey: Point) -> Result<bool, Unread> {
        let Some(owner) = board.at(prey) else {
            return Ok(true);
        };
        if board.liberties(prey, 2).len() > 1 {
            return Ok(false);
        }
        for point in self.rescues(board, prey) {
            if self.saves(board, owner, point, prey)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a move at `point` takes the chain at `prey` out of a ladder's reach.
    pub fn saves(
        &mut self,
        board: &Board,
        owner: Side,
        point: Point,
        prey: Point,
    ) -> Result<bool, Unread> {
        self.after(board, owner, point, |reader, next| {
            reader.can_capture(next, prey).map(|falls| !falls)
        })
    }

    /// Whether an atari at `point` starts a ladder that takes the chain at `prey`.
    pub fn catches(
        &mut self,
        board: &Board,
        side: Side,
        point: Point,
        prey: Point,
    ) -> Result<bool, Unread> {
        self.after(board, side, point, |reader, next| {
            reader.is_lost(next, prey)
        })
    }
}

/// The stones next to `point` of `side`'s chains that have just `liberties`.
pub fn neighbours_with(
    board: &Board,
    point: Point,
    side: Side,
    liberties: usize,
) -> impl Iterator<Item = Point> {
    board.size().neighbours(point).filter(move |&stone| {
        board.at(stone) == Some(side) && board.liberties(stone, liberties + 1).len() == liberties
    })
}

/// Whether playing at `point` provably catches an enemy chain of two liberties in a ladder.
pub fn captures(board: &Board, side: Side, point: Point) -> bool {
    neighbours_with(board, point, !side, 2)
        .any(|prey| Reader::default().catches(board, side, point, prey) == Ok(true))
}

/// Whether playing at `point` provably takes an own chain in atari out of a ladder's reach.
pub fn escapes(board: &Board, side: Side, point: Point) -> bool {
    if board.at(point).is_some() {
        return false;
    }
    if saves_chain_beside(board, side, point, point) {
        return true;
    }
    for enemy in neighbours_with(board, point, !side, 1) {
        for &captured in &board.chain(enemy) {
            if saves_chain_beside(board, side, point, captured) {
                return true;
            }
        }
    }
    false
}

/// Whether playing at `point` provably saves an own chain in atari that lies next to `near`.
fn saves_chain_beside(board: &Board, side: Side, point: Point, near: Point) -> bool {
    neighbours_with(board, near, side, 1)
        .any(|prey| Reader::default().saves(board, side, point, prey) == Ok(true))
}
