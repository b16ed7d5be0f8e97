//! What a review added to an SGF, so that the next one takes out just that.
//!
//! The root's private property `GSA` has the format's version and a checksum for each addition.
//! In format 1, each node listed its own.

use std::collections::BTreeSet;

use super::sgf::{Node, Tree};
use crate::go::game::LEDGER;
use crate::math::hash_text;

const VERSION: &str = "2";
/// In format 1, the whole node is ours.
const WHOLE_NODE: &str = "line";
/// The checksums of format 1 are below this.
const FIRST_CHECKSUMS: u64 = 100_000_000;

#[derive(Default)]
pub struct Ledger(BTreeSet<String>);

fn checksum(parts: &[&str]) -> String {
    format!("{:08x}", hash_text(&parts.join("\n")) as u32)
}

fn node_lists(node: &Node, entry: &str) -> bool {
    node.texts(LEDGER).any(|listed| listed == entry)
}

fn moves_of<'a>(nodes: impl Iterator<Item = &'a Node>) -> String {
    let moves = nodes.flat_map(|node| node.raw("B").iter().chain(node.raw("W")));
    Vec::from_iter(moves.map(String::as_str)).join(";")
}

fn mark_checksum(node: &Node, mark: &str) -> String {
    checksum(&[&moves_of([node].into_iter()), &node.raw("V").concat(), mark])
}

impl Ledger {
    pub fn of(tree: &Tree) -> Ledger {
        let text = tree.root().text(LEDGER).unwrap_or_default();
        let mut words = text.split_whitespace();
        match words.next() {
            Some(VERSION) => Ledger(words.map(str::to_owned).collect()),
            _ => Ledger::default(),
        }
    }

    pub fn write(self, root: &mut Node) {
        let words = Vec::from_iter([VERSION.to_owned()].into_iter().chain(self.0));
        root.set(LEDGER, &words.join(" "));
    }

    pub fn add_line(&mut self, line: &str) {
        self.0.insert(checksum(&[line.trim()]));
    }

    /// Of the comment of `node`.
    pub fn has_line(&self, node: &Node, line: &str) -> bool {
        self.0.contains(&checksum(&[line.trim()]))
            || node_lists(
                node,
                &(hash_text(line.trim()) % FIRST_CHECKSUMS).to_string(),
            )
    }

    /// A mark is known by its move and by the value that we gave it, which nobody else writes.
    pub fn add_mark(&mut self, node: &Node, mark: &str) {
        self.0.insert(mark_checksum(node, mark));
    }

    pub fn has_mark(&self, node: &Node, mark: &str) -> bool {
        node_lists(node, mark) || self.0.contains(&mark_checksum(node, mark))
    }

    /// The `comment` is on the first of its nodes.
    pub fn add_variation(&mut self, comment: &str, nodes: &[Node]) {
        self.0.insert(checksum(&[comment, &moves_of(nodes.iter())]));
    }

    /// Whether it is ours, and nobody has added to it.
    pub fn has_variation(&self, tree: &Tree, start: usize) -> bool {
        let nodes = || tree.line_from(start).map(|at| &tree.nodes[at]);
        let is_bare = |node: &Node| {
            node.children.len() <= 1 && node.ids().all(|id| ["B", "W", "C", LEDGER].contains(&id))
        };
        let comment = |node: &Node| node.text("C").unwrap_or_default();
        let is_listed = self.0.contains(&checksum(&[
            comment(&tree.nodes[start]).trim(),
            &moves_of(nodes()),
        ])) && nodes().skip(1).all(|node| comment(node).trim().is_empty());
        let lists_itself = |node: &Node| {
            node_lists(node, WHOLE_NODE)
                && comment(node)
                    .trim()
                    .lines()
                    .all(|line| self.has_line(node, line))
        };
        nodes().all(is_bare) && (is_listed || nodes().all(lists_itself))
    }
}
