//! Which of a player's errors would make homework, and what a puzzle says.

use std::collections::{HashMap, HashSet};

use super::performance::{Decision, Performance};
use super::plan::Plan;
use super::theme::{Theme, is_wanted_tag};
use crate::record::{Habit, Side, Told};

/// A move that fewer players of the level find is out of reach.
const LEAST_FOUND_BY: f64 = 0.05;
/// What an error gains by belonging to one of the player's priorities.
const PRIORITY_FACTOR: f64 = 2.0;
/// What is left of an error's worth for each better one of its theme, and of its game.
const REPEAT_FACTOR: f64 = 0.85;

/// An error that may have one clear answer.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// Its game's place among those that were read.
    pub place: usize,
    pub index: usize,
    pub theme: Habit,
    /// The hash of its position.
    pub position: u64,
    worth: f64,
}

/// Each line starts with the solver's move, but for the punishment, which follows the error.
#[derive(Clone, Debug)]
pub struct Solution {
    /// What is asked beyond the best move, such as "mate in 2".
    pub task: Option<String>,
    pub line: Vec<String>,
    /// Other first moves that are as good.
    pub others: Vec<String>,
    pub punishment: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub player: String,
    pub theme: Habit,
    /// Of the error in its game.
    pub index: usize,
    pub position: u64,
    pub side: Side,
    pub played: String,
    pub reasons: Vec<Told>,
    /// A sentence on where it is from.
    pub provenance: String,
    pub solution: Solution,
}

impl Puzzle {
    pub fn title(&self) -> String {
        format!("{}: {}", self.player, self.theme.title)
    }

    pub fn question(&self) -> String {
        match &self.solution.task {
            Some(task) => format!("{} to play and {task}.", self.side),
            None => format!("{} to play.", self.side),
        }
    }

    /// What is said of the move that was played.
    pub fn verdict(&self) -> String {
        let mut sentences = vec![format!(
            "{} was played in the game.",
            self.played.replace("pass", "A pass")
        )];
        sentences.extend(self.reasons.iter().map(|reason| reason.sentence.clone()));
        sentences.join(" ")
    }

    /// The same for a student who has yet to find the answer.
    pub fn verdict_without_answer(&self) -> String {
        let mut puzzle = self.clone();
        puzzle.reasons.retain(|reason| !reason.names_better_move);
        puzzle.verdict()
    }

    /// That move and its punishment.
    pub fn wrong_line(&self) -> Vec<String> {
        [
            std::slice::from_ref(&self.played),
            &self.solution.punishment,
        ]
        .concat()
    }
}

/// The most useful first, each position once. Without `wanted` themes, any will do.
pub fn candidates(games: &[Performance], plan: &Plan, wanted: &[String]) -> Vec<Candidate> {
    let themes = Theme::all(games[0].habits);
    let mut candidates = Vec::new();
    // Of equals, the most recent wins.
    for game in games.iter().rev() {
        for decision in &game.decisions {
            let Some(error) = decision.serious_error() else {
                continue;
            };
            let failed = themes
                .iter()
                .filter(|theme| theme.is_failed_by(decision, game));
            let failed = Vec::from_iter(failed.map(|theme| theme.habit()));
            let is_priority =
                |habit: &&Habit| plan.priorities.iter().any(|own| own.tag == habit.tag);
            let priority = failed.iter().find(is_priority);
            if let Some(theme) = heading(decision, &failed, wanted)
                && error.found_by.is_none_or(|share| share >= LEAST_FOUND_BY)
            {
                candidates.push(Candidate {
                    place: game.place,
                    index: decision.index,
                    theme,
                    position: error.position,
                    worth: error.worth() * priority.map_or(1.0, |_| PRIORITY_FACTOR),
                });
            }
        }
    }
    vary(&mut candidates);
    let mut positions = HashSet::new();
    let mut moves = HashSet::new();
    candidates.retain(
        |&Candidate {
             place,
             index,
             position,
             ..
         }| {
            // One of two turns in a row would give the other away.
            let neighbours = [index.wrapping_sub(2), index + 2];
            !neighbours
                .iter()
                .any(|&other| moves.contains(&(place, other)))
                && positions.insert(position)
                && moves.insert((place, index))
        },
    );
    candidates
}

/// The theme to file an error under, among those that it `failed`, unless none is `wanted`.
fn heading(decision: &Decision, failed: &[Habit], wanted: &[String]) -> Option<Habit> {
    let phase = Theme::Phase(decision.phase).habit();
    let tags = &decision.error.as_ref()?.tags;
    let by_tag = |tag: &&str| failed.iter().find(|habit| habit.tag == *tag);
    // The solver looks for what was missed.
    let missed = tags.iter().filter(|tag| tag.starts_with("misses_"));
    let mut habits = missed
        .chain(tags)
        .filter_map(by_tag)
        .chain([&phase])
        .chain(failed);
    let is_wanted = |habit: &&Habit| wanted.iter().any(|name| is_wanted_tag(name, habit.tag));
    habits
        .find(|habit| wanted.is_empty() || is_wanted(habit))
        .copied()
}

/// Sorts them so that no one theme or game crowds out the others.
fn vary(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut by_theme = HashMap::new();
    let mut by_game = HashMap::new();
    for candidate in candidates.iter_mut() {
        let of_theme = by_theme.entry(candidate.theme.tag).or_insert(1.0_f64);
        let of_game = by_game.entry(candidate.place).or_insert(1.0);
        candidate.worth *= of_theme.sqrt() * *of_game;
        *of_theme *= REPEAT_FACTOR;
        *of_game *= REPEAT_FACTOR;
    }
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
}
