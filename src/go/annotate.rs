//! Writing a review into its game.
//!
//! The private property `GSA` lists what gsa added to a node: properties by name, and comment lines
//! by a checksum. A second review removes just those, so a coach's words beside them stay.

use std::collections::HashSet;

use super::game::LEDGER;
use super::sgf::{Node, Tree};
use super::{GoGame, Size, marks};
use crate::math::hash_text;
use crate::record::{Analysis, BlackValue, Judgement, Line, MoveReport, Side, UNPLAYED_TITLE};

/// In the ledger, the whole node is ours.
const WHOLE_NODE: &str = "line";
/// These exclude each other.
const MOVE_MARKS: [&str; 4] = ["BM", "DO", "IT", "TE"];
const VALUES: [&str; 3] = ["SBKV", "SBKS", "V"];
/// Marks a node as worth a look.
const HOTSPOT: &str = "HO";
/// A checksum is below this, so that it takes at most eight digits.
const CHECKSUMS: u64 = 100_000_000;
/// A smaller loss, in points, is none.
const LEAST_LOSS: f64 = 0.1;

/// The game as SGF with its review. Without `keep_comments`, its own notes and variations go.
pub fn annotate(game: &GoGame, analysis: &Analysis<GoGame>, keep_comments: bool) -> String {
    let mut tree = game.tree.clone();
    for at in game.tree.main_line() {
        clear(&mut tree, at, keep_comments);
    }
    if let Some(unplayed) = &game.header.unplayed {
        let last = game.tree.main_line().last().unwrap_or_default();
        append_comment(
            &mut tree.nodes[last],
            &format!("{UNPLAYED_TITLE}\n{unplayed}"),
        );
    }
    let root = tree.root_mut();
    root.set("GM", "1");
    root.set("FF", "4");
    root.set("CA", "UTF-8");
    root.set("SZ", &game.size.sgf());
    add_comment(root, summary(game, analysis));

    let parents = parents_on_main_line(&game.tree);
    for (index, (step, report)) in game.moves.iter().zip(&analysis.moves).enumerate() {
        annotate_move(&mut tree.nodes[step.node], analysis, index);
        mark_points(&mut tree.nodes[step.node], game, index, report);
        for (rank, line) in report.lines.iter().enumerate() {
            let comment = line_comment(report, line, rank == 0);
            let nodes = line_nodes(game.size, report.side, &line.moves, comment);
            add_variation(&mut tree, parents[step.node], nodes);
        }
        if let Some(line) = report
            .refutation
            .as_ref()
            .filter(|_| report.repeats.is_none())
        {
            let comment = format!("How {} is punished: {}.", report.played, line.eval);
            if game.moves.get(index + 1).is_none() {
                // A child of the last move would lengthen the game.
                let moves = [std::slice::from_ref(&report.played), &line.moves].concat();
                add_variation(
                    &mut tree,
                    parents[step.node],
                    line_nodes(game.size, report.side, &moves, comment),
                );
            } else if !is_shown(line, &analysis.moves[index + 1..]) {
                add_variation(
                    &mut tree,
                    step.node,
                    line_nodes(game.size, !report.side, &line.moves, comment),
                );
            }
        }
    }
    tree.to_string()
}

fn add_variation(tree: &mut Tree, parent: usize, nodes: Vec<Node>) {
    nodes
        .into_iter()
        .fold(parent, |last, node| tree.add(last, node));
}

/// Whether the `later` moves, or the better line for the first of them, are the `refutation`.
fn is_shown(refutation: &Line<BlackValue>, later: &[MoveReport<GoGame>]) -> bool {
    let played = later
        .iter()
        .map(|report| &report.played)
        .take(refutation.moves.len());
    let mut lines = later.iter().take(1).flat_map(|next| &next.lines);
    refutation.moves.iter().eq(played)
        || lines.any(|line| line.moves.starts_with(&refutation.moves))
}

/// By each node's place in the tree.
fn parents_on_main_line(tree: &Tree) -> Vec<usize> {
    let mut parents = vec![0; tree.nodes.len()];
    for at in tree.main_line() {
        if let Some(&child) = tree.nodes[at].children.first() {
            parents[child] = at;
        }
    }
    parents
}

