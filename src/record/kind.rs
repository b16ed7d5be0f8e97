//! The name of a kind of game, as files and messages give it.

use serde::{Deserialize, Serialize};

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
