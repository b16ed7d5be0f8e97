//! One game as the page needs it.

use serde::Serialize;

use super::figures::{EstimateData, tenths};
use super::move_data::MoveData;
use crate::record::{
    Analysis, BySide, Kind, Lesson, Measures, MoveReport, Outcome, Phase, Side, schema,
};

/// What a board needs to go on from a position.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "lowercase",
    rename_all_fields = "camelCase"
)]
pub enum PositionData {
    Chess {
        fen: String,
        /// As UCI names it.
        variant: &'static str,
        is_chess960: bool,
        /// The two squares of the move that led here.
        last: Vec<String>,
    },
    Go {
        width: u8,
        height: u8,
        stones: BySide<Vec<String>>,
        turn: Side,
        komi: f64,
        allows_suicide: bool,
        last: Option<String>,
        /// The point on which a ko may not be retaken yet.
        ko: Option<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameData {
    /// Its name in the library. In a report a game is known by its place.
    pub id: Option<String>,
    kind: Kind,
    origin: String,
    date: Option<String>,
    result: Option<Outcome>,
    method: String,
    warnings: Vec<String>,
    opening: Option<String>,
    story: String,
    turning_point: Option<usize>,
    /// The index of the first move of the opening, the middlegame and the endgame.
    phases: Vec<Option<usize>>,
    sides: BySide<SideData>,
    length: usize,
    start: PositionData,
    /// The library's pages about people leave them out.
    pub moves: Vec<MoveData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SideData {
    name: Option<String>,
    stated: Option<String>,
    is_reviewed: bool,
    accuracy: Option<f64>,
    phases: Vec<Option<f64>>,
    gss: Option<f64>,
    mean_loss: Option<f64>,
    brilliant: Option<usize>,
    inaccuracies: Option<usize>,
    mistakes: Option<usize>,
    blunders: Option<usize>,
    costliest: Vec<usize>,
    lessons: Vec<LessonData>,
    find: Option<LessonData>,
    estimate: EstimateData,
    errors: Vec<ErrorKind>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonData {
    index: usize,
    text: String,
}

/// One side's errors of one kind.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ErrorKind {
    /// Those without a simple reason have none.
    title: Option<&'static str>,
    /// The worst first.
    indices: Vec<usize>,
    worst_damage: f64,
}

impl GameData {
    pub fn new<G: Measures>(analysis: &Analysis<G>, start: PositionData) -> GameData {
        let header = &analysis.header;
        let warnings = header.warnings.iter();
        let opening = analysis.opening.as_ref();
        let length = analysis.moves.len();
        GameData {
            id: None,
            kind: G::KIND,
            origin: analysis.origin.without_folders().to_string(),
            date: header.day(),
            result: header.result,
            method: analysis.method(),
            warnings: warnings.map(|warning| warning.message.clone()).collect(),
            opening: opening.map(|opening| format!("{} {}", opening.eco, opening.name)),
            story: analysis.story().join(" "),
            turning_point: analysis.turning_point,
            phases: Phase::ALL.map(|phase| analysis.start_of(phase)).into(),
            sides: BySide::from_fn(|side| SideData::new(analysis, side)),
            length,
            start,
            moves: Vec::from_iter((0..length).map(|index| MoveData::new(analysis, index))),
        }
    }
}

impl SideData {
    fn new<G: Measures>(analysis: &Analysis<G>, side: Side) -> SideData {
        let player = &analysis.header.players[side];
        let report = &analysis.sides[side];
        let figures: schema::Figures = report.figures.into();
        let lessons = analysis.told_lessons(side).iter();
        let lesson = |lesson: &Lesson| {
            Some(LessonData {
                index: key_move(analysis, lesson)?,
                text: lesson.text.clone(),
            })
        };
        let find = |index| LessonData {
            index,
            text: analysis.describe_find(index),
        };
        SideData {
            name: player.name.clone(),
            stated: player.level.map(|level| level.to_string()),
            is_reviewed: analysis.scope.includes(side),
            accuracy: report.accuracy.map(tenths),
            phases: Phase::ALL
                .map(|phase| report.phases.get(phase).map(tenths))
                .into(),
            gss: figures.gss.map(f64::round),
            mean_loss: figures.mean_point_loss.or(figures.acpl).map(tenths),
            brilliant: figures.brilliant,
            inaccuracies: report.inaccuracies,
            mistakes: report.mistakes,
            blunders: report.blunders,
            costliest: report.costliest.clone(),
            lessons: lessons.filter_map(lesson).collect(),
            find: analysis.best_find(side).map(find),
            estimate: (&report.estimate).into(),
            errors: errors_by_kind(analysis, side),
        }
    }
}

fn errors_by_kind<G: Measures>(analysis: &Analysis<G>, side: Side) -> Vec<ErrorKind> {
    let moves = analysis.moves.iter().enumerate();
    let mut errors = Vec::from_iter(moves.filter(|(_, own)| own.side == side && own.is_error()));
    errors.sort_by(|(_, a), (_, b)| G::damage(b).total_cmp(&G::damage(a)));
    let mut kinds: Vec<ErrorKind> = Vec::new();
    for (index, error) in errors {
        let title = title_of(error);
        match kinds.iter_mut().find(|kind| kind.title == title) {
            Some(kind) => kind.indices.push(index),
            None => kinds.push(ErrorKind {
                title,
                indices: vec![index],
                worst_damage: tenths(G::damage(error)),
            }),
        }
    }
    kinds
}

fn title_of<G: Measures>(error: &MoveReport<G>) -> Option<&'static str> {
    let tag = error.tags.first()?;
    Some(G::HABITS.iter().find(|habit| habit.tag == tag)?.title)
}

/// The one that the lesson's text tells of.
fn key_move<G: Measures>(analysis: &Analysis<G>, lesson: &Lesson) -> Option<usize> {
    let is_told = |&index: &usize| {
        let error = analysis.moves.get(index);
        error.is_some_and(|error| error.repeats.is_none())
    };
    lesson.moves.iter().copied().rfind(is_told)
}
