//! From evaluations to the `Analysis` of a Go game.

use super::curve::{self, WinCurve};
use super::katago::Candidate;
use super::search::MoveValues;
use super::{Board, GoGame, Move, gss, reasons};
use crate::record::accuracy::Step;
use crate::record::{
    Analysis, BlackValue, BoardEdit, BySide, Classification, EngineInfo, Eval, GoSettings, GssMove,
    Kind, Line, MoveReport, Scope, Side, Thresholds, WarningCode,
};

pub const DEFAULT_THRESHOLDS: Thresholds = Thresholds {
    inaccuracy: 3.0,
    mistake: 6.0,
    blunder: 12.0,
};
const BEST_LINE_MOVES: usize = 6;
const OTHER_LINE_MOVES: usize = 3;
const MOST_ALTERNATIVES: usize = 3;
/// An alternative is equal to the best move within this many points.
const EQUAL_POINTS: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub thresholds: Thresholds,
    pub scope: Scope,
}

/// `values` has an entry for each move.
pub fn review(
    game: &GoGame,
    values: &[Option<MoveValues>],
    engine: EngineInfo,
    options: &Options,
) -> Analysis {
    let mut analysis = game.header.begin_analysis(
        Kind::Go,
        engine,
        Classification::Points(options.thresholds),
        options.scope,
    );
    analysis.go = Some(settings(game));
    analysis.division = curve::division(game.size, game.placements, game.moves.len());

    let (boards, mut steps) = (game.boards(), Vec::new());
    for (index, (step, values)) in game.moves.iter().zip(values).enumerate() {
        let (side, phase) = (step.side, analysis.division.phase(index + 1));
        let mut report =
            MoveReport::unscored(index as u32 + 1, side, game.size.name(step.point), phase);
        report.setup = board_edit(game, step);
        if let Some(values) = values {
            let played_moves = (index + 1).saturating_sub(game.placements);
            let chance = |value: BlackValue, side| {
                WinCurve::AMATEUR.chance(value.for_mover(side).lead, played_moves, game.size)
            };
            report.eval = Some(Eval::Go(values.played));
            report.win_percent = Some(chance(values.played, Side::Black));
            if index >= game.placements {
                let chances = Step {
                    side,
                    phase,
                    before: Some(chance(values.best, side)),
                    after: Some(chance(values.played, side)),
                };
                report.eval_before = Some(Eval::Go(values.best));
                if options.scope.includes(side) {
                    report.accuracy = chances.accuracy();
                    judge(&mut report, game, &boards[index], values, options);
                }
                steps.push(chances);
            }
        }
        analysis.moves.push(report);
    }
    analysis.aggregate(&steps);
    Side::BOTH
        .into_iter()
        .for_each(|side| add_gss(&mut analysis, side));
    analysis
}

fn settings(game: &GoGame) -> GoSettings {
    let stones = |side| {
        game.start
            .stones()
            .filter(|&(owner, _)| owner == side)
            .map(|(_, point)| game.size.name(Some(point)))
            .collect()
    };
    let (width, height) = (game.size.width, game.size.height);
    GoSettings {
        komi: game.komi,
        rules: game.rules.name().into(),
        width,
        height,
        handicap: game.handicap,
        setup: BySide::from_fn(stones),
    }
}

fn board_edit(game: &GoGame, step: &Move) -> Option<BoardEdit> {
    let points = |wanted| {
        step.edits
            .iter()
            .filter(|&&(_, stone)| stone == wanted)
            .map(|&(point, _)| game.size.name(Some(point)))
            .collect()
    };
    (!step.edits.is_empty()).then(|| BoardEdit {
        black: points(Some(Side::Black)),
        white: points(Some(Side::White)),
        empty: points(None),
    })
}

fn judge(
    report: &mut MoveReport,
    game: &GoGame,
    board: &Board,
    values: &MoveValues,
    options: &Options,
) {
    let side = report.side;
    let pass = values.pass.map(|pass| pass.for_mover(side));
    report.gss = Some(gss::score_move(
        values.played.for_mover(side),
        values.best.for_mover(side),
        pass,
    ));
    report.loss = Some(values.loss(side).0);
    report.best = values
        .candidates
        .first()
        .and_then(|best| best.moves.first().cloned());
    report.judgement = options.thresholds.judge(values.loss(side).0);
    let (Some((best, others)), true) = (values.candidates.split_first(), report.is_error()) else {
        return;
    };

    let point = |name: &String| game.size.parse_move(name).flatten();
    let reasons = reasons::of_move(
        board,
        side,
        point(&report.played),
        best.moves.first().and_then(point),
    );
    (report.tags, report.reasons) = reasons
        .iter()
        .map(|reason| (reason.tag().to_owned(), reason.to_string()))
        .unzip();

    let line = |candidate: &Candidate, value, most_moves| {
        let (mut board, sides) = (board.clone(), [side, !side].into_iter().cycle());
        let legal = candidate
            .moves
            .iter()
            .zip(sides)
            .take(most_moves)
            .take_while(|&(name, side)| {
                game.size.parse_move(name).is_some_and(|point| {
                    board.play(side, point, game.rules.allows_suicide()).is_ok()
                })
            });
        let moves: Vec<String> = legal.map(|(name, _)| name.clone()).collect();
        (!moves.is_empty()).then_some(Line {
            moves,
            eval: Eval::Go(value),
        })
    };
    let lead = |value: BlackValue| value.for_mover(side).lead.0;
    let is_equal = |other: &&Candidate| {
        let is_close = |value| {
            (lead(value) - lead(other.value)).abs()
                <= EQUAL_POINTS.min(options.thresholds.inaccuracy / 2.0)
        };
        other.moves.first() != Some(&report.played) && is_close(best.value) && is_close(values.best)
    };
    let alternatives = others
        .iter()
        .filter(is_equal)
        .filter_map(|other| line(other, other.value, OTHER_LINE_MOVES));
    report.lines = line(best, values.best, BEST_LINE_MOVES)
        .into_iter()
        .chain(alternatives.take(MOST_ALTERNATIVES))
        .collect();
}

fn add_gss(analysis: &mut Analysis, side: Side) {
    let moves: Vec<GssMove> = analysis
        .moves_of(side)
        .filter_map(|report| report.gss)
        .collect();
    let score = gss::Gss::of(&moves);
    let player = &mut analysis.players[side];
    (player.gss, player.gss_winrate, player.gss_score_lead) =
        (score.total(), score.winrate, score.score_lead);
    if score.winrate.is_some() != score.score_lead.is_some() {
        let (used, stuck) = if score.winrate.is_some() {
            ("win rate", "score lead")
        } else {
            ("score lead", "win rate")
        };
        let message = format!(
            "{side}'s GSS rests on the {used} alone: no move of theirs could change the {stuck}"
        );
        analysis
            .warnings
            .push(WarningCode::GssOneMetric.with(message));
    }
}
