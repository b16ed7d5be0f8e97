//! Writing a review into its game.

use std::sync::LazyLock;

use regex_lite::Regex;
use shakmaty::Chess;

use super::game::{ChessGame, Notes};
use super::our_tags;
use super::pgn::{self, Writer};
use crate::record::{Analysis, Judgement, MoveReport, WhiteScore};

/// Our own prose, known by its wording so that a coach's words beside it survive a second review.
static OUR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let eval = r"(?:[+-]?\d+\.\d\d|#-?\d+)";
    let mate = r"(?: Allows a forced mate\.| Loses a forced mate\.)?";
    let advice = r"(?: \S+ was best\.)?(?: As good: [^.]+\.)?";
    let error = format!(r"(Inaccuracy|Mistake|Blunder)\.{mate}{advice}");
    let praise = r"(Brilliant)\. Gives up [^.]+\.";
    let pattern = format!(r"\({eval}(?: → {eval})?\)(?: {error}| {praise})?");
    Regex::new(&pattern).expect("the pattern is valid")
});
static OUR_VARIATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[^{(]*\{\s*gsa:\s+\S+\s*\}\s*$").expect("the pattern is valid"));

fn nag(judgement: Judgement) -> u8 {
    match judgement {
        Judgement::Brilliant => 3,
        Judgement::Inaccuracy => 6,
        Judgement::Mistake => 2,
        Judgement::Blunder => 4,
    }
}

/// The game as PGN with its review. With `keep_comments`, the file's own notes stay beside it.
pub fn annotate(game: &ChessGame, analysis: &Analysis<ChessGame>, keep_comments: bool) -> String {
    let mut writer = Writer::default();
    for (name, value) in &our_tags::with_review(game, analysis) {
        writer.tag(name, value);
    }
    writer.end_tags();
    if keep_comments {
        writer.comment(&intro_as_comment(&game.intro));
    }
    for (index, (ply, report)) in game.plies.iter().zip(&analysis.moves).enumerate() {
        let position = &game.positions[index];
        let mut notes = if keep_comments {
            users_notes(&ply.notes, position)
        } else {
            clocks_only(&ply.notes)
        };
        add_review(&mut notes, report);
        writer.ply(position, ply.action, &game.positions[index + 1]);
        for nag in notes.nags {
            writer.nag(nag);
        }
        writer.comment(&notes.comment);
        for moves in notes.variations {
            writer.variation(position, &moves);
        }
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

fn add_review(notes: &mut Notes, report: &MoveReport<ChessGame>) {
    notes.nags.extend(report.judgement.map(nag));
    notes.nags.sort_unstable();
    notes.nags.dedup();
    let command = match report.eval {
        Some(WhiteScore::Cp(cp)) => format!("[%eval {:.2}]", f64::from(cp) / 100.0),
        Some(mate) => format!("[%eval {mate}]"),
        None => String::new(),
    };
    notes.comment = format!(
        "{command} {} {}",
        notes.comment,
        prose(report).unwrap_or_default()
    );
    for line in &report.lines {
        notes
            .variations
            .push(format!("{} {{ gsa: {} }}", line.moves.join(" "), line.eval));
    }
}

fn clocks_only(notes: &Notes) -> Notes {
    let clocks: Vec<_> = pgn::clock_commands(&notes.comment).collect();
    Notes {
        comment: clocks.join(" "),
        ..Notes::default()
    }
}

/// The notes without what an earlier review added. A variation that cannot be played becomes text.
fn users_notes(notes: &Notes, position: &Chess) -> Notes {
    let words: Vec<&str> = notes.comment.split_whitespace().collect();
    let text = words.join(" ");
    let mut kept = Notes {
        nags: notes.nags.clone(),
        comment: pgn::without_command(&text, "eval"),
        variations: Vec::new(),
    };
    if text.contains("[%eval") {
        remove_our_verdict(&mut kept);
    }
    for moves in &notes.variations {
        if OUR_VARIATION.is_match(moves) {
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

/// Removes our prose, and the NAG that went with it.
fn remove_our_verdict(notes: &mut Notes) {
    let Some(ours) = OUR_COMMENT.captures_iter(&notes.comment).last() else {
        return;
    };
    let word = ours.get(1).or(ours.get(2));
    if let Some(judgement) = word.and_then(|word| word.as_str().parse().ok()) {
        notes.nags.retain(|&other| other != nag(judgement));
    }
    let place = ours.get(0).map_or(0..0, |whole| whole.range());
    notes.comment.replace_range(place, "");
}

fn prose(report: &MoveReport<ChessGame>) -> Option<String> {
    let after = report.eval?;
    let (Some(judgement), Some(before)) = (report.judgement, report.eval_before) else {
        return Some(format!("({after})"));
    };
    if let Some(sacrifice) = &report.details.sacrifice {
        return Some(format!("({after}) Brilliant. Gives up {sacrifice}."));
    }
    let mut text = format!("({before} → {after}) {}.", judgement.title());
    if after.mating_side() == Some(!report.side) {
        text += " Allows a forced mate.";
    } else if before.mating_side() == Some(report.side) {
        text += " Loses a forced mate.";
    }
    if let Some(best) = &report.best {
        text += &format!(" {best} was best.");
    }
    let mut others = Vec::new();
    for line in report.lines.iter().skip(1) {
        others.extend(line.moves.first().map(String::as_str));
    }
    if !others.is_empty() {
        text += &format!(" As good: {}.", others.join(", "));
    }
    Some(text)
}
