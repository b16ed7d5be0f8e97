//! An opening tree: how the games went that reached each position. Its JSON form is a public format.
//!
//! Positions are stored by a hash and no moves are stored, so transpositions merge by themselves.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::record::{Outcome, Side, stored};

const FORMAT: &str = "gsa-tree";
const VERSION: u32 = 1;
pub const DEFAULT_DEPTH: usize = 30;
const NINE_BY_NINE: &[u8] = include_bytes!("../../models/nine.tree.json");

/// Stored as `[games, black wins, white wins, draws, counted games, sum of Black's margins]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Results {
    pub games: u32,
    pub black_wins: u32,
    pub white_wins: u32,
    pub draws: u32,
    pub counted: u32,
    margin_sum: f64,
}

type Packed = (u32, u32, u32, u32, u32, f64);

impl From<Packed> for Results {
    fn from((games, black_wins, white_wins, draws, counted, margin_sum): Packed) -> Results {
        Results {
            games,
            black_wins,
            white_wins,
            draws,
            counted,
            margin_sum,
        }
    }
}

impl From<Results> for Packed {
    fn from(results: Results) -> Packed {
        (
            results.games,
            results.black_wins,
            results.white_wins,
            results.draws,
            results.counted,
            results.margin_sum,
        )
    }
}

impl Results {
    /// The games with a result.
    pub fn decided(&self) -> f64 {
        [self.black_wins, self.white_wins, self.draws]
            .map(f64::from)
            .iter()
            .sum()
    }

    /// From 0 to 1, with a draw as half a win.
    pub fn win_rate(&self, side: Side) -> Option<f64> {
        let points =
            f64::from(side.pick(self.black_wins, self.white_wins)) + f64::from(self.draws) / 2.0;
        (self.decided() > 0.0).then(|| points / self.decided())
    }

    pub fn mean_margin(&self, side: Side) -> Option<f64> {
        (self.counted > 0)
            .then(|| side.pick(self.margin_sum, -self.margin_sum) / f64::from(self.counted))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    format: String,
    version: u32,
    /// How many moves of each game are followed.
    pub depth: usize,
    /// By board, such as "9x9" or "chess", and then by the position's hash.
    boards: BTreeMap<String, BTreeMap<u64, Results>>,
}

impl Tree {
    pub fn new(depth: usize) -> Tree {
        Tree {
            format: FORMAT.into(),
            version: VERSION,
            depth,
            boards: BTreeMap::new(),
        }
    }

    pub fn built_in() -> Tree {
        Tree::parse(NINE_BY_NINE).expect("a test reads the built-in tree")
    }

    pub fn load(path: &Path) -> Result<Tree> {
        let tree = std::fs::read(path)
            .map_err(Into::into)
            .and_then(|bytes| Tree::parse(&bytes));
        tree.with_context(|| format!("cannot use the tree {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Tree> {
        stored::parse(bytes, FORMAT, VERSION, "tree from `gsa explore`").map_err(anyhow::Error::msg)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a tree's keys are text and numbers") + "\n"
    }

    /// Counts one game once in each of `positions`. `margin` is Black's.
    pub fn add(
        &mut self,
        board: &str,
        mut positions: Vec<u64>,
        result: Option<Outcome>,
        margin: Option<f64>,
    ) {
        positions.sort_unstable();
        positions.dedup();
        let known = self.boards.entry(board.to_owned()).or_default();
        for position in positions {
            let results = known.entry(position).or_default();
            let holds = [
                true,
                result == Some(Outcome::Black),
                result == Some(Outcome::White),
                result == Some(Outcome::Draw),
                margin.is_some(),
            ];
            let counts = [
                &mut results.games,
                &mut results.black_wins,
                &mut results.white_wins,
                &mut results.draws,
                &mut results.counted,
            ];
            counts
                .into_iter()
                .zip(holds)
                .for_each(|(count, holds)| *count = count.saturating_add(holds.into()));
            results.margin_sum += margin.unwrap_or(0.0);
        }
    }

    /// Forgets the positions that fewer than `games` games reached.
    pub fn prune(&mut self, games: u32) {
        self.boards
            .values_mut()
            .for_each(|known| known.retain(|_, results| results.games >= games));
    }

    pub fn boards(&self) -> impl Iterator<Item = &str> {
        self.boards.keys().map(String::as_str)
    }

    pub fn get(&self, board: &str, position: u64) -> Option<Results> {
        self.boards.get(board)?.get(&position).copied()
    }
}
