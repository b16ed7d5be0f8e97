//! A Go game whose every main-line move is legal.

use std::collections::HashSet;

use super::formats::moves::{self, Move, MoveFault, QUOTED, replay, set_up};
use super::formats::sgf::Tree;
use super::formats::{handicap, info, komi, undo};
use super::rules::count::Terms;
use super::{Board, Overrides, Point, Rules, Size, rules};
use crate::input::{BadGame, Playable};
use crate::record::{Header, Side, UNPLAYED_TITLE, Warning, WarningCode};
use crate::text::excerpt;

/// The private property that lists what gsa added to a node.
pub(super) const LEDGER: &str = "GSA";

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

impl GoGame {
    /// Checks the main line. `warnings` are those of reading the tree.
    pub fn from_tree(
        tree: Tree,
        overrides: Overrides,
        warnings: Vec<Warning>,
    ) -> Result<GoGame, BadGame> {
        GoGame::playable(tree, overrides, warnings)?.whole()
    }

    /// The same, up to the first move that cannot be played.
    pub fn playable(
        mut tree: Tree,
        overrides: Overrides,
        mut warnings: Vec<Warning>,
    ) -> Result<Playable<GoGame>, BadGame> {
        let size = board_size(&tree)?;
        undo::skip_undone_moves(&mut tree, &mut warnings);
        moves::give_moves_their_own_nodes(&mut tree);
        let mut line = moves::main_line(&tree, size)?;
        let handicap = handicap::settle(&mut tree, &mut line, &mut warnings);
        let mut header = info::header(&tree);
        warnings.append(&mut header.warnings);
        let record = komi::Circumstances {
            tree: &tree,
            header: &header,
            handicap: handicap.stones,
            has_handicap: handicap.stones > 0 || handicap::stated(&tree) > 0,
            has_usual_start: size == Size::STANDARD && line.start.stones().next().is_none(),
        };
        let terms = komi::terms(&record, overrides, &mut warnings);
        let mut game = GoGame {
            header,
            tree,
            size,
            komi: terms.komi,
            rules: terms.rules,
            handicap: terms.handicap,
            placements: handicap.placements,
            start: line.start,
            moves: line.moves,
        };
        let fault = game.check(&mut warnings)?.or(line.fault);
        if let Some(fault) = &fault {
            game.cut_at(fault.node);
        }
        game.header.warnings = warnings;
        if fault.is_none() {
            game.resume_salvage();
        }
        Ok(Playable {
            game,
            fault: fault.map(|fault| fault.bad),
        })
    }

    /// Ends the game before the node `first` of the main line, and keeps the rest as text.
    fn cut_at(&mut self, first: usize) {
        let kept: HashSet<usize> = self
            .tree
            .main_line()
            .take_while(|&at| at != first)
            .collect();
        self.moves.retain(|step| kept.contains(&step.node));
        self.placements = self.placements.min(self.moves.len());
        let parent = self
            .tree
            .nodes
            .iter()
            .position(|node| node.children.contains(&first));
        let last = parent.unwrap_or_default();
        let children = std::mem::take(&mut self.tree.nodes[last].children);
        let as_line = |&child| self.tree.text_from(child).replace('\n', " ");
        self.header.unplayed = Some(Vec::from_iter(children.iter().map(as_line)).join("\n"));
    }

    /// Takes back the rest of the record from the comment in which an earlier review kept it.
    fn resume_salvage(&mut self) {
        let last = self.tree.main_line().last().unwrap_or_default();
        let node = &mut self.tree.nodes[last];
        let comment = node.text("C").unwrap_or_default();
        let Some((before, rest)) = comment.split_once(UNPLAYED_TITLE) else {
            return;
        };
        let (unplayed, after) = rest.split_once("\n\n").unwrap_or((rest, ""));
        node.set("C", format!("{}\n\n{after}", before.trim_end()).trim());
        self.header.stay_salvaged(unplayed.trim().into());
    }

    pub fn was_reviewed(&self) -> bool {
        self.tree.root().has(LEDGER)
    }

    /// Of the move that was played `back` moves before the one at `index`.
    pub fn point_before(&self, index: usize, back: usize) -> Option<Point> {
        self.moves[index.checked_sub(back)?].point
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
            set_up(&mut board, &step.edits);
            step.play_on(&mut board);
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
        if let Some(last) = self.moves.last() {
            return !last.side;
        }
        let is_whites_turn = match self.tree.info("PL") {
            Some(stated) => stated.starts_with(['W', 'w', '2']),
            None => self.handicap > 0,
        };
        if is_whites_turn {
            Side::White
        } else {
            Side::Black
        }
    }

