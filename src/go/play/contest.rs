//! One game between two computer players.

use fastrand::Rng;

use super::{Player, Record};
use crate::engine::EngineError;
use crate::go::Size;
use crate::go::count::{self, Count, Terms};
use crate::math::mix;
use crate::record::{BySide, Side};

pub struct Contestant<'a> {
    pub name: &'a str,
    pub player: Player<'a>,
}

pub struct Contest<'a> {
    /// Has Black in the even games.
    pub first: Contestant<'a>,
    pub second: Contestant<'a>,
    pub size: Size,
    pub terms: Terms,
    pub most_moves: usize,
    pub seed: u64,
}

pub struct PlayedGame {
    pub record: Record,
    /// Missing in a draw.
    pub winner: Option<Side>,
    pub first_players_side: Side,
    pub was_cut_short: bool,
}

impl Contest<'_> {
    /// Game `number` depends on the seed and on nothing that was played before it.
    pub async fn play(&self, number: usize) -> Result<PlayedGame, EngineError> {
        let first_players_side = Side::BOTH[number % 2];
        let seats = self.seats(first_players_side);
        let mut record = Record::new(self.size, self.terms);
        let mut rng = Rng::with_seed(self.seed_of_game(number));
        while !record.has_two_passes() && record.moves() < self.most_moves {
            let player = &seats[record.mover()].player;
            let point = player.choose(&record, &mut rng).await?;
            record.play(point).expect("players choose legal moves");
        }
        let count = self.count(&record);
        record.set_result(&count.result());
        record.tree.root_mut().set("PB", seats.black.name);
        record.tree.root_mut().set("PW", seats.white.name);
        Ok(PlayedGame {
            was_cut_short: !record.has_two_passes(),
            record,
            winner: count.winner(),
            first_players_side,
        })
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

    fn count(&self, record: &Record) -> Count {
        // Random players go on until no dead stone is left. KataGo passes with some on the board.
        let has_katago = self.first.player.is_katago() || self.second.player.is_katago();
        let ownership = has_katago.then(|| count::guess_ownership(record.board()));
        count::count(record.board(), self.terms, ownership.as_deref())
    }
}
