//! What an output is made from, as hashes that stay the same from release to release.

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::game::Preset;
use crate::input::Source;
use crate::run::{Selection, Settings};
use crate::sys::checksum::{sha256, sha256_of, sha256_of_stream};
use crate::{chess, go};

/// The same for one input from any working folder. A pipe is known only by what comes through it.
pub fn source_name(source: &Source, games: &str) -> String {
    let Some(file) = source
        .file_on_disk()
        .filter(|file| file.is_file() || !file.exists())
    else {
        return format!("pipe:{games}");
    };
    let inside = source.path.strip_prefix(file).unwrap_or(&source.path);
    match file.canonicalize() {
        Ok(real) => String::from(real.join(inside).to_string_lossy().trim_end_matches('/')),
        Err(_) => source.name(),
    }
}

/// `None` if the source cannot be read, which its turn will tell.
pub fn games_hash(source: &Source, selection: &Selection) -> Option<String> {
    let text = sha256_of_stream(source.open().ok()?).ok()?;
    let Some(latest) = &selection.filter.latest else {
        return Some(text);
    };
    // Which games are among the last depends on the other inputs.
    let name = source.name();
    let own = latest.iter().filter(|(place, _)| place.source == name);
    let mut sides = Vec::from_iter(own.map(|(place, side)| format!("{} {side}", place.index)));
    sides.sort();
    Some(sha256_of(format!("{text} {}", sides.join(" ")).as_bytes()))
}

/// A preset's budget goes by the preset's name, so that tuning it does not make every folder stale.
fn budget_name<B: PartialEq + ToString>(budget: B, of: fn(Preset) -> B) -> String {
    let mut presets = Preset::value_variants().iter();
    match presets.find(|&&preset| of(preset) == budget) {
        Some(preset) => format!("{preset:?}"),
        None => budget.to_string(),
    }
}

/// Of all that changes a review. Settings that are not given are left out, so that a new one does
/// not make every folder stale.
pub fn settings_hash(settings: &Settings, format: &str) -> String {
    let Settings {
        selection,
        engines,
        review,
        keep_comments,
    } = settings;
    let filter = &selection.filter;
    let people = selection.people.iter().flat_map(|person| person.names());
    let all = json!({
        "format": format,
        "keep_comments": keep_comments,
        "people": Vec::from_iter(people.map(str::to_lowercase)),
        "since": filter.since,
        "until": filter.until,
        "speeds": filter.speeds,
        "colour": filter.colour,
        "encoding": selection.encoding.map(|encoding| encoding.name()),
        "komi": selection.reading.overrides.komi,
        "rules": selection.reading.overrides.rules.map(|rules| rules.name()),
        "salvage": selection.reading.salvages.then_some(true),
        "moves": review.moves,
        "scale": review.scales.chosen().map(|model| &model.id),
        "evals": format!("{:?}", review.chess.evals),
        "maia": review.chess.maia,
        "chess_budget": budget_name(review.chess.budget, |preset| chess::ReviewSettings::of(preset).budget),
        "classification": format!("{:?}", review.chess.classification),
        "phases": format!("{:?}", review.chess.divider),
        "engine": engines.chess.command.as_ref().map(|command| command.to_string_lossy()),
        "engine_options": engines.chess.uci.options,
        "go_budget": budget_name(review.go.budget, |preset| go::ReviewSettings::of(preset).budget),
        "go_thresholds": format!("{:?}", review.go.thresholds),
        "katago": engines.go.command.as_ref().map(|command| command.to_string_lossy()),
        "network": engines.go.network.as_ref().map(|path| path.file_name().map(|name| name.to_string_lossy())),
        "katago_config": engines.go.config.as_ref().map(|path| sha256(path).ok()),
    });
    let mut given = Vec::new();
    for (name, value) in all.as_object().into_iter().flatten() {
        if *value != Value::Null && *value != json!([]) {
            given.push(format!("{name}={value}"));
        }
    }
    given.sort();
    sha256_of(given.join("\n").as_bytes())
}
