//! `gsa setup`.

use clap::ValueEnum;
use tracing::error;

use crate::run::{self, Status, setup};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Only {
    Go,
    Chess,
}

#[derive(clap::Args)]
pub struct Args {
    /// Only this game's engine [default: both]
    #[arg(value_enum)]
    game: Option<Only>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    run::block_on(async {
        let mut status = Status::Done;
        for game in [Only::Chess, Only::Go]
            .into_iter()
            .filter(|&game| args.game.is_none_or(|only| only == game))
        {
            if let Err(problem) = if game == Only::Go {
                setup::katago().await
            } else {
                setup::stockfish().await
            } {
                error!("{problem}");
                status = Status::EngineFailed;
            }
        }
        Ok(status)
    })
}
