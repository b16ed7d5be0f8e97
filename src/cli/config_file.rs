//! The config file, as the text of each setting in it.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use strum::VariantArray;

use super::key::Key;
use crate::sys::{self, folders};

const VERSION: i64 = 1;

/// A setting as it was written, in the config file or a variable.
#[derive(Clone)]
pub struct WrittenSetting {
    pub key: Key,
    /// More than one where the config file has an array.
    pub values: Vec<OsString>,
    /// Where it was written, for messages.
    pub place: String,
}

pub fn read(path: &Path) -> Result<Vec<WrittenSetting>> {
    let file = path.display();
    let text =
        sys::read_text(path).with_context(|| format!("cannot read the config file {file}"))?;
    let mut table: toml::Table = text.parse().map_err(|error| anyhow!("{file}: {error}"))?;
    if let Some(version) = table.remove("version") {
        ensure!(
            version.as_integer() == Some(VERSION),
            "{file}: this gsa reads config files of version {VERSION}"
        );
    }
    let mut settings = Vec::new();
    for (name, value) in table {
        let key = name.replace('_', "-").parse().map_err(|_| {
            anyhow!(
                "{file}: there is no setting \"{name}\". The settings are: {}",
                all_keys()
            )
        })?;
        let values = match &value {
            toml::Value::Array(list) if list.is_empty() => continue,
            toml::Value::Array(list) => list.iter().map(text_of).collect(),
            single => vec![text_of(single)],
        };
        settings.push(WrittenSetting {
            key,
            values,
            place: format!("{file}: {name}"),
        });
    }
    Ok(settings)
}

fn all_keys() -> String {
    let names: Vec<String> = Key::VARIANTS.iter().map(Key::to_string).collect();
    names.join(", ")
}

/// As it would stand on a command line, so `depth = 9` and `depth = "9"` are the same.
fn text_of(value: &toml::Value) -> OsString {
    let toml::Value::String(text) = value else {
        return value.to_string().into();
    };
    match (text.strip_prefix("~/"), folders::home()) {
        (Some(below_home), Some(home)) => home.join(below_home).into(),
        _ => text.into(),
    }
}
