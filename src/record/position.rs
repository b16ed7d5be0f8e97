//! What a board needs to go on from a position. Homework is stored with it.

use serde::{Deserialize, Serialize};

use super::{BySide, Side};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "lowercase",
    rename_all_fields = "camelCase"
)]
pub enum PositionData {
    Chess {
        fen: String,
        /// As UCI names it.
        variant: String,
        is_chess960: bool,
        /// The two squares of the move that led here.
        last: Vec<String>,
    },
    Go {
        width: u8,
        height: u8,
        stones: BySide<Vec<String>>,
        turn: Side,
        komi: f64,
        allows_suicide: bool,
        last: Option<String>,
        /// The point on which a ko may not be retaken yet.
        ko: Option<String>,
    },
}
