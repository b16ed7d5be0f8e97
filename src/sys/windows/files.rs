//! Devices, locks and permissions.

use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;
use windows_sys::Win32::Foundation::{ERROR_LOCK_VIOLATION, ERROR_SHARING_VIOLATION};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_DELETE_ON_CLOSE, GetFinalPathNameByHandleW, LockFile,
};

use crate::sys::file_names::is_device;

pub const EMPTY_FILE: &str = "NUL";

const LONGEST_PATH: u32 = 1 << 15;
/// A virus scanner or an indexer keeps a new file open for a moment.
const TRIES: usize = 100;
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// A path to the file that stdin reads, if it reads one.
pub fn stdin_path() -> Option<PathBuf> {
    let mut path = vec![0; LONGEST_PATH as usize];
    let stdin = io::stdin().as_raw_handle();
    // SAFETY: the buffer has the length that is given.
    let length = unsafe { GetFinalPathNameByHandleW(stdin, path.as_mut_ptr(), LONGEST_PATH, 0) };
    (1..LONGEST_PATH)
        .contains(&length)
        .then(|| OsString::from_wide(&path[..length as usize]).into())
}

/// Whether `path` names a device or a pipe, which has no metadata to say so.
pub fn names_stream(path: &Path) -> bool {
    let text = path.to_string_lossy();
    text.starts_with(r"\\.\") || !text.contains('.') && is_device(&text)
}

/// Stdout and stderr have no names here.
pub fn standard_stream(_: &Path) -> Option<io::Result<File>> {
    None
}

pub fn duplicate(stream: &impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Marks the file as in use. Nobody can read a locked byte, so it locks one far beyond the end.
pub fn try_lock(file: &File) -> Result<(), TryLockError> {
    // SAFETY: the handle is open, and the rest are numbers.
    if unsafe { LockFile(file.as_raw_handle(), 0, i32::MAX.cast_unsigned(), 1, 0) } != 0 {
        return Ok(());
    }
    Err(match io::Error::last_os_error() {
        error if is(&error, ERROR_LOCK_VIOLATION) => TryLockError::WouldBlock,
        error => TryLockError::Error(error),
    })
}

/// Waits until no other gsa holds `path`, and holds it while the result lives. An open file cannot
/// be replaced, so the hold is on a file beside it, which vanishes when it is closed.
pub fn hold(path: &Path) -> io::Result<File> {
    let mut name = OsString::from(".gsa-holds-");
    name.push(path.file_name().unwrap_or_default());
    let mut options = File::options();
    options.write(true).create(true).share_mode(0);
    options.custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    loop {
        match patiently(|| options.open(path.with_file_name(&name))) {
            Err(error) if is(&error, ERROR_SHARING_VIOLATION) => {}
            outcome => return outcome,
        }
    }
}

/// For a temporary file that will become one of the user's.
pub fn lasting_file_builder() -> tempfile::Builder<'static, 'static> {
    tempfile::Builder::new()
}

pub fn put_in_place(copy: NamedTempFile, path: &Path) -> io::Result<()> {
    // Unlike `persist`, the standard library's rename replaces a file that someone is reading.
    let (_still_locked, copy) = copy.keep()?;
    patiently(|| std::fs::rename(&copy, path)).inspect_err(|_| drop(std::fs::remove_file(&copy)))
}

/// A file has its folder's permissions here.
pub fn make_private(_: &File) -> io::Result<()> {
    Ok(())
}

/// Its name makes a file a program here.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Tries again for a while if another program has the file open.
fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let is_busy = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied || is(error, ERROR_SHARING_VIOLATION)
    };
    for _ in 1..TRIES {
        match attempt() {
            Err(error) if is_busy(&error) => std::thread::sleep(TIME_BETWEEN_TRIES),
            outcome => return outcome,
        }
    }
    attempt()
}

fn is(error: &io::Error, code: u32) -> bool {
    error.raw_os_error() == Some(code.cast_signed())
}
