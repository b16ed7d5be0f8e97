//! Which inputs of a folder job need their output, and under which name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use file_id::FileId;
use tracing::{info, warn};

use super::journal::{self, Journal, JournalEntry};
use super::names::output_names;
use super::output::Output;
use super::{recipe, unrecorded, version_1};
use crate::input::people::Person;
use crate::input::{Source, Sources, numbered};
use crate::output::{files, remove_leftovers};
use crate::run::tally::Tally;
use crate::run::{Failure, Selection, Settings, Shard};
use crate::sys::checksum::sha256;
use crate::sys::file_names::without_case;
use crate::text::counted;
use crate::words::Language;

pub struct FolderPlan<'a> {
    pub folder: &'a Path,
    /// As `--format` names it.
    pub format: &'a str,
    /// Missing for annotated games, which keep their game's.
    pub extension: Option<&'static str>,
    pub force: bool,
    /// In a folder job a shard takes whole files.
    pub shard: Option<Shard>,
}

enum Decision {
    Write {
        /// The hash of the file that is there.
        replaces: Option<String>,
    },
    Done {
        failed: usize,
    },
    /// With settings that nothing records.
    DoneUnrecorded,
}

/// The folder as a run finds it.
struct Survey<'a> {
    plan: &'a FolderPlan<'a>,
    selection: &'a Selection,
    journal: Journal,
    inputs: HashSet<FileId>,
    /// Every key of every selected person.
    people: HashSet<String>,
    /// The run's settings as a journal of version 1 has them, and the same with nobody selected.
    old_hashes: [String; 2],
}

impl FolderPlan<'_> {
    /// Leaves in `sources` those that are to be done, and returns the output of each.
    pub(in crate::run) fn assign_outputs(
        &self,
        sources: &mut Sources,
        settings: &Settings,
        tally: &mut Tally,
    ) -> Result<Vec<Output>> {
        let survey = self.survey(sources, settings)?;
        let mut records = wanted_records(&sources.0, settings, self.format);
        let usual_names = output_names(&sources.0, self.extension);
        let names = survey.names(&usual_names, &records);
        let mut outputs = Vec::new();
        let (mut done, mut unrecorded) = (0, 0);
        for (ordinal, source) in std::mem::take(&mut sources.0).into_iter().enumerate() {
            if self.shard.is_some_and(|shard| !shard.holds(ordinal)) {
                continue;
            }
            let path = self.folder.join(&names[ordinal]);
            let mut record = std::mem::take(&mut records[ordinal]);
            record.file = names[ordinal].to_string_lossy().into();
            remove_leftovers(files::folder_of(&path));
            match survey.decide(&source, &names[ordinal], &record) {
                Ok(Decision::Write { replaces }) => {
                    let usual = self.folder.join(&usual_names[ordinal]);
                    outputs.push(Output {
                        displaced_from: (usual != path && replaces.is_none()).then_some(usual),
                        path,
                        source_name: source.name(),
                        journal: Journal::path(self.folder),
                        record,
                        replaces,
                    });
                    sources.0.push(source);
                }
                Ok(Decision::Done { failed }) => {
                    done += 1;
                    if failed > 0 {
                        let games = counted(failed, "bad game");
                        warn!("{} is done but for {games}", source.name());
                    }
                }
                Ok(Decision::DoneUnrecorded) => unrecorded += 1,
                Err(cause) => tally.fail(&Failure::of_source(source.name(), cause), None),
            }
        }
        self.tell_done(done, unrecorded);
        tally.may_be_empty = done + unrecorded > 0 || self.shard.is_some();
        Ok(outputs)
    }

    fn survey<'a>(&'a self, sources: &Sources, settings: &'a Settings) -> Result<Survey<'a>> {
        let real = self.folder.canonicalize().ok();
        let mut input_folders = sources.0.iter().flat_map(|source| &source.folder);
        ensure!(
            real.is_none() || !input_folders.any(|input| input.canonicalize().ok() == real),
            "{} is an input; name another folder for the results",
            self.folder.display()
        );
        ensure!(
            real.is_none() || self.folder.is_dir(),
            "{} is a file; name a folder",
            self.folder.display()
        );
        let selection = &settings.selection;
        let people = Vec::from_iter(selection.people.wanted().map(|(_, person)| person));
        let keys = |person: &&Person| {
            let name = person.name_key().map(|key| key.as_str().into());
            person.keys().into_iter().chain(name)
        };
        Ok(Survey {
            plan: self,
            selection,
            people: people.iter().flat_map(keys).collect(),
            old_hashes: [&people[..], &[]]
                .map(|people| version_1::settings_hash(settings, self.format, people)),
            journal: Journal::read(self.folder)?,
            inputs: sources
                .0
                .iter()
                .filter_map(files::source_identity)
                .collect(),
        })
    }

    fn tell_done(&self, done: usize, unrecorded: usize) {
        let folder = self.folder.display();
        if done + unrecorded > 0 {
            let files = counted(done + unrecorded, "file");
            info!("{files} already done in {folder}; --force does them again");
        }
        if unrecorded > 0 {
            let files = counted(unrecorded, "file");
            warn!("{folder} does not record the settings of {files}, which may have been others");
        }
    }
}

