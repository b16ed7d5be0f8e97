//! Reviewing a game.

use super::record::{GameRecord, Problem, Turn};
use crate::input::BadGame;
use crate::rating::Model;
use crate::record::{Analysis, BySide, Evidence, MoveRange, Scope};

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Reviewable: GameRecord {
    /// What the engine said, as far as a review needs it for its explanations.
    type Findings;

    /// Whether gsa has annotated it, from the first move to the last.
    fn holds_whole_review(&self) -> bool;

    /// Finds every fault that would stop a review and needs no engine to be seen.
    fn check(&self, analyst: &Self::Analyst) -> Result<(), BadGame>;

    async fn review(
        &self,
        analyst: &Self::Analyst,
        scope: Scope,
        turn: Turn<'_>,
    ) -> Result<Review<Self>, Problem>;

    /// Adds the lines, the reasons and the lessons to a review.
    async fn teach(
        &self,
        analyst: &Self::Analyst,
        analysis: &mut Analysis<Self>,
        findings: Self::Findings,
        pupils: Pupils<'_>,
        turn: Turn<'_>,
    ) -> Result<(), Problem>;

    /// Brings a saved review of this game up to date, and applies the `revision`, with no search.
    fn revise(&self, analyst: &Self::Analyst, analysis: &mut Analysis<Self>, revision: Revision);

    /// The game in its own format with the review. Without `keep_comments`, people's notes go.
    fn annotate(&self, analysis: &Analysis<Self>, keep_comments: bool) -> String;
}

/// Which of the run's settings take the place of a saved review's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Revision {
    pub moves: Option<MoveRange>,
    pub thresholds: bool,
    pub phases: bool,
}

/// Whom a review is for.
#[derive(Clone, Copy)]
pub struct Pupils<'a> {
    pub model: &'a Model,
    /// On that model's scale.
    pub levels: BySide<Option<f64>>,
}

pub struct Review<G: Reviewable> {
    /// Without its origin and its estimates, which are not the game's to know.
    pub analysis: Analysis<G>,
    /// The rating's evidence, where the review found it on the way.
    pub evidence: Option<BySide<Evidence>>,
    pub findings: G::Findings,
}
