//! The same habits before a date and from it on, so that an earlier priority can be followed.

use serde::Serialize;

use super::performance::Performance;
use super::tally::{Frequency, TRENDING, TRENDING_AMONG_MANY, Tally, Trend, ranked};
use crate::record::Date;

const LEAST_GAMES_TO_HALVE: usize = 10;

#[derive(Clone, Copy, Debug)]
pub enum Split {
    At(Date),
    /// On the day of a player's middle game.
    Halfway,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub date: String,
    pub games_before: usize,
    pub games_after: usize,
    /// Their dates are missing, or too vague for either part.
    pub games_left_out: usize,
    /// The earlier games' priorities first. It is empty unless both parts have games.
    pub habits: Vec<Change>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    pub habit: &'static str,
    /// A page goes by `habit`.
    #[cfg_attr(test, ts(skip))]
    pub title: String,
    /// Its number among the priorities of the earlier games, and of the later.
    pub priority_before: Option<usize>,
    pub priority_after: Option<usize>,
    pub before: Frequency,
    pub after: Frequency,
    pub trend: Trend,
}

impl Split {
    fn date(self, games: &[Performance]) -> Option<Date> {
        let Split::At(date) = self else {
            let dates = Vec::from_iter(games.iter().filter_map(|game| game.date));
            let middle = dates
                .get(dates.len() / 2)
                .filter(|&middle| *middle != dates[0]);
            return middle
                .copied()
                .filter(|_| dates.len() >= LEAST_GAMES_TO_HALVE);
        };
        Some(date)
    }
}

impl Comparison {
    pub(super) fn new(
        games: &[Performance],
        tallies: &[Tally],
        split: Split,
    ) -> Option<Comparison> {
        let date = split.date(games)?;
        let is_before =
            |game: &Performance| game.date.is_some_and(|own| own.last_day < date.first_day);
        let is_after =
            |game: &Performance| game.date.is_some_and(|own| own.first_day >= date.first_day);
        let before = Vec::from_iter(tallies.iter().map(|tally| tally.within(is_before)));
        let after = Vec::from_iter(tallies.iter().map(|tally| tally.within(is_after)));
        let (ranked_before, ranked_after) = (ranked(&before), ranked(&after));
        let number = |priorities: &[&Tally], own: &Tally| {
            let place = priorities.iter().position(|other| other.theme == own.theme);
            place.map(|place| place + 1)
        };
        let change = |(earlier, later): (&Tally, &Tally)| {
            let priority_before = number(&ranked_before, earlier);
            let priority_after = number(&ranked_after, later);
            let deviations = priority_before.map_or(TRENDING_AMONG_MANY, |_| TRENDING);
            Some(Change {
                habit: earlier.theme.name(),
                title: earlier.theme.title().for_file(),
                priority_before,
                priority_after,
                before: earlier.frequency(),
                after: later.frequency(),
                trend: earlier.trend_to(later, deviations)?,
            })
        };
        let mut habits = Vec::from_iter(before.iter().zip(&after).filter_map(change));
        habits.retain(|own| own.before.count + own.after.count > 0);
        habits.sort_by_key(|own| std::cmp::Reverse(own.before.count + own.after.count));
        habits.sort_by_key(|own| {
            [own.priority_before, own.priority_after].map(|number| number.unwrap_or(usize::MAX))
        });
        let games_before = games.iter().filter(|game| is_before(game)).count();
        let games_after = games.iter().filter(|game| is_after(game)).count();
        Some(Comparison {
            date: date.to_string(),
            games_before,
            games_after,
            games_left_out: games.len() - games_before - games_after,
            habits,
        })
    }
}
