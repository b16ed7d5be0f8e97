//! A game tree in one flat list, so that no depth needs recursion.

use std::fmt;

use sgf_parse::SgfProp;
use sgf_parse::go::Prop;

use crate::go::{Point, Size};
use crate::record::Side;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Values stay as the file escaped them, since `\:` and `:` differ in some properties.
    pub(super) properties: Vec<(String, Vec<String>)>,
    pub children: Vec<usize>,
    pub line: usize,
}

fn unescape(raw: &str) -> String {
    let plain = raw.replace("\r\n", "\n").replace('\r', "\n");
    let (mut text, mut chars) = (String::with_capacity(plain.len()), plain.chars());
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' {
            chars.next().filter(|&escaped| escaped != '\n')
        } else {
            Some(c)
        });
    }
    text
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

impl Node {
    pub fn with_move(side: Side, point: Option<Point>) -> Node {
        let mut node = Node::default();
        node.set(side.letter(), &point.map(Point::sgf).unwrap_or_default());
        node
    }

    pub fn raw(&self, id: &str) -> &[String] {
        self.properties
            .iter()
            .find(|(name, _)| name == id)
            .map_or(&[], |(_, values)| values)
    }

    pub fn has(&self, id: &str) -> bool {
        !self.raw(id).is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.properties.iter().map(|(id, _)| id.as_str())
    }

    pub fn texts(&self, id: &str) -> impl Iterator<Item = String> {
        self.raw(id).iter().map(|raw| unescape(raw))
    }

    pub fn text(&self, id: &str) -> Option<String> {
        self.texts(id).next()
    }

    pub fn set(&mut self, id: &str, text: &str) {
        self.set_all(id, [text]);
    }

    /// Replaces the property, or removes it if there are no `texts`.
    pub fn set_all(&mut self, id: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        let values: Vec<String> = texts
            .into_iter()
            .map(|text| escape(text.as_ref()))
            .collect();
        match self.properties.iter_mut().find(|(name, _)| name == id) {
            _ if values.is_empty() => self.remove(id),
            Some((_, old)) => *old = values,
            None => self.properties.push((id.to_owned(), values)),
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.properties.retain(|(name, _)| name != id);
    }

    pub fn mover(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.has(side.letter()))
    }

    /// The points in a property, with rectangles expanded. The error is the value that is none.
    pub fn points(&self, id: &str, size: Size) -> Result<Vec<Point>, String> {
        let mut points = Vec::new();
        for value in self.raw(id).iter().filter(|value| !value.trim().is_empty()) {
            let plain = value.trim().to_ascii_lowercase();
            let listed = match Prop::new("AB".into(), vec![plain.clone()]) {
                Prop::AB(listed) if plain.is_ascii() => listed,
                _ => return Err(value.clone()),
            };
            let start = points.len();
            points.extend(listed.into_iter().map(|point| Point {
                x: point.x,
                y: point.y,
            }));
            if points.len() == start || !points[start..].iter().all(|&point| size.contains(point)) {
                return Err(value.clone());
            }
            if points.len() > size.area() {
                points.sort_unstable();
                points.dedup();
            }
        }
        points.sort_unstable();
        points.dedup();
        Ok(points)
    }

    /// The point of `side`'s move, or `None` for a pass. The error is the value that is neither.
    pub fn move_point(&self, side: Side, size: Size) -> Result<Option<Point>, String> {
        let values = self.raw(side.letter());
        let [value] = values else {
            return Err(values.join("]["));
        };
        match value.trim().as_bytes() {
            [] => Ok(None),
            text if text.eq_ignore_ascii_case(b"pass") => Ok(None),
            text if text.eq_ignore_ascii_case(b"tt") && size.width <= 19 && size.height <= 19 => {
                Ok(None)
            }
            &[x, y] => {
                let [x, y] = [x, y].map(|letter| letter.to_ascii_lowercase().wrapping_sub(b'a'));
                size.contains(Point { x, y })
                    .then_some(Some(Point { x, y }))
                    .ok_or_else(|| value.clone())
            }
            _ => Err(value.clone()),
        }
    }
}

/// The root is node 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    /// An empty game.
    pub fn new(size: Size) -> Tree {
        let mut root = Node::default();
        [
            ("GM", "1"),
            ("FF", "4"),
            ("CA", "UTF-8"),
            ("SZ", &size.sgf()),
        ]
        .into_iter()
        .for_each(|(id, text)| root.set(id, text));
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
            .extract_if(.., |(id, _)| belongs(id))
            .collect();
        let lower = Node {
            properties,
            children: std::mem::take(&mut node.children),
            line: node.line,
        };
        self.add(at, lower);
    }

    pub fn line_from(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), |&at| self.nodes[at].children.first().copied())
    }

    pub fn main_line(&self) -> impl Iterator<Item = usize> {
        self.line_from(0)
    }

    /// Game information, which may stand in any node of the main line.
    pub fn info(&self, id: &str) -> Option<String> {
        let text = self.main_line().find_map(|at| self.nodes[at].text(id))?;
        Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `None` closes a variation; the flag opens one.
        let mut pending = vec![None, Some((0, true))];
        while let Some(step) = pending.pop() {
            let Some((at, opens)) = step else {
                f.write_str(")")?;
                continue;
            };
            let node = &self.nodes[at];
            write!(
                f,
                "{}{};",
                if at == 0 { "" } else { "\n" },
                if opens { "(" } else { "" }
            )?;
            for (id, values) in &node.properties {
                write!(f, "{id}[{}]", values.join("]["))?;
            }
            match node.children[..] {
                [only] => pending.push(Some((only, false))),
                _ => pending.extend(
                    node.children
                        .iter()
                        .rev()
                        .flat_map(|&child| [None, Some((child, true))]),
                ),
            }
        }
        f.write_str("\n")
    }
}
