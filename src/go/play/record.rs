//! A game in progress, with its variations.

use crate::go::engine::katago::Position;
use crate::go::formats::moves::{edits, set_up};
use crate::go::formats::sgf::{Node, Tree};
use crate::go::rules::count::Terms;
use crate::go::{Board, GoGame, IllegalMove, Move, Point, Size};
use crate::input::BadGame;
use crate::record::Side;

/// KataGo is told so many of the last moves, so that it knows of a ko or a pass.
const RECENT_MOVES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it repeats an earlier position (superko)")]
    Superko,
    #[error("{0}")]
    Unreadable(String),
}

/// What a node plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Played {
    Nothing,
    Pass,
    Stone(Point),
}

impl Played {
    fn point(self) -> Option<Point> {
        match self {
            Played::Stone(point) => Some(point),
            Played::Nothing | Played::Pass => None,
        }
    }
}

/// The game after one node.
#[derive(Clone, Debug)]
struct Step {
    node: usize,
    board: Board,
    mover: Side,
    moves: usize,
    played: Played,
}

impl Step {
    fn start(node: usize, board: Board, mover: Side) -> Step {
        Step {
            node,
            board,
            mover,
            moves: 0,
            played: Played::Nothing,
        }
    }
}

/// Which of the moves that were tried in one position a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation {
    /// From 1.
    pub number: usize,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub struct Scoresheet {
    pub tree: Tree,
    pub terms: Terms,
    /// From the root to the node on the board.
    path: Vec<Step>,
    /// The nodes that undo has left, the next one last.
    undone: Vec<usize>,
}

impl Scoresheet {
    /// The handicap stones stand on the star points, which the board must have.
    pub fn new(size: Size, terms: Terms) -> Scoresheet {
        let mut tree = Tree::new(size);
        tree.root_mut().set("KM", &terms.komi.to_string());
        tree.root_mut().set("RU", terms.rules.sgf_name());
        let mut start = Step::start(0, Board::new(size), Side::Black);
        if let Some(stones) = size.handicap_points(terms.handicap) {
            tree.root_mut().set("HA", &terms.handicap.to_string());
            tree.root_mut()
                .set_all("AB", stones.iter().map(|stone| stone.sgf()));
            for stone in stones {
                start.board.set(stone, Some(Side::Black));
            }
            start.mover = Side::White;
        }
        Scoresheet {
            tree,
            terms,
            path: vec![start],
            undone: Vec::new(),
        }
    }

