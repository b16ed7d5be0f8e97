//! The stream of games and failures in a run's inputs.

use std::iter::Enumerate;
use std::vec;

use anyhow::bail;
use tracing::{debug, warn};

use super::failure::Failure;
use super::kinds::AnyEntry;
use super::selection::{Omission, Selection};
use super::sieve::Sieve;
use crate::input::{Piece, RawGame, Source, Sources};
use crate::record::Origin;

const NO_GAME: &str = "no game found; gsa reads SGF, PGN, GIB, NGF, UGF and its own JSON";

pub struct ReadGame {
    pub entry: AnyEntry,
    /// Kept for the case that the game fails later.
    pub raw: RawGame,
}

pub enum Event<G = ReadGame> {
    /// The source with this place in the list begins.
    SourceBegins(usize),
    Game(G),
    Failed(Failure),
    /// The source is a file in a folder, and holds no game.
    PassedOver,
    LeftOut(Omission),
    SourceEnds,
}

struct OpenSource {
    source: Source,
    pieces: Box<dyn Iterator<Item = Piece> + Send>,
    /// How many pieces have been asked for.
    count: usize,
}

pub struct Reader {
    sources: Enumerate<vec::IntoIter<Source>>,
    sieve: Sieve,
    open: Option<OpenSource>,
    /// Games and failures so far, in all shards.
    ordinal: usize,
}

impl Reader {
    pub fn new(sources: Sources, selection: Selection) -> Reader {
        Reader {
            sources: sources.0.into_iter().enumerate(),
            sieve: Sieve::new(selection),
            open: None,
            ordinal: 0,
        }
    }

    fn open_next_source(&mut self) -> Option<Event> {
        let (place, source) = self.sources.next()?;
        let pieces = source.pieces(self.sieve.selection.encoding);
        self.open = Some(OpenSource {
            source,
            pieces,
            count: 0,
        });
        Some(Event::SourceBegins(place))
    }

    /// Takes one piece of `open`, which makes no event if it is not wanted.
    fn step(&mut self, mut open: OpenSource) -> Option<Event> {
        let piece = open.pieces.next();
        let origin = Origin {
            source: open.source.name(),
            index: open.count,
        };
        let is_first = open.count == 0;
        open.count += 1;
        let event = match piece {
            None if !is_first => return Some(Event::SourceEnds),
            None | Some(Piece::Unreadable(_)) if is_first && !open.source.must_hold_games() => {
                debug!("passed over {}", origin.source);
                open.pieces = Box::new(std::iter::empty());
                Some(Event::PassedOver)
            }
            None => {
                open.pieces = Box::new(std::iter::empty());
                self.fail(Failure::of_source(origin.source, NO_GAME))
            }
            Some(Piece::Unreadable(cause)) if is_first => {
                self.fail(Failure::of_source(origin.source, cause))
            }
            Some(Piece::Unreadable(cause) | Piece::Oversized(cause)) => {
                self.fail(Failure::of_game(origin, cause))
            }
            // The run itself will tell of it.
            Some(Piece::TrailingText(_)) if self.sieve.appearances.is_some() => None,
            Some(Piece::TrailingText(line)) => {
                let source = origin.source;
                warn!("{source}: line {line}: ignored text after the last game [text_ignored]");
                None
            }
            Some(Piece::Game(raw)) => self.read(raw, origin),
        };
        self.open = Some(open);
        event
    }

    fn read(&mut self, raw: RawGame, origin: Origin) -> Option<Event> {
        if !self.next_is_in_shard() {
            return None;
        }
        match AnyEntry::parse(&raw, origin.clone(), self.sieve.selection.reading) {
            Ok(mut entry) => match entry.pass(&mut self.sieve, &origin) {
                Ok(is_wanted) => is_wanted.then_some(Event::Game(ReadGame { entry, raw })),
                Err(omission) => Some(Event::LeftOut(omission)),
            },
            Err(bad) => Some(Event::Failed(Failure::of_game(origin, bad).with_text(raw))),
        }
    }

    fn fail(&mut self, failure: Failure) -> Option<Event> {
        self.next_is_in_shard().then_some(Event::Failed(failure))
    }

    fn next_is_in_shard(&mut self) -> bool {
        let is_in_shard = self
            .sieve
            .selection
            .shard
            .is_none_or(|shard| shard.holds(self.ordinal));
        self.ordinal += 1;
        is_in_shard
    }
}

impl Iterator for Reader {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        while let Some(open) = self.open.take() {
            if let Some(event) = self.step(open) {
                return Some(event);
            }
        }
        self.open_next_source()
    }
}

/// `selection` with its last games looked up in `sources`, if it asks for them and has none yet.
pub(super) fn with_latest(selection: &Selection, sources: &Sources) -> Selection {
    let mut settled = selection.clone();
    if let (Some(count), None) = (selection.filter.last, &selection.filter.latest) {
        let whole = Selection {
            shard: None,
            ..selection.clone()
        };
        let mut reader = Reader::new(sources.clone(), whole);
        reader.sieve.appearances = Some(Vec::new());
        reader.by_ref().for_each(drop);
        settled.filter.latest = Some(reader.sieve.latest(count).into());
    }
    settled
}

/// Game `number` of the input, counted from 1. Nothing after it is read.
pub fn nth_game(
    sources: Sources,
    selection: &Selection,
    number: usize,
) -> anyhow::Result<AnyEntry> {
    let settled = with_latest(selection, &sources);
    let mut games = Reader::new(sources, settled)
        .filter(|event| matches!(event, Event::Game(_) | Event::Failed(_)));
    match games.nth(number - 1) {
        Some(Event::Game(game)) => Ok(game.entry),
        Some(Event::Failed(failure)) => bail!("{failure}"),
        _ => match selection.describe() {
            Some(wish) => bail!("the input has no game {number} with {wish}"),
            None => bail!("the input has no game {number}"),
        },
    }
}
