//! `gsa analyse`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;
use tracing::{error, info};

use super::engine_args::EngineArgs;
use super::input_args::InputArgs;
use super::review_args::ReviewArgs;
use super::usage_stats;
use crate::input::Sources;
use crate::output::files::GrowingFile;
use crate::output::{csv, json, text};
use crate::record::Analysis;
use crate::run::{
    self, Analyser, Entry, Event, Failure, FolderPlan, Reader, Selection, Shard, Status, Tally,
    Target,
};

/// Games that need no engine come too fast for anyone to read more summaries than this.
const MOST_INSTANT_SUMMARIES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// SGF or PGN with the review in it
    #[default]
    #[value(alias = "sgf", alias = "pgn")]
    Annotated,
    /// One line a game, which gsa also reads
    Json,
    /// One row a side
    Csv,
    Text,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Check all input first, and analyse nothing if any game is bad
    #[arg(long)]
    strict: bool,
    /// Only every Nth game, starting at the Kth; with --output-dir, every Nth file
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
    /// At the end, print positions, cache hits, time and memory
    #[arg(long)]
    stats: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write to this file, in place of stdout
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write one file for each input into this folder, passing over those already done
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    output_dir: Option<PathBuf>,
    /// Overwrite files that exist, though never an input
    #[arg(long)]
    force: bool,
    /// Keep the game's own comments and variations [default for SGF]
    #[arg(long, conflicts_with = "replace_comments")]
    keep_comments: bool,
    /// Drop the game's own comments and variations, but for clock times [default for PGN]
    #[arg(long)]
    replace_comments: bool,
}

impl OutputArgs {
    fn paths(&self) -> Vec<PathBuf> {
        let partial = self.output.as_deref().map(GrowingFile::partial_path);
        [self.output.clone(), partial, self.output_dir.clone()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn target(
        &self,
        sources: &mut Sources,
        shard: Option<Shard>,
        tally: &mut Tally,
    ) -> Result<Target> {
        let header = if self.format == Format::Csv {
            csv::ANALYSIS_HEADER
        } else {
            ""
        };
        let extension = [None, Some("json"), Some("csv"), Some("txt")][self.format as usize];
        match (
            self.output.as_ref().filter(|path| path.as_os_str() != "-"),
            &self.output_dir,
        ) {
            (Some(path), _) => Target::file(path, header, sources, self.force),
            (None, Some(folder)) => Target::folder(
                FolderPlan {
                    folder,
                    extension,
                    force: self.force,
                    shard,
                },
                header,
                sources,
                tally,
            ),
            (None, None) => Ok(Target::stdout(header)),
        }
    }

    fn render(&self, entry: &Entry, analysis: &Analysis) -> String {
        match self.format {
            Format::Annotated => entry.game.annotate(
                analysis,
                (self.keep_comments || self.replace_comments).then_some(self.keep_comments),
            ),
            Format::Json => json::line(analysis),
            Format::Csv => csv::analysis_rows(analysis),
            Format::Text => text::summary(analysis) + "\n",
        }
    }

    fn render_failure(&self, failure: &Failure) -> Option<String> {
        match self.format {
            Format::Annotated => None,
            Format::Json => Some(json::failure_line(
                &failure.source,
                failure.index,
                &failure.cause,
            )),
            Format::Csv => Some(csv::failure_row(
                csv::ANALYSIS_HEADER,
                &failure.source,
                failure.index,
                &failure.cause,
            )),
            Format::Text => Some(String::new()),
        }
    }
}

pub fn run(args: Args) -> Result<Status> {
    let started = Instant::now();
    let (engines, output) = (args.engine.engines(), &args.output);
    let scales = args.review.scales()?;
    let analyser = Analyser {
        engines: &engines,
        scales: &scales,
        settings: args.review.settings()?,
    };
    let selection = Selection {
        shard: args.shard,
        ..args.input.selection()
    };
    let per_game = Selection {
        shard: args.shard.filter(|_| output.output_dir.is_none()),
        ..selection.clone()
    };
    let (mut sources, mut tally) = (args.input.sources(&output.paths())?, Tally::default());
    if args.strict || output.output_dir.is_some() {
        sources.0.iter_mut().try_for_each(|source| {
            source
                .spool()
                .with_context(|| format!("cannot read {}", source.name()))
        })?;
    }
    if args.strict && !is_all_good(&sources, &per_game, &analyser) {
        return Ok(Status::BadInput);
    }

    let mut target = output.target(&mut sources, args.shard, &mut tally)?;
    let sink = |event: Event<(Entry, Analysis)>| {
        match &event {
            Event::Source(place) => target.begin_source(*place)?,
            Event::SourceDone => target.end_source()?,
            Event::Failed(failure) => {
                let fate = target.write_failure(failure, output.render_failure(failure))?;
                tally.fail(failure, fate);
                return Ok(());
            }
            Event::Game((entry, analysis)) => {
                target.write_game(&output.render(entry, analysis))?;
                Tally::warn(&analysis.origin, &analysis.warnings);
                let is_instant = entry.saved.is_some() || analysis.engine.budget.is_none();
                if output.format != Format::Text
                    && (!is_instant || tally.games < MOST_INSTANT_SUMMARIES)
                {
                    info!("{}", text::summary(analysis).trim_end());
                }
            }
            Event::PassedOver => {}
        }
        tally.note(event);
        Ok(())
    };
    let work = async |task: &run::Task<'_>| analyser.analyse(task).await;
    engines.run(run::in_order(
        &sources,
        &per_game,
        analyser.games_at_once(),
        work,
        sink,
    ))?;

    let status = tally.finish(&selection);
    target.finish(status == Status::Done)?;
    if args.stats {
        usage_stats::print(&engines.services.usage, started.elapsed())?;
    }
    Ok(status)
}

fn is_all_good(sources: &Sources, selection: &Selection, analyser: &Analyser) -> bool {
    let (mut reader, mut tally) = (
        Reader::new(sources.clone(), selection.clone()),
        Tally::default(),
    );
    while let Some(entry) = tally.next_game(&mut reader) {
        if let Err(bad) = analyser.check(&entry) {
            tally.fail(&entry.fail(bad), None);
        }
    }
    if tally.failed > 0 {
        error!("nothing was analysed, because of --strict");
    }
    tally.failed == 0
}
