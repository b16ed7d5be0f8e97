//! A game tree in one flat list, so that no depth needs recursion.

use std::{fmt, iter, mem};

use super::node::Node;
use crate::go::Size;

/// The root is node 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    /// An empty game.
    pub fn new(size: Size) -> Tree {
        let mut root = Node::default();
        root.set("GM", "1");
        root.set("FF", "4");
        root.set("CA", "UTF-8");
        root.set("SZ", &size.sgf());
        Tree { nodes: vec![root] }
    }

    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub fn root_mut(&mut self) -> &mut Node {
        &mut self.nodes[0]
    }

    /// Adds `node` as the last child of `parent`, and returns its place.
    pub fn add(&mut self, parent: usize, node: Node) -> usize {
        self.nodes.push(node);
        let added = self.nodes.len() - 1;
        self.nodes[parent].children.push(added);
        added
    }

    /// Moves the properties of node `at` that `belongs` to a new node between it and its children.
    pub fn split(&mut self, at: usize, belongs: impl Fn(&str) -> bool) {
        let node = &mut self.nodes[at];
        let properties = node
            .properties
            .extract_if(.., |property| belongs(&property.id))
            .collect();
        let lower = Node {
            properties,
            children: mem::take(&mut node.children),
            line: node.line,
        };
        self.add(at, lower);
    }

    pub fn line_from(&self, start: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(start), |&at| self.nodes[at].children.first().copied())
    }

    pub fn main_line(&self) -> impl Iterator<Item = usize> {
        self.line_from(0)
    }

    pub fn text_from(&self, root: usize) -> String {
        Subtree { tree: self, root }.to_string()
    }

    /// Game information, which may stand in any node of the main line.
    pub fn info(&self, id: &str) -> Option<String> {
        let text = self.main_line().find_map(|at| self.nodes[at].text(id))?;
        let words: Vec<&str> = text.split_whitespace().collect();
        (!words.is_empty()).then(|| words.join(" "))
    }
}

/// What remains to be written.
enum Step {
    Open,
    Node(usize),
    Close,
}

/// A node and all that follows it.
struct Subtree<'a> {
    tree: &'a Tree,
    root: usize,
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}",
            Subtree {
                tree: self,
                root: 0
            }
        )
    }
}

impl fmt::Display for Subtree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        let mut stack = vec![Step::Close, Step::Node(self.root)];
        while let Some(step) = stack.pop() {
            match step {
                Step::Open => f.write_str("\n(")?,
                Step::Close => f.write_str(")")?,
                Step::Node(at) => {
                    let node = &self.tree.nodes[at];
                    write!(f, "{node}")?;
                    if let [only] = node.children[..] {
                        f.write_str("\n")?;
                        stack.push(Step::Node(only));
                    } else {
                        for &child in node.children.iter().rev() {
                            stack.extend([Step::Close, Step::Node(child), Step::Open]);
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
