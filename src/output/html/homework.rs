//! Homework as the page needs it: the puzzles, and for a teacher what has been handed in.

use indexmap::IndexMap;
use serde::Serialize;

use crate::coach::homework::{Assignment, Mark, Puzzle};
use crate::words::Phrase;

/// A term's worth.
const MOST_SETS: usize = 15;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    Student,
    /// One page for all, whose print has the key.
    Class,
    Teacher,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkData {
    audience: Audience,
    sheets: Vec<Sheet>,
    results: Vec<SetResults>,
}

/// One student's.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// What it is handed in under, if it can be.
    id: Option<String>,
    player: String,
    /// Earlier pages may have stored progress under these.
    aliases: Vec<String>,
    date: String,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetResults {
    date: String,
    students: Vec<StudentResults>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudentResults {
    player: String,
    handed_in: Option<String>,
    puzzles: Vec<PuzzleResult>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleResult {
    title: Phrase,
    mark: Mark,
}

impl HomeworkData {
    /// It names nobody else.
    pub fn for_student(assignment: &Assignment) -> HomeworkData {
        let mut sheet = Sheet::new(assignment, true);
        sheet
            .puzzles
            .iter_mut()
            .for_each(|puzzle| puzzle.opponent = None);
        HomeworkData {
            audience: Audience::Student,
            sheets: vec![sheet],
            results: Vec::new(),
        }
    }

    pub fn for_class(assignments: &[Assignment], is_recorded: bool) -> HomeworkData {
        HomeworkData {
            audience: Audience::Class,
            sheets: assignments
                .iter()
                .map(|own| Sheet::new(own, is_recorded))
                .collect(),
            results: Vec::new(),
        }
    }

    pub fn for_teacher(assignments: &[Assignment], earlier: &[Assignment]) -> HomeworkData {
        let mut results = SetResults::all(earlier);
        results.retain(SetResults::has_hand_ins);
        HomeworkData {
            audience: Audience::Teacher,
            results,
            ..HomeworkData::for_class(assignments, false)
        }
    }
}

impl Sheet {
    fn new(assignment: &Assignment, is_recorded: bool) -> Sheet {
        Sheet {
            id: is_recorded.then(|| assignment.id.clone()),
            player: assignment.pupil.name.clone(),
            aliases: assignment.pupil.aliases.clone(),
            date: assignment.set_at.date_naive().to_string(),
            puzzles: assignment
                .puzzles
                .iter()
                .map(|set| set.puzzle.clone())
                .collect(),
        }
    }
}

impl SetResults {
    /// The latest first. An earlier one that nobody handed in may never have gone out, and is left out.
    pub fn all(assignments: &[Assignment]) -> Vec<SetResults> {
        let mut sets: IndexMap<&str, SetResults> = IndexMap::new();
        for assignment in assignments {
            let date = assignment.set_at.date_naive().to_string();
            let set = sets.entry(&assignment.set).or_insert(SetResults {
                date,
                students: Vec::new(),
            });
            let puzzles = assignment.puzzles.iter();
            set.students.push(StudentResults {
                player: assignment.pupil.name.clone(),
                handed_in: assignment.handed_in.map(|day| day.to_string()),
                puzzles: puzzles
                    .map(|own| PuzzleResult {
                        title: own.puzzle.title.clone(),
                        mark: own.mark,
                    })
                    .collect(),
            });
        }
        let latest_first = sets.into_values().rev().enumerate();
        let shown = latest_first.filter(|(age, set)| *age == 0 || set.has_hand_ins());
        shown.map(|(_, set)| set).take(MOST_SETS).collect()
    }

    fn has_hand_ins(&self) -> bool {
        self.students
            .iter()
            .any(|student| student.handed_in.is_some())
    }
}
