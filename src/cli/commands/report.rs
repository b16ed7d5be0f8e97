//! `gsa report`.

use std::path::PathBuf;

use anyhow::Result;
use tracing::info;

use crate::cli::flags::{EngineArgs, InputArgs, ReviewArgs};
use crate::cli::layers::Layers;
use crate::game::{Game, Problem};
use crate::output::html::{GameData, Report};
use crate::output::{files, terminal};
use crate::rating::summary::PlayerGames;
use crate::record::Side;
use crate::run::rate::RatedSides;
use crate::run::review::{self, RatedAnalysis};
use crate::run::{Done, Entry, Job, Run, Settings, Status, Task};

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
    let selection = args.input.selection(layers)?;
    let is_about_one_player = selection.has_player();
    let sources = args.input.sources(args.output.as_slice())?;
    if let Some(path) = &args.output {
        files::check_free(path, &sources, args.force)?;
    }
    let mut run = Run::new(Settings {
        selection,
        engines: args.engine.settings(layers)?,
        review: args.review.settings(layers)?,
        ..Settings::default()
    });
    let mut report = Report::default();
    run.each_game(&sources, &Describe, |game| {
        report.add(game.data, game.sides);
        Ok(())
    })?;
    let status = run.finish()?;
    if run.games_done() == 0 || status == Status::EngineFailed {
        return Ok(status);
    }
    let page = report.html(is_about_one_player);
    match &args.output {
        Some(path) => {
            files::write_bytes(path, page.as_bytes())?;
            info!("Wrote {}", path.display());
        }
        None => terminal::print(page)?,
    }
    Ok(status)
}

struct Describe;

struct DescribedGame {
    data: GameData,
    sides: Vec<(Side, PlayerGames)>,
}

impl Job for Describe {
    type Value = DescribedGame;

    fn prepare<G: Game>(entry: &Entry<G>) {
        entry.features();
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        review::games_at_once(settings)
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<DescribedGame>, Problem> {
        let entry = task.entry;
        let RatedAnalysis {
            analysis,
            estimates,
        } = review::analyse_and_rate(task).await?;
        let rated = RatedSides::of(estimates);
        let mut sides = Vec::new();
        for side in entry.wanted_sides() {
            if analysis.scope.includes(side) {
                let name = entry.pooled_name(side, &task.settings.selection.player);
                let stated = analysis.header.players[side].level;
                sides.push((side, rated.player(task, side, Some(name), stated)));
            }
        }
        let data = GameData::new(&analysis, &entry.game.page_data(&analysis));
        Ok(Done::with(DescribedGame { data, sides }).warnings(analysis.header.warnings))
    }
}
