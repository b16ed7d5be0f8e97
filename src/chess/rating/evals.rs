//! What evaluations show about a chess player: how much their moves lose, and in what positions.
//!
//! Stored models and saved evidence depend on the order of the features and on each number here.

use std::sync::LazyLock;

use super::centipawns::on_common_scale;
use crate::chess::ChessGame;
use crate::chess::engine::uci::Limit;
use crate::chess::review::Evaluations;
use crate::chess::review::budget::Budget;
use crate::chess::review::judgement::Change;
use crate::rating::features::{VERSION, shrunk_mean, steady_share};
use crate::record::{BySide, Centipawns, Evidence, Side, WhiteScore};

/// The rating's own search, which no flag changes.
pub const BUDGET: Budget = Budget::fixed(Limit::Depth(8), None);
pub const POSITIONS: usize = 121;
/// On the common scale so much of each loss is forgiven, since engines differ in how their
/// evaluations wobble.
const WOBBLE: i32 = 15;
/// The centipawns at which a game is decided.
const DECIDED: i32 = 500;
/// The ply up to which an advantage counts as early.
const EARLY: usize = 24;
/// A first error after this ply counts as none.
const LATEST_FIRST_ERROR: usize = 60;

/// The kinds of position that get a feature of their own.
const SITUATIONS: [fn(&Measured) -> bool; 11] = [
    // The stages of the game.
    |step| step.index < 8,
    |step| (8..16).contains(&step.index),
    |step| (16..26).contains(&step.index),
    |step| (26..44).contains(&step.index),
    |step| step.index >= 44,
    // Level, ahead and behind.
    |step| step.standing.abs() < 100,
    |step| step.standing >= 200,
    |step| step.standing <= -200,
    // After an error of the opponent's, and after a sound move.
    |step| step.gift >= 10.0,
    |step| step.gift < 2.0,
    |step| step.is_capture,
];

/// One of the player's moves.
#[derive(Clone, Copy)]
struct Measured {
    index: usize,
    /// The mover's centipawns before the move.
    standing: i32,
    win_percent_loss: f64,
    /// Unlike the win percent, centipawns can still be lost in a decided game.
    centipawn_damage: f64,
    /// The standing, from -1 to 1.
    advantage: f64,
    /// The logarithm of the lost win percent, which a single blunder does not swamp.
    damage: f64,
    /// The win percent that the opponent has just thrown away.
    gift: f64,
    is_capture: bool,
    is_best: bool,
}

impl Measured {
    /// Missing for a null move, and for one without an evaluation on either side of it.
    fn of(
        game: &ChessGame,
        evaluations: &Evaluations,
        index: usize,
        forgiven: i32,
    ) -> Option<Measured> {
        let change_at = |index| Some(forgiving(evaluations.change(game, index)?, forgiven));
        let change = change_at(index)?;
        let previous_change = index.checked_sub(1).and_then(change_at);
        let win_percent_loss = change.win_percent_loss().max(0.0);
        let standing = change.before.clamped_for(change.mover).0;
        Some(Measured {
            index,
            standing,
            win_percent_loss,
            centipawn_damage: CENTIPAWN_DAMAGE[change.centipawn_loss().0 as usize],
            advantage: ADVANTAGE[(standing + Centipawns::CEILING) as usize],
            damage: win_percent_loss.ln_1p(),
            gift: previous_change.map_or(0.0, |change| change.win_percent_loss()),
            is_capture: game.plies[index].action?.is_capture(),
            is_best: evaluations.is_best(game, index),
        })
    }
}

/// Every move asks for these two several times, and they take few values.
static CENTIPAWN_DAMAGE: LazyLock<Vec<f64>> = LazyLock::new(|| {
    Vec::from_iter((0..=2 * Centipawns::CEILING).map(|loss| (f64::from(loss) / 10.0).ln_1p()))
});
static ADVANTAGE: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let standings = -Centipawns::CEILING..=Centipawns::CEILING;
    Vec::from_iter(standings.map(|standing| (f64::from(standing) / 400.0).tanh()))
});

