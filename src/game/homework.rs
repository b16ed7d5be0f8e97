//! Making puzzles of a game's errors.

use super::record::{GameRecord, Problem, Turn};
use crate::coach::{Puzzle, Solution};
use crate::record::MoveReport;

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Solvable: GameRecord {
    /// The answer to the position before an `error`, the move at `index`, if a deeper search finds
    /// one that stands alone.
    async fn solve(
        &self,
        analyst: &Self::Analyst,
        index: usize,
        error: &MoveReport<Self>,
        turn: Turn<'_>,
    ) -> Result<Option<Solution>, Problem>;

    /// As a game in this kind's own format.
    fn puzzle_text(&self, puzzle: &Puzzle) -> String;
}
