//! How a run went.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexSet;
use tracing::{error, info, warn};

use super::failure::Failure;
use super::selection::{Omission, Selection};
use crate::input::people::{Account, Person};
use crate::record::NameKey;
use crate::text::{counted, excerpt, listed};

const MOST_ABSENTEES: usize = 40;
/// If nobody of a roster is found, the first few students show why.
const MOST_SOUGHT: usize = 3;

/// The exit status. A later one wins over an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    BadInput = 1,
    Usage = 2,
    EngineFailed = 3,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub games: usize,
    pub failed: usize,
    /// Files in a folder that hold no game.
    pub passed_over: usize,
    pub left_out: BTreeMap<Omission, usize>,
    /// The selected people who have had a game, by their places.
    pub people: HashSet<usize>,
    /// The names that were nobody's among them.
    pub strangers: Vec<Account>,
    /// Some files belong to another shard or an earlier run, so having no game to do is no fault.
    pub may_be_empty: bool,
    /// Those who have no game are still told of.
    pub needs_no_game: bool,
    status: Status,
    /// The first engine failure, which is told once however many games meet it.
    engine_failure: Option<String>,
    repeats: usize,
}

impl Tally {
    /// Reports a failure. `fate` says what became of the game's text, where that matters.
    pub fn fail(&mut self, failure: &Failure, fate: Option<&str>) {
        self.failed += 1;
        if self.engine_failure.as_ref() == Some(&failure.cause) {
            self.repeats += 1;
            return;
        }
        if failure.is_engines_fault {
            self.status = Status::EngineFailed;
            self.engine_failure
                .get_or_insert_with(|| failure.cause.clone());
        } else {
            self.status = self.status.max(Status::BadInput);
        }
        match fate {
            Some(fate) => error!("{failure} ({fate})"),
            None => error!("{failure}"),
        }
    }

    /// Sums up the run and gives its status.
    pub fn finish(&self, selection: &Selection) -> Status {
        if self.repeats > 0 {
            let games = counted(self.repeats, "more game");
            error!("{games} could not be analysed for the same reason");
        }
        if self.games + self.failed > 1 || self.passed_over > 0 || !self.left_out.is_empty() {
            info!("{}", self.counts());
        }
        let may_be_empty = self.may_be_empty || selection.shard.is_some();
        let has_work = self.games > 0 || self.needs_no_game;
        if has_work && !may_be_empty {
            self.tell_absentees(selection);
        }
        if has_work || may_be_empty || self.status == Status::EngineFailed {
            return self.status;
        }
        match selection.describe() {
            // The game that failed may be the wanted one.
            _ if self.failed > 0 => {}
            _ if self.left_out.contains_key(&Omission::Variant) => {
                error!("this command takes only standard chess, which its scales are fitted on");
            }
            Some(wish) => {
                let people = selection.people.wanted().map(|(_, person)| person);
                error!(
                    "no game has {wish}{}",
                    self.suggestion(people.take(MOST_SOUGHT))
                );
            }
            None => error!("no game found"),
        }
        Status::BadInput
    }

    fn tell_absentees(&self, selection: &Selection) {
        let games = if self.failed > 0 {
            "the games that are done"
        } else {
            "these games"
        };
        let wanted = selection.people.wanted();
        let mut absentees = wanted.filter(|(place, _)| !self.people.contains(place));
        for (_, person) in absentees.by_ref().take(MOST_ABSENTEES) {
            let suggestion = self.suggestion([person].into_iter());
            warn!(
                "none of {games} has a player called {}{suggestion}",
                person.describe()
            );
        }
        if let more @ 1.. = absentees.count() {
            warn!("nor has any of them {}", counted(more, "more student"));
        }
    }

    /// The games' names that are most like those of `people`, as the end of a message.
    fn suggestion<'a>(&self, people: impl Iterator<Item = &'a Person>) -> String {
        let nearest =
            |name| NameKey::of(name).nearest(self.strangers.iter(), |stranger| &stranger.name);
        let near = people.flat_map(Person::names).flat_map(nearest);
        let quoted = near.map(|stranger| format!("\"{}\"", excerpt(&stranger.to_string(), 60)));
        match listed(IndexSet::<String>::from_iter(quoted), "and") {
            names if names.is_empty() => names,
            names => format!("; the nearest in the games: {names}"),
        }
    }

    fn counts(&self) -> String {
        let mut text = format!("{} done", counted(self.games, "game"));
        if self.failed > 0 {
            text += &format!(", {} failed", self.failed);
        }
        if self.passed_over > 0 {
            text += &format!(
                "; passed over {} without games",
                counted(self.passed_over, "file")
            );
        }
        for (omission, &count) in &self.left_out {
            text += &format!("; left out {} {omission}", counted(count, "game"));
        }
        text
    }
}
