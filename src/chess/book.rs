//! Naming a game's opening, from Lichess's list.

use super::game::{ChessGame, fen};
use crate::record::BookOpening;

/// The list's longest line.
const MOST_PLIES: usize = 36;

/// By the last position that has a name, however the game came to it.
pub fn opening(game: &ChessGame) -> Option<BookOpening> {
    if !game.has_standard_start() {
        return None;
    }
    (1..=game.plies.len().min(MOST_PLIES))
        .rev()
        .find_map(|plies| {
            let position = esca::Position::from_fen(&fen(&game.positions[plies])).ok()?;
            let opening = esca::openings::lookup(&position)?;
            Some(BookOpening {
                eco: opening.eco.into(),
                name: opening.name.into(),
                plies,
            })
        })
}
