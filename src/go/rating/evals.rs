//! What KataGo's network shows about a Go player: how natural their moves are, and what they lose.
//!
//! Stored models and saved evidence depend on the order of the features and on each number here.

use std::sync::Arc;

use super::move_table;
use super::shape::MOST_MOVES;
use crate::go::GoGame;
use crate::go::engine::katago::Policy;
use crate::go::review::values::Glance;
use crate::rating::features::{VERSION, shrunk_mean, steady_share};
use crate::record::{BySide, Evidence, Priors, Side};

/// The features rest on so many moves. The priors go on as far as the patterns do.
const MEASURED_MOVES: usize = 150;
/// Keeps the logarithm of a prior finite.
pub(super) const LEAST_PRIOR: f64 = 1e-4;

/// The kinds of position that get features of their own.
const SITUATIONS: [fn(&Measured) -> bool; 5] = [
    // The opening, the middle game and what follows.
    |step| step.number < 30,
    |step| (30..80).contains(&step.number),
    |step| step.number >= 80,
    // One move is obvious, or none is.
    |step| step.policy.favourite_prior > 0.6,
    |step| step.policy.favourite_prior < 0.3,
];

/// The moves that a rating looks at, with one evaluation each.
pub fn moves(game: &GoGame) -> Vec<usize> {
    (game.placements..game.moves.len())
        .take(MOST_MOVES)
        .collect()
}

/// One of the player's moves.
struct Measured<'a> {
    /// How many moves came before it, without the handicap stones.
    number: usize,
    policy: &'a Policy,
    log_prior: f64,
    /// In points.
    loss: f64,
    /// The logarithm of the loss, which a single blunder does not swamp.
    damage: f64,
}

/// `glances` belong to `moves(game)`.
pub fn evidence(game: &GoGame, glances: &[Glance], source: &str) -> BySide<Evidence> {
    let each = glances.iter().map(|glance| glance.before.priors().cloned());
    let priors: Option<Arc<[Priors]>> = each.collect();
    BySide::from_fn(|side| {
        let moves = measure(game, glances, side);
        Evidence {
            version: VERSION,
            source: source.into(),
            moves: moves.len(),
            features: features(&moves),
            priors: priors.clone(),
            table: move_table::table(game, glances, side).map(Arc::new),
            ..Evidence::default()
        }
    })
}

fn measure<'a>(game: &GoGame, glances: &'a [Glance], side: Side) -> Vec<Measured<'a>> {
    let played = &game.moves[game.placements..];
    let mut moves = Vec::new();
    for (number, (glance, step)) in glances.iter().zip(played).take(MEASURED_MOVES).enumerate() {
        if step.side != side || step.point.is_none() {
            continue;
        }
        let Some(policy) = &glance.before.policy else {
            continue;
        };
        let before = glance.before.value.for_mover(side).lead;
        let after = glance.after.value.for_mover(side).lead;
        let loss = (before.0 - after.0).max(0.0);
        moves.push(Measured {
            number,
            policy,
            log_prior: (policy.played_prior + LEAST_PRIOR).ln(),
            loss,
            damage: loss.ln_1p(),
        });
    }
    moves
}

fn features(moves: &[Measured]) -> Vec<f64> {
    let log_prior = shrunk_mean(moves, -3.0, |step| step.log_prior);
    let damage = shrunk_mean(moves, 0.8, |step| step.damage);
    let mut features = vec![
        log_prior,
        damage,
        shrunk_mean(moves, 1.8, |step| step.policy.entropy),
        shrunk_mean(moves, 1.3, |step| (step.policy.played_rank as f64).ln_1p()),
        steady_share(moves, 0.4, |step| step.policy.played_rank < 1),
        steady_share(moves, 0.4, |step| step.policy.played_rank < 5),
        steady_share(moves, 0.2, |step| step.policy.played_prior < 0.01),
        steady_share(moves, 0.2, |step| step.policy.played_prior < 0.001),
        steady_share(moves, 0.3, |step| step.loss > 1.0),
        steady_share(moves, 0.3, |step| step.loss > 4.0),
    ];
    for holds in SITUATIONS {
        let within = moves.iter().filter(|step| holds(step));
        features.push(shrunk_mean(within.clone(), log_prior, |step| {
            step.log_prior
        }));
        features.push(shrunk_mean(within, damage, |step| step.damage));
    }
    features
}
