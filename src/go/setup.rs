//! Installing KataGo and proving it on one position.

use std::fmt::Display;
use std::rc::Rc;

use tracing::info;

use super::katago::{Build, KataGo, KataGoSettings, Position, Query};
use super::{Board, Rules, Size};
use crate::engine::{EngineCommand, EngineError, Services, install, locate};
use crate::record::Side;

const MISPLACED: &str = "it is not where it was installed";
/// Any working network gives Black more than this on an empty board without komi.
const LEAST_WIN_RATE: f64 = 0.6;

pub async fn set_up_engine() -> Result<(), EngineError> {
    install::katago().await.map_err(failed)?;
    let program = locate::katago().ok_or_else(|| failed(MISPLACED))?;
    let network = locate::small_network(&program).ok_or_else(|| failed(MISPLACED))?;
    let command = EngineCommand::from(program.clone());
    let services = Rc::<Services>::default();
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
    let program = program.display();
    if answer.value.winrate < LEAST_WIN_RATE {
        return Err(failed(format!(
            "{program} sees no lead for Black in a game without komi"
        )));
    }
    info!(
        "{} works with {}: {program}",
        katago.info(String::new()).title(),
        katago.network_name()
    );
    Ok(())
}

fn failed(cause: impl Display) -> EngineError {
    EngineError::InstallFailed(format!("cannot set up KataGo: {cause:#}"))
}
