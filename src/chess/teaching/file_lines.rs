//! The lines that a file's own analysis offers, for a review without an engine.

use shakmaty::Move;
use shakmaty::san::SanPlus;

use crate::chess::ChessGame;
use crate::chess::formats::notes::our_variations;
use crate::chess::formats::pgn;
use crate::chess::game::is_won;
use crate::chess::review::Evaluations;

/// A move that loses more centipawns shows nothing about the position before it.
const MOST_LOSS: i32 = 50;
const MOST_PLIES: usize = 12;

/// The better line that Lichess, or an earlier review, wrote after ply `index`.
pub fn better_line(game: &ChessGame, index: usize) -> Vec<Move> {
    let notes = &game.plies[index].notes;
    let words = Vec::from_iter(notes.comment.split_whitespace()).join(" ");
    let position = &game.positions[index];
    let is_named = |line: &Vec<Move>| {
        let san = line
            .first()
            .map(|&first| SanPlus::from_move(position.clone(), first));
        san.is_some_and(|san| words.contains(&format!("{san} was best")))
    };
    // A person's variation may start with the same move.
    let mut variations = notes.variations.iter();
    match variations
        .clone()
        .find(|moves| our_variations::is_better_line(moves))
    {
        Some(ours) => pgn::main_line(position, ours),
        None => variations
            .find_map(|moves| Some(pgn::main_line(position, moves)).filter(is_named))
            .unwrap_or_default(),
    }
}

pub fn better_line_in_san(game: &ChessGame, index: usize) -> Vec<String> {
    let mut position = game.positions[index].clone();
    let san = |action| SanPlus::from_move_and_play_unchecked(&mut position, action).to_string();
    better_line(game, index).into_iter().map(san).collect()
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
