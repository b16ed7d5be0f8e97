//! Playing a game against the computer.

use serde::{Deserialize, Serialize};

use super::record::{GameRecord, Problem, Turn};
use crate::record::{BySide, Outcome, Side};

pub const ENGINES_NAME: &str = "Computer";

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// It plays as people of this rating do, or of this rank, where 1k is 0.
    Level(i32),
    Engine,
}

/// Whether a saved sitting calls the computer so.
pub fn is_opponents_name(name: &str) -> bool {
    let level = name.strip_prefix("Maia-").or(name.strip_prefix("gsa "));
    name == ENGINES_NAME || level.is_some_and(|level| level.starts_with(char::is_numeric))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    Checkmate,
    Stalemate,
    Repetition,
    FiftyMoves,
    InsufficientMaterial,
    /// A rule that only a variant of chess has.
    Variant,
    Count,
    Resignation,
}

/// How a game has ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Conclusion {
    pub outcome: Outcome,
    pub reason: Reason,
    /// The rest is for a count.
    pub margin: f64,
    /// Before the komi, which includes anything that White gets for a handicap.
    pub points: BySide<f64>,
    pub komi: f64,
    pub territory: BySide<Vec<String>>,
    pub dead: Vec<String>,
}

impl Conclusion {
    pub fn new(winner: Option<Side>, reason: Reason) -> Conclusion {
        Conclusion {
            outcome: winner.map_or(Outcome::Draw, Outcome::win_for),
            reason,
            margin: 0.0,
            points: BySide::default(),
            komi: 0.0,
            territory: BySide::default(),
            dead: Vec::new(),
        }
    }
}

/// Who played, and when.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sitting {
    pub name: String,
    pub side: Side,
    pub opponent: Opponent,
    /// YYYY-MM-DD and HH:MM:SS, by the player's clock.
    pub date: String,
    pub time: String,
}

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Sparring: GameRecord {
    /// The `opponent`'s move after the game's last.
    async fn reply(
        &self,
        opponent: Opponent,
        analyst: &Self::Analyst,
        turn: Turn<'_>,
    ) -> Result<String, Problem>;

    /// Missing unless the rules end the game where its moves do.
    async fn conclusion(
        &self,
        analyst: &Self::Analyst,
        turn: Turn<'_>,
    ) -> Result<Option<Conclusion>, Problem>;

    /// The moves after the first `ply` as a game of their own, in this kind's format.
    fn text_of_sitting(
        &self,
        ply: usize,
        sitting: &Sitting,
        conclusion: Option<&Conclusion>,
    ) -> String;
}
