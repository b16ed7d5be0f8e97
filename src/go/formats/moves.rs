//! The moves and the setup on a game tree's main line.

use std::collections::BTreeMap;

use super::sgf::{Node, Tree};
use crate::go::{Board, Point, Size};
use crate::input::{BadGame, limits};
use crate::record::Side;
use crate::text::excerpt;

/// The most characters of a property that an error quotes.
pub const QUOTED: usize = 20;

/// Each setup property, and what it puts on its points.
const SETUP: [(&str, Option<Side>); 3] = [
    ("AE", None),
    ("AB", Some(Side::Black)),
    ("AW", Some(Side::White)),
];
const MOVE_PROPERTIES: [&str; 10] = ["B", "W", "BM", "DO", "IT", "BL", "WL", "OB", "OW", "MN"];

/// A point, and what setup puts on it.
pub type Edit = (Point, Option<Side>);

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub side: Side,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// Setup since the move before.
    pub edits: Vec<Edit>,
    /// Its node in the tree.
    pub node: usize,
}

impl Move {
    /// Every move was checked when its game was made, so none is refused here.
    pub fn play_on(&self, board: &mut Board) {
        board.play(self.side, self.point, true).ok();
    }
}

pub fn set_up(board: &mut Board, edits: &[Edit]) {
    for &(point, stone) in edits {
        board.set(point, stone);
    }
}

/// The board before each of a game's `moves`, with its setup done, and then the board after them.
pub fn replay(mut board: Board, moves: &[Move]) -> Vec<Board> {
    let mut boards = Vec::with_capacity(moves.len() + 1);
    for step in moves {
        set_up(&mut board, &step.edits);
        boards.push(board.clone());
        step.play_on(&mut board);
    }
    boards.push(board);
    boards
}

/// A move in the root or beside setup has no node from which a better move could branch.
pub fn give_moves_their_own_nodes(tree: &mut Tree) {
    let main_line: Vec<usize> = tree.main_line().collect();
    for at in main_line {
        let node = &tree.nodes[at];
        let is_root = at == 0;
        if node.mover().is_some() && (is_root || has_setup(node)) {
            // In the root, some servers use `TE` for the event and not for a good move.
            tree.split(at, |id| {
                MOVE_PROPERTIES.contains(&id) || (id == "TE" && !is_root)
            });
        }
    }
}

fn has_setup(node: &Node) -> bool {
    SETUP.iter().any(|(id, _)| node.has(id))
}

/// The setup in one node.
pub fn edits(node: &Node, size: Size) -> Result<Vec<Edit>, BadGame> {
    let mut edits = Vec::new();
    for (id, stone) in SETUP {
        let points = node.points(id, size).map_err(|value| {
            let value = excerpt(&value, QUOTED);
            BadGame::at(
                node.line,
                format!("{id}[{value}] is not on the {size} board"),
            )
        })?;
        for point in points {
            edits.push((point, stone));
        }
    }
    Ok(edits)
}

/// The board before the first move, and the moves from there. None is yet known to be legal.
pub struct MainLine {
    pub start: Board,
    pub moves: Vec<Move>,
    /// The move after these, if it is not on the board.
    pub fault: Option<MoveFault>,
}

pub struct MoveFault {
    pub node: usize,
    pub bad: BadGame,
}

pub fn main_line(tree: &Tree, size: Size) -> Result<MainLine, BadGame> {
    let mut start = Board::new(size);
    let mut moves = Vec::new();
    let mut edits_since_move = BTreeMap::new();
    let mut fault = None;
    for at in tree.main_line() {
        let node = &tree.nodes[at];
        match node.mover() {
            None if moves.is_empty() => set_up(&mut start, &edits(node, size)?),
            None => edits_since_move.extend(edits(node, size)?),
            Some(side) => {
                check_length(&moves, node)?;
                match point_of_move(node, side, moves.len() + 1, size) {
                    Ok(point) => moves.push(Move {
                        side,
                        point,
                        edits: std::mem::take(&mut edits_since_move).into_iter().collect(),
                        node: at,
                    }),
                    Err(bad) => {
                        fault = Some(MoveFault { node: at, bad });
                        break;
                    }
                }
            }
        }
    }
    Ok(MainLine {
        start,
        moves,
        fault,
    })
}

fn check_length(moves: &[Move], next: &Node) -> Result<(), BadGame> {
    if moves.len() < limits::MOVES {
        return Ok(());
    }
    let cause = format!(
        "the game has more moves than the limit of {}",
        limits::MOVES
    );
    Err(BadGame::at(next.line, cause))
}

/// `number` counts from 1.
fn point_of_move(
    node: &Node,
    side: Side,
    number: usize,
    size: Size,
) -> Result<Option<Point>, BadGame> {
    node.move_point(side, size).map_err(|value| {
        let property = format!("{}[{}]", side.letter(), excerpt(&value, QUOTED));
        let cause = format!("move {number} ({property}) is not on the {size} board");
        BadGame::at(node.line, cause)
    })
}
