//! Deciding, game after game, which sides of it a run is about.

use std::collections::HashSet;

use indexmap::IndexMap;
use tracing::warn;

use super::entry::Entry;
use super::selection::{Omission, Selection};
use crate::game::Game;
use crate::input::people::{Account, Match};
use crate::record::{Identity, Origin, Side, WarningCode};

/// No more names are remembered, to suggest for one that is not found.
const MOST_STRANGERS: usize = 20_000;

pub struct Sieve {
    pub selection: Selection,
    /// For a pass whose doubts the run itself will tell.
    pub is_quiet: bool,
    /// By a game's fingerprint. Two reviews of one game may each hold one side.
    seen: HashSet<(u64, Side)>,
    /// With each one's spelling.
    strangers: IndexMap<Identity, String>,
    /// Kept only while the latest games are looked for.
    pub appearances: Option<Vec<Appearance>>,
}

/// One wanted side.
pub struct Appearance {
    person: Option<usize>,
    moment: String,
    place: Origin,
    side: Side,
}

impl Sieve {
    pub fn new(selection: Selection) -> Sieve {
        Sieve {
            selection,
            is_quiet: false,
            seen: HashSet::new(),
            strangers: IndexMap::new(),
            appearances: None,
        }
    }

    pub fn quiet(selection: Selection) -> Sieve {
        Sieve {
            is_quiet: true,
            ..Sieve::new(selection)
        }
    }

    /// Narrows the entry to its wanted sides, and says whether it has any. `place` is where it
    /// stands in the input, which for saved JSON is not its origin.
    pub fn admit<G: Game>(
        &mut self,
        entry: &mut Entry<G>,
        place: &Origin,
    ) -> Result<bool, Omission> {
        let mut sides = self.sides_by_player(entry)?;
        if sides.is_empty() || !self.passes_filter(entry)? {
            return Ok(false);
        }
        if self.selection.counts_once {
            let fingerprint = entry.fingerprint();
            if let Some(copies) = &self.selection.copies {
                copies.narrow(fingerprint, place, &mut sides);
            }
            sides.retain(|&side| self.seen.insert((fingerprint, side)));
            if sides.is_empty() {
                return Err(Omission::Repeated);
            }
        }
        if let Some(latest) = &self.selection.filter.latest {
            sides.retain(|&side| latest.contains(&(place.clone(), side)));
        }
        if let Some(appearances) = &mut self.appearances {
            appearances.extend(sides.iter().map(|&side| Appearance {
                person: entry.people[side],
                moment: entry.game.header().moment(),
                place: place.clone(),
                side,
            }));
        }
        if let [only] = sides[..] {
            entry.side = Some(only);
        }
        Ok(!sides.is_empty())
    }

    fn sides_by_player<G: Game>(&mut self, entry: &mut Entry<G>) -> Result<Vec<Side>, Omission> {
        let colour = self.selection.filter.colour;
        let mut sides = Vec::from_iter(
            G::SIDES
                .into_iter()
                .filter(|&side| colour.is_none_or(|only| only == side)),
        );
        if !self.selection.has_people() {
            return Ok(sides);
        }
        let mut has_namesakes = false;
        for side in G::SIDES {
            let player = &entry.game.header().players[side];
            let Some((identity, name)) = player.identity().zip(player.name.as_ref()) else {
                continue;
            };
            self.selection.people.learn(&identity);
            match self.selection.people.find(&identity) {
                Match::One(place) => entry.people[side] = Some(place),
                Match::Several => {
                    has_namesakes = true;
                    self.tell(entry, &format!("several students are {name}; only an account or a FIDE id tells them apart"));
                }
                Match::Nobody if self.strangers.len() < MOST_STRANGERS => {
                    self.strangers
                        .entry(identity)
                        .or_insert_with(|| name.clone());
                }
                Match::Nobody => {}
            }
        }
        sides.retain(|&side| entry.people[side].is_some());
        if sides.is_empty() && has_namesakes {
            return Err(Omission::Namesakes);
        }
        Ok(sides)
    }

    fn passes_filter<G: Game>(&self, entry: &Entry<G>) -> Result<bool, Omission> {
        let verdict = self.selection.filter.admits(&entry.game);
        if verdict != Ok(true) {
            // The job tells them for a game that passes.
            let of_date = [WarningCode::DateAmbiguous, WarningCode::DateInvalid];
            for warning in entry
                .game
                .header()
                .warnings
                .iter()
                .filter(|warning| of_date.contains(&warning.code))
            {
                self.tell(entry, &format!("{} [{}]", warning.message, warning.code));
            }
            return verdict;
        }
        if self.selection.is_for_standard_rules && entry.game.variant().is_some() {
            return Err(Omission::Variant);
        }
        Ok(true)
    }

    fn tell<G: Game>(&self, entry: &Entry<G>, doubt: &str) {
        if !self.is_quiet {
            warn!("{}: {doubt}", entry.origin);
        }
    }

    /// The names that were nobody's among the selected people.
    pub fn strangers(self) -> Vec<Account> {
        let account = |(identity, name): (Identity, String)| Account {
            server: identity.server,
            name,
        };
        let mut accounts = Vec::from_iter(self.strangers.into_iter().map(account));
        accounts.dedup();
        accounts
    }

    /// The sides of each person's `count` most recent games among the appearances. Of games at
    /// one moment, or without a date, the later in the input is the more recent.
    pub fn latest(self, count: usize) -> HashSet<(Origin, Side)> {
        let mut appearances = self.appearances.unwrap_or_default();
        appearances.sort_by(|a, b| (a.person, &a.moment).cmp(&(b.person, &b.moment)));
        let mut latest = HashSet::new();
        for own in appearances.chunk_by(|a, b| a.person == b.person) {
            let games = own.chunk_by(|a, b| a.place == b.place).rev().take(count);
            latest.extend(games.flatten().map(|seen| (seen.place.clone(), seen.side)));
        }
        latest
    }
}
