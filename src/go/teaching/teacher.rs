//! Adding the lines, the reasons and the lessons to a review.

use futures::future::try_join_all;

use super::fates::Fates;
use super::lines::Sequence;
use super::reason::{Reason, Stones, Tag};
use super::{fights, tactics};
use crate::engine::EngineError;
use crate::game::Pupils;
use crate::go::katago::{Position, Table};
use crate::go::planes::Surveyor;
use crate::go::rating::traits::Situation;
use crate::go::values::MoveValues;
use crate::go::{Board, GoGame, Point};
use crate::record::{Analysis, BlackValue, Line, MoveReport, Thresholds};

const OTHER_LINE_MOVES: usize = 3;
const MOST_ALTERNATIVES: usize = 3;
/// An alternative is equal to the best move within this many points.
const EQUAL_POINTS: f64 = 1.0;
/// For a player whose level is unknown: 8k.
const USUAL_LEVEL: f64 = -7.0;
/// A move that players so many ranks stronger find is the next thing to learn.
const NEXT_STEP: f64 = 3.0;
/// The evaluations that the lessons' lines may take, for each move of the game.
const EVALUATIONS_A_MOVE: f64 = 0.5;

pub struct Teacher<'a> {
    pub game: &'a GoGame,
    /// Before each move.
    pub boards: Vec<Board>,
    pub values: &'a [Option<MoveValues>],
    pub thresholds: Thresholds,
    pub pupils: Pupils<'a>,
}

/// The error that a lesson is told by.
pub struct Example {
    index: usize,
    stones: Stones,
}

