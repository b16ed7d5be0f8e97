//! One run's KataGo and the settings for its Go games.

use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use tracing::warn;

use super::GoGame;
use super::katago::{
    Finder, KataGo, KataGoSettings, LARGEST_KOMI, SMALL_NETWORK_NAME, USUAL_LARGEST_KOMI,
    check_analysable,
};
use super::review::DEFAULT_THRESHOLDS;
use super::search::Budget;
use super::setup::{ensure_small_network, find_or_install};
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
                pass_interval: 6,
            },
            Preset::Default => Budget::Visits {
                all: 1,
                doubtful: 8,
                pass_interval: 3,
            },
            Preset::Deep => Budget::Visits {
                all: 32,
                doubtful: 96,
                pass_interval: 1,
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
        let finder = Finder {
            network: self.engine.network.clone(),
            config: self.engine.config.clone(),
            cores: self.engine.cores,
            prefers_small_network: self.engine.prefers_small_network,
            services: self.services.clone(),
        };
        match &self.engine.command {
            Some(given) if given != "katago" => {
                let command = EngineCommand::resolve(given, "--katago")?;
                if self.engine.may_install && finder.network.is_none() {
                    // It may do with another.
                    let network = ensure_small_network(Some(&command.program)).await;
                    network.inspect_err(|error| warn!("{error}")).ok();
                }
                finder.open(command).await
            }
            _ if self.engine.may_install => find_or_install(&finder).await,
            _ => finder.find(true).await,
        }
    }

    async fn open_small(&self) -> Result<KataGo, EngineError> {
        let usual = self
            .katago
            .opened(async || self.open().await)
            .await?
            .settings();
        let program = Some(usual.command.program.as_path());
        let network = match locate::small_networks(program).into_iter().next() {
            Some(network) => network,
            // Without a named network, the attempt has been made.
            None if self.engine.may_install && self.engine.network.is_some() => {
                ensure_small_network(program).await?
            }
            None => return Err(EngineError::NoSmallNetwork),
        };
        let settings = KataGoSettings {
            network,
            ..usual.clone()
        };
        KataGo::new(settings, self.services.clone())
    }
}