    /// The game after `moves` moves of its main line.
    pub fn from_game(game: &GoGame, moves: usize) -> Result<Scoresheet, BadGame> {
        // Setup may take several nodes, and undo stops after them.
        let before_moves = game
            .tree
            .main_line()
            .take_while(|&at| game.tree.nodes[at].mover().is_none())
            .last()
            .unwrap_or(0);
        let start = Step::start(before_moves, game.start.clone(), game.mover_at(0));
        let mut record = Scoresheet {
            tree: game.tree.clone(),
            terms: game.terms(),
            path: vec![start],
            undone: Vec::new(),
        };
        while record.moves() < moves {
            match record.redo() {
                Ok(true) => {}
                Ok(false) => break,
                Err(refusal) => return Err(BadGame::whole(refusal.to_string())),
            }
        }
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

    /// Where the last move was played, unless it was a pass or setup has followed it.
    pub fn last_stone(&self) -> Option<Point> {
        self.step().played.point()
    }

    /// Where the move `back` moves ago was played, if it put down a stone. The last move is 1.
    pub fn earlier_stone(&self, back: usize) -> Option<Point> {
        self.path[self.path.len().checked_sub(back)?].played.point()
    }

    pub fn has_two_passes(&self) -> bool {
        match &self.path[..] {
            [.., before, last] => before.played == Played::Pass && last.played == Played::Pass,
            _ => false,
        }
    }

    /// The one on the board.
    pub fn node(&self) -> &Node {
        &self.tree.nodes[self.step().node]
    }

    /// Its place in the tree.
    pub fn node_place(&self) -> usize {
        self.step().node
    }

    /// The moves that led to the board since the last setup, as a game for a review.
    pub fn line(&self) -> GoGame {
        let is_start = |step: &Step| step.played == Played::Nothing;
        let first = self.path.iter().rposition(is_start).unwrap_or_default();
        let to_move = |step: &Step| Move {
            side: !step.mover,
            point: step.played.point(),
            edits: Vec::new(),
            node: 0,
        };
        let size = self.board().size();
        GoGame {
            header: Default::default(),
            tree: Tree::new(size),
            size,
            komi: self.terms.komi,
            rules: self.terms.rules,
            handicap: self.terms.handicap,
            placements: 0,
            start: self.path[first].board.clone(),
            moves: self.path[first + 1..].iter().map(to_move).collect(),
        }
    }

    /// Whether gsa has reviewed the move that the game went on with from here.
    pub fn is_before_reviewed_move(&self) -> bool {
        let next = self
            .children()
            .first()
            .map(|&child| &self.tree.nodes[child]);
        next.is_some_and(|node| {
            node.mover() == Some(self.mover()) && crate::go::formats::annotate::has_our_values(node)
        })
    }

    pub fn is_before_error(&self) -> bool {
        self.children()
            .first()
            .is_some_and(|&child| self.tree.nodes[child].has("BM"))
    }

    /// Whether the game itself went on with this move.
    pub fn goes_on_with(&self, point: Option<Point>) -> bool {
        self.child_with_move(point)
            .is_some_and(|child| child == self.children()[0])
    }

    /// The nodes that can follow the one on the board.
    fn children(&self) -> &[usize] {
        &self.tree.nodes[self.step().node].children
    }

    /// Whether this is the line that a saved file reads as the game.
    pub fn is_on_main_line(&self) -> bool {
        self.path
            .windows(2)
            .all(|pair| self.tree.nodes[pair[0].node].children[0] == pair[1].node)
    }

    pub fn is_at_end(&self) -> bool {
        self.children().is_empty()
    }

    pub fn variation(&self) -> Variation {
        let [.., parent, own] = &self.path[..] else {
            return Variation {
                number: 1,
                count: 1,
            };
        };
        let siblings = &self.tree.nodes[parent.node].children;
        let place = siblings.iter().position(|&sibling| sibling == own.node);
        Variation {
            number: place.unwrap_or(0) + 1,
            count: siblings.len(),
        }
    }

    /// The position for KataGo, with the recent moves as far as they alternate.
    pub fn position(&self) -> Position {
        let last = self.path.len() - 1;
        let mut first = last;
        while first > 0 && last - first < RECENT_MOVES && self.is_move_in_turn(first) {
            first -= 1;
        }
        let start = &self.path[first];
        let komi = self.terms.komi_with_compensation();
        let mut position = Position::new(&start.board, start.mover, self.terms.rules, komi);
        for step in &self.path[first + 1..] {
            position = position.after(step.played.point());
        }
        position
    }

    /// Whether the step at `index` of the path is a move by the side whose turn it was.
    fn is_move_in_turn(&self, index: usize) -> bool {
        let step = &self.path[index];
        step.played != Played::Nothing && step.mover != self.path[index - 1].mover
    }

    pub fn is_legal(&self, point: Option<Point>) -> bool {
        self.check(point).is_ok()
    }

    fn check(&self, point: Option<Point>) -> Result<(), Refusal> {
        let mut board = self.board().clone();
        board.play(self.mover(), point, self.terms.rules.allows_suicide())?;
        if point.is_some() && self.has_seen(&board) {
            return Err(Refusal::Superko);
        }
        Ok(())
    }

    fn has_seen(&self, board: &Board) -> bool {
        self.path
            .iter()
            .any(|step| step.board.hash() == board.hash())
    }

    /// Plays a move. Where another was played before, this one starts a variation.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), Refusal> {
        self.check(point)?;
        let node = match self.child_with_move(point) {
            Some(child) => child,
            None => {
                // The game goes on, so it has not ended as it said.
                if self.is_on_main_line()
                    && self.is_at_end()
                    && let Some(result) = self.tree.root().text("RE")
                {
                    self.tree.root_mut().remove("RE");
                    self.note(&format!("The game had ended here: {result}"));
                }
                let child = Node::with_move(self.mover(), point);
                self.tree.add(self.step().node, child)
            }
        };
        if self.undone.pop() != Some(node) {
            self.undone.clear();
        }
        self.enter(node)
    }

