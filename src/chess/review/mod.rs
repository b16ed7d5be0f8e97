//! From evaluations to the `Analysis` of a chess game.

pub mod brilliant;
pub mod budget;
pub mod division;
pub mod judgement;
pub(super) mod measures;
pub(super) mod other_moves;
pub mod search;

use std::collections::HashMap;

use shakmaty::Position;

use super::engine::uci::{Answer, EngineLine};
use super::game::{self, ChessGame, first_move, is_won, legal_line};
use super::review::brilliant::Offer;
use super::review::division::Divider;
use super::review::judgement::Change;
use super::review::measures::{Figures, Start};
use super::rules::variant;
use crate::input::BadGame;
use crate::record::accuracy::{self, Step};
use crate::record::{
    Analysis, BySide, Classification, EngineInfo, Judgement, MoveReport, Origin, Scope, Side,
    Warning, WarningCode, WhiteScore,
};
use crate::text::counted;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub classification: Classification,
    pub divider: Divider,
    pub scope: Scope,
}

/// Beside an error and the best move, one that would have been no error.
#[derive(Clone, Debug)]
pub struct Alternative {
    pub line: EngineLine,
    pub is_as_strong: bool,
}

/// What is known about a game's positions. `scores` and `lines` have one entry for each.
#[derive(Clone, Debug, Default)]
pub struct Evaluations {
    pub scores: Vec<Option<WhiteScore>>,
    /// The engine's best line, in UCI notation.
    pub lines: Vec<Vec<String>>,
    pub alternatives: HashMap<usize, Vec<Alternative>>,
    pub sacrifices: HashMap<usize, Offer>,
    pub cut_positions: usize,
    pub missing_evals: usize,
}

impl Evaluations {
    /// What Lichess counts the start position as.
    pub const STANDARD_START: WhiteScore = WhiteScore::Cp(15);

    /// Nothing but what needs no engine: a draw with no move left is level.
    pub fn new(game: &ChessGame) -> Evaluations {
        let mut scores = vec![None; game.positions.len()];
        if game.end().legal_moves().is_empty() && !is_won(game.end()) {
            scores[game.plies.len()] = Some(WhiteScore::Cp(0));
        }
        Evaluations {
            scores,
            lines: vec![Vec::new(); game.positions.len()],
            ..Evaluations::default()
        }
    }

    /// The file's own evaluations.
    pub fn embedded(game: &ChessGame) -> Result<Evaluations, BadGame> {
        if !game.plies.is_empty() && game.plies.iter().all(|ply| ply.eval.is_none()) {
            return Err(BadGame::whole(
                "the game has no [%eval] comments; leave out --evals embedded to use an engine",
            ));
        }
        let start = (game.has_standard_start() || game.is_chess960())
            .then_some(Evaluations::STANDARD_START);
        let mut scores: Vec<_> = std::iter::once(start)
            .chain(game.plies.iter().map(|ply| ply.eval))
            .collect();
        if is_won(game.end()) {
            scores[game.plies.len()] = None;
        }
        let missing_evals = game
            .plies
            .iter()
            .rev()
            .skip(1)
            .filter(|ply| ply.eval.is_none())
            .count();
        Ok(Evaluations {
            scores,
            lines: vec![Vec::new(); game.positions.len()],
            missing_evals,
            ..Evaluations::default()
        })
    }

    pub fn take_line(&mut self, plies: usize, answer: Answer) {
        self.cut_positions += usize::from(answer.was_cut);
        if let Some(line) = answer.lines.into_iter().next() {
            self.lines[plies] = line.moves;
        }
    }

    /// Whether the position after so many `plies` could have a score, and has none.
    pub fn lacks(&self, game: &ChessGame, plies: usize) -> bool {
        self.scores[plies].is_none() && !is_won(&game.positions[plies])
    }

    /// The evaluations around ply `index`, if it is a move and both are known.
    pub fn change(&self, game: &ChessGame, index: usize) -> Option<Change> {
        game.plies[index].action?;
        Some(Change {
            mover: game.mover(index),
            before: self.scores[index]?,
            after: self.scores[index + 1]?,
        })
    }

    pub fn is_best(&self, game: &ChessGame, index: usize) -> bool {
        !self.lines[index].is_empty()
            && first_move(&game.positions[index], &self.lines[index]) == game.plies[index].action
    }

