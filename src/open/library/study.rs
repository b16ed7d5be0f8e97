//! What the library keeps of a game beside its review. This is a stored format.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::Variation;
use crate::go::{Overrides, Rules};
use crate::input::{Piece, Splitter};
use crate::output::files;
use crate::record::{Origin, Side, stored};
use crate::run::Reading;
use crate::run::kinds::AnyEntry;

const FORMAT: &str = "gsa-study";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Study {
    format: String,
    version: u32,
    /// Until the game has a review, its moves as saved JSON.
    pub unreviewed: Option<Box<RawValue>>,
    pub original: Option<Original>,
    /// Earlier texts of the game, whose notes a later one may lack.
    #[serde(default)]
    replaced: Vec<Original>,
    pub student: Option<Side>,
    /// No one of them goes on from another.
    pub variations: Vec<Variation>,
}

/// The game as its file had it, with the notes that saved JSON lacks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Original {
    origin: Origin,
    text: String,
    /// In place of the text's own.
    komi: Option<f64>,
    rules: Option<String>,
}

impl Original {
    pub fn new(origin: &Origin, text: &str, overrides: Overrides) -> Original {
        Original {
            origin: origin.clone(),
            text: text.into(),
            komi: overrides.komi,
            rules: overrides.rules.map(|rules| rules.name().into()),
        }
    }

    pub fn entry(&self) -> Option<AnyEntry> {
        let reading = Reading {
            overrides: Overrides {
                komi: self.komi,
                rules: self.rules.as_deref().and_then(Rules::parse),
            },
            salvages: true,
        };
        match Splitter::new(self.text.as_bytes(), Some(encoding_rs::UTF_8)).next()? {
            Piece::Game(raw) => AnyEntry::parse(&raw, self.origin.clone(), reading).ok(),
            _ => None,
        }
    }
}

impl Study {
    /// Without a file it is empty.
    pub fn read(path: &Path) -> Result<Study> {
        let study = match std::fs::read(path) {
            Ok(bytes) => {
                stored::parse(&bytes, FORMAT, VERSION, "study").map_err(|why| anyhow!(why))
            }
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Study {
                format: FORMAT.into(),
                version: VERSION,
                unreviewed: None,
                original: None,
                replaced: Vec::new(),
                student: None,
                variations: Vec::new(),
            }),
            Err(error) => Err(error.into()),
        };
        study.with_context(|| format!("cannot read {}", path.display()))
    }

    /// While no other gsa does the same.
    pub fn update(path: &Path, mut change: impl FnMut(&mut Study)) -> Result<()> {
        files::update(path, || {
            let mut study = Study::read(path)?;
            change(&mut study);
            Ok(serde_json::to_vec(&study)?)
        })
    }

    /// A plain copy does not take the place of one with people's notes.
    pub fn take_original(&mut self, new: &Original) {
        let has_notes = |own: &Original| own.entry().is_some_and(|entry| entry.has_notes());
        match self.original.take() {
            Some(old) if old.text != new.text && has_notes(&old) => match has_notes(new) {
                true => {
                    self.replaced.retain(|own| own.text != old.text);
                    self.replaced.push(old);
                }
                false => self.original = Some(old),
            },
            _ => {}
        }
        self.original.get_or_insert_with(|| new.clone());
    }

    pub fn add_variation(&mut self, new: &Variation) {
        if self.variations.iter().any(|own| own.continues(new)) {
            return;
        }
        match self.variations.iter_mut().find(|own| new.continues(own)) {
            Some(shorter) => *shorter = new.clone(),
            None => self.variations.push(new.clone()),
        }
    }

    /// The moves that lead to its last one stay.
    pub fn remove_variation(&mut self, unwanted: &Variation) {
        let count = self.variations.len();
        self.variations.retain(|own| !own.continues(unwanted));
        let mut start = unwanted.clone();
        start.moves.pop();
        if self.variations.len() < count && !start.moves.is_empty() {
            self.add_variation(&start);
        }
    }
}
