//! Outputs that the journal does not know: those of early releases, or copied without it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use crate::game::Game;
use crate::input::{Source, Sources};
use crate::output::first_source;
use crate::run::kinds::AnyEntry;
use crate::run::{Entry, Event, Reader, Selection};

/// Whether `output` is gsa's work on the wanted games of `source`.
pub fn is_made_from(output: &Path, source: &Source, selection: &Selection) -> bool {
    let wanted = games(source.clone(), selection.clone());
    if let Some(named) = first_source(output) {
        return is_table_of(output, Path::new(&named), source) && covers(output, &wanted);
    }
    let whole = Selection {
        reading: selection.reading,
        ..Selection::default()
    };
    let made = games(Source::file(output), whole);
    !made.is_empty()
        && made.iter().all(|game| game.is_wholly_reviewed)
        && identities(&made) == identities(&wanted)
}

/// A table holds no moves, so its source and its age must do.
fn is_table_of(output: &Path, named: &Path, source: &Source) -> bool {
    let is_same = match named.canonicalize() {
        Ok(real) => source.path.canonicalize().is_ok_and(|own| own == real),
        Err(_) => named.file_name() == source.path.file_name(),
    };
    let input_change = source.file_on_disk().and_then(last_change);
    is_same && input_change.is_some() && input_change <= last_change(output)
}

/// Whether the table has a player of each game, and no row about a part of one.
fn covers(table: &Path, games: &[SeenGame]) -> bool {
    let text = fs::read_to_string(table).unwrap_or_default();
    let mut rows = csv::Reader::from_reader(text.as_bytes());
    let column = rows
        .headers()
        .ok()
        .and_then(|titles| titles.iter().position(|title| title == "partial"));
    let is_partial = |row: csv::StringRecord| column.is_some_and(|column| !row[column].is_empty());
    let is_named = |game: &SeenGame| {
        game.names.is_empty() || game.names.iter().any(|name| text.contains(name))
    };
    !rows.into_records().flatten().any(is_partial) && games.iter().all(is_named)
}

fn last_change(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

struct SeenGame {
    identity: u64,
    names: Vec<String>,
    is_wholly_reviewed: bool,
}

impl SeenGame {
    fn of<G: Game>(entry: &Entry<G>) -> SeenGame {
        let players = &entry.game.header().players;
        SeenGame {
            identity: entry.fingerprint(),
            names: entry
                .wanted_sides()
                .flat_map(|side| players[side].name.clone())
                .collect(),
            is_wholly_reviewed: match &entry.saved {
                Some(saved) => saved.scope.moves.is_none(),
                None => entry.game.holds_whole_review(),
            },
        }
    }
}

fn games(source: Source, selection: Selection) -> Vec<SeenGame> {
    let mut games = Vec::new();
    for event in Reader::quiet(Sources(vec![source]), selection) {
        if let Event::Game(game) = event {
            games.push(match &game.entry {
                AnyEntry::Go(entry) => SeenGame::of(entry),
                AnyEntry::Chess(entry) => SeenGame::of(entry),
            });
        }
    }
    games
}

fn identities(games: &[SeenGame]) -> BTreeSet<u64> {
    games.iter().map(|game| game.identity).collect()
}
