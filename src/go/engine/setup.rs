//! Choosing the Go engine, installing what it lacks, and saying how it does.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Instant;

use futures::future::try_join_all;
use tracing::{info, warn};

use super::builtin;
use super::katago::{Finder, KataGo, Query, empty_board};
use crate::engine::install::katago::is_small_network;
use crate::engine::install::{self, Staging};
use crate::engine::{EngineCommand, EngineError, Services, locate};
use crate::go::{EngineSettings, Size};

const TIMED_POSITIONS: u8 = 120;

/// The engine that `settings` name. Otherwise a KataGo for a GPU, else the built-in engine, and
/// else any KataGo, for a network that only that can run.
pub async fn open(
    settings: &EngineSettings,
    services: Rc<Services>,
) -> Result<KataGo, EngineError> {
    let finder = Finder {
        network: settings.network.clone(),
        config: settings.config.clone(),
        cores: settings.cores,
        prefers_small_network: settings.prefers_small_network,
        services,
    };
    let installs_network = settings.may_install && finder.network.is_none();
    if let Some(given) = settings.command.as_ref().filter(|&given| given != "katago") {
        let command = EngineCommand::resolve(given, "--katago")?;
        if installs_network {
            // It may do with another.
            let network = ensure_small_network(Some(&command.program)).await;
            network.inspect_err(|error| warn!("{error}")).ok();
        }
        return finder.open(command).await;
    }
    let installed = match installs_network {
        true => ensure_small_network(None).await.map(drop),
        false => Ok(()),
    };
    let wants_katago = settings.command.is_some() || finder.config.is_some();
    let network = finder
        .network
        .clone()
        .or_else(|| locate::small_network(None));
    let outcome = match network {
        Some(network) if !wants_katago && !builtin::needs_katago(&network) => {
            match finder.find_for_gpu().await {
                Some(katago) => Ok(katago),
                None => finder.open_built_in(network),
            }
        }
        None if !wants_katago => finder
            .find(true)
            .await
            .map_err(|_| EngineError::NotInstalled {
                what: "The Go network b10c128",
                flag: "--model",
            }),
        _ if settings.may_install => find_or_install(&finder).await,
        _ => finder.find(true).await,
    };
    match (outcome, installed) {
        (Ok(katago), Err(error)) => {
            warn!("{error}");
            Ok(katago)
        }
        (outcome, installed) => installed.and(outcome),
    }
}

/// For `gsa setup`: what there is now, in a few lines.
pub async fn set_up_engine(force: bool, with_katago: bool) -> Result<String, EngineError> {
    if force {
        let staging = Staging::open("katago").await.map_err(failed)?;
        install::katago::small_network(&staging)
            .await
            .map_err(failed)?;
    }
    let settings = EngineSettings {
        command: with_katago.then(|| "katago".into()),
        may_install: true,
        ..EngineSettings::default()
    };
    let katago = open(&settings, Rc::default()).await?;
    let speed = evaluations_a_second(&katago).await;
    katago.close().await;
    let settings = katago.settings();
    let mut report = format!(
        "{} works: {}\n  {} backend, network {}, {:.0} positions a second",
        katago.info(String::new()).title(),
        settings.command.program.display(),
        settings.build.backend().unwrap_or("Unknown"),
        katago.network_name(),
        speed?
    );
    if whole_small_network(Some(&settings.command.program)).is_none() {
        report += "\n  The network b10c128 is missing, so ranks rest on the moves alone; run \
                   `gsa setup go` again when it can be downloaded";
    }
    Ok(report)
}

async fn find_or_install(finder: &Finder) -> Result<KataGo, EngineError> {
    match finder.find(false).await {
        Err(EngineError::NotInstalled { .. }) => {}
        Err(EngineError::NoWorkingKataGo(faults)) => {
            info!("No KataGo that was found works: {faults}");
        }
        other => return other,
    }
    let staging = Staging::open("katago").await.map_err(failed)?;
    // Another gsa may have done the work while this one waited.
    if staging.has_waited
        && let Ok(katago) = finder.find(false).await
    {
        return Ok(katago);
    }
    let prove = async |program: &Path| {
        finder.open_proven(program).await?.close().await;
        Ok(())
    };
    let download = install::katago::from_release(&staging, prove).await;
    let program = install::or_else(download, async || {
        install::katago::from_package(&staging).await
    });
    finder.open_proven(&program.await.map_err(failed)?).await
}

/// Installs it unless it is whole, in one of the usual places or beside `katago`.
pub async fn ensure_small_network(katago: Option<&Path>) -> Result<PathBuf, EngineError> {
    if let Some(network) = whole_small_network(katago) {
        return Ok(network);
    }
    let staging = Staging::open("katago").await.map_err(failed)?;
    match whole_small_network(katago) {
        Some(network) => Ok(network),
        None => install::katago::small_network(&staging)
            .await
            .map_err(failed),
    }
}

fn whole_small_network(katago: Option<&Path>) -> Option<PathBuf> {
    locate::small_network(katago).filter(|path| is_small_network(path))
}

async fn evaluations_a_second(katago: &KataGo) -> Result<f64, EngineError> {
    let lease = katago.lease(Size::STANDARD, 0).await;
    let ask = |komi| lease.ask(Query::value(empty_board(komi), 1));
    // The first answer waits for the network to load.
    ask(-1.0).await?;
    let began = Instant::now();
    try_join_all((1..=TIMED_POSITIONS).map(f64::from).map(ask)).await?;
    Ok(f64::from(TIMED_POSITIONS) / began.elapsed().as_secs_f64())
}

fn failed(cause: impl Display) -> EngineError {
    EngineError::InstallFailed(format!("cannot set up the Go engine: {cause:#}"))
}
