//! Making puzzles of a game's errors.

use super::record::{GameRecord, Problem, Turn};
use crate::coach::homework::{Latitude, Puzzle, Solution, Stage};
use crate::collection::book::Departure;
use crate::record::{Fact, Measures, MoveReport};

/// An error to make a puzzle of.
pub struct Lapse<'a, G: Measures> {
    pub index: usize,
    pub error: &'a MoveReport<G>,
    /// That of the fact which the puzzle is to be about.
    pub tag: Option<&'a str>,
    pub latitude: Latitude,
}

impl<'a, G: Measures> Lapse<'a, G> {
    /// The fact that the puzzle is to be about.
    pub fn lead(&self) -> Option<&'a G::Fact> {
        self.error
            .facts
            .iter()
            .find(|fact| self.tag == Some(&fact.tag()))
    }

    /// The error's facts, with the lead before them.
    pub fn facts(&self) -> impl Iterator<Item = &'a G::Fact> + use<'a, G> {
        self.lead().into_iter().chain(&self.error.facts)
    }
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
