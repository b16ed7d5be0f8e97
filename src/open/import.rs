//! From inputs to games in the library that wait for their reviews.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, anyhow, bail};
use tracing::error;

use super::api::Imported;
use super::library::{Newcomer, Original};
use super::reviewer::usual_effort;
use super::workshop::Workshop;
use crate::input::people::{Account, People, Person};
use crate::input::servers::Remote;
use crate::input::{Format, Source, Sources, Spool};
use crate::record::Side;
use crate::run::{self, Downloader, Event, Filter, ReadGame, Selection, Settings};

/// A file of nothing but faults would otherwise fill the page.
const MOST_FAULTS: usize = 50;

/// Where the page should start.
pub enum Arrival {
    /// With its id.
    OneGame(String),
    Several,
    /// Why has been told.
    NoGame,
}

/// Reads the inputs on a thread of its own, and tells as soon as it can where to start.
pub fn in_background(
    workshop: Arc<Workshop>,
    list: impl FnOnce() -> Result<Option<Sources>> + Send + 'static,
) -> Receiver<Result<Arrival>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let read = |sources| {
            let on_step = |so_far: &Imported, fault: Option<&str>| match fault {
                Some(fault) => error!("{fault}"),
                None if so_far.games.len() == 2 => drop(sender.send(Ok(Arrival::Several))),
                None => {}
            };
            let imported = import(&workshop, sources, &workshop.settings, None, on_step);
            if let Ok(mut faults) = workshop.faults.lock() {
                *faults = imported.faults;
            }
            match &imported.games[..] {
                [] => Arrival::NoGame,
                [only] => Arrival::OneGame(only.clone()),
                _ => Arrival::Several,
            }
        };
        let arrival = list().map(|sources| sources.map_or(Arrival::Several, read));
        sender.send(arrival).ok();
    });
    receiver
}

/// Games, or else homework that is handed in.
pub(super) fn upload(workshop: &Workshop, name: &str, content: &[u8]) -> Result<Imported> {
    let games = bytes(workshop, name, content, None)?;
    let outcomes = if games.games.is_empty() {
        workshop.gradebook.take_all(content)
    } else {
        Vec::new()
    };
    if outcomes.is_empty() {
        return Ok(games);
    }
    let mut imported = Imported::default();
    for outcome in outcomes {
        match outcome {
            Ok(receipt) => imported.results.push(receipt.describe() + "."),
            Err(why) => imported.faults.push(format!("{name}: {why:#}")),
        }
    }
    Ok(imported)
}

/// A file, an archive or pasted text. `name` is only what it is called.
pub(super) fn bytes(
    workshop: &Workshop,
    name: &str,
    bytes: &[u8],
    student: Option<Side>,
) -> Result<Imported> {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let source = Source::of_bytes(name, bytes, &mut Spool::default())?;
    let settings = for_everyone(&workshop.settings);
    let sources = Sources::unpacked(vec![source]);
    Ok(import(workshop, sources, &settings, student, |_, _| {}))
}

/// An account's latest games, or the game at an address.
pub(super) fn remote(workshop: &Workshop, text: &str) -> Result<Imported> {
    let Some(remote) = Remote::parse(text) else {
        bail!("{text} is no account; write it as lichess:NAME, chesscom:NAME or ogs:NAME");
    };
    let remote = remote.map_err(|why| anyhow!(why))?;
    let sources = Sources(Downloader::default().sources(&remote, &Filter::default()));
    let mut settings = for_everyone(&workshop.settings);
    if let Remote::Profile(profile) = remote {
        let holder = Person::with_accounts([Account::from(profile)]);
        settings.selection.people = People::new(vec![holder]);
    }
    Ok(import(workshop, sources, &settings, None, |_, _| {}))
}

/// The command line's people and filters are about its own inputs.
fn for_everyone(settings: &Settings) -> Settings {
    Settings {
        selection: Selection {
            encoding: settings.selection.encoding,
            reading: settings.selection.reading,
            ..Selection::default()
        },
        ..settings.clone()
    }
}

/// `on_step` is told of each game, and of each fault.
fn import(
    workshop: &Workshop,
    sources: Sources,
    settings: &Settings,
    student: Option<Side>,
    mut on_step: impl FnMut(&Imported, Option<&str>),
) -> Imported {
    workshop.library.scan();
    let mut imported = Imported::default();
    let mut take = |imported: &mut Imported, outcome: Result<String, String>| match outcome {
        Ok(id) => {
            imported.games.push(id);
            on_step(imported, None);
        }
        Err(fault) => {
            on_step(imported, Some(&fault));
            if imported.faults.len() < MOST_FAULTS {
                imported.faults.push(fault);
            }
        }
    };
    for event in run::wanted_games(sources, settings) {
        match event {
            Event::Game(game) => {
                let added = add(workshop, &game, settings, student);
                take(
                    &mut imported,
                    added.map_err(|error| format!("{}: {error:#}", game.entry.origin())),
                );
            }
            Event::Failed(failure) => take(&mut imported, Err(failure.to_string())),
            _ => {}
        }
    }
    if imported.games.is_empty() && imported.faults.is_empty() {
        let wish = settings.selection.describe();
        let fault = wish.map_or("no game found".into(), |wish| format!("no game has {wish}"));
        take(&mut imported, Err(fault));
    }
    imported
}

/// Returns the game's id.
fn add(
    workshop: &Workshop,
    ReadGame { entry, raw, .. }: &ReadGame,
    settings: &Settings,
    student: Option<Side>,
) -> Result<String> {
    let text = raw.decode(&mut Vec::new());
    let overrides = settings.selection.reading.overrides;
    let newcomer = Newcomer {
        outline: entry.outline_json(),
        review: entry.is_saved().then_some(&text),
        original: (raw.format != Format::Json)
            .then(|| Original::new(entry.origin(), &text, overrides)),
        student: student.or(entry.side()),
    };
    let listing = workshop.library.add(newcomer)?;
    if listing.effort < Some(usual_effort(entry.kind(), settings)) {
        workshop.reviewer.add(listing.id.clone());
    }
    Ok(listing.id)
}
