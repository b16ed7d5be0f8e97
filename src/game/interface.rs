//! The `Game` trait, and what passes through it.

use super::{Diagram, Progress};
use crate::coach::{Puzzle, Solution};
use crate::collection::tree::{Continuation, Opening, Tree};
use crate::engine::EngineError;
use crate::input::BadGame;
use crate::output::html::{BoardData, PuzzleData};
use crate::output::rows::Circumstances;
use crate::rating::appraiser::MoveTable;
use crate::rating::features::Speed;
use crate::rating::summary::EngineMatch;
use crate::rating::{Model, MoveFeatures, Unrated, Venue};
use crate::record::{
    Analysis, BySide, Ending, Evidence, Header, Level, Measures, MoveRange, MoveReport, Scope, Side,
};

/// One game of Go or of chess, whose every main-line move is legal.
#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Game: Measures + Send {
    /// This kind of game's engine and settings, which all games of a run share.
    type Analyst;

    /// What the engine said, as far as a review needs it for its explanations.
    type Findings;

    /// When fitting a scale, a game of fewer moves is not worth the engine's time.
    const LEAST_MOVES_TO_SEARCH: usize;

    /// The game that a saved analysis is about, checked like any other.
    fn from_analysis(analysis: &Analysis<Self>) -> Result<Self, BadGame>;

    fn header(&self) -> &Header;

    fn header_mut(&mut self) -> &mut Header;

    /// Main-line moves of both sides, passes and null moves included.
    fn move_count(&self) -> usize;

    /// Whether gsa has annotated it, from the first move to the last.
    fn holds_whole_review(&self) -> bool;

    /// As the game counts its moves.
    fn last_move_number(&self) -> u32 {
        self.move_count() as u32
    }

    /// The name of its variant, unless it has the usual rules.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    // The review.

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

    // The rating.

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

    // Collections.

    fn ending(&self) -> Ending;

    /// Missing if the game does not state it.
    fn speed(&self) -> Option<Speed>;

    fn hash_of_moves(&self) -> u64;

    fn circumstances(&self) -> Circumstances;

    /// The family of openings that `side` played, by which a coach groups games.
    fn opening_family(&self, side: Side) -> Option<String>;

    /// The positions up to the end of the first `depth` moves.
    fn opening(&self, depth: usize) -> Opening;

    /// What a tree calls the board that a user calls `text`, if it is one of this game's.
    fn board_name(text: &str) -> Option<String>;

    /// What `tree` knows on `board` after `moves`, as a user types them.
    fn continuations(tree: &Tree, board: &str, moves: &str) -> Result<Vec<Continuation>, String>;

    // Pictures and pages.

    /// How many moves of both sides are played once `wanted` is, or why there is no such move.
    fn moves_up_to(&self, wanted: MoveNumber) -> Result<usize, String>;

    /// One position as SVG.
    fn draw(&self, diagram: &Diagram<Self>) -> String;

    fn page_data(&self, analysis: &Analysis<Self>) -> BoardData;

    // Homework.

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

    fn puzzle_data(&self, puzzle: &Puzzle) -> PuzzleData;
}

/// Both sides' evidence, or why there is none.
pub type FoundEvidence = Result<BySide<Evidence>, Unrated>;

/// Why one game could not be done.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Bad(#[from] BadGame),
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// One game's place among those that share an engine.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    /// Engines serve the lowest number first.
    pub number: usize,
    pub progress: &'a Progress,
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

pub struct Review<G: Game> {
    /// Without its origin and its estimates, which are not the game's to know.
    pub analysis: Analysis<G>,
    /// The rating's evidence, where the review found it on the way.
    pub evidence: Option<BySide<Evidence>>,
    pub findings: G::Findings,
}

/// A move as a user names it. Number 0 is the start.
#[derive(Clone, Copy, Debug)]
pub struct MoveNumber {
    pub number: usize,
    /// For a game in which both sides' moves share a number.
    pub side: Option<Side>,
}
