//! `gsa analyse`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use tracing::{error, info};

use crate::chess::Evals;
use crate::cli::flags::{EngineArgs, InputArgs, ReviewArgs};
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::cli::usage_stats;
use crate::game::{Game, Problem};
use crate::input::{Source, Sources};
use crate::output::rows::{self, AnalysisCells, MoveCells};
use crate::output::{self, GrowingFile};
use crate::run::{
    Content, Done, Entry, FolderPlan, Job, Run, Selection, Settings, Shard, Shortcut, Status,
    Target, Task, kinds, review,
};
use crate::words::Language;

/// Games that need no engine come too fast for anyone to read more summaries than this.
const MOST_INSTANT_SUMMARIES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Format {
    /// SGF or PGN with the review in it
    #[default]
    Annotated,
    /// One line a game, which gsa also reads
    Json,
    /// One row a side
    Csv,
    /// One row a move
    MovesCsv,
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
    /// Write one file for each input into this folder, passing over those that are up to date
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    output_dir: Option<PathBuf>,
    /// Overwrite files that exist, though never an input
    #[arg(long)]
    force: bool,
    /// Keep the comments, marks and variations that people wrote [default]
    #[arg(long, conflicts_with = "replace_comments")]
    keep_comments: bool,
    /// Drop all comments, marks and variations, but for clock times
    #[arg(long)]
    replace_comments: bool,
}

impl Format {
    /// Missing for annotated games, which are no table.
    fn of_rows(self) -> Option<output::Format> {
        match self {
            Format::Annotated => None,
            Format::Json => Some(output::Format::Json),
            Format::Csv | Format::MovesCsv => Some(output::Format::Csv),
            Format::Text => Some(output::Format::Text),
        }
    }
}

impl OutputArgs {
    fn paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.output_dir.clone());
        if let Some(file) = &self.output {
            // A file of games in an input folder is an input, even if it is named as the output.
            paths.extend(Some(file.clone()).filter(|file| !holds_unreviewed_game(file)));
            paths.push(GrowingFile::partial_path(file));
        }
        paths
    }

    fn language(&self) -> Language {
        let file = self.output.as_ref().filter(|file| file.as_os_str() != "-");
        match file.or(self.output_dir.as_ref()) {
            Some(_) => Language::of_files(),
            None => Language::of_terminal(),
        }
    }

    fn keep_comments(&self, layers: &Layers) -> Result<Option<bool>> {
        let keys = [Key::KeepComments, Key::ReplaceComments];
        layers.yes_or_no(keys, self.keep_comments, self.replace_comments)
    }

    fn direct(&self, run: &mut Run, sources: &mut Sources, shard: Option<Shard>) -> Result<()> {
        let rows = self.format.of_rows();
        let content = match self.format {
            Format::MovesCsv => Content::rows::<MoveCells>(output::Format::Csv),
            _ => rows.map_or(Content::Games, Content::rows::<AnalysisCells>),
        };
        if let Some(folder) = &self.output_dir {
            let plan = FolderPlan {
                folder,
                format: self.format.into(),
                extension: rows.map(output::Format::extension),
                force: self.force,
                shard,
            };
            return run.write_to_folder(&plan, content, sources);
        }
        run.write_to(match &self.output {
            Some(file) if file.as_os_str() != "-" => {
                Target::file(file, content, sources, self.force)?
            }
            _ => Target::stdout(content),
        });
        Ok(())
    }
}

