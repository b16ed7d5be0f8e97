//! What a page needs to know of a Go game.

use serde_json::{Value, json};

use super::{Board, GoGame};
use crate::coach::Puzzle;
use crate::output::html::{BoardData, MoveData, PuzzleData};
use crate::record::{Analysis, BySide};

pub fn board_data(game: &GoGame, analysis: &Analysis<GoGame>) -> BoardData {
    let mut moves = Vec::new();
    for report in &analysis.moves {
        moves.push(MoveData {
            change: json!(report.details.setup),
            line_changes: Vec::new(),
            remark: (!report.reasons.is_empty()).then(|| report.explanation().join(" ")),
            cost: report
                .loss
                .filter(|_| report.is_error())
                .map(|loss| format!("costs {:.1} points", loss.0)),
            quiz: Value::Null,
        });
    }
    BoardData {
        start: start(&game.start),
        moves,
    }
}

pub fn puzzle_data(game: &GoGame, puzzle: &Puzzle) -> PuzzleData {
    let last = game.moves[..puzzle.index].last();
    PuzzleData {
        start: start(&game.boards()[puzzle.index]),
        last: last.map(|step| game.size.name(step.point)),
        legal: None,
        answer: puzzle.solution.line.join(" "),
        others: puzzle.solution.others.clone(),
        wrong: puzzle.wrong_line().join(" "),
    }
}

fn start(board: &Board) -> Value {
    let size = board.size();
    let mut stones = BySide::<Vec<String>>::default();
    for (side, point) in board.stones() {
        stones[side].push(size.name(Some(point)));
    }
    let stars = size.star_points().into_iter();
    json!({
        "width": size.width,
        "height": size.height,
        "stones": stones,
        "stars": Vec::from_iter(stars.map(|point| size.name(Some(point)))),
    })
}
