//! What to work on, and what goes well: the habits that stand out, in words and with examples.

use std::collections::HashSet;

use serde::Serialize;

use super::comparison::Comparison;
use super::example::{Example, GameName};
use super::performance::{Decision, Performance};
use super::tally::{Frequency, GameCount, Tally, Trend, ranked};
use super::theme::Theme;
use crate::math::commonest;
use crate::words::{Phrase, all_of, as_text, counted, message, paragraph};

const EXAMPLES: usize = 3;
/// So many deviations are rare by chance, even among all the habits of a game.
const CLEAR: f64 = 2.8;
const LEAST_GAMES_FOR_A_VERDICT: usize = 5;
const LEAST_GAMES_FOR_A_TREND: usize = 10;
/// It is no strength to avoid what the peers would do less often than this.
const LEAST_EXPECTED_FOR_A_STRENGTH: f64 = 3.0;
const LEAST_DEVIATIONS_FOR_A_STRENGTH: f64 = 1.0;

/// Also a strength, whose rate is below the peers'.
#[derive(Clone, Debug, Serialize)]
pub struct Priority {
    pub habit: &'static str,
    /// The commonest of the review's tags among its errors.
    pub tag: &'static str,
    #[serde(serialize_with = "as_text")]
    pub title: Phrase,
    #[serde(serialize_with = "as_text")]
    pub text: Phrase,
    #[serde(serialize_with = "as_text")]
    pub drill: Phrase,
    #[serde(flatten)]
    pub frequency: Frequency,
    /// The games in 100 that it costs beyond what it costs the peers.
    pub cost: f64,
    pub clear: bool,
    pub trend: Option<Trend>,
    pub examples: Vec<Example>,
    /// Those in which it went wrong, or for a strength those in which it did not. The latest first.
    pub games: Vec<GameName>,
    /// The classmates who have it too.
    pub shared_with: Vec<String>,
    #[serde(skip)]
    pub theme: Theme,
}

/// An error, by its game's place and its move's index.
type ErrorPlace = (usize, usize);

pub(super) struct Advisor<'a> {
    pub games: &'a [Performance],
    pub tallies: &'a [Tally<'a>],
    /// With one, the trends are its own, so that a page says one thing.
    pub comparison: Option<&'a Comparison>,
    /// "other 1500s".
    pub others: Phrase,
}

