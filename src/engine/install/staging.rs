//! The folder in which an install is prepared.
//!
//! A rename puts the result in place, so an interrupted install leaves nothing half done.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tracing::info;

use crate::sys::folders;

const TIME_BETWEEN_LOCK_TRIES: Duration = Duration::from_millis(200);

/// One engine's staging folder, and the lock on its part of the data folder.
pub struct Staging {
    /// The data folder, as an absolute path.
    pub data: PathBuf,
    /// It does not exist at first, and is removed at the end.
    pub folder: PathBuf,
    /// For another gsa, which may have done the work.
    pub has_waited: bool,
    _lock: File,
}

impl Staging {
    /// Waits until no other gsa is installing `engine`.
    pub async fn open(engine: &str) -> Result<Staging> {
        let data = folders::data().context("there is no home folder; set GSA_DATA_DIR")?;
        let data = std::path::absolute(data)?;
        fs::create_dir_all(&data).with_context(|| format!("cannot create {}", data.display()))?;
        let lock = File::create(data.join(format!("{engine}.lock")))?;
        let has_waited = lock.try_lock().is_err();
        if has_waited {
            info!("Waiting for another gsa that is installing {engine}");
            while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                tokio::time::sleep(TIME_BETWEEN_LOCK_TRIES).await;
            }
        }
        let folder = data.join(format!("{engine}.staging"));
        remove_folder(&folder)?;
        Ok(Staging {
            data,
            folder,
            has_waited,
            _lock: lock,
        })
    }

    /// The staging folder, new and empty.
    pub fn fresh_folder(&self) -> io::Result<&Path> {
        self.clear()?;
        fs::create_dir_all(&self.folder)?;
        Ok(&self.folder)
    }

    pub fn clear(&self) -> io::Result<()> {
        remove_folder(&self.folder)
    }

    /// Puts the whole staging folder in the place of `target`.
    pub fn move_to(&self, target: &Path) -> io::Result<()> {
        remove_folder(target)?;
        fs::rename(&self.folder, target)
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // What stays behind is removed by the next install.
        remove_folder(&self.folder).ok();
    }
}

fn remove_folder(path: &Path) -> io::Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
