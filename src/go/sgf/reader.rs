//! From one game's text to its tree.

use super::tree::{Node, Tree};
use crate::input::{BadGame, limits};
use crate::record::{Warning, WarningCode};
use crate::text::{excerpt, line_breaks};

/// No node has this many kinds of property, and searching among them takes quadratic time.
const MOST_PROPERTIES: usize = 200;

/// Reads the game in `text`, which starts on `first_line` of its file.
pub fn read(text: &str, first_line: usize, warnings: &mut Vec<Warning>) -> Result<Tree, BadGame> {
    let mut reader = Reader {
        rest: text,
        line: first_line,
        values: 0,
        tree: Tree { nodes: Vec::new() },
        current: None,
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
    values: usize,
    tree: Tree,
    current: Option<usize>,
    warnings: &'a mut Vec<Warning>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += line_breaks(taken.as_bytes());
        taken
    }

    fn skip_space(&mut self) {
        self.take(
            self.rest.len()
                - self
                    .rest
                    .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                    .len(),
        );
    }

    fn repaired(&mut self, what: &str) {
        let line = self.line;
        WarningCode::SyntaxRepaired.add_once(self.warnings, || format!("line {line}: {what}"));
    }

    fn read(&mut self) -> Result<(), String> {
        // The node from which each open variation branches.
        let mut branches: Vec<Option<usize>> = Vec::new();
        let mut needs_node = true;
        loop {
            self.skip_space();
            let Some(next) = self.rest.chars().next() else {
                return Err(
                    "the game ends without its closing ); the file may be cut short".into(),
                );
            };
            match next {
                '(' if branches.len() == limits::SGF_NESTING => {
                    return Err(format!(
                        "variations nest deeper than the limit of {}",
                        limits::SGF_NESTING
                    ));
                }
                '(' => {
                    self.take(1);
                    branches.push(self.current);
                    needs_node = true;
                }
                _ if branches.is_empty() => {
                    return Err(
                        "moves stand outside any game; a ( is missing, or a ) is one too many"
                            .into(),
                    );
                }
                ')' => {
                    self.take(1);
                    self.current = branches.pop().flatten();
                    needs_node = true;
                    if self.current.is_none() {
                        return self.finish();
                    }
                }
                ';' => {
                    self.take(1);
                    self.open_node()?;
                    needs_node = false;
                }
                _ if next.is_ascii_alphabetic() => {
                    if std::mem::take(&mut needs_node) {
                        self.repaired("added a missing ;");
                        self.open_node()?;
                    }
                    self.read_property()?;
                }
                _ => {
                    return Err(format!(
                        "\"{}\" is no SGF; a ] inside text must be written \\]",
                        excerpt(self.rest, 20)
                    ));
                }
            }
        }
    }

    fn finish(&mut self) -> Result<(), String> {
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
        Ok(())
    }

    fn read_property(&mut self) -> Result<(), String> {
        let name = self.take(
            self.rest
                .bytes()
                .take_while(u8::is_ascii_alphanumeric)
                .count(),
        );
        self.skip_space();
        if !self.rest.starts_with('[') {
            return Err(format!(
                "\"{}\" has no [value]; a ] inside text must be written \\]",
                excerpt(name, 20)
            ));
        }
        // FF[1] spells names out, and only their capitals count.
        let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
        let id = if name.len() > 2 && !capitals.is_empty() {
            capitals
        } else {
            name.to_ascii_uppercase()
        };

        let mut values = Vec::with_capacity(1);
        while self.rest.starts_with('[') {
            let mut is_escaped = false;
            let end = self.rest.bytes().position(|byte| {
                let ends = byte == b']' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                ends
            });
            let end = end.ok_or_else(|| {
                format!(
                    "the value of {} has no closing ]; the file may be cut short",
                    excerpt(&id, 20)
                )
            })?;
            self.values += 1;
            if self.values > limits::SGF_VALUES {
                return Err(format!(
                    "the game has more values than the limit of {}",
                    limits::SGF_VALUES
                ));
            }
            values.push(self.take(end + 1)[1..end].to_owned());
            self.skip_space();
        }
        self.add_property(id, values)
    }

    fn add_property(&mut self, id: String, values: Vec<String>) -> Result<(), String> {
        let node = |reader: &Self| reader.current.unwrap_or(0);
        if matches!(id.as_str(), "B" | "W") {
            let current = &self.tree.nodes[node(self)];
            if current.raw(&id) == values {
                return Ok(());
            } else if current.has(&id) {
                return Err(format!("one node holds two different {id} moves"));
            } else if current.mover().is_some() {
                self.repaired("added a missing ; between two moves");
                self.open_node()?;
            }
        }
        let at = node(self);
        let properties = &mut self.tree.nodes[at].properties;
        let is_full = properties.len() == MOST_PROPERTIES;
        match properties.iter_mut().find(|(name, _)| *name == id) {
            Some((_, old)) if *old == values => {}
            Some((_, old)) if id == "C" => {
                values.iter().for_each(|value| old[0].extend(["\n", value]))
            }
            Some((_, old)) => old.extend(values),
            None if is_full => {
                return Err(format!(
                    "a node has more properties than the limit of {MOST_PROPERTIES}"
                ));
            }
            None => {
                // Most nodes hold one move, and a dictionary has a hundred thousand of them.
                properties.reserve_exact(1);
                properties.push((id, values));
            }
        }
        Ok(())
    }
}
