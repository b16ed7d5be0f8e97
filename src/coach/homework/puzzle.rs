//! A puzzle with all its words. Its fields are those of the page, and of stored homework.

use serde::{Deserialize, Serialize};

use super::candidates::Candidate;
use super::stage::{Goal, Solution, Stage};
use crate::collection::book::Departure;
use crate::math::mix;
use crate::record::{Analysis, Measures, Side};
use crate::words::{Phrase, message, paragraph};

/// These stand in for the share of players who find a move, where the review has none.
const USUALLY_FOUND_BY: f64 = 0.2;
const MATE_FOUND_BY: f64 = 0.5;
/// A move that fewer find is no harder.
const RAREST: f64 = 0.01;
/// Each further move to find counts as if this share of the solvers got it.
const GET_A_FURTHER_MOVE: f64 = 0.65;
/// The shares of solvers below which a puzzle has a second star, and a third.
const STARS: [f64; 2] = [0.3, 0.1];
/// The theme of the puzzles that no search has made.
pub const REPERTOIRE: &str = "repertoire";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzle {
    /// From its position. A browser keeps a student's progress under this.
    pub id: String,
    pub habit: Option<String>,
    /// What `--theme` would call it.
    pub theme: String,
    pub title: Phrase,
    /// The share of players of the level who would solve it, by which a set is ordered.
    pub ease: f64,
    pub stars: usize,
    /// Of the move in its game.
    pub index: usize,
    pub side: Side,
    pub played: String,
    /// For one diagram, of the main position.
    pub question: Phrase,
    pub threat: Option<Stage>,
    pub main: Stage,
    /// What follows the move that was played.
    pub punishment: Vec<String>,
    /// What is said of that move, and the same for a student who has yet to find the answer.
    pub verdict: Phrase,
    pub rebuke: Phrase,
    pub provenance: Phrase,
    /// A sentence that names the opponent, who may be a classmate.
    pub opponent: Option<Phrase>,
    /// For one that was missed in an earlier set: how often it has been solved since.
    pub streak: Option<usize>,
}

pub(super) fn id_of(position: u64) -> String {
    format!("{position:x}")
}

/// A position may be both a place in the repertoire and an error.
pub(super) fn id_in_repertoire(departure: &Departure) -> String {
    id_of(mix(departure.position))
}

impl Puzzle {
    pub fn of_error<G: Measures>(
        analysis: &Analysis<G>,
        candidate: &Candidate,
        solution: Solution,
    ) -> Puzzle {
        let error = &analysis.moves[candidate.index];
        let Solution {
            goal,
            threat,
            main,
            punishment,
        } = solution;
        let mut puzzle = Puzzle::plain(analysis, candidate.index, main);
        let further_moves =
            puzzle.main.asks.len() - 1 + threat.as_ref().map_or(0, |stage| stage.asks.len());
        let usual = if error.misses_mate_in_one() {
            MATE_FOUND_BY
        } else {
            USUALLY_FOUND_BY
        };
        let found_by = error.found_by.unwrap_or(usual).max(RAREST);
        puzzle.set_ease(found_by * GET_A_FURTHER_MOVE.powi(further_moves as i32));
        let hints = error
            .told()
            .into_iter()
            .filter(|told| !told.names_better_move);
        let hints = hints.map(|told| told.sentence);
        puzzle.rebuke = paragraph([puzzle.rebuke].into_iter().chain(hints));
        let advice = error
            .missed_mate()
            .map_or_else(|| error.advice(), |sentence| vec![sentence]);
        puzzle.verdict = paragraph([puzzle.verdict].into_iter().chain(advice));
        let played = G::KIND.notation(&error.played);
        match threat {
            Some(threat) => puzzle.start_with(threat, played),
            None if matches!(goal, Goal::Improve | Goal::Biggest) => {
                puzzle.name_played_move(played)
            }
            None => {}
        }
        Puzzle {
            id: candidate.id.clone(),
            habit: candidate.habit.map(Into::into),
            theme: candidate.theme.into(),
            title: message(format!("habit-{}", candidate.habit.unwrap_or("other"))),
            punishment,
            ..puzzle
        }
    }

    pub fn of_departure<G: Measures>(
        analysis: &Analysis<G>,
        departure: &Departure,
        main: Stage,
    ) -> Puzzle {
        let puzzle = Puzzle::plain(analysis, departure.index, main);
        let answer = message("puzzle-repertoire-answer").with("moves", departure.told_moves());
        Puzzle {
            id: id_in_repertoire(departure),
            theme: REPERTOIRE.into(),
            title: message("puzzle-repertoire-title"),
            verdict: paragraph([puzzle.verdict.clone(), answer]),
            ..puzzle
        }
    }

    fn plain<G: Measures>(analysis: &Analysis<G>, index: usize, main: Stage) -> Puzzle {
        let (report, header) = (&analysis.moves[index], &analysis.header);
        let played = match report.played.as_str() {
            "pass" => message("puzzle-pass"),
            name => G::KIND.notation(name),
        };
        let verdict = message("puzzle-played").with("played", played);
        let provenance = match header.date {
            Some(date) => G::KIND
                .message("puzzle-provenance-dated")
                .with("date", date.to_string()),
            None => G::KIND.message("puzzle-provenance"),
        };
        let opponent = header.players[!report.side]
            .name
            .as_deref()
            .filter(|&name| name != "?");
        Puzzle {
            id: String::new(),
            habit: None,
            theme: String::new(),
            title: Phrase::default(),
            ease: 1.0,
            stars: 1,
            index,
            side: report.side,
            played: report.played.clone(),
            question: main.question.clone(),
            threat: None,
            main,
            punishment: Vec::new(),
            rebuke: verdict.clone(),
            verdict,
            provenance: provenance.with("number", report.number),
            opponent: opponent.map(|name| message("puzzle-opponent").with("name", name)),
            streak: None,
        }
    }

    fn set_ease(&mut self, ease: f64) {
        self.ease = ease;
        self.stars = 1 + STARS.iter().filter(|&&share| ease < share).count();
    }

    /// Without a goal to aim at, the solver needs to know what to improve on.
    fn name_played_move(&mut self, played: Phrase) {
        let question = message("puzzle-instead").with("question", self.question.clone());
        self.main.question = question.with("played", played);
        self.question = self.main.question.clone();
    }

    fn start_with(&mut self, mut threat: Stage, played: Phrase) {
        let around = |id: &str, question: &Phrase| {
            let frame = message(id).with("played", played.clone());
            frame.with("question", question.clone())
        };
        threat.question = around("puzzle-threat", &threat.question);
        self.question = around("puzzle-both", &self.main.question);
        self.main.question = around("puzzle-defence", &self.main.question);
        self.threat = Some(threat);
    }

    /// What a file of games says before the first move.
    pub fn caption(&self) -> String {
        let sentences = [&self.question, &self.provenance].into_iter();
        paragraph(sentences.chain(&self.opponent).cloned()).for_file()
    }

    /// The move that was played, and its punishment.
    pub fn wrong_line(&self) -> Vec<String> {
        [std::slice::from_ref(&self.played), &self.punishment].concat()
    }
}
