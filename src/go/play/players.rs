//! The computer's ways of choosing a move.

use std::fmt;

use clap::ValueEnum;
use fastrand::Rng;

use super::Record;
use crate::collection::tree::{Results, Tree};
use crate::engine::EngineError;
use crate::go::katago::{Query, Table};
use crate::go::openings;
use crate::go::{Point, playout};
use crate::record::Side;

/// A move starts out as if it had been tried this often with a poor result.
const PRIOR_GAMES: f64 = 10.0;
const PRIOR_WIN_RATE: f64 = 0.4;
const PRIOR_MARGIN: f64 = -4.0;
/// The spread of one game's margin, in points.
const MARGIN_SPREAD: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum PlayerKind {
    /// Any legal move that fills no eye of its own
    Random,
    /// The opening tree's moves, and at random outside it
    Tree,
    Katago,
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["random", "tree", "katago"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Weight {
    #[default]
    Winrate,
    /// The mean final margin
    Score,
}

impl Weight {
    /// A draw from what the move may be worth, which is wider the fewer games it has.
    fn sample(self, results: &Results, side: Side, rng: &mut Rng) -> f64 {
        let (value, games, prior, spread) = match self {
            Weight::Winrate => (
                results.win_rate(side),
                results.decided(),
                PRIOR_WIN_RATE,
                0.5,
            ),
            Weight::Score => (
                results.mean_margin(side),
                results.counted.into(),
                PRIOR_MARGIN,
                MARGIN_SPREAD,
            ),
        };
        let total = games + PRIOR_GAMES;
        let noise = rng.f64() + rng.f64() - 1.0;
        (value.unwrap_or(prior) * games + prior * PRIOR_GAMES) / total
            + noise * spread / total.sqrt()
    }
}

pub enum Player<'a> {
    Random,
    Tree(&'a Tree, Weight),
    /// With its visits.
    KataGo(&'a Table<'a>, u32),
}

impl Player<'_> {
    /// A legal move, or a pass.
    pub async fn choose(
        &self,
        record: &Record,
        rng: &mut Rng,
    ) -> Result<Option<Point>, EngineError> {
        let (board, side) = (record.board(), record.mover());
        let is_legal = |point: &Option<Point>| record.check(*point).is_ok();
        let known = match *self {
            Player::Random => None,
            Player::Tree(tree, _) if record.moves() >= tree.depth => None,
            Player::Tree(tree, weight) => {
                let moves = openings::known_moves(tree, board, side)
                    .into_iter()
                    .map(|known| (known.point, known.results))
                    .filter(|(point, _)| point.is_some() && is_legal(point));
                moves
                    .map(|(point, results)| (point, weight.sample(&results, side, rng)))
                    .max_by(|a, b| a.1.total_cmp(&b.1))
                    .map(|(point, _)| point)
            }
            Player::KataGo(table, visits) => {
                let answer = table
                    .ask(Query {
                        policy_for: Some(None),
                        ..Query::value(record.position(), visits)
                    })
                    .await?;
                let searched = answer
                    .candidates
                    .into_iter()
                    .filter_map(|candidate| candidate.moves.into_iter().next());
                let mut names: Vec<String> = searched
                    .chain(
                        answer
                            .policy
                            .into_iter()
                            .flat_map(|policy| policy.favourites),
                    )
                    .collect();
                // The bare network repeats itself, so two of them would play one game for ever.
                if visits == 1 && record.moves() < 4 {
                    rng.shuffle(&mut names);
                }
                Some(
                    names
                        .iter()
                        .filter_map(|name| board.size().parse_move(name))
                        .find(is_legal)
                        .flatten(),
                )
            }
        };
        Ok(known.unwrap_or_else(|| {
            playout::random_move(board, side, rng, |point| is_legal(&Some(point)))
        }))
    }
}
