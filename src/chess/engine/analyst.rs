//! The UCI engines, Maia, and the settings for chess games.

use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OnceCell;

use super::maia::Maia;
use super::setup::install_stockfish;
use super::uci::{Limit, Pool, UciSettings};
use crate::chess::ChessGame;
use crate::chess::review::budget::Budget;
use crate::chess::review::division::Divider;
use crate::engine::{EngineCommand, EngineError, OnDemand, Services, install, locate};
use crate::game::Preset;
use crate::record::Classification;
use crate::sys;

/// Deep enough for Stockfish's strength limit to tell, since it picks among the lines it has seen.
const MATCH_LIMIT: Limit = Limit::Depth(6);

#[derive(Clone, Debug)]
pub struct EngineSettings {
    /// Without one, Stockfish is looked for.
    pub command: Option<OsString>,
    pub uci: UciSettings,
    pub may_install: bool,
}

impl Default for EngineSettings {
    fn default() -> Self {
        EngineSettings {
            command: None,
            uci: UciSettings {
                options: Vec::new(),
                threads: 1,
                jobs: sys::cores(),
            },
            may_install: false,
        }
    }
}

/// Where evaluations come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Evals {
    #[default]
    Engine,
    Embedded,
    Auto,
}

#[derive(Clone, Copy, Debug)]
pub struct ReviewSettings {
    pub evals: Evals,
    /// Whether estimates ask Maia. Without a choice they do.
    pub maia: Option<bool>,
    pub budget: Budget,
    /// In its place for an engine whose depths say little, unless the user has chosen a limit.
    pub nodes: Option<u64>,
    /// For each search of `--method match`, which a review's depth would not suit.
    pub match_budget: Budget,
    pub classification: Classification,
    pub divider: Divider,
    /// Off when only figures will be shown.
    pub wants_lines: bool,
}

impl ReviewSettings {
    pub fn budget_for(&self, pool: &Pool) -> Budget {
        let nodes = self.nodes.filter(|_| pool.identity.is_leela());
        nodes.map_or(self.budget, |nodes| {
            Budget::fixed(Limit::Nodes(nodes), self.budget.cap)
        })
    }

    pub fn of(preset: Preset) -> ReviewSettings {
        let (depth, nodes, seconds) = match preset {
            Preset::Fast => (9, 100, 3),
            Preset::Default => (18, 800, 3),
            Preset::Deep => (22, 10_000, 15),
        };
        let cap = Some(Duration::from_secs(seconds));
        ReviewSettings {
            evals: Evals::default(),
            maia: None,
            budget: Budget {
                limit: Limit::Depth(depth),
                cap,
                is_adaptive: matches!(preset, Preset::Fast),
            },
            nodes: Some(nodes),
            match_budget: Budget::fixed(MATCH_LIMIT, cap),
            classification: Classification::Lichess,
            divider: Divider::default(),
            wants_lines: true,
        }
    }
}

impl Default for ReviewSettings {
    fn default() -> Self {
        ReviewSettings::of(Preset::default())
    }
}

/// The engines, which may outlive a job, with that job's settings.
pub struct Analyst {
    pub review: ReviewSettings,
    engines: Rc<Engines>,
}

struct Engines {
    settings: EngineSettings,
    services: Rc<Services>,
    pool: OnDemand<Pool>,
    /// For the variants that the other does not play.
    fairy_pool: OnDemand<Pool>,
    /// For those that neither plays.
    newer_fairy_pool: OnDemand<Pool>,
    maia: OnceCell<Option<Arc<Maia>>>,
}

impl Analyst {
    pub fn new(
        settings: EngineSettings,
        review: ReviewSettings,
        services: Rc<Services>,
    ) -> Analyst {
        let engines = Rc::new(Engines {
            settings,
            services,
            pool: OnDemand::default(),
            fairy_pool: OnDemand::default(),
            newer_fairy_pool: OnDemand::default(),
            maia: OnceCell::new(),
        });
        Analyst { review, engines }
    }

    /// The same engines for another job.
    pub fn reviewing(&self, review: ReviewSettings) -> Analyst {
        let engines = self.engines.clone();
        Analyst { review, engines }
    }

    /// Does one game's `work`. The first call finds the engine, and installs it if that is allowed.
    pub async fn with_pool<T>(
        &self,
        game: &ChessGame,
        work: impl AsyncFnOnce(&Pool) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        if game.is_standard_chess() || self.names_engine_for(game).await? {
            return self
                .engines
                .pool
                .with(async || self.open().await, work)
                .await;
        }
        let open = async || {
            self.open_fairy(install::fairy::any, locate::fairy_stockfish)
                .await
        };
        if self
            .engines
            .fairy_pool
            .opened(open)
            .await?
            .identity
            .plays(game.start().variant())
        {
            return self.engines.fairy_pool.with(open, work).await;
        }
        let open = async || {
            self.open_fairy(install::fairy::newer, locate::newer_fairy_stockfish)
                .await
        };
        self.engines.newer_fairy_pool.with(open, work).await
    }

    async fn names_engine_for(&self, game: &ChessGame) -> Result<bool, EngineError> {
        if !self.has_named_engine() {
            return Ok(false);
        }
        let pool = self.engines.pool.opened(async || self.open().await).await?;
        Ok(pool.identity.plays(game.start().variant()))
    }

    /// The first call looks for the networks, installs them if that is allowed, or warns.
    pub async fn maia(&self) -> Option<Arc<Maia>> {
        if self.review.maia == Some(false) {
            return None;
        }
        let open = async || {
            Maia::open_or_warn(self.engines.settings.may_install)
                .await
                .map(Arc::new)
        };
        self.engines.maia.get_or_init(open).await.clone()
    }

    pub fn has_named_engine(&self) -> bool {
        self.engines.settings.command.is_some()
    }

    pub async fn close(&self) {
        for pool in [
            self.engines.pool.get(),
            self.engines.fairy_pool.get(),
            self.engines.newer_fairy_pool.get(),
        ]
        .into_iter()
        .flatten()
        {
            pool.close().await;
        }
    }

    async fn open(&self) -> Result<Pool, EngineError> {
        let command = match &self.engines.settings.command {
            Some(given) if given != "stockfish" => EngineCommand::resolve(given, "--engine")?,
            _ => self.stockfish().await?,
        };
        Pool::open(
            command,
            &self.engines.settings.uci,
            self.engines.services.clone(),
        )
        .await
    }

    async fn open_fairy(
        &self,
        install: impl AsyncFnOnce() -> anyhow::Result<()>,
        find: fn() -> Option<PathBuf>,
    ) -> Result<Pool, EngineError> {
        if self.engines.settings.may_install {
            install().await.map_err(|cause| {
                EngineError::InstallFailed(format!("cannot set up Fairy-Stockfish: {cause:#}"))
            })?;
        }
        let program = find().ok_or(EngineError::NoVariantEngine)?;
        // The user's options are for the other engine.
        let settings = UciSettings {
            options: Vec::new(),
            ..self.engines.settings.uci.clone()
        };
        Pool::open(program.into(), &settings, self.engines.services.clone()).await
    }

    async fn stockfish(&self) -> Result<EngineCommand, EngineError> {
        if self.engines.settings.may_install {
            install_stockfish(false).await?;
        }
        let program = locate::stockfish().ok_or(EngineError::NotInstalled {
            what: "Stockfish",
            flag: "--engine",
        })?;
        Ok(program.into())
    }
}
