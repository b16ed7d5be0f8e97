//! `gsa fetch`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tracing::{error, warn};

use crate::cli::flags::FilterArgs;
use crate::cli::usage::usage;
use crate::input::roster;
use crate::input::servers::{Client, Host, Profile, Remote};
use crate::run::{Fetcher, Status};

#[derive(clap::Args)]
pub struct Args {
    /// lichess:NAME, chesscom:NAME, ogs:NAME, or the address of a game or a study
    #[arg(value_name = "SOURCE", required_unless_present = "roster")]
    sources: Vec<PathBuf>,
    /// Every account in this list of students that names its server
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The folder to keep up to date: a folder in it for each account, and a file for each game
    #[arg(long, value_name = "DIR")]
    output_dir: PathBuf,
    #[command(flatten)]
    filter: FilterArgs,
    /// Download the games again, in place of the files that exist
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut remotes = Vec::new();
    for source in &args.sources {
        remotes.push(remote(source)?);
    }
    if let Some(path) = &args.roster {
        remotes.extend(accounts_in(path)?);
    }
    let folder = &args.output_dir;
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let fetcher = Fetcher {
        client: Client::default(),
        folder,
        filter: args.filter.filter(),
        force: args.force,
    };
    let mut status = Status::Done;
    for remote in &remotes {
        let outcome = match remote {
            Remote::Profile(account) => fetcher.profile(account, None).context(account.to_string()),
            Remote::OgsPlayer(id) => {
                Profile::of_ogs_player(&fetcher.client, *id).and_then(|profile| {
                    fetcher
                        .profile(&profile, Some(*id))
                        .context(profile.to_string())
                })
            }
            Remote::Page(page) => fetcher.page(page).context(page.to_string()),
        };
        if let Err(problem) = outcome {
            error!("{problem:#}");
            status = Status::BadInput;
        }
    }
    Ok(status)
}

fn remote(source: &Path) -> Result<Remote> {
    let remote = Remote::named(source).unwrap_or_else(|| {
        Err(format!(
            "{} is on no server; name lichess:NAME, chesscom:NAME, ogs:NAME or a game's address",
            source.display()
        ))
    });
    remote.map_err(usage)
}

fn accounts_in(path: &Path) -> Result<Vec<Remote>> {
    let mut accounts = Vec::new();
    for person in roster::read(path)? {
        let count = accounts.len();
        for account in &person.accounts {
            if let Some(host) = account.server.and_then(Host::of) {
                let name = account.name.clone();
                accounts.push(Remote::Profile(Profile { host, name }));
            }
        }
        accounts.extend(person.ogs_ids.iter().copied().map(Remote::OgsPlayer));
        if accounts.len() == count {
            warn!(
                "{} has no account on Lichess, Chess.com or OGS in the roster",
                person.name()
            );
        }
    }
    anyhow::ensure!(
        !accounts.is_empty(),
        "{} names no account with its server, as lichess:ann or a column called Lichess does",
        path.display()
    );
    Ok(accounts)
}
