//! What a model may know about one side of one game.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::choice::Offers;
use super::network::MoveEncoder;
use super::unrated::Unrated;
use crate::math::mix;
use crate::record::Speed;

/// Changes whenever a feature does. Models and saved evidence name the version that they use.
pub const VERSION: u32 = 1;
/// The source of evidence that a game's file carries itself.
pub const EMBEDDED: &str = "embedded";
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// For a game with boards of several sizes. A model knows only those that it was fitted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardSize {
    pub width: u8,
    pub height: u8,
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// All that needs no engine.
#[derive(Clone, Debug, Default)]
pub struct MoveFeatures {
    pub moves: usize,
    /// How many moves the features need in this kind of game.
    pub least_moves: usize,
    /// The kinds of move that were played, several for each move, as stable hashes.
    pub patterns: Vec<u32>,
    /// Measurements that go straight to a model's heads.
    pub numbers: Vec<f64>,
    /// Those of the use of time, which are 0 where the clocks are missing.
    pub clock_numbers: Vec<f64>,
    /// Whether the game has both sides' clocks.
    pub has_clocks: bool,
    /// Missing if the game does not state it.
    pub speed: Option<Speed>,
    pub board: Option<BoardSize>,
    /// No model knows one.
    pub variant: Option<&'static str>,
    /// Why an interval would not hold for a side that can be read.
    pub doubt: Option<Unrated>,
    /// The moves for a network, in a game that has one.
    pub encoder: Option<Arc<dyn MoveEncoder>>,
    /// The moves with their alternatives, in a game that describes those.
    pub offers: Option<Arc<dyn Offers>>,
}

impl MoveFeatures {
    #[inline]
    pub fn note<const N: usize>(&mut self, kind: impl Into<u64>, parts: [u64; N]) {
        self.patterns.push(pattern_hash(kind.into(), parts));
    }

    pub fn has_enough_moves(&self) -> bool {
        self.moves >= self.least_moves
    }
}

/// What stored models hold of a pattern: the hash of its kind's number and its parts.
#[inline]
pub fn pattern_hash<const N: usize>(kind: u64, parts: [u64; N]) -> u32 {
    let mut hash = mix(kind);
    for part in parts {
        hash = (hash ^ part).wrapping_mul(FNV_PRIME).rotate_left(23);
    }
    mix(hash) as u32
}

/// The mean of `measure` over `moves`, drawn towards `usual` as if there were two more of that.
pub fn shrunk_mean<T>(
    moves: impl IntoIterator<Item = T>,
    usual: f64,
    measure: impl Fn(T) -> f64,
) -> f64 {
    let mut sum = 2.0 * usual;
    let mut count = 2.0;
    for step in moves {
        sum += measure(step);
        count += 1.0;
    }
    sum / count
}

/// The share of `moves` for which something holds, drawn towards `usual` in the same way.
pub fn steady_share<T>(moves: &[T], usual: f64, holds: impl Fn(&T) -> bool) -> f64 {
    shrunk_mean(moves, usual, |step| f64::from(holds(step)))
}
