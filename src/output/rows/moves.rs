//! `gsa analyse --format moves-csv`: a row for each move.

use serde::Serialize;

use crate::output::csv::{self, Number, Text};
use crate::record::{Analysis, Judgement, Kind, Measures, Phase, Side, schema};

#[derive(Default, Serialize)]
pub struct MoveCells {
    source: Text,
    index: usize,
    game: Option<Kind>,
    move_index: usize,
    number: u32,
    side: Option<Side>,
    player: Text,
    r#move: Text,
    phase: Option<Phase>,
    eval_before: Number,
    eval: Number,
    win_percent: Number,
    loss: Number,
    accuracy: Number,
    judgement: Option<Judgement>,
    best: Text,
    tags: Text,
    reason: Text,
    found_by: Number,
    seconds: Number,
    clock: Number,
    fen: Text,
    error: Text,
}

/// The moves of the reviewed sides.
pub fn moves_csv<G: Measures>(analysis: &Analysis<G>) -> String {
    let mut rows = Vec::new();
    for (move_index, report) in analysis.moves.iter().enumerate() {
        if !analysis.scope.reviews(report.number, report.side) {
            continue;
        }
        let details: schema::Details = report.details.clone().into();
        rows.push(MoveCells {
            source: Text::of(&analysis.origin.source),
            index: analysis.origin.index,
            game: Some(G::KIND),
            move_index,
            number: report.number,
            side: Some(report.side),
            player: Text::of_optional(analysis.header.players[report.side].name.as_ref()),
            r#move: Text::of(&report.played),
            phase: Some(report.phase),
            eval_before: Number(report.eval_before.map(G::lead)),
            eval: Number(report.eval.map(G::lead)),
            win_percent: Number(report.win_percent.map(|chance| chance.0)),
            loss: Number(report.loss.map(Into::into)),
            accuracy: Number(report.accuracy),
            judgement: report.judgement,
            best: Text::of_optional(report.best.as_ref()),
            tags: Text::of(report.tags.join(" ")),
            reason: Text::of(crate::words::paragraph(report.explanation()).for_file()),
            found_by: Number(report.found_by),
            seconds: Number(details.seconds),
            clock: Number(details.clock),
            fen: Text::of_optional(details.fen),
            error: Text::default(),
        });
    }
    csv::lines(rows)
}
