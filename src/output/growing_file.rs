//! `FILE.partial`, which holds whole games only and becomes `FILE` at the end.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};
use tracing::warn;

use super::files::{self, WRITING, check_free, is_special};
use super::leftovers::holds_our_output;
use super::terminal::cannot_write;
use crate::input::Sources;
use crate::sys::os;

/// The file whose partial one holds games, for a run that a signal ends.
static UNFINISHED: Mutex<Option<PathBuf>> = Mutex::new(None);

pub struct GrowingFile {
    path: PathBuf,
    /// Missing for a device or a pipe, which is written directly, and once the file is published.
    partial: Option<PathBuf>,
    file: File,
    length: u64,
    may_replace: bool,
}

impl GrowingFile {
    pub fn partial_path(path: &Path) -> PathBuf {
        path.with_added_extension("partial")
    }

    pub fn create(path: &Path, inputs: &Sources, force: bool) -> Result<GrowingFile> {
        check_free(path, inputs, force)?;
        let partial = (!is_special(path)).then(|| GrowingFile::partial_path(path));
        if let Some(partial) = &partial {
            // The games that an earlier run left there come back from the cache.
            check_free(partial, inputs, force || is_leftover(partial))?;
        }
        let opened = match &partial {
            // Windows cannot cut short a file that is open only for appending.
            Some(partial) => File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(partial),
            None => files::open_special(path),
        };
        let file = opened.map_err(|error| cannot_write(path.display(), error))?;
        if partial.is_some() && matches!(os::try_lock(&file), Err(fs::TryLockError::WouldBlock)) {
            bail!("another gsa is writing {}", path.display());
        }
        if partial.is_some() && path.exists() {
            os::make_private(&file)?;
        }
        Ok(GrowingFile {
            path: path.to_owned(),
            partial,
            file,
            length: 0,
            may_replace: force,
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
        if self.length == 0 {
            set_unfinished(Some(self.path.clone()));
        }
        self.length += bytes.len() as u64;
        Ok(())
    }

    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        // What an earlier run left stays until there is something to put in its place.
        if self.length == 0 {
            self.file.set_len(0)?;
        }
        (&self.file).seek(SeekFrom::Start(self.length))?;
        (&self.file).write_all(bytes)
    }

    pub fn publish(mut self) -> Result<()> {
        self.write(b"")?;
        if let Some(partial) = &self.partial {
            // Someone may have made it meanwhile.
            check_free(&self.path, &Sources::default(), self.may_replace)?;
            self.move_into_place(partial)
                .map_err(|error| cannot_write(self.path.display(), error))?;
        }
        self.partial = None;
        set_unfinished(None);
        Ok(())
    }

    fn move_into_place(&self, partial: &Path) -> io::Result<()> {
        if self.path.is_symlink() {
            // It may lead to another disk.
            let mut content = File::open(partial)?;
            files::replace(&self.path, |file| io::copy(&mut content, file).map(drop))?;
            return fs::remove_file(partial);
        }
        files::inherit_permissions(&self.file, &self.path)?;
        self.file.sync_all()?;
        fs::rename(partial, &self.path)
    }

    /// Says where the finished games are, if a file is under way.
    pub fn tell_unfinished() {
        if let Some(path) = set_unfinished(None) {
            tell_partial(&path);
        }
    }
}

fn set_unfinished(path: Option<PathBuf>) -> Option<PathBuf> {
    std::mem::replace(
        &mut UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner),
        path,
    )
}

fn tell_partial(path: &Path) {
    warn!(
        "{} was not written; the finished games are in {}",
        path.display(),
        GrowingFile::partial_path(path).display()
    );
}

fn is_leftover(partial: &Path) -> bool {
    partial.metadata().is_ok_and(|file| file.len() == 0) || holds_our_output(partial)
}

impl Drop for GrowingFile {
    fn drop(&mut self) {
        let Some(partial) = &self.partial else { return };
        set_unfinished(None);
        if self.file.metadata().is_ok_and(|file| file.len() == 0) {
            fs::remove_file(partial).ok();
        } else {
            tell_partial(&self.path);
        }
    }
}
