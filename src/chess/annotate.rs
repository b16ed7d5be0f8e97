//! Writing a review into its game.

use super::game::{ChessGame, Notes, san_move};
use super::notes::{self, OurNotes, our_variations};
use super::our_tags;
use super::pgn::{self, Writer};
use super::picture::squares;
use super::teaching::file_lines;
use crate::record::{
    Analysis, LOST_ANYWAY, Line, Measures, MoveReport, UNPLAYED_TITLE, WhiteScore,
};
use crate::text::mentions;

const GOOD_MOVE_NAG: u8 = 1;

/// The game as PGN with its review. With `keep_comments`, what people wrote stays beside it.
pub fn annotate(game: &ChessGame, analysis: &Analysis<ChessGame>, keep_comments: bool) -> String {
    let mut writer = Writer::default();
    for (name, value) in &our_tags::with_review(game, analysis) {
        writer.tag(name, value);
    }
    writer.end_tags();
    let summary = summary(analysis);
    let mut intro = Notes::default();
    if keep_comments {
        intro = notes::peoples_intro(game, &summary.words);
    }
    let words = summary.add_to(&mut intro);
    write_comments(&mut writer, &intro.comment, &words);

    let all_ours =
        Vec::from_iter((0..analysis.moves.len()).map(|index| our_notes(game, analysis, index)));
    let all_theirs = if keep_comments {
        notes::peoples_notes(
            game,
            &Vec::from_iter(all_ours.iter().map(|ours| &*ours.words)),
        )
    } else {
        game.plies
            .iter()
            .map(|ply| clocks_only(&ply.notes))
            .collect()
    };
    for (index, (ours, mut notes)) in all_ours.into_iter().zip(all_theirs).enumerate() {
        let position = &game.positions[index];
        let words = ours.add_to(&mut notes);
        writer.ply(
            position,
            game.plies[index].action,
            &game.positions[index + 1],
        );
        for nag in notes.nags {
            writer.nag(nag);
        }
        let eval = analysis.moves[index]
            .eval
            .map(eval_command)
            .unwrap_or_default();
        write_comments(&mut writer, &format!("{eval} {}", notes.comment), &words);
        for moves in notes
            .variations
            .into_iter()
            .chain(our_lines(game, analysis, index))
        {
            writer.variation(position, &moves);
        }
    }
    if let Some(rest) = &game.header.unplayed {
        writer.comment(&format!("{UNPLAYED_TITLE} {rest}"));
    }
    writer.finish(game.result_text())
}

/// A person's words get braces of their own.
fn write_comments(writer: &mut Writer, theirs: &str, ours: &str) {
    if pgn::without_commands(theirs).trim().is_empty() {
        writer.comment(&format!("{theirs} {ours}"));
    } else {
        writer.comment(theirs);
        writer.comment(ours);
    }
}

fn eval_command(eval: WhiteScore) -> String {
    match eval {
        WhiteScore::Cp(cp) => format!("[%eval {:.2}]", f64::from(cp) / 100.0),
        mate => format!("[%eval {mate}]"),
    }
}

fn summary(analysis: &Analysis<ChessGame>) -> OurNotes {
    let mut sentences = Vec::from_iter(analysis.describe_turning_point());
    for side in ChessGame::SIDES {
        for (rank, lesson) in analysis.sides[side].lessons.iter().enumerate() {
            sentences.push(format!("{side}'s lesson {}: {}", rank + 1, lesson.text));
        }
    }
    OurNotes {
        // As the writer will have them, so that the checksum holds.
        words: sentences.join(" ").replace('{', "(").replace('}', ")"),
        ..OurNotes::default()
    }
}

fn our_notes(game: &ChessGame, analysis: &Analysis<ChessGame>, index: usize) -> OurNotes {
    let report = &analysis.moves[index];
    let is_praised = report.judgement.is_none() && !report.reasons.is_empty();
    OurNotes {
        nag: report
            .judgement
            .map(notes::nag)
            .or(is_praised.then_some(GOOD_MOVE_NAG)),
        arrows: arrows(game, index, report),
        words: prose(analysis, index).join(" "),
    }
}

fn our_lines(game: &ChessGame, analysis: &Analysis<ChessGame>, index: usize) -> Vec<String> {
    let mut lines = analysis.moves[index].lines.clone();
    // Without an engine, the next review has only this one's lines to go by, so they stay whole.
    if analysis.engine.budget.is_none()
        && let [best] = &mut lines[..]
    {
        lengthen(best, file_lines::better_line_in_san(game, index));
    }
    let better = lines.iter().map(our_variations::better_line);
    better.chain(refutation_before(analysis, index)).collect()
}

