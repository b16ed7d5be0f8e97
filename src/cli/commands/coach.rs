//! `gsa coach`.

use anyhow::Result;
use clap::ValueEnum;
use tracing::warn;

use crate::cli::flags::{CoachingArgs, EngineArgs, InputArgs, ReviewArgs, settings_for_students};
use crate::cli::layers::Layers;
use crate::output::{json_line, rows, terminal};
use crate::run::coaching::{self, Coach};
use crate::run::{Run, Status};
use crate::text::counted;

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    /// One line a player
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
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
    let coaching = |selection: &_| args.coaching.settings(selection);
    let settings =
        settings_for_students(&args.input, &args.review, &args.engine, layers, coaching)?;
    let mut run = Run::new(settings.clone());
    let mut sides = Vec::new();
    let mut places = 0..;
    run.each_game(
        &args.input.sources(args.coaching.repertoire.path())?,
        &Coach(()),
        |((), own)| {
            sides.extend(coaching::placed(own, places.next().unwrap_or_default()));
            Ok(())
        },
    )?;
    let status = run.finish()?;
    let class = coaching::class_of(sides, &settings);
    let plans = class.plans(settings.coaching.split);
    for plan in plans.iter().filter(|plan| plan.games_without_reasons > 0) {
        warn!(
            "too few reasons were saved with {} of {}, which leaves only the results, the openings \
             and the clock to go by; analyse the games again, at the usual thresholds, for the rest",
            counted(plan.games_without_reasons, "game"),
            plan.player
        );
    }
    terminal::print(match args.format {
        Format::Text => rows::plans_text(&plans),
        Format::Json => plans.iter().map(json_line).collect(),
    })?;
    Ok(status)
}
