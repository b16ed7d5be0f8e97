//! Choosing the options that every search of a run shares.

use super::identity::{Identity, UciOption};
use crate::engine::EngineError;

/// For each thread. Enough for a chunk of a game, and quick to clear between chunks.
pub const HASH_MEGABYTES: i64 = 16;

#[derive(Clone, Debug)]
pub struct UciSettings {
    /// The user's own options, as names and values.
    pub options: Vec<(String, String)>,
    pub threads: u32,
    pub jobs: usize,
}

/// Our options and then the user's, checked against the engine and spelt as it spells them.
pub fn choose(
    identity: &Identity,
    settings: &UciSettings,
) -> Result<Vec<(String, String)>, EngineError> {
    let mut options = our_options(identity, settings.threads.into());
    for (name, value) in &settings.options {
        let option = checked_option(identity, name, value)?;
        options.retain(|(earlier, _)| *earlier != option.name);
        options.push((option.name.clone(), value.clone()));
    }
    Ok(options)
}

fn our_options(identity: &Identity, threads: i64) -> Vec<(String, String)> {
    let numbers = [
        ("Threads", threads),
        ("Number of Threads", threads),
        ("Hash", HASH_MEGABYTES * threads),
        // It would favour the side to move.
        ("Contempt", 0),
    ];
    let mut options = Vec::new();
    for (name, number) in numbers {
        let is_left_to_it = name == "Threads" && threads == 1 && identity.is_leela();
        if let Some(option) = identity.option(name).filter(|_| !is_left_to_it) {
            let allowed = match option.range {
                Some((least, most)) => number.clamp(least, most),
                None => number,
            };
            options.push((option.name.clone(), allowed.to_string()));
        }
    }
    // A book move comes without an evaluation.
    for (name, value) in [("OwnBook", false), ("UCI_AnalyseMode", true)] {
        if let Some(option) = identity.option(name) {
            options.push((option.name.clone(), value.to_string()));
        }
    }
    options
}

/// The engine's option `name`, if it has one that takes `value`.
fn checked_option<'a>(
    identity: &'a Identity,
    name: &str,
    value: &str,
) -> Result<&'a UciOption, EngineError> {
    let Some(option) = identity.option(name) else {
        let known: Vec<&str> = identity.options.iter().map(|known| &*known.name).collect();
        return Err(EngineError::UnknownOption {
            engine: identity.name.clone(),
            option: name.to_owned(),
            known: known.join(", "),
        });
    };
    match wanted_instead(option, value) {
        None => Ok(option),
        Some(wanted) => Err(EngineError::BadOptionValue {
            engine: identity.name.clone(),
            option: option.name.clone(),
            value: value.to_owned(),
            wanted,
        }),
    }
}

/// What `option` takes, in words, if it does not take `value`.
fn wanted_instead(option: &UciOption, value: &str) -> Option<String> {
    if option.is_number()
        && let Some((least, most)) = option.range
    {
        let number = value.parse::<i64>();
        let fits = number.is_ok_and(|number| (least..=most).contains(&number));
        return (!fits).then(|| format!("a whole number from {least} to {most}"));
    }
    if option.is_switch() && !matches!(value, "true" | "false") {
        return Some("true or false".into());
    }
    None
}
