//! One game as the page needs it. Moves are arrays and figures are rounded, to keep a class small.

use serde_json::{Value, json};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position, Square};

use super::error_kinds;
use crate::chess::picture::squares;
use crate::record::{Analysis, BySide, Estimate, Eval, MoveReport, PlayerReport, Side};
use crate::run::Game;

pub(super) fn tenths(value: Option<f64>) -> Option<f64> {
    value.map(|value| (value * 10.0).round() / 10.0)
}

pub(super) fn estimate(estimate: &Estimate) -> Value {
    let scale = [&estimate.scale, &estimate.speed]
        .into_iter()
        .flatten()
        .cloned()
        .collect::<Vec<_>>()
        .join(" ");
    json!({ "value": tenths(estimate.estimate), "label": estimate.label, "interval": estimate.interval, "scale": scale, "reason": estimate.reason })
}

fn player(player: &PlayerReport) -> Value {
    json!({
        "name": player.name,
        "stated": player.stated_rank.clone().or(player.stated_rating.map(|rating| rating.to_string())),
        "accuracy": tenths(player.accuracy),
        "phases": ([player.phases.opening, player.phases.middlegame, player.phases.endgame].map(tenths)),
        "gss": player.gss.map(f64::round),
        "loss": tenths(player.mean_point_loss.or(player.acpl)),
        "counts": [player.brilliant, player.inaccuracies, player.mistakes, player.blunders],
        "costliest": player.costliest,
        "estimate": estimate(&player.estimate),
    })
}

/// A letter for each square from a1 to h8, and a dot for an empty one.
fn men(position: &Chess) -> String {
    Square::ALL
        .into_iter()
        .map(|square| {
            position
                .board()
                .piece_at(square)
                .map_or('.', |piece| piece.char())
        })
        .collect()
}

/// A move as "e2e4", then each square that it changes with what is there now: "e2.e4P".
fn chess_step(position: &mut Chess, san: &str) -> Option<String> {
    let action = san.parse::<SanPlus>().ok()?.san.to_move(position).ok()?;
    let before = men(position);
    position.play_unchecked(action);
    let after = men(position);
    let changed = Square::ALL
        .into_iter()
        .zip(before.chars().zip(after.chars()))
        .filter(|(_, (old, new))| old != new)
        .map(|(square, (_, new))| format!("{square}{new}"));
    Some(squares(action).map(|square| square.to_string()).concat() + &changed.collect::<String>())
}

/// `[text, steps, eval]`. In Go the text is the steps.
fn line(game: &Game, index: usize, moves: &[String], eval: Eval) -> Value {
    let steps = match game {
        Game::Go(_) => None,
        Game::Chess(game) => Some(
            moves
                .iter()
                .scan(game.positions[index].clone(), |position, san| {
                    chess_step(position, san)
                })
                .collect::<Vec<_>>()
                .join(" "),
        ),
    };
    json!([moves.join(" "), steps, eval.to_string()])
}

/// The fields are those that `assets/report/game.js` names, and empty ones at the end are left off.
fn step(game: &Game, index: usize, report: &MoveReport) -> Value {
    let change = match game {
        Game::Go(_) => json!(report.setup),
        Game::Chess(game) => json!(chess_step(
            &mut game.positions[index].clone(),
            &report.played
        )),
    };
    let lines: Vec<Value> = report
        .lines
        .iter()
        .enumerate()
        .map(|(rank, own)| {
            line(
                game,
                index,
                &own.moves[..if rank == 0 {
                    own.moves.len()
                } else {
                    own.moves.len().min(1)
                }],
                own.eval,
            )
        })
        .collect();
    let remark = report
        .sacrifice
        .as_ref()
        .map(|what| format!("gives up {what}"))
        .or((!report.reasons.is_empty()).then(|| report.reasons.join(" and ")));
    let mut fields = vec![
        json!(report.side.pick(0, 1)),
        json!(report.played),
        if change.is_null() { json!(0) } else { change },
        json!(report.win_percent.map(|chance| chance.0.round() as u8)),
        json!(report.eval.map(|eval| eval.to_string())),
        json!(report.judgement.map(|judgement| judgement as u8)),
        json!(tenths(report.loss.filter(|_| report.is_error()))),
        json!((!lines.is_empty()).then_some(lines)),
        json!(remark),
    ];
    while fields.last().is_some_and(Value::is_null) {
        fields.pop();
    }
    fields.into()
}

pub(super) fn of(game: &Game, analysis: &Analysis) -> Value {
    let start = match (game, &analysis.go) {
        (Game::Chess(game), _) => json!({ "men": men(game.start()), "number": game.number(0) }),
        (Game::Go(game), settings) => {
            let stars: Vec<String> = game
                .size
                .star_points()
                .into_iter()
                .map(|point| game.size.name(Some(point)))
                .collect();
            json!({ "width": game.size.width, "height": game.size.height, "stones": settings.as_ref().map(|go| &go.setup), "stars": stars })
        }
    };
    let sides = BySide::from_fn(|side| {
        let mut data = player(&analysis.players[side]);
        data["kinds"] = json!(error_kinds::of(game, analysis, side));
        data
    });
    let phase_starts = crate::record::Phase::ALL.map(|phase| {
        analysis
            .moves
            .iter()
            .position(|report| report.phase == phase)
    });
    json!({
        "kind": analysis.game,
        "origin": analysis.origin.to_string(),
        "date": analysis.date,
        "result": analysis.result,
        "method": analysis.method(),
        "warnings": analysis.warnings.iter().map(|warning| &warning.message).collect::<Vec<_>>(),
        "start": start,
        "phases": phase_starts,
        "sides": Side::BOTH.map(|side| &sides[side]),
        "moves": analysis.moves.iter().enumerate().map(|(index, report)| step(game, index, report)).collect::<Vec<_>>(),
    })
}