    /// The side to move on the board at `index` of `boards`.
    pub fn mover_at(&self, index: usize) -> Side {
        match self.moves.get(index) {
            Some(step) => step.side,
            None => self.next_mover(),
        }
    }

    /// Plays through the game, to find the first illegal move and warn of what is unusual.
    fn check(&self, warnings: &mut Vec<Warning>) -> Result<Option<MoveFault>, BadGame> {
        let mut board = self.start.clone();
        let mut seen = HashSet::from([board.hash()]);
        let allows_suicide =
            self.rules.allows_suicide() || self.header.tag("RU").is_some_and(rules::states_suicide);
        for (index, step) in self.moves.iter().enumerate() {
            set_up(&mut board, &step.edits);
            if index == 0 || !step.edits.is_empty() {
                self.check_setup(index, &board)?;
            }
            self.warn_of_broken_alternation(index, warnings);
            if let Err(illegal) = board.play(step.side, step.point, allows_suicide) {
                let cause = format!("{} is illegal: {illegal}", self.describe(index));
                return Ok(Some(MoveFault {
                    node: step.node,
                    bad: self.refusal(index, cause),
                }));
            }
            if step.point.is_some() && !seen.insert(board.hash()) {
                WarningCode::PositionRepeated.add_once(warnings, || {
                    format!(
                        "{} repeats an earlier position (superko)",
                        self.describe(index)
                    )
                });
            }
        }
        Ok(None)
    }

    /// `board` is the one before the move at `index`.
    fn check_setup(&self, index: usize, board: &Board) -> Result<(), BadGame> {
        let Some(point) = board.breathless_stone() else {
            return Ok(());
        };
        let step = self.describe(index);
        let stone = self.size.name(Some(point));
        let cause = format!("the setup before {step} leaves {stone} without liberties");
        Err(self.refusal(index, cause))
    }

    fn warn_of_broken_alternation(&self, index: usize, warnings: &mut Vec<Warning>) {
        let step = &self.moves[index];
        let follows_own_move = index > 0 && self.moves[index - 1].side == step.side;
        if !step.edits.is_empty() {
            WarningCode::MidgameSetup.add_once(warnings, || {
                let step = self.describe(index);
                format!("stones are set up before {step}; analysed from the new position")
            });
        } else if follows_own_move && index >= self.placements {
            WarningCode::ConsecutiveMoves.add_once(warnings, || {
                format!(
                    "{} follows another move of the same side",
                    self.describe(index)
                )
            });
        }
    }

    /// "move 57 (Black Q16)".
    fn describe(&self, index: usize) -> String {
        let step = &self.moves[index];
        let name = self.size.name(step.point);
        format!("move {} ({} {name})", index + 1, step.side)
    }

    fn refusal(&self, index: usize, cause: String) -> BadGame {
        BadGame::at(self.tree.nodes[self.moves[index].node].line, cause)
    }
}

/// "57 Q16".
pub(super) fn move_label(number: usize, name: &str) -> String {
    format!("{number} {name}")
}

pub(super) fn board_size(tree: &Tree) -> Result<Size, BadGame> {
    let root = tree.root();
    if let Some(kind) = tree.info("GM")
        && kind.parse() != Ok(1)
    {
        let kind = excerpt(&kind, QUOTED);
        let cause = format!("GM[{kind}] is another game than Go, which is GM[1]");
        return Err(BadGame::at(root.line, cause));
    }
    let Some(text) = tree.info("SZ") else {
        return Ok(Size::STANDARD);
    };
    let Some(size) = Size::parse(&text) else {
        let text = excerpt(&text, QUOTED);
        let largest = Size::LARGEST_SIDE;
        let cause = format!("SZ[{text}] is not a board from 2x2 to {largest}x{largest}");
        return Err(BadGame::at(root.line, cause));
    };
    if root
        .texts("SZ")
        .any(|other| Size::parse(&other) != Some(size))
    {
        return Err(BadGame::at(
            root.line,
            "the game gives two different board sizes",
        ));
    }
    Ok(size)
}
