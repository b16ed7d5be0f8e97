//! Which of the inputs' games are wanted, and how to read them.

use std::collections::HashSet;
use std::str::FromStr;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::copies::Copies;
use crate::game::Game;
use crate::go::Overrides;
use crate::input::people::People;
use crate::record::{Date, Origin, Side, Speed};
use crate::text::listed;

#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Without any, everyone is wanted.
    pub people: People,
    pub filter: Filter,
    /// Whether a game that comes again is left out.
    pub counts_once: bool,
    /// Which copy is not, once the input has been surveyed.
    pub copies: Option<Arc<Copies>>,
    pub shard: Option<Shard>,
    pub encoding: Option<&'static Encoding>,
    pub reading: Reading,
    /// Whether the variants of chess are left out.
    pub is_for_standard_rules: bool,
}

/// How a game's text becomes a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub overrides: Overrides,
    /// Whether a game is taken up to a move that cannot be played.
    pub salvages: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Both are included.
    pub since: Option<Date>,
    pub until: Option<Date>,
    /// Without any, all are wanted.
    pub speeds: Vec<Speed>,
    pub colour: Option<Side>,
    /// How many of each person's most recent games.
    pub last: Option<usize>,
    /// Which those are, once the input has been searched for them.
    pub latest: Option<Arc<HashSet<(Origin, Side)>>>,
}

/// Why a game is left out, where the user may not expect it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Omission {
    #[strum(to_string = "that came twice")]
    Repeated,
    #[strum(to_string = "without a date")]
    NoDate,
    #[strum(to_string = "with too vague a date")]
    VagueDate,
    #[strum(to_string = "of a name that several students have")]
    Namesakes,
    #[strum(to_string = "without a time control")]
    NoSpeed,
    #[strum(to_string = "of a chess variant")]
    Variant,
}

impl Filter {
    pub fn is_set(&self) -> bool {
        let has_dates = self.since.is_some() || self.until.is_some();
        has_dates || !self.speeds.is_empty() || self.colour.is_some() || self.last.is_some()
    }

    /// Whether the date and the speed are as wanted.
    pub fn admits<G: Game>(&self, game: &G) -> Result<bool, Omission> {
        if self.since.is_some() || self.until.is_some() {
            let date = game.header().date.ok_or(Omission::NoDate)?;
            let is_early = |day| self.since.is_some_and(|since| day < since.first_day);
            let is_late = |day| self.until.is_some_and(|until| day > until.last_day);
            if is_early(date.last_day) || is_late(date.first_day) {
                return Ok(false);
            }
            if is_early(date.first_day) || is_late(date.last_day) {
                return Err(Omission::VagueDate);
            }
        }
        Ok(self.speeds.is_empty()
            || self
                .speeds
                .contains(&game.speed().ok_or(Omission::NoSpeed)?))
    }
}

impl Selection {
    /// For a command that holds players against others of their level.
    pub fn without_variants(self) -> Selection {
        Selection {
            is_for_standard_rules: true,
            ..self
        }
    }

    pub fn has_people(&self) -> bool {
        !self.people.is_empty()
    }

    /// What a wanted game has, as in "no game has …".
    pub fn describe(&self) -> Option<String> {
        let mut wishes = Vec::new();
        match Vec::from_iter(self.people.wanted().take(2))[..] {
            [] => {}
            [(_, only)] => wishes.push(format!("a player called {}", only.describe())),
            _ => wishes.push("a player from the roster".into()),
        }
        let filter = &self.filter;
        if filter.since.is_some() || filter.until.is_some() {
            wishes.push("a date in that range".into());
        }
        wishes.extend((!filter.speeds.is_empty()).then(|| "that speed".into()));
        wishes.extend(filter.colour.map(|_| "that colour".into()));
        (!wishes.is_empty()).then(|| listed(wishes, "and"))
    }
}

/// One of several parts of a job: every `count`th item, starting at the `number`th.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    /// `ordinal` counts from 0.
    pub fn holds(self, ordinal: usize) -> bool {
        ordinal % self.count + 1 == self.number
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        if let Some((number, count)) = text.split_once('/')
            && let (Ok(number), Ok(count)) = (number.parse(), count.parse())
            && (1..=count).contains(&number)
        {
            return Ok(Shard { number, count });
        }
        Err("expected K/N with K from 1 to N, such as 2/8")
    }
}
