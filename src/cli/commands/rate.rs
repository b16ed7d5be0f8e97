//! `gsa rate`.

use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use tracing::warn;

use crate::cli::flags::{EngineArgs, InputArgs, ReviewArgs};
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::cli::usage_stats;
use crate::collection::by_level::{ByLevel, SideFigures};
use crate::game::{Game, Problem};
use crate::input::Sources;
use crate::output::rows::SideRating;
use crate::output::{Format, Row, terminal};
use crate::rating::summary::{ByPlayer, PlayerRating};
use crate::record::{Origin, Side};
use crate::run::players::{self, SidePlayer};
use crate::run::rate::{self, Method};
use crate::run::{Content, Done, Entry, Job, Need, Run, Settings, Status, Target, Task, review};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum By {
    /// Pool each player's games
    #[default]
    Player,
    /// Each side of each game
    Game,
    /// GSS and accuracy by stated rank, from a review of every game
    Rank,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum MethodName {
    /// A model fitted to rated games
    #[default]
    Model,
    /// Chess: the strength at which Maia, or the --engine named, plays most like the player
    Match,
}

#[derive(clap::Args)]
pub struct Args {
    /// What a line stands for
    #[arg(long, value_enum, default_value_t)]
    by: By,
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// How to estimate
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,
    /// Rate from the moves alone, with no engine and no evaluations
    #[arg(long)]
    no_engine: bool,
    /// At the end, print positions, cache hits, time and memory
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    fn method(&self) -> Result<Method> {
        match (self.method, self.no_engine) {
            (_, true) if self.by == By::Rank => {
                Err(usage("--by rank needs an engine for GSS and accuracy"))
            }
            (MethodName::Match, true) => Err(usage("--method match needs an engine")),
            (MethodName::Match, false) => Ok(Method::Match),
            (MethodName::Model, true) => Ok(Method::MovesAlone),
            (MethodName::Model, false) => Ok(Method::Evaluations),
        }
    }
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let began = Instant::now();
    let job = Rate {
        method: args.method()?,
    };
    let mut review = args.review.settings(layers)?.needing(Need::Evidence);
    if args.by == By::Rank {
        review.demands.need = Need::Review;
        review.is_for_figures = true;
        // It shows no estimate.
        review.chess.maia = Some(false);
    }
    let mut run = Run::new(Settings {
        selection: match args.by {
            By::Player => args.input.selection_for_players(layers)?.without_variants(),
            By::Game => args.input.selection(layers)?,
            By::Rank => args.input.selection(layers)?.without_variants(),
        },
        engines: args.engine.settings_for_rating(layers)?,
        review,
        ..Settings::default()
    });
    let sources = args.input.sources(&[])?;
    let table = match args.by {
        By::Player => by_player(&mut run, &sources, &job, args.format)?,
        By::Game => by_game(&mut run, &sources, &job, args.format)?,
        By::Rank => by_rank(&mut run, &sources, args.format)?,
    };
    let status = run.finish()?;
    if run.games_done() > 0 {
        terminal::print(table)?;
    }
    if args.stats {
        usage_stats::print(run.engine_usage(), began.elapsed())?;
    }
    Ok(status)
}

fn by_player(run: &mut Run, sources: &Sources, job: &Rate, format: Format) -> Result<String> {
    let mut sides = Vec::new();
    run.each_game(sources, job, |own| {
        sides.extend(own.into_iter().map(|side| side.player));
        Ok(())
    })?;
    players::label(sides.iter_mut(), &run.selection().people);
    let mut players = ByPlayer::default();
    sides.into_iter().for_each(|side| players.add(side.games));
    Ok(format.table(&players.ratings()))
}

/// JSON and CSV are printed game by game. Text is kept for the end, to align its columns.
fn by_game(run: &mut Run, sources: &Sources, job: &Rate, format: Format) -> Result<String> {
    let content = Content::rows::<<SideRating as Row>::Cells>(format);
    run.write_to(Target::stdout_after_header(content)?);
    let mut kept = Vec::new();
    run.each_game(sources, job, |sides| {
        let rows: Vec<SideRating> = sides.into_iter().map(RatedSide::row).collect();
        match format {
            Format::Text => kept.extend(rows),
            Format::Json | Format::Csv => terminal::print(format.rows(&rows))?,
        }
        Ok(())
    })?;
    Ok(format.rows(&kept))
}

fn by_rank(run: &mut Run, sources: &Sources, format: Format) -> Result<String> {
    let mut levels = ByLevel::default();
    run.each_game(sources, &Measure, |sides| {
        for side in sides {
            levels.add(side);
        }
        Ok(())
    })?;
    let rows = levels.rows();
    if rows.is_empty() && run.games_done() > 0 {
        warn!("no game states a rank or a rating");
    }
    Ok(format.table(&rows))
}

struct Rate {
    method: Method,
}

struct RatedSide {
    origin: Origin,
    side: Side,
    player: SidePlayer,
}

impl RatedSide {
    fn row(self) -> SideRating {
        SideRating {
            origin: self.origin,
            side: self.side,
            rating: PlayerRating {
                player: self.player.seat.map(|seat| seat.name),
                ..self.player.games.rating()
            },
        }
    }
}

impl Job for Rate {
    type Value = Vec<RatedSide>;

    fn prepare<G: Game>(entry: &Entry<G>) {
        entry.features();
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        review::games_at_once(settings)
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        let entry = task.entry;
        let header = entry.game.header();
        let rated = rate::rate(task, self.method).await?;
        let mut sides = Vec::new();
        for side in entry.wanted_sides() {
            sides.push(RatedSide {
                origin: entry.origin.clone(),
                side,
                player: rated.player(task, side),
            });
        }
        let mut warnings = header.warnings.clone();
        warnings.extend(rated.warning);
        Ok(Done::with(sides).warnings(warnings))
    }
}

/// Reviews each game, for the figures of the sides that state a level.
struct Measure;

impl Job for Measure {
    type Value = Vec<SideFigures>;

    fn prepare<G: Game>(entry: &Entry<G>) {
        review::prepare(entry);
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        review::games_at_once(settings)
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        let analysis = review::analyse(task).await?;
        let sides = task
            .entry
            .wanted_sides()
            .filter_map(|side| SideFigures::of(&analysis, side))
            .collect();
        Ok(Done::with(sides).warnings(analysis.header.warnings))
    }
}
