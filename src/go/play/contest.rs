//! Games between two computer players, and who won them.

use fastrand::Rng;
use serde::Serialize;

use super::{Player, Record};
use crate::engine::EngineError;
use crate::go::Size;
use crate::go::count::{self, Terms};
use crate::math::mix;
use crate::record::{BySide, Side};

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_964;

pub struct Contest<'a> {
    /// Each with its name. The first has Black in the even games.
    pub players: [(String, Player<'a>); 2],
    pub size: Size,
    pub terms: Terms,
    pub most_moves: usize,
    pub seed: u64,
}

pub struct Played {
    pub record: Record,
    /// Black's.
    pub lead: f64,
    pub first_players_side: Side,
    pub was_cut_short: bool,
}

impl Contest<'_> {
    /// Game `number` depends on the seed and on nothing that was played before it.
    pub async fn play(&self, number: usize) -> Result<Played, EngineError> {
        let first_players_side = Side::BOTH[number % 2];
        let players =
            BySide::from_fn(|side| &self.players[usize::from(side != first_players_side)]);
        let (mut record, mut rng) = (
            Record::new(self.size, self.terms),
            Rng::with_seed(mix(self.seed) ^ mix(!(number as u64))),
        );
        while !record.has_two_passes() && record.moves() < self.most_moves {
            let point = players[record.mover()].1.choose(&record, &mut rng).await?;
            record.play(point).expect("players choose legal moves");
        }
        // Random players go on until no dead stone is left. KataGo passes with some on the board.
        let leaves_dead_stones = self
            .players
            .iter()
            .any(|(_, player)| matches!(player, Player::KataGo(..)));
        let ownership = leaves_dead_stones.then(|| count::guess_ownership(record.board()));
        let count = count::count(record.board(), self.terms, ownership.as_deref());
        record.set_result(&count.result());
        Side::BOTH.into_iter().for_each(|side| {
            record
                .tree
                .root_mut()
                .set(side.pick("PB", "PW"), &players[side].0)
        });
        Ok(Played {
            was_cut_short: !record.has_two_passes(),
            record,
            lead: count.lead,
            first_players_side,
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Results {
    games: usize,
    wins: usize,
    draws: usize,
}

/// One line of `gsa match`.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// Missing in a line about a colour.
    pub player: Option<String>,
    /// Missing in a line about both colours.
    pub side: Option<Side>,
    /// From 1, and missing in a line about all trials.
    pub trial: Option<usize>,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    /// From 0 to 1, with a draw as half a win, and its 95% Wilson interval.
    pub win_rate: f64,
    pub low: f64,
    pub high: f64,
}

/// The first player's results by colour, for each trial.
#[derive(Debug, Default)]
pub struct Scoreboard(Vec<BySide<Results>>);

impl Scoreboard {
    pub fn add(&mut self, trial: usize, played: &Played) {
        self.0
            .resize(self.0.len().max(trial + 1), BySide::default());
        let results = &mut self.0[trial][played.first_players_side];
        results.games += 1;
        results.wins += usize::from(played.lead * played.first_players_side.pick(1.0, -1.0) > 0.0);
        results.draws += usize::from(played.lead == 0.0);
    }

    /// `seats` are pairs of a player, 0 or 1, and their colour.
    fn standing(
        &self,
        player: Option<&str>,
        side: Option<Side>,
        trial: Option<usize>,
        seats: &[(usize, Side)],
    ) -> Option<Standing> {
        let trials = self
            .0
            .iter()
            .enumerate()
            .filter(|&(index, _)| trial.is_none_or(|only| only == index));
        let mut sum = Results::default();
        for (results, &(player, side)) in
            trials.flat_map(|(_, results)| seats.iter().map(move |seat| (results, seat)))
        {
            let Results { games, wins, draws } = results[if player == 0 { side } else { !side }];
            sum = Results {
                games: sum.games + games,
                wins: sum.wins
                    + if player == 0 {
                        wins
                    } else {
                        games - wins - draws
                    },
                draws: sum.draws + draws,
            };
        }
        let (Results { games, wins, draws }, count) = (sum, sum.games as f64);
        let win_rate = (wins as f64 + draws as f64 / 2.0) / count;
        let reach = Z * (count * win_rate * (1.0 - win_rate) + Z * Z / 4.0).sqrt();
        let [low, high] = [-reach, reach].map(|reach| {
            ((count * win_rate + Z * Z / 2.0 + reach) / (count + Z * Z)).clamp(0.0, 1.0)
        });
        (games > 0).then(|| Standing {
            player: player.map(Into::into),
            side,
            trial: trial.map(|index| index + 1),
            games,
            wins,
            draws,
            win_rate,
            low,
            high,
        })
    }

    /// By player, by player and colour, and by colour.
    pub fn standings(&self, names: [&str; 2]) -> Vec<Standing> {
        let by_player = [0, 1].into_iter().flat_map(|player| {
            let overall = self.standing(
                Some(names[player]),
                None,
                None,
                &Side::BOTH.map(|side| (player, side)),
            );
            [overall].into_iter().chain(Side::BOTH.map(|side| {
                self.standing(Some(names[player]), Some(side), None, &[(player, side)])
            }))
        });
        by_player
            .chain(
                Side::BOTH
                    .map(|side| self.standing(None, Some(side), None, &[(0, side), (1, side)])),
            )
            .flatten()
            .collect()
    }

    /// The first player's standing in each trial.
    pub fn trials(&self, name: &str) -> Vec<Standing> {
        (0..self.0.len())
            .filter_map(|trial| {
                self.standing(
                    Some(name),
                    None,
                    Some(trial),
                    &Side::BOTH.map(|side| (0, side)),
                )
            })
            .collect()
    }
}
