//! `gsa puzzles --results`: who did what.

use super::text::Text;
use crate::coach::homework::{Assignment, Mark};
use crate::math::commonest;
use crate::output::table::{or_dash, table};
use crate::text::listed;

const HEADER: [&str; 6] = [
    "Student",
    "Handed in",
    "Right at once",
    "Right later",
    "Missed",
    "Not opened",
];

/// Those of one set follow each other.
pub fn homework_text(assignments: &[Assignment]) -> String {
    if assignments.is_empty() {
        return "No homework has been set with this library.\n".into();
    }
    Vec::from_iter(assignments.chunk_by(|a, b| a.set == b.set).map(set_text)).join("\n")
}

fn set_text(set: &[Assignment]) -> String {
    let mut text = Text::default();
    text.line(0, &format!("Homework of {}", set[0].set_at.date_naive()));
    text.table(&table(&HEADER, 2, set.iter().map(row)));
    for assignment in set {
        let missed = assignment
            .puzzles
            .iter()
            .filter(|own| own.mark == Mark::Missed);
        let titles = commonest(missed.map(|own| &own.puzzle.title));
        if !titles.is_empty() {
            let kinds = titles
                .iter()
                .map(|title| format!("{} of \"{}\"", title.count, title.value));
            text.line(
                2,
                &format!("{} missed {}.", assignment.pupil.name, listed(kinds, "and")),
            );
        }
    }
    text.0
}

fn row(assignment: &Assignment) -> Vec<String> {
    let handed_in = or_dash(assignment.handed_in.map(|day| day.to_string()));
    let counts = Mark::ALL.map(|mark| assignment.count(mark).to_string());
    [assignment.pupil.name.clone(), handed_in]
        .into_iter()
        .chain(counts)
        .collect()
}
