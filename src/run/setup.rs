//! Installing an engine and proving it on one position.

use std::rc::Rc;

use tracing::info;

use crate::chess::pgn;
use crate::chess::uci::{Limit, Pool, Request, UciSettings};
use crate::engine::{EngineCommand, EngineError, Services, install, locate};
use crate::go::katago::{Build, KataGo, KataGoSettings, Position, Query};
use crate::go::{Board, Rules, Size};
use crate::record::Side;

fn failed(engine: &str, cause: impl std::fmt::Display) -> EngineError {
    EngineError::InstallFailed(format!("cannot set up {engine}: {cause:#}"))
}

pub async fn stockfish() -> Result<(), EngineError> {
    install::stockfish()
        .await
        .map_err(|error| failed("Stockfish", error))?;
    let program = locate::stockfish()
        .ok_or_else(|| failed("Stockfish", "it is not where it was installed"))?;
    let settings = UciSettings {
        options: Vec::new(),
        threads: 1,
        jobs: 1,
    };
    let pool = Pool::open(program.clone().into(), &settings, Rc::default()).await?;
    let game = pgn::read("1. f3 e5 2. g4 *", 1).map_err(|bad| failed("Stockfish", bad))?;
    let answer = pool
        .session(0)
        .search(Request::new(&game, 3, Limit::Depth(5), None))
        .await?;
    pool.close().await;
    if answer.best != "d8h4" {
        return Err(failed(
            "Stockfish",
            format!("{} misses a mate in one", program.display()),
        ));
    }
    info!("{} works: {}", pool.identity.name, program.display());
    Ok(())
}

pub async fn katago() -> Result<(), EngineError> {
    install::katago()
        .await
        .map_err(|error| failed("KataGo", error))?;
    let found =
        locate::katago().and_then(|program| Some((locate::small_network(&program)?, program)));
    let (network, program) =
        found.ok_or_else(|| failed("KataGo", "it is not where it was installed"))?;
    let (command, services) = (
        EngineCommand::from(program.clone()),
        Rc::<Services>::default(),
    );
    let build = Build::of(&command, &services).await?;
    let katago = KataGo::new(
        KataGoSettings {
            command,
            build,
            network,
            config: None,
            cores: 1,
        },
        services,
    )?;
    let without_komi = Position::new(
        &Board::new(Size::STANDARD),
        Side::Black,
        Rules::Chinese,
        0.0,
    );
    let answer = katago
        .table(Size::STANDARD, 0)
        .await
        .ask(Query::value(without_komi, 1))
        .await?;
    katago.close().await;
    if answer.value.winrate < 0.6 {
        return Err(failed(
            "KataGo",
            format!(
                "{} sees no lead for Black in a game without komi",
                program.display()
            ),
        ));
    }
    info!(
        "{} works with {}: {}",
        katago.info(String::new()).title(),
        katago.network_name(),
        program.display()
    );
    Ok(())
}
