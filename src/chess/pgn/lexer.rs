//! Cutting one game's text into tokens. Nothing is skipped in silence.

use pgn_reader::{Nag, Outcome};

use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Comment(&'a str),
    Open,
    Close,
    Nag(u8),
    Number(u32),
    Result(Outcome),
    /// A move, or something that the reader will refuse as one.
    Word(&'a str),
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
    text: &'a str,
    /// Where the last token starts.
    pub token_start: usize,
    pub offset: usize,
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

    /// Skips space and `%` lines, and returns the next byte.
    fn peek(&mut self) -> Option<u8> {
        loop {
            self.token_start = self.offset;
            match *self.text.as_bytes().get(self.offset)? {
                0..=b' ' => self.offset += 1,
                b'%' if self.offset == 0 || self.text[..self.offset].ends_with(['\n', '\r']) => {
                    self.offset += self.rest_of_line().len()
                }
                byte @ 0x80.. => match self.rest().chars().next()? {
                    space if space.is_whitespace() || space == '\u{feff}' => {
                        self.offset += space.len_utf8()
                    }
                    _ => return Some(byte),
                },
                byte => return Some(byte),
            }
        }
    }

    /// The next tag's name and value, while tags go on.
    pub fn tag(&mut self) -> Result<Option<(&'a str, String)>, String> {
        let start = self.offset;
        while self.peek() == Some(b';') {
            self.offset += self.rest_of_line().len();
        }
        if self.peek() != Some(b'[') {
            self.offset = start;
            return Ok(None);
        }
        let line = self.rest_of_line();
        let damaged = || {
            format!(
                "the tag {} is not of the form [Name \"value\"]",
                excerpt(line, 40)
            )
        };
        let (name, quoted) = line[1..].split_once('"').ok_or_else(damaged)?;
        // The value ends at the quote before `]`, so quotes inside it need no escape. An escaped
        // quote ends it only when nothing else does: then the backslash is part of the value.
        let mut ends = quoted
            .match_indices('"')
            .map(|(at, _)| at)
            .filter(|&at| quoted[at + 1..].trim_start().starts_with(']'));
        let is_escaped = |at: usize| {
            quoted[..at]
                .bytes()
                .rev()
                .take_while(|&byte| byte == b'\\')
                .count()
                % 2
                == 1
        };
        let end = ends
            .clone()
            .find(|&at| !is_escaped(at))
            .or_else(|| ends.next())
            .ok_or_else(damaged)?;
        let name = name.trim();
        if name.is_empty()
            || !name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte))
        {
            return Err(damaged());
        }
        self.offset += line.len() - quoted[end + 1..].trim_start().len() + 1;
        Ok(Some((name, unescape(&quoted[..end]))))
    }

    pub fn token(&mut self) -> Result<Option<Token<'a>>, String> {
        loop {
            let Some(byte) = self.peek() else {
                return Ok(None);
            };
            let rest = self.rest();
            let (length, token) = match byte {
                b'{' => {
                    let end = self
                        .comment_end()
                        .ok_or("a comment opens with { and never closes")?;
                    (end + 1, Some(Token::Comment(&rest[1..end])))
                }
                b';' => (
                    self.rest_of_line().len(),
                    Some(Token::Comment(&self.rest_of_line()[1..])),
                ),
                b'(' => (1, Some(Token::Open)),
                b')' => (1, Some(Token::Close)),
                b'.' | b',' => (1, None),
                // Among the main line's moves the reader refuses it; in a variation it does no harm.
                b'}' => (1, Some(Token::Word("}"))),
                _ if rest.starts_with('…') => ('…'.len_utf8(), None),
                _ => word(rest)?,
            };
            self.offset += length;
            if token.is_some() {
                return Ok(token);
            }
        }
    }

    /// The offset of the closing brace. Braces nest only where they all find a partner.
    fn comment_end(&mut self) -> Option<usize> {
        let rest = self.rest().as_bytes();
        if self.braces_nest {
            let mut depth = 0_usize;
            for at in memchr::memchr2_iter(b'{', b'}', rest) {
                depth = if rest[at] == b'{' {
                    depth + 1
                } else {
                    depth - 1
                };
                if depth == 0 {
                    return Some(at);
                }
            }
            self.braces_nest = false;
        }
        memchr::memchr(b'}', rest)
    }
}

/// `pgn-reader`'s own decoding drops a backslash that stands before an escaped character.
fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(c) = chars.next() {
        text.push(
            chars
                .next_if(|&next| c == '\\' && matches!(next, '\\' | '"'))
                .unwrap_or(c),
        );
    }
    text
}

/// The length and the meaning of the word at the start of `rest`.
fn word(rest: &str) -> Result<(usize, Option<Token<'_>>), String> {
    let first = rest.chars().next().map_or(0, char::len_utf8);
    let ends_word = |c: char| c <= ' ' || c.is_whitespace() || "{}();$,*".contains(c);
    let word = &rest[..rest[first..]
        .find(ends_word)
        .map_or(rest.len(), |at| first + at)];
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 && (digits == word.len() || word[digits..].starts_with(['.', '…'])) {
        return Ok((
            digits,
            Some(Token::Number(word[..digits].parse().unwrap_or(u32::MAX))),
        ));
    }
    if !word.starts_with(|c: char| c.is_ascii_alphabetic()) || word.len() == 1 {
        if let Some(number) = word.strip_prefix('$') {
            let word = &word[..=number.bytes().take_while(u8::is_ascii_digit).count()];
            let nag = Nag::from_ascii(word.as_bytes())
                .map_err(|_| format!("{} is not a NAG", excerpt(word, 20)))?;
            return Ok((word.len(), Some(Token::Nag(nag.0))));
        }
        if let Some(&(_, nag)) = GLYPHS.iter().find(|(glyph, _)| *glyph == word) {
            return Ok((word.len(), Some(Token::Nag(nag))));
        }
        if word.bytes().all(|byte| matches!(byte, b'!' | b'?')) {
            return Ok((
                word.len(),
                GLYPHS
                    .iter()
                    .rev()
                    .find(|(glyph, _)| word.starts_with(glyph))
                    .map(|&(_, nag)| Token::Nag(nag)),
            ));
        }
        if let Some(outcome) = outcome(word) {
            return Ok((word.len(), Some(Token::Result(outcome))));
        }
    }
    if matches!(
        word.trim_end_matches(['+', '#', '!', '?']),
        "e.p." | "e.p" | "ep"
    ) {
        return Ok((word.len(), None));
    }
    let glyph = word[first..]
        .find(['!', '?', '±', '∓', '⩲', '⩱', '∞'])
        .map_or(word.len(), |at| first + at);
    Ok((glyph, Some(Token::Word(&word[..glyph]))))
}

pub fn outcome(text: &str) -> Option<Outcome> {
    let exact = |text: &str| Outcome::from_ascii(text.as_bytes()).ok();
    exact(text).or_else(|| {
        match text
            .trim()
            .replace('½', "1/2")
            .replace(['–', '—', '‑', ':'], "-")
            .as_str()
        {
            "1/2" | "0.5-0.5" => exact("1/2-1/2"),
            plain => exact(plain),
        }
    })
}
