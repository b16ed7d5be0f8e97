//! A game in progress, with its variations.

use crate::go::count::Terms;
use crate::go::katago::Position;
use crate::go::sgf::{Node, Tree};
use crate::go::{Board, GoGame, IllegalMove, Point, Size};
use crate::input::BadGame;
use crate::record::Side;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it repeats an earlier position (superko)")]
    Superko,
    #[error("{0}")]
    Unreadable(String),
}

/// The game after one node.
#[derive(Clone, Debug)]
struct Step {
    node: usize,
    board: Board,
    mover: Side,
    moves: usize,
    /// The move of this node, if it has one.
    played: Option<Option<Point>>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub tree: Tree,
    pub terms: Terms,
    /// From the root to the node on the board.
    path: Vec<Step>,
    /// The nodes that undo has left, the next one last.
    undone: Vec<usize>,
}

impl Record {
    pub fn new(size: Size, terms: Terms) -> Record {
        let mut tree = Tree::new(size);
        tree.root_mut().set("KM", &terms.komi.to_string());
        tree.root_mut().set("RU", terms.rules.sgf_name());
        let start = Step {
            node: 0,
            board: Board::new(size),
            mover: Side::Black,
            moves: 0,
            played: None,
        };
        Record {
            tree,
            terms,
            path: vec![start],
            undone: Vec::new(),
        }
    }

    /// The game after `moves` moves of its main line.
    pub fn from_game(game: &GoGame, moves: usize) -> Result<Record, BadGame> {
        let mover = game
            .moves
            .first()
            .map_or_else(|| game.next_mover(), |first| first.side);
        // Setup may take several nodes, and undo stops after them.
        let before_moves = game
            .tree
            .main_line()
            .take_while(|&at| game.tree.nodes[at].mover().is_none())
            .last()
            .unwrap_or(0);
        let start = Step {
            node: before_moves,
            board: game.start.clone(),
            mover,
            moves: 0,
            played: None,
        };
        let mut record = Record {
            tree: game.tree.clone(),
            terms: game.terms(),
            path: vec![start],
            undone: Vec::new(),
        };
        while record.moves() < moves
            && record
                .redo()
                .map_err(|refusal| BadGame::whole(refusal.to_string()))?
        {}
        Ok(record)
    }

    fn step(&self) -> &Step {
        &self.path[self.path.len() - 1]
    }

    pub fn board(&self) -> &Board {
        &self.step().board
    }

    pub fn mover(&self) -> Side {
        self.step().mover
    }

    pub fn moves(&self) -> usize {
        self.step().moves
    }

    pub fn last_move(&self) -> Option<Option<Point>> {
        self.step().played
    }

    pub fn has_two_passes(&self) -> bool {
        self.path
            .iter()
            .rev()
            .take(2)
            .filter(|step| step.played == Some(None))
            .count()
            == 2
    }

    /// Whether this is the line that a saved file reads as the game.
    pub fn is_on_main_line(&self) -> bool {
        self.path
            .windows(2)
            .all(|pair| self.tree.nodes[pair[0].node].children[0] == pair[1].node)
    }

    pub fn is_at_end(&self) -> bool {
        self.tree.nodes[self.step().node].children.is_empty()
    }

    /// Which of its parent's children this node is, from 1, and how many there are.
    pub fn variation(&self) -> (usize, usize) {
        let [.., parent, own] = &self.path[..] else {
            return (1, 1);
        };
        let siblings = &self.tree.nodes[parent.node].children;
        (
            siblings
                .iter()
                .position(|&sibling| sibling == own.node)
                .unwrap_or(0)
                + 1,
            siblings.len(),
        )
    }

    /// The position for KataGo, with the last moves so that it knows of a ko or a pass.
    pub fn position(&self) -> Position {
        let alternates =
            |pair: &&[Step]| pair[1].played.is_some() && pair[0].mover != pair[1].mover;
        let recent = self
            .path
            .windows(2)
            .rev()
            .take(2)
            .take_while(alternates)
            .count();
        let (start, later) = self.path[self.path.len() - 1 - recent..]
            .split_first()
            .expect("the path has the root");
        let komi = self.terms.komi + self.terms.rules.handicap_compensation(self.terms.handicap);
        later.iter().filter_map(|step| step.played).fold(
            Position::new(&start.board, start.mover, self.terms.rules, komi),
            |position, point| position.after(point),
        )
    }

