//! Files that appear whole or not at all, and never in place of an input.

use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, ensure};
use file_id::FileId;

use super::terminal::cannot_write;
use crate::input::{OWN_FILE_PREFIX, Source, Sources};
use crate::sys::unix;

/// How far into a file to look for a sign that gsa wrote it.
const SEARCHED_BYTES: u64 = 64 << 20;
/// One for each of SGF, PGN, JSON, CSV and text.
const OUR_MARKS: [&[u8]; 5] = [
    b"Reviewed by gsa ",
    b"[Annotator \"gsa ",
    b"{\"schema\":",
    b"source,index,game,",
    b"  Method: ",
];

/// Held while a file is in no state to be left, so that a signal waits for that moment to pass.
pub static WRITING: Mutex<()> = Mutex::new(());

/// What tells one regular file from another, whatever links lead to it.
pub fn identity(path: &Path) -> Option<FileId> {
    file_id::get_file_id(path).ok().filter(|_| path.is_file())
}

pub fn source_identity(source: &Source) -> Option<FileId> {
    identity(source.file_on_disk().unwrap_or(Path::new(unix::STDIN_FILE)))
}

/// Refuses to overwrite an input, or without `force` any file.
pub fn check_free(path: &Path, inputs: &Sources, force: bool) -> Result<()> {
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder; name a file");
    let Some(existing) = identity(path) else {
        return Ok(());
    };
    let is_input = inputs
        .0
        .iter()
        .any(|source| source_identity(source) == Some(existing));
    ensure!(
        !is_input,
        "{name} is an input, and gsa never overwrites one"
    );
    ensure!(force, "{name} exists; --force overwrites it");
    Ok(())
}

/// Whether gsa wrote this file, in any of its formats.
pub fn is_our_output(path: &Path) -> bool {
    let Ok(file) = File::open(path) else {
        return false;
    };
    let lines = io::BufReader::new(file.take(SEARCHED_BYTES)).split(b'\n');
    lines.map_while(Result::ok).any(|line| has_our_mark(&line))
}

fn has_our_mark(line: &[u8]) -> bool {
    OUR_MARKS
        .iter()
        .any(|mark| memchr::memmem::find(line, mark).is_some())
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A device or a pipe, which cannot be replaced by a rename.
pub(super) fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file()) || unix::names_open_file(path)
}

/// Creates or replaces `path`.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |file| file.write_all(bytes)).map_err(|error| cannot_write(path.display(), error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if is_special(path) {
        return fill(&mut File::create(path)?);
    }
    let _writing = WRITING.lock();
    let mut file = tempfile::Builder::new()
        .prefix(OWN_FILE_PREFIX)
        .permissions(unix::new_file_permissions())
        .tempfile_in(folder_of(path))?;
    fill(file.as_file_mut())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// A nameless file on the disk that `path` will be on. A temporary folder may have less room.
pub fn scratch_file(path: &Path) -> io::Result<File> {
    if is_special(path) {
        return tempfile::tempfile();
    }
    let nearest = folder_of(path).ancestors().find(|folder| folder.is_dir());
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

    pub fn publish(self) -> Result<()> {
        copy_into_place(self.content, &self.path)
            .map_err(|error| cannot_write(self.path.display(), error))
    }
}

fn copy_into_place(content: BufWriter<File>, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut content = content.into_inner()?;
    content.rewind()?;
    replace(path, |file| io::copy(&mut content, file).map(drop))
}