    /// The verdict on ply `index` if it is a fault. The engine's own first choice never is.
    pub fn error(&self, game: &ChessGame, index: usize, options: &Options) -> Option<Judgement> {
        let change = self
            .change(game, index)
            .filter(|change| options.scope.reviews(game.number(index), change.mover))?;
        change
            .judge(options.classification)
            .filter(|_| !self.is_best(game, index))
    }
}

pub fn review(
    game: &ChessGame,
    evaluations: &Evaluations,
    engine: EngineInfo,
    options: &Options,
) -> Analysis<ChessGame> {
    let variant = variant::title(game.start().variant());
    // Lichess's phases go by the material of standard chess.
    let divider = variant.map_or(options.divider, |_| Divider::Fixed);
    let mut analysis = Analysis {
        origin: Origin::default(),
        header: game.header.clone(),
        start: Start {
            fen: game::fen(game.start()),
            chess960: game.is_chess960(),
            variant: variant.map(Into::into),
        },
        engine,
        classification: options.classification,
        scope: options.scope,
        division: divider.divide(&game.positions),
        opening: None,
        turning_point: None,
        sides: BySide::default(),
        moves: Vec::with_capacity(game.plies.len()),
    };
    for (index, ply) in game.plies.iter().enumerate() {
        let side = game.mover(index);
        let phase = analysis.division.phase(index + 1);
        let mut report =
            MoveReport::<ChessGame>::unscored(game.number(index), side, game.san(index), phase);
        report.details.timing = ply.timing;
        if options.scope.evaluates(report.number) {
            report.eval_before = evaluations.scores[index].filter(|_| ply.action.is_some());
            report.eval = evaluations.scores[index + 1];
            report.win_percent = report.eval.map(|score| score.win_percent_for(Side::White));
            if options.scope.includes(side) {
                report.accuracy = step(&report).accuracy();
                judge(&mut report, game, index, evaluations, options);
            }
        }
        analysis.moves.push(report);
    }
    sum_up(&mut analysis);
    analysis.header.warnings.extend(warnings(evaluations));
    analysis.header.warnings.extend(variant.map(|name| {
        WarningCode::VariantLimited.with(format!(
            "{name} gets no rating, motifs or opening names, since those know only standard chess"
        ))
    }));
    analysis
}

fn step(report: &MoveReport<ChessGame>) -> Step {
    let side = report.side;
    Step {
        side,
        phase: report.phase,
        before: report.eval_before.map(|score| score.win_percent_for(side)),
        after: report.eval.map(|score| score.win_percent_for(side)),
    }
}

/// Each side's figures, from its moves'.
pub(super) fn sum_up(analysis: &mut Analysis<ChessGame>) {
    let evaluated = analysis
        .moves
        .iter()
        .filter(|report| analysis.scope.evaluates(report.number));
    let steps = Vec::from_iter(evaluated.map(step));
    analysis.sum_up(accuracy::of_sides(&steps));
    for side in Side::BOTH {
        let acpl = analysis.mean_loss(side);
        let brilliant = acpl.map(|_| analysis.count(side, Judgement::Brilliant));
        analysis.sides[side].figures = Figures { acpl, brilliant };
    }
}

fn judge(
    report: &mut MoveReport<ChessGame>,
    game: &ChessGame,
    index: usize,
    evaluations: &Evaluations,
    options: &Options,
) {
    let position = &game.positions[index];
    let best_line = &evaluations.lines[index];
    if !best_line.is_empty() {
        report.best = legal_line(position, best_line)
            .next()
            .map(|step| step.san.to_string());
    }
    let Some(change) = evaluations.change(game, index) else {
        return;
    };
    report.loss = Some(change.centipawn_loss());
    report.details.sacrifice = evaluations.sacrifices.get(&index).map(Offer::describe);
    let praise = report
        .details
        .sacrifice
        .as_ref()
        .map(|_| Judgement::Brilliant);
    report.judgement = evaluations.error(game, index, options).or(praise);
}

fn warnings(evaluations: &Evaluations) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if evaluations.cut_positions > 0 {
        warnings.push(WarningCode::DepthNotReached.with(format!(
            "the time cap kept {} short of the depth, so results may vary; raise --time",
            counted(evaluations.cut_positions, "position")
        )));
    }
    if evaluations.missing_evals > 0 {
        let moves = counted(evaluations.missing_evals, "move");
        warnings
            .push(WarningCode::EvalsMissing.with(format!("{moves} without [%eval] left unscored")));
    }
    warnings
}
