//! Results and lengths over many games, in constant memory.

use std::collections::BTreeMap;

use serde::Serialize;
use shakmaty::Position;

use crate::go::info::{self, Ending};
use crate::record::{BySide, Kind, Outcome, Side};
use crate::run::Game;

const MOST_BARS: usize = 12;

/// How often each whole number was seen.
#[derive(Debug, Default)]
struct Counts(BTreeMap<u32, usize>);

#[derive(Clone, Debug, Serialize)]
pub struct Bar {
    /// From this value up to, but without, `to`.
    pub from: f64,
    pub to: f64,
    pub games: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Distribution<T> {
    pub total: T,
    pub mean: f64,
    /// Of the population.
    pub sd: f64,
    /// The least value that 80% of the games do not exceed.
    pub p80: T,
    pub histogram: Vec<Bar>,
}

impl Counts {
    fn add(&mut self, value: u32) {
        *self.0.entry(value).or_insert(0) += 1;
    }

    fn percentile(&self, percent: usize) -> Option<u32> {
        let (games, mut seen) = (self.0.values().sum::<usize>(), 0);
        let has_reached = |&(_, &count): &(&u32, &usize)| {
            seen += count;
            100 * seen >= percent * games
        };
        self.0.iter().find(has_reached).map(|(&value, _)| value)
    }

    /// Each counted step stands for `unit`, and `show` gives a number of steps its type.
    fn distribution<T>(&self, unit: f64, show: fn(u64) -> T) -> Option<Distribution<T>> {
        let (games, largest) = (
            self.0.values().sum::<usize>() as f64,
            *self.0.keys().last()?,
        );
        let total: u64 = self
            .0
            .iter()
            .map(|(&value, &count)| u64::from(value) * count as u64)
            .sum();
        let mean = total as f64 / games;
        let variance = self
            .0
            .iter()
            .map(|(&value, &count)| (f64::from(value) - mean).powi(2) * count as f64)
            .sum::<f64>()
            / games;

        // A few freak games go into one wide last bar.
        let reach = self.percentile(99)? as usize;
        let width = (0..9)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)))
            .find(|&width| reach < width as usize * MOST_BARS)?;
        let last = reach as u32 / width;
        let bar = |index: u32| {
            let (from, to) = (
                index * width,
                (if index == last {
                    largest / width
                } else {
                    index
                } + 1)
                    * width,
            );
            Bar {
                from: f64::from(from) * unit,
                to: f64::from(to) * unit,
                games: self.0.range(from..to).map(|(_, count)| count).sum(),
            }
        };
        let histogram = (self.0.keys().next()? / width..=last).map(bar).collect();
        Some(Distribution {
            total: show(total),
            mean: mean * unit,
            sd: variance.sqrt() * unit,
            p80: show(self.percentile(80)?.into()),
            histogram,
        })
    }
}

/// One person's results with one colour.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Record {
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
}

/// One line of `gsa stats`.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub game: Kind,
    pub games: usize,
    pub black_wins: usize,
    pub white_wins: usize,
    pub draws: usize,
    pub no_result: usize,
    pub endings: BTreeMap<&'static str, usize>,
    /// Go: the points by which counted games were won.
    pub margins: Option<Distribution<f64>>,
    pub moves: Option<Distribution<u64>>,
    /// With `--player`, by their colour.
    pub player: Option<BySide<Record>>,
}

#[derive(Debug, Default)]
pub struct Stats {
    wins: BySide<usize>,
    draws: usize,
    endings: BTreeMap<&'static str, usize>,
    /// In quarter points.
    margins: Counts,
    lengths: Counts,
    player: Option<BySide<Record>>,
}

impl Stats {
    /// `players_sides` are the sides of the person asked about, if there is one.
    pub fn add(&mut self, game: &Game, players_sides: impl Iterator<Item = Side>) {
        let result = game.header().result;
        match result.map(Outcome::winner) {
            Some(Some(winner)) => self.wins[winner] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self.lengths.add(game.move_count() as u32);
        let (ending, margin) = ending(game);
        *self.endings.entry(ending).or_insert(0) += 1;
        if let Some(points) = margin.filter(|&points| 0.0 < points && points < 10_000.0) {
            self.margins.add((points * 4.0).round() as u32);
        }
        for side in players_sides {
            let record = &mut self.player.get_or_insert_default()[side];
            record.games += 1;
            record.wins += usize::from(result == Some(Outcome::win_for(side)));
            record.losses += usize::from(result == Some(Outcome::win_for(!side)));
            record.draws += usize::from(result == Some(Outcome::Draw));
        }
    }

    pub fn summary(&self, game: Kind) -> Summary {
        let games = self.endings.values().sum();
        Summary {
            game,
            games,
            black_wins: self.wins.black,
            white_wins: self.wins.white,
            draws: self.draws,
            no_result: games - self.wins.black - self.wins.white - self.draws,
            endings: self.endings.clone(),
            margins: self
                .margins
                .distribution(0.25, |quarters| quarters as f64 / 4.0),
            moves: self.lengths.distribution(1.0, |moves| moves),
            player: self.player,
        }
    }
}

pub const ENDINGS: [&str; 8] = [
    "count",
    "checkmate",
    "resignation",
    "time",
    "forfeit",
    "stalemate",
    "draw",
    "unknown",
];

/// One of `ENDINGS`, and the margin of a counted game.
fn ending(game: &Game) -> (&'static str, Option<f64>) {
    let header = game.header();
    let Game::Chess(chess) = game else {
        return match header
            .tag("RE")
            .and_then(info::result)
            .map(|(_, ending)| ending)
        {
            Some(Ending::Count(points)) => ("count", Some(points)),
            Some(Ending::Resignation) => ("resignation", None),
            Some(Ending::Time) => ("time", None),
            Some(Ending::Forfeit) => ("forfeit", None),
            Some(Ending::Unknown) | None => ("unknown", None),
        };
    };
    let (last, termination) = (
        &chess.positions[chess.plies.len()],
        header.tag("Termination").unwrap_or_default().to_lowercase(),
    );
    // chess.com puts the winner's name before its words.
    let how = termination.rsplit(" won ").next().unwrap_or_default();
    let name = match header.result {
        _ if last.is_checkmate() => "checkmate",
        _ if last.is_stalemate() => "stalemate",
        None => "unknown",
        Some(Outcome::Draw) => "draw",
        _ if how.contains("time") => "time",
        _ if ["abandon", "infraction", "forfeit"]
            .iter()
            .any(|word| how.contains(word)) =>
        {
            "forfeit"
        }
        _ if how == "normal" || how.contains("resign") => "resignation",
        _ => "unknown",
    };
    (name, None)
}
