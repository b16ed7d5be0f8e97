//! Where a player stands furthest from their peers, and whether chance could explain it.

use std::collections::HashSet;

use serde::Serialize;

use super::peers::Population;
use super::performance::{Example, Performance};
use super::theme::{Count, Theme};
use crate::text::counted;

const PRIORITIES: usize = 3;
const EXAMPLES: usize = 3;
/// So many deviations are rare by chance even among all the themes of a game.
const CLEAR: f64 = 3.0;
/// By this share the peers' rates may be off, however many games a player has.
const PEERS_ERROR: f64 = 0.12;
/// In the order of the priorities, a cost of so many games in 100 counts as one deviation more.
const COST_OF_A_DEVIATION: f64 = 20.0;
/// One slip, or what the peers do as often, is no bad habit and counts as so many deviations less.
const NO_HABIT: f64 = 1.0;
/// Rates within this factor of each other are about the same.
const ALIKE: f64 = 1.15;
const LEAST_GAMES_FOR_A_COST: usize = 5;
const LEAST_GAMES_FOR_A_TREND: usize = 10;
/// The deviations between the two halves of the games that make a trend.
const TRENDING: f64 = 1.65;
/// It is no strength to avoid what the peers would do less often than this.
const LEAST_EXPECTED_FOR_A_STRENGTH: f64 = 2.0;

/// Also a strength, whose rate is below the peers'.
#[derive(Clone, Debug, Serialize)]
pub struct Priority {
    pub tag: &'static str,
    pub title: &'static str,
    pub text: String,
    /// Times a game.
    pub rate: f64,
    pub peer_rate: f64,
    pub count: usize,
    /// The games in 100 that it costs beyond what it costs the peers.
    pub cost: f64,
    pub clear: bool,
    pub trend: Option<Trend>,
    pub examples: Vec<Example>,
    /// The classmates who have it too.
    pub shared_with: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    Better,
    Steady,
    Worse,
}

/// One theme in all of a player's games.
struct Tally {
    theme: Theme,
    /// One of each for every game.
    counts: Vec<Count>,
    expected_by_game: Vec<f64>,
    failures: f64,
    expected: f64,
    dispersion: f64,
}

/// An error, by its game's place among the player's and its own among that game's decisions.
type ErrorPlace = (usize, usize);

pub(super) struct Comparison<'a> {
    /// The earliest first.
    games: &'a [Performance],
    tallies: Vec<Tally>,
    /// "other 1500s".
    peers: String,
}

impl Tally {
    fn errors(&self) -> impl Iterator<Item = ErrorPlace> {
        let games = self.counts.iter().enumerate();
        games.flat_map(|(game, count)| count.errors.iter().map(move |&error| (game, error)))
    }

    /// On the scale of square roots, where a count's spread does not depend on its size.
    fn deviations(&self, failures: f64, expected: f64) -> f64 {
        let variance = self.dispersion + PEERS_ERROR * PEERS_ERROR * expected;
        2.0 * (failures.sqrt() - expected.sqrt()) / variance.sqrt()
    }

    /// The share of the failures that the peers would not have had.
    fn excess(&self) -> f64 {
        (1.0 - self.expected / self.failures).max(0.0)
    }

    fn trend(&self) -> Option<Trend> {
        if self.counts.len() < LEAST_GAMES_FOR_A_TREND {
            return None;
        }
        let half = self.counts.len() / 2;
        let late: usize = self.counts[half..].iter().map(|count| count.failures).sum();
        let share = self.expected_by_game[half..].iter().sum::<f64>() / self.expected;
        let spread = (self.dispersion * self.failures * share * (1.0 - share)).sqrt();
        Some(match late as f64 - share * self.failures {
            change if change < -TRENDING * spread => Trend::Better,
            change if change > TRENDING * spread => Trend::Worse,
            _ => Trend::Steady,
        })
    }
}

