//! Asking the engine which moves of a position are right, and how the wrong ones nearby are punished.

use futures::future::try_join_all;

use super::view::{ELSEWHERE, View};
use crate::coach::homework::{Ask, Goal, Grade, Stage};
use crate::engine::EngineError;
use crate::go::drawing::page::position_data;
use crate::go::engine::katago::{Answer, Candidate, Lease, Position, Query};
use crate::go::review::DEFAULT_THRESHOLDS;
use crate::go::{Board, GoGame, Point, Size};

/// The share of a search's visits that the right moves must draw.
const LEAST_SHARE: f64 = 0.6;
/// A move within so many points of the answer is as good.
const EQUAL_POINTS: f64 = 1.0;
/// How many of those there may be: usually, and where other moves may be close behind too.
const MOST_EQUALS: usize = 1;
const MOST_EQUALS_IF_LENIENT: usize = 2;
/// The guesses within so many lines of the answer get a reply, each from so many visits.
const NEARBY: u8 = 2;
const VISITS_OF_A_GUESS: u32 = 4;
const MOST_ASKS: usize = 3;
const MOVES_OF_A_REPLY: usize = 3;

/// The move to find in a position.
pub struct Choice {
    pub line: Vec<String>,
    /// The mover's.
    pub lead: f64,
    pub equals: Vec<String>,
    /// Worse, but no error.
    fair: Vec<String>,
    /// The other moves that the search looked at.
    rivals: Vec<String>,
}

impl Choice {
    /// For a goal that is about some stones: a move elsewhere may be as large, but does not reach it.
    pub fn keep_local(&mut self, size: Size) {
        let answer = size.parse_point(&self.line[0]);
        let is_elsewhere = |name: &mut String| {
            let points = size.parse_point(name).zip(answer);
            points.is_none_or(|(point, answer)| point.distance(answer) > ELSEWHERE)
        };
        self.fair.extend(self.equals.extract_if(.., is_elsewhere));
    }
}

pub struct Examiner<'a> {
    pub game: &'a GoGame,
    pub lease: &'a Lease<'a>,
    pub visits: u32,
}

