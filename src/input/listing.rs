//! The files behind the paths on a command line.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use walkdir::{DirEntry, WalkDir};

use super::archive;
use super::source::{Location, STDIN, Source};
use super::spool::Spool;
use crate::sys::file_names;

/// How the names of gsa's records and unfinished copies start. They are never games.
pub const OWN_FILE_PREFIX: &str = ".gsa-";

/// Every input of one run, in order.
#[derive(Clone, Debug, Default)]
pub struct Sources(pub Vec<Source>);

impl Sources {
    /// Lists `paths`, or stdin if there are none. Folders leave out what lies under `outputs`.
    pub fn list(paths: &[PathBuf], outputs: &[PathBuf]) -> Sources {
        if paths.is_empty() {
            return Sources::list(&[STDIN.into()], outputs);
        }
        let outputs: Vec<PathBuf> = outputs
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let mut files = Vec::new();
        for path in paths {
            if path == Path::new(STDIN) {
                files.push(Source::new(path, Location::Stdin(Vec::new())));
            } else if path.is_dir() {
                files.extend(walk(path, &outputs));
            } else {
                files.push(Source::new(path, Location::Path));
            }
        }
        Sources::unpacked(files)
    }

    /// `files`, with what each archive holds in its place.
    pub fn unpacked(files: Vec<Source>) -> Sources {
        let mut spool = Spool::default();
        let mut sources = Vec::new();
        for file in files {
            archive::unpack(file, &mut spool, &mut sources);
        }
        Sources(sources)
    }

    /// Makes sure that each can be read more than once.
    pub fn spool(&mut self) -> anyhow::Result<()> {
        let mut spool = Spool::default();
        for source in &mut self.0 {
            source
                .spool(&mut spool)
                .with_context(|| format!("cannot read {}", source.name()))?;
        }
        Ok(())
    }
}

/// The files under `folder`, in the order of their paths' bytes.
fn walk(folder: &Path, outputs: &[PathBuf]) -> Vec<Source> {
    let shared: Arc<Path> = folder.into();
    let mut entered = HashSet::new();
    let walker = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let entries = walker
        .into_iter()
        .filter_entry(|entry| is_first_visit(entry, &mut entered) && !is_ours(entry, outputs));
    let mut sources = Vec::new();
    for entry in entries {
        let source = match entry {
            Ok(entry) if entry.file_type().is_file() => Source::new(entry.path(), Location::Path),
            Err(error) if error.loop_ancestor().is_none() => unreadable(&error, folder),
            _ => continue,
        };
        sources.push(Source {
            folder: Some(shared.clone()),
            ..source
        });
    }
    sources.sort_by_cached_key(|source| file_names::sort_key(&source.path));
    sources
}

/// Links can lead to one folder in endless ways; each real folder is entered once.
fn is_first_visit(entry: &DirEntry, entered: &mut HashSet<PathBuf>) -> bool {
    if !entry.file_type().is_dir() {
        return true;
    }
    match entry.path().canonicalize() {
        Ok(real) => entered.insert(real),
        Err(_) => true,
    }
}

fn is_ours(entry: &DirEntry, outputs: &[PathBuf]) -> bool {
    if entry.depth() == 0 {
        return false;
    }
    let is_output = || {
        entry
            .path()
            .canonicalize()
            .is_ok_and(|real| outputs.contains(&real))
    };
    let name = entry.file_name().as_encoded_bytes();
    name.starts_with(OWN_FILE_PREFIX.as_bytes()) || (!outputs.is_empty() && is_output())
}

fn unreadable(error: &walkdir::Error, folder: &Path) -> Source {
    let path = error.path().unwrap_or(folder);
    // A dangling link is an error only if its name promises games.
    if path.is_symlink() && !path.is_dir() {
        return Source::new(path, Location::Path);
    }
    let cause = match error.io_error() {
        Some(cause) => cause.to_string(),
        None => error.to_string(),
    };
    Source::new(
        path,
        Location::Unreadable(format!("cannot read it: {cause}")),
    )
}
