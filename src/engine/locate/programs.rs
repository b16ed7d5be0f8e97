//! Finding programs.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::places::{children, katrain_folders, package_prefixes};
use crate::engine::file_stamp;
use crate::sys::folders;

/// In the data folder.
pub const NEWER_FAIRY_FOLDER: &str = "fairy";
pub const STOCKFISH_FOLDER: &str = "stockfish";
/// In that folder. It holds the stamp of a slow build that gsa's own copy stands in for.
pub const REPLACED_STOCKFISH: &str = "replaces.txt";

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
    let found = program("stockfish".as_ref())?;
    faster_than(&found).or(Some(found))
}

/// gsa's own Stockfish, if `gsa setup` installed it in place of this one.
fn faster_than(found: &Path) -> Option<PathBuf> {
    let folder = folders::data()?.join(STOCKFISH_FOLDER);
    let replaced = std::fs::read_to_string(folder.join(REPLACED_STOCKFISH)).ok()?;
    let own = which::which(folder.join("stockfish")).ok();
    own.filter(|_| replaced == file_stamp(found))
}

pub fn fairy_stockfish() -> Option<PathBuf> {
    program("fairy-stockfish".as_ref())
}

/// gsa's own, for a variant that the one found first does not play.
pub fn newer_fairy_stockfish() -> Option<PathBuf> {
    which::which(
        folders::data()?
            .join(NEWER_FAIRY_FOLDER)
            .join("fairy-stockfish"),
    )
    .ok()
}

/// Every one that there is, in the order in which they are tried.
pub fn katagos() -> Vec<PathBuf> {
    let mut found = Vec::from_iter(which::which_all("katago").into_iter().flatten());
    let mut others = Vec::from_iter(program_folders().iter().map(|folder| folder.join("katago")));
    let in_katrain = katrain_folders()
        .into_iter()
        .flat_map(|folder| children(&folder));
    others.extend(in_katrain.filter(|path| has_download_name(path)));
    found.extend(others.into_iter().flat_map(which::which));
    let mut seen = HashSet::new();
    found.retain(|path| seen.insert(path.canonicalize().ok()));
    found
}

/// Whether gsa installed it, and so has proved it.
pub fn is_ours(program: &Path) -> bool {
    folders::data().is_some_and(|data| program.starts_with(data))
}

fn program_folders() -> Vec<PathBuf> {
    let mut found = Vec::new();
    if let Some(data) = folders::data() {
        found.push(data.join("katago-release"));
        found.push(data.join("katago/bin"));
        found.push(data.join(STOCKFISH_FOLDER));
    }
    found.push("/usr/games".into());
    found.push("/usr/local/games".into());
    found.extend(package_prefixes().iter().map(|prefix| prefix.join("bin")));
    found.extend(katrain_folders());
    found.extend(folders::data().map(|data| data.join(NEWER_FAIRY_FOLDER)));
    found
}

/// KaTrain names its downloads by version and backend.
fn has_download_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b"katago-")
}
