//! A look through the input before a run, for choices that depend on the games further on.

use anyhow::Result;
use memchr::memmem;

use super::copies::Copies;
use super::kinds::AnyEntry;
use super::pieces::{Event, Pieces, Unread};
use super::selection::Selection;
use super::settings::Settings;
use super::sieve::Sieve;
use crate::input::{Format, RawGame, Source, Sources};
use crate::record::Origin;

/// How PGN's tags for a FIDE id are spelt, as far as they agree.
const FIDE_ID_MARKS: [&[u8]; 2] = [b"FideI", b"FIDEI"];

fn starts_with_saved_game(source: &mut Source) -> bool {
    source
        .first_game()
        .is_some_and(|raw| raw.format == Format::Json)
}

/// The same sources, in which saved reviews from a pipe can be read twice if there may be copies.
pub fn with_saved_pipe_spooled(sources: &Sources, selection: &Selection) -> Result<Sources> {
    let mut sources = sources.clone();
    let mut pipes = sources
        .0
        .iter_mut()
        .filter(|source| !source.can_be_read_twice());
    if selection.counts_once && pipes.any(starts_with_saved_game) {
        sources.spool()?;
    }
    Ok(sources)
}

/// The run's selection, with whose each name is, which copy of a game counts, and which games are
/// the last. What comes through a pipe is learnt only as it comes.
pub fn settled(settings: &Settings, sources: &Sources) -> Selection {
    let mut selection = settings.selection.clone();
    if selection.copies.is_some() {
        return selection;
    }
    let mut sources = sources.clone();
    sources.0.retain(Source::can_be_read_twice);
    let has_saved = selection.counts_once && sources.0.iter_mut().any(starts_with_saved_game);
    let mut copies = Copies::default();
    if has_saved || selection.has_people() {
        let mut sieve = Sieve::quiet(Selection {
            counts_once: false,
            ..selection.clone()
        });
        let needs_all = has_saved || selection.people.has_accounts_to_place();
        for (mut entry, place) in entries(&sources, &selection, |raw| needs_all || has_fide_id(raw))
        {
            if entry.pass(&mut sieve, &place) == Ok(true) && has_saved {
                entry.add_to(&mut copies, &place, &settings.review);
            }
        }
        selection.people = sieve.selection.people;
    }
    selection.copies = Some(copies.into());
    if let Some(count) = selection.filter.last {
        let mut sieve = Sieve::quiet(selection.clone());
        sieve.appearances = Some(Vec::new());
        for (mut entry, place) in entries(&sources, &selection, |_| true) {
            entry.pass(&mut sieve, &place).ok();
        }
        selection.filter.latest = Some(sieve.latest(count).into());
    }
    selection
}

fn has_fide_id(raw: &RawGame) -> bool {
    FIDE_ID_MARKS
        .iter()
        .any(|mark| memmem::find(&raw.bytes, mark).is_some())
}

/// The sound games of all shards that are worth reading, with their places.
fn entries(
    sources: &Sources,
    selection: &Selection,
    is_worth_reading: impl Fn(&RawGame) -> bool,
) -> impl Iterator<Item = (AnyEntry, Origin)> {
    let whole = Selection {
        encoding: selection.encoding,
        ..Selection::default()
    };
    let mut pieces = Pieces::new(sources.clone(), &whole);
    pieces.is_quiet = true;
    let reading = selection.reading;
    pieces.filter_map(move |event| match event {
        Event::Game(Unread { raw, origin }) if is_worth_reading(&raw) => {
            Some((AnyEntry::parse(&raw, origin.clone(), reading).ok()?, origin))
        }
        _ => None,
    })
}