    fn child_with_move(&self, point: Option<Point>) -> Option<usize> {
        let side = self.mover();
        let size = self.board().size();
        for &child in self.children() {
            let node = &self.tree.nodes[child];
            if node.mover() == Some(side) && node.move_point(side, size) == Ok(point) {
                return Some(child);
            }
        }
        None
    }

    /// Goes on to the node `at`, with its setup and its move.
    fn enter(&mut self, at: usize) -> Result<(), Refusal> {
        let node = &self.tree.nodes[at];
        let size = self.board().size();
        let mut step = Step {
            node: at,
            played: Played::Nothing,
            ..self.step().clone()
        };
        let edits = edits(node, size).map_err(|bad| Refusal::Unreadable(bad.cause))?;
        set_up(&mut step.board, &edits);
        if let Some(side) = node.mover() {
            let point = node.move_point(side, size).map_err(off_the_board)?;
            step.board
                .play(side, point, self.terms.rules.allows_suicide())?;
            step.mover = !side;
            step.moves += 1;
            step.played = point.map_or(Played::Pass, Played::Stone);
        }
        self.path.push(step);
        Ok(())
    }

    /// Returns whether there was a node to go back to.
    pub fn undo(&mut self) -> bool {
        if self.path.len() == 1 {
            return false;
        }
        self.undone.push(self.step().node);
        self.path.pop();
        true
    }

    /// Goes forward along the line that undo left, or else along the first, if there is any.
    pub fn redo(&mut self) -> Result<bool, Refusal> {
        let first_child = self.children().first().copied();
        let Some(next) = self.undone.pop().or(first_child) else {
            return Ok(false);
        };
        self.enter(next)?;
        Ok(true)
    }

    /// Swaps the last move for the next one that was tried in its place, if there is any.
    pub fn next_variation(&mut self) -> Result<bool, Refusal> {
        let Variation { number, count } = self.variation();
        if count == 1 {
            return Ok(false);
        }
        let left = self.path.pop();
        self.undone.clear();
        let sibling = self.children()[number % count];
        if let Err(refusal) = self.enter(sibling) {
            self.path.extend(left);
            return Err(refusal);
        }
        Ok(true)
    }

    /// Goes back to where this variation left the main line.
    pub fn back_to_main_line(&mut self) {
        while !self.is_on_main_line() {
            self.path.pop();
        }
        self.undone.clear();
    }

    /// Notes how this line ended: as the game's result at the end of the main line, else as a
    /// comment.
    pub fn set_result(&mut self, result: &str) {
        if self.is_on_main_line() && self.is_at_end() {
            self.tree.root_mut().set("RE", result);
            return;
        }
        self.note(&format!("Result of this line: {result}"));
    }

    /// Adds a line to the comment of the node on the board.
    fn note(&mut self, line: &str) {
        let at = self.step().node;
        let node = &mut self.tree.nodes[at];
        let comment = node.text("C").unwrap_or_default();
        if !comment.contains(line) {
            node.set("C", format!("{comment}\n{line}").trim_start());
        }
    }
}

fn off_the_board(value: String) -> Refusal {
    Refusal::Unreadable(format!(
        "the record has \"{value}\" here, which is not on the board"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Rules;

    #[test]
    fn a_position_may_not_return_even_after_passes() {
        let size = Size::new(5, 5).unwrap();
        let mut record = Scoresheet::new(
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
