//! One offline page about a game, a player or a class. The page's own code is in `assets/report`.

mod error_kinds;
mod game_data;
mod player_data;

use serde_json::{Value, json};

use crate::rating::summary::PlayerGames;
use crate::record::{Analysis, Side};
use crate::run::Game;
use player_data::Roster;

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
pub struct Report<'a> {
    /// As JSON text, which takes a fraction of the memory.
    games: Vec<String>,
    roster: Roster<'a>,
}

impl<'a> Report<'a> {
    /// `sides` are the players whom the report is about, each with what this game says of them.
    pub fn add(&mut self, game: &Game, analysis: &Analysis, sides: Vec<(Side, PlayerGames<'a>)>) {
        for (side, dossier) in sides {
            self.roster
                .add(dossier, self.games.len(), side, analysis.date.clone());
        }
        self.games.push(game_data::of(game, analysis).to_string());
    }

    pub fn html(&self, is_about_one_player: bool) -> String {
        let players: Vec<Value> = self.roster.data();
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
        // Users' text reaches the page only here, where without a `<` it cannot end its element.
        let page = PAGE
            .replace("/*style*/", STYLE)
            .replace("<!--pieces-->", crate::chess::picture::PIECES)
            .replace("/*script*/", &SCRIPTS.concat());
        page.replace("/*data*/", &data.replace('<', "\\u003c"))
    }
}
