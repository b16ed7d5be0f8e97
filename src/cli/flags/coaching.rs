//! The flags of the commands that coach.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::builder::PathBufValueParser;

use super::{EngineArgs, InputArgs, ReviewArgs};
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::coach::Split;
use crate::game::Preset;
use crate::record::Date;
use crate::run::{CoachingSettings, Need, Selection, Settings, repertoire};
use crate::sys::folders;

/// For `coach` and `puzzles`, which have to find the same priorities in the same games.
pub fn settings_for_students(
    input: &InputArgs,
    review: &ReviewArgs,
    engine: &EngineArgs,
    layers: &Layers,
    coaching: impl FnOnce(&Selection) -> Result<CoachingSettings>,
) -> Result<Settings> {
    let selection = input.selection_for_players(layers)?.without_variants();
    Ok(Settings {
        coaching: coaching(&selection)?,
        selection,
        engines: engine.settings(layers)?,
        review: review
            .settings_with(layers, Preset::Fast)?
            .with_usual_thresholds()
            .needing(Need::Review),
        ..Settings::default()
    })
}

#[derive(Clone, clap::Args)]
pub struct RepertoireArgs {
    /// Hold the openings against this PGN with variations, or this SGF of joseki [default: in Go,
    /// what professionals play]
    #[arg(long, value_name = "FILE")]
    repertoire: Option<PathBuf>,
}

impl RepertoireArgs {
    /// It may lie among the games, and is none of them.
    pub fn path(&self) -> &[PathBuf] {
        self.repertoire.as_slice()
    }

    pub fn settings(&self, selection: &Selection) -> Result<CoachingSettings> {
        let read = |path: &PathBuf| repertoire::read(path, selection.encoding).map(Arc::new);
        Ok(CoachingSettings {
            repertoire: self.repertoire.as_ref().map(read).transpose()?,
            split: None,
        })
    }
}

#[derive(Clone, clap::Args)]
pub struct CoachingArgs {
    /// Hold each habit in the games before this day, month or year against the later ones
    #[arg(long, value_name = "DATE")]
    compare: Option<Date>,
    #[command(flatten)]
    pub repertoire: RepertoireArgs,
}

impl CoachingArgs {
    pub fn settings(&self, selection: &Selection) -> Result<CoachingSettings> {
        Ok(CoachingSettings {
            split: self.compare.map(Split::At),
            ..self.repertoire.settings(selection)?
        })
    }
}

#[derive(Clone, clap::Args)]
pub struct LibraryArgs {
    /// The folder in which reviews and the record of homework are kept [default: `library` in the
    /// data folder]
    #[arg(long, value_name = "DIR")]
    library: Option<PathBuf>,
}

impl LibraryArgs {
    pub const NO_FOLDER: &str = "there is no home folder; name a folder with --library";

    pub fn folder(&self, layers: &Layers) -> Result<Option<PathBuf>> {
        let named = layers.optional(
            self.library.clone(),
            Key::Library,
            PathBufValueParser::new(),
        )?;
        Ok(named.or_else(|| Some(folders::data()?.join("library"))))
    }
}
