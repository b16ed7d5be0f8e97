//! The lines that a file's own analysis offers, for a review without an engine.

use shakmaty::Move;
use shakmaty::san::SanPlus;

use crate::chess::game::is_won;
use crate::chess::review::Evaluations;
use crate::chess::{ChessGame, our_notes, pgn};

/// A move that loses more centipawns shows nothing about the position before it.
const MOST_LOSS: i32 = 50;
const MOST_PLIES: usize = 12;

/// The better line that Lichess, or an earlier review, wrote after ply `index`.
pub fn better_line(game: &ChessGame, index: usize) -> Vec<Move> {
    let notes = &game.plies[index].notes;
    for variation in &notes.variations {
        let line = pgn::main_line(&game.positions[index], variation);
        let Some(&first) = line.first() else {
            continue;
        };
        let san = SanPlus::from_move(game.positions[index].clone(), first);
        let words = notes
            .comment
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if words.contains(&format!("{san} was best")) || our_notes::is_better_line(variation) {
            return line;
        }
    }
    Vec::new()
}

/// What best play from ply `index` on looks like: the game itself while its moves are sound, and
/// then the file's better line.
pub fn continuation(game: &ChessGame, evaluations: &Evaluations, index: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    for ply in index..game.plies.len().min(index + MOST_PLIES) {
        let better = better_line(game, ply);
        let is_sound = is_won(&game.positions[ply + 1])
            || evaluations
                .change(game, ply)
                .is_some_and(|change| change.centipawn_loss().0 <= MOST_LOSS);
        match game.plies[ply].action {
            Some(action) if is_sound && better.is_empty() => moves.push(action),
            _ => return [moves, better].concat(),
        }
    }
    moves
}