    pub fn check(&self, point: Option<Point>) -> Result<(), Refusal> {
        let mut board = self.board().clone();
        board.play(self.mover(), point, self.terms.rules.allows_suicide())?;
        if point.is_some()
            && self
                .path
                .iter()
                .any(|step| step.board.hash() == board.hash())
        {
            Err(Refusal::Superko)
        } else {
            Ok(())
        }
    }

    /// Plays a move. Where another was played before, this one starts a variation.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), Refusal> {
        self.check(point)?;
        let (side, here, size) = (self.mover(), self.step().node, self.board().size());
        let is_same = |&&child: &&usize| {
            self.tree.nodes[child].mover() == Some(side)
                && self.tree.nodes[child].move_point(side, size) == Ok(point)
        };
        let known = self.tree.nodes[here].children.iter().find(is_same).copied();
        let node = known.unwrap_or_else(|| self.tree.add(here, Node::with_move(side, point)));
        if self.undone.pop() != Some(node) {
            self.undone.clear();
        }
        self.enter(node)
    }

    fn enter(&mut self, at: usize) -> Result<(), Refusal> {
        let (node, mut step) = (
            &self.tree.nodes[at],
            Step {
                node: at,
                played: None,
                ..self.step().clone()
            },
        );
        let unreadable = |what: String| {
            Refusal::Unreadable(format!(
                "the record has \"{what}\" here, which is not on the board"
            ))
        };
        for (point, stone) in crate::go::edits(node, step.board.size())
            .map_err(|bad| Refusal::Unreadable(bad.cause))?
        {
            step.board.set(point, stone);
        }
        if let Some(side) = node.mover() {
            let point = node
                .move_point(side, step.board.size())
                .map_err(unreadable)?;
            step.board
                .play(side, point, self.terms.rules.allows_suicide())?;
            (step.mover, step.moves, step.played) = (!side, step.moves + 1, Some(point));
        }
        self.path.push(step);
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        let can_undo = self.path.len() > 1;
        self.undone
            .extend(self.path.pop_if(|_| can_undo).map(|step| step.node));
        can_undo
    }

    /// Goes forward along the line that undo left, or else along the first.
    pub fn redo(&mut self) -> Result<bool, Refusal> {
        let next = self
            .undone
            .pop()
            .or_else(|| self.tree.nodes[self.step().node].children.first().copied());
        next.map(|node| self.enter(node))
            .transpose()
            .map(|entered| entered.is_some())
    }

    /// Swaps the last move for the next one that was tried in its place.
    pub fn next_variation(&mut self) -> Result<bool, Refusal> {
        let (number, count) = self.variation();
        if count > 1
            && let Some(left) = self.path.pop()
        {
            self.undone.clear();
            let sibling = self.tree.nodes[self.step().node].children[number % count];
            self.enter(sibling).inspect_err(|_| self.path.push(left))?;
        }
        Ok(count > 1)
    }

    /// Goes back to where this variation left the main line.
    pub fn back_to_main_line(&mut self) {
        while !self.is_on_main_line() {
            self.path.pop();
        }
        self.undone.clear();
    }

    /// Notes how this line ended: as the game's result at the end of the main line, else as a comment.
    pub fn set_result(&mut self, result: &str) {
        if self.is_on_main_line() && self.is_at_end() {
            return self.tree.root_mut().set("RE", result);
        }
        let at = self.step().node;
        let (node, line) = (
            &mut self.tree.nodes[at],
            format!("Result of this line: {result}"),
        );
        let comment = node.text("C").unwrap_or_default();
        if !comment.contains(&line) {
            node.set("C", format!("{comment}\n{line}").trim_start());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Rules;

    #[test]
    fn a_position_may_not_return_even_after_passes() {
        let size = Size::new(5, 5).unwrap();
        let mut record = Record::new(
            size,
            Terms {
                rules: Rules::Chinese,
                komi: 7.0,
                handicap: 0,
            },
        );
        for name in "B5 C5 A4 D4 B3 C3 pass B4 C4 pass pass".split(' ') {
            record.play(size.parse_move(name).unwrap()).unwrap();
        }
        assert_eq!(
            record.play(size.parse_move("B4").unwrap()),
            Err(Refusal::Superko)
        );
    }
}
