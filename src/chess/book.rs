//! Naming a game's opening, from Lichess's list.

use std::cell::RefCell;

use esca::{CLASSIC, Position, Variant};
use rustc_hash::FxHashMap;
use shakmaty::{CastlingMode, Move};

use super::game::ChessGame;
use crate::record::BookOpening;

/// The list's longest line.
const MOST_PLIES: usize = 36;

/// By the last position that has a name, however the game came to it.
pub fn opening(game: &ChessGame) -> Option<BookOpening> {
    if !game.has_standard_start() {
        return None;
    }
    // Playing the moves again is several times quicker than reading a FEN for each.
    let mut position = CLASSIC.start_position(0);
    let mut last = None;
    for (index, ply) in game.plies.iter().take(MOST_PLIES).enumerate() {
        let Some(action) = ply.action.and_then(|action| translated(action, &position)) else {
            break;
        };
        position = position.play(&CLASSIC, action);
        if let Some(opening) = esca::openings::lookup(&position) {
            last = Some((opening, index + 1));
        }
    }
    last.map(|(opening, plies)| BookOpening {
        eco: opening.eco.into(),
        name: opening.name.into(),
        plies,
    })
}

/// The list's crate makes a move only by generating all the legal ones, so each is kept.
fn translated(action: Move, position: &Position) -> Option<esca::Move> {
    thread_local! {
        static KNOWN: RefCell<FxHashMap<Move, esca::Move>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| {
        if let Some(&found) = known.get(&action) {
            return Some(found);
        }
        let uci = action.to_uci(CastlingMode::Standard).to_string();
        let found = position.parse_uci(&CLASSIC, &uci).ok()?;
        known.insert(action, found);
        Some(found)
    })
}
