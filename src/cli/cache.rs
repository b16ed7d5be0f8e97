//! `gsa cache`.

use anyhow::{Context, Result};
use clap::ValueEnum;
use tracing::info;

use super::engine_args::CacheArgs;
use crate::output::files;
use crate::run::Status;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Action {
    #[default]
    Show,
    Clear,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, default_value_t)]
    action: Action,
    /// The same as `gsa cache clear`
    #[arg(long)]
    clear: bool,
    #[command(flatten)]
    cache: CacheArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let cache = args
        .cache
        .open()
        .context("there is no home folder; set GSA_CACHE_DIR")?;
    let (folder, megabytes) = (
        cache.folder().display(),
        cache.bytes() as f64 / f64::from(1 << 20),
    );
    if args.clear || args.action == Action::Clear {
        cache
            .clear()
            .with_context(|| format!("cannot clear the cache in {folder}"))?;
        info!("Cleared {megabytes:.1} MB in {folder}");
    } else {
        files::print(format!(
            "folder: {folder}\nentries: {}\nsize: {megabytes:.1} MB of at most {} MB\n",
            cache.entries(),
            args.cache.cache_size
        ))?;
    }
    Ok(Status::Done)
}
