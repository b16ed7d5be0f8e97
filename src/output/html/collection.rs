//! What the pages about a game, a player or a class are made of.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::game_data::GameData;
use super::player_data::{PlayerData, Players};
use crate::coach::{Performance, Plan};
use crate::rating::summary::PlayerGames;

/// As JSON text, which takes a fraction of the memory.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PackedGame(#[cfg_attr(test, ts(as = "GameData"))] Box<RawValue>);

impl From<GameData> for PackedGame {
    fn from(game: GameData) -> PackedGame {
        PackedGame(to_raw_value(&game).expect("a game is plain data"))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Home {
    Game,
    Player,
    Class,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Collection {
    /// The page that it opens on.
    home: Home,
    players: Vec<PlayerData>,
    games: Vec<PackedGame>,
}

impl Collection {
    /// Each of the `sides` is a player whom it is about, with what one of the `games` says of them.
    pub fn new<'a>(
        games: Vec<PackedGame>,
        sides: impl Iterator<Item = (&'a PlayerGames, &'a Performance)>,
        plans: &[Plan],
        is_about_people: bool,
    ) -> Collection {
        let mut players = Players::default();
        sides.for_each(|(rated, performance)| players.add(rated.clone(), performance));
        let players = players.data(plans);
        let home = match (is_about_people, games.len(), players.len()) {
            (true, _, 1) => Home::Player,
            (false, 1, _) => Home::Game,
            _ => Home::Class,
        };
        Collection {
            home,
            players,
            games,
        }
    }

    /// Nearly all of the page's.
    pub fn bytes(&self) -> usize {
        self.games.iter().map(|game| game.0.get().len()).sum()
    }
}
