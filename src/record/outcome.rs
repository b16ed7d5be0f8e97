//! How a game ended.

use serde::{Deserialize, Serialize};

use super::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Black,
    White,
    Draw,
}

impl Outcome {
    pub fn win_for(side: Side) -> Outcome {
        side.pick(Outcome::Black, Outcome::White)
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| Outcome::win_for(side) == self)
    }
}

/// Scripts match on these names.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// With the winner's margin in points.
    Count(f64),
    Checkmate,
    Resignation,
    Time,
    Forfeit,
    Stalemate,
    Draw,
    /// By a rule that only a variant of chess has.
    Variant,
    Unknown,
}

impl Ending {
    /// The margin of a counted game, unless no board could hold it.
    pub fn margin(self) -> Option<f64> {
        match self {
            Ending::Count(points) if points < 10_000.0 => Some(points),
            _ => None,
        }
    }
}
