//! Chess games into an opening tree, and a position's continuations out of it.

use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Position};

use super::{ChessGame, side_of};
use crate::collection::tree::{Continuation, Opening, Tree};

/// What a tree calls the chess board.
pub const BOARD: &str = "chess";

/// Stored trees depend on this hash.
fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

pub fn of_game(game: &ChessGame, depth: usize) -> Opening {
    Opening {
        board: BOARD.into(),
        positions: game
            .positions
            .iter()
            .take(depth.saturating_add(1))
            .map(key)
            .collect(),
        movers: (0..game.plies.len().min(depth))
            .map(|index| game.mover(index))
            .collect(),
        result: game.header.result,
        blacks_margin: None,
    }
}

/// The known moves, the commonest first.
pub fn continuations(tree: &Tree, position: &Chess) -> Vec<Continuation> {
    let mut known = Vec::new();
    for action in position.legal_moves() {
        let mut next = position.clone();
        let san = SanPlus::from_move_and_play_unchecked(&mut next, action);
        if let Some(results) = tree.after(BOARD, key(position), key(&next)) {
            known.push(Continuation::new(
                san.to_string(),
                side_of(position.turn()),
                results,
            ));
        }
    }
    known.sort_by(|a, b| b.games.cmp(&a.games).then_with(|| a.name.cmp(&b.name)));
    known
}
