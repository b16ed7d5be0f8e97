//! Adding the lines, the reasons, the praise and the lessons to a review.

use futures::future::try_join_all;

use super::error::Error;
use super::fact::{Fact, Finding};
use super::fates::Fates;
use super::lines::Sequence;
use super::peers::Choices;
use super::stones::Stones;
use super::{explanation, praise};
use crate::engine::EngineError;
use crate::game::Pupils;
use crate::go::engine::katago::{Lease, PolicyRequest, Position, Query};
use crate::go::review::values::MoveValues;
use crate::go::{Board, GoGame, Point};
use crate::record::{Analysis, BlackValue, Line, MoveReport, Side, Thresholds};

const OTHER_LINE_MOVES: usize = 3;
const MOST_ALTERNATIVES: usize = 3;
/// An alternative is equal to the best move within this many points.
const EQUAL_POINTS: f64 = 1.0;
/// The evaluations that the lessons' lines may take, for each move of the game.
const EVALUATIONS_A_MOVE: f64 = 0.5;
/// A move that more of the mover's peers play is no find.
const MOST_WHO_FIND: f64 = 0.25;
/// Of each side, so many moves are tested for praise.
const LIKELY_FINDS: usize = 3;

pub struct Teacher<'a> {
    pub game: &'a GoGame,
    /// Before each move.
    pub boards: Vec<Board>,
    pub values: &'a [Option<MoveValues>],
    pub thresholds: Thresholds,
    pub pupils: Pupils<'a>,
}

/// The engine's own move, where most of the mover's peers would play another.
struct LikelyFind {
    index: usize,
    found_by: f64,
    usual: Point,
    /// How much less the network likes the usual move, in log-odds.
    contrast: f32,
}

