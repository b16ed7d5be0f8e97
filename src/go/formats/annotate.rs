//! Writing a review into its game.

use super::ledger::Ledger;
use super::marks;
use super::sgf::{Node, Tree};
use crate::go::GoGame;
use crate::go::game::LEDGER;
use crate::record::{
    Analysis, BlackValue, Judgement, Line, Measures, MoveReport, Side, UNPLAYED_TITLE,
};
use crate::words::{Phrase, message, paragraph};

/// These exclude each other.
const MOVE_MARKS: [&str; 4] = ["BM", "DO", "IT", "TE"];
const VALUES: [&str; 3] = ["SBKV", "SBKS", "V"];
/// Marks a node as worth a look.
const HOTSPOT: &str = "HO";

/// The game as SGF with its review. Without `keep_comments`, its own notes and variations go.
pub fn annotate(game: &GoGame, analysis: &Analysis<GoGame>, keep_comments: bool) -> String {
    let mut tree = without_review(game, keep_comments);
    add_unplayed(game, &mut tree);
    let root = tree.root_mut();
    root.set("GM", "1");
    root.set("FF", "4");
    root.set("CA", "UTF-8");
    root.set("SZ", &game.size.sgf());
    let mut review = Review {
        game,
        analysis,
        parents: parents_on_main_line(&game.tree),
        tree,
        ledger: Ledger::default(),
    };
    for paragraph in summary(game, analysis) {
        review.add_comment(0, &paragraph);
    }
    (0..game.moves.len().min(analysis.moves.len())).for_each(|index| review.add_move(index));
    review.ledger.write(review.tree.root_mut());
    review.tree.to_string()
}

/// The rest of a salvaged record, as a comment at the end of its `tree`.
pub fn add_unplayed(game: &GoGame, tree: &mut Tree) {
    if let Some(unplayed) = &game.header.unplayed {
        let last = game.tree.main_line().last().unwrap_or_default();
        append_comment(
            &mut tree.nodes[last],
            &format!("{UNPLAYED_TITLE}\n{unplayed}"),
        );
    }
}

/// The game's tree without any earlier review of ours.
pub fn without_review(game: &GoGame, keep_comments: bool) -> Tree {
    let mut tree = game.tree.clone();
    let earlier = Ledger::of(&tree);
    for at in game.tree.main_line() {
        clear(&mut tree, at, &earlier, game.was_reviewed(), keep_comments);
    }
    tree
}

/// Other programs write one of these properties or two, but not the lead twice.
pub fn has_our_values(node: &Node) -> bool {
    VALUES.iter().all(|id| node.has(id)) && node.raw("V") == node.raw("SBKS")
}

/// "B+4.5", in the reader's letters.
fn lead_in_words(value: BlackValue) -> Phrase {
    let leader = if value.lead.0 < 0.0 { "white" } else { "black" };
    let points = Phrase::decimal(value.lead.0.abs(), 1);
    message("lead").with("side", leader).with("points", points)
}

struct Review<'a> {
    game: &'a GoGame,
    analysis: &'a Analysis<GoGame>,
    /// By each node's place in the tree.
    parents: Vec<usize>,
    tree: Tree,
    ledger: Ledger,
}

