//! What each file in an output folder was made from.
//!
//! Lines are only added, and each before its file appears, so shards and killed runs do no harm.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::output::terminal::cannot_write;

const FILE_NAME: &str = ".gsa-done.jsonl";
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct JournalEntry {
    pub version: u32,
    /// The output, below the folder.
    pub file: String,
    /// The input's whole path, or its address.
    pub source: String,
    /// These three are SHA-256 hashes.
    pub games: String,
    pub settings: String,
    pub output: String,
    /// How many of its games were bad.
    pub failed: usize,
    /// The `Person::keys` of each selected person whose games it reviews.
    #[serde(default)]
    pub people: BTreeSet<Vec<String>>,
}

pub struct Journal {
    /// By file, the oldest first.
    records: HashMap<String, Vec<JournalEntry>>,
    /// By source.
    files: HashMap<String, Vec<String>>,
}

impl Journal {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    pub fn read(folder: &Path) -> Result<Journal> {
        let path = Journal::path(folder);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let mut journal = Journal {
            records: HashMap::new(),
            files: HashMap::new(),
        };
        // A full disk may have cut a line short.
        for record in bytes
            .split(|&byte| byte == b'\n')
            .flat_map(serde_json::from_slice::<JournalEntry>)
        {
            journal
                .files
                .entry(record.source.clone())
                .or_default()
                .push(record.file.clone());
            journal
                .records
                .entry(record.file.clone())
                .or_default()
                .push(record);
        }
        Ok(journal)
    }

    pub fn records(&self, name: &Path) -> &[JournalEntry] {
        self.records
            .get(&*name.to_string_lossy())
            .map_or(&[], Vec::as_slice)
    }

    /// The files that were last written for `source`, the latest first.
    pub fn files_of(&self, source: &str) -> impl Iterator<Item = &Path> {
        let files = self
            .files
            .get(source)
            .into_iter()
            .flatten()
            .rev()
            .map(Path::new);
        files.filter(move |name| {
            self.records(name)
                .last()
                .is_some_and(|last| last.source == source)
        })
    }
}

pub fn append(path: &Path, record: &JournalEntry) -> Result<()> {
    // The line break comes first, to end a line that was cut short.
    let line = format!("\n{}", serde_json::to_string(record)?);
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(line.as_bytes()))
        .map_err(|error| cannot_write(path.display(), error))
}
