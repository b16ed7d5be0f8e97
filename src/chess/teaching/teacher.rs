//! Adding the lines, the reasons, the praise and the lessons to a review.

use futures::future::try_join_all;
use shakmaty::Move;

use super::reasons::{Error, Point};
use super::{file_lines, praise, pressure};
use crate::chess::game::{fen, legal_line, san_move};
use crate::chess::maia::Maia;
use crate::chess::review::{Alternative, Evaluations};
use crate::chess::search::Search;
use crate::chess::tactics::Sequence;
use crate::chess::{ChessGame, book};
use crate::engine::EngineError;
use crate::record::{Analysis, BySide, Line, MoveReport, WhiteScore};

const OTHER_LINE_PLIES: usize = 4;
const VARIANT_LINE_PLIES: usize = 6;
/// For a player whose level is unknown.
const USUAL_RATING: f64 = 1500.0;
/// A move that players so much stronger find is the next thing to learn.
const NEXT_STEP: f64 = 200.0;

pub struct Teacher<'a> {
    pub game: &'a ChessGame,
    pub evaluations: &'a Evaluations,
    pub maia: Option<&'a Maia>,
    pub levels: BySide<Option<f64>>,
}

impl Teacher<'_> {
    /// Explains the errors and chooses the lessons.
    pub fn explain(&self, analysis: &mut Analysis<ChessGame>) {
        analysis.opening = book::opening(self.game);
        let mut reach = vec![None; analysis.moves.len()];
        for (index, report) in analysis.moves.iter_mut().enumerate() {
            report.details.fen = Some(fen(&self.game.positions[index]));
            if report.is_error() {
                self.explain_error(index, report);
                let good: Vec<Move> = report
                    .lines
                    .iter()
                    .filter_map(|line| san_move(&self.game.positions[index], &line.moves[0]))
                    .collect();
                if let Some(&best) = good.first() {
                    report.found_by = self.share_who_play(index, &[best], 0.0);
                    reach[index] = self.share_who_play(index, &good, NEXT_STEP);
                }
            }
        }
        analysis.choose_lessons(&reach);
    }

    /// Praises the engine's own moves where they were hard to find.
    pub async fn praise(
        &self,
        analysis: &mut Analysis<ChessGame>,
        search: &Search<'_>,
    ) -> Result<(), EngineError> {
        let book = analysis.opening.as_ref().map_or(0, |opening| opening.plies);
        let judged = analysis.moves.iter_mut().enumerate().skip(book);
        let plain =
            judged.filter(|(_, report)| report.loss.is_some() && report.judgement.is_none());
        try_join_all(plain.map(|(index, report)| self.praise_move(index, report, search))).await?;
        Ok(())
    }

    async fn praise_move(
        &self,
        index: usize,
        report: &mut MoveReport<ChessGame>,
        search: &Search<'_>,
    ) -> Result<(), EngineError> {
        let game = self.game;
        if self.evaluations.is_best(game, index)
            && let Some(change) = self.evaluations.change(game, index)
            && let found_by = self.share_who_play(index, game.plies[index].action.as_slice(), 0.0)
            && praise::may_deserve(game, index, change, found_by)
            && let Some(second) = search.best_other_move(index).await?
            && let Some((tag, sentence)) = praise::reason(change, second, found_by)
        {
            report.add_reason(tag, sentence);
        }
        Ok(())
    }

    /// Of the players who stand `above` the mover of ply `index`.
    fn share_who_play(&self, index: usize, moves: &[Move], above: f64) -> Option<f64> {
        let rating = self.levels[self.game.mover(index)].unwrap_or(USUAL_RATING) + above;
        let opinion = self
            .maia?
            .opinions(rating as u16, &[&self.game.positions[..=index]])
            .pop()?;
        let share: f32 = moves.iter().map(|&action| opinion.chance(action)).sum();
        // More digits would tell only of the processor.
        Some((f64::from(share) * 1000.0).round() / 1000.0)
    }

    /// The engine's line from ply `index` on, which may be missing.
    fn engine_line(&self, index: usize) -> Option<Vec<Move>> {
        let line = legal_line(&self.game.positions[index], &self.evaluations.lines[index]);
        let moves: Vec<Move> = line.map(|step| step.action).collect();
        (!moves.is_empty()).then_some(moves)
    }

    fn add_alternatives(&self, index: usize, report: &mut MoveReport<ChessGame>) {
        let Some(alternatives) = self.evaluations.alternatives.get(&index) else {
            return;
        };
        let start = &self.game.positions[index];
        let mut good_moves = Vec::from_iter(report.best.clone());
        for Alternative {
            line: other,
            is_as_strong,
        } in alternatives
        {
            let moves = legal_line(start, &other.moves).map(|step| step.action);
            let moves = Sequence::new(start, moves);
            good_moves.push(moves.san(0));
            if *is_as_strong {
                report
                    .lines
                    .extend(line(&moves, 0, OTHER_LINE_PLIES, other.score));
            }
        }
        report.details.good_moves = Some(good_moves);
    }

    fn explain_error(&self, index: usize, report: &mut MoveReport<ChessGame>) {
        let game = self.game;
        let (Some(action), Some(change)) = (
            game.plies[index].action,
            self.evaluations.change(game, index),
        ) else {
            return;
        };
        let start = &game.positions[index];
        let better = self
            .engine_line(index)
            .unwrap_or_else(|| file_lines::better_line(game, index));
        let refutation = self
            .engine_line(index + 1)
            .unwrap_or_else(|| file_lines::continuation(game, self.evaluations, index + 1));
        let error = Error {
            played: &Sequence::new(start, [action].into_iter().chain(refutation)),
            best: &Sequence::new(start, better),
            change,
            last: game.plies[..index].last().and_then(|ply| ply.action),
        };
        let (allowed, missed) = if game.is_standard_chess() {
            (error.allowed(), error.missed())
        } else {
            (without_reason(), without_reason())
        };
        report.refutation = line(error.played, 1, allowed.plies, change.after);
        report
            .lines
            .extend(line(error.best, 0, missed.plies, change.before));
        report.best = report.lines.first().map(|best| best.moves[0].clone());
        self.add_alternatives(index, report);
        let mut points = [allowed, missed];
        if change.before.mating_side() == Some(change.mover) && change.after.mating_side().is_none()
        {
            points.reverse();
        }
        for Point { reasons, .. } in points {
            for reason in reasons {
                report.add_reason(reason.tag, reason.sentence);
            }
        }
        if report.reasons.is_empty()
            && game.is_standard_chess()
            && let Some(reason) = pressure::reason(&error)
        {
            report.add_reason(reason.tag, reason.sentence);
        }
    }
}

/// The motifs know only the rules of standard chess.
fn without_reason() -> Point {
    Point {
        reasons: Vec::new(),
        plies: VARIANT_LINE_PLIES,
    }
}

/// The plies of `sequence` from `first` up to `end`, if it has any of them.
fn line(
    sequence: &Sequence,
    first: usize,
    end: usize,
    eval: WhiteScore,
) -> Option<Line<WhiteScore>> {
    let plies = first..end.min(sequence.moves.len());
    let moves: Vec<String> = plies.map(|ply| sequence.san(ply)).collect();
    (!moves.is_empty()).then_some(Line { moves, eval })
}
