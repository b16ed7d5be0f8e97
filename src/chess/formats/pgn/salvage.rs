//! A game that an earlier review cut short, and whose last comment holds the rest of its record.

use super::commands;
use crate::chess::ChessGame;
use crate::record::UNPLAYED_TITLE;

/// Moves the rest of the record from that comment back into the header.
pub fn resume(game: &mut ChessGame) {
    let Some(last) = game.plies.last_mut() else {
        return;
    };
    let comment = Vec::from_iter(last.notes.comment.split_whitespace()).join(" ");
    let Some((before, rest)) = comment.split_once(UNPLAYED_TITLE) else {
        return;
    };
    // The commands in the rest are those of other moves.
    let own = commands::read(before);
    (last.eval, last.reading) = (own.eval, own.reading);
    last.notes.comment = before.into();
    game.header.stay_salvaged(rest.trim().into());
}
