//! Where each game's text goes: stdout, one file, or a file for each input.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::failure::Failure;
use super::folder::Output;
use crate::input::Sources;
use crate::input::people::Person;
use crate::output::files::Draft;
use crate::output::{Format, GrowingFile, terminal};

const PASSES_THROUGH: &str = "it passes through unchanged";
const PASSES_THROUGH_IN_FOLDER: &str =
    "it passes through unchanged; a file with no good game is left unwritten";
const LEFT_UNWRITTEN: &str = "its output file is left unwritten";

/// What an output holds, which decides what stands in it for a failed game.
pub enum Content {
    /// Annotated games. A bad one passes through a file as it was.
    Games,
    /// A bad game gets a row of its own.
    Rows { format: Format, header: String },
}

impl Content {
    pub fn rows<Cells: Serialize + Default>(format: Format) -> Content {
        Content::Rows {
            format,
            header: format.header::<Cells>(),
        }
    }

    fn header(&self) -> &str {
        match self {
            Content::Games => "",
            Content::Rows { header, .. } => header,
        }
    }
}

impl Default for Content {
    fn default() -> Content {
        Content::rows::<()>(Format::Text)
    }
}

enum Place {
    Stdout,
    File(GrowingFile),
    Folder {
        /// One for each source.
        outputs: Vec<Output>,
        current: Option<FileInHand>,
    },
}

struct FileInHand {
    /// Among the outputs.
    place: usize,
    /// A fault in writing costs this file alone.
    draft: Result<Draft>,
}

/// What has gone into the file in hand.
#[derive(Default)]
struct Written {
    has_header: bool,
    has_games: bool,
    bad_games: usize,
    /// Each by their `Person::keys`.
    people: BTreeSet<Vec<String>>,
    /// A game is missing, so the file must not appear as whole.
    is_incomplete: bool,
}

pub struct Target {
    place: Place,
    content: Content,
    written: Written,
}

impl Target {
    fn new(place: Place, content: Content) -> Target {
        Target {
            place,
            content,
            written: Written::default(),
        }
    }

    /// The header waits for the first row, so a run that fails at once prints nothing.
    pub fn stdout(content: Content) -> Target {
        Target::new(Place::Stdout, content)
    }

    pub fn stdout_after_header(content: Content) -> Result<Target> {
        let mut target = Target::stdout(content);
        target.write(b"")?;
        Ok(target)
    }

    pub fn file(path: &Path, content: Content, inputs: &Sources, force: bool) -> Result<Target> {
        let file = GrowingFile::create(path, inputs, force)?;
        Ok(Target::new(Place::File(file), content))
    }

    pub(super) fn folder(outputs: Vec<Output>, content: Content) -> Target {
        Target::new(
            Place::Folder {
                outputs,
                current: None,
            },
            content,
        )
    }

    pub(super) fn begin_source(&mut self, place: usize) {
        if let Place::Folder { outputs, current } = &mut self.place {
            let draft = Draft::new(&outputs[place].path);
            *current = Some(FileInHand { place, draft });
            self.written = Written::default();
        }
    }

    /// One of those whose games go into the file in hand.
    pub(super) fn note_person(&mut self, person: &Person) {
        if matches!(self.place, Place::Folder { .. }) {
            self.written.people.insert(person.keys());
        }
    }

    pub(super) fn write_game(&mut self, text: &str) -> Result<()> {
        self.written.has_games = true;
        self.write(text.as_bytes())
    }

    /// Records a failure, and returns what became of the game if the message should say so.
    pub(super) fn write_failure(&mut self, failure: &Failure) -> Result<Option<&'static str>> {
        self.written.bad_games += 1;
        let is_stdout = matches!(self.place, Place::Stdout);
        let is_folder = matches!(self.place, Place::Folder { .. });
        // Another run may well do this game, so no file may look finished without it.
        if failure.is_engines_fault && !is_stdout {
            return Ok(self.lose_a_game());
        }
        if let Content::Rows { format, header } = &self.content {
            let row = format.failure(header, &failure.row());
            self.write(row.as_bytes())?;
            return Ok(None);
        }
        if is_stdout {
            return Ok(None);
        }
        if let Some(text) = &failure.text {
            self.write(&[text.as_slice(), b"\n\n"].concat())?;
            return Ok(Some(if is_folder {
                PASSES_THROUGH_IN_FOLDER
            } else {
                PASSES_THROUGH
            }));
        }
        if failure.index.is_some() {
            return Ok(self.lose_a_game());
        }
        Ok(is_folder.then_some(LEFT_UNWRITTEN))
    }

    fn lose_a_game(&mut self) -> Option<&'static str> {
        self.written.is_incomplete = true;
        Some(LEFT_UNWRITTEN)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if !self.written.has_header {
            self.written.has_header = true;
            return self.write(&[self.content.header().as_bytes(), bytes].concat());
        }
        match &mut self.place {
            Place::Stdout => terminal::print(bytes),
            Place::File(file) => file.write(bytes),
            Place::Folder { current, .. } => {
                if let Some(file) = current
                    && let Ok(draft) = &mut file.draft
                    && let Err(error) = draft.write(bytes)
                {
                    file.draft = Err(error);
                }
                Ok(())
            }
        }
    }

    /// Returns why the source's file could not be written, if so.
    pub(super) fn end_source(&mut self) -> Option<Failure> {
        let Place::Folder { outputs, current } = &mut self.place else {
            return None;
        };
        let FileInHand { place, draft } = current.take()?;
        let output = &outputs[place];
        if !self.written.has_games || self.written.is_incomplete {
            output.tell_if_stale();
            return None;
        }
        let Written {
            bad_games, people, ..
        } = std::mem::take(&mut self.written);
        let published = draft.and_then(|draft| output.publish(draft, bad_games, people));
        Some(Failure::of_source(
            output.source_name.clone(),
            published.err()?,
        ))
    }

    /// After a success even an output without games is written, as that of an empty shard is.
    pub(super) fn finish(&mut self, is_success: bool) -> Result<()> {
        if is_success {
            self.write(b"")?;
        }
        let is_whole = self.written.has_header && !self.written.is_incomplete;
        match std::mem::replace(&mut self.place, Place::Stdout) {
            Place::File(file) if is_whole => file.publish(),
            _ => Ok(()),
        }
    }
}