impl Examiner<'_> {
    async fn search(&self, position: &Position, visits: u32) -> Result<Answer, EngineError> {
        self.lease.ask(Query::value(position.clone(), visits)).await
    }

    pub async fn glance(&self, position: &Position) -> Result<Answer, EngineError> {
        self.search(position, self.visits / 4).await
    }

    /// The move `expected`, if the search bears it out. Unless it `is_lenient`, all else is an error.
    pub async fn confirm(
        &self,
        position: &Position,
        expected: &str,
        is_lenient: bool,
    ) -> Result<Option<Choice>, EngineError> {
        // Most positions fail at the first search, which is cheap.
        if choice(
            position,
            &self.glance(position).await?,
            expected,
            is_lenient,
        )
        .is_none()
        {
            return Ok(None);
        }
        Ok(choice(
            position,
            &self.search(position, self.visits).await?,
            expected,
            is_lenient,
        ))
    }

    /// The `position` is that before the move at `index`.
    pub async fn stage(
        &self,
        index: usize,
        mut position: Position,
        first: &Choice,
        goal: Goal,
        view: &View,
    ) -> Result<Stage, EngineError> {
        let game = self.game;
        let mut line = view.cut(&first.line);
        // A big point has no sequence to read.
        if matches!(goal, Goal::Biggest | Goal::Improve) {
            line.truncate(1);
        }
        let (mover, mut board) = (position.mover(), game.board_after(index));
        let mut asks = vec![self.ask(&position, &board, first, view).await?];
        for (ply, expected) in line
            .iter()
            .enumerate()
            .step_by(2)
            .skip(1)
            .take(MOST_ASKS - 1)
        {
            for name in &line[ply - 2..ply] {
                let point = game.size.parse_point(name);
                board
                    .play(position.mover(), point, game.rules.allows_suicide())
                    .ok();
                position = position.after(point);
            }
            match self.confirm(&position, expected, false).await? {
                Some(choice) => asks.push(self.ask(&position, &board, &choice, view).await?),
                None => break,
            }
        }
        // The end of a search's line has had few visits.
        line.truncate(2 * asks.len() + 1);
        Ok(Stage {
            start: position_data(game, index),
            window: view.window(),
            question: goal.question(mover),
            line,
            asks,
        })
    }

    async fn ask(
        &self,
        position: &Position,
        board: &Board,
        choice: &Choice,
        view: &View,
    ) -> Result<Ask, EngineError> {
        let (size, mover) = (self.game.size, position.mover());
        let answer = size.parse_point(&choice.line[0]);
        let is_likely = |point: &Point| {
            answer.is_some_and(|answer| answer.distance(*point) <= NEARBY)
                || choice.rivals.contains(&size.name(Some(*point)))
        };
        let is_legal = |point: &Point| board.clone().play(mover, Some(*point), false).is_ok();
        let guesses = board
            .empty_points()
            .filter(|&point| Some(point) != answer && view.shows(point));
        let guesses = Vec::from_iter(guesses.filter(is_likely).filter(is_legal));
        let search = async |&point: &Point| {
            self.search(&position.after(Some(point)), VISITS_OF_A_GUESS)
                .await
        };
        let mut ask = Ask::default();
        for (point, found) in guesses
            .iter()
            .zip(try_join_all(guesses.iter().map(search)).await?)
        {
            let name = size.name(Some(*point));
            let loss = choice.lead - found.value.for_mover(mover).lead.0;
            let seems_fair = !choice.rivals.contains(&name) && loss < DEFAULT_THRESHOLDS.inaccuracy;
            let grade = if seems_fair || choice.fair.contains(&name) {
                Grade::Fair
            } else {
                Grade::Wrong
            };
            let is_answer = |own: &String| *own == choice.line[0] || choice.equals.contains(own);
            let line = found.line();
            let grade = if grade == Grade::Wrong && line.first().is_some_and(is_answer) {
                Grade::Forestalled
            } else {
                grade
            };
            let secret = line
                .into_iter()
                .take(MOVES_OF_A_REPLY)
                .take_while(|own| !is_answer(own));
            ask.add(name, grade, view.cut(&Vec::from_iter(secret)));
        }
        ask.accept(choice.equals.clone());
        Ok(ask)
    }
}

fn choice(
    position: &Position,
    answer: &Answer,
    expected: &str,
    is_lenient: bool,
) -> Option<Choice> {
    let (best, others) = answer.candidates.split_first()?;
    let lead = |own: &Candidate| own.value.for_mover(position.mover()).lead.0;
    let is_equal = |own: &&Candidate| (lead(best) - lead(own)).abs() <= EQUAL_POINTS;
    let is_fair =
        |own: &&Candidate| !is_equal(own) && lead(best) - lead(own) < DEFAULT_THRESHOLDS.inaccuracy;
    let name = |own: &Candidate| own.moves[0].clone();
    let choice = Choice {
        line: best.moves.clone(),
        lead: lead(best),
        equals: others.iter().filter(is_equal).map(name).collect(),
        fair: others.iter().filter(is_fair).map(name).collect(),
        rivals: others.iter().map(name).collect(),
    };
    let visits = |own: &Candidate| f64::from(own.visits);
    let drawn: f64 = answer.candidates.iter().filter(is_equal).map(visits).sum();
    let is_settled = drawn >= LEAST_SHARE * answer.candidates.iter().map(visits).sum::<f64>();
    let is_clear = match is_lenient {
        true => {
            choice.equals.len() <= MOST_EQUALS_IF_LENIENT
                && others
                    .iter()
                    .all(|own| lead(own) <= lead(best) + EQUAL_POINTS)
        }
        false => choice.equals.len() <= MOST_EQUALS && choice.fair.is_empty(),
    };
    (choice.line[0] == expected && expected != "pass" && is_settled && is_clear).then_some(choice)
}
