//! What evaluations show about a chess player: how much their moves lose, and in what positions.

use crate::chess::ChessGame;
use crate::chess::review::Evaluations;
use crate::chess::search::Budget;
use crate::chess::uci::Limit;
use crate::rating::features::{VERSION, steady_mean};
use crate::record::{Evidence, Side};

/// The rating's own search, which no flag changes.
pub const BUDGET: Budget = Budget {
    limit: Limit::Depth(8),
    cap: None,
};
pub const POSITIONS: usize = 121;

struct Measured {
    index: usize,
    /// The mover's centipawns before the move.
    standing: i32,
    win_percent_loss: f64,
    centipawn_loss: f64,
    /// The logarithm of the lost win percent, which a single blunder does not swamp.
    damage: f64,
    /// The win percent that the opponent has just thrown away.
    gift: f64,
    is_capture: bool,
    is_best: bool,
}

pub fn evidence(game: &ChessGame, evaluations: &Evaluations, side: Side, source: &str) -> Evidence {
    let measure = |index: usize| {
        let change = evaluations
            .change(game, index)
            .filter(|change| change.mover == side)?;
        let win_percent_loss = change.win_percent_loss().max(0.0);
        Some(Measured {
            index,
            standing: change.before.clamped_for(side).0,
            win_percent_loss,
            centipawn_loss: change.centipawn_loss().0.into(),
            damage: win_percent_loss.ln_1p(),
            gift: index
                .checked_sub(1)
                .and_then(|previous| evaluations.change(game, previous))
                .map_or(0.0, |change| change.win_percent_loss()),
            is_capture: game.plies[index].action?.is_capture(),
            is_best: evaluations.is_best(game, index),
        })
    };
    let moves: Vec<Measured> = (0..game.plies.len().min(POSITIONS - 1))
        .filter(|&index| game.mover(index) == side)
        .filter_map(measure)
        .collect();
    // Once a game is decided, nothing costs anything.
    let open = || moves.iter().filter(|step| step.standing.abs() < 500);
    let damage = steady_mean(open().map(|step| step.damage), 1.0);

    let mut features = vec![
        damage,
        steady_mean(open().map(|step| step.win_percent_loss), 4.0),
        (open().count() as f64).ln_1p(),
    ];
    features.extend([0.5, 2.0, 5.0, 10.0, 20.0].map(|least| {
        steady_mean(
            open().map(|step| f64::from(step.win_percent_loss >= least)),
            0.2,
        )
    }));
    features.push(steady_mean(
        moves
            .iter()
            .map(|step| (step.centipawn_loss / 10.0).ln_1p()),
        1.2,
    ));
    features.push(steady_mean(open().map(|step| f64::from(step.is_best)), 0.0));
    let situations: [fn(&Measured) -> bool; 11] = [
        |step| step.index < 8,
        |step| (8..16).contains(&step.index),
        |step| (16..26).contains(&step.index),
        |step| (26..44).contains(&step.index),
        |step| step.index >= 44,
        |step| step.standing.abs() < 100,
        |step| step.standing >= 200,
        |step| step.standing <= -200,
        |step| step.gift >= 10.0,
        |step| step.gift < 2.0,
        |step| step.is_capture,
    ];
    features.extend(situations.map(|holds| {
        steady_mean(
            open().filter(|step| holds(step)).map(|step| step.damage),
            damage,
        )
    }));
    features.push(steady_mean(
        moves
            .iter()
            .filter(|step| step.standing >= 500)
            .map(|step| (step.centipawn_loss / 10.0).ln_1p()),
        1.2,
    ));
    // A stronger player gets the upper hand, and early.
    let standing = |from: usize, to: usize| {
        steady_mean(
            moves
                .iter()
                .filter(|step| (from..to).contains(&step.index))
                .map(|step| (f64::from(step.standing) / 400.0).tanh()),
            0.0,
        )
    };
    features.extend([
        standing(0, 24),
        standing(24, POSITIONS),
        moves
            .last()
            .map_or(0.0, |last| (f64::from(last.standing) / 400.0).tanh()),
    ]);
    // How long the player lasts before the first error of each size.
    let first = |least: f64| {
        moves
            .iter()
            .find(|step| step.win_percent_loss >= least)
            .map_or(60, |step| step.index.min(60))
    };
    features.extend([4.0, 8.0, 16.0].map(|least| (first(least) as f64).ln_1p()));
    Evidence {
        version: VERSION,
        source: source.into(),
        moves: moves.len(),
        features,
    }
}
