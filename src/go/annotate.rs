//! Writing a review into its game.
//!
//! The private property `GSA` lists what gsa added to a node: properties by name, and comment lines
//! by a checksum. A second review removes just those, so a coach's words beside them stay.

use super::sgf::{Node, Tree};
use super::{GoGame, Size};
use crate::math::mix;
use crate::record::{Analysis, BlackValue, Judgement, Line, MoveReport, Side};

const LEDGER: &str = "GSA";
/// In the ledger, the whole node is ours.
const WHOLE_NODE: &str = "line";
/// These exclude each other.
const MOVE_MARKS: [&str; 4] = ["BM", "DO", "IT", "TE"];
const VALUES: [&str; 3] = ["SBKV", "SBKS", "V"];

/// The game as SGF with its review. Without `keep_comments`, its own notes and variations go.
pub fn annotate(game: &GoGame, analysis: &Analysis<GoGame>, keep_comments: bool) -> String {
    let mut tree = game.tree.clone();
    for at in game.tree.main_line() {
        clear(&mut tree, at, keep_comments);
    }
    let root = tree.root_mut();
    [
        ("GM", "1"),
        ("FF", "4"),
        ("CA", "UTF-8"),
        ("SZ", &game.size.sgf()),
    ]
    .into_iter()
    .for_each(|(id, text)| root.set(id, text));
    add_comment(root, summary(game, analysis));

    let mut parents = vec![0; game.tree.nodes.len()];
    for at in game.tree.main_line() {
        game.tree.nodes[at]
            .children
            .first()
            .into_iter()
            .for_each(|&child| parents[child] = at);
    }
    for (index, (step, report)) in game.moves.iter().zip(&analysis.moves).enumerate() {
        annotate_move(
            &mut tree.nodes[step.node],
            report,
            analysis.sides[step.side].costliest.contains(&index),
        );
        for (rank, line) in report.lines.iter().enumerate() {
            add_line(
                &mut tree,
                parents[step.node],
                game.size,
                report,
                line,
                rank == 0,
            );
        }
    }
    tree.to_string()
}

fn checksum(line: &str) -> String {
    (line
        .trim()
        .bytes()
        .fold(0, |sum, byte| mix(sum ^ u64::from(byte)))
        % 100_000_000)
        .to_string()
}

fn record(node: &mut Node, entries: impl IntoIterator<Item = String>) {
    let ledger: Vec<String> = node.texts(LEDGER).chain(entries).collect();
    node.set_all(LEDGER, ledger);
}

/// The node's comment without our lines.
fn users_comment(node: &Node) -> Option<String> {
    let (comment, ledger) = (
        node.text("C")?,
        node.texts(LEDGER).collect::<std::collections::HashSet<_>>(),
    );
    let kept: Vec<&str> = comment
        .lines()
        .filter(|line| !ledger.contains(&checksum(line)))
        .collect();
    Some(kept.join("\n").trim_end().to_owned()).filter(|kept| !kept.is_empty())
}

/// A variation of ours that nobody has added to.
fn is_our_line(tree: &Tree, start: usize) -> bool {
    tree.line_from(start).map(|at| &tree.nodes[at]).all(|node| {
        node.texts(LEDGER).any(|entry| entry == WHOLE_NODE)
            && node.children.len() <= 1
            && users_comment(node).is_none()
            && node.ids().all(|id| ["B", "W", "C", LEDGER].contains(&id))
    })
}

fn clear(tree: &mut Tree, at: usize, keep_comments: bool) {
    let children = tree.nodes[at].children.iter().enumerate();
    let kept =
        children.filter(|&(rank, &child)| rank == 0 || keep_comments && !is_our_line(tree, child));
    tree.nodes[at].children = kept.map(|(_, &child)| child).collect();

    let node = &mut tree.nodes[at];
    let comment = users_comment(node).filter(|_| keep_comments);
    let ledger: Vec<String> = node.texts(LEDGER).collect();
    let is_move = node.mover().is_some();
    for id in MOVE_MARKS.into_iter().chain(VALUES).chain(["HO"]) {
        if ledger.iter().any(|entry| entry == id) || is_move && !keep_comments {
            node.remove(id);
        }
    }
    node.remove(LEDGER);
    node.set_all("C", comment);
}

