//! `gsa features`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tracing::info;

use super::board_args;
use super::input_args::InputArgs;
use crate::go::Size;
use crate::go::planes::archive::Examples;
use crate::output::files::{self, Draft};
use crate::run::{Event, Game, Reader, Status, Tally};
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
    #[arg(long, value_parser = board_args::size)]
    size: Option<Size>,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (sources, selection) = (
        args.input.sources(std::slice::from_ref(&args.output))?,
        args.input.selection(),
    );
    files::check_free(&args.output, &sources, args.force)?;
    let mut draft = Draft::new(&args.output)?;
    let seed = args
        .augment
        .then(|| args.seed.unwrap_or_else(board_args::new_seed));
    seed.inspect(|seed| info!("Augmenting with --seed {seed}"));
    let begin = |size| Examples::new(size, seed, files::scratch_file(&args.output)?);
    let cannot_write = |error| files::explain(error, &args.output.display());

    let (mut examples, mut tally, mut passed_over) = (None::<Examples>, Tally::default(), 0);
    for event in Reader::new(sources, selection.clone()) {
        let Event::Game(entry) = event else {
            tally.note(event);
            continue;
        };
        let wanted = args
            .size
            .or(examples.as_ref().map(|examples| examples.size));
        match (&entry.game, wanted) {
            (Game::Go(game), _) if wanted.is_none_or(|size| size == game.size) => {
                let examples = match &mut examples {
                    Some(examples) => examples,
                    none => none.insert(begin(game.size).map_err(cannot_write)?),
                };
                Tally::warn(&entry.origin, &game.header.warnings);
                examples.add(game, entry.side).map_err(cannot_write)?;
                tally.games += 1;
            }
            _ if args.size.is_some() => passed_over += 1,
            (Game::Go(game), Some(size)) => {
                let cause = format!(
                    "its board is {} and the first game's is {size}; --size chooses one",
                    game.size
                );
                tally.fail(&entry.fail(cause), None);
            }
            _ => tally.fail(&entry.fail("it is chess, and the planes are for Go"), None),
        }
    }
    if let Some(size) = args.size.filter(|_| passed_over > 0) {
        ensure!(examples.is_some(), "no Go game is on the {size} board");
        info!(
            "Passed over {} not on the {size} board",
            counted(passed_over, "game")
        );
    }
    let status = tally.finish(&selection);
    let Some(examples) = examples else {
        return Ok(status);
    };
    info!(
        "Writing {} to {}",
        counted(examples.count(), "example"),
        args.output.display()
    );
    draft.fill(|file| examples.write(file))?;
    draft.publish()?;
    Ok(status)
}
