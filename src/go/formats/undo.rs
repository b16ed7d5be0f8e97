//! Finding the game that was played, where a record keeps moves that were taken back.
//!
//! KGS leaves such a move as the first branch, which readers take for the game. A teacher's
//! variation must not be mistaken for the real one, so a later branch has to show that it was played.

use super::result;
use super::sgf::{Node, Tree};
use crate::record::{Warning, WarningCode};

/// Players take back no more than this at once.
const MOST_TAKEN_BACK: usize = 10;
/// Without clocks or a count, the branch must be as short as an undo by each side.
const SHORT_UNDO: usize = 4;
/// Then the other must be longer by more than an analysed line would be.
const LEAST_LEAD_ON_KGS: usize = 15;
const LEAST_LEAD: usize = 20;

/// The most that any line from a node on holds.
#[derive(Clone, Copy, Default)]
struct Branch {
    moves: usize,
    timed_moves: usize,
    is_counted: bool,
}

/// What holds for the whole record.
struct Traits {
    is_from_kgs: bool,
    has_result: bool,
    has_clocks: bool,
}

/// Makes the moves that were played the main line. Those taken back stay as a variation.
pub fn skip_undone_moves(tree: &mut Tree, warnings: &mut Vec<Warning>) {
    // The lines of our own review are no undo.
    let has_forks = tree.nodes.iter().any(|node| node.children.len() > 1);
    if !has_forks || tree.root().has("GSA") {
        return;
    }
    let branches = branches(tree);
    let record = Traits {
        is_from_kgs: tree.info("PC").is_some_and(|place| place.contains("KGS")),
        has_result: tree
            .info("RE")
            .and_then(|text| result::parse(&text))
            .is_some(),
        has_clocks: branches[0].timed_moves > 0,
    };
    let mut at = 0;
    let mut moves = 0;
    while !tree.nodes[at].children.is_empty() {
        moves += usize::from(tree.nodes[at].mover().is_some());
        let children = &mut tree.nodes[at].children;
        let mut played = 0;
        for (place, &child) in children.iter().enumerate().skip(1) {
            if record.was_taken_back(branches[children[played]], branches[child]) {
                played = place;
            }
        }
        if played > 0 {
            children[..=played].rotate_right(1);
            WarningCode::UndoSkipped.add_once(warnings, || {
                let number = moves + 1;
                format!(
                    "the first branch at move {number} seems taken back; followed the later one"
                )
            });
        } else if children[1..]
            .iter()
            .any(|&child| record.is_in_doubt(branches[children[0]], branches[child]))
        {
            WarningCode::MainLineInDoubt.add_once(warnings, || {
                let number = moves + 1;
                format!("followed the first branch at move {number}, though a longer one may be the game")
            });
        }
        at = children[0];
    }
}

impl Traits {
    fn is_in_doubt(&self, first: Branch, later: Branch) -> bool {
        let may_be_undone = first.moves <= MOST_TAKEN_BACK && !first.is_counted;
        self.is_from_kgs && !self.has_clocks && may_be_undone && later.moves > first.moves
    }

    fn was_taken_back(&self, first: Branch, later: Branch) -> bool {
        if first.moves > MOST_TAKEN_BACK || first.is_counted {
            return false;
        }
        if self.has_clocks {
            let is_last_word = self.is_from_kgs && later.timed_moves == first.timed_moves;
            return later.timed_moves > first.timed_moves || is_last_word && later.timed_moves > 0;
        }
        let lead = if self.is_from_kgs {
            LEAST_LEAD_ON_KGS
        } else {
            LEAST_LEAD
        };
        let is_counted = later.is_counted && later.moves >= first.moves;
        let goes_on = first.moves <= SHORT_UNDO && later.moves >= first.moves + lead;
        (self.has_result || self.is_from_kgs) && (is_counted || goes_on)
    }
}

/// For each node. A tree that has just been read has every node before its children.
fn branches(tree: &Tree) -> Vec<Branch> {
    let mut branches = vec![Branch::default(); tree.nodes.len()];
    for (at, node) in tree.nodes.iter().enumerate().rev() {
        let mut branch = Branch::default();
        for &child in &node.children {
            branch.moves = branch.moves.max(branches[child].moves);
            branch.timed_moves = branch.timed_moves.max(branches[child].timed_moves);
            branch.is_counted |= branches[child].is_counted;
        }
        branch.moves += usize::from(node.mover().is_some());
        branch.timed_moves += usize::from(is_timed_move(node));
        branch.is_counted |= node.has("TB") || node.has("TW");
        branches[at] = branch;
    }
    branches
}

fn is_timed_move(node: &Node) -> bool {
    node.mover()
        .is_some_and(|side| node.has(side.pick("BL", "WL")))
}
