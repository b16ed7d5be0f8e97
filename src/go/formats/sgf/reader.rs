//! From one game's text to its tree.

use super::node::{Node, Property};
use super::tree::Tree;
use crate::input::{BadGame, limits, sgf_text};
use crate::record::{Warning, WarningCode};
use crate::text::{excerpt, line_breaks};

/// The properties that hold what people type.
const TEXTS: [&str; 19] = [
    "AN", "BR", "BT", "C", "CP", "EV", "GC", "GN", "N", "ON", "PB", "PC", "PW", "RE", "RO", "SO",
    "US", "WR", "WT",
];
/// A game with more is no slip of the hand.
const MOST_STRAYS: usize = 100;

/// Reads the game in `text`, which starts on `first_line` of its file.
pub fn read(text: &str, first_line: usize, warnings: &mut Vec<Warning>) -> Result<Tree, BadGame> {
    let mut reader = Reader {
        rest: text,
        line: first_line,
        value_count: 0,
        stray_count: 0,
        value_end_line: 0,
        has_forked: false,
        tree: Tree { nodes: Vec::new() },
        current: None,
        branch_points: Vec::new(),
        needs_node: true,
        warnings,
    };
    reader
        .read()
        .map_err(|cause| BadGame::at(reader.line, cause))?;
    Ok(reader.tree)
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    value_count: usize,
    stray_count: usize,
    /// The line on which the last value ended.
    value_end_line: usize,
    has_forked: bool,
    tree: Tree,
    /// The last node, from which the next one hangs.
    current: Option<usize>,
    /// The node from which each open variation branches.
    branch_points: Vec<Option<usize>>,
    /// After a bracket, no property may come before a `;`.
    needs_node: bool,
    warnings: &'a mut Vec<Warning>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Like `take`, for text that may hold line breaks.
    fn take_lines(&mut self, length: usize) -> &'a str {
        let taken = self.take(length);
        self.line += line_breaks(taken.as_bytes());
        taken
    }

    fn skip_space(&mut self) {
        let length = self.rest.len() - self.rest.trim_start_matches(is_space).len();
        if length > 0 {
            self.take_lines(length);
        }
    }

    fn repaired(&mut self, what: &str) {
        let line = self.line;
        WarningCode::SyntaxRepaired.add_once(self.warnings, || format!("line {line}: {what}"));
    }

    fn read(&mut self) -> Result<(), String> {
        loop {
            self.skip_space();
            let next = self
                .rest
                .chars()
                .next()
                .ok_or("the game ends without its closing ); the file may be cut short")?;
            match next {
                '(' => self.open_variation()?,
                _ if self.branch_points.is_empty() => {
                    let cause = "moves stand outside any game; a ( is missing, or a ) is one \
                                 too many";
                    return Err(cause.into());
                }
                ')' if self.is_at_stray_bracket() => {
                    self.repaired("ignored a ) that closes nothing");
                    self.take(1);
                }
                ')' => {
                    self.close_variation();
                    if self.current.is_none() {
                        return self.finish();
                    }
                }
                ';' => {
                    self.take(1);
                    self.open_node()?;
                }
                _ if sgf_text::goes_on(self.rest.as_bytes(), false)
                    && next.is_ascii_alphabetic() =>
                {
                    self.read_property()?;
                }
                _ => self.skip_stray_text()?,
            }
        }
    }

    /// In a game without variations, a `)` before further moves can only be one too many.
    fn is_at_stray_bracket(&self) -> bool {
        let after = self.rest[1..].trim_start_matches(|c| is_space(c) || c == ')');
        !self.has_forked && self.branch_points.len() == 1 && after.starts_with(';')
    }

    /// Passes what can hide no move: a line of its own without a value, or signs without letters.
    fn skip_stray_text(&mut self) -> Result<(), String> {
        let line = self.rest.split(['\n', '\r']).next().unwrap_or_default();
        let node = self.current.map(|at| &self.tree.nodes[at]);
        let is_own_line = self.line > self.value_end_line
            && node.is_none_or(|node| self.line > node.line)
            && !line.contains(['[', ']'])
            && line.matches('(').count() == line.matches(')').count();
        let signs = line
            .split(|c: char| c.is_alphanumeric() || "[;()".contains(c))
            .next();
        let stray = if is_own_line {
            line
        } else {
            signs.unwrap_or_default()
        };
        self.stray_count += 1;
        if stray.is_empty() || self.stray_count > MOST_STRAYS {
            return Err(format!(
                "\"{}\" is no SGF: a property has a name and a [value]",
                excerpt(line, 20)
            ));
        }
        self.repaired(&format!("ignored \"{}\"", excerpt(stray, 20)));
        self.take(stray.len());
        Ok(())
    }

    fn open_variation(&mut self) -> Result<(), String> {
        if self.branch_points.len() == limits::SGF_NESTING {
            return Err(format!(
                "variations nest deeper than the limit of {}",
                limits::SGF_NESTING
            ));
        }
        self.take(1);
        self.has_forked |= self.current.is_some();
        self.branch_points.push(self.current);
        self.needs_node = true;
        Ok(())
    }

    fn close_variation(&mut self) {
        self.take(1);
        self.current = self.branch_points.pop().flatten();
        self.needs_node = true;
    }

    fn finish(&self) -> Result<(), String> {
        if self.tree.nodes.is_empty() {
            return Err("the game is empty".into());
        }
        if !self.rest.trim().is_empty() {
            return Err("a ) closes the game, but more of it follows".into());
        }
        Ok(())
    }

    fn open_node(&mut self) -> Result<(), String> {
        if self.tree.nodes.len() == limits::SGF_NODES {
            return Err(format!(
                "the game has more nodes than the limit of {}",
                limits::SGF_NODES
            ));
        }
        let node = Node {
            line: self.line,
            ..Node::default()
        };
        self.current = Some(match self.current {
            Some(parent) => self.tree.add(parent, node),
            None => {
                self.tree.nodes.push(node);
                0
            }
        });
        self.needs_node = false;
        Ok(())
    }

    fn node(&mut self) -> &mut Node {
        &mut self.tree.nodes[self.current.unwrap_or(0)]
    }

    fn read_property(&mut self) -> Result<(), String> {
        if self.needs_node {
            self.repaired("added a missing ;");
            self.open_node()?;
        }
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphanumeric);
        let name = self.take(letters.count());
        self.skip_space();
        let id = property_id(name);
        let mut values = Vec::with_capacity(1);
        while self.rest.starts_with('[') {
            values.push(self.read_value(&id)?);
            self.skip_space();
        }
        let property = Property { id, values };
        if matches!(property.id.as_str(), "B" | "W") {
            self.add_move(property)
        } else {
            self.add_property(property)
        }
    }

    /// The text between the next pair of square brackets, still escaped.
    fn read_value(&mut self, id: &str) -> Result<String, String> {
        let Some(end) = value_end(self.rest) else {
            return Err(format!(
                "the value of {} has no closing ]; the file may be cut short",
                excerpt(id, 20)
            ));
        };
        self.value_count += 1;
        if self.value_count > limits::SGF_VALUES {
            return Err(format!(
                "the game has more values than the limit of {}",
                limits::SGF_VALUES
            ));
        }
        let value = match self.end_past_unescaped_brackets(id, end) {
            Some(end) => {
                self.repaired(&format!("read a ] inside {id} as a part of its text"));
                escape_brackets(&self.take_lines(end + 1)[1..end])
            }
            None => self.take_lines(end + 1)[1..end].to_owned(),
        };
        self.value_end_line = self.line;
        Ok(value)
    }

    /// The offset of the `]` that really ends a text, if it is not the one at `first_end`.
    fn end_past_unescaped_brackets(&mut self, id: &str, first_end: usize) -> Option<usize> {
        if !TEXTS.contains(&id) || self.stray_count > MOST_STRAYS {
            return None;
        }
        let (text, rest) = self.rest.as_bytes()[1..].split_at(first_end - 1);
        if sgf_text::goes_on(&rest[1..], sgf_text::has_open_bracket(text)) {
            return None;
        }
        let length = sgf_text::length_of_rest(&rest[1..]);
        self.stray_count += usize::from(length.is_none());
        Some(first_end + length?)
    }

    fn add_move(&mut self, property: Property) -> Result<(), String> {
        let node = self.node();
        if node.raw(&property.id) == property.values {
            return Ok(());
        }
        if node.has(&property.id) {
            let id = property.id;
            return Err(format!("one node holds two different {id} moves"));
        }
        if node.mover().is_some() {
            self.repaired("added a missing ; between two moves");
            self.open_node()?;
        }
        self.add_property(property)
    }

    fn add_property(&mut self, property: Property) -> Result<(), String> {
        let properties = &mut self.node().properties;
        if let Some(first) = properties.iter_mut().find(|old| old.id == property.id) {
            merge(first, property.values);
            return Ok(());
        }
        if properties.len() == limits::SGF_PROPERTIES {
            return Err(format!(
                "a node has more properties than the limit of {}",
                limits::SGF_PROPERTIES
            ));
        }
        // Most nodes hold one move, and a dictionary has a hundred thousand of them.
        properties.reserve_exact(1);
        properties.push(property);
        Ok(())
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// FF[1] spells names out, and only their capitals count.
fn property_id(name: &str) -> String {
    if name.len() > 2 && name.chars().any(|c| c.is_ascii_uppercase()) {
        name.chars().filter(char::is_ascii_uppercase).collect()
    } else {
        name.to_ascii_uppercase()
    }
}

/// The offset of the first `]` that is not escaped.
fn value_end(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if byte == b']' && !is_escaped {
            return Some(at);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

fn escape_brackets(mut text: &str) -> String {
    let mut escaped = String::new();
    while let Some(end) = value_end(text) {
        escaped.extend([&text[..end], "\\]"]);
        text = &text[end + 1..];
    }
    escaped + text
}

/// Takes in the values of a property that a node gives again. Comments are joined.
fn merge(first: &mut Property, values: Vec<String>) {
    if first.values == values {
        return;
    }
    if first.id == "C" {
        for value in &values {
            first.values[0].extend(["\n", value]);
        }
    } else {
        first.values.extend(values);
    }
}
