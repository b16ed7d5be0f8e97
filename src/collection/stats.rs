//! Results and lengths over many games, in constant memory.

use std::collections::BTreeMap;

use serde::Serialize;

use super::distribution::{Counts, Distribution};
use crate::record::{BySide, Ending, Kind, Outcome, Side};

/// Margins are counted in steps of this many points.
const MARGIN_STEP: f64 = 0.25;

/// What the statistics take from one game.
pub struct GameFacts {
    pub kind: Kind,
    pub variant: Option<&'static str>,
    /// The sides in the order in which they usually move.
    pub side_order: [Side; 2],
    pub result: Option<Outcome>,
    pub ending: Ending,
    pub moves: usize,
    /// The sides of the person asked about, if there is one.
    pub players_sides: Vec<Side>,
}

/// One person's results with one colour.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct PlayerResults {
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
}

/// One line of `gsa stats`.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub game: Kind,
    #[serde(skip)]
    pub side_order: [Side; 2],
    pub games: usize,
    pub black_wins: usize,
    pub white_wins: usize,
    pub draws: usize,
    pub no_result: usize,
    /// By the name of each `Ending` that was seen.
    pub endings: BTreeMap<&'static str, usize>,
    /// The points by which counted games were won.
    pub margins: Option<Distribution<f64>>,
    pub moves: Option<Distribution<u64>>,
    /// With `--player`, by their colour.
    pub player: Option<BySide<PlayerResults>>,
    pub variant: Option<&'static str>,
}

/// The statistics of each kind of game that was seen.
#[derive(Debug, Default)]
pub struct Stats(BTreeMap<Group, Totals>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    kind: Kind,
    variant: Option<&'static str>,
    side_order: [Side; 2],
}

impl Stats {
    pub fn add(&mut self, game: &GameFacts) {
        self.0
            .entry(Group {
                kind: game.kind,
                variant: game.variant,
                side_order: game.side_order,
            })
            .or_default()
            .add(game);
    }

    pub fn summaries(&self) -> Vec<Summary> {
        self.0
            .iter()
            .map(|(&group, totals)| totals.summary(group))
            .collect()
    }
}

#[derive(Debug, Default)]
struct Totals {
    wins: BySide<usize>,
    draws: usize,
    no_result: usize,
    endings: BTreeMap<&'static str, usize>,
    margins: Counts,
    lengths: Counts,
    player: Option<BySide<PlayerResults>>,
}

impl Totals {
    fn add(&mut self, game: &GameFacts) {
        match game.result {
            Some(Outcome::Black) => self.wins.black += 1,
            Some(Outcome::White) => self.wins.white += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => self.no_result += 1,
        }
        self.lengths.add(game.moves as u32);
        *self.endings.entry(game.ending.into()).or_insert(0) += 1;
        if let Some(points) = game.ending.margin().filter(|&points| points > 0.0) {
            self.margins.add((points / MARGIN_STEP).round() as u32);
        }
        for &side in &game.players_sides {
            let own = &mut self.player.get_or_insert_default()[side];
            own.games += 1;
            own.wins += usize::from(game.result == Some(Outcome::win_for(side)));
            own.losses += usize::from(game.result == Some(Outcome::win_for(!side)));
            own.draws += usize::from(game.result == Some(Outcome::Draw));
        }
    }

    fn summary(&self, group: Group) -> Summary {
        Summary {
            game: group.kind,
            variant: group.variant,
            side_order: group.side_order,
            games: self.endings.values().sum(),
            black_wins: self.wins.black,
            white_wins: self.wins.white,
            draws: self.draws,
            no_result: self.no_result,
            endings: self.endings.clone(),
            margins: self
                .margins
                .distribution(MARGIN_STEP, |steps| steps as f64 * MARGIN_STEP),
            moves: self.lengths.distribution(1.0, |moves| moves),
            player: self.player,
        }
    }
}
