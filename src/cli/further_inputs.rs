//! The games that `gsa calibrate` learns from beside its input.

use anyhow::{Context, Result, ensure};

use super::usage::usage;
use crate::input::Sources;
use crate::rating::fit::Population;
use crate::record::Kind;
use crate::run::quota::Quota;
use crate::run::samples::{self, ScaleKind};
use crate::run::{Settings, Status};

pub const NO_LEVELS: &str = "no game states a rating or a rank";

/// A model fitted on what a failing engine left would be wrong without showing it.
#[derive(Debug, thiserror::Error)]
#[error("the engine failed, so no model was written")]
pub struct Unfitted;

/// The games of one `--also`, `--with`, `--stand-ins` or `--anchors`.
pub struct FurtherInput {
    pub title: String,
    pub sources: Sources,
}

/// Reads the further inputs, which must be of the same game as the main one.
pub struct Gatherer<'a> {
    pub settings: &'a Settings,
    pub game: Kind,
    pub status: Status,
}

impl Gatherer<'_> {
    pub fn gather(
        &mut self,
        flag: &str,
        input: &FurtherInput,
        quota: Option<Quota>,
    ) -> Result<Population> {
        let name = input.title.clone();
        let gathered = samples::gather(self.settings, &input.sources, quota)?;
        ensure!(gathered.status != Status::EngineFailed, Unfitted);
        self.status = self.status.max(gathered.status);
        let ScaleKind { game, has_ranks } = gathered
            .kind
            .with_context(|| format!("{name}: {NO_LEVELS}"))?;
        if game != self.game {
            return Err(usage(format!(
                "{flag} {name} holds another game than the input"
            )));
        }
        Ok(Population {
            title: name,
            scale: None,
            has_ranks,
            samples: gathered.samples,
        })
    }
}

/// Inputs under one name are one population.
pub fn join(
    populations: &mut Vec<Population>,
    scale: Option<String>,
    games: Population,
) -> Result<()> {
    let Some(known) = populations
        .iter_mut()
        .find(|known| scale.is_some() && known.scale == scale)
    else {
        populations.push(Population {
            title: scale.clone().unwrap_or(games.title),
            scale,
            has_ranks: games.has_ranks,
            samples: games.samples,
        });
        return Ok(());
    };
    ensure!(
        known.has_ranks == games.has_ranks,
        "{}: the scale {} cannot have both ranks and ratings",
        games.title,
        known.title
    );
    known.samples.extend(games.samples);
    Ok(())
}
