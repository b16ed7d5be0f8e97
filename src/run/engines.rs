//! The engines of one run. Each is found, and installed if that is allowed, when first needed.

use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;

use super::setup;
use crate::chess::uci::{Pool, UciSettings};
use crate::engine::{EngineCommand, EngineError, Services, locate};
use crate::go::katago::{Build, KataGo, KataGoSettings};

#[derive(Clone, Debug)]
pub struct EngineSettings {
    pub uci_command: Option<OsString>,
    pub uci: UciSettings,
    pub katago_command: Option<OsString>,
    pub network: Option<PathBuf>,
    pub katago_config: Option<PathBuf>,
    pub katago_cores: usize,
    /// Use the network on which ratings are calibrated, even on a GPU.
    pub prefers_small_network: bool,
    pub may_install: bool,
}

pub struct Engines {
    pub settings: EngineSettings,
    pub services: Rc<Services>,
    uci: crate::engine::OnDemand<Pool>,
    katago: crate::engine::OnDemand<KataGo>,
}

impl Engines {
    pub fn new(settings: EngineSettings, services: Services) -> Engines {
        Engines {
            settings,
            services: services.into(),
            uci: Default::default(),
            katago: Default::default(),
        }
    }

    pub async fn with_uci<R>(
        &self,
        work: impl AsyncFnOnce(&Pool) -> Result<R, EngineError>,
    ) -> Result<R, EngineError> {
        self.uci.with(async || self.open_uci().await, work).await
    }

    pub async fn with_katago<R>(
        &self,
        work: impl AsyncFnOnce(&KataGo) -> Result<R, EngineError>,
    ) -> Result<R, EngineError> {
        self.katago
            .with(async || self.open_katago().await, work)
            .await
    }

    async fn open_uci(&self) -> Result<Pool, EngineError> {
        let settings = &self.settings;
        let command = match settings
            .uci_command
            .as_ref()
            .filter(|&name| name != "stockfish")
        {
            Some(given) => EngineCommand::resolve(given, "--engine")?,
            None => {
                if settings.may_install && locate::stockfish().is_none() {
                    setup::stockfish().await?;
                }
                locate::stockfish()
                    .ok_or(EngineError::NotInstalled {
                        what: "Stockfish",
                        flag: "--engine",
                    })?
                    .into()
            }
        };
        Pool::open(command, &settings.uci, self.services.clone()).await
    }

    async fn open_katago(&self) -> Result<KataGo, EngineError> {
        let settings = &self.settings;
        let given = settings
            .katago_command
            .as_ref()
            .filter(|&name| name != "katago");
        let given = given
            .map(|given| EngineCommand::resolve(given, "--katago"))
            .transpose()?;
        let find = || given.clone().or_else(|| locate::katago().map(Into::into));
        let has_network = |command: &EngineCommand| {
            settings.network.is_some() || locate::network(&command.program, false).is_some()
        };
        if settings.may_install && !find().is_some_and(|command| has_network(&command)) {
            setup::katago().await?;
        }
        let command = find().ok_or(EngineError::NotInstalled {
            what: "KataGo",
            flag: "--katago",
        })?;
        let build = Build::of(&command, &self.services).await?;
        let wants_strongest = build.has_gpu() && !settings.prefers_small_network;
        let network = settings
            .network
            .clone()
            .or_else(|| locate::network(&command.program, wants_strongest));
        let network = network.ok_or(EngineError::NotInstalled {
            what: "a network for KataGo",
            flag: "--model",
        })?;
        let (config, cores) = (settings.katago_config.clone(), settings.katago_cores);
        KataGo::new(
            KataGoSettings {
                command,
                build,
                network,
                config,
                cores,
            },
            self.services.clone(),
        )
    }

    /// Does `work`, and then ends the engines and waits for them.
    pub fn run<T>(&self, work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
        super::block_on(async {
            let result = work.await;
            self.close().await;
            result
        })
    }

    async fn close(&self) {
        if let Some(pool) = self.uci.get() {
            pool.close().await;
        }
        if let Some(katago) = self.katago.get() {
            katago.close().await;
        }
    }
}
