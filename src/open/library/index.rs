//! Which games the library's files hold. A file is read again only when it has changed.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::listing::Listing;
use super::study::Study;
use crate::input::OWN_FILE_PREFIX;
use crate::output::files;

/// Other commands pass over a folder with such a name.
pub const STUDIES: &str = ".gsa-studies";
/// What the last scan found, for the next start. It is disposable.
const REMEMBERED: &str = ".gsa-index-1";
/// Fewer files are read again in no time.
const LEAST_WORTH_REMEMBERING: usize = 50;
const EXTENSIONS: [&str; 2] = ["json", "jsonl"];

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub listing: Listing,
    pub path: PathBuf,
    /// From 0.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    bytes: u64,
    changed: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> Option<Stamp> {
        let metadata = path.metadata().ok().filter(|own| own.is_file())?;
        Some(Stamp {
            bytes: metadata.len(),
            changed: metadata.modified().ok()?,
        })
    }

    fn seconds(self) -> f64 {
        let age = self.changed.duration_since(UNIX_EPOCH);
        age.unwrap_or_default().as_secs_f64()
    }
}

#[derive(Serialize, Deserialize)]
struct ScannedFile {
    stamp: Stamp,
    rows: Vec<Row>,
    faults: Vec<String>,
}

#[derive(Default)]
pub struct Index {
    files: HashMap<PathBuf, ScannedFile>,
    /// The deepest review of each game, by its id.
    pub rows: HashMap<String, Row>,
    /// How often a file has been read, or found to be gone.
    pub changes: usize,
    /// That count when the index was last written.
    remembered: usize,
}

impl Index {
    pub fn remembered_in(folder: &Path) -> Index {
        let bytes = std::fs::read(folder.join(REMEMBERED)).unwrap_or_default();
        Index {
            files: serde_json::from_slice(&bytes).unwrap_or_default(),
            ..Index::default()
        }
    }

    pub fn scan(&mut self, folder: &Path) {
        let mut known = std::mem::take(&mut self.files);
        self.rows.clear();
        self.take(json_files(folder), &mut known);
        let mut studies = json_files(&folder.join(STUDIES));
        let reviewed: HashSet<_> = self
            .rows
            .values()
            .map(|row| row.listing.record_key())
            .collect();
        studies.retain(|path| {
            !reviewed.contains(&*path.file_stem().unwrap_or_default().to_string_lossy())
        });
        self.take(studies, &mut known);
        self.changes += known.len();
        if self.changes - self.remembered >= LEAST_WORTH_REMEMBERING
            && let Ok(bytes) = serde_json::to_vec(&self.files)
        {
            self.remembered = self.changes;
            files::write_bytes(&folder.join(REMEMBERED), &bytes).ok();
        }
    }

    /// For a file that has just been written.
    pub fn note(&mut self, path: PathBuf) {
        self.take(vec![path], &mut HashMap::new());
    }

    fn take(&mut self, paths: Vec<PathBuf>, known: &mut HashMap<PathBuf, ScannedFile>) {
        let files = Vec::from_iter(paths.into_iter().map(|path| (known.remove(&path), path)));
        let scanned = files.into_par_iter().filter_map(|(earlier, path)| {
            let stamp = Stamp::of(&path)?;
            let unchanged = earlier.filter(|earlier| earlier.stamp == stamp);
            let has_changed = unchanged.is_none();
            Some((
                unchanged.unwrap_or_else(|| read(&path, stamp)),
                path,
                has_changed,
            ))
        });
        for (file, path, has_changed) in scanned.collect::<Vec<_>>() {
            self.changes += usize::from(has_changed);
            for row in &file.rows {
                let earlier = self.rows.get(&row.listing.id);
                if earlier
                    .is_none_or(|earlier| earlier.listing.fullness() <= row.listing.fullness())
                {
                    self.rows.insert(row.listing.id.clone(), row.clone());
                }
            }
            self.files.insert(path, file);
        }
    }

    /// The same game, or else the same record with other names.
    pub fn like(&self, listing: &Listing) -> Option<&Row> {
        let is_renamed = |row: &&Row| row.listing.record_key() == listing.record_key();
        self.rows
            .get(&listing.id)
            .or_else(|| self.rows.values().find(is_renamed))
    }

    /// Every file that holds a review of the game.
    pub fn reviews_of(&self, id: &str) -> Vec<PathBuf> {
        let rows = self.files.values().flat_map(|file| &file.rows);
        let own = rows.filter(|row| row.listing.id == id && row.listing.has_review);
        own.map(|row| row.path.clone()).collect()
    }

    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::from_iter(self.files.values().flat_map(|file| file.faults.clone()));
        faults.sort();
        faults
    }
}

fn json_files(folder: &Path) -> Vec<PathBuf> {
    let walker = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let entries = walker.into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with(OWN_FILE_PREFIX) && !name.starts_with("._")
    });
    let is_json = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS
            .iter()
            .any(|own| extension.eq_ignore_ascii_case(own))
    };
    let paths = entries.flatten().map(walkdir::DirEntry::into_path);
    paths.filter(is_json).collect()
}

/// Without the mark that an editor may have put before them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines()
}

fn read(path: &Path, stamp: Stamp) -> ScannedFile {
    let is_study = path
        .parent()
        .is_some_and(|folder| folder.ends_with(STUDIES));
    let listings = if is_study {
        read_study(path)
    } else {
        read_reviews(path)
    };
    let mut file = ScannedFile {
        stamp,
        rows: Vec::new(),
        faults: Vec::new(),
    };
    for (line, outcome) in listings {
        match outcome {
            Ok(mut listing) => {
                listing.changed = stamp.seconds();
                let path = path.to_owned();
                file.rows.push(Row {
                    listing,
                    path,
                    line,
                });
            }
            // One fault is enough to lead to the file.
            Err(why) if file.faults.is_empty() => file.faults.push(why),
            Err(_) => {}
        }
    }
    file
}

fn read_reviews(path: &Path) -> Vec<(usize, Result<Listing, String>)> {
    let name = path.display();
    let text = match std::fs::read_to_string(path) {
        Ok(text) => text,
        Err(error) => return vec![(0, Err(format!("cannot read {name}: {error}")))],
    };
    let lines = lines(&text)
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty());
    let listing = |(place, line): (usize, &str)| {
        let named = |why| format!("{name}, line {}: {why}", place + 1);
        (place, Listing::read(line).map_err(named))
    };
    Vec::from_iter(lines).into_par_iter().map(listing).collect()
}

fn read_study(path: &Path) -> Vec<(usize, Result<Listing, String>)> {
    let listing = |line: &str| {
        let named = |why| format!("{}: {why}", path.display());
        let mut listing = Listing::read(line).map_err(named)?;
        (listing.effort, listing.has_review) = (None, false);
        Ok(listing)
    };
    match Study::read(path) {
        Ok(study) => Vec::from_iter(study.unreviewed.map(|line| (0, listing(line.get())))),
        Err(error) => vec![(0, Err(format!("{error:#}")))],
    }
}
