//! What statistics, filters and opening trees read from a game.

use super::record::GameRecord;
use crate::collection::book::{Book, Departure};
use crate::collection::tree::{Continuation, Opening, OpeningLine, Tree};
use crate::output::rows::Circumstances;
use crate::record::{Ending, Speed};

pub trait Collectable: GameRecord {
    fn ending(&self) -> Ending;

    /// Missing if the game does not state it.
    fn speed(&self) -> Option<Speed>;

    fn hash_of_moves(&self) -> u64;

    fn circumstances(&self) -> Circumstances;

    fn handicap_stones(&self) -> u32 {
        0
    }

    /// That by which a coach groups games.
    fn opening_family(&self) -> Option<String>;

    /// Missing for a game from a set position.
    fn opening_line(&self) -> Option<OpeningLine>;

    /// The `repertoire` if it is for this board, or else any built-in book.
    fn book<'a>(&self, repertoire: Option<&'a Book>) -> Option<&'a Book>;

    /// The earliest first.
    fn departures(&self, book: &Book) -> Vec<Departure>;

    /// The positions up to the end of the first `depth` moves.
    fn opening(&self, depth: usize) -> Opening;

    /// What a tree calls the board that a user calls `text`, if it is one of this game's.
    fn board_name(text: &str) -> Option<String>;

    /// What `tree` knows on `board` after `moves`, as a user types them.
    fn continuations(tree: &Tree, board: &str, moves: &str) -> Result<Vec<Continuation>, String>;
}
