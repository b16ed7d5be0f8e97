//! Adding the lines, the reasons, the praise and the lessons to a review.

use futures::future::try_join_all;
use shakmaty::{Move, Position};

use super::claim::Claim;
use super::error::{Chance, Error};
use super::explanation::{self, Evidence};
use super::fact::{Fact, Kind, Stance};
use super::{book, file_lines, means, praise, threats};
use crate::chess::engine::maia::Maia;
use crate::chess::game::{fen, legal_line, san_move};
use crate::chess::review::search::Search;
use crate::chess::review::{Alternative, Evaluations};
use crate::chess::rules::draws;
use crate::chess::rules::tactics::Sequence;
use crate::chess::{ChessGame, side_of};
use crate::engine::EngineError;
use crate::record::{Analysis, BySide, Fact as _, Line, MoveReport, WhiteScore};

const OTHER_LINE_PLIES: usize = 4;
/// How much is shown of a line that wins nothing.
const QUIET_PLIES: usize = 6;
/// A threat has to promise this share of what the error loses.
const LEAST_THREAT: f64 = 0.6;
/// In centipawns: a capture that "cannot" be played is at least so much worse than the best move.
const LEAST_POISON: i32 = 80;
/// For a player whose level is unknown.
const USUAL_RATING: f64 = 1500.0;
/// A move that players so much stronger find is the next thing to learn.
const NEXT_STEP: f64 = 200.0;

pub struct Teacher<'a> {
    pub game: &'a ChessGame,
    pub evaluations: &'a Evaluations,
    pub maia: Option<&'a Maia>,
    pub levels: BySide<Option<f64>>,
    /// Without an engine, only the lines themselves test what is said.
    pub search: Option<Search<'a>>,
}

