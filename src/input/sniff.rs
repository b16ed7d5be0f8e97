//! Recognising where a game starts, by its content alone.

use std::io::Read;

use super::buffer::{Buffer, is_line_break};

/// No test looks further ahead than this, so that prose is skipped in linear time.
const REACH: usize = 256;
/// The same, for a comment before the first chess move.
const COMMENT_REACH: usize = 8 * REACH;

/// The tags with which a game starts.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// The lines of a WBaduk header, from the board size on.
const NGF_HEADER: [NgfLine; 11] = [
    NgfLine::Number, // The board size.
    NgfLine::Player,
    NgfLine::Player,
    NgfLine::Other,
    NgfLine::Number, // The handicap.
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Number, // The number of moves.
];

/// The same in the form whose lines start with `GI`, from the title on.
const GI_HEADER: [NgfLine; 11] = [
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Number, // The board size.
    NgfLine::Number, // The handicap.
    NgfLine::Other,
    NgfLine::Other,
    NgfLine::Number, // The number of moves.
];

enum NgfLine {
    Number,
    /// What a mere column of numbers would not have.
    Player,
    Other,
}

impl NgfLine {
    fn fits(&self, line: &[u8]) -> bool {
        let is_digits = line.iter().all(u8::is_ascii_digit);
        match self {
            NgfLine::Number => is_digits && (1..=4).contains(&line.len()),
            NgfLine::Player => !is_digits,
            NgfLine::Other => true,
        }
    }
}

impl<R: Read> Buffer<R> {
    /// Like `skip`, but no further than `REACH`.
    fn skip_near(&mut self, offset: usize, wanted: impl Fn(u8) -> bool) -> usize {
        (offset..offset + REACH)
            .find(|&at| !self.get(at).is_some_and(&wanted))
            .unwrap_or(offset + REACH)
    }

    fn skip_near_space(&mut self, offset: usize) -> usize {
        self.skip_near(offset, |byte| byte.is_ascii_whitespace())
    }

    /// `B[` and the like.
    fn is_sgf_property(&mut self, offset: usize) -> bool {
        let start = self.skip_near_space(offset);
        let end = self.skip_near(start, |byte| byte.is_ascii_alphabetic());
        let bracket = self.skip_near_space(end);
        end > start && self.get(bracket) == Some(b'[')
    }

    /// `(;`, or at the start of a line `(` and a property, when the semicolon is missing.
    pub(super) fn is_sgf_start(&mut self, offset: usize, starts_line: bool) -> bool {
        if self.get(offset) != Some(b'(') {
            return false;
        }
        let next = self.skip_near_space(offset + 1);
        if self.get(next) != Some(b';') {
            return starts_line
                && self.get(next).is_some_and(|byte| byte.is_ascii_uppercase())
                && self.is_sgf_property(next);
        }
        let after = self.skip_near_space(next + 1);
        self.is_sgf_property(after)
            || (starts_line && matches!(self.get(after), Some(b';' | b')' | b'(') | None))
    }

    /// The start of a game and not of a variation: its first node says `GM[1]` or `FF[4]`.
    pub(super) fn is_sgf_root(&mut self, offset: usize) -> bool {
        if !self.is_sgf_start(offset, true) {
            return false;
        }
        let first = self.skip_near_space(offset + 1) + 1;
        let end = self.skip_near(first, |byte| !matches!(byte, b';' | b'(' | b')'));
        self.arrived()
            .get(first..end)
            .is_some_and(has_root_property)
    }

    /// A Go move outside any tree.
    pub(super) fn is_sgf_move(&mut self, offset: usize) -> bool {
        self.starts_with(offset, b";B[") || self.starts_with(offset, b";W[")
    }

    pub(super) fn is_pgn_tag(&mut self, offset: usize) -> bool {
        self.pgn_tag_name_end(offset).is_some()
    }

