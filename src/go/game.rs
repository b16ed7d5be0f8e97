//! A Go game whose every main-line move is legal.

use std::collections::HashSet;

use super::count::Terms;
use super::sgf::{Node, Tree};
use super::{Board, Overrides, Point, Rules, Size, info, komi};
use crate::input::{BadGame, limits};
use crate::record::{Header, Side, Warning, WarningCode};
use crate::text::excerpt;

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

#[derive(Clone, Debug)]
pub struct GoGame {
    pub header: Header,
    pub tree: Tree,
    pub size: Size,
    pub komi: f64,
    pub rules: Rules,
    /// The number of handicap stones, however they were recorded.
    pub handicap: u32,
    /// How many of the first moves only place handicap stones.
    pub placements: usize,
    /// The board before the first move.
    pub start: Board,
    pub moves: Vec<Move>,
}

const SETUP: [(&str, Option<Side>); 3] = [
    ("AE", None),
    ("AB", Some(Side::Black)),
    ("AW", Some(Side::White)),
];

impl GoGame {
    /// Checks the main line. `warnings` are those of reading the tree.
    pub fn from_tree(
        mut tree: Tree,
        overrides: Overrides,
        mut warnings: Vec<Warning>,
    ) -> Result<GoGame, BadGame> {
        let size = board_size(&tree)?;
        give_moves_their_own_nodes(&mut tree);
        let (mut start, mut moves) = (Board::new(size), main_line(&tree, size)?);
        let first_edits = match moves.first_mut() {
            Some(first) => std::mem::take(&mut first.edits),
            None => tree
                .main_line()
                .map(|at| edits(&tree.nodes[at], size))
                .collect::<Result<Vec<_>, _>>()?
                .concat(),
        };
        first_edits
            .into_iter()
            .for_each(|(point, stone)| start.set(point, stone));

        let stated: u32 = ["HA", "HD"]
            .into_iter()
            .find_map(|id| tree.info(id)?.parse().ok())
            .unwrap_or(0);
        let (handicap, placements) = handicap(&mut tree, &mut start, &moves, stated, &mut warnings);
        let (komi, rules) =
            komi::komi_and_rules(&tree, handicap.max(stated.min(1)), overrides, &mut warnings);
        let header = Header {
            warnings,
            ..info::header(&tree)
        };
        let mut game = GoGame {
            header,
            tree,
            size,
            komi,
            rules,
            handicap,
            placements,
            start,
            moves,
        };
        game.check()?;
        Ok(game)
    }

    pub fn label(&self, index: usize) -> String {
        move_label(index + 1, &self.size.name(self.moves[index].point))
    }

    /// The board before each move, with its setup done, and then the final board.
    pub fn boards(&self) -> Vec<Board> {
        replay(self.start.clone(), &self.moves)
    }

    /// The board right after `moves` moves.
    pub fn board_after(&self, moves: usize) -> Board {
        let mut board = self.start.clone();
        for step in &self.moves[..moves] {
            step.edits
                .iter()
                .for_each(|&(point, stone)| board.set(point, stone));
            board.play(step.side, step.point, true).ok();
        }
        board
    }

    pub fn final_board(&self) -> Board {
        self.board_after(self.moves.len())
    }

    pub fn terms(&self) -> Terms {
        Terms {
            rules: self.rules,
            komi: self.komi,
            handicap: self.handicap,
        }
    }

    /// The side to move once the record ends.
    pub fn next_mover(&self) -> Side {
        let stated = || {
            self.tree.info("PL").map(|side| {
                if side.starts_with(['W', 'w', '2']) {
                    Side::White
                } else {
                    Side::Black
                }
            })
        };
        let usual = if self.handicap > 0 {
            Side::White
        } else {
            Side::Black
        };
        self.moves
            .last()
            .map(|last| !last.side)
            .or_else(stated)
            .unwrap_or(usual)
    }

    fn check(&mut self) -> Result<(), BadGame> {
        let mut warnings = std::mem::take(&mut self.header.warnings);
        let mut board = self.start.clone();
        let mut seen = HashSet::from([board.hash()]);
        for (index, step) in self.moves.iter().enumerate() {
            let line = self.tree.nodes[step.node].line;
            let label = || {
                format!(
                    "move {} ({} {})",
                    index + 1,
                    step.side,
                    self.size.name(step.point)
                )
            };
            step.edits
                .iter()
                .for_each(|&(point, stone)| board.set(point, stone));
            if (index == 0 || !step.edits.is_empty())
                && let Some(point) = board.breathless_stone()
            {
                let stone = self.size.name(Some(point));
                return Err(BadGame::at(
                    line,
                    format!(
                        "the setup before {} leaves {stone} without liberties",
                        label()
                    ),
                ));
            }
            if !step.edits.is_empty() {
                WarningCode::MidgameSetup.add_once(&mut warnings, || {
                    format!(
                        "stones are set up before {}; analysed from the new position",
                        label()
                    )
                });
            } else if index > 0
                && index >= self.placements
                && self.moves[index - 1].side == step.side
            {
                WarningCode::ConsecutiveMoves.add_once(&mut warnings, || {
                    format!("{} follows another move of the same side", label())
                });
            }
            board
                .play(step.side, step.point, self.rules.allows_suicide())
                .map_err(|illegal| {
                    BadGame::at(line, format!("{} is illegal: {illegal}", label()))
                })?;
            if step.point.is_some() && !seen.insert(board.hash()) {
                WarningCode::PositionRepeated.add_once(&mut warnings, || {
                    format!("{} repeats an earlier position (superko)", label())
                });
            }
        }
        self.header.warnings = warnings;
        Ok(())
    }
}

