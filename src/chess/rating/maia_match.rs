//! `--method match` with the built-in Maia: which of the nine networks explains a side's moves?

use shakmaty::variant::VariantPosition;

use super::matching::{LEAST_MOVES_TO_MATCH, LEAST_POSITIONS, had_choice};
use crate::chess::ChessGame;
use crate::chess::engine::maia::Maia;
use crate::math::mean;
use crate::rating::summary::GameEstimate;
use crate::record::Side;

const MOST_PLIES: usize = 120;
/// A slip that no network foresees should not settle which of them is nearest.
const LEAST_CHANCE: f64 = 0.002;

/// How one network does on a side's moves.
struct Trial {
    rating: f64,
    log_likelihood: f64,
    /// The share of the moves that are its favourite.
    rate: f64,
}

/// The networks' ratings, each counting for as much as it makes the moves likely, with the match
/// rate of the nearest. Missing if the side made few moves, or seldom had a choice.
pub fn estimate(game: &ChessGame, maia: &Maia, side: Side) -> Option<GameEstimate> {
    let plies: Vec<usize> = (0..game.plies.len().min(MOST_PLIES))
        .filter(|&index| had_choice(game, side, index))
        .collect();
    let moves = (0..game.plies.len()).filter(|&index| game.mover(index) == side);
    if moves.count() < LEAST_MOVES_TO_MATCH || plies.len() < LEAST_POSITIONS {
        return None;
    }
    let trials = Maia::ratings().map(|rating| try_network(game, maia, rating, &plies));
    let usual = mean(trials.iter().map(|trial| trial.log_likelihood))?;
    let mut sum = 0.0;
    let mut total_weight = 0.0;
    for trial in &trials {
        let weight = (trial.log_likelihood - usual).exp();
        sum += weight * trial.rating;
        total_weight += weight;
    }
    let rating = sum / total_weight;
    let distance = |trial: &Trial| (trial.rating - rating).abs();
    let nearest = trials
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(GameEstimate::Matched {
        rating,
        rate: nearest.rate,
    })
}

fn try_network(game: &ChessGame, maia: &Maia, rating: u16, plies: &[usize]) -> Trial {
    let histories: Vec<&[VariantPosition]> = plies
        .iter()
        .map(|&index| &game.positions[..=index])
        .collect();
    let played = plies.iter().filter_map(|&index| game.plies[index].action);
    let mut log_likelihood = 0.0;
    let mut matches = 0.0;
    for (opinion, action) in maia.opinions(rating, &histories).iter().zip(played) {
        log_likelihood += (f64::from(opinion.chance(action)) + LEAST_CHANCE).ln();
        matches += f64::from(
            opinion
                .favourite()
                .is_some_and(|best| best.action == action),
        );
    }
    Trial {
        rating: rating.into(),
        log_likelihood,
        rate: matches / plies.len() as f64,
    }
}