impl Teacher<'_> {
    /// Explains the errors and chooses the lessons.
    pub fn explain(&self, analysis: &mut Analysis<GoGame>) {
        let mut reach = vec![None; analysis.moves.len()];
        for (index, report) in analysis.moves.iter_mut().enumerate() {
            let Some(values) = self.values[index].as_ref().filter(|_| report.is_error()) else {
                continue;
            };
            self.add_lines(index, values, report);
            if let Some(error) = self.error(index, self.game.moves[index].point, values) {
                self.add_facts(
                    report,
                    &explanation::findings(&error.without_shared_exchanges()),
                );
            }
            let good = Vec::from_iter(
                report
                    .lines
                    .iter()
                    .filter_map(|line| self.first_point(line)),
            );
            if let Some((&best, choices)) = good.first().zip(self.choices(index)) {
                report.found_by = Some(choices.peers_who_play(best));
                reach[index] = Some(choices.stronger_who_play(&good));
            }
        }
        analysis.choose_lessons(&reach);
    }

    fn add_facts(&self, report: &mut MoveReport<GoGame>, findings: &[Finding]) {
        let mut facts: Vec<Fact> = Vec::new();
        for finding in findings {
            let mut fact = finding.fact(self.game.size);
            // Stones are named by the first of them, and keep that name from sentence to sentence.
            let has_same_stones = |earlier: &&Fact| {
                earlier.stones.len() == fact.stones.len()
                    && earlier.stones.iter().all(|own| fact.stones.contains(own))
            };
            if let Some(earlier) = facts.iter().find(has_same_stones) {
                fact.stones = earlier.stones.clone();
            }
            facts.push(fact);
        }
        facts.into_iter().for_each(|fact| report.add_fact(fact));
        let told = report
            .told_facts()
            .into_iter()
            .flat_map(|fact| fact.stones.clone());
        for name in Vec::from_iter(told) {
            if !report.details.stones.contains(&name) {
                report.details.stones.push(name);
            }
        }
    }

    fn choices(&self, index: usize) -> Option<Choices> {
        let priors = self.values[index].as_ref()?.glance.before.priors()?;
        Choices::new(self.game, index, &self.boards[index], priors, self.pupils)
    }

    /// `values` are those of a move at `played`, in place of the move at `index`.
    fn error<'a>(
        &'a self,
        index: usize,
        played: Option<Point>,
        values: &'a MoveValues,
    ) -> Option<Error<'a>> {
        let (board, mover) = (&self.boards[index], self.game.moves[index].side);
        let mut after = board.clone();
        after.play(mover, played, true).ok()?;
        let points = |start: Sequence, names: &[String]| {
            let first = start.moves.len();
            let moves = start.followed_by(names).moves;
            Vec::from_iter(moves.into_iter().skip(first).map_while(|point| point))
        };
        let mut answered = self.start(index);
        answered.play(played);
        Some(Error {
            fates: Fates {
                board,
                mover,
                if_best: values.ownership_if_best.as_ref()?,
                if_played: values.ownership_if_played.as_ref()?,
            },
            after,
            played,
            best_line: points(self.start(index), &values.candidates.first()?.moves),
            refutation: points(answered, &values.refutation),
            last: self.game.point_before(index, 1),
            loss: values.loss(mover).0,
            gain: values.gain(mover).map(f64::from),
        })
    }

    /// Praises the moves that are far better than the usual one at their player's level.
    pub async fn praise(
        &self,
        analysis: &mut Analysis<GoGame>,
        visits: u32,
        lease: &Lease<'_>,
    ) -> Result<(), EngineError> {
        let positions = Position::of_game(self.game);
        let finds = Side::BOTH
            .into_iter()
            .flat_map(|side| self.likely_finds(analysis, side));
        let finds = Vec::from_iter(finds);
        let ask = |find: &LikelyFind| {
            let query = Query::value(positions[find.index].after(Some(find.usual)), visits);
            lease.ask(
                query
                    .with_policy(PolicyRequest::FAVOURITES)
                    .with_ownership(),
            )
        };
        for (find, answer) in finds.iter().zip(try_join_all(finds.iter().map(ask)).await?) {
            let Some(own) = &self.values[find.index] else {
                continue;
            };
            let usual = MoveValues {
                played: answer.value,
                pass: None,
                refutation: answer.line(),
                ownership_if_played: answer.ownership,
                ..own.clone()
            };
            if let Some(error) = self.error(find.index, Some(find.usual), &usual)
                && error.loss >= self.thresholds.inaccuracy.midpoint(self.thresholds.mistake)
            {
                let report = &mut analysis.moves[find.index];
                self.add_facts(report, &praise::findings(&error));
                report.found_by = Some(find.found_by);
            }
        }
        Ok(())
    }

    fn likely_finds(&self, analysis: &Analysis<GoGame>, side: Side) -> Vec<LikelyFind> {
        let likely_find = |(index, report): (usize, &MoveReport<GoGame>)| {
            let is_best = report.side == side && report.best.as_ref() == Some(&report.played);
            let played = self.game.moves[index].point.filter(|_| is_best)?;
            let priors = self.values[index].as_ref()?.glance.before.priors()?;
            let prior = |point| priors.log_prior(self.game.size.index(point));
            let choices = self.choices(index)?;
            let (usual, found_by) = (choices.usual_move()?, choices.peers_who_play(played));
            let contrast = prior(played)? - prior(usual)?;
            (usual != played && found_by <= MOST_WHO_FIND).then_some(LikelyFind {
                index,
                found_by,
                usual,
                contrast,
            })
        };
        let mut finds = Vec::from_iter(analysis.moves.iter().enumerate().filter_map(likely_find));
        finds.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
        finds.truncate(LIKELY_FINDS);
        finds
    }

    /// Plays both lines of each lesson on, until their results are on the board.
    pub async fn play_out(
        &self,
        analysis: &mut Analysis<GoGame>,
        lease: &Lease<'_>,
    ) -> Result<(), EngineError> {
        let lessons = Side::BOTH
            .into_iter()
            .flat_map(|side| analysis.told_lessons(side));
        let examples = Vec::from_iter(lessons.map(|lesson| lesson.moves[0]));
        let evaluated = self.values.iter().flatten().count() as f64;
        let most =
            (EVALUATIONS_A_MOVE * evaluated / (2 * examples.len().max(1)) as f64).ceil() as usize;
        let positions = Position::of_game(self.game);
        let mut lines = Vec::new();
        for (index, report) in analysis.moves.iter_mut().enumerate() {
            let Some(subject) = self.subject(report).filter(|_| examples.contains(&index)) else {
                continue;
            };
            let both = [
                (self.start(index), report.lines.first_mut()),
                (self.after_error(index), report.refutation.as_mut()),
            ];
            for (start, line) in both {
                let (position, subject) = (&positions[index], subject.clone());
                lines.extend(line.map(|line| async move {
                    let first = start.moves.len();
                    let mut sequence = start.followed_by(&line.moves);
                    sequence.play_out(position, &subject, most, lease).await?;
                    line.moves = sequence.names(first);
                    Ok(())
                }));
            }
        }
        try_join_all(lines).await.map(drop)
    }

    /// The stones that an error's lines are about. The better move stands in where there are none.
    fn subject(&self, error: &MoveReport<GoGame>) -> Option<Stones> {
        let size = self.game.size;
        let about_stones = error.facts.iter().find_map(|fact| {
            let points = fact
                .stones
                .iter()
                .filter_map(|name| size.parse_point(name))
                .collect();
            Some(Stones {
                side: fact.owner?,
                points,
            })
        });
        about_stones.or_else(|| {
            let points = vec![self.first_point(error.lines.first()?)?];
            Some(Stones {
                side: error.side,
                points,
            })
        })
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
}
