//! What a file says about a game apart from its moves.

use indexmap::IndexMap;

use super::{
    Analysis, BySide, Classification, Division, EngineInfo, Kind, Origin, Outcome, PlayerReport,
    SCHEMA, Scope, Warning,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub tags: IndexMap<String, String>,
    pub result: Option<Outcome>,
    pub date: Option<String>,
    pub players: BySide<Player>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Option<String>,
    pub level: Option<super::Level>,
}

impl Header {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(String::as_str)
    }

    /// An analysis of this game with no moves in it yet.
    pub fn begin_analysis(
        &self,
        game: Kind,
        engine: EngineInfo,
        classification: Classification,
        scope: Scope,
    ) -> Analysis {
        let players = BySide::from_fn(|side| {
            let Player { name, level } = self.players[side].clone();
            PlayerReport {
                name,
                stated_rating: level.map(super::Level::number),
                stated_rank: level
                    .and_then(super::Level::rank)
                    .map(|rank| rank.to_string()),
                ..PlayerReport::default()
            }
        });
        Analysis {
            schema: SCHEMA,
            origin: Origin::default(),
            game,
            result: self.result,
            date: self.date.clone(),
            tags: self.tags.clone(),
            engine,
            classification,
            partial: scope.moves.is_some(),
            scope,
            go: None,
            chess: None,
            division: Division::default(),
            players,
            moves: Vec::new(),
            warnings: self.warnings.clone(),
        }
    }
}