/// What the journal would say of each source's output, but for the output itself.
fn wanted_records(sources: &[Source], settings: &Settings, format: &str) -> Vec<JournalEntry> {
    let settings_hash = recipe::settings_hash(settings, format);
    let mut records = Vec::new();
    for source in sources {
        let games = recipe::games_hash(source, &settings.selection).unwrap_or_default();
        records.push(JournalEntry {
            version: journal::VERSION,
            source: recipe::source_name(source, &games),
            games,
            settings: settings_hash.clone(),
            ..JournalEntry::default()
        });
    }
    records
}

impl Survey<'_> {
    /// A source keeps the file that it has. Otherwise it gets its `usual` name, or a numbered one
    /// if that holds the review of other games or other people.
    fn names(&self, usual: &[PathBuf], records: &[JournalEntry]) -> Vec<PathBuf> {
        let mut taken = HashSet::new();
        let mut kept = Vec::new();
        for (name, record) in usual.iter().zip(records) {
            let mut own = Vec::from_iter(self.journal.files_of(&record.source));
            own.sort_by_key(|own| {
                !self
                    .journal
                    .records(own)
                    .last()
                    .is_some_and(|last| self.is_same_work(last, record))
            });
            kept.push(own.into_iter().find(|own| {
                own.extension() == name.extension()
                    && own.parent() == name.parent()
                    && self.plan.folder.join(own).exists()
                    && !self.holds_other_people(own, record)
                    && taken.insert(without_case(own))
            }));
        }
        let reserved: HashSet<String> = usual.iter().map(|name| without_case(name)).collect();
        let mut names = Vec::new();
        for ((usual, record), kept) in usual.iter().zip(records).zip(kept) {
            let mut name = kept.unwrap_or(usual).to_owned();
            let mut number = 1;
            while kept.is_none()
                && ((number > 1 && reserved.contains(&without_case(&name)))
                    || self.holds_other_games(&name, record)
                    || self.holds_other_people(&name, record)
                    || !taken.insert(without_case(&name)))
            {
                number += 1;
                name = numbered(usual, number);
            }
            names.push(name);
        }
        names
    }

    /// `--force` overwrites even those, unless someone has edited them.
    fn holds_other_games(&self, name: &Path, wanted: &JournalEntry) -> bool {
        let path = self.plan.folder.join(name);
        self.journal.records(name).last().is_some_and(|last| {
            last.source != wanted.source
                && last.games != wanted.games
                && sha256(&path).is_ok_and(|hash| !self.plan.force || hash != last.output)
        })
    }

    /// Whether the file reviews someone whom this run would leave out.
    fn holds_other_people(&self, name: &Path, wanted: &JournalEntry) -> bool {
        let Some(last) = self.journal.records(name).last() else {
            return false;
        };
        let has_others = match last.version {
            // It does not tell whom, unless its settings are these.
            1 => !self.old_hashes.contains(&last.settings),
            _ => last
                .people
                .iter()
                .any(|keys| !keys.iter().any(|key| self.people.contains(key))),
        };
        has_others
            && last.settings != wanted.settings
            && self.selection.has_people()
            && self.plan.folder.join(name).exists()
    }

    /// Whether `record` is of the `wanted` games with the wanted settings.
    fn is_same_work(&self, record: &JournalEntry, wanted: &JournalEntry) -> bool {
        let settings = match record.version {
            1 if Language::of_files() == Language::ENGLISH => &self.old_hashes[0],
            _ => &wanted.settings,
        };
        record.games == wanted.games && record.settings == *settings
    }

    /// Records a file of version 1 anew, so that a change in an engine's content shows from now on.
    fn upgrade(&self, record: &JournalEntry, wanted: &JournalEntry) {
        let people = self
            .selection
            .people
            .wanted()
            .map(|(_, person)| person.keys());
        let upgraded = JournalEntry {
            output: record.output.clone(),
            failed: record.failed,
            people: people.collect(),
            ..wanted.clone()
        };
        // A folder that is done need not be writable.
        journal::append(&Journal::path(self.plan.folder), &upgraded).ok();
    }

    fn decide(&self, source: &Source, name: &Path, wanted: &JournalEntry) -> Result<Decision> {
        let path = self.plan.folder.join(name);
        let shown = path.display();
        let Some(existing) = files::identity(&path) else {
            files::check_writable(&path)?;
            return Ok(Decision::Write { replaces: None });
        };
        ensure!(
            !self.inputs.contains(&existing) && !files::is_protected(existing),
            "its output {shown} is an input, and gsa never overwrites one"
        );
        let hash = sha256(&path).ok();
        let records = self.journal.records(name);
        let unchanged = records
            .iter()
            .rfind(|record| hash.as_ref() == Some(&record.output));
        match unchanged.or(records.last()) {
            _ if self.plan.force => {}
            Some(record) if self.is_same_work(record, wanted) => {
                if record.version < journal::VERSION {
                    self.upgrade(record, wanted);
                }
                return Ok(Decision::Done {
                    failed: record.failed,
                });
            }
            Some(_) if unchanged.is_some() => {}
            Some(_) => bail!(
                "its output {shown} is out of date but has been edited; move it, or --force \
                 overwrites it"
            ),
            None if unrecorded::is_made_from(&path, source, self.selection) => {
                return Ok(Decision::DoneUnrecorded);
            }
            None => bail!(
                "its output {shown} exists and is no whole review of it; --force overwrites it"
            ),
        }
        files::check_writable(&path)?;
        Ok(Decision::Write { replaces: hash })
    }
}
