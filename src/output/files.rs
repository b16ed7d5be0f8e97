//! Writing results: to stdout, or to files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};

use crate::input::{Source, Sources};
use crate::run::progress::without_bar;
use crate::text::printable;

/// Held while a file is in no state to be left, so that a signal waits for that moment to pass.
pub static WRITING: Mutex<()> = Mutex::new(());

/// Whoever read our output has stopped, which is a quiet success.
#[derive(Debug, thiserror::Error)]
#[error("the output was closed")]
pub struct ClosedPipe;

pub fn explain(error: io::Error, place: &dyn std::fmt::Display) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        io::ErrorKind::StorageFull => {
            anyhow::anyhow!("cannot write {place}: the disk is full ({error})")
        }
        _ => anyhow::anyhow!("cannot write {place}: {error}"),
    }
}

pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    static IS_TERMINAL: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| io::stdout().is_terminal());
    let (bytes, mut stdout) = (bytes.as_ref(), io::stdout().lock());
    let written = match *IS_TERMINAL {
        true => {
            without_bar(|| stdout.write_all(printable(&String::from_utf8_lossy(bytes)).as_bytes()))
        }
        false => stdout.write_all(bytes),
    };
    written
        .and_then(|()| stdout.flush())
        .map_err(|error| explain(error, &"to stdout"))
}

/// What tells one file from another, whatever links lead to it.
pub fn identity(path: &Path) -> Option<file_id::FileId> {
    file_id::get_file_id(path).ok().filter(|_| path.is_file())
}

pub fn source_identity(source: &Source) -> Option<file_id::FileId> {
    identity(if source.is_stdin() {
        Path::new("/dev/stdin")
    } else {
        &source.path
    })
}

/// Refuses to overwrite an input, or without `force` any file.
pub fn check_free(path: &Path, inputs: &Sources, force: bool) -> Result<()> {
    ensure!(
        !path.is_dir(),
        "{} is a folder; name a file",
        path.display()
    );
    let Some(existing) = identity(path) else {
        return Ok(());
    };
    ensure!(
        inputs
            .0
            .iter()
            .all(|source| source_identity(source) != Some(existing)),
        "{} is an input, and gsa never overwrites one",
        path.display()
    );
    ensure!(force, "{} exists; --force overwrites it", path.display());
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A device or a pipe, which cannot be replaced by a rename.
fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file())
        || path.starts_with("/dev/fd")
        || path == Path::new("/dev/stdout")
}

/// Creates or replaces `path` with what `fill` writes.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let write = || {
        if is_special(path) {
            return fill(&mut File::create(path)?);
        }
        let _writing = WRITING.lock();
        let mut file = tempfile::Builder::new()
            .prefix(".gsa-")
            .permissions(crate::sys::unix::new_file_permissions())
            .tempfile_in(folder_of(path))?;
        fill(file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(io::Error::from)
    };
    write().map_err(|error| explain(error, &path.display()))
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole(path, |file| file.write_all(bytes))
}

/// A nameless file on the disk that `path` will be on, which has more room than a temporary folder may.
pub fn scratch_file(path: &Path) -> io::Result<File> {
    if is_special(path) {
        return tempfile::tempfile();
    }
    tempfile::tempfile_in(
        folder_of(path)
            .ancestors()
            .find(|folder| folder.is_dir())
            .unwrap_or(Path::new(".")),
    )
}

/// A file's content, gathered in a nameless file until it is complete.
pub struct Draft {
    pub path: PathBuf,
    content: io::BufWriter<File>,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Draft> {
        let content = scratch_file(path).map_err(|error| explain(error, &path.display()))?;
        Ok(Draft {
            path: path.to_owned(),
            content: io::BufWriter::new(content),
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.fill(|file| file.write_all(bytes))
    }

    pub fn fill(
        &mut self,
        write: impl FnOnce(&mut io::BufWriter<File>) -> io::Result<()>,
    ) -> Result<()> {
        write(&mut self.content).map_err(|error| explain(error, &self.path.display()))
    }

    pub fn publish(self) -> Result<()> {
        let Draft { path, content } = self;
        fs::create_dir_all(folder_of(&path)).map_err(|error| explain(error, &path.display()))?;
        write_whole(&path, |file| {
            let mut content = content.into_inner()?;
            content.rewind()?;
            io::copy(&mut content, file).map(drop)
        })
    }
}

/// Whether gsa wrote this file, in any of its formats.
pub fn is_our_output(path: &Path) -> bool {
    let marks: [&[u8]; 5] = [
        b"Reviewed by gsa ",
        b"[Annotator \"gsa ",
        b"{\"schema\":",
        b"source,index,game,",
        b"  Method: ",
    ];
    let Ok(file) = File::open(path) else {
        return false;
    };
    let mut lines = io::BufReader::new(io::Read::take(file, 64 << 20))
        .split(b'\n')
        .map_while(Result::ok);
    lines.any(|line| {
        marks
            .iter()
            .any(|mark| memchr::memmem::find(&line, mark).is_some())
    })
}

/// `FILE.partial`, which holds whole games only and becomes `FILE` at the end.
pub struct GrowingFile {
    path: PathBuf,
    partial: Option<PathBuf>,
    file: File,
    length: u64,
}

impl GrowingFile {
    pub fn partial_path(path: &Path) -> PathBuf {
        path.with_added_extension("partial")
    }

    pub fn create(path: &Path, inputs: &Sources, force: bool) -> Result<GrowingFile> {
        let cannot = |error| explain(error, &path.display());
        if is_special(path) && !path.is_dir() {
            return Ok(GrowingFile {
                path: path.to_owned(),
                partial: None,
                file: File::create(path).map_err(cannot)?,
                length: 0,
            });
        }
        check_free(path, inputs, force)?;
        let partial = GrowingFile::partial_path(path);
        // An earlier run's games come back from the cache.
        let is_leftover =
            partial.metadata().is_ok_and(|file| file.len() == 0) || is_our_output(&partial);
        check_free(&partial, inputs, force || is_leftover)?;
        let file = File::options()
            .create(true)
            .append(true)
            .open(&partial)
            .map_err(cannot)?;
        if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            bail!("another gsa is writing {}", path.display());
        }
        Ok(GrowingFile {
            path: path.to_owned(),
            partial: Some(partial),
            file,
            length: 0,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(partial) = &self.partial else {
            return self
                .file
                .write_all(bytes)
                .map_err(|error| explain(error, &self.path.display()));
        };
        let _writing = WRITING.lock();
        // What an earlier run left stays until there is something to put in its place.
        let cleared = if self.length == 0 {
            self.file.set_len(0)
        } else {
            Ok(())
        };
        if let Err(error) = cleared.and_then(|()| self.file.write_all(bytes)) {
            self.file.set_len(self.length).ok();
            return Err(explain(error, &partial.display()));
        }
        self.length += bytes.len() as u64;
        Ok(())
    }

    pub fn publish(mut self) -> Result<()> {
        self.write(b"")?;
        let Some(partial) = self.partial.take() else {
            return Ok(());
        };
        self.file
            .sync_all()
            .map_err(|error| explain(error, &partial.display()))?;
        fs::rename(&partial, &self.path)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

impl Drop for GrowingFile {
    fn drop(&mut self) {
        match &self.partial {
            Some(partial) if self.file.metadata().is_ok_and(|file| file.len() == 0) => {
                drop(fs::remove_file(partial))
            }
            Some(partial) => tracing::warn!(
                "{} was not written; the finished games are in {}",
                self.path.display(),
                partial.display()
            ),
            None => {}
        }
    }
}
