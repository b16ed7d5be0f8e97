//! An analysis as JSON holds it, field by field and in order.
//!
//! This is a public format. Fields may be added, with `#[serde(default)]` for older files, and are
//! never renamed or removed. Each game writes the other's fields too, as `null`.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Appraisal, BySide, Classification, Division, EngineInfo, Estimate, Evidence, Judgement, Kind,
    MoverValue, Origin, Outcome, Phase, Phases, Scope, Warning, WinPercent,
};

/// The `schema` of every line of JSON that gsa prints.
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(bound(
    deserialize = "Start: Deserialize<'de>, Eval: Deserialize<'de>, Fact: Deserialize<'de>"
))]
pub struct Analysis<Start, Eval, Fact> {
    #[serde(flatten)]
    pub origin: Origin,
    pub game: Kind,
    pub result: Option<Outcome>,
    pub date: Option<String>,
    pub tags: IndexMap<String, String>,
    pub engine: EngineInfo,
    pub classification: Classification,
    pub partial: bool,
    pub scope: Scope,
    #[serde(flatten)]
    pub start: Start,
    pub division: Division,
    #[serde(default)]
    pub opening: Option<BookOpening>,
    #[serde(default)]
    pub turning_point: Option<usize>,
    #[serde(flatten)]
    pub sides: BySide<Side>,
    pub moves: Vec<Move<Eval, Fact>>,
    pub warnings: Vec<Warning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unplayed: Option<String>,
    /// It follows from the other fields.
    #[serde(skip_deserializing)]
    pub story: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Side {
    pub name: Option<String>,
    /// A rating, or a rank as a number.
    pub stated_rating: Option<i32>,
    /// A rank's label, which tells professionals apart.
    pub stated_rank: Option<String>,
    pub accuracy: Option<f64>,
    pub phases: Phases,
    pub inaccuracies: Option<usize>,
    pub mistakes: Option<usize>,
    pub blunders: Option<usize>,
    #[serde(flatten)]
    pub figures: Figures,
    pub costliest: Vec<usize>,
    #[serde(default)]
    pub lessons: Vec<Lesson>,
    pub estimate: Estimate,
    pub evidence: Option<Evidence>,
    #[serde(default)]
    pub appraisal: Option<Appraisal>,
}

/// The fields of a side that only one game has.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Figures {
    pub brilliant: Option<usize>,
    pub acpl: Option<f64>,
    pub gss: Option<f64>,
    pub gss_winrate: Option<f64>,
    pub gss_score_lead: Option<f64>,
    pub mean_point_loss: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Move<Eval, Fact> {
    pub number: u32,
    pub side: super::Side,
    #[serde(rename = "move")]
    pub played: String,
    pub phase: Phase,
    pub eval_before: Option<Eval>,
    pub eval: Option<Eval>,
    pub win_percent: Option<WinPercent>,
    pub loss: Option<f64>,
    pub accuracy: Option<f64>,
    pub gss: Option<GssMove>,
    pub judgement: Option<Judgement>,
    pub best: Option<String>,
    pub lines: Vec<Line<Eval>>,
    pub tags: Vec<String>,
    pub reasons: Vec<String>,
    pub sacrifice: Option<String>,
    pub clock: Option<f64>,
    pub setup: Option<BoardEdit>,
    #[serde(default = "Option::default")]
    pub refutation: Option<Line<Eval>>,
    #[serde(default)]
    pub found_by: Option<f64>,
    #[serde(default)]
    pub repeats: Option<usize>,
    #[serde(default)]
    pub stones: Option<Vec<String>>,
    #[serde(default)]
    pub fen: Option<String>,
    #[serde(default)]
    pub seconds: Option<f64>,
    #[serde(default)]
    pub good_moves: Option<Vec<String>>,
    #[serde(default = "Vec::new", deserialize_with = "known_facts")]
    #[serde(bound(deserialize = "Fact: Deserialize<'de>"))]
    pub facts: Vec<Fact>,
}

/// A move with a fact that this release does not know keeps its sentences.
fn known_facts<'de, D: Deserializer<'de>, Fact: Deserialize<'de>>(
    from: D,
) -> Result<Vec<Fact>, D::Error> {
    Ok(Vec::deserialize(serde_json::Value::deserialize(from)?).unwrap_or_default())
}

/// The fields of a `Move` that only one game has.
#[derive(Debug, Default)]
pub struct Details {
    pub gss: Option<GssMove>,
    pub sacrifice: Option<String>,
    pub clock: Option<f64>,
    pub setup: Option<BoardEdit>,
    pub stones: Option<Vec<String>>,
    pub fen: Option<String>,
    pub seconds: Option<f64>,
    pub good_moves: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookOpening {
    pub eco: String,
    pub name: String,
    /// How many lead to the last position that has a name.
    pub plies: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// Indices of the errors that missed one chance.
    pub moves: Vec<usize>,
    /// The largest of their losses, since the chance was there only once.
    pub loss: f64,
    pub tags: Vec<String>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line<Eval> {
    pub moves: Vec<String>,
    pub eval: Eval,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GssMove {
    pub played: MoverValue,
    pub best: MoverValue,
    /// Missing, like the score, where the move has no weight.
    pub pass: Option<MoverValue>,
    /// From the passes at moves nearby.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pass_estimated: bool,
    pub score: Option<f64>,
}

/// Stones that a Go record places or removes between two moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardEdit {
    pub black: Vec<String>,
    pub white: Vec<String>,
    pub empty: Vec<String>,
}
