//! What a file says about a game apart from its moves.

use indexmap::IndexMap;

use super::{
    BySide, Date, Level, NameKey, Outcome, Server, Side, Warning, WarningCode, without_level,
};

/// What introduces `Header::unplayed` in a reviewed game.
pub const UNPLAYED_TITLE: &str = "Not reviewed, from the move that cannot be played:";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub tags: IndexMap<String, String>,
    pub result: Option<Outcome>,
    pub date: Option<Date>,
    pub players: BySide<Player>,
    /// The rest of a salvaged record, from the move that cannot be played.
    pub unplayed: Option<String>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Option<String>,
    pub level: Option<Level>,
    /// The one on which the name is an account.
    pub server: Option<Server>,
    pub fide_id: Option<u64>,
}

/// All that a game tells of who played a side.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    pub name: NameKey,
    pub server: Option<Server>,
    pub fide_id: Option<u64>,
}

impl Player {
    /// `written` is the name as the file has it.
    pub fn name_from(written: &str) -> Option<String> {
        let name = without_level(written);
        (!name.is_empty() && name != "?").then(|| name.into())
    }

    /// Editing a name in saved JSON should be enough to merge a player's accounts.
    pub fn rename(&mut self, name: Option<String>) {
        if self.name != name {
            self.name = name;
            self.server = None;
        }
    }

    pub fn identity(&self) -> Option<Identity> {
        Some(Identity {
            name: NameKey::of(self.name.as_ref()?),
            server: self.server,
            fide_id: self.fide_id,
        })
    }
}

impl Header {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(String::as_str)
    }

    /// Takes the date from the best of these tags.
    pub fn read_date(&mut self, tags: [&str; 2]) {
        let reading = Date::best_of(tags.into_iter().filter_map(|name| self.tag(name)));
        self.date = reading.date;
        self.warnings.extend(reading.warning);
    }

    /// As YYYY-MM-DD, if the day is known.
    pub fn day(&self) -> Option<String> {
        self.date?.day()
    }

    /// The date and the time of day, as far as they are known, in a form that sorts.
    pub fn moment(&self) -> String {
        let tags = ["UTCTime", "StartTime", "EndTime", "Time"];
        let time = tags.into_iter().find_map(|name| self.tag(name));
        let time = time.and_then(|time| time.split(' ').next());
        match (self.date, time) {
            (Some(date), Some(time)) if date.is_a_day() => format!("{date} {time:0>8}"),
            (Some(date), _) => date.to_string(),
            (None, _) => String::new(),
        }
    }

    pub fn is_salvaged(&self) -> bool {
        let mut warnings = self.warnings.iter();
        warnings.any(|warning| warning.code == WarningCode::GameSalvaged)
    }

    /// For a game that an earlier review cut short.
    pub fn stay_salvaged(&mut self, unplayed: String) {
        let message = "an earlier review stopped at a move that cannot be played, so the figures \
                       are partial";
        WarningCode::GameSalvaged.add_once(&mut self.warnings, || message.into());
        self.unplayed = Some(unplayed);
    }

    /// The warnings that bear on which moves the game has.
    pub fn warnings_about_moves(&self) -> Vec<Warning> {
        use WarningCode::{
            GameSalvaged, LanguageAssumed, MainLineInDoubt, MoveRepaired, SyntaxRepaired,
            UndoSkipped,
        };
        let codes = [
            GameSalvaged,
            LanguageAssumed,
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