impl Advisor<'_> {
    pub fn priorities(&self) -> Vec<Priority> {
        let mut shown = HashSet::new();
        let priority = |tally: &Tally| {
            let mut priority = self.finding(tally);
            priority.text = self.describe_weakness(tally, &priority);
            priority.examples = examples(tally, &mut shown);
            priority.games = tally
                .failed_games()
                .rev()
                .map(|own| own.game.name())
                .collect();
            priority
        };
        ranked(self.tallies).into_iter().map(priority).collect()
    }

    pub fn strength(&self) -> Option<Priority> {
        let tally = (self.tallies.iter())
            .filter(|tally| tally.expected() >= LEAST_EXPECTED_FOR_A_STRENGTH)
            .min_by(|a, b| a.deviations().total_cmp(&b.deviations()))
            .filter(|tally| tally.deviations() <= -LEAST_DEVIATIONS_FOR_A_STRENGTH)?;
        let is_clean = |own: &&GameCount| own.count.occasions > 0 && own.count.failures == 0;
        let clean = tally.games.iter().rev().filter(is_clean);
        let finding = self.finding(tally);
        let praise = match finding.clear {
            true => self.about(tally, "coach-strength"),
            false => self.about(tally, "coach-likely-strength"),
        };
        let count = match tally.failures() > 0.0 {
            true => self.about(tally, "coach-strength-count"),
            false => self.about(tally, "coach-strength-never"),
        };
        Some(Priority {
            text: paragraph([praise, count]),
            games: clean.map(|own| own.game.name()).collect(),
            ..finding
        })
    }

    /// What is in doubt among the `priorities`, or why there are none.
    pub fn note(&self, priorities: &[Priority]) -> Option<Phrase> {
        if priorities.is_empty() {
            return Some(self.without_priorities());
        }
        let numbered = priorities.iter().zip(1..);
        let doubtful = numbered.filter(|(priority, _)| !priority.clear);
        let numbers = Vec::from_iter(doubtful.map(|(_, number): (_, u8)| number.to_string()));
        let doubt = message("coach-doubt").with("count", numbers.len());
        (!numbers.is_empty()).then(|| doubt.with("numbers", all_of(numbers)))
    }

    fn without_priorities(&self) -> Phrase {
        let mut decisions = self.games.iter().flat_map(|game| &game.decisions);
        if !decisions.any(|decision| decision.serious_error().is_some()) {
            return message("coach-no-errors");
        }
        let verdict = match self.games.len() {
            ..LEAST_GAMES_FOR_A_VERDICT => message("coach-too-few"),
            _ => message("coach-no-habit").with("others", self.others.clone()),
        };
        let cost = |tally: &&Tally| tally.failures() * tally.cost_of_a_failure();
        let on_board = self
            .tallies
            .iter()
            .filter(|tally| matches!(tally.theme, Theme::Board(_)));
        let costliest = on_board
            .filter(|tally| tally.failures() > 0.0)
            .max_by(|a, b| cost(a).total_cmp(&cost(b)));
        let advice =
            costliest.map(|tally| [self.about(tally, "coach-costliest"), tally.theme.drill()]);
        paragraph([verdict].into_iter().chain(advice.into_iter().flatten()))
    }

    fn finding(&self, tally: &Tally) -> Priority {
        let dropped = self
            .games
            .iter()
            .map(|game| 1.0 - game.score.unwrap_or(0.0));
        let most_cost = 100.0 * dropped.sum::<f64>() / self.games.len() as f64;
        Priority {
            habit: tally.theme.name(),
            tag: commonest_tag(tally),
            title: tally.theme.title(),
            text: Phrase::default(),
            drill: tally.theme.drill(),
            frequency: tally.frequency(),
            cost: tally.excess_cost().min(most_cost),
            clear: tally.deviations().abs() >= CLEAR,
            trend: self.trend(tally),
            examples: Vec::new(),
            games: Vec::new(),
            shared_with: Vec::new(),
            theme: tally.theme,
        }
    }

    fn trend(&self, tally: &Tally) -> Option<Trend> {
        let Some(comparison) = self.comparison else {
            return tally
                .trend()
                .filter(|_| self.games.len() >= LEAST_GAMES_FOR_A_TREND);
        };
        let mut changes = comparison.habits.iter();
        Some(changes.find(|own| own.habit == tally.theme.name())?.trend)
    }

    fn about(&self, tally: &Tally, id: &str) -> Phrase {
        message(id)
            .with("title", tally.theme.title())
            .with("deed", tally.theme.deed())
            .with("others", self.others.clone())
            .with("times", times(tally.failures() as usize))
            .with("usual", times(tally.expected().round() as usize))
            .with("games", counted("games", self.games.len()))
    }

    fn describe_weakness(&self, tally: &Tally, priority: &Priority) -> Phrase {
        let is_rare = tally.expected() < 0.5;
        let mut sentences = vec![self.about(
            tally,
            if is_rare {
                "coach-priority-rare"
            } else {
                "coach-priority-habit"
            },
        )];
        let misses_mate = |own: &Failure| {
            own.decision
                .error
                .as_ref()
                .is_some_and(|error| error.misses_mate_in_one)
        };
        let mates = failures(tally).filter(misses_mate).count();
        if mates > 0 && matches!(tally.theme, Theme::Board(_)) {
            sentences.push(message("coach-mates-in-one").with("times", times(mates)));
        }
        if priority.cost >= 0.5 && self.games.len() >= LEAST_GAMES_FOR_A_VERDICT {
            sentences.push(message("coach-cost").with("count", priority.cost.round() as usize));
        }
        match priority.trend {
            Some(Trend::Better) => sentences.push(message("coach-better")),
            Some(Trend::Worse) => sentences.push(message("coach-worse")),
            _ => {}
        }
        paragraph(sentences)
    }
}

struct Failure<'a> {
    game: &'a Performance,
    decision: &'a Decision,
}

impl Failure<'_> {
    fn place(&self) -> ErrorPlace {
        (self.game.place, self.decision.index)
    }
}

/// The latest first.
fn failures<'a>(tally: &'a Tally) -> impl Iterator<Item = Failure<'a>> {
    tally
        .failed_games()
        .rev()
        .flat_map(|GameCount { game, count, .. }| {
            let decisions = count.errors.iter().map(|&place| &game.decisions[place]);
            decisions.map(|decision| Failure { game, decision })
        })
}

fn commonest_tag(tally: &Tally) -> &'static str {
    let Theme::Board(habit) = tally.theme else {
        return tally.theme.name();
    };
    let tags = failures(tally).filter_map(|own| Some(own.decision.error.as_ref()?.fault?.tag));
    commonest(tags)
        .first()
        .map_or(habit.tags[0], |tag| tag.value)
}

/// Costly errors with a better move in reach, each from another game, and if it can be not yet `shown`.
fn examples(tally: &Tally, shown: &mut HashSet<ErrorPlace>) -> Vec<Example> {
    if tally.theme == Theme::LosingOnTime {
        let mut lost = Vec::from_iter(tally.failed_games().rev().map(|own| own.game));
        lost.sort_by(|a, b| b.final_chance.total_cmp(&a.final_chance));
        return lost
            .into_iter()
            .filter_map(Performance::last_move)
            .take(EXAMPLES)
            .collect();
    }
    let mut errors = Vec::from_iter(failures(tally));
    errors.sort_by(|a, b| b.decision.worth().total_cmp(&a.decision.worth()));
    errors.sort_by_key(|own| shown.contains(&own.place()));
    let mut games = HashSet::new();
    errors.retain(|own| games.insert(own.game.place));
    errors.truncate(EXAMPLES);
    shown.extend(errors.iter().map(Failure::place));
    let examples = errors
        .iter()
        .filter_map(|own| own.game.example(own.decision));
    match tally.theme {
        Theme::Rushing => examples.map(Example::rushed).collect(),
        _ => examples.collect(),
    }
}

fn times(count: usize) -> Phrase {
    message("coach-times").with("count", count)
}
