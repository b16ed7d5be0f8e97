//! What a rating reads from a game.

use super::record::{GameRecord, Problem, Turn};
use crate::input::BadGame;
use crate::rating::summary::EngineMatch;
use crate::rating::{Model, MoveFeatures, Unrated, Venue};
use crate::record::{BySide, Evidence, Level, MoveTable, Side};

/// Both sides' evidence, or why there is none.
pub type FoundEvidence = Result<BySide<Evidence>, Unrated>;

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Rateable: GameRecord {
    /// When fitting a scale, a game of fewer moves is not worth the engine's time.
    const LEAST_MOVES_TO_SEARCH: usize;

    fn venue(&self) -> Venue;

    /// A side's stated level, if a scale can be fitted to it.
    fn level_for_fitting(&self, side: Side) -> Option<Level>;

    fn move_features(&self) -> BySide<MoveFeatures>;

    /// Whether the game has `move_tables`, and the user has not turned them down.
    fn wants_appraisals(_analyst: &Self::Analyst) -> bool {
        false
    }

    /// Each side's moves as a model of human play sees them, where the game has one at hand.
    async fn move_tables(&self, _analyst: &Self::Analyst) -> Option<BySide<MoveTable>> {
        None
    }

    /// Whether the user wants the file's own evaluations in place of an engine's.
    fn wants_embedded_evals(analyst: &Self::Analyst) -> bool;

    /// Evidence from the file's own evaluations.
    fn embedded_evidence(&self) -> Result<BySide<Evidence>, BadGame>;

    /// Evidence from the rating's own search, unless `model` could not read what this engine finds.
    async fn search_evidence(
        &self,
        analyst: &Self::Analyst,
        model: Option<&Model>,
        turn: Turn<'_>,
    ) -> Result<FoundEvidence, Problem>;

    /// The strengths at which the engine plays most like each side, if the game has that method.
    async fn match_engine(
        &self,
        analyst: &Self::Analyst,
        turn: Turn<'_>,
    ) -> Result<Option<EngineMatch>, Problem>;
}
