//! From a saved analysis back to its game, and to a review of today.

use shakmaty::variant::Variant;

use super::{clock, pgn};
use crate::chess::review::{self, measures};
use crate::chess::rules::variant;
use crate::chess::{ChessGame, Notes, ReviewSettings};
use crate::game::Revision;
use crate::input::BadGame;
use crate::record::{Analysis, Header, Judgement, Timing};

pub fn game(analysis: &Analysis<ChessGame>) -> Result<ChessGame, BadGame> {
    let mut header = Header {
        tags: analysis.header.tags.clone(),
        result: analysis.header.result,
        ..Header::default()
    };
    pgn::describe(&mut header);
    let variant = match &analysis.start.variant {
        Some(name) => variant::called(name).ok_or_else(|| {
            BadGame::whole("the saved analysis is of a variant that this gsa does not know")
        })?,
        None => Variant::Chess,
    };
    let start = pgn::position(
        &analysis.start.fen,
        variant,
        analysis.start.chess960,
        &mut Vec::new(),
    )
    .map_err(BadGame::whole)?;
    let mut game = ChessGame {
        header,
        positions: vec![start],
        plies: Vec::new(),
        intro: Notes::default(),
        was_reviewed: false,
        ledger: Default::default(),
        control: None,
    };
    for (index, report) in analysis.moves.iter().enumerate() {
        pgn::play(&mut game, &report.played).map_err(BadGame::whole)?;
        let ply = &mut game.plies[index];
        let Timing { taken, left } = report.details.timing;
        ply.reading.clock = left;
        // Earlier releases saved a 0 for what they could not know.
        ply.reading.elapsed = taken.filter(|&taken| taken > 0.0 || left.is_none());
        let clock = left.map(|left| pgn::time_command("clk", left));
        ply.notes.comment = clock
            .or(taken.map(|taken| pgn::time_command("emt", taken)))
            .unwrap_or_default();
        // With gaps, they could pass for those of a whole game.
        ply.eval = report
            .eval
            .filter(|_| !analysis.is_partial() || analysis.header.is_salvaged());
    }
    clock::settle(&mut game);
    Ok(game)
}

pub fn revise(
    game: &ChessGame,
    analysis: &mut Analysis<ChessGame>,
    revision: Revision,
    settings: &ReviewSettings,
) {
    for (report, ply) in analysis.moves.iter_mut().zip(&game.plies) {
        report.details.timing = ply.timing;
    }
    if revision == Revision::default() {
        return;
    }
    if revision.phases && game.is_standard_chess() {
        analysis.division = settings.divider.divide(&game.positions);
        for (report, ply) in analysis.moves.iter_mut().zip(1..) {
            report.phase = analysis.division.phase(ply);
        }
    }
    let classification = if revision.thresholds {
        settings.classification
    } else {
        analysis.classification
    };
    analysis.judge_again(revision.moves, classification, |report| {
        let is_best = report.best.as_ref() == Some(&report.played);
        let error = measures::change(report)?
            .judge(classification)
            .filter(|_| !is_best);
        error.or(report
            .details
            .sacrifice
            .as_ref()
            .map(|_| Judgement::Brilliant))
    });
    for report in &mut analysis.moves {
        let is_error = report.is_error();
        report.details.sacrifice.take_if(|_| report.loss.is_none());
        report.details.good_moves.take_if(|_| !is_error);
    }
    review::sum_up(analysis);
}
