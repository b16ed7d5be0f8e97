//! `gsa setup`.

use anyhow::Result;
use tracing::{error, info};

use crate::record::Kind;
use crate::run::{self, Status, kinds};

#[derive(clap::Args)]
pub struct Args {
    /// Only this game's engine [default: both]
    #[arg(value_enum)]
    game: Option<Kind>,
    /// Install gsa's own copy even where an engine is found, whose build may be a slower one
    #[arg(long)]
    force: bool,
    /// Go: also install KataGo, which runs the larger networks
    #[arg(long)]
    with_katago: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    run::block_on(async {
        let mut reports = Vec::new();
        for kind in kinds::KINDS {
            if args.game.is_none_or(|only| only == kind) {
                reports.extend(kinds::set_up_engines(kind, args.force, args.with_katago).await);
            }
        }
        let mut status = Status::Done;
        for report in reports {
            match report {
                Ok(text) => info!("{text}"),
                Err(problem) => {
                    error!("{problem}");
                    status = Status::EngineFailed;
                }
            }
        }
        Ok(status)
    })
}
