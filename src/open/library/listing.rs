//! What the start page shows of a game, read from saved JSON without making a review of it.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::game::Preset;
use crate::math::hash_text;
use crate::record::{
    BookOpening, BySide, EngineInfo, Kind, NameKey, Outcome, Player, Scope, saved_kind, schema,
};

const KEY_DIGITS: usize = 16;
const MOST_NAME_CHARACTERS: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    /// The same for a game and every review of it.
    pub id: String,
    pub kind: Kind,
    pub names: BySide<Option<String>>,
    accuracy: BySide<Option<f64>>,
    result: Option<Outcome>,
    pub date: Option<String>,
    /// Or the name of the variant.
    opening: Option<String>,
    event: Option<String>,
    length: usize,
    /// How hard the engine looked, if the whole game has a review.
    pub effort: Option<Preset>,
    /// It may be of one side, or of some moves.
    pub has_review: bool,
    /// When its file was last written, in seconds since 1970.
    pub changed: f64,
}

#[derive(Deserialize)]
struct Saved<'a> {
    schema: u32,
    game: Kind,
    result: Option<Outcome>,
    date: Option<String>,
    tags: Tags,
    engine: EngineInfo,
    scope: Scope,
    unplayed: Option<IgnoredAny>,
    #[serde(default)]
    opening: Option<BookOpening>,
    black: SavedSide,
    white: SavedSide,
    #[serde(borrow)]
    moves: Vec<SavedMove<'a>>,
    fen: Option<String>,
    variant: Option<String>,
    width: Option<u8>,
    height: Option<u8>,
    komi: Option<f64>,
    rules: Option<String>,
    setup: Option<BySide<Vec<String>>>,
}

/// As the file wrote them, whatever a release reads into them, or a user makes of the names.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Tags {
    black: Option<String>,
    white: Option<String>,
    #[serde(rename = "PB")]
    go_black: Option<String>,
    #[serde(rename = "PW")]
    go_white: Option<String>,
    event: Option<String>,
    #[serde(rename = "EV")]
    go_event: Option<String>,
    date: Option<String>,
    #[serde(rename = "DT")]
    go_date: Option<String>,
    time: Option<String>,
    #[serde(rename = "UTCTime")]
    utc_time: Option<String>,
    #[serde(rename = "GN")]
    go_name: Option<String>,
}

#[derive(Deserialize)]
struct SavedSide {
    name: Option<String>,
    accuracy: Option<f64>,
}

#[derive(Deserialize)]
struct SavedMove<'a> {
    #[serde(rename = "move", borrow)]
    played: Cow<'a, str>,
}

impl Saved<'_> {
    fn record_key(&self) -> String {
        let tags = &self.tags;
        let is_known = |text: &&String| text.contains(char::is_alphanumeric);
        let when = [
            &tags.date,
            &tags.go_date,
            &tags.time,
            &tags.utc_time,
            &tags.go_name,
        ];
        let when = when.map(|tag| tag.as_ref().filter(is_known));
        let names = [&tags.black, &tags.white, &tags.go_black, &tags.go_white];
        let names = names.map(|tag| tag.as_ref().filter(is_known));
        let board = (
            &self.fen,
            &self.variant,
            self.width,
            self.height,
            &self.setup,
        );
        let moves = Vec::from_iter(self.moves.iter().map(|step| &step.played));
        let identity = (names, when, board, self.komi, &self.rules, moves);
        let text = serde_json::to_string(&identity).expect("it is plain data");
        format!("{:016x}", hash_text(&text))
    }
}

