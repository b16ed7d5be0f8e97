//! How a chess game ended, by its last position and its `Termination` tag.

use shakmaty::Position;

use super::ChessGame;
use crate::record::{Ending, Outcome};

pub fn of(game: &ChessGame) -> Ending {
    let last = game.end();
    match game.header.result {
        _ if last.is_variant_end() => Ending::Variant,
        _ if last.is_checkmate() => Ending::Checkmate,
        _ if last.is_stalemate() => Ending::Stalemate,
        None => Ending::Unknown,
        Some(Outcome::Draw) => Ending::Draw,
        // As pairing programs write it: "+:-".
        Some(_)
            if game
                .header
                .tag("Result")
                .is_some_and(|text| text.contains(['+', 'F'])) =>
        {
            Ending::Forfeit
        }
        Some(_) => of_win(game.header.tag("Termination").unwrap_or_default()),
    }
}

fn of_win(termination: &str) -> Ending {
    let termination = termination.to_lowercase();
    // chess.com puts the winner's name before its words.
    let how = termination.rsplit(" won ").next().unwrap_or_default();
    if how.contains("time") {
        Ending::Time
    } else if ["abandon", "infraction", "forfeit"]
        .iter()
        .any(|word| how.contains(word))
    {
        Ending::Forfeit
    } else if how == "normal" || how.contains("resign") {
        Ending::Resignation
    } else {
        Ending::Unknown
    }
}
