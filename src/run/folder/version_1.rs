//! The hash of settings in a journal of version 1, by which its files still count as done.
//!
//! Its spellings are part of that format.

use serde_json::json;

use super::recipe::{flag_value, hash_of_given, presets};
use crate::input::people::Person;
use crate::rating::Model;
use crate::record::{Classification, Thresholds};
use crate::run::Settings;
use crate::sys::checksum::sha256;
use crate::text::capitalised;

fn spelt(
    Thresholds {
        inaccuracy,
        mistake,
        blunder,
    }: Thresholds,
) -> String {
    let [inaccuracy, mistake, blunder] = [inaccuracy, mistake, blunder].map(|loss| json!(loss));
    format!("Thresholds {{ inaccuracy: {inaccuracy}, mistake: {mistake}, blunder: {blunder} }}")
}

/// A shipped scale went by the model that it had then.
fn released_id(model: &Model) -> &str {
    match model.shipped_scale() {
        Some("lichess") => "lichess-3-38f4ef15",
        Some("fide") => "fide-3-b51e85df",
        Some("kgs" | "ogs" | "fox") => "kgs-3-1e4ea0b1",
        other => other.unwrap_or(&model.id),
    }
}

/// As if `people` were the selected ones.
pub fn settings_hash(settings: &Settings, format: &str, people: &[&Person]) -> String {
    let Settings {
        coaching: _,
        selection,
        engines,
        review,
        keep_comments,
    } = settings;
    let filter = &selection.filter;
    let names = people.iter().flat_map(|person| person.names());
    let [chess_preset, go_preset] = presets(settings).map(|name| name.as_deref().map(capitalised));
    hash_of_given(&json!({
        "format": format,
        "keep_comments": keep_comments,
        "people": Vec::from_iter(names.map(str::to_lowercase)),
        "since": filter.since.map(|date| date.to_string()),
        "until": filter.until.map(|date| date.to_string()),
        "speeds": filter.speeds,
        "colour": filter.colour,
        "encoding": selection.encoding.map(|encoding| encoding.name()),
        "komi": selection.reading.overrides.komi,
        "rules": selection.reading.overrides.rules.map(|rules| rules.name()),
        "salvage": selection.reading.salvages.then_some(true),
        "moves": review.moves,
        "scale": review.scales.chosen().map(released_id),
        "evals": capitalised(&flag_value(review.chess.evals)),
        "maia": review.chess.maia,
        "chess_budget": chess_preset.unwrap_or_else(|| review.chess.budget.to_string()),
        "classification": match review.chess.classification {
            Classification::Centipawns(thresholds) => format!("Centipawns({})", spelt(thresholds)),
            _ => "Lichess".into(),
        },
        "phases": capitalised(&flag_value(review.chess.divider)),
        "engine": engines.chess.command.as_ref().map(|command| command.to_string_lossy()),
        "engine_options": engines.chess.uci.options,
        "go_budget": go_preset.unwrap_or_else(|| review.go.budget.to_string()),
        "go_thresholds": spelt(review.go.thresholds),
        "katago": engines.go.command.as_ref().map(|command| command.to_string_lossy()),
        "network": engines.go.network.as_ref().map(|path| path.file_name().map(|name| name.to_string_lossy())),
        "katago_config": engines.go.config.as_ref().map(|path| sha256(path).ok()),
    }))
}
