//! A puzzle as a problem in SGF.

use crate::coach::homework::{Puzzle, Window};
use crate::go::formats::sgf::{Node, Tree};
use crate::go::{GoGame, Point};
use crate::record::Side;

/// Programs for problems look for "RIGHT" at the end of a branch, or for `TE` at its start.
pub fn sgf(game: &GoGame, puzzle: &Puzzle, title: &str) -> String {
    let mut tree = Tree::new(game.size);
    set_up(tree.root_mut(), game, puzzle, title);
    let others = puzzle.main.others().map(std::slice::from_ref);
    for line in [&puzzle.main.line[..]].into_iter().chain(others) {
        if let Some([first, last]) = add_branch(&mut tree, game, puzzle.side, line) {
            tree.nodes[first].set("TE", "1");
            tree.nodes[last].set("C", "RIGHT");
        }
    }
    if let Some([first, last]) = add_branch(&mut tree, game, puzzle.side, &puzzle.wrong_line()) {
        tree.nodes[first].set("BM", "1");
        tree.nodes[last].set("C", "WRONG");
        tree.nodes[first].set("C", &format!("WRONG. {}", puzzle.verdict.for_file()));
    }
    tree.to_string()
}

fn set_up(root: &mut Node, game: &GoGame, puzzle: &Puzzle, title: &str) {
    let board = &game.boards()[puzzle.index];
    root.set("GN", title);
    root.set("KM", &game.komi.to_string());
    root.set("RU", game.rules.sgf_name());
    root.set("PL", puzzle.side.letter());
    for side in Side::BOTH {
        let own = board.stones().filter(|&(owner, _)| owner == side);
        root.set_all(side.pick("AB", "AW"), own.map(|(_, point)| point.sgf()));
    }
    let last = game.moves[..puzzle.index]
        .last()
        .and_then(|step| step.point);
    root.set_all("CR", last.map(|point| point.sgf()));
    if let Some(Window {
        left,
        top,
        right,
        bottom,
    }) = puzzle.main.window
    {
        let [first, last] = [
            Point { x: left, y: top },
            Point {
                x: right,
                y: bottom,
            },
        ]
        .map(Point::sgf);
        root.push_raw("VW", format!("{first}:{last}"));
    }
    root.set("C", &puzzle.caption());
}

/// Returns the first node and the last, if there is a move.
fn add_branch(tree: &mut Tree, game: &GoGame, first: Side, line: &[String]) -> Option<[usize; 2]> {
    let points = line
        .iter()
        .map_while(|name| game.size.parse_move(name).ok());
    let mut nodes = Vec::new();
    for (point, side) in points.zip([first, !first].into_iter().cycle()) {
        let parent = nodes.last().copied().unwrap_or(0);
        nodes.push(tree.add(parent, Node::with_move(side, point)));
    }
    Some([*nodes.first()?, *nodes.last()?])
}
