//! What an output is made from, as hashes that stay the same from release to release.
//!
//! An engine, a network or a model that the user names is known by its content, so moving it
//! changes nothing and replacing it redoes the files.

use std::ffi::OsStr;
use std::path::Path;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::engine::EngineCommand;
use crate::game::Preset;
use crate::input::Source;
use crate::run::{Selection, Settings};
use crate::sys::checksum::{sha256, sha256_of, sha256_of_stream};
use crate::words::Language;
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

/// As a flag has it.
pub fn flag_value(value: impl ValueEnum) -> String {
    let value = value.to_possible_value();
    value
        .map(|value| value.get_name().into())
        .unwrap_or_default()
}

/// The presets whose budgets the run has in chess and in Go. A budget goes by that name, so that
/// tuning a preset does not make every folder stale.
pub fn presets(settings: &Settings) -> [Option<String>; 2] {
    let review = &settings.review;
    let all = || Preset::value_variants().iter().copied();
    let chess =
        all().find(|&preset| chess::ReviewSettings::of(preset).budget == review.chess.budget);
    let go = all().find(|&preset| go::ReviewSettings::of(preset).budget == review.go.budget);
    [chess, go].map(|preset| preset.map(flag_value))
}

/// The hash of the file that `word` names, or else the word.
fn content(word: &OsStr) -> String {
    let path = Path::new(word);
    let hash = path.is_file().then(|| sha256(path).ok()).flatten();
    hash.unwrap_or_else(|| word.to_string_lossy().into())
}

/// Nothing for the engine that gsa finds by its `usual` name, whose upgrade redoes no file.
fn engine(given: Option<&OsStr>, usual: &str) -> Option<Vec<String>> {
    let given = given.filter(|&given| given != usual)?;
    let Ok(EngineCommand { program, args }) = EngineCommand::resolve(given, "") else {
        return Some(vec![content(given)]);
    };
    let words = [program.into()].into_iter().chain(args);
    Some(words.map(|word| content(&word)).collect())
}

/// Of all that changes a review.
pub fn settings_hash(settings: &Settings, format: &str) -> String {
    let Settings {
        coaching: _,
        selection,
        engines,
        review,
        keep_comments,
    } = settings;
    let filter = &selection.filter;
    let people = selection.people.wanted().map(|(_, person)| {
        json!([
            person.name_key().as_ref().map(|key| key.as_str()),
            person.keys(),
            person.fide_ids
        ])
    });
    let options = engines.chess.uci.options.iter();
    let [chess_preset, go_preset] = presets(settings);
    hash_of_given(&json!({
        "format": format,
        "language": Some(Language::of_files()).filter(|&own| own != Language::ENGLISH).map(Language::code),
        "replace_comments": (*keep_comments == Some(false)).then_some(true),
        "people": Vec::from_iter(people),
        "since": filter.since.map(|date| date.first_day),
        "until": filter.until.map(|date| date.last_day),
        "speeds": filter.speeds,
        "colour": filter.colour,
        "encoding": selection.encoding.map(|encoding| encoding.name()),
        "komi": selection.reading.overrides.komi,
        "rules": selection.reading.overrides.rules.map(|rules| rules.name()),
        "salvage": selection.reading.salvages.then_some(true),
        "moves": review.moves,
        "scale": review.scales.chosen().map(|model| model.shipped_scale().unwrap_or(&model.id)),
        "evals": flag_value(review.chess.evals),
        "maia": review.chess.maia,
        "chess_budget": chess_preset.map_or_else(|| json!(review.chess.budget), Value::from),
        "classification": review.chess.classification,
        "phases": flag_value(review.chess.divider),
        "engine": engine(engines.chess.command.as_deref(), "stockfish"),
        "engine_options": Vec::from_iter(options.map(|(name, value)| (name, content(value.as_ref())))),
        "go_budget": go_preset.map_or_else(|| json!(review.go.budget), Value::from),
        "go_thresholds": review.go.thresholds,
        "katago": engine(engines.go.command.as_deref(), "katago"),
        "network": engines.go.network.as_ref().map(|path| content(path.as_ref())),
        "katago_config": engines.go.config.as_ref().map(|path| content(path.as_ref())),
    }))
}

/// Settings that are not given are left out, so that a new one does not make every folder stale.
pub fn hash_of_given(settings: &Value) -> String {
    let mut given = Vec::new();
    for (name, value) in settings.as_object().into_iter().flatten() {
        if *value != Value::Null && *value != json!([]) {
            given.push(format!("{name}={value}"));
        }
    }
    given.sort();
    sha256_of(given.join("\n").as_bytes())
}