impl Teacher<'_> {
    /// Explains the errors and chooses the lessons.
    pub fn explain(&self, analysis: &mut Analysis<GoGame>) -> Vec<Example> {
        let mut reach = vec![None; analysis.moves.len()];
        let mut subjects = vec![None; analysis.moves.len()];
        for (index, report) in analysis.moves.iter_mut().enumerate() {
            let Some(values) = self.values[index].as_ref().filter(|_| report.is_error()) else {
                continue;
            };
            self.add_lines(index, values, report);
            let reasons = self.reasons(index, values, report);
            subjects[index] = reasons.first().map(|reason| reason.stones.clone());
            for reason in reasons {
                report.add_reason(reason.tag, reason.sentence);
                for stone in reason.stones.points {
                    let name = self.game.size.name(Some(stone));
                    if !report.details.stones.contains(&name) {
                        report.details.stones.push(name);
                    }
                }
            }
            let good: Vec<Point> = report
                .lines
                .iter()
                .filter_map(|line| self.first_point(line))
                .collect();
            if let Some([found_by, within_reach]) = self.shares_who_play(index, values, &good) {
                report.found_by = Some(found_by);
                reach[index] = Some(within_reach);
            }
        }
        let keys = analysis.choose_lessons(&reach).into_iter();
        keys.filter_map(|index| {
            Some(Example {
                index,
                stones: subjects[index].take()?,
            })
        })
        .collect()
    }

    /// Plays both lines of each example on, until their results are on the board.
    pub async fn play_out(
        &self,
        analysis: &mut Analysis<GoGame>,
        examples: &[Example],
        table: &Table<'_>,
    ) -> Result<(), EngineError> {
        let evaluated = self.values.iter().flatten().count() as f64;
        let most =
            (EVALUATIONS_A_MOVE * evaluated / (2 * examples.len().max(1)) as f64).ceil() as usize;
        let positions = Position::of_game(self.game);
        let mut lines = Vec::new();
        for (index, report) in analysis.moves.iter_mut().enumerate() {
            let Some(example) = examples.iter().find(|example| example.index == index) else {
                continue;
            };
            let both = [
                (self.start(index), report.lines.first_mut()),
                (self.after_error(index), report.refutation.as_mut()),
            ];
            for (start, line) in both {
                let position = &positions[index];
                lines.extend(line.map(|line| async move {
                    let first = start.moves.len();
                    let mut sequence = start.followed_by(&line.moves);
                    sequence
                        .play_out(position, &example.stones, most, table)
                        .await?;
                    line.moves = sequence.names(first);
                    Ok(())
                }));
            }
        }
        try_join_all(lines).await.map(drop)
    }

    fn start(&self, index: usize) -> Sequence {
        Sequence::new(
            &self.boards[index],
            self.game.moves[index].side,
            self.game.rules.allows_suicide(),
        )
    }

    fn after_error(&self, index: usize) -> Sequence {
        let mut sequence = self.start(index);
        sequence.play(self.game.moves[index].point);
        sequence
    }

    fn first_point(&self, line: &Line<BlackValue>) -> Option<Point> {
        self.game.size.parse_point(line.moves.first()?)
    }

    fn earlier_point(&self, index: usize, back: usize) -> Option<Point> {
        self.game.moves[index.checked_sub(back)?].point
    }

    /// The refutation, the line of the best move, and those of the others that are as good.
    fn add_lines(&self, index: usize, values: &MoveValues, report: &mut MoveReport<GoGame>) {
        let line = |start: Sequence, names: &[String], eval| {
            let first = start.moves.len();
            let moves = start.followed_by(names).names(first);
            (!moves.is_empty()).then_some(Line { moves, eval })
        };
        report.refutation = line(self.after_error(index), &values.refutation, values.played);
        let Some((best, others)) = values.candidates.split_first() else {
            return;
        };
        report
            .lines
            .extend(line(self.start(index), &best.moves, values.best));
        let equals = others.iter().filter(|other| {
            other.moves.first() != Some(&report.played)
                && self.are_equal(best.value, other.value)
                && self.are_equal(values.best, other.value)
        });
        let alternatives = equals.filter_map(|other| {
            line(
                self.start(index),
                &other.moves[..other.moves.len().min(OTHER_LINE_MOVES)],
                other.value,
            )
        });
        let alternatives: Vec<_> = alternatives.take(MOST_ALTERNATIVES).collect();
        report.lines.extend(alternatives);
    }

    fn are_equal(&self, one: BlackValue, other: BlackValue) -> bool {
        let tolerance = EQUAL_POINTS.min(self.thresholds.inaccuracy / 2.0);
        (one.lead.0 - other.lead.0).abs() <= tolerance
    }

    fn reasons(
        &self,
        index: usize,
        values: &MoveValues,
        report: &MoveReport<GoGame>,
    ) -> Vec<Reason> {
        let board = &self.boards[index];
        let step = &self.game.moves[index];
        let best = report.lines.first().and_then(|line| self.first_point(line));
        let mut on_the_board = tactics::of_move(board, step.side, step.point, best);
        let (Some(best), Some(if_best), Some(if_played)) =
            (best, &values.ownership_if_best, &values.ownership_if_played)
        else {
            return on_the_board;
        };
        let error = fights::Error {
            fates: Fates {
                board,
                mover: step.side,
                if_best,
                if_played,
            },
            played: step.point,
            best,
            last: self.earlier_point(index, 1),
            reply: report
                .refutation
                .as_ref()
                .and_then(|line| self.first_point(line)),
            loss: values.loss(step.side).0,
            gain: values.gain(step.side).map(f64::from),
        };
        let [grave, mut others] = error.reasons();
        if grave.iter().any(|reason| reason.tag == Tag::LosesRace) {
            on_the_board
                .retain(|reason| matches!(reason.tag, Tag::SelfAtari | Tag::LeavesStonesInAtari));
        }
        if !on_the_board.is_empty() {
            others.retain(|reason| reason.tag != Tag::LosesGround);
        }
        [grave, on_the_board, others].concat()
    }

    /// The share of the mover's peers who would play the first of the `good` moves, and that of
    /// slightly stronger players who would play any of them.
    fn shares_who_play(
        &self,
        index: usize,
        values: &MoveValues,
        good: &[Point],
    ) -> Option<[f64; 2]> {
        let Pupils { model, levels } = self.pupils;
        let board = &self.boards[index];
        let side = self.game.moves[index].side;
        let situation = Situation {
            board,
            side,
            layers: &Surveyor::default().layers(board),
            last: self.earlier_point(index, 1),
            own_last: self.earlier_point(index, 2),
            moves_played: index.saturating_sub(self.game.placements),
            priors: Some(values.glance.before.priors()?),
        };
        let described = situation.describe();
        let level = levels[side].map_or(USUAL_LEVEL, |level| model.underlying(level));
        let share = |points: &[Point], level| {
            let chances = model.chances(&described.alternatives, level);
            let wanted = described
                .points
                .iter()
                .zip(&chances)
                .filter(|(point, _)| points.contains(point));
            let share: f32 = wanted.map(|(_, chance)| chance).sum();
            (!chances.is_empty()).then(|| (f64::from(share.abs()) * 1000.0).round() / 1000.0)
        };
        Some([
            share(good.get(..1)?, level)?,
            share(good, level + NEXT_STEP)?,
        ])
    }
}
