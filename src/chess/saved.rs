//! From a saved analysis back to its game.

use shakmaty::variant::Variant;

use super::{ChessGame, Notes, pgn, variant};
use crate::input::BadGame;
use crate::record::{Analysis, Header};

pub fn game(analysis: &Analysis<ChessGame>) -> Result<ChessGame, BadGame> {
    let mut header = Header {
        tags: analysis.header.tags.clone(),
        result: analysis.header.result,
        ..Header::default()
    };
    pgn::describe(&mut header);
    let variant = match &analysis.start.variant {
        Some(name) => variant::called(name).ok_or_else(|| {
            BadGame::whole("the saved analysis is of a variant that this gsa does not know")
        })?,
        None => Variant::Chess,
    };
    let start = pgn::position(
        &analysis.start.fen,
        variant,
        analysis.start.chess960,
        &mut Vec::new(),
    )
    .map_err(BadGame::whole)?;
    let mut game = ChessGame {
        header,
        positions: vec![start],
        plies: Vec::new(),
        intro: Notes::default(),
        was_reviewed: false,
        unplayed: None,
    };
    for (index, report) in analysis.moves.iter().enumerate() {
        pgn::play(&mut game, &report.played).map_err(BadGame::whole)?;
        if let Some(seconds) = report.details.clock {
            game.plies[index].clock = Some(seconds);
            game.plies[index].notes.comment = pgn::clock_command(seconds);
        }
    }
    Ok(game)
}
