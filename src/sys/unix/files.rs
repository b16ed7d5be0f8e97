//! Devices, locks and permissions.

use std::fs::{self, File, Permissions, TryLockError};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub const EMPTY_FILE: &str = "/dev/null";

/// A path to the file that stdin reads, if it reads one.
pub fn stdin_path() -> Option<PathBuf> {
    Some("/dev/stdin".into())
}

/// Whether `path` names one of this process's open files, whatever lies behind it.
pub fn names_stream(path: &Path) -> bool {
    let places = ["/dev/fd", "/proc/self/fd", "/dev/stdout", "/dev/stderr"];
    places.iter().any(|place| path.starts_with(place))
}

/// Stdout or stderr itself if `path` names it, so that all writers share one position.
pub fn standard_stream(path: &Path) -> Option<io::Result<File>> {
    match path.to_str()? {
        "/dev/stdout" | "/dev/fd/1" | "/proc/self/fd/1" => Some(duplicate(&io::stdout())),
        "/dev/stderr" | "/dev/fd/2" | "/proc/self/fd/2" => Some(duplicate(&io::stderr())),
        _ => None,
    }
}

pub fn duplicate(stream: &impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// Marks the file as in use. Others can still read it.
pub fn try_lock(file: &File) -> Result<(), TryLockError> {
    file.try_lock()
}

/// Waits until no other gsa holds `path`, and holds it while the result lives.
pub fn hold(path: &Path) -> io::Result<File> {
    loop {
        let file = File::open(path)?;
        file.lock()?;
        // Whoever held the lock may have put another file in its place.
        let (open, named) = (file.metadata()?, path.metadata()?);
        if (open.dev(), open.ino()) == (named.dev(), named.ino()) {
            return Ok(file);
        }
    }
}

/// For a temporary file that will become one of the user's.
pub fn lasting_file_builder() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    // What any new file gets, before the user's umask takes some away.
    builder.permissions(Permissions::from_mode(0o666));
    builder
}

pub fn put_in_place(copy: NamedTempFile, path: &Path) -> io::Result<()> {
    copy.persist(path)?;
    Ok(())
}

pub fn make_private(file: &File) -> io::Result<()> {
    file.set_permissions(Permissions::from_mode(0o600))
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o755))
}
