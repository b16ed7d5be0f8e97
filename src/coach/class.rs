//! Everyone's games, person by person, and the weaknesses that they share.

use std::borrow::Cow;
use std::cmp::Reverse;

use indexmap::IndexMap;

use super::comparison::Split;
use super::performance::Performance;
use super::plan::Plan;
use crate::rating::summary::{ByPlayer, PlayerGames};
use crate::record::Kind;
use crate::words::Phrase;

/// A regular has so many games, and this share of the busiest player's.
const LEAST_GAMES: usize = 3;
const LEAST_SHARE: f64 = 0.1;

/// One person in one kind of game, on whatever servers.
#[derive(Default)]
pub struct Student {
    ratings: ByPlayer,
    /// The earliest first.
    pub games: Vec<Performance>,
    /// The places of those that look like random play.
    random: Vec<usize>,
}

/// By the name in lower case.
#[derive(Default)]
pub struct Class(IndexMap<(String, Kind), Student>);

/// One that several students have among their priorities.
pub struct SharedWeakness<'a> {
    pub game: Kind,
    pub title: &'a Phrase,
    pub players: Vec<&'a str>,
}

impl Student {
    pub fn plan(&self, split: Option<Split>) -> Option<Plan> {
        let mut names = Vec::new();
        for name in self
            .ratings
            .ratings()
            .into_iter()
            .flat_map(|rating| rating.names)
        {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let rated = self.ratings.largest()?;
        let mut games = Cow::from(&self.games);
        // The player is held against peers of the level that the other games show.
        if !self.random.is_empty() && !rated.rating().estimate.is_of_random_play() {
            games
                .to_mut()
                .retain(|game| !self.random.contains(&game.place));
        }
        (!games.is_empty()).then(|| Plan::new(&games, rated, names, split))
    }
}

impl Class {
    pub fn add(&mut self, rated: PlayerGames, game: Performance) {
        let name = rated.name().unwrap_or_default().to_lowercase();
        let student = self.0.entry((name, game.kind)).or_default();
        if rated.rating().estimate.is_of_random_play() {
            student.random.push(game.place);
        }
        student.ratings.add(rated);
        // Games without a date come first, and equal dates keep the input's order.
        let place = student
            .games
            .partition_point(|other| other.moment <= game.moment);
        student.games.insert(place, game);
    }

    /// Leaves out the passing opponents, if anyone is a regular, and returns how many those were.
    pub fn keep_regulars(&mut self) -> usize {
        let most = self
            .students()
            .map(|student| student.games.len())
            .max()
            .unwrap_or(0);
        let everyone = self.0.len();
        if most >= LEAST_GAMES {
            let least = LEAST_GAMES.max((LEAST_SHARE * most as f64) as usize);
            self.0.retain(|_, student| student.games.len() >= least);
        }
        everyone - self.0.len()
    }

    /// Keeps the students of each game together, in the order in which they were added.
    pub fn sort_by_game(&mut self) {
        self.0.sort_by(|(_, one), _, (_, other), _| one.cmp(other));
    }

    pub fn students(&self) -> impl Iterator<Item = &Student> {
        self.0.values()
    }

    pub fn plans(&self, split: Option<Split>) -> Vec<Plan> {
        let mut plans = Vec::from_iter(self.students().filter_map(|student| student.plan(split)));
        let mut holders: IndexMap<(Kind, &str), Vec<String>> = IndexMap::new();
        for plan in &plans {
            for priority in &plan.priorities {
                let players = holders.entry((plan.game, priority.habit)).or_default();
                players.push(plan.player.clone());
            }
        }
        for plan in &mut plans {
            for priority in &mut plan.priorities {
                priority.shared_with = holders[&(plan.game, priority.habit)].clone();
                priority.shared_with.retain(|player| *player != plan.player);
            }
        }
        plans
    }
}

/// The commonest first.
pub fn shared_weaknesses(plans: &[Plan]) -> Vec<SharedWeakness<'_>> {
    let mut shared: IndexMap<(Kind, &str), SharedWeakness> = IndexMap::new();
    for plan in plans {
        for priority in plan
            .priorities
            .iter()
            .filter(|priority| !priority.shared_with.is_empty())
        {
            let weakness = shared
                .entry((plan.game, priority.habit))
                .or_insert(SharedWeakness {
                    game: plan.game,
                    title: &priority.title,
                    players: Vec::new(),
                });
            weakness.players.push(&plan.player);
        }
    }
    let mut shared = Vec::from_iter(shared.into_values());
    shared.sort_by_key(|weakness| Reverse(weakness.players.len()));
    shared
}
