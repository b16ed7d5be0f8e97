//! Whether a Go position has one clear answer, and that position as a problem in SGF.

use super::GoGame;
use super::katago::{Answer, Candidate, Position, Query, Table};
use super::review::DEFAULT_THRESHOLDS;
use super::search::Budget;
use super::sgf::{Node, Tree};
use crate::coach::{Puzzle, Solution};
use crate::engine::EngineError;
use crate::record::{BlackValue, MoveReport, Side};

/// The last search has at least these visits, and so many times the review's.
const LEAST_VISITS: u32 = 64;
const VISITS_FACTOR: u32 = 4;
/// The share of a search's visits that its answer must draw.
const LEAST_SHARE: f64 = 0.6;
/// A move within so many points of the answer is as good. Any other must be an error.
const EQUAL_POINTS: f64 = 1.0;
const MOST_OTHERS: usize = 1;
const LINE_MOVES: usize = 5;

pub async fn solve(
    game: &GoGame,
    index: usize,
    error: &MoveReport<GoGame>,
    table: &Table<'_>,
    budget: Budget,
) -> Result<Option<Solution>, EngineError> {
    // A diagram cannot show that a ko may not be retaken.
    if game.board_after(index).ko_point().is_some() {
        return Ok(None);
    }
    let doubtful = budget.least_visits().on(game.size).doubtful;
    let visits = doubtful.saturating_mul(VISITS_FACTOR).max(LEAST_VISITS);
    let position = Position::of_game(game).swap_remove(index);
    let ask = |position: &Position, visits| table.ask(Query::value(position.clone(), visits));
    // Most positions fail at the first search, which is cheap.
    if good_moves(&ask(&position, visits / 4).await?, error).is_none() {
        return Ok(None);
    }
    let answer = ask(&position, visits).await?;
    let Some(good) = good_moves(&answer, error) else {
        return Ok(None);
    };
    let after_error = ask(&position.after(game.moves[index].point), visits / 4).await?;
    let lead = |value: BlackValue| value.for_mover(error.side).lead.0;
    if lead(good[0].value) - lead(after_error.value) < DEFAULT_THRESHOLDS.inaccuracy {
        return Ok(None);
    }
    Ok(Some(Solution {
        task: None,
        line: shortened(good[0].moves.clone()),
        others: good[1..]
            .iter()
            .map(|other| other.moves[0].clone())
            .collect(),
        punishment: shortened(after_error.line()),
    }))
}

/// The review's best move and its equals, if the search bears it out and all else is an error.
fn good_moves<'a>(answer: &'a Answer, error: &MoveReport<GoGame>) -> Option<Vec<&'a Candidate>> {
    let best = answer.candidates.first()?;
    if error.best.as_ref() != best.moves.first() || best.moves[0] == "pass" {
        return None;
    }
    let lead = |candidate: &Candidate| candidate.value.for_mover(error.side).lead.0;
    let mut good = Vec::new();
    for candidate in &answer.candidates {
        let loss = lead(best) - lead(candidate);
        if loss.abs() <= EQUAL_POINTS && candidate.moves[0] != error.played {
            good.push(candidate);
        } else if loss < DEFAULT_THRESHOLDS.inaccuracy {
            return None;
        }
    }
    let all: u32 = answer.candidates.iter().map(|other| other.visits).sum();
    let drawn: u32 = good.iter().map(|other| other.visits).sum();
    let is_settled = f64::from(drawn) >= LEAST_SHARE * f64::from(all);
    (is_settled && (1..=1 + MOST_OTHERS).contains(&good.len())).then_some(good)
}

/// Whoever starts a line has its last word.
fn shortened(mut line: Vec<String>) -> Vec<String> {
    let until_pass = line.iter().take_while(|name| *name != "pass").count();
    line.truncate(LINE_MOVES.min(until_pass));
    if line.len().is_multiple_of(2) {
        line.pop();
    }
    line
}

/// Programs for problems look for "RIGHT" at the end of a branch, or for `TE` at its start.
pub fn sgf(game: &GoGame, puzzle: &Puzzle) -> String {
    let mut tree = Tree::new(game.size);
    set_up(tree.root_mut(), game, puzzle);
    let solution = &puzzle.solution;
    let others = solution.others.iter().map(std::slice::from_ref);
    for line in [&solution.line[..]].into_iter().chain(others) {
        if let Some([first, last]) = add_branch(&mut tree, game, puzzle.side, line) {
            tree.nodes[first].set("TE", "1");
            tree.nodes[last].set("C", "RIGHT");
        }
    }
    if let Some([first, last]) = add_branch(&mut tree, game, puzzle.side, &puzzle.wrong_line()) {
        tree.nodes[first].set("BM", "1");
        tree.nodes[last].set("C", "WRONG");
        tree.nodes[first].set("C", &format!("WRONG. {}", puzzle.verdict()));
    }
    tree.to_string()
}

fn set_up(root: &mut Node, game: &GoGame, puzzle: &Puzzle) {
    let board = &game.boards()[puzzle.index];
    root.set("GN", &puzzle.title());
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
    root.set("C", &format!("{} {}", puzzle.question(), puzzle.provenance));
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
