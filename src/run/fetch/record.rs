//! What an account's folder holds, and what it still lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::input::servers::{Host, Moment, MonthState};
use crate::run::Filter;

pub const FILE_NAME: &str = ".gsa-fetch.json";
const VERSION: u32 = 2;
const WITH_TOKEN: &str = "with a token";
/// Below the folder of a class lie those of its accounts, and in each a record.
const DEPTH_OF_RECORDS: usize = 2;

/// The folder has every wanted game between two moments, but for those that are `pending`.
#[derive(Default, Serialize, Deserialize)]
pub struct FetchRecord {
    version: u32,
    /// Another filter wants other games between the same moments.
    filter: String,
    pub oldest: Option<Moment>,
    pub newest: Option<Moment>,
    /// No wanted game is older.
    pub is_complete: bool,
    pub bookmark: Bookmark,
    pub files: BTreeSet<String>,
    /// Files that the folder has or had, and that the moments do not reach back to yet.
    #[serde(default)]
    pub owed: BTreeSet<String>,
    /// The folder had every wanted game before this record started anew.
    #[serde(default)]
    pub owes_all: bool,
    /// By their ids, the games that the server held back or that were under way.
    #[serde(default)]
    pub pending: BTreeMap<String, Moment>,
    /// The account's name, if it was asked for by its number.
    #[serde(default)]
    pub numbered: Option<(u64, String)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// Version 1's `pending`.
    #[serde(default, skip_serializing)]
    unfinished: Vec<String>,
    pub newest_month: Option<MonthState>,
}

impl FetchRecord {
    fn read(path: &Path) -> Option<FetchRecord> {
        let record: FetchRecord = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        (1..=VERSION).contains(&record.version).then_some(record)
    }

    /// The folder's record if it still holds. Otherwise one that starts anew and owes its files.
    pub fn open(folder: &Path, host: Host, filter: &Filter, afresh: bool) -> FetchRecord {
        let mut record = FetchRecord::read(&folder.join(FILE_NAME)).unwrap_or_default();
        let unfinished = record.bookmark.unfinished.drain(..);
        record
            .pending
            .extend(unfinished.map(|id| (id, Moment::default())));
        let filter = describe(filter, host);
        // Version 1 forgot the games that OGS held back.
        let holds = !afresh
            && record.filter == filter
            && (record.version == VERSION || host != Host::Ogs)
            && record.files.iter().all(|name| folder.join(name).exists());
        if !holds {
            record.owed.append(&mut record.files);
            let is_same_wish = without_token(&record.filter) == without_token(&filter);
            record = FetchRecord {
                owes_all: is_same_wish && (record.is_complete || record.owes_all),
                owed: record.owed,
                pending: record.pending,
                numbered: record.numbered,
                ..FetchRecord::default()
            };
        }
        FetchRecord {
            version: VERSION,
            filter,
            ..record
        }
    }
}

/// Without `--last`, which only says how far back to go.
fn describe(filter: &Filter, host: Host) -> String {
    let mut words = Vec::from_iter(filter.since.iter().map(|date| format!("since {date}")));
    words.extend(filter.until.iter().map(|date| format!("until {date}")));
    words.extend(filter.speeds.iter().map(ToString::to_string));
    words.extend(filter.colour.map(|colour| colour.to_string()));
    // Games that were private may now be had.
    words.extend(host.token().map(|_| WITH_TOKEN.into()));
    words.join(", ")
}

fn without_token(filter: &str) -> &str {
    filter.trim_end_matches(WITH_TOKEN).trim_end_matches(", ")
}

/// The names of the OGS accounts that were fetched into these `folders` by their numbers.
pub fn names_by_number(folders: &[PathBuf]) -> BTreeMap<u64, String> {
    let walks = folders
        .iter()
        .flat_map(|folder| WalkDir::new(folder).max_depth(DEPTH_OF_RECORDS));
    let records = walks
        .flatten()
        .filter(|entry| entry.file_name() == FILE_NAME);
    records
        .filter_map(|entry| FetchRecord::read(entry.path())?.numbered)
        .collect()
}
