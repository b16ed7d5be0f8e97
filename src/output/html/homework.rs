//! A puzzle as the page needs it: a quiz on a screen, and a worksheet on paper.

use serde::Serialize;

use super::game_data::PositionData;
use crate::coach::Puzzle;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleData {
    /// A browser keeps a student's progress under this.
    id: String,
    player: String,
    theme: &'static str,
    question: String,
    provenance: String,
    verdict: String,
    /// The verdict without the answer.
    rebuke: String,
    start: PositionData,
    answer: Vec<String>,
    /// First moves that are as good.
    others: Vec<String>,
    /// The move that was played, and its punishment.
    wrong: Vec<String>,
}

impl PuzzleData {
    pub fn new(puzzle: &Puzzle, start: PositionData) -> PuzzleData {
        PuzzleData {
            id: format!("{:x}", puzzle.position),
            player: puzzle.player.clone(),
            theme: puzzle.theme.title,
            question: puzzle.question(),
            provenance: puzzle.provenance.clone(),
            verdict: puzzle.verdict(),
            rebuke: puzzle.verdict_without_answer(),
            start,
            answer: puzzle.solution.line.clone(),
            others: puzzle.solution.others.clone(),
            wrong: puzzle.wrong_line(),
        }
    }
}
