//! The library's pages about a player and about the class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::library::Listing;
use super::workshop::Workshop;
use crate::game::{Game, Problem, is_opponents_name};
use crate::input::people::{Account, People, Person};
use crate::input::{Source, Sources};
use crate::output::html::{Collection, PackedGame};
use crate::output::json_line;
use crate::record::{Analysis, NameKey};
use crate::run::coaching::{self, Coach, Keep};
use crate::run::{Demands, Done, Entry, Job, Need, Run, Selection, Settings, Task};

const MOST_OFFERED: usize = 12;

/// The names whose pages the start page leads to.
pub fn to_offer(people: &People, games: &[Listing]) -> Vec<String> {
    if !people.is_empty() {
        return people
            .wanted()
            .map(|(_, person)| person.name().into())
            .collect();
    }
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for name in games
        .iter()
        .flat_map(|game| [&game.names.black, &game.names.white])
        .flatten()
    {
        *counts.entry(name).or_default() += 1;
    }
    let mut names = Vec::from_iter(
        counts
            .keys()
            .copied()
            .filter(|name| !is_opponents_name(name)),
    );
    names.sort_by_key(|name| Reverse(counts[name]));
    names
        .into_iter()
        .take(MOST_OFFERED)
        .map(Into::into)
        .collect()
}

/// Of one `player`, or else of the command line's people, or else of everyone.
pub fn collection(workshop: &Workshop, player: Option<&str>) -> Result<Collection> {
    let mut settings = workshop.settings.clone();
    settings.review.demands = Demands {
        need: Need::Review,
        has_scale: settings.review.demands.has_scale,
        ..Demands::default()
    };
    let mut people = settings.selection.people;
    let mut only_name = None;
    if let Some(name) = player {
        let account = Account {
            server: None,
            name: name.into(),
        };
        if people
            .wanted()
            .any(|(_, person)| person.is_called(&account))
        {
            people.narrow_to(&[account]);
        } else {
            people = People::new(vec![Person::with_accounts([account])]);
            only_name = Some(NameKey::of(name));
        }
    }
    settings.selection = Selection {
        people,
        counts_once: true,
        ..Selection::default()
    };
    let is_wanted = |listing: &Listing| {
        only_name
            .as_ref()
            .is_none_or(|name| listing.has_player(name))
    };
    let files = workshop.library.review_files(is_wanted);
    let sources = Sources(files.iter().map(|path| Source::file(path)).collect());
    describe(&sources, settings)
}

fn describe(sources: &Sources, settings: Settings) -> Result<Collection> {
    let mut run = Run::new(settings.clone());
    let mut games = Vec::new();
    let mut sides = Vec::new();
    run.each_game(
        sources,
        &WithoutWarnings(Coach(Summarise)),
        |(game, mut own)| {
            // Neither the computer nor the sides of a pasted position are anyone's students.
            own.retain(|side| {
                side.player
                    .seat
                    .as_ref()
                    .is_some_and(|seat| !is_opponents_name(&seat.name))
            });
            sides.extend(coaching::placed(own, games.len()));
            games.push(game);
            Ok(())
        },
    )?;
    ensure!(
        !games.is_empty(),
        "the library has no reviewed game for this page yet"
    );
    Ok(coaching::collection_of(games, sides, &settings))
}

struct Summarise;

impl Keep for Summarise {
    type Kept = PackedGame;

    fn keep<G: Game>(&self, task: &Task<'_, G>, analysis: &Analysis<G>) -> PackedGame {
        let mut game = coaching::game_data(task, analysis);
        game.moves.clear();
        let saved = json_line(task.entry.saved.as_ref().unwrap_or(analysis));
        game.id = Listing::read(&saved).ok().map(|listing| listing.id);
        game.into()
    }
}

/// Each game's page has its own.
struct WithoutWarnings<J>(J);

impl<J: Job> Job for WithoutWarnings<J> {
    type Value = J::Value;

    fn prepare<G: Game>(entry: &Entry<G>) {
        J::prepare(entry);
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        self.0.games_at_once(settings)
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<J::Value>, Problem> {
        Ok(self.0.work(task).await?.warnings(Vec::new()))
    }
}
