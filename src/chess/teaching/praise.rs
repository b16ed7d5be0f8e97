//! Which of the engine's own moves deserve a word.

use shakmaty::Position;

use super::fact::{Fact, Kind};
use crate::chess::ChessGame;
use crate::chess::review::judgement::Change;
use crate::chess::rules::tactics::exchange;
use crate::record::WhiteScore;

/// The win percent that the next best move must lose, for the best to be the only one or a find.
const ONLY_GAP: f64 = 15.0;
const FIND_GAP: f64 = 7.0;
/// The share of players who find a move, above which it is obvious and below which it is rare.
const OBVIOUS: f64 = 0.5;
const RARE: f64 = 0.1;
/// Beyond so many centipawns either way, no single move matters.
const DECIDED: i32 = 600;
/// With fewer moves to choose from, the right one comes by elimination.
const LEAST_CHOICES: usize = 5;

/// Whether ply `index`, the engine's move, is worth the search that `fact` needs.
pub fn may_deserve(game: &ChessGame, index: usize, change: Change, found_by: Option<f64>) -> bool {
    let position = &game.positions[index];
    let Some(action) = game.plies[index].action else {
        return false;
    };
    let last = game.plies[..index].last().and_then(|ply| ply.action);
    let is_plain_capture = action.is_capture()
        && (exchange(position, action) > 0 || last.is_some_and(|last| last.to() == action.to()));
    !is_plain_capture
        && found_by.is_none_or(|share| share < OBVIOUS)
        && change.after.clamped_for(change.mover).0.abs() < DECIDED
        && position.legal_moves().len() >= LEAST_CHOICES
}

/// What `second`, the score of the next best move, earns it.
pub fn fact(change: Change, second: WhiteScore, found_by: Option<f64>) -> Option<Fact> {
    let gap = Change {
        before: change.after,
        after: second,
        ..change
    }
    .win_percent_loss();
    match found_by {
        Some(share) if share < RARE && gap >= FIND_GAP => Some(Fact::own(Kind::RareFind)),
        _ if gap >= ONLY_GAP => Some(Fact::own(Kind::OnlyMove)),
        _ => None,
    }
}
