//! What a student's earlier homework means for the next: the misses come back, and the solved do not.

use chrono::{Days, NaiveDate};
use indexmap::IndexMap;

use super::assignment::{Assignment, Mark, Pupil, SetPuzzle};
use crate::coach::theme::is_wanted;
use crate::record::Date;

/// The days to wait, by the times that a puzzle has been solved since it was missed. The page has the same.
const WAITS: [u64; 3] = [1, 3, 7];

struct Standing<'a> {
    set: &'a SetPuzzle,
    streak: usize,
    handed_in: NaiveDate,
    /// Missing once it is learnt.
    due: Option<NaiveDate>,
}

/// By a puzzle's id.
#[derive(Default)]
pub struct History<'a>(IndexMap<&'a str, Standing<'a>>);

/// How often a puzzle has been solved since it was last missed, once it has had this `mark`.
fn streak_after(mark: Mark, earlier: Option<usize>) -> Option<usize> {
    match mark {
        Mark::NotOpened => None,
        Mark::RightAtOnce => Some(earlier.unwrap_or(WAITS.len()) + 1),
        Mark::RightLater | Mark::Missed => Some(0),
    }
}

impl<'a> History<'a> {
    /// `all` are the earliest first.
    pub fn of(pupil: &Pupil, all: &'a [Assignment]) -> History<'a> {
        let mut history = History::default();
        for assignment in all.iter().filter(|own| own.pupil.is(pupil)) {
            let Some(day) = assignment.handed_in else {
                continue;
            };
            for set in &assignment.puzzles {
                let earlier = history.0.get(&*set.puzzle.id).map(|own| own.streak);
                if let Some(streak) = streak_after(set.mark, earlier) {
                    let due = WAITS.get(streak).map(|&days| day + Days::new(days));
                    history.0.insert(
                        &set.puzzle.id,
                        Standing {
                            set,
                            streak,
                            handed_in: day,
                            due,
                        },
                    );
                }
            }
        }
        history
    }

    /// Whether a position from a game of that `date` is to be left out of the new puzzles. One that
    /// was learnt is set again if it has gone wrong since.
    pub fn excludes(&self, id: &str, date: Option<Date>) -> bool {
        let is_relapse = |own: &Standing| {
            own.due.is_none() && date.is_some_and(|date| date.first_day > own.handed_in)
        };
        self.0.get(id).is_some_and(|own| !is_relapse(own))
    }

    pub fn streak(&self, id: &str) -> Option<usize> {
        Some(self.0.get(id)?.streak)
    }

    /// Those of the `wanted` themes that are due by tomorrow, when a set made today is first opened.
    /// The least learnt come first.
    pub fn due(&self, today: NaiveDate, wanted: &[String]) -> Vec<SetPuzzle> {
        let is_due = |own: &&Standing| own.due.is_some_and(|due| due <= today + Days::new(1));
        let mut due = Vec::from_iter(self.0.values().filter(is_due));
        due.retain(|own| {
            let puzzle = &own.set.puzzle;
            puzzle
                .habit
                .iter()
                .chain([&puzzle.theme])
                .any(|name| is_wanted(wanted, name))
        });
        due.sort_by_key(|own| (own.streak, own.due));
        let again = |own: &Standing| {
            let mut set = own.set.clone();
            set.puzzle.streak = Some(own.streak);
            SetPuzzle {
                mark: Mark::NotOpened,
                ..set
            }
        };
        due.into_iter().map(again).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_has_to_be_solved_three_times_and_a_first_solution_once() {
        let is_learnt = |marks: &[Mark]| {
            let streak = marks.iter().fold(None, |earlier, &mark| {
                streak_after(mark, earlier).or(earlier)
            });
            streak.is_some_and(|streak| streak >= WAITS.len())
        };
        let right = Mark::RightAtOnce;
        assert!(is_learnt(&[right]));
        assert!(!is_learnt(&[
            Mark::RightLater,
            right,
            Mark::NotOpened,
            right
        ]));
        assert!(is_learnt(&[Mark::Missed, right, right, right]));
    }
}
