//! `gsa puzzles --results`: who did what.

use super::text::{Text, table_of};
use crate::coach::homework::{Assignment, Mark};
use crate::math::commonest;
use crate::output::table::or_dash;
use crate::words::{Phrase, all_of, message};

const HEADER: [&str; 6] = [
    "results-student",
    "results-handed-in",
    "mark-right-at-once",
    "mark-right-later",
    "mark-missed",
    "mark-not-opened",
];

/// Those of one set follow each other.
pub fn homework_text(assignments: &[Assignment]) -> String {
    if assignments.is_empty() {
        return message("results-none").for_terminal() + "\n";
    }
    Vec::from_iter(assignments.chunk_by(|a, b| a.set == b.set).map(set_text)).join("\n")
}

fn set_text(set: &[Assignment]) -> String {
    let mut text = Text::default();
    let date = set[0].set_at.date_naive().to_string();
    text.line(0, &message("results-title").with("date", date));
    text.table(&table_of(HEADER.map(message), 2, set.iter().map(row)));
    for assignment in set {
        let missed = assignment
            .puzzles
            .iter()
            .filter(|own| own.mark == Mark::Missed);
        let titles = commonest(missed.map(|own| own.puzzle.title.for_terminal()));
        if !titles.is_empty() {
            let kinds = titles.into_iter().map(|title| {
                let kind = message("results-kind").with("count", title.count);
                kind.with("title", title.value)
            });
            let sentence = message("results-missed").with("name", &assignment.pupil.name);
            text.line(2, &sentence.with("kinds", all_of(kinds)));
        }
    }
    text.0
}

fn row(assignment: &Assignment) -> Vec<Phrase> {
    let handed_in = or_dash(assignment.handed_in.map(|day| day.to_string()));
    let counts = Mark::ALL.map(|mark| assignment.count(mark).into());
    let cells = [assignment.pupil.name.as_str().into(), handed_in.into()];
    cells.into_iter().chain(counts).collect()
}
