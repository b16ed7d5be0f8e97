//! Files that appear whole or not at all, and never in place of an input.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use anyhow::{Result, ensure};
use file_id::FileId;
use tempfile::NamedTempFile;

use super::leftovers::{COPY_PREFIX, remove_leftovers};
use super::terminal::cannot_write;
use crate::input::{Source, Sources};
use crate::sys::checksum::sha256_of_stream;
use crate::sys::os;

const MOST_LINKS: usize = 40;

/// Held while a file is in no state to be left, so that a signal waits for that moment to pass.
pub static WRITING: Mutex<()> = Mutex::new(());

/// The files that the run reads beside its games, such as its roster.
static PROTECTED: OnceLock<HashSet<FileId>> = OnceLock::new();

/// Makes sure that none of these is ever taken for an output. Only the first call counts.
pub fn protect(paths: &[PathBuf]) {
    PROTECTED.get_or_init(|| paths.iter().filter_map(|path| identity(path)).collect());
}

pub fn is_protected(file: FileId) -> bool {
    PROTECTED.get().is_some_and(|all| all.contains(&file))
}

/// What tells one regular file from another, whatever links lead to it.
pub fn identity(path: &Path) -> Option<FileId> {
    file_id::get_file_id(path).ok().filter(|_| path.is_file())
}

pub fn source_identity(source: &Source) -> Option<FileId> {
    match source.file_on_disk() {
        Some(path) => identity(path),
        None => identity(&os::stdin_path()?),
    }
}

/// Refuses, before any work is done, a file that cannot be written, an input, or without `force`
/// any file that exists.
pub fn check_free(path: &Path, inputs: &Sources, force: bool) -> Result<()> {
    let name = path.display();
    if let Some(existing) = identity(path) {
        let mut sources = inputs.0.iter();
        ensure!(
            !is_protected(existing)
                && !sources.any(|source| source_identity(source) == Some(existing)),
            "{name} is an input, and gsa never overwrites one"
        );
        ensure!(
            force || is_special(path),
            "{name} exists; --force overwrites it"
        );
    }
    let real = behind_links(path);
    let folder = folder_of(&real);
    ensure!(
        is_special(path) || folder.is_dir(),
        "cannot write {name}: there is no folder {}",
        folder.display()
    );
    check_writable(path)
}

/// Whether `path` could be written once its folders are made.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(
        !path.is_dir(),
        "{} is a folder; name a file",
        path.display()
    );
    let outcome = match path.metadata() {
        _ if os::names_stream(path) => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => scratch_file(path).map(drop),
    };
    outcome.map_err(|error| cannot_write(path.display(), error))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where `path` leads, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => break,
        }
    }
    path
}

/// A device or a pipe, which cannot be replaced by a rename.
pub(super) fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file()) || os::names_stream(path)
}

/// It appends, since the shell may have opened a log for it with `>>`.
pub(super) fn open_special(path: &Path) -> io::Result<File> {
    os::standard_stream(path).unwrap_or_else(|| File::options().append(true).open(path))
}

/// Gives `file` the permissions of the file at `path` that it will replace, if there is one.
pub(super) fn inherit_permissions(file: &File, path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(old) if old.permissions() != file.metadata()?.permissions() => {
            file.set_permissions(old.permissions())
        }
        _ => Ok(()),
    }
}

/// Creates or replaces `path`.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |file| file.write_all(bytes)).map_err(|error| cannot_write(path.display(), error))
}

/// Writes what `make` makes of the file as it is then, while no other gsa does the same.
pub fn update(path: &Path, mut make: impl FnMut() -> Result<Vec<u8>>) -> Result<()> {
    if is_special(path) {
        return write_bytes(path, &make()?);
    }
    let failed = |error| cannot_write(path.display(), error);
    loop {
        match os::hold(path) {
            Ok(_held) => return write_bytes(path, &make()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => match create(path, &make()?) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                outcome => return outcome.map_err(failed),
            },
            Err(error) => return Err(failed(error)),
        }
    }
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let real = behind_links(path);
    let _writing = WRITING.lock();
    copy_beside(&real, |file| file.write_all(bytes))?.persist_noclobber(real)?;
    Ok(())
}

pub(super) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    if is_special(path) {
        return fill(&mut open_special(path)?);
    }
    let real = behind_links(path);
    let _writing = WRITING.lock();
    os::put_in_place(copy_beside(&real, fill)?, &real)
}

/// The whole new file, under a name of its own.
fn copy_beside(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    remove_leftovers(folder_of(path));
    let mut copy = os::lasting_file_builder()
        .prefix(COPY_PREFIX)
        .tempfile_in(folder_of(path))?;
    // Where nothing can be locked, nothing is taken for a leftover either.
    os::try_lock(copy.as_file()).ok();
    inherit_permissions(copy.as_file(), path)?;
    fill(copy.as_file_mut())?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

/// A nameless file on the disk that `path` will be on. A temporary folder may have less room.
pub fn scratch_file(path: &Path) -> io::Result<File> {
    if is_special(path) {
        return tempfile::tempfile();
    }
    let real = behind_links(path);
    let nearest = folder_of(&real).ancestors().find(|folder| folder.is_dir());
    tempfile::tempfile_in(nearest.unwrap_or(Path::new(".")))
}

/// A file's content, kept in a nameless file until it is complete.
pub struct Draft {
    path: PathBuf,
    content: BufWriter<File>,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Draft> {
        let content = scratch_file(path).map_err(|error| cannot_write(path.display(), error))?;
        Ok(Draft {
            path: path.to_owned(),
            content: BufWriter::new(content),
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.fill(|file| file.write_all(bytes))
    }

    pub fn fill(
        &mut self,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<()> {
        write(&mut self.content).map_err(|error| cannot_write(self.path.display(), error))
    }

    /// The SHA-256 hash of all that it holds.
    pub fn hash(&mut self) -> Result<String> {
        let hash = self
            .content
            .rewind()
            .and_then(|()| sha256_of_stream(self.content.get_ref()));
        hash.map_err(|error| cannot_write(self.path.display(), error))
    }

    pub fn publish(self) -> Result<()> {
        copy_into_place(self.content, &self.path)
            .map_err(|error| cannot_write(self.path.display(), error))
    }
}

fn copy_into_place(content: BufWriter<File>, path: &Path) -> io::Result<()> {
    let mut content = content.into_inner()?;
    content.rewind()?;
    replace(path, |file| io::copy(&mut content, file).map(drop))
}