fn lengthen(line: &mut Line<WhiteScore>, moves: Vec<String>) {
    if moves.starts_with(&line.moves) {
        line.moves = moves;
    }
}

/// The last move's refutation, as a variation on ply `index`, unless the game or a line shows it.
fn refutation_before(analysis: &Analysis<ChessGame>, index: usize) -> Option<String> {
    let refutation = analysis.moves[index.checked_sub(1)?].refutation.as_ref()?;
    let played = analysis.moves[index..].iter().map(|report| &report.played);
    let was_played = refutation
        .moves
        .iter()
        .eq(played.take(refutation.moves.len()));
    let is_shown = analysis.moves[index]
        .lines
        .iter()
        .any(|line| line.moves.starts_with(&refutation.moves));
    (!was_played && !is_shown).then(|| our_variations::refutation(refutation))
}

/// Green for the better move, and red for the punishment.
fn arrows(game: &ChessGame, index: usize, report: &MoveReport<ChessGame>) -> Vec<String> {
    let mut arrows = Vec::new();
    for (colour, line, plies) in [
        ('G', report.lines.first(), index),
        ('R', report.refutation.as_ref(), index + 1),
    ] {
        if let Some(san) = line.and_then(|line| line.moves.first())
            && let Some(action) = san_move(&game.positions[plies], san)
            && let [from, to] = squares(action)
            && from != to
        {
            arrows.push(format!("{colour}{from}{to}"));
        }
    }
    arrows
}

fn clocks_only(notes: &Notes) -> Notes {
    let clocks: Vec<_> = pgn::clock_commands(&notes.comment).collect();
    Notes {
        comment: clocks.join(" "),
        ..Notes::default()
    }
}

fn prose(analysis: &Analysis<ChessGame>, index: usize) -> Vec<String> {
    let report = &analysis.moves[index];
    let mut sentences = match (report.eval_before, report.eval, report.judgement) {
        (Some(before), Some(after), Some(judgement)) if judgement.is_error() => {
            let mut sentences = vec![format!("({before} → {after}) {}.", judgement.title())];
            sentences.extend(advice(analysis, index));
            sentences
        }
        (_, after, _) => {
            let mut sentences = Vec::from_iter(after.map(|after| format!("({after})")));
            sentences.extend(
                report
                    .details
                    .sacrifice
                    .as_ref()
                    .map(|what| format!("Brilliant. Offers {what}.")),
            );
            sentences.extend(report.explanation());
            sentences
        }
    };
    if let Some(opening) = analysis
        .opening
        .as_ref()
        .filter(|opening| opening.plies == index)
    {
        sentences.push(format!(
            "Leaves the book: {} {}.",
            opening.eco, opening.name
        ));
    }
    if analysis.turning_point == Some(index) {
        sentences.push("This decided the game.".into());
    }
    sentences
}

/// What is said of an error after its verdict.
fn advice(analysis: &Analysis<ChessGame>, index: usize) -> Vec<String> {
    let report = &analysis.moves[index];
    let mut sentences = match analysis.point_back(report) {
        Some(sentence) => vec![sentence],
        None => report.explanation(),
    };
    // After the last move, no variation can show the refutation.
    if let Some(refutation) = report
        .refutation
        .as_ref()
        .filter(|_| index + 1 == analysis.moves.len())
        && !refutation
            .moves
            .iter()
            .all(|san| sentences.iter().any(|sentence| mentions(sentence, san)))
    {
        sentences.push(format!("Refutation: {}.", refutation.moves.join(" ")));
    }
    if let Some(best) = &report.best
        && !sentences
            .iter()
            .any(|sentence| sentence.starts_with("Misses") && mentions(sentence, best))
    {
        sentences.push(format!("{best} was best."));
    }
    let others = report
        .lines
        .iter()
        .skip(1)
        .filter_map(|line| line.moves.first());
    let others: Vec<&str> = others.map(String::as_str).collect();
    if !others.is_empty() {
        sentences.push(format!("As good: {}.", others.join(", ")));
    }
    if analysis.was_lost(index) {
        sentences.push(LOST_ANYWAY.into());
    }
    sentences
}
