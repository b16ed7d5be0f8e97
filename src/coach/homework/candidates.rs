//! Which of a player's positions would make homework.

use std::collections::HashMap;

use super::assignment::SetPuzzle;
use super::history::History;
use super::puzzle::{REPERTOIRE, id_in_repertoire, id_of};
use super::stage::Latitude;
use crate::coach::performance::{Decision, Performance};
use crate::coach::plan::Plan;
use crate::coach::theme::{Theme, is_wanted, is_wanted_tag, names_of};
use crate::collection::book::{Authority, Departure};
use crate::record::{Date, Phase};

/// A move that fewer players of the level find is out of reach.
const LEAST_FOUND_BY: f64 = 0.05;
/// What an error gains by belonging to one of the player's priorities.
const PRIORITY_FACTOR: f64 = 2.0;
/// What is left of an error's worth for each better one of its habit, and of its game.
const REPEAT_FACTOR: f64 = 0.85;

/// A position that may make a puzzle.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub id: String,
    /// Its game's place among those that were read.
    pub place: usize,
    pub index: usize,
    pub answer: Option<String>,
    pub habit: Option<&'static str>,
    pub theme: &'static str,
    /// That of the fact which the puzzle is to be about.
    pub tag: Option<&'static str>,
    pub latitude: Latitude,
    pub is_within_reach: bool,
    /// With it, the answer is the repertoire's and needs no search.
    pub departure: Option<Departure>,
    /// For one that was set before.
    pub streak: Option<usize>,
    date: Option<Date>,
    worth: f64,
}

/// All that one player could be set in one kind of game. Each list has the most useful first.
#[derive(Default)]
pub struct Syllabus {
    /// Missed in earlier sets, and due again.
    pub returning: Vec<SetPuzzle>,
    pub repertoire: Vec<Candidate>,
    /// For each priority.
    pub priorities: Vec<Vec<Candidate>>,
    pub errors: Vec<Candidate>,
}

impl Syllabus {
    /// Without `wanted` themes, any will do.
    pub fn new(
        games: &[Performance],
        plan: &Plan,
        wanted: &[String],
        history: &History,
    ) -> Syllabus {
        let themes = Vec::from_iter(plan.priorities.iter().map(|priority| priority.theme));
        let mut syllabus = Syllabus {
            priorities: vec![Vec::new(); themes.len()],
            repertoire: forgotten(plan, wanted),
            ..Syllabus::default()
        };
        // Of equals, the most recent wins.
        for game in games.iter().rev() {
            for decision in &game.decisions {
                syllabus.add_error(game, decision, &themes, wanted);
            }
        }
        for list in syllabus
            .priorities
            .iter_mut()
            .chain([&mut syllabus.errors, &mut syllabus.repertoire])
        {
            list.retain(|candidate| !history.excludes(&candidate.id, candidate.date));
            list.iter_mut()
                .for_each(|candidate| candidate.streak = history.streak(&candidate.id));
        }
        syllabus
            .priorities
            .iter_mut()
            .chain([&mut syllabus.errors])
            .for_each(|list| vary(list));
        syllabus
    }

    fn add_error(
        &mut self,
        game: &Performance,
        decision: &Decision,
        priorities: &[Theme],
        wanted: &[String],
    ) {
        let Some(mut candidate) = candidate(game, decision, wanted) else {
            return;
        };
        for (theme, list) in priorities.iter().zip(&mut self.priorities) {
            if theme.is_failed_by(decision, game) {
                candidate.latitude = Latitude::AnyDefence;
                // With a theme, the title has to fit what was asked for.
                let habit = if wanted.is_empty() {
                    Some(theme.name())
                } else {
                    candidate.habit
                };
                list.push(Candidate {
                    habit,
                    ..candidate.clone()
                });
            }
        }
        if candidate.latitude == Latitude::AnyDefence {
            candidate.worth *= PRIORITY_FACTOR;
        }
        if !wanted.is_empty() {
            candidate.latitude = Latitude::AnyDefence;
        }
        if candidate.is_within_reach {
            self.errors.push(candidate);
        }
    }
}

fn candidate(game: &Performance, decision: &Decision, wanted: &[String]) -> Option<Candidate> {
    let error = decision.serious_error()?;
    let own_tag = error.fault.map(|fault| fault.tag);
    let mut names = own_tag.into_iter().chain(names_of(decision, game));
    // The name of a habit means that habit, although it may be a motif of other habits' tags too.
    let fits =
        |own: &String, name: &str| match game.habits.all.iter().any(|habit| habit.name == own) {
            true => own == name,
            false => is_wanted_tag(own, name),
        };
    let theme = names.find(|name| wanted.is_empty() || wanted.iter().any(|own| fits(own, name)))?;
    let fault = game.habits.of_tag(theme).or(error.fault);
    Some(Candidate {
        id: id_of(error.position),
        place: game.place,
        index: decision.index,
        answer: error.best.clone(),
        habit: fault.map(|fault| fault.habit.name),
        theme,
        tag: fault.map(|fault| fault.tag),
        latitude: Latitude::OneAnswer,
        is_within_reach: error.misses_mate_in_one
            || error.found_by.is_none_or(|share| share >= LEAST_FOUND_BY),
        departure: None,
        streak: None,
        date: game.date,
        worth: error.worth(),
    })
}

fn forgotten(plan: &Plan, wanted: &[String]) -> Vec<Candidate> {
    let is_asked_for = [REPERTOIRE, Phase::Opening.key()]
        .iter()
        .any(|name| is_wanted(wanted, name));
    // A move that no professional has played need not be a bad one.
    let books = plan
        .repertoire
        .iter()
        .filter(|book| is_asked_for && book.source == Authority::Repertoire);
    let places = books.flat_map(|book| &book.forgotten);
    Vec::from_iter(places.map(|place| {
        Candidate {
            id: id_in_repertoire(&place.departure),
            place: place.examples[0].game.place,
            index: place.departure.index,
            answer: place.departure.answers.first().cloned(),
            habit: None,
            theme: REPERTOIRE,
            tag: None,
            latitude: Latitude::OneAnswer,
            is_within_reach: true,
            departure: Some(place.departure.clone()),
            streak: None,
            date: place.examples[0]
                .game
                .date
                .as_deref()
                .and_then(|day| Date::read(day).date),
            worth: place.times as f64,
        }
    }))
}

/// Sorts them so that no one habit or game crowds out the others.
fn vary(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut by_habit = HashMap::new();
    let mut by_game = HashMap::new();
    for candidate in candidates.iter_mut() {
        let of_habit = by_habit.entry(candidate.habit).or_insert(1.0_f64);
        let of_game = by_game.entry(candidate.place).or_insert(1.0);
        candidate.worth *= of_habit.sqrt() * *of_game;
        *of_habit *= REPEAT_FACTOR;
        *of_game *= REPEAT_FACTOR;
    }
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
}
