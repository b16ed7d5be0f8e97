//! One node of a game tree, and the text and the points in its properties.

use std::fmt;

use sgf_parse::SgfProp;
use sgf_parse::go::Prop;

use crate::go::{Point, Size};
use crate::record::Side;

/// On a larger board `tt` is a point, and not a pass.
const LARGEST_SIDE_WITH_TT_PASS: u8 = 19;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Property {
    pub id: String,
    /// They stay as the file escaped them, since `\:` and `:` differ in some properties.
    pub values: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub(super) properties: Vec<Property>,
    pub children: Vec<usize>,
    pub line: usize,
}

impl Node {
    pub fn with_move(side: Side, point: Option<Point>) -> Node {
        let mut node = Node::default();
        node.set(side.letter(), &point.map(Point::sgf).unwrap_or_default());
        node
    }

    /// The values of a property, still escaped.
    pub fn raw(&self, id: &str) -> &[String] {
        match self.properties.iter().find(|property| property.id == id) {
            Some(property) => &property.values,
            None => &[],
        }
    }

    pub fn has(&self, id: &str) -> bool {
        !self.raw(id).is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.properties.iter().map(|property| property.id.as_str())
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
        if values.is_empty() {
            self.remove(id);
        } else if let Some(old) = self.properties.iter_mut().find(|old| old.id == id) {
            old.values = values;
        } else {
            let id = id.to_owned();
            self.properties.push(Property { id, values });
        }
    }

    /// Adds a value, already escaped, to those of the property.
    pub fn push_raw(&mut self, id: &str, value: String) {
        match self.properties.iter_mut().find(|old| old.id == id) {
            Some(old) => old.values.push(value),
            None => self.properties.push(Property {
                id: id.to_owned(),
                values: vec![value],
            }),
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.properties.retain(|property| property.id != id);
    }

    pub fn mover(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.has(side.letter()))
    }

    /// The points in a property, with rectangles expanded. The error is the value that is none.
    pub fn points(&self, id: &str, size: Size) -> Result<Vec<Point>, String> {
        let mut points = Vec::new();
        for value in self.raw(id).iter().filter(|value| !value.trim().is_empty()) {
            points.extend(points_in(value, size).ok_or_else(|| value.clone())?);
            // Rectangles can repeat each other without end.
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
        let text = value.trim();
        if is_pass(text, size) {
            return Ok(None);
        }
        let &[x, y] = text.as_bytes() else {
            return Err(value.clone());
        };
        let point = Point {
            x: coordinate(x),
            y: coordinate(y),
        };
        if !size.contains(point) {
            return Err(value.clone());
        }
        Ok(Some(point))
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(";")?;
        for Property { id, values } in &self.properties {
            write!(f, "{id}[{}]", values.join("]["))?;
        }
        Ok(())
    }
}

/// The points of one value, which is a point or a rectangle on the board.
fn points_in(value: &str, size: Size) -> Option<Vec<Point>> {
    if !value.trim().is_ascii() {
        return None;
    }
    // Every list of points has the form of `AB`.
    let plain = value.trim().to_ascii_lowercase();
    let Prop::AB(listed) = Prop::new("AB".into(), vec![plain]) else {
        return None;
    };
    let points: Vec<Point> = listed.iter().map(|at| Point { x: at.x, y: at.y }).collect();
    let is_on_board = points.iter().all(|&point| size.contains(point));
    (is_on_board && !points.is_empty()).then_some(points)
}

fn is_pass(text: &str, size: Size) -> bool {
    let tt_is_pass = size.width.max(size.height) <= LARGEST_SIDE_WITH_TT_PASS;
    text.is_empty()
        || text.eq_ignore_ascii_case("pass")
        || (tt_is_pass && text.eq_ignore_ascii_case("tt"))
}

/// Anything but a letter lands off the board.
fn coordinate(letter: u8) -> u8 {
    letter.to_ascii_lowercase().wrapping_sub(b'a')
}

fn unescape(raw: &str) -> String {
    let plain = raw.replace("\r\n", "\n").replace('\r', "\n");
    let mut text = String::with_capacity(plain.len());
    let mut chars = plain.chars();
    while let Some(c) = chars.next() {
        if c == '\\' {
            // An escaped line break only wraps the file's line.
            text.extend(chars.next().filter(|&escaped| escaped != '\n'));
        } else {
            text.push(c);
        }
    }
    text
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
