//! One nameless temporary file for bytes that must be read again, so that no exit leaves a copy.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
struct SharedFile(Mutex<File>);

impl SharedFile {
    fn at(&self, offset: u64) -> io::Result<MutexGuard<'_, File>> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        Ok(file)
    }
}

#[derive(Default)]
pub struct Spool {
    /// Made when it is first needed.
    file: Option<Arc<SharedFile>>,
    length: u64,
}

impl Spool {
    pub(super) fn add(&mut self, mut content: impl Read) -> io::Result<Slice> {
        let file = match &self.file {
            Some(file) => file.clone(),
            None => Arc::new(SharedFile(tempfile::tempfile().map_err(blame_disk)?.into())),
        };
        self.file = Some(file.clone());
        let mut slice = Slice {
            file,
            start: self.length,
            length: 0,
            position: 0,
        };
        io::copy(&mut content, &mut slice)?;
        self.length += slice.length;
        Ok(slice)
    }
}

fn blame_disk(error: io::Error) -> io::Error {
    let folder = std::env::temp_dir();
    io::Error::other(format!(
        "cannot keep a copy in {}: {error}",
        folder.display()
    ))
}

/// A part of a spool. Each clone reads on from its own position.
#[derive(Clone, Debug)]
pub(super) struct Slice {
    file: Arc<SharedFile>,
    start: u64,
    pub length: u64,
    position: u64,
}

impl Write for Slice {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut file = self.file.at(self.start + self.length)?;
        let count = file.write(bytes).map_err(blame_disk)?;
        self.length += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for Slice {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.length {
            return Ok(0);
        }
        let file = self.file.at(self.start + self.position)?;
        let count = (&*file).take(self.length - self.position).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Slice {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