fn checksum(line: &str) -> String {
    (hash_text(line.trim()) % CHECKSUMS).to_string()
}

fn add_to_ledger(node: &mut Node, entries: impl IntoIterator<Item = String>) {
    let ledger: Vec<String> = node.texts(LEDGER).chain(entries).collect();
    node.set_all(LEDGER, ledger);
}

fn is_in_ledger(node: &Node, entry: &str) -> bool {
    node.texts(LEDGER).any(|listed| listed == entry)
}

/// The node's comment without our lines.
fn users_comment(node: &Node) -> Option<String> {
    let comment = node.text("C")?;
    let ledger: HashSet<String> = node.texts(LEDGER).collect();
    let kept: Vec<&str> = comment
        .lines()
        .filter(|line| !ledger.contains(&checksum(line)))
        .collect();
    let kept = kept.join("\n").trim_end().to_owned();
    (!kept.is_empty()).then_some(kept)
}

/// A variation of ours that nobody has added to.
fn is_our_line(tree: &Tree, start: usize) -> bool {
    tree.line_from(start).all(|at| is_our_node(&tree.nodes[at]))
}

fn is_our_node(node: &Node) -> bool {
    is_in_ledger(node, WHOLE_NODE)
        && node.children.len() <= 1
        && users_comment(node).is_none()
        && node.ids().all(|id| ["B", "W", "C", LEDGER].contains(&id))
}

/// Takes an earlier review out of a node, and without `keep_comments` the user's notes too.
fn clear(tree: &mut Tree, at: usize, keep_comments: bool) {
    let mut children = Vec::new();
    for (rank, &child) in tree.nodes[at].children.iter().enumerate() {
        if rank == 0 || (keep_comments && !is_our_line(tree, child)) {
            children.push(child);
        }
    }
    let node = &mut tree.nodes[at];
    node.children = children;

    let comment = if keep_comments {
        users_comment(node)
    } else {
        None
    };
    let ledger: Vec<String> = node.texts(LEDGER).collect();
    let loses_all_marks = node.mover().is_some() && !keep_comments;
    for id in MOVE_MARKS.into_iter().chain(VALUES).chain([HOTSPOT]) {
        if loses_all_marks || is_in_ledger(node, id) {
            node.remove(id);
        }
    }
    marks::remove_ours(node, |entry| ledger.iter().any(|listed| listed == entry));
    node.remove(LEDGER);
    node.set_all("C", comment);
}

fn append_comment(node: &mut Node, paragraph: &str) {
    match node.text("C") {
        Some(theirs) => node.set("C", &format!("{theirs}\n\n{paragraph}")),
        None => node.set("C", paragraph),
    }
}

fn add_comment(node: &mut Node, lines: Vec<String>) {
    append_comment(node, &lines.join("\n"));
    add_to_ledger(node, lines.iter().map(|line| checksum(line)));
}

fn summary(game: &GoGame, analysis: &Analysis<GoGame>) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in analysis.summary() {
        lines.push(paragraph.headline.replace(['\n', '\r'], " "));
        for detail in paragraph.details {
            lines.push(format!("- {}", detail.replace(['\n', '\r'], " ")));
        }
    }
    lines.push(format!("Komi {}, {} rules.", game.komi, game.rules.name()));
    lines.push(format!(
        "Reviewed by gsa {}: {}.",
        env!("CARGO_PKG_VERSION"),
        analysis.method()
    ));
    lines
}

fn mark_points(node: &mut Node, game: &GoGame, index: usize, report: &MoveReport<GoGame>) {
    if report.is_error() {
        let entries = marks::add(node, &game.board_after(index + 1), report);
        add_to_ledger(node, entries);
    }
}

