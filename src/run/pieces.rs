//! The stream of games' texts and failures in a run's inputs.

use std::iter::Enumerate;
use std::vec;

use encoding_rs::Encoding;
use tracing::{debug, warn};

use super::failure::Failure;
use super::selection::{Omission, Selection, Shard};
use crate::input::people::Account;
use crate::input::{Piece, RawGame, Source, Sources};
use crate::record::Origin;

const NO_GAME: &str = "no game found; gsa reads SGF, PGN, GIB, NGF, UGF and its own JSON";

pub struct Unread {
    pub raw: RawGame,
    pub origin: Origin,
}

pub enum Event<G> {
    /// The source with this place in the list begins.
    SourceBegins(usize),
    Game(G),
    Failed(Failure),
    /// The source is a file in a folder, and holds no game.
    PassedOver,
    LeftOut(Omission),
    SourceEnds,
    /// After the last source: the names that were nobody's among the selected people.
    Strangers(Vec<Account>),
}

impl<G> Event<G> {
    /// The game, or the same event for a later stage.
    pub(super) fn into_game<Next>(self) -> Result<G, Event<Next>> {
        Err(match self {
            Event::Game(game) => return Ok(game),
            Event::SourceBegins(place) => Event::SourceBegins(place),
            Event::Failed(failure) => Event::Failed(failure),
            Event::PassedOver => Event::PassedOver,
            Event::LeftOut(omission) => Event::LeftOut(omission),
            Event::SourceEnds => Event::SourceEnds,
            Event::Strangers(accounts) => Event::Strangers(accounts),
        })
    }
}

struct OpenSource {
    source: Source,
    pieces: Box<dyn Iterator<Item = Piece> + Send>,
    /// How many pieces have been asked for.
    count: usize,
}

pub struct Pieces {
    sources: Enumerate<vec::IntoIter<Source>>,
    encoding: Option<&'static Encoding>,
    shard: Option<Shard>,
    /// For a pass whose faults the run itself will tell.
    pub is_quiet: bool,
    open: Option<OpenSource>,
    /// Games and failures so far, in all shards.
    ordinal: usize,
}

impl Pieces {
    pub fn new(sources: Sources, selection: &Selection) -> Pieces {
        Pieces {
            sources: sources.0.into_iter().enumerate(),
            encoding: selection.encoding,
            shard: selection.shard,
            is_quiet: false,
            open: None,
            ordinal: 0,
        }
    }

    fn open_next_source(&mut self) -> Option<Event<Unread>> {
        let (place, source) = self.sources.next()?;
        let pieces = source.pieces(self.encoding);
        self.open = Some(OpenSource {
            source,
            pieces,
            count: 0,
        });
        Some(Event::SourceBegins(place))
    }

    /// Takes one piece of `open`, which makes no event if it is not wanted.
    fn step(&mut self, mut open: OpenSource) -> Option<Event<Unread>> {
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
            Some(Piece::TrailingText(_)) if self.is_quiet => None,
            Some(Piece::TrailingText(line)) => {
                let source = origin.source;
                warn!("{source}: line {line}: ignored text after the last game [text_ignored]");
                None
            }
            Some(Piece::Game(raw)) => self
                .next_is_in_shard()
                .then_some(Event::Game(Unread { raw, origin })),
        };
        self.open = Some(open);
        event
    }

    fn fail(&mut self, failure: Failure) -> Option<Event<Unread>> {
        self.next_is_in_shard().then_some(Event::Failed(failure))
    }

    fn next_is_in_shard(&mut self) -> bool {
        let is_in_shard = self.shard.is_none_or(|shard| shard.holds(self.ordinal));
        self.ordinal += 1;
        is_in_shard
    }
}

impl Iterator for Pieces {
    type Item = Event<Unread>;

    fn next(&mut self) -> Option<Event<Unread>> {
        while let Some(open) = self.open.take() {
            if let Some(event) = self.step(open) {
                return Some(event);
            }
        }
        self.open_next_source()
    }
}