impl Teacher<'_> {
    /// Explains the errors and chooses the lessons.
    pub async fn explain(&self, analysis: &mut Analysis<ChessGame>) -> Result<(), EngineError> {
        analysis.opening = book::opening(self.game);
        let explaining = analysis.moves.iter_mut().enumerate();
        let reach = explaining.map(|(index, report)| self.explain_move(index, report));
        let reach = try_join_all(reach).await?;
        analysis.choose_lessons(&reach);
        Ok(())
    }

    /// Returns the share of slightly stronger players who would have avoided an error.
    async fn explain_move(
        &self,
        index: usize,
        report: &mut MoveReport<ChessGame>,
    ) -> Result<Option<f64>, EngineError> {
        let position = &self.game.positions[index];
        report.details.fen = Some(fen(position));
        if let Some(offer) = self
            .evaluations
            .sacrifices
            .get(&index)
            .filter(|_| !report.is_error())
        {
            report.add_fact(offer.fact(!position.turn()));
        }
        let Some(error) = self.error(index).filter(|_| report.is_error()) else {
            return Ok(None);
        };
        // The facts know only the rules of standard chess.
        let facts = match self.game.is_standard_chess() {
            true => explanation::facts(&error, &self.evidence(index, &error).await?),
            false => Vec::new(),
        };
        report.refutation = shown_line(error.allowed(), &facts, error.change.after);
        report
            .lines
            .extend(shown_line(error.missed(), &facts, error.change.before));
        report.best = report.lines.first().map(|best| best.moves[0].clone());
        self.add_alternatives(index, report);
        facts.into_iter().for_each(|fact| report.add_fact(fact));

        let firsts = report
            .lines
            .iter()
            .filter_map(|line| san_move(position, &line.moves[0]));
        let good = Vec::from_iter(firsts);
        let Some(&best) = good.first() else {
            return Ok(None);
        };
        report.found_by = self.share_who_play(index, &[best], 0.0);
        Ok(self.share_who_play(index, &good, NEXT_STEP))
    }

    /// Praises the engine's own moves where they were hard to find.
    pub async fn praise(&self, analysis: &mut Analysis<ChessGame>) -> Result<(), EngineError> {
        let Some(search) = &self.search else {
            return Ok(());
        };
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
            && let Some(fact) = praise::fact(change, second, found_by)
        {
            report.add_fact(fact);
            report.found_by = found_by;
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

    fn error(&self, index: usize) -> Option<Error> {
        let game = self.game;
        let (action, change) = (
            game.plies[index].action?,
            self.evaluations.change(game, index)?,
        );
        let start = &game.positions[index];
        let better = self
            .engine_line(index)
            .unwrap_or_else(|| file_lines::better_line(game, index));
        let refutation = self
            .engine_line(index + 1)
            .unwrap_or_else(|| file_lines::continuation(game, self.evaluations, index + 1));
        Some(Error {
            played: Sequence::new(start, [action].into_iter().chain(refutation)),
            best: Sequence::new(start, better),
            change,
            last: game.plies[..index].last().and_then(|ply| ply.action),
        })
    }

    async fn evidence(&self, index: usize, error: &Error) -> Result<Evidence, EngineError> {
        let (allowed, missed, threat, poisons) = futures::try_join!(
            self.tested_claim(index, error, error.allowed()),
            self.tested_claim(index, error, error.missed()),
            self.threat(index, error),
            try_join_all(
                [error.allowed(), error.missed()].map(|chance| self.poison(index, error, chance))
            ),
        )?;
        Ok(Evidence {
            allowed,
            missed,
            threat,
            poisons: poisons.into_iter().flatten().collect(),
            may_claim_draw: draws::may_be_claimed(self.game, index + 1),
        })
    }

    /// The end of an engine's line is its least sure part, so the search goes on from there.
    async fn tested_claim(
        &self,
        index: usize,
        error: &Error,
        chance: Chance<'_>,
    ) -> Result<Option<Claim>, EngineError> {
        let Some(claim) = Claim::of(error, chance) else {
            return Ok(None);
        };
        let (line, rest) = chance.line.moves.split_at(claim.end);
        let Some(claim) = claim.after(chance, rest.to_vec()) else {
            return Ok(None);
        };
        Ok(match &self.search {
            Some(search) => claim.after(chance, search.play_after(index, line).await?.moves),
            None => Some(claim),
        })
    }

    async fn poison(
        &self,
        index: usize,
        error: &Error,
        chance: Chance<'_>,
    ) -> Result<Option<Fact>, EngineError> {
        let Some((search, answer)) = self.search.as_ref().zip(means::obvious_answer(chance)) else {
            return Ok(None);
        };
        let line = [&chance.line.moves[..=chance.first], &[answer]].concat();
        let sequel = search.play_after(index, &line).await?;
        let declined = if chance.stance == Stance::Misses {
            error.change.before
        } else {
            error.change.after
        };
        let for_winner = |score: WhiteScore| score.clamped_for(side_of(chance.winner)).0;
        let is_worse = sequel
            .score
            .is_some_and(|score| for_winner(score) >= for_winner(declined) + LEAST_POISON);
        Ok(means::poison(chance, answer, sequel.moves).filter(|_| is_worse))
    }

    /// The move of the refutation that the opponent would have played even if it had been their turn.
    async fn threat(&self, index: usize, error: &Error) -> Result<Option<Move>, EngineError> {
        let is_answer = |reply: Move| reply.to() == error.action().to();
        let Some(reply) = error.reply().filter(|&reply| !is_answer(reply)) else {
            return Ok(None);
        };
        let plain = threats::plain_threat(error);
        let Some(search) = &self.search else {
            return Ok(plain);
        };
        let threat = plain.unwrap_or(reply);
        let is_real = search.threat(index, threat).await?.is_some_and(|score| {
            let promised = error.before() - score.clamped_for(error.change.mover).0;
            f64::from(promised) >= LEAST_THREAT * f64::from(error.loss())
        });
        Ok(is_real.then_some(threat))
    }
}

/// As far as the facts need it.
fn shown_line(chance: Chance, facts: &[Fact], eval: WhiteScore) -> Option<Line<WhiteScore>> {
    let is_missed = |fact: &&Fact| fact.tag.stance == Stance::Misses;
    let own = facts
        .iter()
        .filter(|fact| is_missed(fact) == (chance.stance == Stance::Misses));
    let is_conclusive = own.clone().any(Fact::is_concrete);
    let own = own.filter(|fact| fact.tag.kind != Kind::Poison);
    let needed = own.map(|fact| fact.line.len()).max().unwrap_or(0);
    let plies = if is_conclusive {
        needed
    } else {
        needed.max(QUIET_PLIES - chance.first)
    };
    line(chance.line, chance.first, chance.first + plies, eval)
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
