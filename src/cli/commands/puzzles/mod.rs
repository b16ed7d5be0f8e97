//! `gsa puzzles`.

mod destination;
mod planner;
mod results;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use tracing::warn;

use destination::Destination;
use planner::{Planner, by_pupil};

use crate::cli::flags::{
    EngineArgs, InputArgs, LibraryArgs, RepertoireArgs, ReviewArgs, parsers, settings_for_students,
};
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::coach::homework::Assignment;
use crate::coach::{Class, is_wanted_tag};
use crate::input::Sources;
use crate::output::{rows, terminal};
use crate::run::coaching::{self, Coach};
use crate::run::gradebook::{self, Gradebook};
use crate::run::homework::{self, AsJson};
use crate::run::{Run, Status, kinds};

#[derive(clap::Args)]
pub struct Args {
    /// Write a page for each student into this folder, and one with the keys for the teacher
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    output_dir: Option<PathBuf>,
    /// One file for everyone: a .html page, a .pgn study, or .sgf problems [default: PGN or SGF on
    /// stdout]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
    /// Take in the files or codes that the students handed in, and show who did what. Without
    /// games, it does only that
    #[arg(long, value_name = "DIR")]
    results: Option<PathBuf>,
    /// The most puzzles for each player
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = parsers::at_least_one())]
    count: u64,
    /// Only these themes: habits such as threats, tags such as misses_fork, motifs such as fork, or
    /// phases
    #[arg(long, value_delimiter = ',', value_parser = theme)]
    theme: Vec<String>,
    #[command(flatten)]
    repertoire: RepertoireArgs,
    #[command(flatten)]
    library: LibraryArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    review: ReviewArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

fn theme(text: &str) -> Result<String, String> {
    let names = kinds::theme_names();
    if names.iter().any(|name| is_wanted_tag(text, name)) {
        return Ok(text.into());
    }
    Err(format!("the themes are {}", names.join(", ")))
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let destination = Destination::new(
        args.output.as_deref(),
        args.output_dir.as_deref(),
        args.force,
    )?;
    let gradebook = args
        .library
        .folder(layers)?
        .map(|folder| Gradebook::of_library(&folder));
    let no_games = [&args.output, &args.output_dir, &args.results]
        .map(Option::as_slice)
        .concat();
    let no_games = [&no_games, args.repertoire.path()].concat();
    let sources = match args.results.is_some() && destination.is_stdout() {
        true => args.input.optional_sources(&no_games)?,
        false => Some(args.input.sources(&no_games)?),
    };
    let mut status = Status::Done;
    if let Some(folder) = &args.results {
        let taken = results::take(gradebook.as_ref().context(LibraryArgs::NO_FOLDER)?, folder)?;
        let table = rows::homework_text(&taken.assignments);
        match sources.is_some() && destination.is_stdout() {
            true => terminal::without_bar(|| eprint!("{table}")),
            false => terminal::print(table)?,
        }
        // Beside a new set, a stray file is no reason to say that the command failed.
        if taken.has_refusals && sources.is_none() {
            status = Status::BadInput;
        }
    }
    match sources {
        Some(sources) => set(args, layers, &sources, &destination, gradebook.as_ref()),
        None => Ok(status),
    }
}

fn set(
    args: &Args,
    layers: &Layers,
    sources: &Sources,
    destination: &Destination,
    gradebook: Option<&Gradebook>,
) -> Result<Status> {
    destination.check(sources)?;
    let coaching = |selection: &_| args.repertoire.settings(selection);
    let settings =
        settings_for_students(&args.input, &args.review, &args.engine, layers, coaching)?;
    let (earlier, faults) = gradebook.map(Gradebook::read).unwrap_or_default();
    faults.iter().for_each(|fault| warn!("{fault}"));
    let planner = Planner {
        destination,
        earlier: &earlier,
        themes: &args.theme,
        count: args.count as usize,
    };
    let people = &settings.selection.people;
    let has_misses = !planner.orders(&Class::default(), people).is_empty();
    let mut run = Run::new(settings.clone());
    if has_misses {
        run.need_no_game();
    }
    let mut sides = Vec::new();
    let mut reviews = Vec::new();
    run.each_game(sources, &Coach(AsJson), |(review, own)| {
        sides.extend(coaching::placed(own, reviews.len()));
        reviews.push(review);
        Ok(())
    })?;
    let status = run.finish()?;
    if run.games_done() == 0 && status != Status::Done || status == Status::EngineFailed {
        return Ok(status);
    }
    let orders = planner.orders(&coaching::class_of(sides, &settings), people);
    if orders.is_empty() && !destination.is_page() {
        return Err(usage(
            "--output must end in .pgn for chess, in .sgf for Go, or in .html",
        ));
    }
    destination.check_students(
        orders.iter().map(|order| order.pupil.name.as_str()),
        sources,
    )?;

    let puzzles = homework::set(&orders, &reviews, &settings)?;
    let class = by_pupil(orders, puzzles);
    if class.is_empty() {
        bail!("no error in these games makes a new puzzle with a clear answer; try more games");
    }
    let is_classmates = |own: &&Assignment| class.iter().any(|(pupil, _)| pupil.is(&own.pupil));
    let earlier = Vec::from_iter(earlier.iter().filter(is_classmates).cloned());
    let handed_in = earlier.iter().filter(|own| own.handed_in.is_some()).count();
    let assignments = Assignment::of_class(class, gradebook::now(), handed_in);
    destination.write(&assignments, &earlier, gradebook)?;
    Ok(status)
}
