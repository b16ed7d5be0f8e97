//! PGN text in export form, in which users' text cannot break out of its place.

use shakmaty::{Chess, Move, Position};

use super::lexer::{Lexer, Token};
use super::moves;
use crate::chess::game;

const WIDTH: usize = 79;

#[derive(Clone, Default)]
pub struct Writer {
    text: String,
    column: usize,
    /// Black's move follows White's directly, and needs no number.
    continues: bool,
}

impl Writer {
    pub fn tag(&mut self, name: &str, value: &str) {
        let name: String = name
            .chars()
            .filter(|&c| c.is_ascii_alphanumeric() || "_+#=:-".contains(c))
            .collect();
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
            || word.starts_with('[') && !word.starts_with("[%");
        let width = word.chars().count();
        if self.column > 0 {
            let wraps = self.column + 1 + width > WIDTH && !must_stay;
            self.text.push(if wraps { '\n' } else { ' ' });
            self.column = if wraps { 0 } else { self.column + 1 };
        }
        self.text.push_str(word);
        self.column += width;
    }

    pub fn ply(&mut self, position: &Chess, action: Option<Move>, next: &Chess) {
        let (number, san) = (position.fullmoves(), game::san(position, action, next));
        self.word(&match position.turn().is_white() {
            true => format!("{number}. {san}"),
            false if self.continues => san.to_string(),
            false => format!("{number}... {san}"),
        });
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

    fn bracket(&mut self, bracket: &str) {
        self.word(bracket);
        self.continues = false;
    }

    /// Writes `moves` as an alternative to the move played in `start`. If one is illegal, nothing
    /// is written and `false` returned.
    pub fn variation(&mut self, start: &Chess, moves: &str) -> bool {
        let (length, column, continues) = (self.text.len(), self.column, self.continues);
        let is_legal = self.try_variation(start, moves).is_some();
        if !is_legal {
            self.text.truncate(length);
            (self.column, self.continues) = (column, continues);
        }
        is_legal
    }

    fn try_variation(&mut self, start: &Chess, moves: &str) -> Option<()> {
        let mut lexer = Lexer::new(moves);
        // For each open variation: the position before its last move, and after it.
        let mut open = vec![(None, start.clone())];
        self.bracket("(");
        while let Some(token) = lexer.token().ok()? {
            match token {
                Token::Word(word) => {
                    let (before, position) = open.last_mut()?;
                    let action = moves::parse(word, position).ok()?;
                    let next = game::after(position, action)?;
                    self.ply(position, action, &next);
                    *before = Some(std::mem::replace(position, next));
                }
                Token::Open => {
                    open.push((None, open.last()?.0.clone()?));
                    self.bracket("(");
                }
                Token::Close => {
                    open.pop().filter(|_| !open.is_empty())?;
                    self.bracket(")");
                }
                Token::Comment(comment) => self.comment(comment),
                Token::Nag(nag) => self.nag(nag),
                Token::Number(_) | Token::Result(_) => {}
            }
        }
        self.bracket(")");
        (open.len() == 1).then_some(())
    }

    pub fn finish(mut self, result: &str) -> String {
        self.word(result);
        self.text + "\n\n"
    }
}
