//! Finding where a PGN game ends, without parsing it and without reading past it.

use std::io::Read;

use rustc_hash::FxHashSet;

use super::buffer::{Buffer, is_line_break};
use crate::text::line_breaks;

const RESULTS: [&str; 5] = ["*", "1-0", "0-1", "1/2-1/2", "½-½"];
const FIRST_BYTE_OF_HALF: u8 = "½".as_bytes()[0];

/// What follows a game's tags, and where.
enum AfterTags {
    Moves(usize),
    NextGame(usize),
}

/// What the moves have shown so far.
#[derive(Default)]
struct Scan {
    /// How many `{` have no partner. They may never find one, so this does not tell a comment.
    braces: usize,
    /// Whether the last brace was a `{`.
    in_comment: bool,
    variations: usize,
    has_moves: bool,
}

impl Scan {
    fn is_in_main_line(&self) -> bool {
        self.braces == 0 && self.variations == 0
    }
}

impl<R: Read> Buffer<R> {
    pub(super) fn pgn_end(&mut self) -> usize {
        match self.tags_end() {
            AfterTags::Moves(start) => self.moves_end(start),
            AfterTags::NextGame(end) => end,
        }
    }

    fn has_blank_line(&self, start: usize, end: usize) -> bool {
        line_breaks(&self.arrived()[start..end]) > 1
    }

    fn tags_end(&mut self) -> AfterTags {
        let mut names = FxHashSet::default();
        let mut offset = 0;
        loop {
            let start = self.skip_space(offset);
            if let Some(name_end) = self.pgn_tag_name_end(start) {
                // Blank lines may stand among the tags, but a repeated tag after one starts the
                // next game.
                let is_repeated = !names.insert(self.arrived()[start..name_end].to_vec());
                if is_repeated && self.has_blank_line(offset, start) {
                    return AfterTags::NextGame(offset);
                }
                offset = self.tag_end(name_end);
            } else if matches!(self.get(start), Some(b'%' | b';' | b'[')) {
                // A remark or a damaged tag stays with its game, where the reader names the damage.
                offset = self.line_end(start);
            } else if self.is_line_among_tags(offset, start, &names) {
                offset = self.line_end(start);
            } else {
                return AfterTags::Moves(offset);
            }
        }
    }

    /// Whether the text at `start` has a tag before it, up to `end`, and a new one right after it.
    fn is_line_among_tags(&mut self, end: usize, start: usize, names: &FxHashSet<Vec<u8>>) -> bool {
        let is_movetext = self.is_movetext(start) || self.result_end(start).is_some();
        if names.is_empty() || is_movetext || self.has_blank_line(end, start) {
            return false;
        }
        let line_end = self.line_end(start);
        let next = self.skip_space(line_end);
        let Some(name_end) = self.pgn_tag_name_end(next) else {
            return false;
        };
        let text = self.arrived();
        !names.contains(&text[next..name_end]) && !text[start..line_end].contains(&b'{')
    }

    /// Just past the first `]` that follows a closing quote, or else the end of the line.
    fn tag_end(&mut self, name_end: usize) -> usize {
        let mut offset = self.skip(name_end, |byte| matches!(byte, b' ' | b'\t'));
        offset += usize::from(self.get(offset) == Some(b'"'));
        let mut is_escaped = false;
        let mut follows_quote = false;
        while let Some(byte) = self.get(offset).filter(|&byte| !is_line_break(byte)) {
            offset += 1;
            if byte == b']' && follows_quote {
                break;
            }
            follows_quote = (byte == b'"' && !is_escaped) || (follows_quote && byte == b' ');
            is_escaped = byte == b'\\' && !is_escaped;
        }
        offset
    }

    fn moves_end(&mut self, mut offset: usize) -> usize {
        let mut scan = Scan::default();
        while let Some(byte) = self.get(offset) {
            let mut next = offset + 1;
            match byte {
                b'\n' | b'\r' => {
                    next = self.skip_space(offset);
                    if self.starts_next_game(offset, next, &scan) {
                        return offset;
                    }
                    if !scan.in_comment && self.get(next) == Some(b'%') {
                        next = self.line_end(next);
                    }
                }
                b'{' => {
                    scan.braces += 1;
                    scan.in_comment = true;
                }
                b'}' => {
                    scan.braces = scan.braces.saturating_sub(1);
                    scan.in_comment = false;
                }
                _ if scan.in_comment => next += plain_length(&self.arrived()[next..]),
                b';' => next = self.line_end(offset),
                b'(' => scan.variations += 1,
                b')' => scan.variations = scan.variations.saturating_sub(1),
                b'[' if self.is_pgn_tag(offset) => return offset,
                b'*' | b'0' | b'1' | FIRST_BYTE_OF_HALF if scan.is_in_main_line() => {
                    if let Some(end) = self.result_end(offset) {
                        return self.closing_comment_end(end);
                    }
                }
                _ => scan.has_moves |= byte.is_ascii_alphabetic(),
            }
            offset = next;
        }
        offset
    }

    /// Whether another game starts at `start`, the first text after the line that ends at `end`.
    fn starts_next_game(&mut self, end: usize, start: usize, scan: &Scan) -> bool {
        match self.get(start) {
            Some(b'[') => {
                (self.has_blank_line(end, start) || self.starts_with(start, b"[Event \""))
                    && self.is_pgn_tag(start)
            }
            Some(b'(') => !scan.in_comment && self.is_sgf_root(start),
            Some(b'1') => {
                scan.has_moves
                    && scan.is_in_main_line()
                    && self.has_blank_line(end, start)
                    && self.is_whites_first_move(start)
            }
            _ => false,
        }
    }

    /// Whether the `1` at `offset` is followed by a single dot and a move.
    fn is_whites_first_move(&mut self, offset: usize) -> bool {
        let dots_end = self.skip(offset + 1, |byte| matches!(byte, b'.' | b' '));
        self.arrived()[offset + 1..dots_end].trim_ascii() == b"." && self.is_movetext(offset)
    }

    fn result_end(&mut self, offset: usize) -> Option<usize> {
        if offset > 0 && self.arrived()[offset - 1].is_ascii_alphanumeric() {
            return None;
        }
        let result = RESULTS
            .iter()
            .find(|result| self.starts_with(offset, result.as_bytes()))?;
        Some(offset + result.len())
    }

    /// Takes in a comment that follows the result on its line.
    fn closing_comment_end(&self, result_end: usize) -> usize {
        let rest = &self.arrived()[result_end..];
        if rest.iter().find(|&&byte| byte != b' ') == Some(&b'{')
            && let Some(close) = memchr::memchr3(b'}', b'\n', b'"', rest)
            && rest[close] == b'}'
        {
            return result_end + close + 1;
        }
        result_end
    }
}

/// How far a comment goes before a brace or a line break.
fn plain_length(comment: &[u8]) -> usize {
    let end = comment.iter().position(|byte| b"{}\n\r".contains(byte));
    end.unwrap_or(comment.len())
}
