//! `gsa setup`.

use anyhow::Result;
use tracing::error;

use crate::record::Kind;
use crate::run::{self, Status, kinds};

#[derive(clap::Args)]
pub struct Args {
    /// Only this game's engine [default: both]
    #[arg(value_enum)]
    game: Option<Kind>,
}

pub fn run(args: &Args) -> Result<Status> {
    run::block_on(async {
        let mut status = Status::Done;
        for kind in kinds::KINDS {
            if args.game.is_none_or(|only| only == kind)
                && let Err(problem) = kinds::set_up_engine(kind).await
            {
                error!("{problem}");
                status = Status::EngineFailed;
            }
        }
        Ok(status)
    })
}
