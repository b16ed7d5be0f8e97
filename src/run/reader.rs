//! The wanted games of a run's inputs, read one after another.

use anyhow::bail;

use super::failure::Failure;
use super::kinds::AnyEntry;
use super::pieces::{Event, Pieces, Unread};
use super::selection::{Reading, Selection};
use super::settings::Settings;
use super::sieve::Sieve;
use super::survey;
use crate::input::{RawGame, Sources};
use crate::record::Origin;

pub struct ReadGame {
    pub entry: AnyEntry,
    /// Kept for the case that the game fails later.
    pub raw: RawGame,
    /// Where it stands in the input, which for saved JSON is not its origin.
    place: Origin,
}

/// It depends on no other game.
pub(super) fn parse(event: Event<Unread>, reading: Reading) -> Event<ReadGame> {
    let Unread { raw, origin } = match event.into_game() {
        Ok(game) => game,
        Err(other) => return other,
    };
    match AnyEntry::parse(&raw, origin.clone(), reading) {
        Ok(entry) => Event::Game(ReadGame {
            entry,
            raw,
            place: origin,
        }),
        Err(bad) => Event::Failed(Failure::of_game(origin, bad).with_text(raw)),
    }
}

/// A game that is not wanted makes no event. The events must come in order.
pub(super) fn sift(event: Event<ReadGame>, sieve: &mut Sieve) -> Option<Event<ReadGame>> {
    let Event::Game(mut game) = event else {
        return Some(event);
    };
    match game.entry.pass(sieve, &game.place) {
        Ok(is_wanted) => is_wanted.then_some(Event::Game(game)),
        Err(omission) => Some(Event::LeftOut(omission)),
    }
}

pub struct Reader {
    pieces: Pieces,
    sieve: Sieve,
}

impl Reader {
    pub fn new(sources: Sources, selection: Selection) -> Reader {
        Reader {
            pieces: Pieces::new(sources, &selection),
            sieve: Sieve::new(selection),
        }
    }

    /// For a look at games that the run will read again.
    pub(super) fn quiet(sources: Sources, selection: Selection) -> Reader {
        let mut reader = Reader::new(sources, selection);
        reader.pieces.is_quiet = true;
        reader.sieve.is_quiet = true;
        reader
    }
}

impl Iterator for Reader {
    type Item = Event<ReadGame>;

    fn next(&mut self) -> Option<Event<ReadGame>> {
        let reading = self.sieve.selection.reading;
        self.pieces
            .find_map(|event| sift(parse(event, reading), &mut self.sieve))
    }
}

/// With the choices made that depend on the games further on.
pub fn wanted_games(sources: Sources, settings: &Settings) -> Reader {
    let settled = survey::settled(settings, &sources);
    Reader::new(sources, settled)
}

/// Game `number` of the input, counted from 1. Nothing after it is read.
pub fn nth_game(
    sources: Sources,
    selection: &Selection,
    number: usize,
) -> anyhow::Result<AnyEntry> {
    let settings = Settings {
        selection: selection.clone(),
        ..Settings::default()
    };
    let mut games = wanted_games(sources, &settings)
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
