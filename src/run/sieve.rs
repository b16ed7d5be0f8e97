//! Deciding, game after game, which sides of it a run is about.

use std::collections::HashSet;

use super::entry::Entry;
use super::selection::{Omission, Selection};
use crate::game::Game;
use crate::record::{Origin, Side};

pub struct Sieve {
    pub selection: Selection,
    /// By a game's fingerprint. Two reviews of one game may each hold one side.
    seen: HashSet<(u64, Side)>,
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
            seen: HashSet::new(),
            appearances: None,
        }
    }

    /// Narrows the entry to its wanted sides, and says whether it has any. `place` is where it
    /// stands in the input, which for saved JSON is not its origin.
    pub fn admit<G: Game>(
        &mut self,
        entry: &mut Entry<G>,
        place: &Origin,
    ) -> Result<bool, Omission> {
        let mut sides = entry.select(&self.selection)?;
        if self.selection.counts_once && !sides.is_empty() {
            let fingerprint = entry.fingerprint();
            let is_in_scope = |side| {
                entry
                    .saved
                    .as_ref()
                    .is_none_or(|saved| saved.scope.includes(side))
            };
            let count = sides.len();
            sides.retain(|&side| !is_in_scope(side) || self.seen.insert((fingerprint, side)));
            if sides.len() < count && !sides.iter().any(|&side| is_in_scope(side)) {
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