fn annotate_move(node: &mut Node, analysis: &Analysis<GoGame>, index: usize) {
    let report = &analysis.moves[index];
    let is_costliest = analysis.sides[report.side].costliest.contains(&index);
    let Some(value) = report.eval else {
        return;
    };
    let lead = format!("{:.2}", value.lead.0);
    let percent = value.winrate * 100.0;
    let winrate = format!("{percent:.2}");
    let mut properties: Vec<(&str, &str)> = vec![("SBKV", &winrate), ("SBKS", &lead), ("V", &lead)];
    // A mark that a person made stays; the comment has our verdict anyway.
    if !MOVE_MARKS.iter().any(|id| node.has(id)) {
        properties.extend(move_mark(report.judgement));
    }
    if is_costliest && !node.has(HOTSPOT) {
        properties.push((HOTSPOT, "1"));
    }
    for (id, text) in &properties {
        node.set(id, text);
    }
    add_to_ledger(node, properties.into_iter().map(|(id, _)| id.to_owned()));

    let mut lines = vec![verdict(report)];
    let first = report.repeats.and_then(|first| analysis.moves.get(first));
    let is_explained = first.is_some_and(|first| super::chances::is_explained_by(report, first));
    match analysis.point_back(report).filter(|_| is_explained) {
        Some(sentence) => lines.push(sentence),
        None => lines.extend(report.explanation()),
    }
    lines.extend(better_moves(&report.lines));
    if analysis.turning_point == Some(index) {
        lines.push("This decided the game.".into());
    }
    let amateurs = report
        .win_percent
        .map(|chance| format!(", and {:.0}% between amateurs", chance.0));
    lines.push(format!(
        "Score {value}. Black wins {percent:.0}% between engines{}.",
        amateurs.unwrap_or_default()
    ));
    add_comment(node, lines);
}

/// The property and its value.
fn move_mark(judgement: Option<Judgement>) -> Option<(&'static str, &'static str)> {
    match judgement {
        Some(Judgement::Inaccuracy) => Some(("DO", "")),
        Some(Judgement::Mistake) => Some(("BM", "1")),
        Some(Judgement::Blunder) => Some(("BM", "2")),
        _ => None,
    }
}

fn verdict(report: &MoveReport<GoGame>) -> String {
    let who = format!("{} {}", report.side, report.played);
    let Some(loss) = report.loss.map(f64::from) else {
        return format!("{who}.");
    };
    if let Some(judgement) = report.judgement {
        format!("{}: {who} loses {loss:.1} points.", judgement.title())
    } else if report.best.as_ref() == Some(&report.played) {
        format!("{who} is the engine's move.")
    } else if loss < LEAST_LOSS {
        format!("{who} loses nothing.")
    } else {
        // Rounded down, so that a loss just short of a verdict does not show as its threshold.
        format!("{who} loses {:.1} points.", (loss * 10.0).floor() / 10.0)
    }
}

/// A sentence with the first move of each line, the best first.
fn better_moves(lines: &[Line<BlackValue>]) -> Option<String> {
    let mut lines = lines.iter().filter(|line| !line.moves.is_empty());
    let best = lines.next()?;
    let mut sentence = format!("Better: {} ({}).", best.moves[0], best.eval);
    let others: Vec<&str> = lines.map(|line| line.moves[0].as_str()).collect();
    let others = others.join(", ");
    if !others.is_empty() {
        sentence += &format!(" As good: {others}.");
    }
    Some(sentence)
}

fn line_comment(report: &MoveReport<GoGame>, line: &Line<BlackValue>, is_best: bool) -> String {
    let quality = if is_best {
        "The engine's move"
    } else {
        "As good as the engine's move"
    };
    format!("{quality}, in place of {}: {}.", report.played, line.eval)
}

/// A node for each move of a line that `side` starts, with `comment` on the first.
fn line_nodes(size: Size, mut side: Side, moves: &[String], comment: String) -> Vec<Node> {
    let mut nodes = Vec::new();
    for name in moves {
        let Ok(point) = size.parse_move(name) else {
            break;
        };
        let mut node = Node::with_move(side, point);
        add_to_ledger(&mut node, [WHOLE_NODE.to_owned()]);
        nodes.push(node);
        side = !side;
    }
    if let Some(first) = nodes.first_mut() {
        add_comment(first, vec![comment]);
    }
    nodes
}
