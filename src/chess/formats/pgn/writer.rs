//! PGN text in export form, in which users' text cannot break out of its place.

use std::mem;

use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position};

use super::lexer::{Lexer, Token};
use super::moves;
use super::tag_line::is_tag_name_char;
use crate::chess::game;

const WIDTH: usize = 79;

#[derive(Clone, Default)]
pub struct Writer {
    text: String,
    column: usize,
    /// Black's move follows White's directly, and needs no number.
    continues: bool,
}

/// Where a variation that is being written has got to.
struct OpenVariation {
    position: VariantPosition,
    /// Where a variation inside this one starts. `None` until a move is made.
    before_last_move: Option<VariantPosition>,
}

impl OpenVariation {
    fn new(position: VariantPosition) -> OpenVariation {
        OpenVariation {
            position,
            before_last_move: None,
        }
    }
}

impl Writer {
    pub fn tag(&mut self, name: &str, value: &str) {
        let name: String = name.chars().filter(|&c| is_tag_name_char(c)).collect();
        let value = value
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(char::is_control, " ");
        if !name.is_empty() {
            self.text.push_str(&format!("[{name} \"{value}\"]\n"));
        }
    }

    pub fn end_tags(&mut self) {
        self.text.push('\n');
    }

    fn word(&mut self, word: &str) {
        // At the start of a line these would read as an escape, a tag or another game.
        let must_stay = word.starts_with('%')
            || word.starts_with("(;")
            || (word.starts_with('[') && !word.starts_with("[%"));
        let width = word.chars().count();
        if self.column > 0 {
            if self.column + 1 + width > WIDTH && !must_stay {
                self.text.push('\n');
                self.column = 0;
            } else {
                self.text.push(' ');
                self.column += 1;
            }
        }
        self.text.push_str(word);
        self.column += width;
    }

    pub fn ply(
        &mut self,
        position: &VariantPosition,
        action: Option<Move>,
        next: &VariantPosition,
    ) {
        let number = position.fullmoves();
        let san = game::san(position, action, next);
        let text = if position.turn().is_white() {
            format!("{number}. {san}")
        } else if self.continues {
            san.to_string()
        } else {
            format!("{number}... {san}")
        };
        self.word(&text);
        self.continues = true;
    }

    pub fn nag(&mut self, nag: u8) {
        self.word(&format!("${nag}"));
    }

    pub fn comment(&mut self, comment: &str) {
        let comment = comment.replace('{', "(").replace('}', ")");
        let mut words = comment
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .peekable();
        if words.peek().is_none() {
            return;
        }
        self.word("{");
        while let Some(word) = words.next() {
            // Many viewers miss a command that is wrapped over two lines.
            match words.next_if(|_| word.starts_with("[%") && !word.contains(']')) {
                Some(value) => self.word(&format!("{word} {value}")),
                None => self.word(word),
            }
        }
        self.word("}");
        self.continues = false;
    }

    /// A comment with lines of its own.
    pub fn paragraph(&mut self, comment: &str) {
        self.comment(comment);
        if mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    fn bracket(&mut self, bracket: &str) {
        self.word(bracket);
        self.continues = false;
    }

    /// Writes `moves` as an alternative to the move played in `start`. If one is illegal, nothing
    /// is written and `false` returned.
    pub fn variation(&mut self, start: &VariantPosition, moves: &str) -> bool {
        let length = self.text.len();
        let column = self.column;
        let continues = self.continues;
        let is_legal = self.try_variation(start, moves).is_some();
        if !is_legal {
            self.text.truncate(length);
            self.column = column;
            self.continues = continues;
        }
        is_legal
    }

    fn try_variation(&mut self, start: &VariantPosition, moves: &str) -> Option<()> {
        let mut lexer = Lexer::new(moves);
        let mut current = OpenVariation::new(start.clone());
        let mut outer = Vec::new();
        self.bracket("(");
        while let Some(token) = lexer.token().ok()? {
            match token {
                Token::Word(word) => {
                    let action = moves::parse(word, &current.position).ok()?;
                    let next = game::after(&current.position, action)?;
                    self.ply(&current.position, action, &next);
                    current.before_last_move = Some(mem::replace(&mut current.position, next));
                }
                Token::Open => {
                    let inner = OpenVariation::new(current.before_last_move.clone()?);
                    outer.push(mem::replace(&mut current, inner));
                    self.bracket("(");
                }
                Token::Close => {
                    current = outer.pop()?;
                    self.bracket(")");
                }
                Token::Comment(comment) => self.comment(comment),
                Token::Nag(nag) => self.nag(nag),
                Token::Number(_) | Token::Result(_) => {}
            }
        }
        self.bracket(")");
        outer.is_empty().then_some(())
    }

    /// For tags that are known only when the moves are written.
    pub fn finish_under(
        self,
        tags: impl Iterator<Item = (String, String)>,
        result: &str,
    ) -> String {
        let mut head = Writer::default();
        tags.for_each(|(name, value)| head.tag(&name, &value));
        head.end_tags();
        head.text + &self.finish(result)
    }

    pub fn finish(mut self, result: &str) -> String {
        self.word(result);
        self.text + "\n\n"
    }
}
