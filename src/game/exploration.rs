//! Asking "what if?" of a game: lines beside its moves, and what the engine makes of them.

use serde::{Deserialize, Serialize};

use super::record::{GameRecord, Problem, Turn};
use super::review::{Pupils, Reviewable};
use super::standing::Standing;
use crate::input::BadGame;
use crate::record::{Analysis, MoveRange, Scope, Side};

/// The `moves` that follow the first `ply` of a game's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variation {
    pub ply: usize,
    pub moves: Vec<String>,
}

impl Variation {
    /// Whether it is `start`, or goes on from there.
    pub fn continues(&self, start: &Variation) -> bool {
        self.ply == start.ply && self.moves.starts_with(&start.moves)
    }

    pub fn check_start(&self, game: &impl GameRecord) -> Result<(), BadGame> {
        let count = game.move_count();
        if self.ply > count {
            return Err(BadGame::whole(format!("the game ends after {count} moves")));
        }
        Ok(())
    }
}

/// A line, and any words on its last move. Without moves, it is a comment on the game's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    pub variation: Variation,
    pub text: String,
}

impl Note {
    /// A page is given no more of a file's variations, which in a joseki dictionary are endless.
    pub const MOST_OF_A_FILE: usize = 5000;

    pub fn new(ply: usize, moves: &[String], text: &str) -> Note {
        let moves = moves.to_vec();
        Note {
            variation: Variation { ply, moves },
            text: text.trim().into(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.variation.moves.is_empty() && self.text.is_empty()
    }
}

/// The engine's view of a position.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outlook {
    /// The best first. A chess game that is over has none.
    pub candidates: Vec<Candidate>,
    /// For each point of a Go board, row by row from the top: 1 if Black's, -1 if White's.
    pub ownership: Vec<f64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    pub moves: Vec<String>,
    pub standing: Standing,
    /// Against the best, as `Measures::damage` counts it.
    pub damage: f64,
}

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Explorable: Reviewable {
    /// Its record with no verdict on any move.
    fn outline(&self) -> Analysis<Self>;

    /// The game that ends with `variation`.
    fn branch(&self, variation: &Variation) -> Result<Self, BadGame>;

    fn last_mover(&self) -> Option<Side>;

    /// Of the position after `variation`.
    async fn outlook(
        &self,
        variation: &Variation,
        analyst: &Self::Analyst,
        turn: Turn<'_>,
    ) -> Result<Outlook, Problem>;

    /// What people wrote into its file.
    fn notes(&self) -> Vec<Note>;

    /// Each must be legal, and start in place of one of the game's moves.
    fn add_variations(&mut self, lines: &[Note]);

    /// In its own format, with no review added.
    fn text(&self) -> String;

    /// A review of the last move alone, with its lines and its reasons.
    async fn review_last_move(
        &self,
        analyst: &Self::Analyst,
        pupils: Pupils<'_>,
        turn: Turn<'_>,
    ) -> Result<Analysis<Self>, Problem> {
        let mover = self.last_mover();
        let number = self.last_move_number();
        let scope = Scope {
            side: Some(mover.ok_or_else(|| BadGame::whole("there is no move to judge"))?),
            moves: Some(MoveRange {
                first: number,
                last: Some(number),
            }),
        };
        let review = self.review(analyst, scope, turn).await?;
        let mut analysis = review.analysis;
        self.teach(analyst, &mut analysis, review.findings, pupils, turn)
            .await?;
        // One move says nothing of how a game turned.
        analysis.turning_point = None;
        Ok(analysis)
    }
}
