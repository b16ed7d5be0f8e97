//! The page of puzzles: a quiz on a screen, and a worksheet on paper.

use serde_json::{Value, json};

use super::page::{Code, Module, asset, escaped};
use crate::coach::Puzzle;
use crate::record::Kind;

const CODE: Code = Code {
    scripts: &[],
    modules: &[
        Module::new("gsa/attempt", asset!("attempt.js")),
        Module::new("gsa/schedule", asset!("schedule.js")),
        Module::new("gsa/worksheet", asset!("worksheet.js")),
    ],
    main: asset!("homework.js"),
};

/// What only the game itself can say. A line is its board's steps, with spaces between them.
pub struct PuzzleData {
    pub start: Value,
    /// The move that led to the position.
    pub last: Option<String>,
    /// Missing where the board can tell which moves are.
    pub legal: Option<String>,
    pub answer: String,
    pub others: Vec<String>,
    /// The move that was played, and its punishment.
    pub wrong: String,
}

#[derive(Default)]
pub struct Homework(Vec<Value>);

impl Homework {
    pub fn add(&mut self, kind: Kind, puzzle: &Puzzle, data: &PuzzleData) {
        let solution = &puzzle.solution;
        let others = solution.others.iter().zip(&data.others);
        let others = others.map(|(text, step)| line(std::slice::from_ref(text), step));
        self.0.push(json!({
            // A browser keeps a student's progress under this.
            "id": format!("{:x}", puzzle.position),
            "kind": kind,
            "player": puzzle.player,
            "theme": puzzle.theme.title,
            "side": puzzle.side.pick(0, 1),
            "question": puzzle.question(),
            "provenance": puzzle.provenance,
            "verdict": puzzle.verdict(),
            "rebuke": puzzle.verdict_without_answer(),
            "start": data.start,
            "last": data.last,
            "legal": data.legal,
            "answer": line(&solution.line, &data.answer),
            "others": Vec::from_iter(others),
            "wrong": line(&puzzle.wrong_line(), &data.wrong),
        }));
    }

    pub fn html(&self) -> String {
        let frame = CODE.frame();
        frame.head + &escaped(&json!({ "puzzles": self.0 }).to_string()) + &frame.tail
    }
}

fn line(texts: &[String], steps: &str) -> Value {
    json!({ "texts": texts, "steps": Vec::from_iter(steps.split_whitespace()) })
}