/// `change`, had the move kept so many centipawns more.
fn forgiving(mut change: Change, centipawns: i32) -> Change {
    if let WhiteScore::Cp(after) = &mut change.after {
        *after = after.saturating_add(change.mover.pick(-centipawns, centipawns));
    }
    change
}

pub fn evidence(game: &ChessGame, evaluations: &Evaluations, source: &str) -> BySide<Evidence> {
    let common = Evaluations {
        scores: on_common_scale(game, &evaluations.scores, source),
        lines: evaluations.lines.clone(),
        ..Evaluations::default()
    };
    BySide::from_fn(|side| {
        let moves = measure(game, evaluations, side, 0);
        Evidence {
            version: VERSION,
            source: source.into(),
            moves: moves.len(),
            features: features(&moves),
            common_features: Some(common_features(&measure(game, &common, side, WOBBLE))),
            ..Evidence::default()
        }
    })
}

fn measure(
    game: &ChessGame,
    evaluations: &Evaluations,
    side: Side,
    forgiven: i32,
) -> Vec<Measured> {
    let mut moves = Vec::with_capacity(POSITIONS / 2);
    for index in 0..game.plies.len().min(POSITIONS - 1) {
        if game.mover(index) == side {
            moves.extend(Measured::of(game, evaluations, index, forgiven));
        }
    }
    moves
}

fn features(moves: &[Measured]) -> Vec<f64> {
    let mut features = loss_features(moves);
    features.extend(course_features(moves));
    features
}

/// Small losses are forgiven here, so more is asked about playing the engine's own move.
fn common_features(moves: &[Measured]) -> Vec<f64> {
    let mut features = features(moves);
    for holds in SITUATIONS {
        let within = moves.iter().filter(|step| holds(step));
        features.push(shrunk_mean(within, 0.0, |step| f64::from(step.is_best)));
    }
    features
}

/// How much the moves lose, in all and in each situation.
fn loss_features(moves: &[Measured]) -> Vec<f64> {
    // Once a game is decided, nothing costs anything.
    let open = only(moves, |step| step.standing.abs() < DECIDED);
    let damage = shrunk_mean(&open, 1.0, |step| step.damage);
    let mut features = vec![
        damage,
        shrunk_mean(&open, 4.0, |step| step.win_percent_loss),
        (open.len() as f64).ln_1p(),
    ];
    for least in [0.5, 2.0, 5.0, 10.0, 20.0] {
        features.push(steady_share(&open, 0.2, |step| {
            step.win_percent_loss >= least
        }));
    }
    features.push(shrunk_mean(moves, 1.2, |step| step.centipawn_damage));
    features.push(steady_share(&open, 0.0, |step| step.is_best));
    for holds in SITUATIONS {
        let within = open.iter().filter(|step| holds(step));
        features.push(shrunk_mean(within, damage, |step| step.damage));
    }
    let winning = only(moves, |step| step.standing >= DECIDED);
    features.push(shrunk_mean(&winning, 1.2, |step| step.centipawn_damage));
    features
}

/// How the game went. A stronger player gets the upper hand early, and errs late.
fn course_features(moves: &[Measured]) -> Vec<f64> {
    let (early, late) = moves.split_at(moves.partition_point(|step| step.index < EARLY));
    let mut features = vec![
        shrunk_mean(early, 0.0, |step| step.advantage),
        shrunk_mean(late, 0.0, |step| step.advantage),
        moves.last().map_or(0.0, |step| step.advantage),
    ];
    for least in [4.0, 8.0, 16.0] {
        features.push((first_error(moves, least) as f64).ln_1p());
    }
    features
}

/// The ply of the first move that loses at least this much win percent.
fn first_error(moves: &[Measured], least: f64) -> usize {
    match moves.iter().find(|step| step.win_percent_loss >= least) {
        Some(error) => error.index.min(LATEST_FIRST_ERROR),
        None => LATEST_FIRST_ERROR,
    }
}

fn only(moves: &[Measured], holds: impl Fn(&Measured) -> bool) -> Vec<Measured> {
    let mut kept = Vec::with_capacity(moves.len());
    kept.extend(moves.iter().copied().filter(holds));
    kept
}
