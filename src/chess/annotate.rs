//! Writing a review into its game.

use shakmaty::variant::VariantPosition;

use super::game::{ChessGame, Notes, Ply, san_move};
use super::our_notes::{self, OurNotes};
use super::our_tags;
use super::pgn::{self, Writer};
use super::picture::squares;
use crate::record::{Analysis, LOST_ANYWAY, Measures, MoveReport, WhiteScore};
use crate::text::mentions;

const GOOD_MOVE_NAG: u8 = 1;

/// The game as PGN with its review. With `keep_comments`, the file's own notes stay beside it.
pub fn annotate(game: &ChessGame, analysis: &Analysis<ChessGame>, keep_comments: bool) -> String {
    let mut writer = Writer::default();
    for (name, value) in &our_tags::with_review(game, analysis) {
        writer.tag(name, value);
    }
    writer.end_tags();
    let mut intro = Notes::default();
    if keep_comments {
        intro.comment = intro_as_comment(&game.intro);
        our_notes::remove_listed(&mut intro);
    }
    summary(analysis).add_to(&mut intro);
    writer.comment(&intro.comment);

    let is_unlisted = game.was_reviewed
        && !game
            .plies
            .iter()
            .any(|ply| our_notes::has_ledger(&ply.notes));
    for (index, ply) in game.plies.iter().enumerate().take(analysis.moves.len()) {
        let position = &game.positions[index];
        let mut notes = if keep_comments {
            users_notes(ply, position, is_unlisted)
        } else {
            clocks_only(&ply.notes)
        };
        add_review(&mut notes, game, analysis, index);
        writer.ply(position, ply.action, &game.positions[index + 1]);
        for nag in notes.nags {
            writer.nag(nag);
        }
        writer.comment(&notes.comment);
        for moves in notes.variations {
            writer.variation(position, &moves);
        }
    }
    if let Some(rest) = &game.unplayed {
        writer.comment(&format!(
            "Not reviewed, from the move that cannot be played: {rest}"
        ));
    }
    writer.finish(game.result_text())
}

/// No variation can stand before the first move.
fn intro_as_comment(intro: &Notes) -> String {
    let mut comment = intro.comment.clone();
    for moves in &intro.variations {
        comment += &format!(" ({moves})");
    }
    comment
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

fn add_review(notes: &mut Notes, game: &ChessGame, analysis: &Analysis<ChessGame>, index: usize) {
    let report = &analysis.moves[index];
    let is_praised = report.judgement.is_none() && !report.reasons.is_empty();
    let ours = OurNotes {
        nag: report
            .judgement
            .map(our_notes::nag)
            .or(is_praised.then_some(GOOD_MOVE_NAG)),
        arrows: arrows(game, index, report),
        words: prose(analysis, index).join(" "),
    };
    ours.add_to(notes);
    match report.eval {
        Some(WhiteScore::Cp(cp)) => notes
            .comment
            .insert_str(0, &format!("[%eval {:.2}] ", f64::from(cp) / 100.0)),
        Some(mate) => notes.comment.insert_str(0, &format!("[%eval {mate}] ")),
        None => {}
    }
    notes
        .variations
        .extend(report.lines.iter().map(our_notes::better_line));
    notes.variations.extend(refutation_before(analysis, index));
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
    (!was_played && !is_shown).then(|| our_notes::refutation(refutation))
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

/// The notes without what an earlier review added. A variation that cannot be played becomes text.
fn users_notes(ply: &Ply, position: &VariantPosition, is_unlisted: bool) -> Notes {
    let mut kept = Notes {
        nags: ply.notes.nags.clone(),
        comment: pgn::without_command(&ply.notes.comment, "eval"),
        variations: Vec::new(),
    };
    our_notes::remove_listed(&mut kept);
    if let Some(eval) = ply.eval.filter(|_| is_unlisted) {
        our_notes::remove_unlisted(&mut kept, eval);
    }
    for moves in &ply.notes.variations {
        if our_notes::is_our_variation(moves) {
            continue;
        }
        if Writer::default().variation(position, moves) {
            kept.variations.push(moves.clone());
        } else {
            kept.comment += &format!(" ({})", moves.trim());
        }
    }
    kept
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
