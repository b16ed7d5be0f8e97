//! `FILE.partial`, which holds whole games only and becomes `FILE` at the end.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tracing::warn;

use super::files::{WRITING, check_free, is_our_output, is_special};
use super::terminal::cannot_write;
use crate::input::Sources;

pub struct GrowingFile {
    path: PathBuf,
    /// Missing for a device or a pipe, which is written directly, and once the file is published.
    partial: Option<PathBuf>,
    file: File,
    length: u64,
}

impl GrowingFile {
    pub fn partial_path(path: &Path) -> PathBuf {
        path.with_added_extension("partial")
    }

    pub fn create(path: &Path, inputs: &Sources, force: bool) -> Result<GrowingFile> {
        let partial = if is_special(path) && !path.is_dir() {
            None
        } else {
            Some(claim_partial(path, inputs, force)?)
        };
        let opened = match &partial {
            Some(partial) => File::options().create(true).append(true).open(partial),
            None => File::create(path),
        };
        let file = opened.map_err(|error| cannot_write(path.display(), error))?;
        if partial.is_some() && matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            bail!("another gsa is writing {}", path.display());
        }
        Ok(GrowingFile {
            path: path.to_owned(),
            partial,
            file,
            length: 0,
        })
    }

    /// Adds all of `bytes`, or none.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(partial) = &self.partial else {
            return self
                .file
                .write_all(bytes)
                .map_err(|error| cannot_write(self.path.display(), error));
        };
        let _writing = WRITING.lock();
        if let Err(error) = self.append(bytes) {
            self.file.set_len(self.length).ok();
            return Err(cannot_write(partial.display(), error));
        }
        self.length += bytes.len() as u64;
        Ok(())
    }

    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        // What an earlier run left stays until there is something to put in its place.
        if self.length == 0 {
            self.file.set_len(0)?;
        }
        (&self.file).write_all(bytes)
    }

    pub fn publish(mut self) -> Result<()> {
        self.write(b"")?;
        let Some(partial) = self.partial.take() else {
            return Ok(());
        };
        self.file
            .sync_all()
            .map_err(|error| cannot_write(partial.display(), error))?;
        fs::rename(&partial, &self.path)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// The partial file's path, if both it and `path` may be written.
fn claim_partial(path: &Path, inputs: &Sources, force: bool) -> Result<PathBuf> {
    check_free(path, inputs, force)?;
    let partial = GrowingFile::partial_path(path);
    // An earlier run's games come back from the cache.
    let is_leftover =
        partial.metadata().is_ok_and(|file| file.len() == 0) || is_our_output(&partial);
    check_free(&partial, inputs, force || is_leftover)?;
    Ok(partial)
}

impl Drop for GrowingFile {
    fn drop(&mut self) {
        let Some(partial) = &self.partial else { return };
        if self.file.metadata().is_ok_and(|file| file.len() == 0) {
            fs::remove_file(partial).ok();
        } else {
            warn!(
                "{} was not written; the finished games are in {}",
                self.path.display(),
                partial.display()
            );
        }
    }
}
