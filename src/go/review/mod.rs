//! From evaluations to the `Analysis` of a Go game.

pub(super) mod accuracy;
pub(super) mod chances;
pub mod curve;
pub(super) mod final_ownership;
pub mod gss;
pub(super) mod measures;
pub mod score;
pub mod search;
pub mod values;

use self::accuracy::ScoredMove;
use self::curve::WinCurve;
use self::gss::Gss;
use self::measures::{Figures, Start};
use self::values::MoveValues;
use super::formats::clock;
use super::{GoGame, Move};
use crate::record::accuracy::Accuracy;
use crate::record::{
    Analysis, BlackValue, BoardEdit, BySide, Classification, EngineInfo, GssMove, MoveReport,
    Origin, Points, Scope, Side, Thresholds, WarningCode, WinPercent,
};

pub const DEFAULT_THRESHOLDS: Thresholds = Thresholds {
    inaccuracy: 3.0,
    mistake: 6.0,
    blunder: 12.0,
};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub thresholds: Thresholds,
    pub scope: Scope,
}

impl Options {
    /// A handicap stone is not judged.
    pub(super) fn judges(&self, game: &GoGame, index: usize) -> bool {
        index >= game.placements && self.scope.includes(game.moves[index].side)
    }
}

/// `values` has an entry for each move.
pub fn review(
    game: &GoGame,
    values: &[Option<MoveValues>],
    engine: EngineInfo,
    options: &Options,
) -> Analysis<GoGame> {
    let mut analysis = Analysis {
        origin: Origin::default(),
        header: game.header.clone(),
        start: start(game),
        engine,
        classification: Classification::Points(options.thresholds),
        scope: options.scope,
        division: curve::division(game.size, game.placements, game.moves.len()),
        opening: None,
        turning_point: None,
        sides: BySide::default(),
        moves: Vec::new(),
    };
    for (index, (step, values)) in game.moves.iter().zip(values).enumerate() {
        let phase = analysis.division.phase(index + 1);
        let mut report = MoveReport::<GoGame>::unscored(
            index as u32 + 1,
            step.side,
            game.size.name(step.point),
            phase,
        );
        report.details.setup = board_edit(game, step);
        report.details.timing = clock::timing(game, index);
        if let Some(values) = values {
            let evaluated = EvaluatedMove {
                game,
                index,
                values,
                options,
            };
            evaluated.fill(&mut report);
        }
        analysis.moves.push(report);
    }
    sum_up(&mut analysis);
    analysis
}

/// Each side's figures, from its moves'.
pub(super) fn sum_up(analysis: &mut Analysis<GoGame>) {
    analysis.sum_up(BySide::from_fn(|side| accuracy_of(analysis, side)));
    let warnings = &mut analysis.header.warnings;
    warnings.retain(|warning| warning.code != WarningCode::GssOneMetric);
    for side in Side::BOTH {
        add_figures(analysis, side);
    }
}

fn accuracy_of(analysis: &Analysis<GoGame>, side: Side) -> Accuracy {
    let mut moves = Vec::new();
    for report in analysis.moves_of(side) {
        if let Some(accuracy) = report.accuracy {
            let phase = report.phase;
            moves.push(ScoredMove { phase, accuracy });
        }
    }
    accuracy::of_side(&moves)
}

fn start(game: &GoGame) -> Start {
    let mut setup = BySide::<Vec<String>>::default();
    for (side, point) in game.start.stones() {
        setup[side].push(game.size.name(Some(point)));
    }
    Start {
        komi: game.komi,
        rules: game.rules.name().into(),
        width: game.size.width,
        height: game.size.height,
        handicap: game.handicap,
        setup,
    }
}

fn board_edit(game: &GoGame, step: &Move) -> Option<BoardEdit> {
    let mut edit = BoardEdit::default();
    for &(point, stone) in &step.edits {
        let points = match stone {
            Some(Side::Black) => &mut edit.black,
            Some(Side::White) => &mut edit.white,
            None => &mut edit.empty,
        };
        points.push(game.size.name(Some(point)));
    }
    (!step.edits.is_empty()).then_some(edit)
}

/// One move with all that its verdict rests on.
struct EvaluatedMove<'a> {
    game: &'a GoGame,
    index: usize,
    values: &'a MoveValues,
    options: &'a Options,
}

impl EvaluatedMove<'_> {
    fn mover(&self) -> Side {
        self.game.moves[self.index].side
    }

    /// A handicap stone is not judged.
    fn fill(&self, report: &mut MoveReport<GoGame>) {
        let MoveValues { played, best, .. } = *self.values;
        report.eval = Some(played);
        report.win_percent = Some(self.blacks_chance(played));
        if self.index < self.game.placements {
            return;
        }
        report.eval_before = Some(best);
        if self.options.scope.includes(self.mover()) {
            self.judge(report);
        }
    }

    fn blacks_chance(&self, value: BlackValue) -> WinPercent {
        let moves_played = (self.index + 1).saturating_sub(self.game.placements);
        WinCurve::AMATEUR.chance(value.lead, moves_played, self.game.size)
    }

    fn judge(&self, report: &mut MoveReport<GoGame>) {
        let side = self.mover();
        let values = self.values;
        let pass = values
            .pass
            .or(values.estimated_pass)
            .map(|pass| pass.for_mover(side));
        report.details.gss = Some(GssMove {
            pass_estimated: values.estimated_pass.is_some(),
            ..gss::score_move(
                values.played.for_mover(side),
                values.best.for_mover(side),
                pass,
            )
        });
        let loss = values.loss(side);
        report.loss = Some(loss);
        report.accuracy = Some(accuracy::of_move(loss, self.game.size));
        report.judgement = self.options.thresholds.judge(loss.0);
        let best = values.candidates.first();
        report.best = best.and_then(|best| best.moves.first().cloned());
    }
}

fn add_figures(analysis: &mut Analysis<GoGame>, side: Side) {
    let moves: Vec<GssMove> = analysis
        .moves_of(side)
        .filter_map(|report| report.details.gss)
        .collect();
    let gss = Gss::of(&moves);
    analysis.sides[side].figures = Figures {
        gss: gss.total(),
        gss_parts: gss,
        mean_loss: analysis.mean_loss(side).map(Points),
    };
    let (used, stuck) = match (gss.winrate, gss.score_lead) {
        (Some(_), None) => ("win rate", "score lead"),
        (None, Some(_)) => ("score lead", "win rate"),
        _ => return,
    };
    let message = format!(
        "{side}'s GSS rests on the {used} alone: no move of theirs could change the {stuck}"
    );
    analysis
        .header
        .warnings
        .push(WarningCode::GssOneMetric.with(message));
}
