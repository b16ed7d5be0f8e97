//! A window on a stream that reads no further than it is asked to look.

use std::io::{self, Read};

use super::limits::GAME_BYTES;
use crate::text::line_breaks;

const BLOCK: usize = 64 << 10;

pub(super) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Offsets count from the start of the window, which `consume` moves on.
pub(super) struct Buffer<R> {
    reader: R,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    /// What ended the stream early.
    pub error: Option<io::Error>,
    /// The line on which the window starts, from 1.
    pub line: usize,
    after_carriage_return: bool,
}

impl<R: Read> Buffer<R> {
    pub fn new(reader: R) -> Self {
        Buffer {
            reader,
            bytes: Vec::new(),
            start: 0,
            end: 0,
            ended: false,
            error: None,
            line: 1,
            after_carriage_return: false,
        }
    }

    /// What has arrived so far.
    pub fn arrived(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// The byte at `offset`, waiting for it if need be. The window ends past the largest game.
    #[inline]
    pub fn get(&mut self, offset: usize) -> Option<u8> {
        if self.start + offset >= self.end && !self.fill(offset) {
            return None;
        }
        Some(self.bytes[self.start + offset])
    }

    #[cold]
    fn fill(&mut self, offset: usize) -> bool {
        while self.start + offset >= self.end {
            if self.ended || offset > GAME_BYTES {
                return false;
            }
            self.read_block();
        }
        true
    }

    fn read_block(&mut self) {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
        }
        if self.bytes.len() < self.end + BLOCK {
            self.bytes.resize(self.end + BLOCK, 0);
        }
        let block = &mut self.bytes[self.end..self.end + BLOCK];
        match self.reader.read(block) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                self.error = Some(error);
                self.ended = true;
            }
        }
    }

    pub fn starts_with(&mut self, offset: usize, text: &[u8]) -> bool {
        text.iter()
            .enumerate()
            .all(|(index, &byte)| self.get(offset + index) == Some(byte))
    }

    /// `text` is in upper case.
    pub fn starts_in_any_case(&mut self, offset: usize, text: &[u8]) -> bool {
        (offset..).zip(text).all(|(at, byte)| {
            self.get(at)
                .is_some_and(|own| own.to_ascii_uppercase() == *byte)
        })
    }

    /// The first offset from `offset` on whose byte is not `wanted`.
    pub fn skip(&mut self, mut offset: usize, wanted: impl Fn(u8) -> bool) -> usize {
        while self.get(offset).is_some_and(&wanted) {
            offset += 1;
        }
        offset
    }

    pub fn skip_space(&mut self, offset: usize) -> usize {
        self.skip(offset, |byte| byte.is_ascii_whitespace())
    }

    pub fn line_end(&mut self, offset: usize) -> usize {
        self.skip(offset, |byte| !is_line_break(byte))
    }

    pub fn consume(&mut self, count: usize) {
        let consumed = &self.bytes[self.start..self.start + count];
        let Some(&last) = consumed.last() else { return };
        // The two halves of a CRLF can be consumed apart.
        let is_counted = self.after_carriage_return && consumed[0] == b'\n';
        self.line += line_breaks(consumed) - usize::from(is_counted);
        self.after_carriage_return = last == b'\r';
        self.start += count;
    }
}
