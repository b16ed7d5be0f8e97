//! Cutting PGN as people write it into tokens. Nothing is skipped in silence.

use pgn_reader::{Nag, Outcome};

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

pub struct Tag<'a> {
    pub name: &'a str,
    pub escaped_value: &'a str,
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
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer {
            text,
            token_start: 0,
            offset: 0,
            braces_nest: true,
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn rest_of_line(&self) -> &'a str {
        let rest = self.rest();
        &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())]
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
        while self.peek() == Some(';') {
            self.take(self.rest_of_line());
        }
        if self.peek() != Some('[') {
            self.offset = start;
            return Ok(None);
        }
        let line = self.rest_of_line();
        let Some((tag, after)) = split_tag(line) else {
            let tag = excerpt(line, 40);
            return Err(format!("the tag {tag} is not of the form [Name \"value\"]"));
        };
        self.offset += line.len() - after.len();
        Ok(Some(tag))
    }

    pub fn token(&mut self) -> Result<Option<Token<'a>>, String> {
        while let Some(next) = self.peek() {
            let token = match next {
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
        let word = up_to(self.rest(), |c| is_space(c) || "{}();$,*".contains(c));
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

pub fn is_tag_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_+#=:-".contains(c)
}

pub fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_tag_name_char)
}

/// The tag that opens `line`, and the rest of the line.
fn split_tag(line: &str) -> Option<(Tag<'_>, &str)> {
    let (name, quoted) = line.strip_prefix('[')?.split_once('"')?;
    let end = value_end(quoted)?;
    let after = quoted[end + 1..].trim_start().strip_prefix(']')?;
    let tag = Tag {
        name: name.trim(),
        escaped_value: &quoted[..end],
    };
    is_tag_name(tag.name).then_some((tag, after))
}

/// A value ends at the quote before `]`, so quotes inside it need no escape. An escaped quote
/// ends it only when nothing else does: then the backslash is part of the value.
fn value_end(quoted: &str) -> Option<usize> {
    let mut first_escaped = None;
    for (at, _) in quoted.match_indices('"') {
        if !quoted[at + 1..].trim_start().starts_with(']') {
            continue;
        }
        let backslashes = at - quoted[..at].trim_end_matches('\\').len();
        if backslashes.is_multiple_of(2) {
            return Some(at);
        }
        first_escaped.get_or_insert(at);
    }
    first_escaped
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
        None => outcome(word).map(Token::Result),
    }
}

/// The usual symbol for a NAG.
pub fn glyph_of(nag: u8) -> Option<&'static str> {
    let (glyph, _) = GLYPHS.iter().find(|(_, known)| *known == nag)?;
    Some(glyph)
}

pub fn outcome(text: &str) -> Option<Outcome> {
    if let Ok(outcome) = text.parse() {
        return Some(outcome);
    }
    let plain = text.trim().replace('½', "1/2");
    match plain.replace(['–', '—', '‑', ':'], "-").as_str() {
        "1/2" | "0.5-0.5" => "1/2-1/2".parse().ok(),
        other => other.parse().ok(),
    }
}
