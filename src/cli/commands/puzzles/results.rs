//! `--results`: taking in a folder of what the students handed in.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tracing::{info, warn};
use walkdir::{DirEntry, WalkDir};

use super::destination::{TEACHER, page_name};
use crate::coach::homework::Assignment;
use crate::input::limits;
use crate::run::gradebook::{Gradebook, Receipt};

pub struct Taken {
    /// The whole of each set that the folder has results of, or else the latest set.
    pub assignments: Vec<Assignment>,
    pub has_refusals: bool,
}

pub fn take(gradebook: &Gradebook, folder: &Path) -> Result<Taken> {
    ensure!(
        folder.exists(),
        "cannot read the results in {}: there is no such folder",
        folder.display()
    );
    let mut receipts: Vec<Receipt> = Vec::new();
    let mut has_refusals = false;
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(may_be_a_result) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                warn!("a result was left out: {error}");
                has_refusals = true;
                continue;
            }
        };
        if entry.file_type().is_dir() {
            continue;
        }
        let name = entry.path().display();
        for outcome in take_file(gradebook, entry.path()) {
            match outcome {
                Ok(receipt) => {
                    // A folder keeps the files of earlier weeks, which need no word each time.
                    match receipts.iter().any(|own| own.hand_in == receipt.hand_in) {
                        true => warn!("{name}: {}", receipt.describe()),
                        false => info!("{name}: {}", receipt.describe()),
                    }
                    receipts.push(receipt);
                }
                Err(why) => {
                    warn!("{name}: {why:#}");
                    has_refusals = true;
                }
            }
        }
    }
    let (mut assignments, _) = gradebook.read();
    let mut sets = HashSet::<String>::from_iter(receipts.into_iter().map(|own| own.assignment.set));
    if sets.is_empty() {
        sets.extend(assignments.last().map(|own| own.set.clone()));
    }
    assignments.retain(|own| sets.contains(&own.set));
    Ok(Taken {
        assignments,
        has_refusals,
    })
}

/// The results may lie in the folder of the pages that were handed out.
fn may_be_a_result(entry: &DirEntry) -> bool {
    let was_handed_out =
        is_page(entry.path()) && entry.path().with_file_name(page_name(TEACHER)).exists();
    entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.') && !was_handed_out
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|own| own == "html")
}

fn take_file(gradebook: &Gradebook, path: &Path) -> Vec<Result<Receipt>> {
    if is_page(path) {
        return vec![Err(anyhow!(
            "a page holds no results; ask the student to press \"Hand in\" on it"
        ))];
    }
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(limits::GAME_BYTES as u64).read_to_end(&mut bytes));
    if let Err(error) = read.context("it cannot be read") {
        return vec![Err(error)];
    }
    let outcomes = gradebook.take_all(&bytes);
    if outcomes.is_empty() {
        return vec![Err(anyhow!(
            "it holds no code of homework, or a damaged one"
        ))];
    }
    outcomes
}
