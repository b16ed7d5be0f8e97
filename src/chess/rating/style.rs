//! What a chess player's moves show without an engine: openings, habits, loose men and clock use.

use shakmaty::{Move, Position};

use super::clock::{ClockUse, has_clocks};
use super::exposure::exposed_men;
use super::patterns::Played;
use crate::chess::rules::variant;
use crate::chess::{ChessGame, TimeControl};
use crate::rating::Unrated;
use crate::rating::features::MoveFeatures;
use crate::record::{BySide, Side, Speed};

/// Of the player's own moves, the features need so many, and an interval that holds so many.
const LEAST_MOVES: usize = 5;
const TELLING_MOVES: usize = 10;
const MOST_PLIES: usize = 160;

pub fn features(game: &ChessGame) -> BySide<MoveFeatures> {
    let stated = game.control.as_ref();
    let control = &stated.cloned().unwrap_or_default();
    let has_clocks = has_clocks(game);
    let mut sides = BySide::from_fn(|_| MoveFeatures {
        least_moves: LEAST_MOVES,
        patterns: Vec::with_capacity(512),
        speed: stated.map(TimeControl::speed),
        has_clocks,
        variant: variant::title(game.start().variant()),
        ..MoveFeatures::default()
    });
    if !game.is_standard_chess() {
        return sides;
    }
    note_moves(game, &mut sides);
    for side in Side::BOTH {
        let clock_use = ClockUse::of(game, side).unwrap_or_default();
        sides[side].doubt = if game.has_standard_start() {
            (sides[side].moves < TELLING_MOVES).then_some(Unrated::TooFewMoves(TELLING_MOVES))
        } else {
            Some(Unrated::OtherStart)
        };
        sides[side].numbers = numbers(sides[side].moves, control);
        sides[side].clock_numbers = vec![clock_use.opening, clock_use.later, clock_use.unevenness];
    }
    sides
}

fn note_moves(game: &ChessGame, sides: &mut BySide<MoveFeatures>) {
    let mut exposed_before = exposed_men(game.start().board());
    for index in 0..game.plies.len().min(MOST_PLIES) {
        let after = &game.positions[index + 1];
        let exposed_after = exposed_men(after.board());
        if let Some(action) = game.plies[index].action {
            let played = Played {
                index,
                action,
                last: earlier_move(game, index, 1),
                own_last: earlier_move(game, index, 2),
                before: &game.positions[index],
                after,
                exposed_before,
                exposed_after,
            };
            let features = &mut sides[game.mover(index)];
            features.moves += 1;
            played.note_patterns(features);
        }
        exposed_before = exposed_after;
    }
}

pub(super) fn earlier_move(game: &ChessGame, index: usize, back: usize) -> Option<Move> {
    game.plies[index.checked_sub(back)?].action
}

/// Stored models depend on the order.
fn numbers(moves: usize, control: &TimeControl) -> Vec<f64> {
    let speed = control.speed();
    vec![
        (moves as f64).ln_1p(),
        control.duration().ln(),
        f64::from(control.increment(1) > 0.0),
        f64::from(speed == Speed::Bullet),
        f64::from(speed == Speed::Blitz),
        f64::from(speed == Speed::Classical),
    ]
}
