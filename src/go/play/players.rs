//! The computer's ways of choosing a move.

use std::fmt;

use clap::ValueEnum;
use fastrand::Rng;

use super::{RankedPlayer, Scoresheet};
use crate::collection::tree::{Results, Tree};
use crate::engine::EngineError;
use crate::go::Point;
use crate::go::engine::katago::{Lease, PolicyRequest, Query};
use crate::go::rules::playout;
use crate::go::teaching::openings;
use crate::record::{Rank, Side};

/// A move starts out as if it had been tried this often with a poor result.
const PRIOR_GAMES: f64 = 10.0;
const PRIOR_WIN_RATE: f64 = 0.4;
const PRIOR_MARGIN: f64 = -4.0;
/// The spread of one game's result, from 0 for a loss to 1 for a win.
const WIN_SPREAD: f64 = 0.5;
/// The spread of one game's margin, in points.
const MARGIN_SPREAD: f64 = 12.0;
/// The bare network repeats itself, so two of them would play one game for ever. For so many moves
/// it plays any of its favourites.
const VARIED_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerKind {
    Random,
    Tree,
    Katago,
    Ranked(Rank),
}

impl PlayerKind {
    pub fn needs_katago(self) -> bool {
        matches!(self, PlayerKind::Katago | PlayerKind::Ranked(_))
    }

    pub fn rank(self) -> Option<Rank> {
        match self {
            PlayerKind::Ranked(rank) => Some(rank),
            _ => None,
        }
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PlayerKind::Random => f.write_str("random"),
            PlayerKind::Tree => f.write_str("tree"),
            PlayerKind::Katago => f.write_str("katago"),
            PlayerKind::Ranked(rank) => rank.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Weight {
    #[default]
    Winrate,
    /// The mean final margin
    Score,
}

/// What a move's games say it is worth, by one `Weight`.
struct Worth {
    mean: Option<f64>,
    games: f64,
    /// What a move is taken to be worth before any game.
    prior: f64,
    /// How far one game lies from the mean.
    spread: f64,
}

impl Worth {
    fn of(results: &Results, side: Side, weight: Weight) -> Worth {
        match weight {
            Weight::Winrate => Worth {
                mean: results.win_rate(side),
                games: results.decided(),
                prior: PRIOR_WIN_RATE,
                spread: WIN_SPREAD,
            },
            Weight::Score => Worth {
                mean: results.mean_margin(side),
                games: results.counted.into(),
                prior: PRIOR_MARGIN,
                spread: MARGIN_SPREAD,
            },
        }
    }

    /// A draw from what the move may be worth, which is wider the fewer games it has.
    fn sample(&self, rng: &mut Rng) -> f64 {
        let games = self.games + PRIOR_GAMES;
        let sum = self.mean.unwrap_or(self.prior) * self.games + self.prior * PRIOR_GAMES;
        let noise = rng.f64() + rng.f64() - 1.0;
        sum / games + noise * self.spread / games.sqrt()
    }
}

pub enum Player<'a> {
    Random,
    Tree(&'a Tree, Weight),
    /// With its visits.
    KataGo(&'a Lease<'a>, u32),
    Ranked(RankedPlayer<'a>),
}

impl Player<'_> {
    pub fn is_katago(&self) -> bool {
        matches!(self, Player::KataGo(..))
    }

    pub fn ranked(&self) -> Option<&RankedPlayer<'_>> {
        match self {
            Player::Ranked(player) => Some(player),
            _ => None,
        }
    }

    /// A legal move, or a pass.
    pub async fn choose(
        &self,
        record: &Scoresheet,
        rng: &mut Rng,
    ) -> Result<Option<Point>, EngineError> {
        match *self {
            Player::Random => Ok(random_move(record, rng)),
            Player::Tree(tree, weight) => {
                Ok(tree_move(tree, weight, record, rng).or_else(|| random_move(record, rng)))
            }
            Player::KataGo(lease, visits) => katago_move(lease, visits, record, rng).await,
            Player::Ranked(ref player) => player.choose(record, rng).await,
        }
    }
}

/// `None` is a pass.
fn random_move(record: &Scoresheet, rng: &mut Rng) -> Option<Point> {
    playout::random_move(record.board(), record.mover(), rng, |point| {
        record.is_legal(Some(point))
    })
}

/// The known move with the best draw of its worth, if the tree knows any but a pass.
fn tree_move(tree: &Tree, weight: Weight, record: &Scoresheet, rng: &mut Rng) -> Option<Point> {
    if record.moves() >= tree.depth {
        return None;
    }
    let side = record.mover();
    let mut best = None;
    let mut best_worth = f64::NEG_INFINITY;
    for known in openings::known_moves(tree, record.board(), side) {
        if known.point.is_none() || !record.is_legal(known.point) {
            continue;
        }
        let worth = Worth::of(&known.results, side, weight).sample(rng);
        if worth >= best_worth {
            best = known.point;
            best_worth = worth;
        }
    }
    best
}

/// The first legal one of the searched moves and then of the network's favourites, or else a pass.
async fn katago_move(
    lease: &Lease<'_>,
    visits: u32,
    record: &Scoresheet,
    rng: &mut Rng,
) -> Result<Option<Point>, EngineError> {
    let query = Query::value(record.position(), visits).with_policy(PolicyRequest::FAVOURITES);
    let answer = lease.ask(query).await?;
    let mut names = Vec::new();
    for candidate in &answer.candidates {
        names.extend(candidate.moves.first());
    }
    if let Some(policy) = &answer.policy {
        names.extend(&policy.favourites);
    }
    if visits == 1 && record.moves() < VARIED_MOVES {
        rng.shuffle(&mut names);
    }
    for name in names {
        if let Ok(point) = record.board().size().parse_move(name)
            && record.is_legal(point)
        {
            return Ok(point);
        }
    }
    Ok(None)
}