fn holds_unreviewed_game(path: &Path) -> bool {
    let first = path
        .is_file()
        .then(|| Source::file(path).first_game())
        .flatten();
    first.is_some_and(|raw| kinds::is_unreviewed(&raw))
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let began = Instant::now();
    let is_folder_job = args.output.output_dir.is_some();
    let mut settings = Settings {
        selection: Selection {
            shard: args.shard.filter(|_| !is_folder_job),
            ..args.input.selection(layers)?
        },
        engines: args.engine.settings(layers)?,
        review: args.review.settings(layers)?,
        keep_comments: args.output.keep_comments(layers)?,
        ..Settings::default()
    };
    settings.review.is_for_figures = args.output.format == Format::Csv;
    let chess = &mut settings.review.chess;
    chess.wants_lines = !settings.review.is_for_figures;
    // Maia would take a hundred times as long as all the rest.
    let spares_maia = chess.evals == Evals::Embedded && chess.maia.is_none();
    if spares_maia {
        chess.maia = Some(false);
    }
    let mut sources = args.input.sources(&args.output.paths())?;
    // Both look into the input before they analyse it.
    if args.strict || is_folder_job {
        sources.spool()?;
    }
    if args.strict && !Run::check(settings.clone(), &sources)? {
        error!("nothing was analysed, because of --strict");
        return Ok(Status::BadInput);
    }

    let mut run = Run::new(settings);
    args.output.direct(&mut run, &mut sources, args.shard)?;
    let job = Analyse {
        format: args.output.format,
        language: args.output.language(),
        games_done: Arc::default(),
    };
    run.each_game(&sources, &job, |summary| {
        job.tell(summary);
        Ok(())
    })?;
    let status = run.finish()?;
    if spares_maia && run.games_done() > 0 {
        info!(
            "For speed, chess estimates from embedded evaluations are rough; --maia sharpens them"
        );
    }
    if args.stats {
        usage_stats::print(run.engine_usage(), began.elapsed())?;
    }
    Ok(status)
}

#[derive(Clone)]
struct Analyse {
    format: Format,
    /// Of the text format.
    language: Language,
    games_done: Arc<AtomicUsize>,
}

/// What stderr says about a game.
struct Summary {
    text: String,
    /// It took no engine.
    is_instant: bool,
}

impl Job for Analyse {
    type Value = Option<Summary>;

    fn prepare<G: Game>(entry: &Entry<G>) {
        review::prepare(entry);
    }

    fn shortcut(&self, settings: &Settings) -> Option<Shortcut<Self::Value>> {
        Some(Shortcut::new(self.clone(), settings))
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        review::games_at_once(settings)
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        let is_copy = self.format == Format::Json && !task.settings.review.revises(G::KIND);
        let mut analysis = match task.saved() {
            Some(saved) if is_copy => saved.clone(),
            _ => review::analyse(task).await?,
        };
        if matches!(self.format, Format::Csv | Format::MovesCsv) {
            // A saved analysis may hold more than is wanted.
            analysis.scope.side = analysis.scope.side.or(task.entry.side);
        }
        let game = &task.entry.game;
        let text = match self.format {
            Format::Annotated => {
                game.annotate(&analysis, task.settings.keep_comments != Some(false))
            }
            Format::Json => output::json_line(&analysis),
            Format::Csv => rows::sides_csv(&analysis, &game.circumstances()),
            Format::MovesCsv => rows::moves_csv(&analysis),
            Format::Text => rows::summary(&analysis, self.language) + "\n",
        };
        let is_instant = task.saved().is_some() || analysis.engine.budget.is_none();
        let summary = self.wants_summary(is_instant).then(|| Summary {
            text: rows::summary(&analysis, Language::of_system()),
            is_instant,
        });
        Ok(Done::with(summary)
            .text(text)
            .warnings(analysis.header.warnings))
    }
}

impl Analyse {
    fn wants_summary(&self, is_instant: bool) -> bool {
        let is_too_many =
            is_instant && self.games_done.load(Ordering::Relaxed) >= MOST_INSTANT_SUMMARIES;
        self.format != Format::Text && !is_too_many
    }

    fn tell(&self, summary: Option<Summary>) {
        // Asked again, since other games may have been done while this one waited for its turn.
        if let Some(summary) = summary
            && self.wants_summary(summary.is_instant)
        {
            info!("{}", summary.text.trim_end());
        }
        self.games_done.fetch_add(1, Ordering::Relaxed);
    }
}
