//! Writing a review into its game.

use super::notes::{self, Ledger, OurNotes, our_variations};
use super::our_tags;
use super::pgn::{self, Writer};
use crate::chess::drawing::picture::squares;
use crate::chess::game::{ChessGame, Notes, san_move};
use crate::chess::teaching::fact::MOST_TOLD_PLIES;
use crate::chess::teaching::{file_lines, numbered_after};
use crate::record::{Analysis, Judgement, Line, Measures, MoveReport, UNPLAYED_TITLE, WhiteScore};
use crate::words::{Phrase, message, paragraph};

const GOOD_MOVE_NAG: u8 = 1;

/// The game as PGN with its review. With `keep_comments`, what people wrote stays beside it.
pub fn annotate(game: &ChessGame, analysis: &Analysis<ChessGame>, keep_comments: bool) -> String {
    let mut ledger = Ledger::default();
    let mut writer = Writer::default();
    write_introduction(&mut writer, &mut ledger, game, analysis, keep_comments);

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
        ledger.add(index + 1, &ours, &mut notes);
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
        write_comments(
            &mut writer,
            &format!("{eval} {}", notes.comment),
            &ours.words,
        );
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
    let tags = our_tags::with_review(game, analysis)
        .into_iter()
        .chain(ledger.tags());
    writer.finish_under(tags, game.result_text())
}

fn write_introduction(
    writer: &mut Writer,
    ledger: &mut Ledger,
    game: &ChessGame,
    analysis: &Analysis<ChessGame>,
    keep_comments: bool,
) {
    // As the writer will have them, so that the checksums hold.
    let as_written = |words: Phrase| words.for_file().replace('{', "(").replace('}', ")");
    let paragraphs = Vec::from_iter(analysis.introduction().into_iter().map(as_written));
    if keep_comments {
        writer.paragraph(&notes::peoples_intro(game, &paragraphs.join(" ")).comment);
    }
    for words in paragraphs {
        writer.paragraph(&words);
        let ours = OurNotes {
            words,
            ..OurNotes::default()
        };
        ledger.add(0, &ours, &mut Notes::default());
    }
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

/// A miss that repeats has only its evaluation and its better line.
fn our_notes(game: &ChessGame, analysis: &Analysis<ChessGame>, index: usize) -> OurNotes {
    let report = &analysis.moves[index];
    let sentences = if report.is_praised() {
        praise(report)
    } else if report.is_error() && report.repeats.is_none() {
        criticism(analysis, index)
    } else {
        return OurNotes::default();
    };
    OurNotes {
        nag: Some(report.judgement.map_or(GOOD_MOVE_NAG, notes::nag)),
        arrows: arrows(game, index, report),
        words: paragraph(sentences).for_file(),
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
    let error = &analysis.moves[index.checked_sub(1)?];
    let refutation = error
        .refutation
        .as_ref()
        .filter(|_| error.repeats.is_none())?;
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

fn praise(report: &MoveReport<ChessGame>) -> Vec<Phrase> {
    let id = if report.judgement.is_some() {
        "brilliant-move"
    } else {
        "good-move"
    };
    [vec![message(id)], ChessGame::praise(report)].concat()
}

fn criticism(analysis: &Analysis<ChessGame>, index: usize) -> Vec<Phrase> {
    let report = &analysis.moves[index];
    let judgement = report.judgement.map(Judgement::name).unwrap_or_default();
    let verdict = report
        .scene()
        .message("chess-verdict")
        .with("judgement", judgement);
    let mut sentences = vec![verdict.with("cost", ChessGame::describe_cost(report))];
    sentences.extend(analysis.remarks(index));
    // After the last move, no variation can show the refutation.
    let is_told = report
        .told_facts()
        .iter()
        .any(|fact| fact.tells_the_reply());
    if let Some(line) = report
        .refutation
        .as_ref()
        .filter(|_| index + 1 == analysis.moves.len() && !is_told)
    {
        let scene = report.scene();
        let moves = numbered_after(&scene, &line.moves[..line.moves.len().min(MOST_TOLD_PLIES)]);
        sentences.push(
            scene
                .message("chess-refutation")
                .with("line", Phrase::san(moves)),
        );
    }
    sentences
}
