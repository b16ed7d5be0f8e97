//! Naming a game's opening, from Lichess's list.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::openings;
use crate::chess::game::ChessGame;
use crate::record::BookOpening;

/// The list's longest line.
const MOST_PLIES: usize = 36;
/// Each line has a position's hash, its ECO code and its name. `examples/list_openings.rs` makes it.
const LIST: &str = include_str!("openings.tsv");

static BY_POSITION: LazyLock<FxHashMap<u64, &str>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (hash, code_and_name) = line.split_once('\t')?;
        Some((u64::from_str_radix(hash, 16).ok()?, code_and_name))
    };
    LIST.lines().filter_map(entry).collect()
});

/// By the last position that has a name, however the game came to it.
pub fn opening(game: &ChessGame) -> Option<BookOpening> {
    if !game.has_standard_start() {
        return None;
    }
    let plies = game.plies.iter().take(MOST_PLIES);
    let before_any_null_move = plies.take_while(|ply| ply.action.is_some()).count();
    (1..=before_any_null_move).rev().find_map(|plies| {
        let listed = BY_POSITION.get(&openings::key(&game.positions[plies]))?;
        let (eco, name) = listed.split_once('\t')?;
        Some(BookOpening {
            eco: eco.into(),
            name: name.into(),
            plies,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    fn name_after(moves: &str) -> String {
        opening(&pgn::read(moves, 1).unwrap()).unwrap().name
    }

    #[test]
    fn a_transposition_has_the_same_name() {
        assert_eq!(name_after("1. e4 e5 2. Nf3 Nc6 3. Bb5 Rb8 *"), "Ruy Lopez");
        assert_eq!(name_after("1. Nf3 Nc6 2. e4 e5 3. Bb5 *"), "Ruy Lopez");
    }

    #[test]
    fn every_line_of_the_list_is_read() {
        assert_eq!(BY_POSITION.len(), LIST.lines().count());
    }
}
