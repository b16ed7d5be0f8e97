//! Cutting PGN as people write it into tokens. Nothing is skipped in silence.

use pgn_reader::{Nag, Outcome};

use super::results;
use super::tag_line::{self, Tag};
use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Comment(&'a str),
    Open,
    Close,
    Nag(u8),
    /// The digits of a move number.
    Number(&'a str),
    Result(Outcome),
    /// A move, or something that the reader will refuse as one.
    Word(&'a str),
}

/// A slip that had one possible meaning.
pub struct Repair {
    pub offset: usize,
    pub what: String,
}

/// Annotation symbols that stand for NAGs.
const GLYPHS: [(&str, u8); 24] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("N", 146),
];

pub struct Lexer<'a> {
    pub text: &'a str,
    /// Where the last token starts.
    pub token_start: usize,
    offset: usize,
    /// Off once a `{` inside a comment has turned out to have no partner.
    braces_nest: bool,
    pub first_repair: Option<Repair>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer {
            text,
            token_start: 0,
            offset: 0,
            braces_nest: true,
            first_repair: None,
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn rest_of_line(&self) -> &'a str {
        let rest = self.rest();
        &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())]
    }

    pub fn note_repair(&mut self, what: String) {
        let offset = self.token_start;
        self.first_repair.get_or_insert(Repair { offset, what });
    }

    pub fn has_words_on_line(&self) -> bool {
        self.rest_of_line().contains(char::is_alphabetic)
    }

    /// Passes the line that the last token opens, if no move can be hidden in it.
    pub fn skip_stray_line(&mut self) -> bool {
        let (before, rest) = self.text.split_at(self.token_start);
        let line = rest.split(['\n', '\r']).next().unwrap_or_default();
        let starts_line = before.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
        let has_square = line
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
        let has_castling = ["O-O", "0-0", "o-o"]
            .iter()
            .any(|castling| line.contains(castling));
        if !starts_line || has_square || has_castling || line.contains(['{', '}', '(', ')']) {
            return false;
        }
        // "White resigns 1-0" still tells the result.
        let last_word = line.split_whitespace().next_back().unwrap_or_default();
        let result = results::at_start(last_word).map_or("", |written| written.text);
        let stray = line.trim_end().strip_suffix(result).unwrap_or(line);
        self.note_repair(format!("ignored \"{}\"", excerpt(stray, 20)));
        self.offset = self.offset.max(self.token_start + stray.len());
        true
    }

    /// Whether the next line is neither a tag nor a comment, and the one after it a tag.
    fn is_before_line_among_tags(&self) -> bool {
        let line = self.rest_of_line();
        let next = self.rest()[line.len()..].trim_start();
        let next = next.split(['\n', '\r']).next().unwrap_or_default();
        !line.starts_with('[') && !line.contains('{') && tag_line::split(next).is_some()
    }

    fn is_at_line_start(&self) -> bool {
        self.offset == 0 || self.text[..self.offset].ends_with(['\n', '\r'])
    }

    /// Passes `part`, which stands next in the text.
    fn take(&mut self, part: &'a str) -> &'a str {
        self.offset += part.len();
        part
    }

    /// Skips space and `%` lines, and returns the next character.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.token_start = self.offset;
            let next = self.rest().chars().next()?;
            if is_space(next) || next == '\u{feff}' {
                self.offset += next.len_utf8();
            } else if next == '%' && self.is_at_line_start() {
                self.take(self.rest_of_line());
            } else {
                return Some(next);
            }
        }
    }

    /// The next tag, while tags go on.
    pub fn tag(&mut self) -> Result<Option<Tag<'a>>, String> {
        let start = self.offset;
        while let Some(next) = self.peek() {
            if next != ';' {
                if next != ']' && !self.is_before_line_among_tags() {
                    break;
                }
                self.note_repair(format!("ignored \"{}\"", excerpt(self.rest_of_line(), 20)));
            }
            self.take(if next == ']' {
                "]"
            } else {
                self.rest_of_line()
            });
        }
        if self.peek() != Some('[') {
            self.offset = start;
            return Ok(None);
        }
        let line = self.rest_of_line();
        let quoted = || excerpt(line, 40);
        let split = tag_line::split(line).or_else(|| {
            self.note_repair(format!("mended the tag {}", quoted()));
            tag_line::split_damaged(line)
        });
        let Some((tag, after)) = split else {
            return Err(format!(
                "the tag {} is not of the form [Name \"value\"]",
                quoted()
            ));
        };
        self.offset += line.len() - after.len();
        Ok(Some(tag))
    }

    pub fn token(&mut self) -> Result<Option<Token<'a>>, String> {
        while let Some(next) = self.peek() {
            if let Some(written) = results::at_start(self.rest()) {
                if !written.is_usual() {
                    let outcome = written.outcome;
                    self.note_repair(format!("read {} as {outcome}", excerpt(written.text, 20)));
                }
                self.take(written.text);
                return Ok(Some(Token::Result(written.outcome)));
            }
            let token = match next {
                ']' => {
                    self.note_repair("ignored a ] that closes nothing".into());
                    self.sign(next, None)
                }
                '{' => Some(self.comment()?),
                ';' => Some(Token::Comment(&self.take(self.rest_of_line())[1..])),
                '(' => self.sign(next, Some(Token::Open)),
                ')' => self.sign(next, Some(Token::Close)),
                '.' | ',' | '…' => self.sign(next, None),
                // In the main line the reader refuses it; in a variation it does no harm.
                '}' => self.sign(next, Some(Token::Word("}"))),
                _ => self.word(next)?,
            };
            if token.is_some() {
                return Ok(token);
            }
        }
        Ok(None)
    }

    fn sign(&mut self, sign: char, meaning: Option<Token<'a>>) -> Option<Token<'a>> {
        self.offset += sign.len_utf8();
        meaning
    }

    fn comment(&mut self) -> Result<Token<'a>, String> {
        let rest = self.rest();
        let end = self
            .comment_end()
            .ok_or("a comment opens with { and never closes")?;
        self.offset += end + 1;
        Ok(Token::Comment(&rest[1..end]))
    }

    /// The offset of the closing brace. Braces nest only where they all find a partner.
    fn comment_end(&mut self) -> Option<usize> {
        let rest = self.rest().as_bytes();
        if self.braces_nest {
            let mut depth = 0_usize;
            for at in memchr::memchr2_iter(b'{', b'}', rest) {
                if rest[at] == b'{' {
                    depth += 1;
                } else {
                    depth -= 1;
                }
                if depth == 0 {
                    return Some(at);
                }
            }
            self.braces_nest = false;
        }
        memchr::memchr(b'}', rest)
    }

    /// Passes the word that starts with `first`. `None` for one that says nothing, such as "e.p.".
    fn word(&mut self, first: char) -> Result<Option<Token<'a>>, String> {
        let word = up_to(self.rest(), |c| is_space(c) || "{}();$,*]".contains(c));
        let digits = leading_digits(word);
        let after_digits = &word[digits.len()..];
        if !digits.is_empty() && (after_digits.is_empty() || after_digits.starts_with(['.', '…']))
        {
            return Ok(Some(Token::Number(self.take(digits))));
        }
        if first == '$' {
            let nag = self.take(&word[..=leading_digits(&word[1..]).len()]);
            return match Nag::from_ascii(nag.as_bytes()) {
                Ok(Nag(number)) => Ok(Some(Token::Nag(number))),
                Err(_) => Err(format!("{} is not a NAG", excerpt(nag, 20))),
            };
        }
        let could_be_symbol = !first.is_ascii_alphabetic() || word.len() == 1;
        if could_be_symbol && let Some(token) = symbol(word) {
            self.take(word);
            return Ok(Some(token));
        }
        let bare = word.trim_end_matches(['+', '#', '!', '?']);
        if matches!(bare, "e.p." | "e.p" | "ep") {
            self.take(word);
            return Ok(None);
        }
        if let Some(at) = results::glued_to(word) {
            self.note_repair(format!("read {} as a move and a result", excerpt(word, 20)));
            return Ok(Some(Token::Word(self.take(&word[..at]))));
        }
        let before_glyph = up_to(word, |c| "!?±∓⩲⩱∞".contains(c));
        Ok(Some(Token::Word(self.take(before_glyph))))
    }
}

fn is_space(c: char) -> bool {
    c <= ' ' || c.is_whitespace()
}

/// The first character of `text`, and those after it up to one that `is_end`.
fn up_to(text: &str, is_end: impl Fn(char) -> bool) -> &str {
    let end = text.char_indices().skip(1).find(|&(_, c)| is_end(c));
    end.map_or(text, |(at, _)| &text[..at])
}

pub fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// The NAG or the result that `word` stands for.
fn symbol(word: &str) -> Option<Token<'static>> {
    // Of a longer run of ! and ?, the first two count.
    let is_run = word.bytes().all(|byte| matches!(byte, b'!' | b'?'));
    let glyph = if is_run {
        &word[..word.len().min(2)]
    } else {
        word
    };
    match GLYPHS.iter().find(|(known, _)| *known == glyph) {
        Some(&(_, nag)) => Some(Token::Nag(nag)),
        None => word.parse().ok().map(Token::Result),
    }
}

/// The usual symbol for a NAG.
pub fn glyph_of(nag: u8) -> Option<&'static str> {
    let (glyph, _) = GLYPHS.iter().find(|(_, known)| *known == nag)?;
    Some(glyph)
}
