//! The Go engine, and the settings for Go games.

use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use super::katago::{
    KataGo, KataGoSettings, LARGEST_KOMI, SMALL_NETWORK_NAME, USUAL_LARGEST_KOMI, check_analysable,
};
use super::setup;
use crate::engine::{EngineError, OnDemand, Services, locate};
use crate::game::{Preset, Problem};
use crate::go::GoGame;
use crate::go::review::DEFAULT_THRESHOLDS;
use crate::go::review::search::{Budget, Visits};
use crate::record::Thresholds;
use crate::sys;

#[derive(Clone, Debug)]
pub struct EngineSettings {
    /// Without one, the engine is chosen by the machine and the network.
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
        let (all, doubtful, pass_interval) = match preset {
            Preset::Fast => (1, 1, 6),
            Preset::Default => (1, 10, 3),
            Preset::Deep => (32, 96, 1),
        };
        let budget = Budget::Visits(Visits {
            all,
            doubtful,
            pass_interval,
            is_by_work: true,
        });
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

/// The engines, which may outlive a job, with that job's settings.
pub struct Analyst {
    pub review: ReviewSettings,
    engines: Rc<Engines>,
}

struct Engines {
    settings: EngineSettings,
    services: Rc<Services>,
    katago: OnDemand<KataGo>,
    /// The built-in engine with the small network, where `katago` is or runs another.
    for_ranks: OnDemand<KataGo>,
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
            katago: OnDemand::default(),
            for_ranks: OnDemand::default(),
        });
        Analyst { review, engines }
    }

    /// The same engines for another job.
    pub fn reviewing(&self, review: ReviewSettings) -> Analyst {
        let engines = self.engines.clone();
        Analyst { review, engines }
    }

    /// Does one game's `work`. The first call chooses the engine, and installs what is allowed.
    pub async fn with_katago<T>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        self.engines
            .katago
            .with(async || self.open().await, work)
            .await
    }

    /// Does `work` with the built-in engine and the network on which the shipped scales are fitted,
    /// whichever the reviews use.
    pub async fn with_small_network<T>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let usual = self
            .engines
            .katago
            .opened(async || self.open().await)
            .await?;
        if usual.has_small_network() && usual.abilities.shows_trunk {
            return self.with_katago(work).await;
        }
        self.engines
            .for_ranks
            .with(async || self.open_small().await, work)
            .await
    }

    /// For work that another network does nearly as well.
    pub async fn with_small_network_or_any<T>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        if self.network_name().await? == SMALL_NETWORK_NAME
            || self
                .engines
                .for_ranks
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
            let katago = self
                .engines
                .katago
                .opened(async || self.open().await)
                .await?;
            check_analysable(game, katago.abilities.largest_komi)?;
        }
        Ok(())
    }

    /// Of the network that the reviews use.
    pub async fn network_name(&self) -> Result<&str, EngineError> {
        let katago = self
            .engines
            .katago
            .opened(async || self.open().await)
            .await?;
        Ok(katago.network_name())
    }

    pub async fn close(&self) {
        for katago in [&self.engines.katago, &self.engines.for_ranks] {
            if let Some(katago) = katago.get() {
                katago.close().await;
            }
        }
    }

    async fn open(&self) -> Result<KataGo, EngineError> {
        setup::open(&self.engines.settings, self.engines.services.clone()).await
    }

    async fn open_small(&self) -> Result<KataGo, EngineError> {
        let usual = self
            .engines
            .katago
            .opened(async || self.open().await)
            .await?;
        let program = Some(usual.settings().command.program.as_path());
        let own = usual
            .has_small_network()
            .then(|| usual.settings().network.clone());
        let network = match own.or_else(|| locate::small_network(program)) {
            Some(network) => network,
            // Without a named network, the attempt has been made.
            None if self.engines.settings.may_install
                && self.engines.settings.network.is_some() =>
            {
                setup::ensure_small_network(program).await?
            }
            None => return Err(EngineError::NoSmallNetwork),
        };
        let settings = KataGoSettings::built_in(network, self.engines.settings.cores)?;
        KataGo::new(settings, self.engines.services.clone())
    }
}
