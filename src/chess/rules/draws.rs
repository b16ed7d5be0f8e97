//! Draws by repetition and by the fifty moves, which a position alone does not show.

use shakmaty::Position;
use shakmaty::variant::VariantPosition;

use crate::chess::game::{ChessGame, after_move};
use crate::record::Outcome;

pub const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;
/// A position cannot come a third time sooner, counting the move that is yet to be made.
const LEAST_PLIES_TO_REPEAT: u32 = 7;

/// How often `position` stands among the first `count` of the game.
fn occurrences(game: &ChessGame, count: usize, position: &VariantPosition) -> usize {
    let recent = game.positions[..count]
        .iter()
        .rev()
        .take(position.halfmoves() as usize + 1);
    recent.filter(|&earlier| earlier == position).count()
}

/// After so many `plies`, at once or with a move.
pub fn may_be_claimed(game: &ChessGame, plies: usize) -> bool {
    let position = &game.positions[plies];
    let repeats = |action| occurrences(game, plies + 1, &after_move(position, action)) >= 2;
    position.halfmoves() >= LEAST_PLIES_TO_REPEAT
        && (position.halfmoves() + 1 >= FIFTY_MOVES
            || occurrences(game, plies + 1, position) >= 3
            || position.legal_moves().into_iter().any(repeats))
}

/// Players may play on past a draw that they could claim, so that counts only at the game's end.
pub fn has_happened(game: &ChessGame, plies: usize) -> bool {
    let position = &game.positions[plies];
    let is_claimed = plies == game.plies.len() && game.header.result == Some(Outcome::Draw);
    let (most_plies, most_times) = if is_claimed {
        (FIFTY_MOVES, 3)
    } else {
        (SEVENTY_FIVE_MOVES, 5)
    };
    position.halfmoves() >= most_plies || occurrences(game, plies + 1, position) >= most_times
}

/// Whether any position up to that after so many `plies` has stood before.
pub fn has_repetition(game: &ChessGame, plies: usize) -> bool {
    (1..=plies).any(|count| occurrences(game, count, &game.positions[count]) > 0)
}

/// Of the game's last position.
pub fn is_threefold(game: &ChessGame) -> bool {
    occurrences(game, game.positions.len(), game.end()) >= 3
}