impl Listing {
    /// The `line` is taken for a review.
    pub fn read(line: &str) -> Result<Listing, String> {
        let saved = serde_json::from_str::<Saved>(line).map_err(|error| error.to_string());
        let saved = match saved {
            Ok(saved) if saved.schema == schema::VERSION => saved,
            // It has the better words for what is wrong.
            other => return Err(saved_kind(line).err().or(other.err()).unwrap_or_default()),
        };
        let sides = BySide {
            black: &saved.black,
            white: &saved.white,
        };
        let names = sides.map(|side| Player::name_from(side.name.as_ref()?));
        // A salvaged game has no more moves than its review.
        let is_whole =
            saved.scope.side.is_none() && (saved.scope.moves.is_none() || saved.unplayed.is_some());
        let shown = serde_json::to_string(&names).expect("it is plain data");
        let event = saved.tags.event.clone().or(saved.tags.go_event.clone());
        Ok(Listing {
            id: format!("{}{:08x}", saved.record_key(), hash_text(&shown) as u32),
            kind: saved.game,
            names,
            accuracy: sides.map(|side| side.accuracy.map(f64::round)),
            result: saved.result,
            date: saved.date,
            opening: saved.variant.or(saved.opening.map(|opening| opening.name)),
            event: event.filter(|event| event != "?"),
            length: saved.moves.len(),
            effort: is_whole.then(|| effort_of(saved.game, saved.engine.budget.as_deref())),
            has_review: true,
            changed: 0.0,
        })
    }

    /// The part of its id that stays when a user edits a player's name in the JSON.
    pub fn record_key(&self) -> &str {
        self.id.get(..KEY_DIGITS).unwrap_or_default()
    }

    /// Of two copies of a game, the one with the greater is shown.
    pub fn fullness(&self) -> (Option<Preset>, bool) {
        (self.effort, self.has_review)
    }

    pub fn has_player(&self, name: &NameKey) -> bool {
        let mut names = [&self.names.black, &self.names.white].into_iter().flatten();
        names.any(|own| NameKey::of(own) == *name)
    }
}

/// The deepest preset that a review with this `budget` is as good as.
pub fn effort_of(kind: Kind, budget: Option<&str>) -> Preset {
    let budget = budget.unwrap_or_default();
    let mut numbers = budget
        .split([' ', ','])
        .filter_map(|word| word.parse::<f64>().ok());
    let (default, deep) = match kind {
        Kind::Chess if budget.starts_with("nodes") => (5e5, 3e6),
        Kind::Chess => (18.0, 22.0),
        Kind::Go if budget.ends_with("a game") => (3.0, 60.0),
        Kind::Go => (2.0, 32.0),
    };
    match numbers.next().unwrap_or_default() {
        first if first >= deep => Preset::Deep,
        first if first >= default => Preset::Default,
        // It has searched where it was in doubt.
        _ if kind == Kind::Go && numbers.next().is_some() => Preset::Default,
        _ => Preset::Fast,
    }
}

/// "2026-05-01 Ann - Ben", with nothing that a file system may refuse.
pub fn file_stem(date: Option<&str>, names: [Option<&str>; 2]) -> String {
    let plain = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
        let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
        String::from_iter(words.chars().take(MOST_NAME_CHARACTERS))
    };
    let names = names.into_iter().flatten().map(plain);
    let names = Vec::from_iter(names.filter(|name| !name.is_empty())).join(" - ");
    let names = if names.is_empty() { "game" } else { &names };
    let stem = format!("{} {names}", plain(date.unwrap_or_default()));
    stem.trim_start_matches([' ', '-']).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::ReviewSettings;

    #[test]
    fn each_preset_is_known_by_the_budget_that_it_records() {
        for preset in [Preset::Fast, Preset::Default, Preset::Deep] {
            for kind in [Kind::Chess, Kind::Go] {
                let budget = ReviewSettings::default()
                    .with_preset(preset)
                    .budget_text(kind);
                assert_eq!(effort_of(kind, Some(&budget)), preset, "{budget}");
            }
        }
    }

    #[test]
    fn a_name_cannot_lead_a_file_elsewhere() {
        let names = [Some("../../Ann Lee"), Some("<柯洁>")];
        assert_eq!(
            file_stem(Some("2026-05-01"), names),
            "2026-05-01 Ann_Lee - 柯洁"
        );
        assert_eq!(file_stem(None, [None, Some("..")]), "game");
    }
}