    /// The end of the tag's name, if `[Name "` stands here.
    pub(super) fn pgn_tag_name_end(&mut self, offset: usize) -> Option<usize> {
        if self.get(offset)? != b'[' {
            return None;
        }
        let start = self.skip_near(offset + 1, |byte| byte == b' ');
        let end = self.skip_near(start, |byte| {
            byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte)
        });
        let quote = self.skip_near(end, |byte| matches!(byte, b' ' | b'\t'));
        let name = &self.arrived()[start..end];
        // Its quote may be missing, or a word processor's.
        let is_known = quote > end && ROSTER.iter().any(|known| known.as_bytes() == name);
        (end > start && (is_known || self.get(quote)? == b'"')).then_some(end)
    }

    /// The end of a word that could be a chess move in some language.
    fn move_end(&mut self, offset: usize) -> Option<usize> {
        let end = self.skip_near(offset, |byte| {
            !byte.is_ascii_whitespace() && !b"{(;".contains(&byte)
        });
        could_be_move(self.arrived().get(offset..end)?).then_some(end)
    }

    /// The offset of the next brace, or of the end of the stream.
    fn near_brace(&mut self, offset: usize) -> Option<usize> {
        (offset + 1..offset + COMMENT_REACH)
            .find(|&at| matches!(self.get(at), Some(b'{' | b'}') | None))
    }

    /// Chess moves without tags: a numbered move, or a move followed by more of the kind.
    pub(super) fn is_movetext(&mut self, mut offset: usize) -> bool {
        if self.get(offset) == Some(b'{') {
            let Some(end) = self.near_brace(offset) else {
                return false;
            };
            offset = self.skip_near_space(end + 1);
        }
        let digits_end = self.skip_near(offset, |byte| byte.is_ascii_digit());
        if digits_end > offset {
            let start = self.skip_near(digits_end, |byte| {
                byte == b'.' || byte.is_ascii_whitespace()
            });
            return start > digits_end && self.move_end(start).is_some();
        }
        let Some(end) = self.move_end(offset) else {
            return false;
        };
        let next = self.skip_near_space(end);
        matches!(self.get(next), Some(b'{' | b'*')) || self.move_end(next).is_some()
    }

    pub(super) fn is_ugf_start(&mut self, offset: usize) -> bool {
        self.starts_in_any_case(offset, b"[HEADER]")
    }

    /// The end of a WBaduk record that starts here, at its first `GI` line or its board size.
    pub(super) fn ngf_end(&mut self) -> Option<usize> {
        if let Some(header_end) = self.ngf_header_end(b"GI", &GI_HEADER) {
            let end = self.ngf_moves_end(header_end);
            // One more line closes it, unless that is the next record's title.
            let last = self.skip_near_space(end);
            let digits_end = self.skip_near(last + 2, |byte| byte.is_ascii_digit());
            let is_closing = self.starts_in_any_case(last, b"GI")
                && self
                    .get(digits_end)
                    .is_none_or(|byte| byte.is_ascii_whitespace());
            return Some(if is_closing { digits_end } else { end });
        }
        let header_end = self.ngf_header_end(b"", &NGF_HEADER)?;
        Some(self.ngf_moves_end(header_end))
    }

    /// Each of the `lines` starts with `prefix`.
    fn ngf_header_end(&mut self, prefix: &[u8], lines: &[NgfLine]) -> Option<usize> {
        let mut offset = 0;
        for expected in lines {
            let start = self.skip_near_space(offset);
            if !self.starts_in_any_case(start, prefix) {
                return None;
            }
            let start = start + prefix.len();
            offset = self.skip_near(start, |byte| !is_line_break(byte));
            if !expected.fits(self.arrived().get(start..offset)?.trim_ascii()) {
                return None;
            }
        }
        Some(offset)
    }

    fn ngf_moves_end(&mut self, mut offset: usize) -> usize {
        loop {
            let start = self.skip_near_space(offset);
            if !self.starts_in_any_case(start, b"PM") {
                return offset;
            }
            offset = self.line_end(start);
        }
    }
}

fn has_root_property(node: &[u8]) -> bool {
    node.windows(5).any(|text| {
        matches!(
            text,
            [b'G', b'M', b'[', _, b']'] | [b'F', b'F', b'[', _, b']']
        )
    })
}

/// A short word of a piece's letter in any alphabet, a square, and what may follow a square.
fn could_be_move(word: &[u8]) -> bool {
    let word = word.to_ascii_lowercase();
    let Some(square) = word
        .windows(2)
        .position(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
    else {
        return false;
    };
    let is_plain = word[square..]
        .iter()
        .all(|byte| b"abcdefgh12345678x-=qrn+#!?".contains(byte));
    square <= 4 && word.len() <= 10 && is_plain
}