impl Review<'_> {
    fn add_comment(&mut self, at: usize, lines: &[Phrase]) {
        let as_line = |words: &Phrase| words.for_file().replace(['\n', '\r'], " ");
        let lines = Vec::from_iter(lines.iter().map(as_line));
        append_comment(&mut self.tree.nodes[at], &lines.join("\n"));
        lines.iter().for_each(|line| self.ledger.add_line(line));
    }

    /// A miss that repeats has only its values, as an ordinary move has.
    fn add_move(&mut self, index: usize) {
        let (report, at) = (&self.analysis.moves[index], self.game.moves[index].node);
        let Some(value) = report.eval else {
            return;
        };
        let lead = format!("{:.2}", value.lead.0);
        let winrate = format!("{:.2}", value.winrate * 100.0);
        for (id, text) in VALUES.into_iter().zip([&winrate, &lead, &lead]) {
            self.tree.nodes[at].set(id, text);
        }
        let mut lines = if report.is_praised() {
            [vec![message("good-move")], report.explanation()].concat()
        } else if report.is_error() && report.repeats.is_none() {
            self.add_variations(index);
            [vec![verdict(report)], self.analysis.remarks(index)].concat()
        } else {
            return;
        };
        let score = message("go-score").with("score", lead_in_words(value));
        lines[0] = paragraph([lines[0].clone(), score]);
        self.add_marks(index);
        self.add_comment(at, &lines);
    }

    fn add_marks(&mut self, index: usize) {
        let report = &self.analysis.moves[index];
        let node = &mut self.tree.nodes[self.game.moves[index].node];
        let lessons = self.analysis.told_lessons(report.side);
        let is_lesson = lessons.iter().any(|lesson| lesson.moves.contains(&index));
        // A mark that a person made stays; the comment has our verdict anyway.
        let mark = (!MOVE_MARKS.iter().any(|id| node.has(id))).then(|| move_mark(report.judgement));
        let hotspot = (is_lesson && !node.has(HOTSPOT)).then_some((HOTSPOT, "1"));
        for (id, text) in mark.into_iter().chain(hotspot) {
            node.set(id, text);
            self.ledger.add_mark(node, id);
        }
        for mark in marks::add(node, &self.game.board_after(index + 1), report) {
            self.ledger.add_mark(node, &mark);
        }
    }

    fn add_variations(&mut self, index: usize) {
        let (moves, at) = (&self.analysis.moves, self.game.moves[index].node);
        let report = &moves[index];
        let comment = |id, line: &Line<BlackValue>| {
            report
                .scene()
                .message(id)
                .with("score", lead_in_words(line.eval))
                .for_file()
        };
        for (rank, line) in report.lines.iter().enumerate() {
            let id = if rank == 0 {
                "go-best-line"
            } else {
                "go-equal-line"
            };
            self.add_variation(
                self.parents[at],
                report.side,
                &line.moves,
                &comment(id, line),
            );
        }
        let Some(line) = &report.refutation else {
            return;
        };
        let comment = comment("go-refutation", line);
        if index + 1 == moves.len() {
            // A child of the last move would lengthen the game.
            let names = [std::slice::from_ref(&report.played), &line.moves].concat();
            self.add_variation(self.parents[at], report.side, &names, &comment);
        } else if !is_shown(line, &moves[index + 1..]) {
            self.add_variation(at, !report.side, &line.moves, &comment);
        }
    }

    /// A line that `first` starts, with `comment` on its first move.
    fn add_variation(&mut self, parent: usize, first: Side, names: &[String], comment: &str) {
        let points = names
            .iter()
            .map_while(|name| self.game.size.parse_move(name).ok());
        let sides = [first, !first].into_iter().cycle();
        let mut nodes = Vec::from_iter(
            sides
                .zip(points)
                .map(|(side, point)| Node::with_move(side, point)),
        );
        if let Some(first) = nodes.first_mut() {
            first.set("C", comment);
        }
        self.ledger.add_variation(comment, &nodes);
        nodes
            .into_iter()
            .fold(parent, |last, node| self.tree.add(last, node));
    }
}

/// Whether the `later` moves, or the better line for the first of them, are the `refutation`.
fn is_shown(refutation: &Line<BlackValue>, later: &[MoveReport<GoGame>]) -> bool {
    let played = later
        .iter()
        .map(|report| &report.played)
        .take(refutation.moves.len());
    let next = later.first().filter(|next| next.repeats.is_none());
    let mut lines = next.into_iter().flat_map(|next| &next.lines);
    refutation.moves.iter().eq(played)
        || lines.any(|line| line.moves.starts_with(&refutation.moves))
}

