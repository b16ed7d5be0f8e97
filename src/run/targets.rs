//! Where each game's result goes: stdout, one file, or a folder that mirrors the inputs.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tracing::{info, warn};

use crate::input::{Format, Piece, Source, Sources, Splitter};
use crate::output::files::{self, Draft, GrowingFile};
use crate::run::{Failure, Shard, Tally};
use crate::text::counted;

enum Place {
    Stdout,
    File(GrowingFile),
    /// Each source's output, and the one being written.
    Folder(Vec<PathBuf>, Option<Draft>),
}

pub struct Target {
    place: Place,
    /// What each file starts with.
    header: &'static str,
    needs_header: bool,
    has_games: bool,
    /// A game is missing from the file in hand, so it must not appear as whole.
    is_incomplete: bool,
}

impl Target {
    fn new(place: Place, header: &'static str) -> Target {
        Target {
            place,
            header,
            needs_header: true,
            has_games: false,
            is_incomplete: false,
        }
    }

    pub fn stdout(header: &'static str) -> Target {
        Target::new(Place::Stdout, header)
    }

    pub fn file(
        path: &Path,
        header: &'static str,
        inputs: &Sources,
        force: bool,
    ) -> Result<Target> {
        Ok(Target::new(
            Place::File(GrowingFile::create(path, inputs, force)?),
            header,
        ))
    }

    /// Plans one output for each input, and removes from `inputs` those that need or allow none.
    pub fn folder(
        plan: FolderPlan,
        header: &'static str,
        inputs: &mut Sources,
        tally: &mut Tally,
    ) -> Result<Target> {
        let FolderPlan {
            folder,
            extension,
            force,
            shard,
        } = plan;
        let is_folder_input = |source: &Source| {
            source
                .folder
                .as_ref()
                .is_some_and(|input| input.canonicalize().ok() == folder.canonicalize().ok())
        };
        ensure!(
            !inputs.0.iter().any(is_folder_input),
            "{} is an input; name another folder for the results",
            folder.display()
        );
        let protected: HashSet<_> = inputs.0.iter().filter_map(files::source_identity).collect();
        let planned = output_names(&inputs.0, extension)
            .into_iter()
            .map(|name| folder.join(name));

        let (mut outputs, mut already_done) = (Vec::new(), 0);
        for (ordinal, (path, source)) in planned.zip(std::mem::take(&mut inputs.0)).enumerate() {
            let refusal = match files::identity(&path) {
                _ if shard.is_some_and(|shard| !shard.holds(ordinal)) => continue,
                Some(existing) if protected.contains(&existing) => {
                    "is an input, and gsa never overwrites one"
                }
                Some(_) if !force && files::is_our_output(&path) && !source.is_stdin() => {
                    let changed =
                        |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
                    if changed(&source.path) > changed(&path) {
                        warn!(
                            "{} has changed since {} was written; --force does it again",
                            source.name(),
                            path.display()
                        );
                    }
                    already_done += 1;
                    continue;
                }
                Some(_) if !force => "exists; --force overwrites it",
                _ => {
                    outputs.push(path);
                    inputs.0.push(source);
                    continue;
                }
            };
            let cause = format!("its output {} {refusal}", path.display());
            tally.fail(
                &Failure {
                    source: source.name(),
                    index: None,
                    cause,
                    raw: None,
                    is_engines_fault: false,
                },
                None,
            );
        }
        if already_done > 0 {
            info!(
                "{} already done in {}; --force does them again",
                counted(already_done, "file"),
                folder.display()
            );
        }
        tally.already_done = already_done;
        Ok(Target::new(Place::Folder(outputs, None), header))
    }

    pub fn begin_source(&mut self, place: usize) -> Result<()> {
        if let Place::Folder(outputs, draft) = &mut self.place {
            *draft = Some(Draft::new(&outputs[place])?);
            (self.needs_header, self.has_games, self.is_incomplete) = (true, false, false);
        }
        Ok(())
    }

    pub fn write_game(&mut self, text: &str) -> Result<()> {
        self.has_games = true;
        self.write(text.as_bytes())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if std::mem::take(&mut self.needs_header) && !self.header.is_empty() {
            return self.write(&[self.header.as_bytes(), bytes].concat());
        }
        match &mut self.place {
            Place::Stdout => files::print(bytes),
            Place::File(file) => file.write(bytes),
            Place::Folder(_, draft) => draft.as_mut().map_or(Ok(()), |draft| draft.write(bytes)),
        }
    }

