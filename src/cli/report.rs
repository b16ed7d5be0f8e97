//! `gsa report`.

use std::path::PathBuf;

use anyhow::Result;
use tracing::info;

use super::engine_args::EngineArgs;
use super::input_args::InputArgs;
use super::review_args::ReviewArgs;
use crate::output::files;
use crate::output::html::Report;
use crate::rating::summary::{Finding, PlayerGames};
use crate::record::Analysis;
use crate::run::{self, Analyser, Entry, Event, Status, Tally, Task, rater};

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

pub fn run(args: &Args) -> Result<Status> {
    let (sources, selection) = (
        args.input.sources(args.output.as_slice())?,
        args.input.selection(),
    );
    args.output
        .iter()
        .try_for_each(|path| files::check_free(path, &sources, args.force))?;
    let (engines, scales) = (args.engine.engines(), args.review.scales()?);
    let analyser = Analyser {
        engines: &engines,
        scales: &scales,
        settings: args.review.settings()?,
    };
    let (mut report, mut tally) = (Report::default(), Tally::default());
    let sink = |event: Event<(Entry, (Analysis, rater::Readings))>| {
        let Some((entry, (mut analysis, readings))) = tally.note(event) else {
            return Ok(());
        };
        Tally::warn(&entry.origin, &analysis.warnings);
        let model = scales.for_game(&entry.game);
        let dossier = |side| {
            let finding = readings[side]
                .clone()
                .map_or_else(Finding::Unrated, Finding::RawEstimate);
            PlayerGames::of_side(
                Some(rater::pooled_name(&entry, side, &selection.player)),
                model,
                finding,
                analysis.players[side].stated_rating,
            )
        };
        let sides: Vec<_> = entry
            .wanted_sides()
            .filter(|&side| analysis.scope.includes(side))
            .map(|side| (side, dossier(side)))
            .collect();
        // Saved JSON may have been made on another scale than this report's.
        sides.iter().for_each(|(side, dossier)| {
            analysis.players[*side].estimate = dossier.rating().estimate
        });
        report.add(&entry.game, &analysis, sides);
        Ok(())
    };
    let work = async |task: &Task<'_>| {
        let analysis = analyser.analyse(task).await?;
        let model = scales.for_game(&task.entry.game);
        let readings =
            rater::read(model, task.observations, &rater::saved_evidence(&analysis)).await;
        Ok((analysis, readings))
    };
    engines.run(run::in_order(
        &sources,
        &selection,
        analyser.games_at_once(),
        work,
        sink,
    ))?;

    let status = tally.finish(&selection);
    if tally.games > 0 && status != Status::EngineFailed {
        let page = report.html(!selection.player.is_empty());
        match &args.output {
            Some(path) => files::write_bytes(path, page.as_bytes())
                .inspect(|()| info!("Wrote {}", path.display()))?,
            None => files::print(page)?,
        }
    }
    Ok(status)
}
