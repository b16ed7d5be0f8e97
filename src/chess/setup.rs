//! Installing Stockfish and Maia's networks, and proving each on one position.

use std::fmt::Display;
use std::rc::Rc;

use shakmaty::san::San;
use shakmaty::variant::VariantPosition;
use tracing::info;

use super::maia::Maia;
use super::pgn;
use super::uci::{Limit, Pool, Request, UciSettings};
use crate::engine::{EngineError, install, locate};

/// gsa works without Maia, so only Stockfish can make it fail.
pub async fn set_up() -> Result<(), EngineError> {
    let stockfish = set_up_stockfish().await;
    if let Some(maia) = Maia::open_or_warn(true).await {
        let start = [VariantPosition::default()];
        let opinion = maia.opinions(1500, &[&start]).remove(0);
        if let Some(favourite) = opinion.favourite() {
            let opening = San::from_move(&start[0], favourite.action);
            info!("Maia's networks are ready, and would open with {opening}");
        }
    }
    stockfish
}

pub(super) async fn set_up_stockfish() -> Result<(), EngineError> {
    install::stockfish().await.map_err(failed)?;
    let program = locate::stockfish().ok_or_else(|| failed("it is not where it was installed"))?;
    let settings = UciSettings {
        options: Vec::new(),
        threads: 1,
        jobs: 1,
    };
    let pool = Pool::open(program.clone().into(), &settings, Rc::default()).await?;
    let fools_mate = pgn::read("1. f3 e5 2. g4 *", 1).map_err(failed)?;
    let request = Request::new(&fools_mate, fools_mate.plies.len(), Limit::Depth(5), None);
    let answer = pool.session(0).search(request).await?;
    pool.close().await;
    if answer.best != "d8h4" {
        return Err(failed(format!(
            "{} misses a mate in one",
            program.display()
        )));
    }
    info!("{} works: {}", pool.identity.name, program.display());
    Ok(())
}

pub(super) async fn set_up_fairy_stockfish() -> Result<(), EngineError> {
    install::fairy_stockfish().await.map_err(|cause| {
        EngineError::InstallFailed(format!("cannot set up Fairy-Stockfish: {cause:#}"))
    })
}

fn failed(cause: impl Display) -> EngineError {
    EngineError::InstallFailed(format!("cannot set up Stockfish: {cause:#}"))
}
