//! Parsing well-formed PGN with `pgn-reader`, and checking that it skipped nothing.
//!
//! The crate says neither where a token stands nor what it passed over. So a [`Checker`] follows
//! it through the text: each token must be the next thing written there, and no text may remain.

use std::ops::ControlFlow;

use pgn_reader::{Nag, Outcome, RawComment, RawTag, Reader, SanPlus, Skip, Visitor};

use super::builder::{self, Builder};
use super::{lexer, moves, tag_line, tags};
use crate::chess::game::ChessGame;
use crate::input::limits;
use crate::record::Header;

/// The game, or `None` if the text needs repair or holds a fault.
pub fn read(text: &str) -> Option<ChessGame> {
    let mut checker = Checker {
        text,
        ..Checker::default()
    };
    let parsed = Reader::new(text.as_bytes()).read_game(&mut checker);
    parsed.ok().flatten().flatten()
}

#[derive(Default)]
struct Checker<'a> {
    text: &'a str,
    /// Everything before this is accounted for.
    offset: usize,
    tag_count: usize,
    /// How many variations are open.
    depth: usize,
    /// Where the text of the outermost open variation starts.
    variation_start: usize,
    /// Where the text of the open comment starts. A long comment arrives in parts.
    comment_start: Option<usize>,
    /// Saves an allocation for each move.
    spelling: Vec<u8>,
}

/// Each step gives `None` where the text is not what the crate reported.
impl<'a> Checker<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    fn expect(&mut self, bytes: &[u8]) -> Option<()> {
        self.rest()
            .starts_with(bytes)
            .then(|| self.offset += bytes.len())
    }

    /// Like `expect`, and returns what it passed.
    fn expect_text(&mut self, bytes: &[u8]) -> Option<&'a str> {
        let start = self.offset;
        self.expect(bytes)?;
        self.text.get(start..self.offset)
    }

    fn expect_word_end(&self) -> Option<()> {
        let is_end = match self.rest().first() {
            Some(byte) => byte.is_ascii_whitespace() || b"{()$*".contains(byte),
            None => true,
        };
        is_end.then_some(())
    }

    /// Passes the space, dots and move numbers that the crate does not report.
    fn skip_to_token(&mut self, builder: &Builder) -> Option<()> {
        loop {
            match self.rest().first() {
                Some(b' ' | b'\t' | b'\n' | b'\r' | b'.') => self.offset += 1,
                Some(b'0'..=b'9') => {
                    let digits = lexer::leading_digits(self.text.get(self.offset..)?);
                    if self.rest().get(digits.len()) != Some(&b'.') {
                        return Some(());
                    }
                    if self.depth == 0 {
                        builder.check_number(digits).ok()?;
                    }
                    self.offset += digits.len();
                }
                _ => return Some(()),
            }
        }
    }

    fn take_tag(&mut self, header: &mut Header, name: &[u8], value: &[u8]) -> Option<()> {
        self.offset = self.text.len() - self.rest().trim_ascii_start().len();
        self.expect(b"[")?;
        let name = self.expect_text(name)?;
        self.expect(b" \"")?;
        let value = self.expect_text(value)?;
        self.expect(b"\"]")?;
        self.tag_count += 1;
        let spans_lines = memchr::memchr2(b'\n', b'\r', value.as_bytes()).is_some();
        if spans_lines || !tag_line::is_tag_name(name) || self.tag_count > limits::PGN_TAGS {
            return None;
        }
        tags::add(header, name, value).ok()
    }

    fn take_move(&mut self, builder: &mut Builder, san: SanPlus) -> Option<()> {
        self.skip_to_token(builder)?;
        self.spelling.clear();
        san.append_ascii_to(&mut self.spelling);
        if !self.rest().starts_with(&self.spelling) {
            return None;
        }
        self.offset += self.spelling.len();
        if !matches!(self.rest().first(), Some(b'!' | b'?')) {
            self.expect_word_end()?;
        }
        if self.depth > 0 {
            return Some(());
        }
        if builder.has_ended || builder.game.plies.len() == limits::MOVES {
            return None;
        }
        let action = moves::legal(san.san, builder.game.end()).ok()?;
        builder::add_ply(&mut builder.game, action)
    }

    fn take_nag(&mut self, builder: &mut Builder, nag: Nag) -> Option<()> {
        self.skip_to_token(builder)?;
        if self.rest().starts_with(b"$") {
            self.expect(nag.to_string().as_bytes())?;
        } else {
            self.expect(lexer::glyph_of(nag.0)?.as_bytes())?;
        }
        self.expect_word_end()?;
        if self.depth == 0 {
            builder.notes().nags.push(nag.0);
        }
        Some(())
    }

    fn take_comment_part(&mut self, builder: &Builder, part: &[u8]) -> Option<()> {
        if self.comment_start.is_none() {
            self.skip_to_token(builder)?;
            self.expect(b"{")?;
            self.comment_start = Some(self.offset);
        }
        // With braces inside braces, the comment may end later than the crate thinks.
        if memchr::memchr(b'{', part).is_some() {
            return None;
        }
        self.expect(part)
    }

    fn take_comment(&mut self, builder: &mut Builder, last_part: &[u8]) -> Option<()> {
        self.take_comment_part(builder, last_part)?;
        let comment = self.text.get(self.comment_start.take()?..self.offset)?;
        if self.depth == 0 {
            builder.add_comment(comment);
        }
        self.expect(b"}")
    }

    fn open_variation(&mut self, builder: &Builder) -> Option<()> {
        self.skip_to_token(builder)?;
        self.expect(b"(")?;
        if self.depth == 0 {
            self.variation_start = self.offset;
        }
        self.depth += 1;
        (self.depth <= limits::PGN_NESTING).then_some(())
    }

    fn close_variation(&mut self, builder: &mut Builder) -> Option<()> {
        self.skip_to_token(builder)?;
        self.depth = self.depth.checked_sub(1)?;
        if self.depth == 0 {
            let variation = self.text.get(self.variation_start..self.offset)?;
            builder.notes().variations.push(variation.to_owned());
        }
        self.expect(b")")
    }

    fn take_result(&mut self, builder: &mut Builder, result: Outcome) -> Option<()> {
        self.skip_to_token(builder)?;
        self.expect(result.as_str().as_bytes())?;
        if self.depth == 0 {
            builder.add_result(result);
        }
        self.expect_word_end()
    }
}

