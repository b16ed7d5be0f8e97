//! One game between two computer players.

use fastrand::Rng;

use super::{Player, Scoresheet};
use crate::engine::EngineError;
use crate::go::Size;
use crate::go::rules::count::{self, Count, Terms};
use crate::math::mix;
use crate::record::{BySide, Side};

pub struct Contestant<'a> {
    pub name: &'a str,
    pub player: Player<'a>,
}

pub struct Contest<'a> {
    pub first: Contestant<'a>,
    pub second: Contestant<'a>,
    pub size: Size,
    pub terms: Terms,
    pub most_moves: usize,
    pub seed: u64,
}

pub struct PlayedGame {
    pub record: Scoresheet,
    /// Missing in a draw.
    pub winner: Option<Side>,
    pub first_players_side: Side,
    pub was_cut_short: bool,
}

impl Contest<'_> {
    /// Game `number` depends on the seed and on nothing that was played before it.
    pub async fn play(&self, number: usize) -> Result<PlayedGame, EngineError> {
        let first_players_side = self.first_players_side(number);
        let seats = self.seats(first_players_side);
        let mut record = Scoresheet::new(self.size, self.terms);
        let mut rng = Rng::with_seed(self.seed_of_game(number));
        while !record.has_two_passes() && record.moves() < self.most_moves {
            let player = &seats[record.mover()].player;
            let point = player.choose(&record, &mut rng).await?;
            record.play(point).expect("players choose legal moves");
        }
        let count = self.count(&record).await?;
        record.set_result(&count.result());
        for side in Side::BOTH {
            let root = record.tree.root_mut();
            root.set(side.pick("PB", "PW"), seats[side].name);
            if let Some(player) = seats[side].player.ranked() {
                root.set(side.pick("BR", "WR"), &player.rank.to_string());
            }
        }
        Ok(PlayedGame {
            was_cut_short: !record.has_two_passes(),
            record,
            winner: count.winner(),
            first_players_side,
        })
    }

    /// Colours alternate, but handicap stones go to the lower of two ranks, or else to the first
    /// player.
    fn first_players_side(&self, number: usize) -> Side {
        if self.terms.handicap == 0 {
            return Side::BOTH[number % 2];
        }
        match (self.first.player.ranked(), self.second.player.ranked()) {
            (Some(first), Some(second)) if first.rank > second.rank => Side::White,
            _ => Side::Black,
        }
    }

    fn seats(&self, first_players_side: Side) -> BySide<&Contestant<'_>> {
        BySide {
            black: first_players_side.pick(&self.first, &self.second),
            white: first_players_side.pick(&self.second, &self.first),
        }
    }

    /// The number's bits are flipped, or it would cancel a seed that equals it.
    fn seed_of_game(&self, number: usize) -> u64 {
        mix(self.seed) ^ mix(!(number as u64))
    }

    async fn count(&self, record: &Scoresheet) -> Result<Count, EngineError> {
        let (first, second) = (&self.first.player, &self.second.player);
        // Random players go on until no dead stone is left. The others pass with some on the board.
        let ownership = match first.ranked().or(second.ranked()) {
            Some(player) => Some(player.lease.ownership(record.position(), 1).await?),
            None if first.is_katago() || second.is_katago() => {
                Some(count::guess_ownership(record.board()))
            }
            None => None,
        };
        Ok(count::count(
            record.board(),
            self.terms,
            ownership.as_deref(),
        ))
    }
}