    /// Records a failure as `row`, or among annotated games as its original text. Returns what
    /// became of it, for the message.
    pub fn write_failure(
        &mut self,
        failure: &Failure,
        row: Option<String>,
    ) -> Result<Option<&'static str>> {
        let is_stdout = matches!(self.place, Place::Stdout);
        let is_lost = failure.is_engines_fault
            || row.is_none() && failure.raw.is_none() && failure.index.is_some();
        match (row, &failure.raw) {
            (Some(row), _) if is_stdout || !is_lost => self.write(row.as_bytes()).map(|()| None),
            _ if is_stdout => Ok(None),
            (None, Some(raw)) if !is_lost => {
                self.write(&[&raw.bytes, b"\n\n".as_slice()].concat())?;
                Ok(Some(match self.place {
                    Place::Folder(..) => {
                        "it passes through unchanged; a file with no good game is left unwritten"
                    }
                    _ => "it passes through unchanged",
                }))
            }
            _ => {
                self.is_incomplete |= is_lost;
                Ok((is_lost || matches!(self.place, Place::Folder(..)))
                    .then_some("its output file is left unwritten"))
            }
        }
    }

    pub fn end_source(&mut self) -> Result<()> {
        let Place::Folder(_, draft) = &mut self.place else {
            return Ok(());
        };
        draft
            .take()
            .filter(|_| self.has_games && !self.is_incomplete)
            .map_or(Ok(()), Draft::publish)
    }

    /// `is_success` says that a run without games is as it should be, as in an empty shard.
    pub fn finish(mut self, is_success: bool) -> Result<()> {
        if is_success && !matches!(self.place, Place::Folder(..)) {
            self.write(b"")?;
        }
        match self.place {
            Place::File(file) if !self.is_incomplete && !self.needs_header => file.publish(),
            _ => Ok(()),
        }
    }
}

pub struct FolderPlan<'a> {
    pub folder: &'a Path,
    /// Missing for annotated games.
    pub extension: Option<&'static str>,
    pub force: bool,
    /// In a folder job a shard takes whole files.
    pub shard: Option<Shard>,
}

/// "sgf" or "pgn", by the first game in the source.
fn annotated_extension(source: &Source) -> &'static str {
    let first = source
        .can_be_read_twice()
        .then(|| Splitter::new(source.open().ok()?, None).next())
        .flatten();
    match first {
        Some(Piece::Game(raw)) if raw.format == Format::Pgn => "pgn",
        Some(Piece::Game(raw))
            if raw.format == Format::Json
                && memchr::memmem::find(&raw.bytes, b"\"chess960\"").is_some() =>
        {
            "pgn"
        }
        Some(Piece::Game(_)) => "sgf",
        _ => "txt",
    }
}

/// A different relative path for each source.
fn output_names(sources: &[Source], extension: Option<&str>) -> Vec<PathBuf> {
    let has_extension = |path: &Path, known: &[&str]| {
        path.extension()
            .is_some_and(|own| known.iter().any(|known| own.eq_ignore_ascii_case(known)))
    };
    let has_one_root = sources
        .windows(2)
        .all(|pair| pair[0].folder == pair[1].folder);
    let choices = |source: &Source| {
        let inner = source
            .folder
            .as_ref()
            .and_then(|folder| source.path.strip_prefix(folder).ok());
        let outer = source
            .folder
            .as_ref()
            .filter(|_| !has_one_root)
            .and_then(|folder| Some(folder.canonicalize().ok()?.file_name()?.to_owned()));
        let name = if source.is_stdin() {
            OsStr::new("stdin")
        } else {
            source.path.file_name().unwrap_or_default()
        };
        let full = Path::new(&outer.unwrap_or_default()).join(inner.unwrap_or(name.as_ref()));
        let bare = if has_extension(&full, &["gz", "zst"]) {
            full.with_extension("")
        } else {
            full.clone()
        };
        let wanted = match extension {
            Some(extension) => extension,
            None if has_extension(&bare, &["sgf", "pgn"]) => return (bare.clone(), full),
            None => annotated_extension(source),
        };
        let is_replaced = has_extension(&bare, &["sgf", "pgn", "gib", "ngf", "json", "jsonl"]);
        (
            if is_replaced {
                bare.with_extension(wanted)
            } else {
                bare.with_added_extension(wanted)
            },
            full,
        )
    };
    let choices: Vec<(PathBuf, PathBuf)> = sources.iter().map(choices).collect();

    // Some file systems ignore case.
    let key = |path: &Path| path.as_os_str().to_ascii_lowercase();
    let mut claims = HashMap::new();
    choices
        .iter()
        .for_each(|(short, _)| *claims.entry(key(short)).or_insert(0) += 1);
    let mut taken = HashSet::new();
    let name = |(short, full): &(PathBuf, PathBuf)| {
        let extension = short.extension().unwrap_or_default();
        let may_be_short = claims[&key(short)] == 1 || short == full;
        let long = (short != full).then(|| full.with_added_extension(extension));
        let numbered = (2..).map(|number| {
            short
                .with_extension(number.to_string())
                .with_added_extension(extension)
        });
        let others = long
            .into_iter()
            .chain(numbered)
            .filter(|name| !claims.contains_key(&key(name)));
        may_be_short
            .then(|| short.clone())
            .into_iter()
            .chain(others)
            .find(|name| taken.insert(key(name)))
            .unwrap_or_default()
    };
    choices.iter().map(name).collect()
}
