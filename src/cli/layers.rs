//! Settings in layers: a flag, else its `GSA_*` variable, else the config file, else the default.
//!
//! Each value is merged by itself, when a command asks for it, and passes its flag's own parser.
//! A setting that no code of a command asks for does not reach that command.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::TypedValueParser;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use strum::VariantArray;

use super::config_file::{self, WrittenSetting};
use super::key::Key;
use super::usage::usage;
use crate::sys::{folders, variable};

/// `--tree` is not among them, since a command that reads a tree may extend it.
const FLAGS_THAT_NAME_FILES: [&str; 8] = [
    "roster",
    "repertoire",
    "scale",
    "engine",
    "engine-option",
    "katago",
    "model",
    "katago-config",
];

/// A later one wins over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Default,
    Config,
    Variable,
    Flag,
}

#[derive(Clone)]
pub struct Layers<'a> {
    /// The command in hand, whose flags the parsers name in their messages.
    command: &'a Command,
    flags: Vec<Key>,
    variables: Vec<WrittenSetting>,
    config: Vec<WrittenSetting>,
    config_path: Option<PathBuf>,
}

impl<'a> Layers<'a> {
    /// `given` is what the command line says to `command`.
    pub fn read(
        command: &'a Command,
        given: &ArgMatches,
        named_config: Option<PathBuf>,
    ) -> Result<Layers<'a>> {
        let mut layers = Layers {
            command,
            flags: Vec::new(),
            variables: Vec::new(),
            config: Vec::new(),
            config_path: None,
        };
        for &key in Key::VARIANTS {
            let source = layers
                .flag(key)
                .and_then(|flag| given.value_source(flag.get_id().as_str()));
            if source == Some(ValueSource::CommandLine) {
                layers.flags.push(key);
            }
            let place = key.variable();
            if let Some(value) = variable(&place) {
                layers.variables.push(WrittenSetting {
                    key,
                    values: vec![value],
                    place,
                });
            }
        }
        if let Some(path) = named_config.or_else(usual_config) {
            layers.config = config_file::read(&path)?;
            layers.config_path = Some(path);
        }
        Ok(layers)
    }

    /// The files that the command reads beside its games, wherever they are named.
    pub fn files_read(&self, given: &ArgMatches) -> Vec<PathBuf> {
        let mut values: Vec<OsString> = Vec::new();
        for flag in self.command.get_arguments() {
            let name = flag.get_long().unwrap_or_default();
            if FLAGS_THAT_NAME_FILES.contains(&name) {
                values.extend(
                    given
                        .get_raw(flag.get_id().as_str())
                        .into_iter()
                        .flatten()
                        .map(Into::into),
                );
                let written = name.parse().ok().and_then(|key| self.written(key));
                values.extend(
                    written
                        .into_iter()
                        .flat_map(|written| written.values.clone()),
                );
            }
        }
        // A command has several words, and an engine's option a name before its file.
        let text = Vec::from_iter(values.iter().filter_map(|value| value.to_str()));
        let words = text
            .iter()
            .flat_map(|text| shlex::split(text).unwrap_or_default());
        let options = text
            .iter()
            .filter_map(|text| Some(text.split_once('=')?.1.into()));
        let whole = values
            .iter()
            .map(PathBuf::from)
            .chain(self.config_path.clone());
        whole
            .chain(words.chain(options).map(PathBuf::from))
            .collect()
    }

    /// The highest layer that sets one of `keys`.
    pub fn highest_of(&self, keys: &[Key]) -> Layer {
        let layers = keys.iter().map(|&key| self.layer(key));
        layers.max().unwrap_or(Layer::Default)
    }

    fn layer(&self, key: Key) -> Layer {
        if self.flags.contains(&key) {
            Layer::Flag
        } else if self.variables.iter().any(|written| written.key == key) {
            Layer::Variable
        } else if self.config.iter().any(|written| written.key == key) {
            Layer::Config
        } else {
            Layer::Default
        }
    }

    /// These layers without those below the highest that sets one of `keys`. What they hold is
    /// then not even checked.
    pub fn overruled_by(&self, keys: &[Key]) -> Layers<'a> {
        self.down_to(self.highest_of(keys))
    }

    pub fn only_flags(&self) -> Layers<'a> {
        self.down_to(Layer::Flag)
    }

    fn down_to(&self, lowest: Layer) -> Layers<'a> {
        let mut layers = self.clone();
        if lowest > Layer::Config {
            layers.config.clear();
        }
        if lowest > Layer::Variable {
            layers.variables.clear();
        }
        layers
    }

    /// The value of a flag that has a default, which is what `flag` holds if it was not given.
    pub fn value<T>(
        &self,
        flag: T,
        key: Key,
        parser: impl TypedValueParser<Value = T>,
    ) -> Result<T> {
        Ok(self.list(Vec::new(), key, parser)?.pop().unwrap_or(flag))
    }

    /// The value of a flag without a default.
    pub fn optional<T>(
        &self,
        flag: Option<T>,
        key: Key,
        parser: impl TypedValueParser<Value = T>,
    ) -> Result<Option<T>> {
        Ok(self.list(Vec::new(), key, parser)?.pop().or(flag))
    }

    /// The values of a flag that may be repeated, all from one layer.
    pub fn list<T>(
        &self,
        flag: Vec<T>,
        key: Key,
        parser: impl TypedValueParser<Value = T>,
    ) -> Result<Vec<T>> {
        let Some(written) = self.written(key) else {
            return Ok(flag);
        };
        let mut values = Vec::new();
        for value in &written.values {
            match parser.parse_ref(self.command, self.flag(key), value) {
                Ok(value) => values.push(value),
                Err(error) => return Err(usage(format!("{}: {}", written.place, cause(&error)))),
            }
        }
        Ok(values)
    }

    /// The choice between two opposite switches, if one was made.
    pub fn yes_or_no(&self, keys: [Key; 2], yes: bool, no: bool) -> Result<Option<bool>> {
        let layers = self.overruled_by(&keys);
        let yes = layers.switch(yes, keys[0])?;
        let no = layers.switch(no, keys[1])?;
        layers.either(keys, yes.then_some(true), no.then_some(false))
    }

    /// The value of a flag that takes none.
    pub fn switch(&self, flag: bool, key: Key) -> Result<bool> {
        let Some(written) = self.written(key) else {
            return Ok(flag);
        };
        let mut is_on = false;
        for value in &written.values {
            match value.to_str() {
                Some("true" | "1" | "yes") => is_on = true,
                Some("false" | "0" | "no") => {}
                _ => return Err(usage(format!("{} must be true or false", written.place))),
            }
        }
        Ok(is_on)
    }

    /// The value of one of two settings that exclude each other.
    pub fn either<T>(
        &self,
        [first_key, second_key]: [Key; 2],
        first: Option<T>,
        second: Option<T>,
    ) -> Result<Option<T>> {
        if first.is_some() && second.is_some() {
            let place = self
                .written(second_key)
                .map_or("", |written| &written.place);
            return Err(usage(format!("{place} cannot be used with {first_key}")));
        }
        Ok(first.or(second))
    }

    /// What stands in for the flag, unless that was given.
    fn written(&self, key: Key) -> Option<&WrittenSetting> {
        if self.flags.contains(&key) {
            return None;
        }
        self.variables
            .iter()
            .chain(&self.config)
            .find(|written| written.key == key)
    }

    fn flag(&self, key: Key) -> Option<&'a Arg> {
        let name = key.to_string();
        self.command
            .get_arguments()
            .find(|flag| flag.get_long() == Some(&name))
    }
}

fn usual_config() -> Option<PathBuf> {
    match variable("GSA_CONFIG") {
        Some(path) => Some(path.into()),
        None => folders::config_file().filter(|path| path.exists()),
    }
}

/// clap's message on one line, without its label and its advice.
fn cause(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines: Vec<&str> = message
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty())
        .collect();
    lines.join(" ").trim_start_matches("error: ").to_owned()
}
