//! What the network's glance shows about a Go player: how natural their moves are, and what they lose.

use crate::go::GoGame;
use crate::go::katago::Policy;
use crate::go::search::Glance;
use crate::rating::features::{VERSION, steady_mean};
use crate::record::{Evidence, Side};

const MOST_MOVES: usize = 150;

/// The moves that a rating looks at, with one evaluation each.
pub fn moves(game: &GoGame) -> Vec<usize> {
    (game.placements..game.moves.len())
        .take(MOST_MOVES)
        .collect()
}

struct Measured<'a> {
    number: usize,
    policy: &'a Policy,
    log_prior: f64,
    loss: f64,
}

/// `glances` belong to `moves(game)`.
pub fn evidence(game: &GoGame, glances: &[Glance], side: Side, source: &str) -> Evidence {
    let own = glances
        .iter()
        .zip(&game.moves[game.placements..])
        .enumerate()
        .filter(|(_, (_, step))| step.side == side && step.point.is_some());
    let measured = own.filter_map(|(number, (glance, _))| {
        let policy = glance.before.policy.as_ref()?;
        let loss = glance.before.value.for_mover(side).lead.0 - glance.after.for_mover(side).lead.0;
        Some(Measured {
            number,
            policy,
            log_prior: (policy.played_prior + 1e-4).ln(),
            loss: loss.max(0.0),
        })
    });
    let moves: Vec<Measured> = measured.collect();
    let over_all =
        |measure: &dyn Fn(&Measured) -> f64, usual| steady_mean(moves.iter().map(measure), usual);
    let (log_prior, damage) = (
        over_all(&|step| step.log_prior, -3.0),
        over_all(&|step| step.loss.ln_1p(), 0.8),
    );

    let mut features = vec![
        log_prior,
        damage,
        over_all(&|step| step.policy.entropy, 1.8),
        over_all(&|step| (step.policy.played_rank as f64).ln_1p(), 1.3),
    ];
    features.extend(
        [1, 5].map(|ranks| over_all(&|step| f64::from(step.policy.played_rank < ranks), 0.4)),
    );
    features.extend(
        [0.01, 0.001]
            .map(|prior| over_all(&|step| f64::from(step.policy.played_prior < prior), 0.2)),
    );
    features.extend([1.0, 4.0].map(|points| over_all(&|step| f64::from(step.loss > points), 0.3)));
    let situations: [fn(&Measured) -> bool; 5] = [
        |step| step.number < 30,
        |step| (30..80).contains(&step.number),
        |step| step.number >= 80,
        |step| step.policy.favourite_prior > 0.6,
        |step| step.policy.favourite_prior < 0.3,
    ];
    for holds in situations {
        let within = || moves.iter().filter(|step| holds(step));
        features.extend([
            steady_mean(within().map(|step| step.log_prior), log_prior),
            steady_mean(within().map(|step| step.loss.ln_1p()), damage),
        ]);
    }
    Evidence {
        version: VERSION,
        source: source.into(),
        moves: moves.len(),
        features,
    }
}
