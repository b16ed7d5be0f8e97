//! The library's record of all homework that was set, and of what has been handed in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail};
use chrono::{DateTime, Utc};

use crate::coach::homework::{Assignment, HandIn};
use crate::output::files;

const FOLDER: &str = ".gsa-homework";

pub struct Gradebook {
    folder: PathBuf,
}

/// A hand-in that belongs to this gradebook.
pub struct Receipt {
    pub hand_in: HandIn,
    pub assignment: Assignment,
    /// Otherwise it had been handed in before, and has changed nothing.
    pub is_new: bool,
}

pub fn now() -> DateTime<Utc> {
    SystemTime::now().into()
}

impl Receipt {
    pub fn describe(&self) -> String {
        let Assignment { pupil, set_at, .. } = &self.assignment;
        let whose = format!("{}'s homework of {}", pupil.name, set_at.date_naive());
        match self.is_new {
            true => format!("{whose} is handed in"),
            false => format!("{whose} was handed in before, and this changes nothing"),
        }
    }
}

impl Gradebook {
    pub fn of_library(library: &Path) -> Gradebook {
        Gradebook {
            folder: library.join(FOLDER),
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.folder.exists()
    }

    /// An id has only letters and digits.
    fn path_of(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }

    /// Every assignment, the earliest first, and what is wrong with any that cannot be read.
    pub fn read(&self) -> (Vec<Assignment>, Vec<String>) {
        let (mut all, mut faults) = (Vec::new(), Vec::new());
        let paths = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        for path in paths.filter(|path| path.extension().is_some_and(|own| own == "json")) {
            match read(&path) {
                Ok(assignment) => all.push(assignment),
                Err(error) => faults.push(format!("{error:#}")),
            }
        }
        all.sort_by(|a, b| (a.set_at, &a.pupil.name).cmp(&(b.set_at, &b.pupil.name)));
        (all, faults)
    }

    /// One that is there already keeps its marks.
    pub fn add(&self, assignments: &[Assignment]) -> Result<()> {
        fs::create_dir_all(&self.folder).with_context(|| {
            format!(
                "cannot keep a record of the homework in {}",
                self.folder.display()
            )
        })?;
        for assignment in assignments {
            let path = self.path_of(&assignment.id);
            files::update(&path, || {
                Ok(read(&path).as_ref().unwrap_or(assignment).to_json())
            })?;
        }
        Ok(())
    }

    /// What has come of each code in a file's `bytes`. It is empty if there is none.
    pub fn take_all(&self, bytes: &[u8]) -> Vec<Result<Receipt>> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let take = |code: Result<HandIn, String>| self.take(code.map_err(|why| anyhow!(why))?);
        HandIn::all_in(&text).into_iter().map(take).collect()
    }

    fn take(&self, hand_in: HandIn) -> Result<Receipt> {
        let path = self.path_of(&hand_in.id);
        if !path.exists() {
            let library = files::folder_of(&self.folder).display();
            bail!(
                "the code with {} is not from homework that was set with the library {library}",
                hand_in.id.to_uppercase()
            );
        }
        let mut receipt = None;
        files::update(&path, || {
            let mut assignment = read(&path)?;
            let is_new = assignment
                .take(&hand_in, now().date_naive())
                .map_err(|why| anyhow!(why))?;
            let json = assignment.to_json();
            receipt = Some(Receipt {
                hand_in: hand_in.clone(),
                assignment,
                is_new,
            });
            Ok(json)
        })?;
        receipt.context("its record was not read")
    }
}

fn read(path: &Path) -> Result<Assignment> {
    let parsed = fs::read(path)
        .map_err(|error| error.to_string())
        .and_then(|bytes| Assignment::parse(&bytes));
    parsed.map_err(|why| {
        anyhow!(
            "cannot use the record of homework {}: {why}",
            path.display()
        )
    })
}
