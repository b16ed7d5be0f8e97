//! Cutting a stream into games.
//!
//! Formats may alternate, and a broken game ends where the next starts.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8};

use super::buffer::Buffer;
use super::encoding::{self, Certainty};
use super::limits::{GAME_BYTES, LEADING_TEXT_BYTES, SKIPPED_BYTES};
use crate::record::{Warning, WarningCode};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const DOS_END_OF_FILE: u8 = 0x1a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Gib,
    Ngf,
    Ugf,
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

impl RawGame {
    /// Its text, with a warning for whatever had to be guessed, replaced or skipped.
    pub fn decode(&self, warnings: &mut Vec<Warning>) -> Cow<'_, str> {
        let (text, was_damaged) = self.encoding.decode_without_bom_handling(&self.bytes);
        let name = self.encoding.name();
        if was_damaged {
            let message = format!("replaced bytes that are not {name} (--encoding names another)");
            warnings.push(WarningCode::EncodingRepaired.with(message));
        } else if self.certainty == Certainty::Guessed {
            let message = format!("read the text as {name} (--encoding names another)");
            warnings.push(WarningCode::EncodingAssumed.with(message));
        }
        if let Some(line) = self.skipped_line {
            let message = format!("line {line}: ignored text that belongs to no game");
            warnings.push(WarningCode::TextIgnored.with(message));
        }
        text
    }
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

/// A game at the start of the buffer.
struct Extent {
    format: Format,
    end: usize,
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
        let most_skipped = if self.found_game {
            SKIPPED_BYTES
        } else {
            LEADING_TEXT_BYTES
        };
        let mut skipped = 0;
        let mut skipped_line = None;
        let mut starts_line = true;
        while skipped <= most_skipped {
            let Some(byte) = self.buffer.get(0) else {
                return self.finish(skipped_line);
            };
            let length = match byte {
                // A binary file.
                0 if !self.found_game => {
                    self.finished = true;
                    return None;
                }
                // These say nothing, and nor does a stray `)`.
                b' ' | b'\t' | b')' | DOS_END_OF_FILE => 1,
                b'\n' | b'\r' => {
                    starts_line = true;
                    1
                }
                0xef if self.buffer.starts_with(0, BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
                _ => match self.find_game(starts_line) {
                    Some(extent) => return Some(self.take_game(extent, skipped_line)),
                    // PGN's own ways to put remarks between games.
                    None if starts_line && matches!(byte, b'%' | b';') => self.buffer.line_end(0),
                    None => {
                        skipped_line.get_or_insert(self.buffer.line);
                        starts_line = false;
                        prose_length(self.buffer.arrived())
                    }
                },
            };
            self.buffer.consume(length);
            skipped += length;
        }
        self.give_up(skipped_line)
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

    /// What is left to say at the end of the stream.
    fn finish(&mut self, skipped_line: Option<usize>) -> Option<Piece> {
        self.finished = true;
        let trailing_line = skipped_line.filter(|_| self.found_game && !self.recovering);
        self.read_error().or(trailing_line.map(Piece::TrailingText))
    }

    /// Stops looking for games before the end of the stream.
    fn give_up(&mut self, skipped_line: Option<usize>) -> Option<Piece> {
        self.finished = true;
        let line = skipped_line.unwrap_or(self.buffer.line);
        Some(Piece::Unreadable(if self.found_game {
            format!(
                "line {line}: no game starts in the next {} MB, the limit on text between games; \
                 the rest was not read",
                SKIPPED_BYTES >> 20
            )
        } else {
            format!(
                "no game starts in the first {} MB, the limit on text before a game; \
                 the rest was not read",
                LEADING_TEXT_BYTES >> 20
            )
        }))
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

    /// The game that starts here. `starts_line` says that only space stands before it on its line.
    fn find_game(&mut self, starts_line: bool) -> Option<Extent> {
        let buffer = &mut self.buffer;
        if self.recovering && !(starts_line && (buffer.is_sgf_root(0) || buffer.is_pgn_tag(0))) {
            return None;
        }
        // Moves outside any tree are handed to the SGF reader, which names the fault.
        if (starts_line && buffer.is_sgf_move(0)) || buffer.is_sgf_start(0, starts_line) {
            extent(Format::Sgf, buffer.sgf_end(UTF_8))
        } else if buffer.starts_with(0, b"[Event \"") || (starts_line && buffer.is_pgn_tag(0)) {
            extent(Format::Pgn, buffer.pgn_end())
        } else if !starts_line {
            None
        } else if buffer.starts_in_any_case(0, b"\\HS") {
            extent(Format::Gib, buffer.gib_end())
        } else if buffer.is_ugf_start(0) {
            extent(Format::Ugf, buffer.ugf_end())
        } else if let Some(end) = buffer.json_end() {
            extent(Format::Json, end)
        } else if buffer.is_movetext(0) {
            extent(Format::Pgn, buffer.pgn_end())
        } else {
            extent(Format::Ngf, buffer.ngf_end()?)
        }
    }

    fn encoding_of(&self, format: Format, end: usize) -> (&'static Encoding, Certainty) {
        if end > GAME_BYTES || self.buffer.arrived()[..end].is_ascii() {
            return (UTF_8, Certainty::Known);
        }
        let bytes = &self.buffer.arrived()[..end];
        match (format, self.forced_encoding) {
            (Format::Json, _) => encoding::detect(bytes, None),
            (_, Some(forced)) => (forced, Certainty::Known),
            (Format::Sgf, None) => encoding::detect(bytes, encoding::declared_in_sgf(bytes)),
            (_, None) => encoding::detect(bytes, None),
        }
    }

    fn take_game(&mut self, extent: Extent, skipped_line: Option<usize>) -> Piece {
        let Extent { format, mut end } = extent;
        let line = self.buffer.line;
        // What stands above a WBaduk record is its title, and above Pandanet's a notice.
        let has_title = matches!(format, Format::Ngf | Format::Ugf);
        let skipped_line = skipped_line.filter(|_| !self.recovering && !has_title);
        self.found_game = true;
        let (encoding, certainty) = self.encoding_of(format, end);
        if format == Format::Sgf && encoding != UTF_8 {
            // Half of a double-byte letter may have been taken for a `\` or a `]`.
            end = self.buffer.sgf_end(encoding);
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

fn extent(format: Format, end: usize) -> Option<Extent> {
    Some(Extent { format, end })
}

/// How far `text`, which starts no game, goes before a byte that needs another look.
fn prose_length(text: &[u8]) -> usize {
    let next = text[1..].iter().position(|byte| b"([\n\r\0".contains(byte));
    next.map_or(text.len(), |at| 1 + at)
}
