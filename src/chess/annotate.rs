//! Writing a review into its game.

use std::sync::LazyLock;

use regex_lite::Regex;
use shakmaty::Chess;

use super::game::{self, ChessGame, Notes};
use super::pgn::{self, OUR_SIDE_TAGS, Writer};
use crate::record::{Analysis, Judgement, Measures, MoveReport, Side, WhiteScore};

/// Our own prose, recognised by its wording so that a coach's words beside it survive a second review.
static OUR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let eval = r"(?:[+-]?\d+\.\d\d|#-?\d+)";
    let verdict = r"(Inaccuracy|Mistake|Blunder)\.(?: Allows a forced mate\.| Loses a forced mate\.)?(?: \S+ was best\.)?(?: As good: [^.]+\.)?";
    Regex::new(&format!(
        r"\({eval}(?: → {eval})?\)(?: {verdict}| (Brilliant)\. Gives up [^.]+\.)?"
    ))
    .expect("the pattern is valid")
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
    write_tags(&mut writer, game, analysis);
    if keep_comments {
        let stray: String = game
            .intro
            .variations
            .iter()
            .map(|moves| format!(" ({moves})"))
            .collect();
        writer.comment(&(game.intro.comment.clone() + &stray));
    }
    for (index, (ply, report)) in game.plies.iter().zip(&analysis.moves).enumerate() {
        let position = &game.positions[index];
        let mut notes = if keep_comments {
            users_notes(&ply.notes, position)
        } else {
            clocks_only(&ply.notes)
        };
        writer.ply(position, ply.action, &game.positions[index + 1]);
        notes.nags.extend(report.judgement.map(nag));
        notes.nags.sort_unstable();
        notes.nags.dedup();
        notes.nags.iter().for_each(|&nag| writer.nag(nag));
        let command = match report.eval {
            Some(WhiteScore::Cp(cp)) => {
                format!("[%eval {:.2}]", f64::from(cp) / 100.0)
            }
            Some(mate) => format!("[%eval {mate}]"),
            _ => String::new(),
        };
        writer.comment(&format!(
            "{command} {} {}",
            notes.comment,
            prose(report).unwrap_or_default()
        ));
        let ours = report
            .lines
            .iter()
            .map(|line| format!("{} {{ gsa: {} }}", line.moves.join(" "), line.eval));
        for moves in notes.variations.into_iter().chain(ours) {
            writer.variation(position, &moves);
        }
    }
    writer.finish(game.result_text())
}

fn clocks_only(notes: &Notes) -> Notes {
    Notes {
        comment: pgn::clock_commands(&notes.comment)
            .collect::<Vec<_>>()
            .join(" "),
        ..Notes::default()
    }
}

/// The notes without what an earlier review added. A variation that cannot be played becomes text.
fn users_notes(notes: &Notes, position: &Chess) -> Notes {
    let text = notes
        .comment
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let mut kept = Notes {
        nags: notes.nags.clone(),
        comment: pgn::without_command(&text, "eval"),
        variations: Vec::new(),
    };
    if text.contains("[%eval")
        && let Some(ours) = OUR_COMMENT.captures_iter(&kept.comment).last()
    {
        let verdict = ours.get(1).or(ours.get(2)).map(|word| word.as_str());
        let judgements = [
            Judgement::Brilliant,
            Judgement::Inaccuracy,
            Judgement::Mistake,
            Judgement::Blunder,
        ];
        let our_nag = judgements
            .into_iter()
            .find(|judgement| Some(judgement.title()) == verdict)
            .map(nag);
        kept.nags.retain(|&nag| Some(nag) != our_nag);
        let place = ours.get(0).map_or(0..0, |whole| whole.range());
        kept.comment.replace_range(place, "");
    }
    for moves in notes
        .variations
        .iter()
        .filter(|moves| !OUR_VARIATION.is_match(moves))
    {
        if Writer::default().variation(position, moves) {
            kept.variations.push(moves.clone());
        } else {
            kept.comment.push_str(&format!(" ({})", moves.trim()));
        }
    }
    kept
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
        text.push_str(" Allows a forced mate.");
    } else if before.mating_side() == Some(report.side) {
        text.push_str(" Loses a forced mate.");
    }
    text.extend(
        report
            .best
            .as_ref()
            .map(|best| format!(" {best} was best.")),
    );
    let others: Vec<&str> = report
        .lines
        .iter()
        .skip(1)
        .filter_map(|line| Some(line.moves.first()?.as_str()))
        .collect();
    if !others.is_empty() {
        text.push_str(&format!(" As good: {}.", others.join(", ")));
    }
    Some(text)
}

fn write_tags(writer: &mut Writer, game: &ChessGame, analysis: &Analysis<ChessGame>) {
    let mut tags = game.header.tags.clone();
    // Other programs know fewer spellings of these than gsa does.
    let usual: &[&str] = if game.is_chess960() {
        &["Chess960", "Chess 960", "Fischerandom"]
    } else {
        &["Standard", "From Position"]
    };
    let is_usual = |variant: &String| usual.iter().any(|name| name.eq_ignore_ascii_case(variant));
    if !tags.get("Variant").map_or(!game.is_chess960(), is_usual) {
        tags.insert("Variant".into(), usual[0].into());
    }
    if tags.get("FEN").is_some_and(|fen| fen.trim().is_empty()) {
        tags.shift_remove("FEN");
    }
    if !game.has_standard_start() {
        tags.entry("FEN".into())
            .or_insert_with(|| game::fen(game.start()));
        tags.insert("SetUp".into(), "1".into());
    }
    tags.insert("Result".into(), game.result_text().into());
    if let Some(annotator) = tags.shift_remove("Annotator") {
        tags.entry("OriginalAnnotator".into()).or_insert(annotator);
    }

    let mut ours = vec![(
        "Annotator".to_owned(),
        Some(format!(
            "gsa {}, {}",
            env!("CARGO_PKG_VERSION"),
            analysis.method()
        )),
    )];
    let accuracy = |side: Side| {
        analysis.sides[side]
            .accuracy
            .map(|accuracy| format!("{accuracy:.2}"))
    };
    let both: Vec<String> = ChessGame::SIDES
        .into_iter()
        .filter_map(|side| Some(format!("{} {}%", side.letter(), accuracy(side)?)))
        .collect();
    ours.push((
        "Accuracy".into(),
        (!both.is_empty()).then(|| format!("{} accuracy", both.join(" "))),
    ));
    for side in ChessGame::SIDES {
        let player = &analysis.sides[side];
        let counts = [
            player.inaccuracies,
            player.mistakes,
            player.blunders,
            player.figures.brilliant,
        ]
        .map(|count| count.map(|count| count.to_string()));
        let values = [accuracy(side)]
            .into_iter()
            .chain(counts)
            .chain([player.figures.acpl.map(|loss| format!("{loss:.1}"))]);
        ours.extend(
            OUR_SIDE_TAGS
                .iter()
                .map(|name| format!("{side}{name}"))
                .zip(values),
        );
    }
    for (name, value) in ours {
        tags.shift_remove(&name);
        tags.extend(value.map(|value| (name, value)));
    }
    tags.iter()
        .for_each(|(name, value)| writer.tag(name, value));
    writer.end_tags();
}
