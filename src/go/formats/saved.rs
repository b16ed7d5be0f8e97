//! From a saved analysis back to its game, and to a review of today.

use super::clock;
use super::sgf::{Node, Tree};
use crate::game::Revision;
use crate::go::review::{self, accuracy};
use crate::go::{GoGame, Overrides, Point, Rules, Size};
use crate::input::BadGame;
use crate::record::{Analysis, Classification, MoveReport, Thresholds};
use crate::text::excerpt;

pub fn game(analysis: &Analysis<GoGame>) -> Result<GoGame, BadGame> {
    let start = &analysis.start;
    let size = Size::new(start.width, start.height).ok_or_else(|| damaged("board"))?;
    let mut tree = Tree::new(size);
    for (id, text) in &analysis.header.tags {
        if is_game_information(id) {
            tree.root_mut().set(id, text);
        }
    }
    set_up(tree.root_mut(), "AB", &start.setup.black, size)?;
    set_up(tree.root_mut(), "AW", &start.setup.white, size)?;
    let mut last = 0;
    for report in &analysis.moves {
        if let Some(edit) = &report.details.setup {
            let mut node = Node::default();
            set_up(&mut node, "AB", &edit.black, size)?;
            set_up(&mut node, "AW", &edit.white, size)?;
            set_up(&mut node, "AE", &edit.empty, size)?;
            last = tree.add(last, node);
        }
        let mut node = Node::with_move(report.side, parse(&report.played, size)?);
        clock::write(&mut node, report.side, report.details.timing);
        last = tree.add(last, node);
    }
    let overrides = Overrides {
        komi: Some(start.komi),
        rules: Rules::parse(&start.rules),
    };
    // The tree was never text, so its line numbers mean nothing.
    GoGame::from_tree(tree, overrides, Vec::new()).map_err(|bad| BadGame::whole(bad.cause))
}

pub fn revise(
    game: &GoGame,
    analysis: &mut Analysis<GoGame>,
    revision: Revision,
    thresholds: &Thresholds,
) {
    if revision != Revision::default() {
        let thresholds = match analysis.classification {
            Classification::Points(own) if !revision.thresholds => own,
            _ => *thresholds,
        };
        let judge = |report: &MoveReport<GoGame>| thresholds.judge(report.loss?.0);
        analysis.judge_again(revision.moves, Classification::Points(thresholds), judge);
    }
    for report in &mut analysis.moves {
        // The first release had another accuracy.
        report.accuracy = report.loss.map(|loss| accuracy::of_move(loss, game.size));
        report.details.gss.take_if(|_| report.loss.is_none());
        if report.tags.is_empty() {
            report.details.stones.clear();
        }
    }
    review::sum_up(analysis);
}

/// Whether a tag can be an SGF property, and one that leaves the board alone.
fn is_game_information(id: &str) -> bool {
    id.len() >= 2
        && id.bytes().all(|byte| byte.is_ascii_uppercase())
        && !matches!(id, "AE" | "SZ" | "GM")
}

fn set_up(node: &mut Node, id: &str, names: &[String], size: Size) -> Result<(), BadGame> {
    let mut points = Vec::new();
    for name in names {
        points.extend(parse(name, size)?.map(Point::sgf));
    }
    node.set_all(id, points);
    Ok(())
}

fn parse(name: &str, size: Size) -> Result<Option<Point>, BadGame> {
    size.parse_move(name)
        .map_err(|_| damaged(&format!("point in \"{}\"", excerpt(name, 10))))
}

fn damaged(what: &str) -> BadGame {
    BadGame::whole(format!("the saved analysis has no valid {what}"))
}
