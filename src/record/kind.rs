//! The name of a kind of game, as files and messages give it.

use serde::{Deserialize, Serialize};

use crate::words::{Phrase, message};

/// A label and no more: what differs between the games is behind `game::Game`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    clap::ValueEnum,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Go,
    #[strum(to_string = "chess")]
    Chess,
}

impl Kind {
    /// Moves of this game, for a reader.
    pub fn notation(self, moves: impl Into<String>) -> Phrase {
        match self {
            Kind::Go => Phrase::points(moves),
            Kind::Chess => Phrase::san(moves),
        }
    }

    /// A message whose words may depend on the game.
    pub fn message(self, id: impl AsRef<str>) -> Phrase {
        let game = match self {
            Kind::Go => "go",
            Kind::Chess => "chess",
        };
        message(id).with("game", game)
    }
}
