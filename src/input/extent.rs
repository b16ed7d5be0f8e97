//! Finding where a game ends, without parsing it and without reading past it.

use std::io::Read;
use std::ops::ControlFlow;

use encoding_rs::Encoding;

use super::buffer::Buffer;
use super::encoding;
use crate::text::line_breaks;

impl<R: Read> Buffer<R> {
    pub(super) fn sgf_end(&mut self, encoding: &'static Encoding) -> usize {
        let mut depth = usize::from(self.get(0) != Some(b'('));
        let (mut offset, mut in_value) = (0, false);
        while let Some(byte) = self.get(offset) {
            offset += 1;
            match byte {
                b'\n' | b'\r' if self.is_sgf_root(offset) => break,
                b'\n' | b'\r' if !in_value && self.pgn_tag_name_end(offset).is_some() => break,
                b'\\' if in_value => {
                    let is_lead = self
                        .get(offset)
                        .is_some_and(|next| encoding::is_lead_byte(encoding, next));
                    offset += usize::from(!is_lead);
                }
                0x80.. if encoding::is_lead_byte(encoding, byte) => offset += 1,
                b']' => in_value = false,
                _ if in_value => {}
                b'[' => in_value = true,
                b'(' => depth += 1,
                b')' if depth > 1 => depth -= 1,
                b')' => {
                    // More moves mean that this bracket is a stray one. Waiting for them would stall a pipe.
                    let rest = self.arrived()[offset..].trim_ascii_start();
                    if !rest.starts_with(b";B[") && !rest.starts_with(b";W[") {
                        break;
                    }
                }
                _ => {}
            }
        }
        offset.min(self.arrived().len())
    }

    pub(super) fn gib_end(&mut self) -> usize {
        let mut offset = self.line_end(0);
        loop {
            let start = self.skip_space(offset);
            if self.get(start).is_none() || self.starts_with(start, b"\\HS") {
                return start;
            }
            if self.starts_with(start, b"\\GE") {
                return start + 3;
            }
            offset = self.line_end(start);
        }
    }

    /// The end of an object with a `schema`, on one line or indented over many.
    pub(super) fn json_end(&mut self) -> Option<usize> {
        if self.get(0)? != b'{' {
            return None;
        }
        let first = self.skip_space(1);
        if self.get(first)? != b'"' {
            return None;
        }
        let mut end = self.line_end(0);
        // Following every indented object to its end would take quadratic time in a foreign JSON file.
        let mut is_open = end < first && self.starts_with(first, b"\"schema\"");
        while is_open {
            let next = self.skip(end, |byte| matches!(byte, b'\n' | b'\r'));
            is_open = matches!(self.get(next), Some(b' ' | b'\t'));
            if is_open || self.get(next) == Some(b'}') {
                end = self.line_end(next);
            }
        }
        let has = |key: &[u8]| memchr::memmem::find(&self.arrived()[..end], key).is_some();
        (has(b"\"schema\"") && has(b"\"source\"")).then_some(end)
    }

    /// Continues with where the moves start, or breaks with the end of a game that has none.
    fn pgn_tags_end(&mut self) -> ControlFlow<usize, usize> {
        let mut names = std::collections::HashSet::new();
        let mut offset = 0;
        loop {
            let start = self.skip_space(offset);
            if matches!(self.get(start), Some(b'%' | b';')) {
                offset = self.line_end(start);
                continue;
            }
            let Some(name_end) = self.pgn_tag_name_end(start) else {
                // A damaged tag stays with its game, where the reader names it.
                if self.get(start) == Some(b'[') {
                    offset = self.line_end(start);
                    continue;
                }
                return ControlFlow::Continue(offset);
            };
            // Blank lines may stand among the tags, but a repeated tag after one starts the next game.
            let arrived = self.arrived();
            if !names.insert(arrived[start..name_end].to_vec())
                && line_breaks(&arrived[offset..start]) > 1
            {
                return ControlFlow::Break(offset);
            }
            offset = self.pgn_value_end(name_end);
        }
    }

