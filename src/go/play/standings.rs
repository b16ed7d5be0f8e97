//! Who won how often in a match.

use std::iter::Sum;

use serde::Serialize;

use super::PlayedGame;
use crate::output::Row;
use crate::output::csv::{Number, Text};
use crate::output::picture::Interval;
use crate::output::table::{percent, table};
use crate::record::{BySide, Side};

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_964;

/// One party's games.
#[derive(Clone, Copy, Debug, Default)]
struct Results {
    games: usize,
    wins: usize,
    draws: usize,
}

impl Results {
    /// The same games as the opponent saw them.
    fn opposite(self) -> Results {
        Results {
            wins: self.games - self.wins - self.draws,
            ..self
        }
    }

    /// The win rate, with a draw as half a win, in its 95% Wilson interval.
    fn win_rate(self) -> Interval {
        let games = self.games as f64;
        let share = (self.wins as f64 + self.draws as f64 / 2.0) / games;
        let centre = games * share + Z * Z / 2.0;
        let reach = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        let scale = games + Z * Z;
        Interval {
            low: ((centre - reach) / scale).clamp(0.0, 1.0),
            share,
            high: ((centre + reach) / scale).clamp(0.0, 1.0),
        }
    }
}

impl Sum for Results {
    fn sum<I: Iterator<Item = Results>>(parts: I) -> Results {
        let mut total = Results::default();
        for part in parts {
            total.games += part.games;
            total.wins += part.wins;
            total.draws += part.draws;
        }
        total
    }
}

fn with_both_colours(results: BySide<Results>) -> Results {
    [results.black, results.white].into_iter().sum()
}

#[derive(Debug, Default)]
pub struct Scoreboard {
    /// For each trial, the first player's results by their colour.
    trials: Vec<BySide<Results>>,
}

impl Scoreboard {
    pub fn add(&mut self, trial: usize, game: &PlayedGame) {
        if self.trials.len() <= trial {
            self.trials.resize(trial + 1, BySide::default());
        }
        let results = &mut self.trials[trial][game.first_players_side];
        results.games += 1;
        results.wins += usize::from(game.winner == Some(game.first_players_side));
        results.draws += usize::from(game.winner.is_none());
    }

    /// By player, by player and colour, and by colour. A line without games is left out.
    pub fn standings(&self, first_name: &str, second_name: &str) -> Vec<Standing> {
        let first: BySide<Results> =
            BySide::from_fn(|side| self.trials.iter().map(|trial| trial[side]).sum());
        let second = BySide::from_fn(|side| first[!side].opposite());
        let mut standings = Vec::new();
        for (name, results) in [(first_name, first), (second_name, second)] {
            standings.push(Standing::new(Some(name), None, with_both_colours(results)));
            for side in Side::BOTH {
                standings.push(Standing::new(Some(name), Some(side), results[side]));
            }
        }
        for side in Side::BOTH {
            let of_colour = [first[side], second[side]].into_iter().sum();
            standings.push(Standing::new(None, Some(side), of_colour));
        }
        standings.retain(|standing| standing.games > 0);
        standings
    }

    /// The first player's standing in each trial.
    pub fn trial_standings(&self, name: &str) -> Vec<Standing> {
        let mut standings = Vec::new();
        for (index, &results) in self.trials.iter().enumerate() {
            standings.push(Standing {
                trial: Some(index + 1),
                ..Standing::new(Some(name), None, with_both_colours(results))
            });
        }
        standings
    }

    /// The first player's win rate in each trial.
    pub fn trial_win_rates(&self) -> Vec<Interval> {
        self.trials
            .iter()
            .map(|&results| with_both_colours(results).win_rate())
            .collect()
    }
}

/// One line of `gsa match`.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// Missing in a line about a colour.
    player: Option<String>,
    /// Missing in a line about both colours.
    side: Option<Side>,
    /// From 1, and missing in a line about all trials.
    trial: Option<usize>,
    games: usize,
    wins: usize,
    draws: usize,
    win_rate: f64,
    low: f64,
    high: f64,
}

impl Standing {
    fn new(player: Option<&str>, side: Option<Side>, results: Results) -> Standing {
        let Interval { low, share, high } = results.win_rate();
        Standing {
            player: player.map(Into::into),
            side,
            trial: None,
            games: results.games,
            wins: results.wins,
            draws: results.draws,
            win_rate: share,
            low,
            high,
        }
    }

    fn title(&self) -> String {
        match (&self.player, self.side, self.trial) {
            (Some(player), Some(side), _) => format!("  {player} as {side}"),
            (Some(player), None, Some(trial)) => format!("{player}, trial {trial}"),
            (Some(player), None, None) => player.clone(),
            (None, side, _) => side.map(|side| side.to_string()).unwrap_or_default(),
        }
    }
}

#[derive(Default, Serialize)]
pub struct StandingCells {
    player: Text,
    side: Option<Side>,
    trial: Option<usize>,
    games: usize,
    wins: usize,
    draws: usize,
    win_rate: Number,
    low: Number,
    high: Number,
}

impl Row for Standing {
    type Cells = StandingCells;

    fn cells(&self) -> impl IntoIterator<Item = StandingCells> {
        [StandingCells {
            player: Text::of_optional(self.player.as_ref()),
            side: self.side,
            trial: self.trial,
            games: self.games,
            wins: self.wins,
            draws: self.draws,
            win_rate: Number::of(self.win_rate),
            low: Number::of(self.low),
            high: Number::of(self.high),
        }]
    }

    fn text(standings: &[Self]) -> String {
        let mut rows = Vec::new();
        for standing in standings {
            rows.push(vec![
                standing.title(),
                standing.games.to_string(),
                standing.wins.to_string(),
                standing.draws.to_string(),
                percent(standing.win_rate),
                format!("{} to {}", percent(standing.low), percent(standing.high)),
            ]);
        }
        table(
            &["", "Games", "Wins", "Draws", "Win rate", "95% interval"],
            1,
            rows,
        )
    }
}
