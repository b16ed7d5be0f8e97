//! Which inputs of a folder job still need their output, so that a job can be taken up again.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};
use file_id::FileId;
use tracing::{info, warn};

use super::failure::Failure;
use super::output_names::output_names;
use super::selection::Shard;
use super::tally::Tally;
use crate::input::{Source, Sources};
use crate::output::files;
use crate::text::counted;

pub struct FolderPlan<'a> {
    pub folder: &'a Path,
    /// Missing for annotated games, which keep their game's.
    pub extension: Option<&'static str>,
    pub force: bool,
    /// In a folder job a shard takes whole files.
    pub shard: Option<Shard>,
}

enum Decision {
    Write,
    AlreadyDone,
    Refuse(&'static str),
}

impl FolderPlan<'_> {
    /// Leaves in `sources` those that are to be done, and returns the output of each.
    pub(super) fn assign_outputs(
        &self,
        sources: &mut Sources,
        tally: &mut Tally,
    ) -> Result<Vec<PathBuf>> {
        let folder = self.folder.display();
        ensure!(
            !sources.0.iter().any(|source| self.holds_as_input(source)),
            "{folder} is an input; name another folder for the results"
        );
        let inputs: HashSet<FileId> = sources
            .0
            .iter()
            .filter_map(files::source_identity)
            .collect();
        let names = output_names(&sources.0, self.extension);

        let mut outputs = Vec::new();
        let mut already_done = 0;
        for (ordinal, source) in std::mem::take(&mut sources.0).into_iter().enumerate() {
            if self.shard.is_some_and(|shard| !shard.holds(ordinal)) {
                continue;
            }
            let output = self.folder.join(&names[ordinal]);
            match self.decide(&source, &output, &inputs) {
                Decision::Write => {
                    outputs.push(output);
                    sources.0.push(source);
                }
                Decision::AlreadyDone => {
                    warn_if_stale(&source, &output);
                    already_done += 1;
                }
                Decision::Refuse(reason) => {
                    let cause = format!("its output {} {reason}", output.display());
                    tally.fail(&Failure::of_source(source.name(), cause), None);
                }
            }
        }
        if already_done > 0 {
            let files = counted(already_done, "file");
            info!("{files} already done in {folder}; --force does them again");
        }
        tally.may_be_empty = already_done > 0 || self.shard.is_some();
        Ok(outputs)
    }

    /// Whether `source` was found by naming the output folder as an input.
    fn holds_as_input(&self, source: &Source) -> bool {
        let Some(input) = &source.folder else {
            return false;
        };
        input.canonicalize().ok() == self.folder.canonicalize().ok()
    }

    fn decide(&self, source: &Source, output: &Path, inputs: &HashSet<FileId>) -> Decision {
        let Some(existing) = files::identity(output) else {
            return Decision::Write;
        };
        if inputs.contains(&existing) {
            Decision::Refuse("is an input, and gsa never overwrites one")
        } else if self.force {
            Decision::Write
        } else if !source.is_stdin() && files::is_our_output(output) {
            Decision::AlreadyDone
        } else {
            Decision::Refuse("exists; --force overwrites it")
        }
    }
}

fn warn_if_stale(source: &Source, output: &Path) {
    if source.file_on_disk().and_then(last_change) > last_change(output) {
        warn!(
            "{} has changed since {} was written; --force does it again",
            source.name(),
            output.display()
        );
    }
}

fn last_change(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
