//! Homework: which positions to set, what a puzzle asks, and what comes back of it.

mod assignment;
mod candidates;
mod hand_in;
mod history;
mod puzzle;
mod stage;

pub use assignment::{Assignment, Mark, Pupil, SetPuzzle};
pub use candidates::{Candidate, Syllabus};
pub use hand_in::HandIn;
pub use history::History;
pub use puzzle::{Puzzle, REPERTOIRE};
pub use stage::{Ask, Goal, Grade, Guess, Latitude, Solution, Stage, Window};
