//! Cutting a stream into games. Formats may alternate, and a broken game ends where the next starts.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8};

use super::buffer::Buffer;
use super::encoding::{self, Certainty};
use super::limits::{GAME_BYTES, LEADING_TEXT_BYTES, SKIPPED_BYTES};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Gib,
    Ngf,
    Pgn,
    /// A line of `--format json`.
    Json,
}

/// One game as the file has it.
#[derive(Clone, Debug)]
pub struct RawGame {
    pub format: Format,
    pub bytes: Vec<u8>,
    pub encoding: &'static Encoding,
    pub certainty: Certainty,
    pub line: usize,
    /// Where text that belongs to no game starts, just above this one.
    pub skipped_line: Option<usize>,
}

#[derive(Debug)]
pub enum Piece {
    Game(RawGame),
    /// A game past the limit on size.
    Oversized(String),
    /// Why the rest of the stream cannot be read.
    Unreadable(String),
    /// Text after the last game, starting on this line.
    TrailingText(usize),
}

pub struct Splitter<R> {
    buffer: Buffer<R>,
    forced_encoding: Option<&'static Encoding>,
    found_game: bool,
    /// Inside an oversized game, where only an unmistakable start counts.
    recovering: bool,
    finished: bool,
}

impl<R: Read> Iterator for Splitter<R> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        if self.finished {
            return None;
        }
        let (mut skipped, mut skipped_line, mut alone) = (0, None, true);
        while skipped
            <= if self.found_game {
                SKIPPED_BYTES
            } else {
                LEADING_TEXT_BYTES
            }
        {
            let Some(byte) = self.buffer.get(0) else {
                self.finished = true;
                let trailing = skipped_line
                    .filter(|_| self.found_game && !self.recovering)
                    .map(Piece::TrailingText);
                return self.read_error().or(trailing);
            };
            let length = match byte {
                0 if !self.found_game => break,
                // A stray `)` and the end-of-file mark of DOS say nothing.
                b' ' | b'\t' | b')' | 0x1a => 1,
                b'\n' | b'\r' => {
                    alone = true;
                    1
                }
                0xef if self.buffer.starts_with(0, BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
                _ => match self.find_game(alone) {
                    Some((format, end)) => return Some(self.take_game(format, end, skipped_line)),
                    // PGN's own ways to put remarks between games.
                    None if alone && matches!(byte, b'%' | b';') => self.buffer.line_end(0),
                    None => {
                        skipped_line.get_or_insert(self.buffer.line);
                        alone = false;
                        let rest = &self.buffer.arrived()[1..];
                        1 + rest
                            .iter()
                            .position(|byte| b"([\n\r\0".contains(byte))
                            .unwrap_or(rest.len())
                    }
                },
            };
            self.buffer.consume(length);
            skipped += length;
        }
        self.finished = true;
        let line = skipped_line.unwrap_or(self.buffer.line);
        self.found_game.then(|| {
            Piece::Unreadable(format!(
                "line {line}: no game starts in the next {} MB; the rest was not read",
                SKIPPED_BYTES >> 20
            ))
        })
    }
}

impl<R: Read> Splitter<R> {
    pub fn new(reader: R, forced_encoding: Option<&'static Encoding>) -> Self {
        Splitter {
            buffer: Buffer::new(reader),
            forced_encoding,
            found_game: false,
            recovering: false,
            finished: false,
        }
    }

    fn read_error(&mut self) -> Option<Piece> {
        let error = self.buffer.error.take()?;
        self.finished = true;
        let place = if self.found_game {
            format!("past line {}", self.buffer.line)
        } else {
            "it".into()
        };
        Some(Piece::Unreadable(format!("cannot read {place}: {error}")))
    }

    /// The format and the length of a game that starts here. `alone` says that nothing but space
    /// stands before it on its line.
    fn find_game(&mut self, alone: bool) -> Option<(Format, usize)> {
        let buffer = &mut self.buffer;
        if self.recovering
            && !(alone && (buffer.is_sgf_root(0) || buffer.pgn_tag_name_end(0).is_some()))
        {
            return None;
        }
        // Moves outside any tree are handed to the SGF reader, which names the fault.
        let is_orphan = alone && (buffer.starts_with(0, b";B[") || buffer.starts_with(0, b";W["));
        if is_orphan || buffer.is_sgf_start(0, alone) {
            Some((Format::Sgf, buffer.sgf_end(UTF_8)))
        } else if !alone {
            buffer
                .starts_with(0, b"[Event \"")
                .then(|| (Format::Pgn, buffer.pgn_end()))
        } else if buffer.pgn_tag_name_end(0).is_some() {
            Some((Format::Pgn, buffer.pgn_end()))
        } else if buffer.starts_with(0, b"\\HS") {
            Some((Format::Gib, buffer.gib_end()))
        } else if let Some(end) = buffer.json_end() {
            Some((Format::Json, end))
        } else if buffer.is_movetext(0) {
            Some((Format::Pgn, buffer.pgn_end()))
        } else {
            buffer.ngf_end().map(|end| (Format::Ngf, end))
        }
    }

    fn take_game(&mut self, format: Format, mut end: usize, skipped_line: Option<usize>) -> Piece {
        let line = self.buffer.line;
        let skipped_line = skipped_line.filter(|_| !self.recovering && format != Format::Ngf);
        self.found_game = true;
        let (mut encoding, mut certainty) = (UTF_8, Certainty::Known);
        if end <= GAME_BYTES {
            let bytes = &self.buffer.arrived()[..end];
            (encoding, certainty) = match self.forced_encoding {
                _ if bytes.is_ascii() => (encoding, certainty),
                Some(forced) if format != Format::Json => (forced, Certainty::Known),
                _ => encoding::detect(
                    bytes,
                    (format == Format::Sgf)
                        .then(|| declared_encoding(bytes))
                        .flatten(),
                ),
            };
            if format == Format::Sgf && encoding != UTF_8 {
                end = self.buffer.sgf_end(encoding);
            }
        }
        self.recovering = end > GAME_BYTES;
        if self.recovering {
            self.buffer.consume(GAME_BYTES);
            return Piece::Oversized(format!(
                "line {line}: the game is larger than the limit of {} MB",
                GAME_BYTES >> 20
            ));
        }
        // A game that runs into a read error is cut short, however whole it looks.
        if end == self.buffer.arrived().len()
            && let Some(error) = self.read_error()
        {
            return error;
        }
        let bytes = self.buffer.arrived()[..end].to_vec();
        self.buffer.consume(end);
        Piece::Game(RawGame {
            format,
            bytes,
            encoding,
            certainty,
            line,
            skipped_line,
        })
    }
}

fn declared_encoding(sgf: &[u8]) -> Option<&'static Encoding> {
    let label = sgf[memchr::memmem::find(sgf, b"CA[")? + 3..]
        .split(|&byte| byte == b']')
        .next()?;
    encoding::named(std::str::from_utf8(label).ok()?)
}
