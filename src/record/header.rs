//! What a file says about a game apart from its moves.

use indexmap::IndexMap;

use super::{BySide, Level, Outcome, Warning};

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
    pub level: Option<Level>,
}

impl Header {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(String::as_str)
    }
}
