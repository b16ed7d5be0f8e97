//! `gsa cache`.

use anyhow::{Context, Result};
use clap::ValueEnum;
use tracing::info;

use crate::cli::flags::CacheArgs;
use crate::cli::layers::Layers;
use crate::output::terminal;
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

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let settings = args
        .cache
        .settings(layers)?
        .context("there is no home folder; set GSA_CACHE_DIR")?;
    let cache = settings.open();
    let folder = cache.folder().display();
    let megabytes = cache.bytes() as f64 / f64::from(1 << 20);
    if args.clear || args.action == Action::Clear {
        cache
            .clear()
            .with_context(|| format!("cannot clear the cache in {folder}"))?;
        info!("Cleared {megabytes:.1} MB in {folder}");
    } else {
        terminal::print(format!(
            "folder: {folder}\nentries: {}\nsize: {megabytes:.1} MB of at most {} MB\n",
            cache.entries(),
            settings.megabytes
        ))?;
    }
    Ok(Status::Done)
}