    /// Just past the first `]` that follows a closing quote, or else the end of the line.
    fn pgn_value_end(&mut self, name_end: usize) -> usize {
        let mut offset = self.skip(name_end, |byte| byte != b'"') + 1;
        let (mut is_escaped, mut follows_quote) = (false, false);
        while let Some(byte) = self
            .get(offset)
            .filter(|byte| !matches!(byte, b'\n' | b'\r'))
        {
            offset += 1;
            if byte == b']' && follows_quote {
                break;
            }
            follows_quote = byte == b'"' && !is_escaped || follows_quote && byte == b' ';
            is_escaped = byte == b'\\' && !is_escaped;
        }
        offset
    }

    pub(super) fn pgn_end(&mut self) -> usize {
        let mut offset = match self.pgn_tags_end() {
            ControlFlow::Continue(movetext) => movetext,
            ControlFlow::Break(end) => return end,
        };
        let (mut braces, mut in_comment, mut variations, mut has_moves) =
            (0_usize, false, 0_usize, false);
        while let Some(byte) = self.get(offset) {
            match byte {
                b'\n' | b'\r' => {
                    let next = self.skip_space(offset);
                    let after_blank = line_breaks(&self.arrived()[offset..next]) > 1;
                    let starts_game = match self.get(next) {
                        Some(b'[') => {
                            (after_blank || self.starts_with(next, b"[Event \""))
                                && self.pgn_tag_name_end(next).is_some()
                        }
                        Some(b'(') => !in_comment && self.is_sgf_root(next),
                        Some(b'1') if after_blank && has_moves && braces + variations == 0 => {
                            let dots_end = self.skip(next + 1, |byte| matches!(byte, b'.' | b' '));
                            self.arrived()[next + 1..dots_end].trim_ascii() == b"."
                                && self.is_movetext(next)
                        }
                        _ => false,
                    };
                    if starts_game {
                        return offset;
                    }
                    offset = if !in_comment && self.get(next) == Some(b'%') {
                        self.line_end(next)
                    } else {
                        next
                    };
                    continue;
                }
                b'{' => (braces, in_comment) = (braces + 1, true),
                b'}' => (braces, in_comment) = (braces.saturating_sub(1), false),
                _ if in_comment => {
                    offset += self.arrived()[offset + 1..]
                        .iter()
                        .take_while(|byte| !b"{}\n\r".contains(byte))
                        .count()
                }
                b';' => offset = self.line_end(offset) - 1,
                b'(' => variations += 1,
                b')' => variations = variations.saturating_sub(1),
                b'[' if self.pgn_tag_name_end(offset).is_some() => return offset,
                b'*' | b'0' | b'1' | 0xc2 if braces + variations == 0 => {
                    let results = ["*", "1-0", "0-1", "1/2-1/2", "½-½"];
                    let starts_word =
                        offset == 0 || !self.arrived()[offset - 1].is_ascii_alphanumeric();
                    if let Some(result) = results
                        .iter()
                        .find(|result| starts_word && self.starts_with(offset, result.as_bytes()))
                    {
                        return self.closing_comment_end(offset + result.len());
                    }
                }
                _ => has_moves |= byte.is_ascii_alphabetic(),
            }
            offset += 1;
        }
        offset
    }

    /// Takes in a comment that follows the result on its line.
    fn closing_comment_end(&self, result_end: usize) -> usize {
        let rest = &self.arrived()[result_end..];
        let start = rest.iter().take_while(|&&byte| byte == b' ').count();
        let close = rest
            .get(start)
            .filter(|&&byte| byte == b'{')
            .and_then(|_| memchr::memchr3(b'}', b'\n', b'"', rest));
        close
            .filter(|&at| rest[at] == b'}')
            .map_or(result_end, |at| result_end + at + 1)
    }
}