fn add_comment(node: &mut Node, lines: Vec<String>) {
    let before = node
        .text("C")
        .map(|theirs| theirs + "\n\n")
        .unwrap_or_default();
    node.set("C", &(before + &lines.join("\n")));
    record(node, lines.iter().map(|line| checksum(line)));
}

fn summary(game: &GoGame, analysis: &Analysis<GoGame>) -> Vec<String> {
    let mut lines = vec![format!(
        "Reviewed by gsa {}: {}.",
        env!("CARGO_PKG_VERSION"),
        analysis.method()
    )];
    lines.push(format!("Komi {}, {} rules.", game.komi, game.rules.name()));
    for side in Side::BOTH {
        let summary = analysis.side_summary(side);
        lines.push(summary.headline.replace(['\n', '\r'], " "));
        for detail in summary.details {
            lines.push(format!("- {}", detail.replace(['\n', '\r'], " ")));
        }
    }
    lines
}

fn annotate_move(node: &mut Node, report: &MoveReport<GoGame>, is_costliest: bool) {
    let Some(value) = report.eval else {
        return;
    };
    let lead = format!("{:.2}", value.lead.0);
    let mut properties = vec![
        ("SBKV", format!("{:.2}", value.winrate * 100.0)),
        ("SBKS", lead.clone()),
        ("V", lead),
    ];
    let mark = match report.judgement {
        Some(Judgement::Inaccuracy) => Some(("DO", "")),
        Some(Judgement::Mistake) => Some(("BM", "1")),
        Some(Judgement::Blunder) => Some(("BM", "2")),
        _ => None,
    };
    // A mark that a person made stays; the comment has our verdict anyway.
    let marks = mark
        .filter(|_| !MOVE_MARKS.iter().any(|id| node.has(id)))
        .into_iter();
    let hotspot = (is_costliest && !node.has("HO")).then_some(("HO", "1"));
    properties.extend(marks.chain(hotspot).map(|(id, text)| (id, text.to_owned())));
    properties.iter().for_each(|(id, text)| node.set(id, text));
    record(node, properties.into_iter().map(|(id, _)| id.to_owned()));

    let mut lines = vec![verdict(report)];
    let mut better = report
        .lines
        .iter()
        .filter_map(|line| Some((line.moves.first()?.as_str(), line.eval)));
    if let Some((best, eval)) = better.next() {
        let others = better.map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        let others = if others.is_empty() {
            others
        } else {
            format!(" As good: {others}.")
        };
        lines.push(format!("Better: {best} ({eval}).{others}"));
    }
    lines.push(format!(
        "Score {value}, Black's win rate {:.0}%.",
        value.winrate * 100.0
    ));
    add_comment(node, lines);
}

fn verdict(report: &MoveReport<GoGame>) -> String {
    let who = format!("{} {}", report.side, report.played);
    match (report.judgement, report.loss.map(f64::from), &report.best) {
        (Some(judgement), Some(loss), _) => {
            let reasons = if report.reasons.is_empty() {
                String::new()
            } else {
                format!(" It {}.", report.reasons.join(" and "))
            };
            format!(
                "{}: {who} loses {loss:.1} points.{reasons}",
                judgement.title()
            )
        }
        (None, Some(_), Some(best)) if *best == report.played => {
            format!("{who} is the engine's move.")
        }
        (None, Some(loss), _) if loss < 0.1 => format!("{who} loses nothing."),
        // Rounded down, so that a loss just short of a verdict does not show as its threshold.
        (None, Some(loss), _) => format!("{who} loses {:.1} points.", (loss * 10.0).floor() / 10.0),
        _ => format!("{who}."),
    }
}

fn add_line(
    tree: &mut Tree,
    parent: usize,
    size: Size,
    report: &MoveReport<GoGame>,
    line: &Line<BlackValue>,
    is_best: bool,
) {
    let points = line.moves.iter().map_while(|name| size.parse_move(name));
    let mut last = parent;
    for (point, side) in points.zip([report.side, !report.side].into_iter().cycle()) {
        let mut node = Node::with_move(side, point);
        record(&mut node, [WHOLE_NODE.to_owned()]);
        if last == parent {
            let quality = if is_best {
                "The engine's move"
            } else {
                "As good as the engine's move"
            };
            add_comment(
                &mut node,
                vec![format!(
                    "{quality}, in place of {}: {}.",
                    report.played, line.eval
                )],
            );
        }
        last = tree.add(last, node);
    }
}
