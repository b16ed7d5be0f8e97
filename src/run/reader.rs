//! The stream of games and failures in a run's inputs.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs::Encoding;
use tracing::{debug, warn};

use super::{Game, parse};
use crate::go::Overrides;
use crate::input::{Format, Piece, RawGame, Source, Sources, Splitter};
use crate::record::{Analysis, Origin, Side};

/// One of several parts of a job: every `count`th item, starting at the `number`th.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    pub fn holds(self, ordinal: usize) -> bool {
        ordinal % self.count + 1 == self.number
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let parsed = text.split_once('/').and_then(|(number, count)| {
            Some(Shard {
                number: number.parse().ok()?,
                count: count.parse().ok()?,
            })
        });
        parsed
            .filter(|shard| (1..=shard.count).contains(&shard.number))
            .ok_or("expected K/N with K from 1 to N, such as 2/8")
    }
}

/// Which games are wanted, and how to read them.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// One person's names. Without any, every game is wanted.
    pub player: Vec<String>,
    pub shard: Option<Shard>,
    pub encoding: Option<&'static Encoding>,
    pub overrides: Overrides,
}

impl Selection {
    pub fn is_player(&self, name: Option<&str>) -> bool {
        name.is_some_and(|name| {
            self.player
                .iter()
                .any(|wanted| wanted.trim().to_lowercase() == name.to_lowercase())
        })
    }
}

#[derive(Debug)]
pub struct Entry {
    pub origin: Origin,
    pub game: Game,
    /// Its analysis, if the input was saved JSON.
    pub saved: Option<Box<Analysis>>,
    /// The side of the selected player, unless both sides are wanted.
    pub side: Option<Side>,
    pub raw: RawGame,
}

impl Entry {
    pub fn wanted_sides(&self) -> impl Iterator<Item = Side> {
        self.game
            .kind()
            .sides()
            .into_iter()
            .filter(|&side| self.side.is_none_or(|only| only == side))
    }

    pub fn fail(self, cause: impl fmt::Display) -> Failure {
        let Origin { source, index } = self.origin;
        Failure {
            source,
            index: Some(index),
            cause: cause.to_string(),
            raw: Some(self.raw),
            is_engines_fault: false,
        }
    }
}

#[derive(Debug)]
pub struct Failure {
    pub source: String,
    /// Missing when the whole source is at fault.
    pub index: Option<usize>,
    pub cause: String,
    /// The original text, if it could be read.
    pub raw: Option<RawGame>,
    pub is_engines_fault: bool,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            Some(index) => write!(
                f,
                "{}: {}",
                Origin {
                    source: self.source.clone(),
                    index
                },
                self.cause
            ),
            None => write!(
                f,
                "{}: {}",
                if self.source == "-" {
                    "stdin"
                } else {
                    &self.source
                },
                self.cause
            ),
        }
    }
}

#[derive(Debug)]
pub enum Event<G = Entry> {
    /// The source with this place in the list begins.
    Source(usize),
    Game(G),
    Failed(Failure),
    /// The source is a file in a folder, and holds no game.
    PassedOver,
    /// Everything of the source has been told.
    SourceDone,
}

impl<G> Event<G> {
    pub fn map<T>(self, change: impl FnOnce(G) -> T) -> Event<T> {
        match self {
            Event::Source(place) => Event::Source(place),
            Event::Game(game) => Event::Game(change(game)),
            Event::Failed(failure) => Event::Failed(failure),
            Event::PassedOver => Event::PassedOver,
            Event::SourceDone => Event::SourceDone,
        }
    }
}

struct Open {
    source: Source,
    pieces: Box<dyn Iterator<Item = Piece> + Send>,
    count: usize,
    has_ended: bool,
}

pub struct Reader {
    sources: std::iter::Enumerate<std::vec::IntoIter<Source>>,
    selection: Selection,
    open: Option<Open>,
    /// Games and failures so far, in all shards.
    ordinal: usize,
}

