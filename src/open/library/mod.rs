//! The folder of reviews that `gsa open` keeps: saved JSON, which every other command reads.
//!
//! Each file is replaced whole and under a lock, so a kill or a second server loses nothing.

mod index;
mod listing;
mod study;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow};
use serde_json::value::RawValue;

use index::{Index, Row, STUDIES, lines};
pub use listing::{Listing, effort_of, file_stem};
pub use study::Original;
use study::Study;

use crate::game::{Preset, Variation};
use crate::output::files;
use crate::record::{Kind, Side};
use crate::run::kinds::AnyEntry;

pub struct Library {
    folder: PathBuf,
    index: Mutex<Index>,
    version: AtomicUsize,
}

/// A game on its way into the library.
pub(super) struct Newcomer<'a> {
    /// Saved JSON without verdicts.
    pub outline: String,
    pub review: Option<&'a str>,
    pub original: Option<Original>,
    pub student: Option<Side>,
}

/// All that the library has of a game.
pub(super) struct Stored {
    /// Without its review.
    pub entry: AnyEntry,
    pub review: Option<String>,
    pub effort: Option<Preset>,
    pub student: Option<Side>,
    pub variations: Vec<Variation>,
}

impl Library {
    /// Makes the folder if it is missing.
    pub fn open(folder: PathBuf) -> Result<Library> {
        fs::create_dir_all(folder.join(STUDIES))
            .with_context(|| format!("cannot keep a library in {}", folder.display()))?;
        Ok(Library {
            index: Index::remembered_in(&folder).into(),
            folder,
            version: AtomicUsize::new(0),
        })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn version(&self) -> usize {
        self.version.load(Ordering::Acquire)
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The version is kept apart, so that it can be read during a scan.
    fn change_index(&self, change: impl FnOnce(&mut Index)) {
        let mut index = self.index();
        change(&mut index);
        self.version.store(index.changes, Ordering::Release);
    }

    fn note(&self, path: PathBuf) {
        self.change_index(|index| index.note(path));
    }

    /// Takes in what others have changed.
    pub(super) fn scan(&self) {
        self.change_index(|index| index.scan(&self.folder));
    }

    /// Its games, and what is wrong with its files.
    pub(super) fn list(&self) -> (Vec<Listing>, Vec<String>) {
        self.scan();
        let index = self.index();
        let games = index.rows.values().map(|row| row.listing.clone());
        (games.collect(), index.faults())
    }

    pub(super) fn review_files(&self, is_wanted: impl Fn(&Listing) -> bool) -> BTreeSet<PathBuf> {
        self.scan();
        let index = self.index();
        let rows = index.rows.values();
        let wanted = rows.filter(|row| row.listing.has_review && is_wanted(&row.listing));
        wanted.map(|row| row.path.clone()).collect()
    }

    pub(super) fn listing(&self, id: &str) -> Result<Listing> {
        Ok(self.row(id)?.listing)
    }

    /// Only an id that this finds ever becomes part of a path.
    fn row(&self, id: &str) -> Result<Row> {
        if !self.index().rows.contains_key(id) {
            self.scan();
        }
        let row = self.index().rows.get(id).cloned();
        row.context("the library has no such game")
    }

    fn study_path(&self, listing: &Listing) -> PathBuf {
        self.folder
            .join(STUDIES)
            .join(format!("{}.json", listing.record_key()))
    }

    /// An empty board has a study too, for its variations.
    fn study_path_of(&self, id: &str) -> Result<PathBuf> {
        let listing = match AnyEntry::empty_board(id) {
            Some(board) => Listing::read(&board.outline_json()).map_err(|why| anyhow!(why))?,
            None => self.listing(id)?,
        };
        Ok(self.study_path(&listing))
    }

    pub(super) fn load(&self, id: &str) -> Result<Stored> {
        if let Some(entry) = AnyEntry::empty_board(id) {
            return Ok(Stored {
                entry,
                review: None,
                effort: None,
                student: None,
                variations: Study::read(&self.study_path_of(id)?)?.variations,
            });
        }
        self.scan();
        let Row {
            listing,
            path,
            line,
        } = self.row(id)?;
        let study = Study::read(&self.study_path(&listing))?;
        let has_id = |line: &str| Listing::read(line).is_ok_and(|own| own.id == id);
        let review = match listing.has_review {
            true => {
                let text = read_text(&path)?;
                let own = lines(&text).nth(line).filter(|line| has_id(line));
                Some(
                    own.with_context(|| format!("{} has just changed", path.display()))?
                        .to_owned(),
                )
            }
            false => None,
        };
        // A later release may read the original's moves differently.
        let original = study.original.as_ref().and_then(Original::entry);
        let original = original.map(|entry| entry.with_names(&listing.names));
        let entry = match original.filter(|entry| has_id(&entry.outline_json())) {
            Some(entry) => entry,
            None => {
                let line = review
                    .as_deref()
                    .or(study.unreviewed.as_deref().map(RawValue::get));
                let entry = AnyEntry::from_json(line.unwrap_or_default());
                entry
                    .with_context(|| path.display().to_string())?
                    .without_review()
            }
        };
        Ok(Stored {
            entry,
            review,
            effort: listing.effort,
            student: study.student.or_else(|| self.regular(&listing)),
            variations: study.variations,
        })
    }

    /// The side whose player has more games in the library.
    fn regular(&self, listing: &Listing) -> Option<Side> {
        let index = self.index();
        let games = listing.names.each_ref().map(|name| {
            let names = index.rows.values().map(|row| &row.listing.names);
            let own =
                names.filter(|both| name.is_some() && (both.black == *name || both.white == *name));
            own.count()
        });
        Side::BOTH
            .into_iter()
            .find(|&side| games[side] > games[!side].max(1))
    }

    /// A game that is there already keeps its variations, and any review that is as deep.
    pub(super) fn add(&self, newcomer: Newcomer) -> Result<Listing> {
        let listing = Listing::read(newcomer.review.unwrap_or(&newcomer.outline))
            .map_err(|why| anyhow!(why))?;
        if let Some(line) = newcomer.review {
            self.store_review(line)?;
        }
        let known = self.index().like(&listing).map(|row| row.listing.clone());
        let is_reviewed = known.as_ref().is_some_and(|own| own.has_review);
        let listing = known.unwrap_or(listing);
        if !is_reviewed || newcomer.original.is_some() || newcomer.student.is_some() {
            let outline = RawValue::from_string(newcomer.outline.trim_end().into())?;
            let path = self.study_path(&listing);
            Study::update(&path, |study| {
                study.unreviewed = (!is_reviewed).then(|| outline.clone());
                newcomer
                    .original
                    .iter()
                    .for_each(|own| study.take_original(own));
                study.student = newcomer.student.or(study.student);
            })?;
            self.note(path);
        }
        self.listing(&listing.id)
    }

    /// In place of any shallower review of the game.
    pub(super) fn store_review(&self, line: &str) -> Result<()> {
        let new = Listing::read(line).map_err(|why| anyhow!(why))?;
        let known = self.index().rows.get(&new.id).cloned();
        let path = match known.filter(|row| row.listing.has_review) {
            Some(row) if row.listing.fullness() >= new.fullness() => return Ok(()),
            Some(row) => row.path,
            None => self.new_path(&new),
        };
        files::update(&path, || {
            let text = if path.exists() {
                read_text(&path)?
            } else {
                String::new()
            };
            Ok(with_review(&text, line, &new).into())
        })?;
        self.note(path);
        let study = self.study_path(&new);
        if study.exists() {
            Study::update(&study, |study| study.unreviewed = None)?;
        }
        Ok(())
    }

    fn new_path(&self, listing: &Listing) -> PathBuf {
        let mut names = [&listing.names.black, &listing.names.white].map(Option::as_deref);
        if listing.kind == Kind::Chess {
            names.reverse();
        }
        let stem = file_stem(listing.date.as_deref(), names);
        self.folder
            .join(format!("{stem} {}.json", &listing.id[..8]))
    }

    pub(super) fn add_variation(&self, id: &str, variation: Variation) -> Result<()> {
        let path = self.study_path_of(id)?;
        Study::update(&path, |study| study.add_variation(&variation))
    }

    pub(super) fn remove_variation(&self, id: &str, variation: &Variation) -> Result<()> {
        let path = self.study_path_of(id)?;
        Study::update(&path, |study| study.remove_variation(variation))
    }

    /// The other games of its file stay.
    pub(super) fn remove(&self, id: &str) -> Result<()> {
        self.scan();
        let listing = self.listing(id)?;
        let mut emptied = Vec::new();
        let reviews = self.index().reviews_of(id);
        for path in BTreeSet::from_iter(reviews) {
            files::update(&path, || {
                let text = read_text(&path)?;
                let others =
                    lines(&text).filter(|line| !Listing::read(line).is_ok_and(|own| own.id == id));
                Ok(joined(others).into())
            })?;
            if read_text(&path)?.trim().is_empty() {
                emptied.push(path);
            }
        }
        let study = self.study_path(&listing);
        let is_sharer =
            |row: &Row| row.listing.id != id && row.listing.record_key() == listing.record_key();
        if study.exists() && !self.index().rows.values().any(is_sharer) {
            emptied.push(study);
        }
        for path in emptied {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        self.scan();
        Ok(())
    }
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// A file's `text` with the `line` of a `new` review, unless it has one of that game that is as deep.
/// A review of a part stays beside it, since that may be deeper.
fn with_review(text: &str, line: &str, new: &Listing) -> String {
    let mut all = Vec::from_iter(lines(text));
    let own = all.iter().enumerate().filter_map(|(place, line)| {
        let listing = Listing::read(line).ok().filter(|own| own.id == new.id)?;
        Some((listing.effort, place))
    });
    match own.max() {
        Some((effort, _)) if effort >= new.effort => {}
        Some((Some(_), place)) => all[place] = line.trim(),
        _ => all.push(line.trim()),
    }
    joined(all.into_iter())
}