impl<'a> Comparison<'a> {
    /// `level` stands in where a game states none.
    pub fn new(
        games: &'a [Performance],
        population: &Population,
        level: Option<f64>,
        peers: String,
    ) -> Comparison<'a> {
        let terms = |game: &'a Performance| population.terms(game, game.setting.level.or(level));
        let terms = Vec::from_iter(games.iter().map(terms));
        let mut tallies = Vec::new();
        for theme in Theme::all(games[0].habits) {
            let Some(rate) = population.rate(theme) else {
                continue;
            };
            let counts = Vec::from_iter(games.iter().map(|game| theme.count(game)));
            let mut expected_by_game = Vec::new();
            for (count, terms) in counts.iter().zip(&terms) {
                expected_by_game.push(count.occasions as f64 * rate.at(terms));
            }
            tallies.push(Tally {
                theme,
                failures: counts.iter().map(|count| count.failures as f64).sum(),
                expected: expected_by_game.iter().sum(),
                dispersion: rate.dispersion,
                counts,
                expected_by_game,
            });
        }
        tallies.retain(|tally| tally.expected > 0.0);
        Comparison {
            games,
            tallies,
            peers,
        }
    }

    /// The most telling first. An error has several themes, so each takes its errors from the rest.
    pub fn priorities(&self) -> Vec<Priority> {
        let mut open = Vec::from_iter(self.tallies.iter().filter(|tally| tally.failures > 0.0));
        let mut chosen: Vec<&Tally> = Vec::new();
        let mut priorities = Vec::new();
        let mut shown = HashSet::new();
        while priorities.len() < PRIORITIES {
            let weights = open.iter().map(|tally| self.weight(tally, &chosen));
            let Some((place, _)) = weights.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) else {
                break;
            };
            let tally = open.remove(place);
            let mut priority = self.finding(tally, self.surprise(tally, &chosen) >= CLEAR);
            priority.text = self.describe_weakness(tally, &priority);
            priority.examples = self.examples(tally, &mut shown);
            priorities.push(priority);
            chosen.push(tally);
        }
        priorities
    }

    pub fn strength(&self) -> Option<Priority> {
        let deviations = |tally: &Tally| tally.deviations(tally.failures, tally.expected);
        let tally = (self.tallies.iter())
            .filter(|tally| tally.expected >= LEAST_EXPECTED_FOR_A_STRENGTH)
            .min_by(|a, b| deviations(a).total_cmp(&deviations(b)))
            .filter(|tally| ALIKE * tally.failures < tally.expected)?;
        let mut strength = self.finding(tally, deviations(tally) <= -CLEAR);
        strength.text = format!(
            "You {} less often than {}: {} in {}, where they would {}.",
            tally.theme.habit().deed,
            self.peers,
            times(strength.count),
            counted(self.games.len(), "game"),
            times(tally.expected.round() as usize)
        );
        Some(strength)
    }

    /// What orders the priorities, in deviations.
    fn weight(&self, tally: &Tally, chosen: &[&Tally]) -> f64 {
        let cost = (self.cost(tally) / COST_OF_A_DEVIATION).min(1.0);
        let is_habit = tally.failures >= 2.0 && tally.failures > tally.expected;
        let doubt = if is_habit { 0.0 } else { NO_HABIT };
        self.surprise(tally, chosen) + cost - doubt
    }

    /// The deviations above the peers that neither the `chosen` themes explain, nor the player's
    /// erring more at everything.
    fn surprise(&self, tally: &Tally, chosen: &[&Tally]) -> f64 {
        let own: HashSet<ErrorPlace> = tally.errors().collect();
        let failures_an_error = tally.failures / own.len().max(1) as f64;
        let mut failures = tally.failures;
        for other in chosen {
            let shared = other.errors().filter(|error| own.contains(error)).count();
            failures -= shared as f64 * failures_an_error.min(1.0) * other.excess();
        }
        tally.deviations(failures.max(0.0), tally.expected * self.form(tally, &own))
    }

    /// How many times the peers' number the player's other errors are, and no less than 1.
    fn form(&self, tally: &Tally, own: &HashSet<ErrorPlace>) -> f64 {
        let is_phase = |other: &&Tally| matches!(other.theme, Theme::Phase(_));
        let (mut failures, mut expected) = (0.0, 0.0);
        for phase in self.tallies.iter().filter(is_phase) {
            if phase.theme != tally.theme {
                let shared = phase.errors().filter(|error| own.contains(error)).count();
                failures += phase.failures - shared as f64 * tally.excess();
                expected += phase.expected;
            }
        }
        (failures / expected).max(1.0)
    }

    /// In games in 100, and no more than the player has dropped.
    fn cost(&self, tally: &Tally) -> f64 {
        let lost: f64 = tally.counts.iter().map(|count| count.cost).sum();
        let dropped: f64 = self
            .games
            .iter()
            .map(|game| 1.0 - game.score.unwrap_or(0.0))
            .sum();
        100.0 * tally.excess() * lost.min(dropped) / self.games.len() as f64
    }

    fn finding(&self, tally: &Tally, clear: bool) -> Priority {
        let games = self.games.len() as f64;
        let habit = tally.theme.habit();
        Priority {
            tag: habit.tag,
            title: habit.title,
            text: String::new(),
            rate: tally.failures / games,
            peer_rate: tally.expected / games,
            count: tally.failures as usize,
            cost: self.cost(tally),
            clear,
            trend: tally.trend(),
            examples: Vec::new(),
            shared_with: Vec::new(),
        }
    }

    fn describe_weakness(&self, tally: &Tally, priority: &Priority) -> String {
        let how_often = match tally.failures / tally.expected {
            10.0.. => "more than 10 times as often as".into(),
            ratio @ ALIKE.. => format!("{ratio:.1} times as often as"),
            ratio if ratio * ALIKE >= 1.0 => "about as often as".into(),
            _ => "less often than".into(),
        };
        let mut text = format!(
            "You {} {how_often} {}",
            tally.theme.habit().deed,
            self.peers
        );
        if priority.cost >= 0.5 && self.games.len() >= LEAST_GAMES_FOR_A_COST {
            let games = counted(priority.cost.round() as usize, "game");
            text += &format!(", and it costs you about {games} in 100");
        }
        let games = counted(self.games.len(), "game");
        text += &format!(". That was {} in {games}", times(priority.count));
        text += match (priority.clear, tally.failures >= ALIKE * tally.expected) {
            (false, true) => ", which may be chance.",
            _ => ".",
        };
        text += match priority.trend {
            Some(Trend::Better) => " It is getting better.",
            Some(Trend::Worse) => " It is getting worse.",
            Some(Trend::Steady) if priority.clear => " It is not getting better yet.",
            _ => "",
        };
        text
    }

    /// Costly errors with a better move in reach, each from another game and not yet `shown`.
    fn examples(&self, tally: &Tally, shown: &mut HashSet<ErrorPlace>) -> Vec<Example> {
        let decision = |&(game, place): &ErrorPlace| &self.games[game].decisions[place];
        let worth = |place: &ErrorPlace| {
            let worth = decision(place)
                .error
                .as_ref()
                .map_or(0.0, |error| error.worth());
            if shown.contains(place) {
                worth / 100.0
            } else {
                worth
            }
        };
        let mut errors = Vec::from_iter(tally.errors());
        errors.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let mut games = HashSet::new();
        errors.retain(|(game, _)| games.insert(*game));
        errors.truncate(EXAMPLES);
        shown.extend(&errors);
        let tag = tally.theme.habit().tag;
        let example = |place: &ErrorPlace| self.games[place.0].example_of(decision(place), tag);
        let mut examples = Vec::from_iter(errors.iter().filter_map(example));
        if tally.theme == Theme::LosingOnTime {
            let lost = self
                .games
                .iter()
                .rev()
                .filter(|game| game.is_lost_on_time());
            examples.extend(lost.filter_map(Performance::last_move).take(EXAMPLES));
        }
        examples
    }
}

fn times(count: usize) -> String {
    match count {
        0 => "never".into(),
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}
