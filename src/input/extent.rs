//! Finding where an SGF, GIB, UGF or JSON game ends, without parsing it and without reading past it.

use std::io::Read;

use encoding_rs::Encoding;
use memchr::memmem;

use super::buffer::{Buffer, is_line_break};
use super::{encoding, sgf_text};

const LEAST_SEARCH_GAP: usize = 256;

impl<R: Read> Buffer<R> {
    pub(super) fn sgf_end(&mut self, encoding: &'static Encoding) -> usize {
        let mut depth = usize::from(self.get(0) != Some(b'('));
        let mut offset = 0;
        let mut in_value = false;
        let mut value_start = 0;
        // No unescaped bracket is looked for before this, which bounds the time for a file of them.
        let mut searched = 0;
        while let Some(byte) = self.get(offset) {
            offset += 1;
            match byte {
                b'\n' | b'\r' if self.is_sgf_root(offset) => break,
                b'\n' | b'\r' if !in_value && self.is_pgn_tag(offset) => break,
                b'\\' if in_value => {
                    // An escaped lead byte is passed below, with the rest of its pair.
                    let is_lead = self
                        .get(offset)
                        .is_some_and(|next| encoding::is_lead_byte(encoding, next));
                    offset += usize::from(!is_lead);
                }
                0x80.. if encoding::is_lead_byte(encoding, byte) => offset += 1,
                b']' if in_value => {
                    in_value = false;
                    if offset >= searched && !self.sgf_goes_on(value_start, offset) {
                        self.get(offset + sgf_text::REACH);
                        match sgf_text::length_of_rest(&self.arrived()[offset..]) {
                            Some(length) => offset += length,
                            None => searched = offset + LEAST_SEARCH_GAP,
                        }
                    }
                }
                _ if in_value => {}
                b'[' => {
                    in_value = true;
                    value_start = offset;
                }
                b'(' => depth += 1,
                b')' if depth > 1 => depth -= 1,
                b')' if !self.has_move_arrived(offset) => break,
                _ => {}
            }
        }
        offset.min(self.arrived().len())
    }

    /// Whether the tree goes on after the value from `start` to its `]` before `end`.
    fn sgf_goes_on(&self, start: usize, end: usize) -> bool {
        let (before, rest) = self.arrived().split_at(end);
        sgf_text::goes_on(rest, sgf_text::has_open_bracket(&before[start..end - 1]))
    }

    /// More moves mean that the closing bracket was a stray one. Waiting for them would stall
    /// a pipe.
    fn has_move_arrived(&self, offset: usize) -> bool {
        let mut rest = self.arrived()[offset..].iter().take(LEAST_SEARCH_GAP);
        let gap = rest.position(|byte| !byte.is_ascii_whitespace() && *byte != b')');
        let rest = &self.arrived()[offset + gap.unwrap_or_default()..];
        let nodes = match rest.strip_prefix(b"(") {
            // After a game with a proper root, bare moves are a branch of it and no new game.
            Some(nodes) if memmem::find(&self.arrived()[..offset], b"SZ[").is_some() => nodes,
            _ => rest,
        };
        nodes.starts_with(b";B[") || nodes.starts_with(b";W[")
    }

    pub(super) fn gib_end(&mut self) -> usize {
        let mut offset = self.line_end(0);
        loop {
            let start = self.skip_space(offset);
            if self.get(start).is_none() || self.starts_in_any_case(start, b"\\HS") {
                return start;
            }
            if self.starts_in_any_case(start, b"\\GE") {
                return start + b"\\GE".len();
            }
            offset = self.line_end(start);
        }
    }

    pub(super) fn ugf_end(&mut self) -> usize {
        let mut offset = self.line_end(0);
        loop {
            let start = self.skip_space(offset);
            let is_next_game = self.is_ugf_start(start)
                || self.is_sgf_root(start)
                || self.starts_with(start, b"[Event \"");
            if self.get(start).is_none() || is_next_game {
                return start;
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
        // Following every indented object to its end would take quadratic time in foreign JSON.
        if end < first && self.starts_with(first, b"\"schema\"") {
            end = self.indented_json_end(end);
        }
        let object = &self.arrived()[..end];
        let is_ours = memmem::find(object, b"\"schema\"").is_some()
            && memmem::find(object, b"\"source\"").is_some();
        is_ours.then_some(end)
    }

    /// Passes the indented lines after `end`, and a line with the closing brace.
    fn indented_json_end(&mut self, mut end: usize) -> usize {
        loop {
            let next = self.skip(end, is_line_break);
            match self.get(next) {
                Some(b' ' | b'\t') => end = self.line_end(next),
                Some(b'}') => return self.line_end(next),
                _ => return end,
            }
        }
    }
}