fn parents_on_main_line(tree: &Tree) -> Vec<usize> {
    let mut parents = vec![0; tree.nodes.len()];
    for at in tree.main_line() {
        if let Some(&child) = tree.nodes[at].children.first() {
            parents[child] = at;
        }
    }
    parents
}

/// The node's comment without our lines, and without the gaps between our paragraphs.
fn peoples_comment(node: &Node, ledger: &Ledger) -> Option<String> {
    let comment = node.text("C")?;
    let mut kept: Vec<&str> = Vec::new();
    for line in comment.lines() {
        if !ledger.has_line(node, line) {
            kept.push(line);
        } else if kept.last().is_some_and(|gap| gap.is_empty()) {
            kept.pop();
        }
    }
    let kept = kept
        .join("\n")
        .trim_start_matches('\n')
        .trim_end()
        .to_owned();
    (!kept.is_empty()).then_some(kept)
}

/// Takes an earlier review out of a node, and without `keep_comments` the user's notes too.
fn clear(tree: &mut Tree, at: usize, ledger: &Ledger, was_reviewed: bool, keep_comments: bool) {
    let mut children = Vec::new();
    for (rank, &child) in tree.nodes[at].children.iter().enumerate() {
        if rank == 0 || (keep_comments && !ledger.has_variation(tree, child)) {
            children.push(child);
        }
    }
    let before = tree.nodes[at].clone();
    let node = &mut tree.nodes[at];
    node.children = children;
    let loses_all_marks = node.mover().is_some() && !keep_comments;
    let has_our_values = was_reviewed && has_our_values(node);
    for id in MOVE_MARKS.into_iter().chain(VALUES).chain([HOTSPOT]) {
        if loses_all_marks || ledger.has_mark(&before, id) || has_our_values && VALUES.contains(&id)
        {
            node.remove(id);
        }
    }
    marks::remove_ours(node, |mark| ledger.has_mark(&before, mark));
    node.remove(LEDGER);
    node.set_all(
        "C",
        peoples_comment(&before, ledger).filter(|_| keep_comments),
    );
}

fn append_comment(node: &mut Node, paragraph: &str) {
    match node.text("C") {
        Some(theirs) => node.set("C", &format!("{theirs}\n\n{paragraph}")),
        None => node.set("C", paragraph),
    }
}

/// The lines of each paragraph.
fn summary(game: &GoGame, analysis: &Analysis<GoGame>) -> Vec<Vec<Phrase>> {
    let mut paragraphs = Vec::from_iter(analysis.introduction().into_iter().map(|text| vec![text]));
    for figures in analysis.figures() {
        let item = |detail: &Phrase| format!("- {}", detail.for_file()).into();
        let details = figures.details.iter().map(item);
        paragraphs.push([figures.headline].into_iter().chain(details).collect());
    }
    paragraphs.push(vec![
        message("summary-rules")
            .with("komi", Phrase::figure(game.komi))
            .with("rules", game.rules.name()),
        message("summary-reviewer")
            .with("version", env!("CARGO_PKG_VERSION"))
            .with("method", analysis.method()),
    ]);
    paragraphs
}

/// The property and its value, for an error or for a move that is praised.
fn move_mark(judgement: Option<Judgement>) -> (&'static str, &'static str) {
    match judgement {
        Some(Judgement::Inaccuracy) => ("DO", ""),
        Some(Judgement::Mistake) => ("BM", "1"),
        Some(Judgement::Blunder) => ("BM", "2"),
        _ => ("TE", "1"),
    }
}

fn verdict(error: &MoveReport<GoGame>) -> Phrase {
    let judgement = error.judgement.map(Judgement::name).unwrap_or_default();
    let verdict = error
        .scene()
        .message("go-verdict")
        .with("judgement", judgement);
    verdict.with("cost", GoGame::describe_cost(error))
}
