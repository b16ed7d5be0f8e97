//! The page about a game, a player or a class.

use anyhow::Result;
use serde_json::json;

use super::game_data::GameData;
use super::page::{Code, Module, asset, escaped};
use super::player_data::Players;
use crate::coach::{Performance, Plan};
use crate::rating::summary::PlayerGames;

const CODE: Code = Code {
    scripts: &[
        asset!("charts.js"),
        asset!("game.js"),
        asset!("people.js"),
        asset!("router.js"),
    ],
    modules: &[
        Module::new("gsa/plan", asset!("plan.js")),
        Module::new("gsa/lessons", asset!("lessons.js")),
        Module::new("gsa/quiz", asset!("quiz.js")),
    ],
    main: asset!("report.js"),
};

#[derive(Default)]
pub struct Report {
    games: Vec<GameData>,
    players: Players,
}

impl Report {
    /// Returns the game's place on the page.
    pub fn add_game(&mut self, game: GameData) -> usize {
        self.games.push(game);
        self.games.len() - 1
    }

    /// One of the players whom the report is about, with what one game says of them.
    pub fn add_side(&mut self, rated: PlayerGames, performance: &Performance) {
        self.players.add(rated, performance);
    }

    /// Nearly all of the page's.
    pub fn bytes(&self) -> usize {
        self.games.iter().map(|game| game.0.len()).sum()
    }

    /// Hands the page to `write` piece by piece, so that it is never in memory twice.
    pub fn write(
        &self,
        plans: &[Plan],
        is_about_people: bool,
        mut write: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let players = self.players.data(plans);
        let home = match (is_about_people, self.games.len(), players.len()) {
            (true, _, 1) => "player/0",
            (false, 1, _) => "game/0",
            _ => "class",
        };
        let frame = CODE.frame();
        write(frame.head.as_bytes())?;
        let start = format!(
            r#"{{"home":"{home}","players":{},"games":["#,
            json!(players)
        );
        write(escaped(&start).as_bytes())?;
        for (place, game) in self.games.iter().enumerate() {
            let comma = if place == 0 { "" } else { "," };
            write((comma.to_owned() + &escaped(&game.0)).as_bytes())?;
        }
        write(format!("]}}{}", frame.tail).as_bytes())
    }
}
