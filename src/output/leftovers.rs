//! Telling what a killed gsa left behind from a user's own files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::first_source;
use crate::input::{Format, OWN_FILE_PREFIX, Piece, Source};
use crate::sys::os;

/// How the name of a file's copy starts, until it is whole.
pub(super) const COPY_PREFIX: &str = ".gsa-unfinished-";
/// A copy is locked before anything is written to it, and surely by this many seconds.
const TIME_TO_LOCK: u64 = 60;
/// The tag and the property that a review always has.
const REVIEW_MARKS: [&[u8]; 2] = [b"[Annotator \"gsa ", b"GSA["];

/// Removes the copies that a killed gsa left in `folder`, once a run.
pub fn remove_leftovers(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .insert(folder.into())
    {
        return;
    }
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if is_abandoned_copy(&entry) == Some(true) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn is_abandoned_copy(entry: &fs::DirEntry) -> Option<bool> {
    let name = entry.file_name().into_string().ok()?;
    let letters = name.strip_prefix(OWN_FILE_PREFIX)?;
    let facts = entry.metadata().ok().filter(fs::Metadata::is_file)?;
    let is_copy =
        name.starts_with(COPY_PREFIX) || is_random(letters) && holds_our_output(&entry.path());
    let is_old = facts
        .modified()
        .ok()?
        .elapsed()
        .is_ok_and(|age| age.as_secs() > TIME_TO_LOCK);
    Some(
        is_copy
            && (facts.len() > 0 || is_old)
            && os::try_lock(&File::open(entry.path()).ok()?).is_ok(),
    )
}

/// Early releases named a copy with six random letters and digits, as nobody would spell a word.
fn is_random(letters: &str) -> bool {
    letters.len() == 6
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !letters[1..5].bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Whether it has a reviewed game, or starts as our tables do.
pub(super) fn holds_our_output(path: &Path) -> bool {
    let is_reviewed = |piece| match piece {
        Piece::Game(raw) => {
            let has = |mark: &&[u8]| memchr::memmem::find(&raw.bytes, mark).is_some();
            raw.format == Format::Json || REVIEW_MARKS.iter().any(has)
        }
        _ => false,
    };
    first_source(path).is_some() || Source::file(path).pieces(None).any(is_reviewed)
}
