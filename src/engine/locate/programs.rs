//! Finding programs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::places::{children, katrain_folders, package_prefixes};
use crate::sys::folders;

/// Looks on `PATH`, then where engines are installed without being put on it.
pub fn program(name: &OsStr) -> Option<PathBuf> {
    if let Ok(path) = which::which(name) {
        return Some(path);
    }
    program_folders()
        .iter()
        .find_map(|folder| which::which(folder.join(name)).ok())
}

pub fn stockfish() -> Option<PathBuf> {
    program("stockfish".as_ref())
}

pub fn fairy_stockfish() -> Option<PathBuf> {
    program("fairy-stockfish".as_ref())
}

pub fn katago() -> Option<PathBuf> {
    program("katago".as_ref()).or_else(katrain_download)
}

fn program_folders() -> Vec<PathBuf> {
    let mut found = Vec::new();
    if let Some(data) = folders::data() {
        found.push(data.join("katago/bin"));
        found.push(data.join("stockfish"));
    }
    found.push("/usr/games".into());
    found.push("/usr/local/games".into());
    found.extend(package_prefixes().iter().map(|prefix| prefix.join("bin")));
    found.extend(katrain_folders());
    found
}

/// A KataGo that KaTrain has downloaded.
fn katrain_download() -> Option<PathBuf> {
    katrain_folders()
        .iter()
        .flat_map(|folder| children(folder))
        .filter(|path| has_download_name(path))
        .find_map(|path| which::which(path).ok())
}

/// KaTrain names its downloads by version and backend.
fn has_download_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b"katago-")
}
