//! `gsa score`.

use std::path::PathBuf;

use anyhow::Result;
use tracing::info;

use crate::cli::flags::{EngineArgs, InputArgs};
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::game::{Game, Problem};
use crate::go::GoGame;
use crate::go::review::score::{Counted, Method, Score, ScoreCells};
use crate::input::BadGame;
use crate::output::{Format, files, picture, terminal};
use crate::run::{Content, Done, Job, Run, Settings, Status, Target, Task};

/// A game is one query, so many are needed to keep KataGo's batches full.
const GAMES_PER_CORE: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Find dead stones from the board alone, which is rougher
    #[arg(long)]
    no_engine: bool,
    /// Draw the counted board of one game, as .png or .svg
    #[arg(long, short, value_name = "FILE", value_parser = picture::path)]
    output: Option<PathBuf>,
    /// Overwrite that file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let mut run = Run::new(Settings {
        selection: args.input.selection(layers)?,
        engines: args.engine.settings(layers)?,
        ..Settings::default()
    });
    let sources = args.input.sources(&[])?;
    if let Some(path) = &args.output {
        files::check_free(path, &sources, args.force)?;
    }
    if args.no_engine {
        info!(
            "Without an engine the dead stones are guessed from the board alone, which is rougher"
        );
    }
    let content = Content::rows::<ScoreCells>(args.format);
    run.write_to(Target::stdout_after_header(content)?);
    let job = Count {
        method: if args.no_engine {
            Method::Board
        } else {
            Method::Engine
        },
        draws: args.output.is_some(),
    };
    let mut drawing = None;
    run.each_game(&sources, &job, |game| {
        if drawing.is_some() {
            return Err(usage("--output draws one game, and the input has several"));
        }
        drawing = game.svg;
        terminal::print(args.format.rows(&[game.score]))
    })?;
    if let (Some(path), Some(svg)) = (&args.output, drawing) {
        picture::write(path, &svg)?;
    }
    run.finish()
}

struct Count {
    method: Method,
    draws: bool,
}

struct CountedGame {
    score: Score,
    svg: Option<String>,
}

impl Job for Count {
    type Value = CountedGame;

    fn games_at_once(&self, settings: &Settings) -> usize {
        GAMES_PER_CORE * settings.engines.go.cores
    }

    async fn work<G: Game>(&self, _: &Task<'_, G>) -> Result<Done<CountedGame>, Problem> {
        let cause = format!("only Go games are counted, and this is {}", G::KIND);
        Err(BadGame::whole(cause).into())
    }

    async fn work_on_go(&self, task: &Task<'_, GoGame>) -> Result<Done<CountedGame>, Problem> {
        let counted = Counted::of(&task.entry.game, self.method, task.analyst, task.turn).await?;
        let score = counted.score(task.entry.origin.clone());
        let warnings = score.warnings.clone();
        let svg = self.draws.then(|| counted.svg());
        Ok(Done::with(CountedGame { score, svg }).warnings(warnings))
    }
}
