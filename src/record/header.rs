//! What a file says about a game apart from its moves.

use indexmap::IndexMap;

use super::{BySide, Level, Outcome, Side, Warning, WarningCode};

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

    /// The date and the time of day, as far as they are known, in a form that sorts.
    pub fn moment(&self) -> String {
        let tags = ["UTCTime", "StartTime", "EndTime", "Time"];
        let time = tags.into_iter().find_map(|name| self.tag(name));
        let time = time.and_then(|time| time.split(' ').next());
        match (&self.date, time) {
            (Some(date), Some(time)) => format!("{date} {time:0>8}"),
            (date, _) => date.clone().unwrap_or_default(),
        }
    }

    /// The warnings that bear on which moves the game has.
    pub fn warnings_about_moves(&self) -> Vec<Warning> {
        use WarningCode::{
            GameSalvaged, MainLineInDoubt, MoveRepaired, SyntaxRepaired, UndoSkipped,
        };
        let codes = [
            GameSalvaged,
            MainLineInDoubt,
            MoveRepaired,
            SyntaxRepaired,
            UndoSkipped,
        ];
        self.warnings
            .iter()
            .filter(|warning| codes.contains(&warning.code))
            .cloned()
            .collect()
    }

    /// 1 for a win, a half for a draw and 0 for a loss.
    pub fn score(&self, side: Side) -> Option<f64> {
        let winner = self.result?.winner();
        Some(winner.map_or(0.5, |winner| f64::from(winner == side)))
    }
}
