//! Where the puzzles go: a folder of pages, one page, or a file of games.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tracing::{info, warn};

use crate::cli::flags::LibraryArgs;
use crate::cli::usage::usage;
use crate::coach::homework::Assignment;
use crate::input::Sources;
use crate::output::html::{HomeworkData, Page, page};
use crate::output::{files, terminal};
use crate::record::Kind;
use crate::run::gradebook::Gradebook;
use crate::sys::file_names::portable;
use crate::text::counted;

const MOST_CHAPTERS_ON_LICHESS: usize = 64;
pub const TEACHER: &str = "teacher";
const MOST_LETTERS_OF_A_NAME: usize = 50;

#[derive(Clone, Copy)]
enum Place<'a> {
    Folder(&'a Path),
    Page(&'a Path),
    Games(&'a Path, Kind),
    Stdout,
}

pub struct Destination<'a> {
    place: Place<'a>,
    may_overwrite: bool,
}

impl<'a> Destination<'a> {
    pub fn new(
        file: Option<&'a Path>,
        folder: Option<&'a Path>,
        may_overwrite: bool,
    ) -> Result<Self> {
        let place = match file.filter(|&path| path != "-") {
            None => folder.map_or(Place::Stdout, Place::Folder),
            Some(path) => match path
                .extension()
                .unwrap_or_default()
                .to_ascii_lowercase()
                .to_str()
            {
                Some("html" | "htm") => Place::Page(path),
                Some("pgn") => Place::Games(path, Kind::Chess),
                Some("sgf") => Place::Games(path, Kind::Go),
                _ => return Err(usage("--output must end in .html, .pgn or .sgf")),
            },
        };
        Ok(Destination {
            place,
            may_overwrite,
        })
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    pub fn is_page(&self) -> bool {
        matches!(self.place, Place::Folder(_) | Place::Page(_))
    }

    pub fn holds(&self, kind: Kind) -> bool {
        !matches!(self.place, Place::Games(_, only) if only != kind)
    }

    /// Refuses what it can before any game is reviewed.
    pub fn check(&self, sources: &Sources) -> Result<()> {
        if self.is_page() {
            page::check_bundle()?;
        }
        match self.place {
            Place::Folder(folder) => {
                self.check_in_folder(&folder.join(page_name(TEACHER)), sources)
            }
            Place::Page(path) | Place::Games(path, _) => {
                files::check_free(path, sources, self.may_overwrite)
            }
            Place::Stdout => Ok(()),
        }
    }

    pub fn check_students<'b>(
        &self,
        students: impl Iterator<Item = &'b str>,
        sources: &Sources,
    ) -> Result<()> {
        let Place::Folder(folder) = self.place else {
            return Ok(());
        };
        let names = file_names(students);
        names
            .iter()
            .try_for_each(|name| self.check_in_folder(&folder.join(name), sources))
    }

    fn check_in_folder(&self, path: &Path, sources: &Sources) -> Result<()> {
        match path.exists() {
            true => files::check_free(path, sources, self.may_overwrite),
            false => files::check_writable(path),
        }
    }

    /// `earlier` has what the same students were set before.
    pub fn write(
        &self,
        assignments: &[Assignment],
        earlier: &[Assignment],
        gradebook: Option<&Gradebook>,
    ) -> Result<()> {
        let record = || gradebook.context(LibraryArgs::NO_FOLDER)?.add(assignments);
        let puzzles = counted(
            assignments.iter().map(|own| own.puzzles.len()).sum(),
            "puzzle",
        );
        let (path, bytes) = match self.place {
            Place::Stdout => return terminal::print(games(assignments)),
            Place::Games(path, _) => (path, games(assignments).into_bytes()),
            Place::Page(path) => {
                // The page is of use without the record, which only handing in needs.
                let recorded =
                    record().inspect_err(|why| warn!("the page cannot be handed in: {why:#}"));
                (
                    path,
                    Page::Homework(HomeworkData::for_class(assignments, recorded.is_ok()))
                        .into_bytes()?,
                )
            }
            Place::Folder(folder) => {
                record()?;
                write_pages(folder, assignments, earlier)?;
                let (students, teacher) =
                    (counted(assignments.len(), "student"), page_name(TEACHER));
                info!(
                    "Wrote {puzzles} for {students} to {}. The answers are in {}",
                    folder.display(),
                    teacher.display()
                );
                return Ok(());
            }
        };
        files::write_bytes(path, &bytes)?;
        info!("Wrote {puzzles} to {}", path.display());
        Ok(())
    }
}

fn write_pages(folder: &Path, assignments: &[Assignment], earlier: &[Assignment]) -> Result<()> {
    std::fs::create_dir_all(folder)
        .map_err(|error| terminal::cannot_write(folder.display(), error))?;
    let write = |name: &Path, data| {
        files::write_bytes(&folder.join(name), &Page::Homework(data).into_bytes()?)
    };
    let names = file_names(assignments.iter().map(|own| own.pupil.name.as_str()));
    for (name, assignment) in names.iter().zip(assignments) {
        write(name, HomeworkData::for_student(assignment))?;
    }
    write(
        &page_name(TEACHER),
        HomeworkData::for_teacher(assignments, earlier),
    )
}

pub fn page_name(stem: &str) -> PathBuf {
    format!("{stem}.html").into()
}

/// A different one for each student, also where the disk knows no case.
fn file_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
    let mut taken = HashSet::from([TEACHER.to_owned()]);
    let name_for = |student: &str| {
        let words = student.split(|letter: char| {
            letter.is_whitespace() || letter.is_control() || r#"/\:*?"<>|.%#"#.contains(letter)
        });
        let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        let stem = String::from_iter(words.chars().take(MOST_LETTERS_OF_A_NAME));
        let stem = portable(if stem.is_empty() {
            "student"
        } else {
            stem.trim_end()
        });
        let mut stems = [stem.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{stem} {number}")));
        page_name(
            &stems
                .find(|own| taken.insert(own.to_lowercase()))
                .unwrap_or_default(),
        )
    };
    students.map(name_for).collect()
}

fn games(assignments: &[Assignment]) -> String {
    let puzzles = || assignments.iter().flat_map(|own| &own.puzzles);
    let chapters = puzzles().filter(|set| set.game == Kind::Chess).count();
    if chapters > 0 {
        info!(
            "In a Lichess study, choose \"Interactive lesson\" as the analysis mode when you \
             import these, or the solutions show"
        );
    }
    if chapters > MOST_CHAPTERS_ON_LICHESS {
        warn!(
            "a Lichess study takes {MOST_CHAPTERS_ON_LICHESS} of these; --player or --count sets fewer"
        );
    }
    puzzles().map(|set| set.text.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_student_gets_anothers_file_or_one_outside_the_folder() {
        let names = file_names(
            [
                "Ann Lee", "ann lee", "Teacher", "../../x", "..", "柯洁", "Con",
            ]
            .into_iter(),
        );
        let expected = [
            "Ann Lee",
            "ann lee 2",
            "Teacher 2",
            "x",
            "student",
            "柯洁",
            "_Con",
        ];
        assert_eq!(names, expected.map(page_name));
    }
}
