//! Settings in layers: a flag, then its `GSA_*` variable, then the config file.
//!
//! A value from a lower layer is added to the command line as its flag, so all get the same checks.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, Parser};

use super::Cli;
use crate::sys::folders;

const CONFIG_VERSION: i64 = 1;

/// The flags that a variable or the config file may set.
const SETTINGS: [&str; 34] = [
    "log",
    "quiet",
    "engine",
    "engine-option",
    "threads",
    "jobs",
    "katago",
    "model",
    "katago-config",
    "install",
    "engine-timeout",
    "startup-timeout",
    "no-cache",
    "cache-dir",
    "cache-size",
    "preset",
    "depth",
    "nodes",
    "time",
    "evals",
    "visits",
    "game-time",
    "phases",
    "classify",
    "inaccuracy",
    "mistake",
    "blunder",
    "go-inaccuracy",
    "go-mistake",
    "go-blunder",
    "keep-comments",
    "replace-comments",
    "encoding",
    "scale",
];

/// A flag in a higher layer, and the settings in lower ones that it sets aside.
const RIVALS: [(&str, &[&str]); 10] = [
    ("preset", &["depth", "nodes", "time", "visits", "game-time"]),
    ("depth", &["nodes"]),
    ("nodes", &["depth"]),
    ("visits", &["game-time"]),
    ("game-time", &["visits"]),
    ("keep-comments", &["replace-comments"]),
    ("replace-comments", &["keep-comments"]),
    ("log", &["quiet"]),
    ("classify", &["inaccuracy", "mistake", "blunder"]),
    ("inaccuracy", &["classify"]),
];

struct Setting {
    name: &'static str,
    values: Vec<OsString>,
    /// Where it was written, for messages.
    place: String,
}

fn wrong(message: String) -> clap::Error {
    clap::Error::raw(
        ErrorKind::InvalidValue,
        crate::text::printable(&message).into_owned() + "\n",
    )
}

pub fn parse(mut args: Vec<OsString>) -> Result<Cli, clap::Error> {
    let mut root = Cli::command();
    let matches = root.try_get_matches_from_mut(&args)?;
    let Some((command, given)) = matches
        .subcommand()
        .and_then(|(name, given)| Some((root.find_subcommand(name)?, given)))
    else {
        return Cli::try_parse_from(args);
    };
    let flag = |name: &str| {
        command
            .get_arguments()
            .find(|flag| flag.get_long() == Some(name))
    };
    let is_given = |name: &&str| {
        flag(name).is_some_and(|flag| {
            given.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        })
    };
    let mut decided: HashSet<&str> = SETTINGS.into_iter().filter(is_given).collect();

    for layer in [
        variables(),
        config_file(given.get_one::<PathBuf>("config").cloned())?,
    ] {
        if decided.contains("mistake") || decided.contains("blunder") {
            decided.insert("classify");
        }
        let set_aside: Vec<&str> = RIVALS
            .iter()
            .filter(|(name, _)| decided.contains(name))
            .flat_map(|(_, rivals)| rivals.iter().copied())
            .collect();
        for Setting {
            name,
            values,
            place,
        } in layer
        {
            let Some(flag) =
                flag(name).filter(|_| !set_aside.contains(&name) && decided.insert(name))
            else {
                continue;
            };
            for value in values {
                let addition = match value.to_str() {
                    _ if flag.get_action().takes_values() => {
                        [format!("--{name}=").into(), value].into_iter().collect()
                    }
                    Some("true" | "1" | "yes") => OsString::from(format!("--{name}")),
                    Some("false" | "0" | "no") => continue,
                    _ => return Err(wrong(format!("{place} must be true or false"))),
                };
                args.insert(
                    args.iter()
                        .position(|arg| arg == "--")
                        .unwrap_or(args.len()),
                    addition,
                );
            }
            Cli::try_parse_from(&args).map_err(|error| {
                wrong(format!(
                    "{place}: {}",
                    error
                        .to_string()
                        .split("\n\n")
                        .next()
                        .unwrap_or_default()
                        .trim_start_matches("error: ")
                ))
            })?;
        }
    }
    Cli::try_parse_from(args)
}

fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn variables() -> Vec<Setting> {
    let read = |name: &'static str| {
        let place = if name == "model" {
            "GSA_KATAGO_MODEL".into()
        } else {
            format!("GSA_{}", name.to_uppercase().replace('-', "_"))
        };
        Some(Setting {
            name,
            values: vec![variable(&place)?],
            place,
        })
    };
    SETTINGS.into_iter().filter_map(read).collect()
}

fn config_file(named: Option<PathBuf>) -> Result<Vec<Setting>, clap::Error> {
    let named = named.or_else(|| variable("GSA_CONFIG").map(Into::into));
    let Some(path) = named.or_else(|| folders::config_file().filter(|path| path.exists())) else {
        return Ok(Vec::new());
    };
    let file = path.display();
    let text = std::fs::read_to_string(&path)
        .map_err(|error| wrong(format!("cannot read the config file {file}: {error}")))?;
    let mut table: toml::Table = text
        .trim_start_matches('\u{feff}')
        .parse()
        .map_err(|error| wrong(format!("{file}: {error}")))?;
    if table
        .remove("version")
        .is_some_and(|version| version.as_integer() != Some(CONFIG_VERSION))
    {
        return Err(wrong(format!(
            "{file}: this gsa reads config files of version {CONFIG_VERSION}"
        )));
    }
    let text_of = |value: &toml::Value| match value {
        toml::Value::String(text) => match text.strip_prefix("~/").zip(folders::home()) {
            Some((rest, home)) => home.join(rest).into_os_string(),
            None => text.into(),
        },
        other => other.to_string().into(),
    };
    let setting = |(key, value): (String, toml::Value)| {
        let name = SETTINGS
            .into_iter()
            .find(|name| *name == key.replace('_', "-"));
        let name = name.ok_or_else(|| {
            wrong(format!(
                "{file}: there is no setting \"{key}\". The settings are: {}",
                SETTINGS.join(", ")
            ))
        })?;
        let values = value.as_array().map_or_else(
            || vec![text_of(&value)],
            |list| list.iter().map(text_of).collect(),
        );
        Ok(Setting {
            name,
            values,
            place: format!("{file}: {key}"),
        })
    };
    table.into_iter().map(setting).collect()
}
