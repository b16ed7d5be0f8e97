//! `gsa stats`.

use anyhow::Result;

use crate::cli::flags::InputArgs;
use crate::cli::layers::Layers;
use crate::collection::stats::{GameFacts, Stats};
use crate::game::{Game, Problem};
use crate::output::{Format, terminal};
use crate::run::{Done, Job, Run, Settings, Status, Task};

#[derive(clap::Args)]
pub struct Args {
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let mut run = Run::new(Settings {
        selection: args.input.selection_for_collection(layers)?,
        ..Settings::default()
    });
    let mut stats = Stats::default();
    run.each_game(&args.input.sources(&[])?, &Facts, |facts| {
        stats.add(&facts);
        Ok(())
    })?;
    terminal::print(args.format.table(&stats.summaries()))?;
    run.finish()
}

struct Facts;

impl Job for Facts {
    type Value = GameFacts;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<GameFacts>, Problem> {
        let game = &task.entry.game;
        let mut players_sides = Vec::new();
        if task.settings.selection.has_people() {
            players_sides.extend(task.entry.wanted_sides());
        }
        Ok(Done::with(GameFacts {
            kind: G::KIND,
            variant: game.variant(),
            side_order: G::SIDES,
            result: game.header().result,
            ending: game.ending(),
            moves: game.move_count(),
            players_sides,
        })
        .warnings(game.header().warnings_about_moves()))
    }
}
