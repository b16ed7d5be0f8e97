//! Putting the page together from its code and its data.

use serde_json::json;

use super::game_data::GameData;
use super::player_data::Players;
use crate::output::picture::PIECES;
use crate::rating::summary::PlayerGames;
use crate::record::Side;

const PAGE: &str = include_str!("../../../assets/report/page.html");
const STYLE: &str = include_str!("../../../assets/report/style.css");
const SCRIPTS: [&str; 6] = [
    include_str!("../../../assets/report/dom.js"),
    include_str!("../../../assets/report/boards.js"),
    include_str!("../../../assets/report/charts.js"),
    include_str!("../../../assets/report/game.js"),
    include_str!("../../../assets/report/people.js"),
    include_str!("../../../assets/report/router.js"),
];

#[derive(Default)]
pub struct Report {
    /// As JSON text, which takes a fraction of the memory.
    games: Vec<String>,
    players: Players,
}

impl Report {
    /// `sides` are the players whom the report is about, each with what this game says of them.
    pub fn add(&mut self, game: GameData, sides: Vec<(Side, PlayerGames)>) {
        for (side, player) in sides {
            self.players
                .add(player, self.games.len(), side, game.date.clone());
        }
        self.games.push(game.json);
    }

    pub fn html(&self, is_about_one_player: bool) -> String {
        let players = self.players.data();
        let home = match (is_about_one_player, self.games.len(), players.len()) {
            (true, _, 1) => "player/0",
            (false, 1, _) => "game/0",
            _ => "class",
        };
        let data = format!(
            r#"{{"home":"{home}","players":{},"games":[{}]}}"#,
            json!(players),
            self.games.join(",")
        );
        let page = PAGE
            .replace("/*style*/", STYLE)
            .replace("<!--pieces-->", PIECES)
            .replace("/*script*/", &SCRIPTS.concat());
        // Users' text reaches the page only here, where without a `<` it cannot end its element.
        page.replace("/*data*/", &data.replace('<', "\\u003c"))
    }
}
