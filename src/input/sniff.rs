//! Recognising where a game starts, by its content alone.

use std::io::Read;

use super::buffer::Buffer;

/// No test looks further ahead than this, so that prose is skipped in linear time.
const REACH: usize = 256;

impl<R: Read> Buffer<R> {
    fn skip_near(&mut self, offset: usize, wanted: impl Fn(u8) -> bool) -> usize {
        (offset..offset + REACH)
            .find(|&at| !self.get(at).is_some_and(&wanted))
            .unwrap_or(offset + REACH)
    }

    fn skip_gap(&mut self, offset: usize) -> usize {
        self.skip_near(offset, |byte| byte.is_ascii_whitespace())
    }

    /// `B[` and the like.
    pub(super) fn is_sgf_property(&mut self, offset: usize) -> bool {
        let start = self.skip_gap(offset);
        let end = self.skip_near(start, |byte| byte.is_ascii_alphabetic());
        let bracket = self.skip_gap(end);
        end > start && self.get(bracket) == Some(b'[')
    }

    /// `(;`, or `(` and a property when the semicolon is missing. `alone` says that it starts a line.
    pub(super) fn is_sgf_start(&mut self, offset: usize, alone: bool) -> bool {
        if self.get(offset) != Some(b'(') {
            return false;
        }
        let next = self.skip_gap(offset + 1);
        if self.get(next) != Some(b';') {
            return alone
                && self.get(next).is_some_and(|byte| byte.is_ascii_uppercase())
                && self.is_sgf_property(next);
        }
        let after = self.skip_gap(next + 1);
        self.is_sgf_property(after)
            || alone && matches!(self.get(after), Some(b';' | b')' | b'(') | None)
    }

    /// The start of a game and not of a variation: its first node says `GM[1]` or `FF[4]`.
    pub(super) fn is_sgf_root(&mut self, offset: usize) -> bool {
        if !self.is_sgf_start(offset, true) {
            return false;
        }
        let first = self.skip_gap(offset + 1) + 1;
        let end = self.skip_near(first, |byte| !matches!(byte, b';' | b'(' | b')'));
        self.arrived().get(first..end).is_some_and(|node| {
            node.windows(5).any(|text| {
                matches!(
                    text,
                    [b'G', b'M', b'[', _, b']'] | [b'F', b'F', b'[', _, b']']
                )
            })
        })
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
        (end > start && self.get(quote)? == b'"').then_some(end)
    }

    /// The end of a word that could be a chess move in some language.
    fn move_end(&mut self, offset: usize) -> Option<usize> {
        let end = self.skip_near(offset, |byte| {
            !byte.is_ascii_whitespace() && !b"{(;".contains(&byte)
        });
        let word = self.arrived().get(offset..end)?.to_ascii_lowercase();
        let square = word
            .windows(2)
            .position(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))?;
        let is_plain = word[square..]
            .iter()
            .all(|byte| b"abcdefgh12345678x-=qrn+#!?".contains(byte));
        (square <= 4 && word.len() <= 10 && is_plain).then_some(end)
    }

    /// Chess moves without tags: a numbered move, or a move followed by more of the kind.
    pub(super) fn is_movetext(&mut self, mut offset: usize) -> bool {
        if self.get(offset) == Some(b'{') {
            let Some(end) = (offset + 1..offset + 8 * REACH)
                .find(|&at| self.get(at).is_none_or(|byte| matches!(byte, b'{' | b'}')))
            else {
                return false;
            };
            offset = self.skip_gap(end + 1);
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
        let next = self.skip_gap(end);
        matches!(self.get(next), Some(b'{' | b'*')) || self.move_end(next).is_some()
    }

    /// The end of a WBaduk record whose line with the board size starts here.
    pub(super) fn ngf_end(&mut self) -> Option<usize> {
        let mut offset = 0;
        for field in 0..11 {
            let start = self.skip_gap(offset);
            offset = self.skip_near(start, |byte| !matches!(byte, b'\n' | b'\r'));
            let line = self.arrived().get(start..offset)?.trim_ascii();
            // The size, the handicap and the number of moves.
            if matches!(field, 0 | 4 | 10)
                && (line.is_empty() || line.len() > 4 || !line.iter().all(u8::is_ascii_digit))
            {
                return None;
            }
            // The players, which a column of numbers would not have.
            if matches!(field, 1 | 2) && line.iter().all(u8::is_ascii_digit) {
                return None;
            }
        }
        loop {
            let start = self.skip_gap(offset);
            if !(self.starts_with(start, b"PM") || self.starts_with(start, b"pm")) {
                return Some(offset);
            }
            offset = self.line_end(start);
        }
    }
}
