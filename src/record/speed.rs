//! How fast a game is played.

use serde::{Deserialize, Serialize};
use strum::Display;

/// Lichess's classes of time control, each of which has its own ratings.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    // A rating takes it for classical.
    Correspondence,
}
