//! One game as the page needs it. Moves are arrays, to keep a class small.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::figures::{estimate, tenths};
use crate::record::{Analysis, Lesson, Line, Measures, MoveReport, Phase, Side, schema};

/// What only the game itself can say, in the form that its board in `boards.js` takes.
pub struct BoardData {
    pub start: Value,
    pub moves: Vec<MoveData>,
}

pub struct MoveData {
    /// What the board needs to play the move, beside its name.
    pub change: Value,
    /// The same for the `shown_moves` of each line. Empty where their names are enough.
    pub line_changes: Vec<String>,
    /// The sentences that go with the verdict.
    pub remark: Option<String>,
    /// For an error, such as "costs 4.2 points".
    pub cost: Option<String>,
    /// For an error, what the board needs to judge a guess, if it needs anything.
    pub quiz: Value,
}

/// The page plays through the best line, and shows the first move of the others.
pub fn shown_moves<Eval>(lines: &[Line<Eval>]) -> impl Iterator<Item = &[String]> {
    lines.iter().enumerate().map(|(rank, line)| match rank {
        0 => &line.moves[..],
        _ => line.moves.get(..1).unwrap_or_default(),
    })
}

/// As JSON text, which takes a fraction of the memory.
pub struct GameData(pub(super) String);

impl GameData {
    pub fn new<G: Measures>(analysis: &Analysis<G>, board: &BoardData) -> GameData {
        let header = &analysis.header;
        let warnings: Vec<&String> = header
            .warnings
            .iter()
            .map(|warning| &warning.message)
            .collect();
        let moves: Vec<Value> = analysis
            .moves
            .iter()
            .zip(&board.moves)
            .map(|(report, data)| move_fields(report, data))
            .collect();
        let game = json!({
            "kind": G::KIND,
            "origin": analysis.origin.without_folders().to_string(),
            "date": header.day(),
            "result": header.result,
            "method": analysis.method(),
            "warnings": warnings,
            "opening": analysis.opening.as_ref().map(|opening| format!("{} {}", opening.eco, opening.name)),
            "story": [json!(analysis.turning_point), json!(analysis.story().join(" "))],
            "start": board.start,
            "phases": Phase::ALL.map(|phase| analysis.start_of(phase)),
            "sides": Side::BOTH.map(|side| side_fields(analysis, side)),
            "moves": moves,
        });
        GameData(game.to_string())
    }
}

fn side_fields<G: Measures>(analysis: &Analysis<G>, side: Side) -> Value {
    let player = &analysis.header.players[side];
    let report = &analysis.sides[side];
    let figures: schema::Figures = report.figures.into();
    let mut errors_by_kind: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, report) in analysis.moves.iter().enumerate() {
        if report.side == side && report.is_error() {
            errors_by_kind
                .entry(kind_of(report))
                .or_default()
                .push(index);
        }
    }
    let lessons = analysis
        .told_lessons(side)
        .iter()
        .map(|lesson| json!([key_move(analysis, lesson), lesson.text]));
    json!({
        "name": player.name,
        "stated": player.level.map(|level| level.to_string()),
        "accuracy": tenths(report.accuracy),
        "phases": Phase::ALL.map(|phase| tenths(report.phases.get(phase))),
        "gss": figures.gss.map(f64::round),
        "loss": tenths(figures.mean_point_loss.or(figures.acpl)),
        "counts": [figures.brilliant, report.inaccuracies, report.mistakes, report.blunders],
        "isReviewed": analysis.scope.includes(side),
        "costliest": report.costliest,
        "lessons": Vec::from_iter(lessons),
        "find": analysis.best_find(side).map(|index| (index, analysis.describe_find(index))),
        "estimate": estimate(&report.estimate),
        "kinds": errors_by_kind,
    })
}

fn kind_of<G: Measures>(error: &MoveReport<G>) -> &'static str {
    let tag = error.tags.first().map(String::as_str);
    let habit = G::HABITS.iter().find(|habit| Some(habit.tag) == tag);
    habit.map_or("Other, with no simple reason", |habit| habit.title)
}

/// The one that the lesson's text tells of.
fn key_move<G: Measures>(analysis: &Analysis<G>, lesson: &Lesson) -> Option<usize> {
    let is_told = |&index: &usize| {
        analysis
            .moves
            .get(index)
            .is_some_and(|error| error.repeats.is_none())
    };
    lesson.moves.iter().copied().rfind(is_told)
}

/// The fields are those that `game.js` names, and empty ones at the end are left off.
fn move_fields<G: Measures>(report: &MoveReport<G>, data: &MoveData) -> Value {
    let mut lines = Vec::new();
    for (rank, moves) in shown_moves(&report.lines).enumerate() {
        let eval = report.lines[rank].eval.to_string();
        lines.push(json!([moves.join(" "), data.line_changes.get(rank), eval]));
    }
    let loss = report.loss.filter(|_| report.is_error());
    let mut fields = vec![
        json!(report.side.pick(0, 1)),
        json!(report.played),
        if data.change.is_null() {
            json!(0)
        } else {
            data.change.clone()
        },
        json!(report.win_percent.map(|chance| chance.0.round() as u8)),
        json!(report.eval.map(|eval| eval.to_string())),
        json!(report.judgement.map(|judgement| judgement as u8)),
        json!(tenths(loss.map(Into::into))),
        json!((!lines.is_empty()).then_some(lines)),
        json!(data.remark),
        json!(data.cost),
        data.quiz.clone(),
    ];
    while fields.last().is_some_and(Value::is_null) {
        fields.pop();
    }
    fields.into()
}
