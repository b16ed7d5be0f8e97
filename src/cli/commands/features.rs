//! `gsa features`.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tracing::info;

use crate::cli::flags::{InputArgs, new_seed, parsers};
use crate::cli::layers::Layers;
use crate::game::{Game, Problem};
use crate::go::rating::planes::archive::Examples;
use crate::go::{GoGame, Size};
use crate::input::BadGame;
use crate::output::files::{self, Draft};
use crate::output::terminal::cannot_write;
use crate::record::Side;
use crate::run::{Done, Job, Run, Settings, Status, Task};
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// The NumPy archive to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Overwrite it if it exists
    #[arg(long)]
    force: bool,
    /// Turn each example by a random symmetry, and erase the history of one in ten
    #[arg(long)]
    augment: bool,
    /// Repeats --augment's choices [default: a new one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Take the Go games on this board and pass over all others [default: that of the first game]
    #[arg(long, value_parser = parsers::size)]
    size: Option<Size>,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let mut run = Run::new(Settings {
        selection: args.input.selection(layers)?,
        ..Settings::default()
    });
    let sources = args.input.sources(std::slice::from_ref(&args.output))?;
    files::check_free(&args.output, &sources, args.force)?;
    let mut draft = Draft::new(&args.output)?;
    let seed = args.augment.then(|| args.seed.unwrap_or_else(new_seed));
    if let Some(seed) = seed {
        info!("Augmenting with --seed {seed}");
    }

    let job = Choose {
        size: Cell::new(args.size),
        passes_over_others: args.size.is_some(),
    };
    let mut export = Export {
        path: &args.output,
        seed,
        examples: None,
    };
    let mut passed_over = 0;
    run.each_game(&sources, &job, |chosen| {
        match chosen {
            Some(chosen) => export
                .add(&chosen)
                .map_err(|error| cannot_write(args.output.display(), error))?,
            None => passed_over += 1,
        }
        Ok(())
    })?;
    if let Some(size) = args.size
        && passed_over > 0
    {
        ensure!(
            export.examples.is_some(),
            "no Go game is on the {size} board"
        );
        info!(
            "Passed over {} not on the {size} board",
            counted(passed_over, "game")
        );
    }
    let status = run.finish()?;
    if let Some(examples) = export.examples {
        info!(
            "Writing {} to {}",
            counted(examples.count(), "example"),
            args.output.display()
        );
        draft.fill(|file| examples.write(file))?;
        draft.publish()?;
    }
    Ok(status)
}

struct Export<'a> {
    path: &'a Path,
    seed: Option<u64>,
    /// Missing until the first game tells the board.
    examples: Option<Examples>,
}

impl Export<'_> {
    fn add(&mut self, ChosenGame { game, side }: &ChosenGame) -> io::Result<()> {
        let examples = match self.examples.take() {
            Some(examples) => examples,
            None => Examples::new(game.size, self.seed, files::scratch_file(self.path)?)?,
        };
        self.examples.insert(examples).add(game, *side)
    }
}

/// Takes the Go games of one board, since an archive's arrays have one shape.
struct Choose {
    size: Cell<Option<Size>>,
    /// Otherwise any other game is a failure.
    passes_over_others: bool,
}

struct ChosenGame {
    game: GoGame,
    side: Option<Side>,
}

impl Choose {
    fn refuse(&self, cause: String) -> Result<Done<Option<ChosenGame>>, Problem> {
        if self.passes_over_others {
            Ok(Done::with(None).left_out())
        } else {
            Err(BadGame::whole(cause).into())
        }
    }
}

impl Job for Choose {
    type Value = Option<ChosenGame>;

    async fn work<G: Game>(&self, _: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        self.refuse(format!("it is {}, and the planes are for Go", G::KIND))
    }

    async fn work_on_go(&self, task: &Task<'_, GoGame>) -> Result<Done<Self::Value>, Problem> {
        let game = &task.entry.game;
        let size = self.size.get().unwrap_or(game.size);
        self.size.set(Some(size));
        if game.size != size {
            return self.refuse(format!(
                "its board is {} and the first game's is {size}; --size chooses one",
                game.size
            ));
        }
        let chosen = ChosenGame {
            game: game.clone(),
            side: task.entry.side,
        };
        Ok(Done::with(Some(chosen)).warnings(game.header.warnings.clone()))
    }
}
