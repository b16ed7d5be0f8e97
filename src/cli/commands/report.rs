//! `gsa report`.

use std::path::PathBuf;

use anyhow::Result;
use tracing::{info, warn};

use crate::cli::flags::{EngineArgs, InputArgs, ReviewArgs};
use crate::cli::layers::Layers;
use crate::coach::{Class, Peers};
use crate::game::Game;
use crate::output::files::{self, Draft};
use crate::output::html::{GameData, Report};
use crate::output::terminal;
use crate::record::Analysis;
use crate::run::coaching::{self, Coach, Keep};
use crate::run::{Need, Run, Settings, Status, players};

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
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let selection = args.input.selection_for_players(layers)?;
    let is_about_people = selection.has_people();
    let sources = args.input.sources(args.output.as_slice())?;
    if let Some(path) = &args.output {
        files::check_free(path, &sources, args.force)?;
    }
    let mut run = Run::new(Settings {
        selection: selection.clone(),
        engines: args.engine.settings(layers)?,
        review: args.review.settings(layers)?.needing(Need::Review),
        ..Settings::default()
    });
    let mut report = Report::default();
    let mut sides = Vec::new();
    run.each_game(&sources, &Coach(Describe), |(data, own)| {
        sides.extend(coaching::placed(own, report.add_game(data)));
        Ok(())
    })?;
    let status = run.finish()?;
    if run.games_done() == 0 || status == Status::EngineFailed {
        return Ok(status);
    }
    players::label(
        sides.iter_mut().map(|side| &mut side.player),
        &selection.people,
    );
    let mut class = Class::default();
    for side in sides {
        report.add_side(side.player.games.clone(), &side.performance);
        class.add(side.player.games, side.performance);
    }
    if !is_about_people {
        class.keep_regulars();
    }
    let plans = class.plans(Peers::built_in());
    warn_of_size(&report);
    match &args.output {
        Some(path) => {
            let mut draft = Draft::new(path)?;
            report.write(&plans, is_about_people, |bytes| draft.write(bytes))?;
            draft.publish()?;
            info!("Wrote {}", path.display());
        }
        None => report.write(&plans, is_about_people, |bytes| terminal::print(bytes))?,
    }
    Ok(status)
}

fn warn_of_size(report: &Report) {
    let megabytes = report.bytes() >> 20;
    if megabytes >= LARGE_PAGE_MEGABYTES {
        warn!(
            "the page will be {megabytes} MB, which may be too large for a browser to open; \
             --player, --since or --last make a smaller one"
        );
    }
}

struct Describe;

impl Keep for Describe {
    type Kept = GameData;

    fn keep<G: Game>(&self, game: &G, analysis: &Analysis<G>) -> GameData {
        GameData::new(analysis, &game.page_data(analysis))
    }
}
