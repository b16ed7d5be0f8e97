//! One run's KataGo and the settings for its Go games.

use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use super::GoGame;
use super::katago::{
    Build, KataGo, KataGoSettings, LARGEST_KOMI, SMALL_NETWORK_NAME, USUAL_LARGEST_KOMI,
    check_analysable,
};
use super::review::DEFAULT_THRESHOLDS;
use super::search::Budget;
use super::setup::set_up_engine;
use crate::engine::{EngineCommand, EngineError, OnDemand, Services, locate};
use crate::game::{Preset, Problem};
use crate::record::Thresholds;
use crate::sys;

#[derive(Clone, Debug)]
pub struct EngineSettings {
    /// Without one, KataGo is looked for.
    pub command: Option<OsString>,
    pub network: Option<PathBuf>,
    pub config: Option<PathBuf>,
    pub cores: usize,
    /// Use the network on which ratings are fitted, even on a GPU.
    pub prefers_small_network: bool,
    pub may_install: bool,
}

impl Default for EngineSettings {
    fn default() -> Self {
        EngineSettings {
            command: None,
            network: None,
            config: None,
            cores: sys::cores(),
            prefers_small_network: false,
            may_install: false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ReviewSettings {
    pub budget: Budget,
    /// In points.
    pub thresholds: Thresholds,
}

impl ReviewSettings {
    pub fn of(preset: Preset) -> ReviewSettings {
        let budget = match preset {
            Preset::Fast => Budget::Visits {
                all: 1,
                doubtful: 1,
            },
            Preset::Default => Budget::Visits {
                all: 1,
                doubtful: 8,
            },
            Preset::Deep => Budget::Visits {
                all: 32,
                doubtful: 96,
            },
        };
        ReviewSettings {
            budget,
            thresholds: DEFAULT_THRESHOLDS,
        }
    }
}

impl Default for ReviewSettings {
    fn default() -> Self {
        ReviewSettings::of(Preset::default())
    }
}

pub struct Analyst {
    pub review: ReviewSettings,
    engine: EngineSettings,
    services: Rc<Services>,
    katago: OnDemand<KataGo>,
    /// Runs the small network where `katago` runs another.
    small_katago: OnDemand<KataGo>,
}

impl Analyst {
    pub fn new(engine: EngineSettings, review: ReviewSettings, services: Rc<Services>) -> Analyst {
        Analyst {
            review,
            engine,
            services,
            katago: OnDemand::default(),
            small_katago: OnDemand::default(),
        }
    }

    /// Does one game's `work`. The first call finds KataGo, and installs it if that is allowed.
    pub async fn with_katago<T>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        self.katago.with(async || self.open().await, work).await
    }

    /// Does `work` with the network on which the shipped scales are fitted, whichever the reviews
    /// use.
    pub async fn with_small_network<T>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        if self.network_name().await? == SMALL_NETWORK_NAME {
            return self.with_katago(work).await;
        }
        self.small_katago
            .with(async || self.open_small().await, work)
            .await
    }

    /// For work that another network does nearly as well.
    pub async fn with_small_network_or_any<T>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        if self.network_name().await? != SMALL_NETWORK_NAME
            && self
                .small_katago
                .opened(async || self.open_small().await)
                .await
                .is_err()
        {
            return self.with_katago(work).await;
        }
        self.with_small_network(work).await
    }

    /// Refuses a game that KataGo would. Only a very large komi needs it to be found for that.
    pub async fn check(&self, game: &GoGame) -> Result<(), Problem> {
        check_analysable(game, LARGEST_KOMI)?;
        if game.komi.abs() > USUAL_LARGEST_KOMI {
            let katago = self.katago.opened(async || self.open().await).await?;
            check_analysable(game, katago.abilities.largest_komi)?;
        }
        Ok(())
    }

    /// Of the network that the reviews use.
    pub async fn network_name(&self) -> Result<&str, EngineError> {
        let katago = self.katago.opened(async || self.open().await).await?;
        Ok(katago.network_name())
    }

    pub async fn close(&self) {
        for katago in [&self.katago, &self.small_katago] {
            if let Some(katago) = katago.get() {
                katago.close().await;
            }
        }
    }

    async fn open(&self) -> Result<KataGo, EngineError> {
        if self.engine.may_install && !self.has_program_and_network()? {
            set_up_engine().await?;
        }
        let command = self.installed_command()?;
        let build = Build::of(&command, &self.services).await?;
        let wants_strongest = build.has_gpu() && !self.engine.prefers_small_network;
        let network = self
            .network(&command, wants_strongest)
            .ok_or(EngineError::NotInstalled {
                what: "a network for KataGo",
                flag: "--model",
            })?;
        self.start(command, build, network)
    }

    async fn open_small(&self) -> Result<KataGo, EngineError> {
        let command = self.installed_command()?;
        if self.engine.may_install && locate::small_network(&command.program).is_none() {
            set_up_engine().await?;
        }
        let network = locate::small_network(&command.program).ok_or(EngineError::NoSmallNetwork)?;
        let build = Build::of(&command, &self.services).await?;
        self.start(command, build, network)
    }

    fn start(
        &self,
        command: EngineCommand,
        build: Build,
        network: PathBuf,
    ) -> Result<KataGo, EngineError> {
        let settings = KataGoSettings {
            command,
            build,
            network,
            config: self.engine.config.clone(),
            cores: self.engine.cores,
        };
        KataGo::new(settings, self.services.clone())
    }

    fn has_program_and_network(&self) -> Result<bool, EngineError> {
        Ok(self
            .command()?
            .is_some_and(|command| self.network(&command, false).is_some()))
    }

    fn installed_command(&self) -> Result<EngineCommand, EngineError> {
        self.command()?.ok_or(EngineError::NotInstalled {
            what: "KataGo",
            flag: "--katago",
        })
    }

    fn command(&self) -> Result<Option<EngineCommand>, EngineError> {
        match &self.engine.command {
            Some(given) if given != "katago" => EngineCommand::resolve(given, "--katago").map(Some),
            _ => Ok(locate::katago().map(Into::into)),
        }
    }

    fn network(&self, command: &EngineCommand, wants_strongest: bool) -> Option<PathBuf> {
        self.engine
            .network
            .clone()
            .or_else(|| locate::network(&command.program, wants_strongest))
    }
}
