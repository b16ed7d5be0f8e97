//! Each habit in a player's games, beside what their peers would have done in the same games.

use serde::Serialize;

use super::peers::{Population, Rate};
use super::performance::Performance;
use super::theme::{Count, Theme};
use crate::words::{Phrase, as_text};

/// By this share the peers' rates may be off, however many games a player has.
const PEERS_ERROR: f64 = 0.08;
/// A habit shows in so many games, and at so many times the peers' rate.
const LEAST_GAMES: usize = 3;
const LEAST_RATIO: f64 = 1.2;
/// And it stands so many standard deviations above them: the first priority, and any further one.
const LEAST_DEVIATIONS: f64 = 0.75;
const LEAST_DEVIATIONS_OF_ANOTHER: f64 = 1.3;
const MOST_PRIORITIES: usize = 3;
/// At so many deviations half of an excess is believed, even if players seldom differ in that habit.
const CONVINCING: f64 = 5.0;
/// What a failure usually costs the peers weighs as much as so many of the player's own.
const FAILURES_OF_PEERS: f64 = 5.0;
/// The deviations between two sets of games that make a trend in a priority.
pub(super) const TRENDING: f64 = 1.65;
/// The same in any other habit. One of a dozen would often reach the lower figure by chance.
pub(super) const TRENDING_AMONG_MANY: f64 = 2.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Direction"))]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    Better,
    Steady,
    Worse,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frequency {
    pub count: usize,
    /// Times a game.
    pub rate: f64,
    pub peer_rate: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct HabitCount {
    pub habit: &'static str,
    #[serde(serialize_with = "as_text")]
    pub title: Phrase,
    #[serde(flatten)]
    pub frequency: Frequency,
}

/// One theme in one game.
#[derive(Clone)]
pub(super) struct GameCount<'a> {
    pub game: &'a Performance,
    pub count: Count,
    /// The peers' failures.
    pub expected: f64,
}

/// One theme in several games.
#[derive(Clone)]
pub(super) struct Tally<'a> {
    pub theme: Theme,
    /// The earliest first.
    pub games: Vec<GameCount<'a>>,
    rate: &'a Rate,
}

/// `level` stands in where a game states none.
pub(super) fn tallies<'a>(
    games: &'a [Performance],
    population: &'a Population,
    level: Option<f64>,
) -> Vec<Tally<'a>> {
    let tally = |theme: Theme| {
        let rate = population.rate(theme)?;
        let count = |game: &'a Performance| {
            let count = theme.count(game);
            let terms = population.terms(game, game.setting.level.or(level));
            let expected = count.occasions as f64 * rate.at(&terms);
            GameCount {
                game,
                count,
                expected,
            }
        };
        let games = games.iter().map(count).collect();
        Some(Tally { theme, games, rate }).filter(|tally| tally.expected() > 0.0)
    };
    Theme::all(games[0].habits)
        .into_iter()
        .filter_map(tally)
        .collect()
}

impl<'a> Tally<'a> {
    pub fn within(&self, is_kept: impl Fn(&Performance) -> bool) -> Tally<'a> {
        let mut part = self.clone();
        part.games.retain(|own| is_kept(own.game));
        part
    }

    pub fn failures(&self) -> f64 {
        self.games.iter().map(|own| own.count.failures as f64).sum()
    }

    pub fn expected(&self) -> f64 {
        self.games.iter().map(|own| own.expected).sum()
    }

    pub fn failed_games(&self) -> impl DoubleEndedIterator<Item = &GameCount<'a>> {
        self.games.iter().filter(|own| own.count.failures > 0)
    }

    pub fn frequency(&self) -> Frequency {
        let games = self.games.len().max(1) as f64;
        Frequency {
            count: self.failures() as usize,
            rate: self.failures() / games,
            peer_rate: self.expected() / games,
        }
    }

    pub fn habit_count(&self) -> HabitCount {
        HabitCount {
            habit: self.theme.name(),
            title: self.theme.title(),
            frequency: self.frequency(),
        }
    }

    /// Above the peers, on the scale of square roots, where a count's spread does not depend on its size.
    pub fn deviations(&self) -> f64 {
        let expected = self.expected();
        let variance = self.rate.dispersion + PEERS_ERROR * PEERS_ERROR * expected;
        2.0 * (self.failures().sqrt() - expected.sqrt()) / variance.sqrt()
    }

    pub fn is_a_habit(&self) -> bool {
        self.failures() >= LEAST_RATIO * self.expected()
            && self.failed_games().count() >= LEAST_GAMES
            && self.deviations() >= LEAST_DEVIATIONS
    }

    /// The share of a win that one failure loses. The chances in an uneven game tell nothing of that.
    pub fn cost_of_a_failure(&self) -> f64 {
        let even = self.within(|game| !game.is_uneven);
        let lost: f64 = even.games.iter().map(|own| own.count.cost).sum();
        (lost + FAILURES_OF_PEERS * self.rate.cost) / (even.failures() + FAILURES_OF_PEERS)
    }

    /// The games in 100 that it costs beyond what it costs the peers, less what chance may explain.
    pub fn excess_cost(&self) -> f64 {
        let variance = self
            .theme
            .variance_between_players(self.games[0].game.habits);
        let spread = variance * self.expected() / self.rate.dispersion;
        let signal_to_noise = spread + (self.deviations() / CONVINCING).powi(2);
        let excess = (self.failures() - self.expected()).max(0.0);
        let real = excess * signal_to_noise / (signal_to_noise + 1.0);
        100.0 * real * self.cost_of_a_failure() / self.games.len() as f64
    }

    /// From these games to the `later` ones.
    pub fn trend_to(&self, later: &Tally, deviations: f64) -> Option<Trend> {
        let (before, after) = (self.expected(), later.expected());
        if before == 0.0 || after == 0.0 {
            return None;
        }
        let (share, failures) = (after / (before + after), self.failures() + later.failures());
        let spread = (self.rate.dispersion * failures * share * (1.0 - share)).sqrt();
        // Longer games or a higher level move the peers' count too, so the plain rate has to agree.
        let is_fewer = later.frequency().rate < self.frequency().rate;
        Some(match later.failures() - share * failures {
            change if change < -deviations * spread && is_fewer => Trend::Better,
            change if change > deviations * spread && !is_fewer => Trend::Worse,
            _ => Trend::Steady,
        })
    }

    /// From the earlier half of the games to the later.
    pub fn trend(&self) -> Option<Trend> {
        let mut earlier = self.clone();
        let games = earlier.games.split_off(self.games.len() / 2);
        earlier.trend_to(&Tally { games, ..*self }, TRENDING)
    }
}

/// The habits that cost most against the peers, the costliest first.
pub(super) fn ranked<'a, 'b>(tallies: &'b [Tally<'a>]) -> Vec<&'b Tally<'a>> {
    let mut habits = Vec::from_iter(tallies.iter().filter(|tally| tally.is_a_habit()));
    habits.sort_by(|a, b| b.excess_cost().total_cmp(&a.excess_cost()));
    let is_supported = |(place, tally): &(usize, &Tally)| {
        *place == 0 || tally.deviations() >= LEAST_DEVIATIONS_OF_ANOTHER
    };
    let supported = habits.into_iter().enumerate().filter(is_supported);
    supported
        .map(|(_, tally)| tally)
        .take(MOST_PRIORITIES)
        .collect()
}