/// Breaking off gives no game.
type Flow<T = ()> = ControlFlow<Option<ChessGame>, T>;

fn flow<T>(step: Option<T>) -> Flow<T> {
    step.map_or(ControlFlow::Break(None), ControlFlow::Continue)
}

impl Visitor for Checker<'_> {
    type Tags = Header;
    type Movetext = Builder;
    type Output = Option<ChessGame>;

    fn begin_tags(&mut self) -> Flow<Header> {
        ControlFlow::Continue(Header::default())
    }

    fn tag(&mut self, header: &mut Header, name: &[u8], value: RawTag<'_>) -> Flow {
        flow(self.take_tag(header, name, value.as_bytes()))
    }

    fn begin_movetext(&mut self, header: Header) -> Flow<Builder> {
        flow(Builder::new(header).ok())
    }

    fn san(&mut self, builder: &mut Builder, san: SanPlus) -> Flow {
        flow(self.take_move(builder, san))
    }

    fn nag(&mut self, builder: &mut Builder, nag: Nag) -> Flow {
        flow(self.take_nag(builder, nag))
    }

    fn partial_comment(&mut self, builder: &mut Builder, part: RawComment<'_>) -> Flow {
        flow(self.take_comment_part(builder, part.as_bytes()))
    }

    fn comment(&mut self, builder: &mut Builder, last_part: RawComment<'_>) -> Flow {
        flow(self.take_comment(builder, last_part.as_bytes()))
    }

    fn begin_variation(&mut self, builder: &mut Builder) -> Flow<Skip> {
        flow(self.open_variation(builder))?;
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(&mut self, builder: &mut Builder) -> Flow {
        flow(self.close_variation(builder))
    }

    fn outcome(&mut self, builder: &mut Builder, result: Outcome) -> Flow {
        flow(self.take_result(builder, result))
    }

    fn end_game(&mut self, builder: Builder) -> Option<ChessGame> {
        self.skip_to_token(&builder)?;
        (self.rest().is_empty() && self.depth == 0).then_some(builder.game)
    }
}
