//! A player who chooses moves as people of one rank do.
//!
//! The rank model's chances hold its own doubt as well as the player's. So the stronger the rank,
//! the more of the unlikely moves it drops, and the further it leans on the network's prior. It
//! fills no eye of its own, and passes once the borders are closed.

use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::Scoresheet;
use crate::engine::EngineError;
use crate::go::Point;
use crate::go::engine::katago::{Answer, Lease, PolicyRequest, Query};
use crate::go::rating::planes::Surveyor;
use crate::go::rating::traits::Situation;
use crate::go::rules::count::{self, Count};
use crate::go::rules::playout;
use crate::rating::{Curve, Knot, Model, Scales, Venue};
use crate::record::{Kind, Priors, Rank, Side};

/// KataGo is this sure who owns a point that is settled.
const SETTLED: f64 = 0.8;
/// The game is drawing to its close when no more than this share of the board is unsettled.
const CLOSING_SHARE: f64 = 0.15;
/// A move that looks pointless is still played if KataGo's prior for it is this high.
const NEEDED_PRIOR: f32 = 0.05;

/// 20k, 10k, 1k, 5d and 9d, and their `Care`. It is set so that each beats the one before in about
/// five games of six, and is still rated near its rank.
const CARE_LEVELS: [f64; 5] = [-19.0, -9.0, 0.0, 5.0, 9.0];
const LEAST_SHARES: [f64; 5] = [0.0, 0.001, 0.012, 0.03, 0.2];
const PRIOR_POWERS: [f64; 5] = [-0.06, 0.02, -0.02, 0.25, 1.0];

pub struct RankedPlayer<'a> {
    pub lease: &'a Lease<'a>,
    /// The rank is on its scale.
    pub model: &'a Model,
    pub rank: Rank,
}

/// A move, and how likely people of the rank are to play it.
struct Likely {
    point: Point,
    chance: f32,
    /// KataGo's.
    prior: f32,
}

/// The chances hold the model's doubt as well as the player's. Drawn as they are, they give a dan
/// the slips of a kyu, so the stronger ranks are steadied and the weakest are loosened.
#[derive(Clone, Copy)]
struct Care {
    /// A move needs this share of the likeliest one's chance.
    least_share: f32,
    /// Each chance is multiplied by this power of KataGo's prior.
    prior_power: f32,
}

impl Care {
    fn at(rank: Rank) -> Care {
        let level = f64::from(rank.number());
        let between = |values: [f64; CARE_LEVELS.len()]| {
            let knots = CARE_LEVELS
                .into_iter()
                .zip(values)
                .map(Knot::from)
                .collect();
            Curve { knots }.at(level) as f32
        };
        Care {
            least_share: between(LEAST_SHARES),
            prior_power: between(PRIOR_POWERS),
        }
    }

    fn apply(self, moves: &mut Vec<Likely>) {
        let likeliest = moves.iter().map(|likely| likely.chance).fold(0.0, f32::max);
        moves.retain(|likely| likely.chance >= self.least_share * likeliest);
        for likely in moves {
            likely.chance *= likely.prior.powf(self.prior_power);
        }
    }
}

impl RankedPlayer<'_> {
    /// The model of the scale whose ranks name the players, unpacked once.
    pub fn shipped_model() -> &'static Model {
        static MODEL: LazyLock<Arc<Model>> =
            LazyLock::new(|| Scales::default().for_game(Kind::Go, Venue::unknown("kgs")));
        &MODEL
    }

    /// A legal move, or a pass.
    pub async fn choose(
        &self,
        record: &Scoresheet,
        rng: &mut Rng,
    ) -> Result<Option<Point>, EngineError> {
        let query = Query::value(record.position(), 1)
            .with_policy(PolicyRequest::Whole(None))
            .with_ownership();
        let answer = self.lease.ask(query).await?;
        let (Some(priors), Some(ownership)) = (answer.priors(), &answer.ownership) else {
            return Ok(None);
        };
        if self.should_pass(record, &answer, ownership).await? {
            return Ok(None);
        }
        Ok(draw(&self.likely_moves(record, priors, ownership), rng))
    }

    /// People pass once the borders are closed, without capturing the dead stones as KataGo may.
    async fn should_pass(
        &self,
        record: &Scoresheet,
        answer: &Answer,
        ownership: &[f64],
    ) -> Result<bool, EngineError> {
        if answer.favourite() == Some("pass") {
            return Ok(true);
        }
        if !is_finished(record, ownership) {
            return Ok(false);
        }
        // The ownership takes for granted any move that is still needed.
        let after_pass = self
            .lease
            .ownership(record.position().after(None), 1)
            .await?;
        Ok(is_finished(record, &after_pass))
    }

    fn likely_moves(&self, record: &Scoresheet, priors: &Priors, ownership: &[f64]) -> Vec<Likely> {
        let board = record.board();
        let size = board.size();
        let side = record.mover();
        let situation = Situation {
            board,
            side,
            layers: &Surveyor::default().layers(board),
            last: record.earlier_stone(1),
            own_last: record.earlier_stone(2),
            moves_played: record.moves(),
            priors: Some(priors),
        };
        let described = situation.describe();
        let alternatives = &described.alternatives;
        let chances = self.model.chances(alternatives, self.rank.number().into());
        let unsettled = ownership.iter().filter(|owner| owner.abs() < SETTLED);
        let is_closing = unsettled.count() as f64 <= CLOSING_SHARE * size.area() as f64;

        let mut moves = Vec::new();
        for (index, &point) in described.points.iter().enumerate() {
            let looks_pointless = playout::is_eye(board, side, point)
                || (is_closing && ownership[size.index(point)].abs() >= SETTLED);
            let prior = alternatives[index].log_prior.exp();
            if (prior >= NEEDED_PRIOR || !looks_pointless) && record.is_legal(Some(point)) {
                let chance = chances[index];
                moves.push(Likely {
                    point,
                    chance,
                    prior,
                });
            }
        }
        Care::at(self.rank).apply(&mut moves);
        moves
    }
}

/// Whether a count would leave no point open, and KataGo is sure that it is right.
fn is_finished(record: &Scoresheet, ownership: &[f64]) -> bool {
    let count = count::count(record.board(), record.terms, Some(ownership));
    count.neutral == 0
        && Side::BOTH
            .iter()
            .all(|&side| holds(record, &count, ownership, side))
}

/// Whether all the living stones and the territory that `count` gives to `side` are settled.
fn holds(record: &Scoresheet, count: &Count, ownership: &[f64], side: Side) -> bool {
    let board = record.board();
    let mut owned = count.territory[side].clone();
    for (owner, stone) in board.stones() {
        if owner == side && !count.dead.contains(&stone) {
            owned.push(stone);
        }
    }
    let sign = side.pick(1.0, -1.0);
    owned
        .iter()
        .all(|&point| sign * ownership[board.size().index(point)] >= SETTLED)
}

/// One of `moves` by its chance, or a pass if there is none.
fn draw(moves: &[Likely], rng: &mut Rng) -> Option<Point> {
    let total: f32 = moves.iter().map(|likely| likely.chance).sum();
    let mut left = rng.f32() * total;
    for likely in moves {
        left -= likely.chance;
        if left <= 0.0 {
            return Some(likely.point);
        }
    }
    Some(moves.last()?.point)
}
