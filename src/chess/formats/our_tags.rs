//! The tags of a reviewed game.

use indexmap::IndexMap;
use shakmaty::variant::VariantPosition;

use super::pgn::OUR_SIDE_TAGS;
use crate::chess::game::{self, ChessGame};
use crate::chess::rules::variant;
use crate::record::{Analysis, Measures, SideReport};

type Tags = IndexMap<String, String>;

/// PGN's export format starts with these, in this order, and has a value for each that is unknown.
pub const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The game's own, in the export format.
pub fn plain(game: &ChessGame) -> Tags {
    let mut tags: Tags = ROSTER
        .map(|(name, unknown)| (name.into(), unknown.into()))
        .into();
    tags.extend(game.header.tags.clone());
    spell_start(&mut tags, game);
    tags.insert("Result".into(), game.result_text().into());
    tags
}

/// The same, with the review's at the end in place of an earlier review's.
pub fn with_review(game: &ChessGame, analysis: &Analysis<ChessGame>) -> Tags {
    let mut tags = plain(game);
    if let Some(opening) = &analysis.opening {
        for (name, value) in [("ECO", &opening.eco), ("Opening", &opening.name)] {
            if !tags
                .get(name)
                .is_some_and(|own| own.contains(char::is_alphanumeric))
            {
                tags.insert(name.into(), value.clone());
            }
        }
    }
    if let Some(annotator) = tags.shift_remove("Annotator") {
        tags.entry("OriginalAnnotator".into()).or_insert(annotator);
    }
    let annotator = format!("gsa {}, {}", env!("CARGO_PKG_VERSION"), analysis.method());
    put_last(&mut tags, "Annotator".into(), Some(annotator));
    put_last(&mut tags, "Accuracy".into(), both_accuracies(analysis));
    for side in ChessGame::SIDES {
        for (name, value) in OUR_SIDE_TAGS.iter().zip(side_values(&analysis.sides[side])) {
            put_last(&mut tags, format!("{side}{name}"), value);
        }
    }
    tags
}

/// Other programs know fewer spellings of the variant and the first position than gsa does.
fn spell_start(tags: &mut Tags, game: &ChessGame) {
    let variant = game.start().variant();
    let title = variant::title(variant);
    let usual: &[&str] = if title.is_some() {
        title.as_slice()
    } else if game.is_chess960() {
        &["Chess960", "Chess 960", "Fischerandom"]
    } else {
        &["Standard", "From Position"]
    };
    let is_clear = match tags.get("Variant") {
        Some(variant) => usual.iter().any(|name| name.eq_ignore_ascii_case(variant)),
        None => !game.is_chess960() && title.is_none(),
    };
    if !is_clear {
        tags.insert("Variant".into(), usual[0].into());
    }
    if tags.get("FEN").is_some_and(|fen| fen.trim().is_empty()) {
        tags.shift_remove("FEN");
    }
    if *game.start() != VariantPosition::new(variant) {
        tags.entry("FEN".into())
            .or_insert_with(|| game::fen(game.start()));
        tags.insert("SetUp".into(), "1".into());
    }
}

/// Without a value, the tag is only removed.
fn put_last(tags: &mut Tags, name: String, value: Option<String>) {
    tags.shift_remove(&name);
    if let Some(value) = value {
        tags.insert(name, value);
    }
}

fn both_accuracies(analysis: &Analysis<ChessGame>) -> Option<String> {
    let mut text = String::new();
    for side in ChessGame::SIDES {
        if let Some(accuracy) = analysis.sides[side].accuracy {
            text += &format!("{} {accuracy:.2}% ", side.letter());
        }
    }
    (!text.is_empty()).then(|| text + "accuracy")
}

/// In the order of `OUR_SIDE_TAGS`.
fn side_values(report: &SideReport<ChessGame>) -> [Option<String>; OUR_SIDE_TAGS.len()] {
    [
        report.accuracy.map(|accuracy| format!("{accuracy:.2}")),
        report.inaccuracies.map(|count| count.to_string()),
        report.mistakes.map(|count| count.to_string()),
        report.blunders.map(|count| count.to_string()),
        report.figures.brilliant.map(|count| count.to_string()),
        report.figures.acpl.map(|loss| format!("{loss:.1}")),
    ]
}