impl Reader {
    pub fn new(sources: Sources, selection: Selection) -> Reader {
        Reader {
            sources: sources.0.into_iter().enumerate(),
            selection,
            open: None,
            ordinal: 0,
        }
    }

    fn is_in_shard(&mut self) -> bool {
        self.ordinal += 1;
        self.selection
            .shard
            .is_none_or(|shard| shard.holds(self.ordinal - 1))
    }

    fn read(&self, raw: RawGame, origin: Origin) -> Option<Event> {
        let (game, saved) = match parse(&raw, self.selection.overrides) {
            Ok(parsed) => parsed,
            Err(bad) => {
                let raw = Some(raw).filter(|raw| matches!(raw.format, Format::Sgf | Format::Pgn));
                return Some(failed(
                    origin.source,
                    Some(origin.index),
                    bad.to_string(),
                    raw,
                ));
            }
        };
        let is_player = Side::BOTH.map(|side| {
            self.selection
                .is_player(game.header().players[side].name.as_deref())
        });
        let side = match is_player {
            [false, false] if !self.selection.player.is_empty() => return None,
            [true, false] => Some(Side::Black),
            [false, true] => Some(Side::White),
            _ => None,
        };
        let origin = saved
            .as_ref()
            .map_or(origin, |analysis| analysis.origin.clone());
        Some(Event::Game(Entry {
            origin,
            game,
            saved,
            side,
            raw,
        }))
    }
}

fn failed(source: String, index: Option<usize>, cause: String, raw: Option<RawGame>) -> Event {
    Event::Failed(Failure {
        source,
        index,
        cause,
        raw,
        is_engines_fault: false,
    })
}

/// Makes a source that cannot be opened fail like one that cannot be read.
struct Lazy(Source, Option<Box<dyn Read + Send>>);

impl Read for Lazy {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        match &mut self.1 {
            Some(stream) => stream.read(buffer),
            closed => closed.insert(self.0.open()?).read(buffer),
        }
    }
}

impl Iterator for Reader {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            let Some(open) = &mut self.open else {
                let (place, source) = self.sources.next()?;
                let pieces = Box::new(Splitter::new(
                    Lazy(source.clone(), None),
                    self.selection.encoding,
                ));
                self.open = Some(Open {
                    source,
                    pieces,
                    count: 0,
                    has_ended: false,
                });
                return Some(Event::Source(place));
            };
            let piece = if open.has_ended {
                None
            } else {
                open.pieces.next()
            };
            let (source, index, is_required) = (
                open.source.name(),
                open.count,
                open.source.must_hold_games(),
            );
            open.count += 1;
            let event = match piece {
                Some(Piece::Game(raw)) => self
                    .is_in_shard()
                    .then(|| self.read(raw, Origin { source, index }))
                    .flatten(),
                Some(Piece::Oversized(cause)) => self
                    .is_in_shard()
                    .then(|| failed(source, Some(index), cause, None)),
                Some(Piece::TrailingText(line)) => {
                    warn!("{source}: line {line}: ignored text after the last game [text_ignored]");
                    None
                }
                None | Some(Piece::Unreadable(_)) if index == 0 && !is_required => {
                    debug!("passed over {source}");
                    open.has_ended = true;
                    Some(Event::PassedOver)
                }
                Some(Piece::Unreadable(cause)) => self
                    .is_in_shard()
                    .then(|| failed(source, (index > 0).then_some(index), cause, None)),
                None if index == 0 => {
                    open.has_ended = true;
                    let cause = "no game found; gsa reads SGF, PGN, GIB, NGF and its own JSON";
                    self.is_in_shard()
                        .then(|| failed(source, None, cause.into(), None))
                }
                None => {
                    self.open = None;
                    Some(Event::SourceDone)
                }
            };
            if event.is_some() {
                return event;
            }
        }
    }
}
