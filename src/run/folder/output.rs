//! One file of a folder job, from its first game to its place in the folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use tracing::warn;

use super::journal::{self, JournalEntry};
use crate::output::files::{self, Draft};
use crate::output::terminal::cannot_write;
use crate::sys::checksum::sha256;

pub struct Output {
    pub path: PathBuf,
    pub source_name: String,
    pub(super) journal: PathBuf,
    /// All but what only the finished file can tell.
    pub(super) record: JournalEntry,
    /// The hash of the file that it may replace.
    pub(super) replaces: Option<String>,
    /// The file that it would be, if that did not hold another review.
    pub(super) displaced_from: Option<PathBuf>,
}

impl Output {
    /// For an output that is not written after all.
    pub fn tell_if_stale(&self) {
        if self.replaces.is_some() {
            warn!("{} stays as an earlier run wrote it", self.path.display());
        }
    }

    /// `failed` of its games were bad.
    pub fn publish(
        &self,
        mut draft: Draft,
        failed: usize,
        people: BTreeSet<Vec<String>>,
    ) -> Result<()> {
        let name = self.path.display();
        let output = draft.hash()?;
        let found = sha256(&self.path).ok();
        ensure!(
            found.is_none() || found == self.replaces || found.as_ref() == Some(&output),
            "{name} has changed while gsa was at work, and is left as it is"
        );
        for folder in [&self.journal, &self.path].map(|path| files::folder_of(path)) {
            fs::create_dir_all(folder).map_err(|error| cannot_write(&name, error))?;
        }
        let record = JournalEntry {
            output,
            failed,
            people,
            ..self.record.clone()
        };
        journal::append(&self.journal, &record)?;
        if let Some(usual) = &self.displaced_from {
            warn!(
                "{} is about other games or other people, so these go into {name}",
                usual.display()
            );
        }
        draft.publish()
    }
}