/// "57 Q16".
pub(super) fn move_label(number: usize, name: &str) -> String {
    format!("{number} {name}")
}

/// The board before each of a game's `moves`, with its setup done, and then the board after them.
pub fn replay(mut board: Board, moves: &[Move]) -> Vec<Board> {
    let mut boards = Vec::with_capacity(moves.len() + 1);
    for step in moves {
        step.edits
            .iter()
            .for_each(|&(point, stone)| board.set(point, stone));
        boards.push(board.clone());
        // Every move was checked when the game was made.
        board.play(step.side, step.point, true).ok();
    }
    boards.push(board);
    boards
}

fn board_size(tree: &Tree) -> Result<Size, BadGame> {
    let refuse = |cause: String| BadGame::at(tree.root().line, cause);
    if let Some(kind) = tree.info("GM").filter(|kind| kind.parse() != Ok(1)) {
        return Err(refuse(format!(
            "GM[{}] is another game than Go, which is GM[1]",
            excerpt(&kind, 20)
        )));
    }
    let Some(text) = tree.info("SZ") else {
        return Ok(Size::STANDARD);
    };
    let size = Size::parse(&text).ok_or_else(|| {
        refuse(format!(
            "SZ[{}] is not a board from 2x2 to {1}x{1}",
            excerpt(&text, 20),
            Size::LARGEST_SIDE
        ))
    })?;
    match tree
        .root()
        .texts("SZ")
        .all(|other| Size::parse(&other) == Some(size))
    {
        true => Ok(size),
        false => Err(refuse("the game gives two different board sizes".into())),
    }
}

/// A move in the root or beside setup has no node from which a better move could branch.
fn give_moves_their_own_nodes(tree: &mut Tree) {
    let is_shared = |&at: &usize| {
        tree.nodes[at].mover().is_some()
            && (at == 0 || SETUP.iter().any(|(id, _)| tree.nodes[at].has(id)))
    };
    for at in tree.main_line().filter(is_shared).collect::<Vec<_>>() {
        let is_about_move = |id: &str| {
            ["B", "W", "BM", "DO", "IT", "BL", "WL", "OB", "OW", "MN"].contains(&id)
                || at > 0 && id == "TE"
        };
        tree.split(at, is_about_move);
    }
}

/// The setup in one node.
pub fn edits(node: &Node, size: Size) -> Result<Vec<Edit>, BadGame> {
    let mut edits = Vec::new();
    for (id, stone) in SETUP {
        let off_board = |value: String| {
            BadGame::at(
                node.line,
                format!("{id}[{}] is not on the {size} board", excerpt(&value, 20)),
            )
        };
        edits.extend(
            node.points(id, size)
                .map_err(off_board)?
                .into_iter()
                .map(|point| (point, stone)),
        );
    }
    Ok(edits)
}

fn main_line(tree: &Tree, size: Size) -> Result<Vec<Move>, BadGame> {
    let (mut moves, mut pending) = (Vec::new(), std::collections::BTreeMap::new());
    for at in tree.main_line() {
        let node = &tree.nodes[at];
        let Some(side) = node.mover() else {
            pending.extend(edits(node, size)?);
            continue;
        };
        if moves.len() == limits::MOVES {
            return Err(BadGame::at(
                node.line,
                format!(
                    "the game has more moves than the limit of {}",
                    limits::MOVES
                ),
            ));
        }
        let point = node.move_point(side, size).map_err(|value| {
            BadGame::at(
                node.line,
                format!(
                    "move {} ({}[{}]) is not on the {size} board",
                    moves.len() + 1,
                    side.letter(),
                    excerpt(&value, 20)
                ),
            )
        })?;
        moves.push(Move {
            side,
            point,
            edits: std::mem::take(&mut pending).into_iter().collect(),
            node: at,
        });
    }
    Ok(moves)
}

/// The number of handicap stones, and how many moves place them.
fn handicap(
    tree: &mut Tree,
    start: &mut Board,
    moves: &[Move],
    stated: u32,
    warnings: &mut Vec<Warning>,
) -> (u32, usize) {
    let mut assume = |message: String| warnings.push(WarningCode::HandicapAssumed.with(message));
    if start.stones().any(|(side, _)| side == Side::White) {
        return (0, 0);
    }
    let set_up = start.stones().count() as u32;
    let run = moves
        .iter()
        .take_while(|step| {
            step.side == Side::Black && step.point.is_some() && step.edits.is_empty()
        })
        .count();
    let white_is_first = moves.first().is_none_or(|first| first.side == Side::White);
    match set_up {
        0 if run >= 2 => {
            assume(format!("took Black's first {run} moves as handicap stones"));
            (run as u32, run)
        }
        0 if stated >= 2 => match start
            .size()
            .handicap_points(stated)
            .filter(|_| white_is_first)
        {
            Some(points) => {
                assume(format!(
                    "HA[{stated}] comes without its stones; placed them on the usual points"
                ));
                points
                    .iter()
                    .for_each(|&point| start.set(point, Some(Side::Black)));
                tree.root_mut()
                    .set_all("AB", points.into_iter().map(Point::sgf));
                (stated, 0)
            }
            None => {
                assume(format!(
                    "HA[{stated}] comes without its stones, and they cannot be placed; analysed the moves as they stand"
                ));
                (0, 0)
            }
        },
        2.. if white_is_first || stated >= 2 => {
            if stated != set_up {
                assume(format!(
                    "took the {set_up} black setup stones as the handicap"
                ));
            }
            (set_up, 0)
        }
        _ => (0, 0),
    }
}
