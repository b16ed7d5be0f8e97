//! Chess games into an opening tree, and a position's continuations out of it.

use shakmaty::san::SanPlus;
use shakmaty::variant::VariantPosition;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{EnPassantMode, Position};

use crate::chess::{ChessGame, side_of};
use crate::collection::tree::{Continuation, Opening, OpeningLine, Tree};

const PLIES_OF_A_LINE: usize = 16;

/// What a tree calls the board: "chess", or the variant.
pub fn board(position: &VariantPosition) -> &'static str {
    position.variant().uci()
}

/// Stored trees depend on this hash.
pub fn key(position: &VariantPosition) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

pub fn of_game(game: &ChessGame, depth: usize) -> Opening {
    Opening {
        board: board(game.start()).into(),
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

pub fn line(game: &ChessGame) -> OpeningLine {
    let plies = 0..game.plies.len().min(PLIES_OF_A_LINE);
    OpeningLine {
        board: board(game.start()).into(),
        labels: plies.map(|index| game.label(index)).collect(),
    }
}

/// The known moves, the commonest first.
pub fn continuations(tree: &Tree, position: &VariantPosition) -> Vec<Continuation> {
    let mut known = Vec::new();
    for action in position.legal_moves() {
        let mut next = position.clone();
        let san = SanPlus::from_move_and_play_unchecked(&mut next, action);
        if let Some(results) = tree.after(board(position), key(position), key(&next)) {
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
