//! Installing Stockfish and Maia's networks, proving each on one position, and saying how they do.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, ensure};
use shakmaty::san::San;
use shakmaty::variant::VariantPosition;
use tracing::info;

use super::maia::Maia;
use super::uci::{Limit, Pool, Request, UciSettings};
use crate::chess::formats::pgn;
use crate::engine::{EngineError, install, locate};

const TIMED_NODES: u64 = 200_000;
const SLOW_BUILD: &str = "\n  This build is slow on this processor; run `gsa setup chess` again when \
                          the makers' own can be downloaded";

/// For `gsa setup`. gsa works without the others, so only Stockfish can make it fail.
pub async fn set_up(force: bool) -> Vec<Result<String, EngineError>> {
    let stockfish = set_up_stockfish(force).await;
    let fairy = match locate::fairy_stockfish() {
        Some(program) => format!(
            "Fairy-Stockfish is there for variants: {}",
            program.display()
        ),
        None => {
            "Fairy-Stockfish is missing; only variants need it, and --install then gets it".into()
        }
    };
    vec![stockfish, Ok(maia_report().await), Ok(fairy)]
}

async fn set_up_stockfish(force: bool) -> Result<String, EngineError> {
    let was_there = !force && locate::stockfish().is_some();
    let mut program = install_stockfish(force).await?;
    let mut is_slow = install::stockfish::is_slow_build(&program).await;
    // One that has just come from a package came because the download failed.
    if is_slow && was_there {
        match install::stockfish::replace(&program, works).await {
            Ok(()) => (program, is_slow) = (install_stockfish(false).await?, false),
            Err(error) => info!("Keeping {}, since {error:#}", program.display()),
        }
    }
    let report = prove(&program).await.map_err(|error| {
        failed(format!(
            "{} comes first and does not work; remove it, or name another with --engine: {error:#}",
            program.display()
        ))
    })?;
    Ok(report + if is_slow { SLOW_BUILD } else { "" })
}

async fn maia_report() -> String {
    let start = [VariantPosition::default()];
    let maia = Maia::open_or_warn(true).await;
    let opinion = maia.map(|maia| maia.opinions(1500, &[&start]).remove(0));
    match opinion.as_ref().and_then(|opinion| opinion.favourite()) {
        Some(favourite) => {
            let opening = San::from_move(&start[0], favourite.action);
            format!("Maia's networks are ready, and would open with {opening}")
        }
        None => "Maia's networks are missing, so ratings are rougher; run `gsa setup chess` again \
                 when they can be downloaded, or name a folder of them in GSA_MAIA_DIR"
            .into(),
    }
}

/// Returns the program, which may have been there already.
pub async fn install_stockfish(force: bool) -> Result<PathBuf, EngineError> {
    install::stockfish::install(force, works)
        .await
        .map_err(failed)?;
    locate::stockfish().ok_or_else(|| failed("it is not where it was installed"))
}

async fn works(program: &Path) -> Result<()> {
    prove(program).await.map(drop)
}

/// Returns its name and its speed in words.
async fn prove(program: &Path) -> Result<String> {
    let settings = UciSettings {
        options: Vec::new(),
        threads: 1,
        jobs: 1,
    };
    let pool = Pool::open(program.to_owned().into(), &settings, Rc::default()).await?;
    let fools_mate = pgn::read("1. f3 e5 2. g4 *", 1)?;
    let mut session = pool.session(0);
    let mate = session
        .search(Request::new(&fools_mate, 3, Limit::Depth(5), None))
        .await?;
    let began = Instant::now();
    session
        .search(Request::new(
            &fools_mate,
            0,
            Limit::Nodes(TIMED_NODES),
            None,
        ))
        .await?;
    let thousands = TIMED_NODES as f64 / 1000.0 / began.elapsed().as_secs_f64();
    drop(session);
    pool.close().await;
    let program = program.display();
    ensure!(mate.best == "d8h4", "{program} misses a mate in one");
    Ok(format!(
        "{} works: {program}\n  {thousands:.0} thousand positions a second on one core",
        pool.identity.name
    ))
}

fn failed(cause: impl Display) -> EngineError {
    EngineError::InstallFailed(format!("cannot set up Stockfish: {cause:#}"))
}
