//! One game as the page needs it.

use serde::Serialize;

use super::figures::{EstimateData, tenths};
use super::move_data::MoveData;
use crate::collection::book::{Departure, Leaver};
use crate::record::{
    Analysis, BySide, Kind, Lesson, Measures, Outcome, Phase, PositionData, Side, level_words,
    schema,
};
use crate::words::{Phrase, paragraph};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameData {
    /// Its name in the library. In a report a game is known by its place.
    pub id: Option<String>,
    kind: Kind,
    origin: Phrase,
    date: Option<String>,
    result: Option<Outcome>,
    method: String,
    warnings: Vec<String>,
    opening: Option<String>,
    pub handicap: u32,
    event: Option<String>,
    /// As the file has it, such as "B+3.5".
    written_result: Option<String>,
    story: Phrase,
    /// Where it left the repertoire or the joseki.
    departures: Vec<LessonData>,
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
    stated: Option<Phrase>,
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
    errors_by_phase: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonData {
    index: usize,
    text: Phrase,
}

impl GameData {
    pub fn new<G: Measures>(
        analysis: &Analysis<G>,
        start: PositionData,
        departures: &[Departure],
    ) -> GameData {
        let header = &analysis.header;
        let warnings = header.warnings.iter();
        let opening = analysis.opening.as_ref();
        let length = analysis.moves.len();
        let departure = |own: &Departure| LessonData {
            index: own.index,
            text: own.sentence(Leaver::Side),
        };
        let tag = |names: [&str; 2]| {
            names
                .iter()
                .find_map(|name| header.tag(name))
                .map(Into::into)
        };
        GameData {
            id: None,
            handicap: 0,
            kind: G::KIND,
            origin: analysis.origin.without_folders().words(),
            date: header.day(),
            result: header.result,
            method: analysis.method(),
            warnings: warnings.map(|warning| warning.message.clone()).collect(),
            opening: opening.map(|opening| format!("{} {}", opening.eco, opening.name)),
            story: paragraph(analysis.story()),
            event: tag(["EV", "Event"]).filter(|name: &String| name != "?"),
            written_result: tag(["RE", "Result"]),
            departures: departures.iter().map(departure).collect(),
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
                text: analysis.describe_lesson(lesson),
            })
        };
        let find = |index| LessonData {
            index,
            text: analysis.describe_find(index),
        };
        SideData {
            name: player.name.clone(),
            stated: player.level.map(|level| level_words(&level.to_string())),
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
            errors_by_phase: errors_by_phase(analysis, side),
        }
    }
}

fn errors_by_phase<G: Measures>(analysis: &Analysis<G>, side: Side) -> Vec<usize> {
    let errors = || analysis.moves_of(side).filter(|own| own.is_error());
    Phase::ALL
        .map(|phase| errors().filter(|own| own.phase == phase).count())
        .into()
}

/// The one that the lesson's text tells of.
fn key_move<G: Measures>(analysis: &Analysis<G>, lesson: &Lesson) -> Option<usize> {
    let is_told = |&index: &usize| {
        let error = analysis.moves.get(index);
        error.is_some_and(|error| error.repeats.is_none())
    };
    lesson.moves.iter().copied().rfind(is_told)
}
