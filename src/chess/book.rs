//! Naming a game's opening, from Lichess's list.

use esca::{CLASSIC, Variant};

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
    for index in 0..game.plies.len().min(MOST_PLIES) {
        let Some(action) = game
            .uci(index)
            .and_then(|uci| position.parse_uci(&CLASSIC, &uci).ok())
        else {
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
