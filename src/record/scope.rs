//! Which moves of a game are reviewed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Side;

/// Move numbers as each game counts them, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRange {
    pub first: u32,
    pub last: Option<u32>,
}

/// One end of a range, which may be left open.
fn bound(text: &str) -> Result<Option<u32>, &'static str> {
    match text.trim() {
        "" => Ok(None),
        number => number
            .parse()
            .map(Some)
            .or(Err("expected a range such as 20-40, 20- or 25")),
    }
}

impl FromStr for MoveRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (bound(first)?, bound(last)?) {
            (None, None) | (Some(0), _) | (_, Some(0)) => Err("moves are counted from 1".into()),
            (Some(first), Some(last)) if last < first => {
                Err("the range ends before it starts".into())
            }
            (first, last) => Ok(MoveRange {
                first: first.unwrap_or(1),
                last,
            }),
        }
    }
}

impl fmt::Display for MoveRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            Some(last) => write!(f, "moves {}-{last}", self.first),
            None => write!(f, "from move {}", self.first),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    pub moves: Option<MoveRange>,
    pub side: Option<Side>,
}

impl Scope {
    /// Whether the positions around this move are evaluated.
    pub fn evaluates(&self, number: u32) -> bool {
        self.moves.is_none_or(|range| {
            range.first <= number && range.last.is_none_or(|last| number <= last)
        })
    }

    pub fn includes(&self, side: Side) -> bool {
        self.side.is_none_or(|only| only == side)
    }

    /// Whether this move gets a verdict.
    pub fn reviews(&self, number: u32, side: Side) -> bool {
        self.evaluates(number) && self.includes(side)
    }
}
