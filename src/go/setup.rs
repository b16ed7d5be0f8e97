//! Installing what is missing of KataGo and the small network, and saying how they do.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Instant;

use futures::future::try_join_all;
use tracing::{info, warn};

use super::Size;
use super::katago::{Finder, KataGo, Query, empty_board};
use crate::engine::install::{self, Staging, katago::is_small_network};
use crate::engine::{EngineError, locate};
use crate::sys;

const TIMED_POSITIONS: u8 = 48;

/// For `gsa setup`: what there is now, in a few lines.
pub async fn set_up_engine(force: bool) -> Result<String, EngineError> {
    let finder = Finder {
        network: None,
        config: None,
        cores: sys::cores(),
        prefers_small_network: false,
        services: Rc::default(),
    };
    if force {
        ensure_small_network(None).await?;
        let staging = Staging::open("katago").await.map_err(failed)?;
        install(&finder, &staging).await?.close().await;
    }
    let katago = find_or_install(&finder).await?;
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

pub(super) async fn find_or_install(finder: &Finder) -> Result<KataGo, EngineError> {
    let network = match &finder.network {
        Some(named) => Ok(named.clone()),
        None => ensure_small_network(locate::katagos().first().map(PathBuf::as_path)).await,
    };
    let problem = match finder.find(false).await {
        Ok(katago) => {
            network.inspect_err(|error| warn!("{error}")).ok();
            return Ok(katago);
        }
        Err(problem) => problem,
    };
    network?;
    match problem {
        EngineError::NotInstalled { .. } => {}
        EngineError::NoWorkingKataGo(faults) => info!("No KataGo that was found works: {faults}"),
        other => return Err(other),
    }
    let staging = Staging::open("katago").await.map_err(failed)?;
    // Another gsa may have done the work while this one waited.
    if staging.has_waited
        && let Ok(katago) = finder.find(false).await
    {
        return Ok(katago);
    }
    install(finder, &staging).await
}

async fn install(finder: &Finder, staging: &Staging) -> Result<KataGo, EngineError> {
    let prove = async |program: &Path| {
        finder.open_proven(program).await?.close().await;
        Ok(())
    };
    let download = install::katago::from_release(staging, prove).await;
    let program = install::or_else(download, async || {
        install::katago::from_package(staging).await
    });
    finder.open_proven(&program.await.map_err(failed)?).await
}

/// Installs it unless it is whole, in one of the usual places or beside `katago`.
pub(super) async fn ensure_small_network(katago: Option<&Path>) -> Result<PathBuf, EngineError> {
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

/// The first is the one that a review would take.
fn whole_small_network(katago: Option<&Path>) -> Option<PathBuf> {
    locate::small_networks(katago)
        .into_iter()
        .next()
        .filter(|path| is_small_network(path))
}

async fn evaluations_a_second(katago: &KataGo) -> Result<f64, EngineError> {
    let table = katago.table(Size::STANDARD, 0).await;
    let began = Instant::now();
    let komis = (1..=TIMED_POSITIONS).map(f64::from);
    try_join_all(komis.map(|komi| table.ask(Query::value(empty_board(komi), 1)))).await?;
    Ok(f64::from(TIMED_POSITIONS) / began.elapsed().as_secs_f64())
}

fn failed(cause: impl Display) -> EngineError {
    EngineError::InstallFailed(format!("cannot set up KataGo: {cause:#}"))
}
