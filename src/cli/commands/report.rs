//! `gsa report`.

use std::path::PathBuf;

use anyhow::Result;
use tracing::{info, warn};

use crate::cli::flags::{CoachingArgs, EngineArgs, InputArgs, ReviewArgs};
use crate::cli::layers::Layers;
use crate::game::Game;
use crate::output::files;
use crate::output::html::{Collection, PackedGame, Page, page};
use crate::output::terminal;
use crate::record::Analysis;
use crate::run::coaching::{self, Coach, Keep};
use crate::run::{Need, Run, Settings, Status, Task};

/// A phone's browser gives up at about this size.
const LARGE_PAGE_MEGABYTES: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// The page to write [default: stdout]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite it if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    coaching: CoachingArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    page::check_bundle()?;
    let selection = args.input.selection_for_players(layers)?;
    let sources = args
        .input
        .sources(&[args.output.as_slice(), args.coaching.repertoire.path()].concat())?;
    if let Some(path) = &args.output {
        files::check_free(path, &sources, args.force)?;
    }
    let settings = Settings {
        coaching: args.coaching.settings(&selection)?,
        selection,
        engines: args.engine.settings(layers)?,
        review: args.review.settings(layers)?.needing(Need::Review),
        ..Settings::default()
    };
    let mut run = Run::new(settings.clone());
    let mut games = Vec::new();
    let mut sides = Vec::new();
    run.each_game(&sources, &Coach(Describe), |(game, own)| {
        sides.extend(coaching::placed(own, games.len()));
        games.push(game);
        Ok(())
    })?;
    let status = run.finish()?;
    if run.games_done() == 0 || status == Status::EngineFailed {
        return Ok(status);
    }
    let collection = coaching::collection_of(games, sides, &settings);
    warn_of_size(&collection);
    let page = Page::Report(collection).into_bytes()?;
    match &args.output {
        Some(path) => {
            files::write_bytes(path, &page)?;
            info!("Wrote {}", path.display());
        }
        None => terminal::print(page)?,
    }
    Ok(status)
}

fn warn_of_size(collection: &Collection) {
    let megabytes = collection.bytes() >> 20;
    if megabytes >= LARGE_PAGE_MEGABYTES {
        warn!(
            "the page unpacks to {megabytes} MB, which may be too much for a browser to open; \
             --player, --since or --last make a smaller one"
        );
    }
}

struct Describe;

impl Keep for Describe {
    type Kept = PackedGame;

    fn keep<G: Game>(&self, task: &Task<'_, G>, analysis: &Analysis<G>) -> PackedGame {
        coaching::game_data(task, analysis).into()
    }
}
