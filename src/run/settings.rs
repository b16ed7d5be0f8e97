//! Everything that a run was told, typed and checked. A command leaves what it has no flags for
//! at its default.

use std::path::PathBuf;
use std::sync::Arc;

use super::saved::Demands;
use super::selection::Selection;
use crate::coach::Split;
use crate::collection::book::Repertoire;
use crate::engine::cache::Cache;
use crate::engine::{Patience, Services, Usage};
use crate::game::Preset;
use crate::rating::Scales;
use crate::record::{Kind, MoveRange};
use crate::{chess, go};

#[derive(Clone, Default)]
pub struct Settings {
    pub selection: Selection,
    pub engines: EngineSettings,
    pub review: ReviewSettings,
    pub coaching: CoachingSettings,
    /// Without a choice, they are kept.
    pub keep_comments: Option<bool>,
}

#[derive(Clone, Default)]
pub struct CoachingSettings {
    pub repertoire: Option<Arc<Repertoire>>,
    /// Between the earlier games and the later, whose habits are compared.
    pub split: Option<Split>,
}

#[derive(Clone, Default)]
pub struct EngineSettings {
    pub chess: chess::EngineSettings,
    pub go: go::EngineSettings,
    pub cache: Option<CacheSettings>,
    pub patience: Patience,
}

impl EngineSettings {
    pub(super) fn services(&self) -> Services {
        Services {
            cache: self
                .cache
                .as_ref()
                .map(CacheSettings::open)
                .unwrap_or_default(),
            patience: self.patience,
            usage: Usage::default(),
        }
    }
}

#[derive(Clone)]
pub struct CacheSettings {
    pub folder: PathBuf,
    pub megabytes: u64,
}

impl CacheSettings {
    pub fn open(&self) -> Cache {
        Cache::new(self.folder.clone(), self.megabytes)
    }
}

#[derive(Clone, Default)]
pub struct ReviewSettings {
    pub chess: chess::ReviewSettings,
    pub go: go::ReviewSettings,
    pub moves: Option<MoveRange>,
    pub scales: Arc<Scales>,
    /// No line, reason or lesson would be shown.
    pub is_for_figures: bool,
    pub demands: Demands,
}

impl ReviewSettings {
    /// With a preset's budgets and the engine's own evaluations, and the same way of judging.
    pub fn with_preset(self, preset: Preset) -> ReviewSettings {
        ReviewSettings {
            chess: chess::ReviewSettings {
                maia: self.chess.maia,
                classification: self.chess.classification,
                divider: self.chess.divider,
                ..chess::ReviewSettings::of(preset)
            },
            go: go::ReviewSettings {
                thresholds: self.go.thresholds,
                ..go::ReviewSettings::of(preset)
            },
            ..self
        }
    }

    /// As a review records it.
    pub fn budget_text(&self, kind: Kind) -> String {
        match kind {
            Kind::Chess => self.chess.budget.to_string(),
            Kind::Go => self.go.budget.to_string(),
        }
    }
}
