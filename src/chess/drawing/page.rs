//! What a page's board needs to know of a chess position.

use super::picture::squares;
use crate::chess::ChessGame;
use crate::chess::game::fen;
use crate::record::PositionData;

pub fn position_data(game: &ChessGame, index: usize) -> PositionData {
    let position = &game.positions[index];
    let last = game.plies[..index].last().and_then(|ply| ply.action);
    let last = last.into_iter().flat_map(squares);
    PositionData::Chess {
        fen: fen(position),
        variant: position.variant().uci().into(),
        is_chess960: game.is_chess960(),
        last: last.map(|square| square.to_string()).collect(),
    }
}
