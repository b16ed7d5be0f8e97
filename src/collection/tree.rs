//! An opening tree: how the games went that reached each position. Its JSON is a public format.
//!
//! Positions are stored by a hash and no moves are stored, so transpositions merge by themselves.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::math::mix;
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

fn count_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Results {
    /// Of games that all had a winner.
    pub fn of_wins(side: Side, wins: u32, games: u32) -> Results {
        Results {
            games,
            black_wins: side.pick(wins, games - wins),
            white_wins: side.pick(games - wins, wins),
            ..Results::default()
        }
    }

    fn add(&mut self, result: Option<Outcome>, blacks_margin: Option<f64>) {
        count_one(&mut self.games);
        match result {
            Some(Outcome::Black) => count_one(&mut self.black_wins),
            Some(Outcome::White) => count_one(&mut self.white_wins),
            Some(Outcome::Draw) => count_one(&mut self.draws),
            None => {}
        }
        if let Some(margin) = blacks_margin {
            count_one(&mut self.counted);
            self.margin_sum += margin;
        }
    }

    fn merge(&mut self, other: Results) {
        self.games = self.games.saturating_add(other.games);
        self.black_wins = self.black_wins.saturating_add(other.black_wins);
        self.white_wins = self.white_wins.saturating_add(other.white_wins);
        self.draws = self.draws.saturating_add(other.draws);
        self.counted = self.counted.saturating_add(other.counted);
        self.margin_sum += other.margin_sum;
    }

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

/// One game as a tree counts it.
#[derive(Clone)]
pub struct Opening {
    pub board: String,
    /// The hash of each position.
    pub positions: Vec<u64>,
    /// Who is to move in each.
    pub movers: Vec<Side>,
    pub result: Option<Outcome>,
    pub blacks_margin: Option<f64>,
}

/// A game's first moves, as a player's own tree shows them.
#[derive(Clone, Debug)]
pub struct OpeningLine {
    /// With any handicap.
    pub board: String,
    pub labels: Vec<String>,
}

/// One move from a position, and how the games went that reached the position after it.
#[derive(Clone, Debug, Serialize)]
pub struct Continuation {
    #[serde(rename = "move")]
    pub name: String,
    pub side: Side,
    pub games: u32,
    pub black_wins: u32,
    pub white_wins: u32,
    pub draws: u32,
    /// For the side that plays the move, from 0 to 1.
    pub win_rate: Option<f64>,
    /// That side's mean final margin in the counted games.
    pub mean_margin: Option<f64>,
    /// The selected person's, from 0 to 1.
    pub player_score: Option<f64>,
}

impl Continuation {
    pub fn new(name: String, side: Side, results: Results) -> Continuation {
        let Results {
            games,
            black_wins,
            white_wins,
            draws,
            ..
        } = results;
        Continuation {
            name,
            side,
            games,
            black_wins,
            white_wins,
            draws,
            win_rate: results.win_rate(side),
            mean_margin: results.mean_margin(side),
            player_score: None,
        }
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
    /// Whether the hashes are those of moves, each from one position. Such a tree is never saved.
    #[serde(skip)]
    holds_moves: bool,
}

impl Tree {
    pub fn new(depth: usize) -> Tree {
        Tree {
            format: FORMAT.into(),
            version: VERSION,
            depth,
            boards: BTreeMap::new(),
            holds_moves: false,
        }
    }

    /// A tree that knows only the moves that were really played, for `add_moves`.
    pub fn of_moves(depth: usize) -> Tree {
        Tree {
            holds_moves: true,
            ..Tree::new(depth)
        }
    }

    /// Counts the moves that one of `sides` made in a game.
    pub fn add_moves(&mut self, mut opening: Opening, sides: &[Side]) {
        let mut moves = Vec::new();
        for (&[from, to], mover) in opening.positions.array_windows().zip(&opening.movers) {
            if sides.contains(mover) {
                moves.push(move_key(from, to));
            }
        }
        opening.positions = moves;
        self.add(opening);
    }

    pub fn built_in() -> Tree {
        Tree::parse(NINE_BY_NINE).expect("a test reads the built-in tree")
    }

    pub fn load(path: &Path) -> Result<Tree> {
        let tree = crate::sys::read_text(path)
            .map_err(Into::into)
            .and_then(|text| Tree::parse(text.as_bytes()));
        tree.with_context(|| format!("cannot use the tree {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Tree> {
        stored::parse(bytes, FORMAT, VERSION, "tree from `gsa explore`").map_err(anyhow::Error::msg)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a tree's keys are text and numbers") + "\n"
    }

    /// Counts one game, once in each of its positions.
    pub fn add(&mut self, mut opening: Opening) {
        opening.positions.sort_unstable();
        opening.positions.dedup();
        let known = self.boards.entry(opening.board).or_default();
        for position in opening.positions {
            known
                .entry(position)
                .or_default()
                .add(opening.result, opening.blacks_margin);
        }
    }

    /// Counts the games of `other` too.
    pub fn merge(&mut self, other: &Tree) {
        for (board, positions) in &other.boards {
            let known = self.boards.entry(board.clone()).or_default();
            for (&position, &results) in positions {
                known.entry(position).or_default().merge(results);
            }
        }
    }

    /// Forgets the positions that fewer than `games` games reached.
    pub fn prune(&mut self, games: u32) {
        for known in self.boards.values_mut() {
            known.retain(|_, results| results.games >= games);
        }
    }

    pub fn boards(&self) -> impl Iterator<Item = &str> {
        self.boards.keys().map(String::as_str)
    }

    /// How the games went after the move between two positions.
    pub fn after(&self, board: &str, from: u64, to: u64) -> Option<Results> {
        let key = if self.holds_moves {
            move_key(from, to)
        } else {
            to
        };
        self.boards.get(board)?.get(&key).copied()
    }
}

fn move_key(from: u64, to: u64) -> u64 {
    mix(from) ^ to
}
