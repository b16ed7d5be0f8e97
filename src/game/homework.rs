//! Making puzzles of a game's errors.

use super::record::{GameRecord, Problem, Turn};
use crate::coach::homework::{Latitude, Puzzle, Solution, Stage};
use crate::collection::book::Departure;
use crate::record::{Measures, MoveReport};

/// An error to make a puzzle of.
pub struct Lapse<'a, G: Measures> {
    pub index: usize,
    pub error: &'a MoveReport<G>,
    /// That of the fact which the puzzle is to be about.
    pub tag: Option<&'a str>,
    pub latitude: Latitude,
}

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Solvable: GameRecord {
    /// The answer to the position before an error, if a deeper search finds a clear one.
    async fn solve(
        &self,
        analyst: &Self::Analyst,
        lapse: &Lapse<'_, Self>,
        turn: Turn<'_>,
    ) -> Result<Option<Solution>, Problem>;

    /// The position in which a repertoire was left, with its moves as the answers.
    fn recall(&self, departure: &Departure) -> Stage;

    /// As a game in this kind's own format. `title` names the student too.
    fn puzzle_text(&self, puzzle: &Puzzle, title: &str) -> String;
}
