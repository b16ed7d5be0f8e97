//! `gsa open`.

use std::time::Duration;

use anyhow::{Context, Result};
use tracing::info;

use crate::cli::flags::{CoachingArgs, EngineArgs, InputArgs, LibraryArgs, ReviewArgs};
use crate::cli::layers::Layers;
use crate::cli::signals;
use crate::cli::usage::usage;
use crate::game::Preset;
use crate::open::import::{self, Arrival};
use crate::open::{Library, Server, Workshop, browser};
use crate::output::html::page;
use crate::output::terminal;
use crate::run::{Settings, Status};

/// A pipe may stay open with nothing in it, and its games can still come later.
const WAIT_FOR_A_PIPE: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1 [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    library: LibraryArgs,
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
    page::check_bundle()?;
    let selection = args.input.selection(layers)?;
    let settings = Settings {
        coaching: args.coaching.settings(&selection)?,
        selection,
        engines: args.engine.settings(layers)?,
        review: args.review.settings_with(layers, Preset::Fast)?,
        ..Settings::default()
    };
    if settings.review.moves.is_some() {
        return Err(usage(
            "the library keeps whole games; `gsa analyse` takes --moves",
        ));
    }
    let folder = args
        .library
        .folder(layers)?
        .context(LibraryArgs::NO_FOLDER)?;
    let server = Server::bind(args.port.unwrap_or_default())?;
    let workshop = Workshop::start(Library::open(folder.clone())?, settings);

    let (input, outputs) = (
        args.input.clone(),
        [
            std::slice::from_ref(&folder),
            args.coaching.repertoire.path(),
        ]
        .concat(),
    );
    let arrivals =
        import::in_background(workshop.clone(), move || input.optional_sources(&outputs));
    let arrival = match args.input.names_any() {
        true => Some(arrivals.recv()?),
        false => arrivals.recv_timeout(WAIT_FOR_A_PIPE).ok(),
    };
    let address = match arrival.transpose()? {
        Some(Arrival::NoGame) => return Ok(Status::BadInput),
        Some(Arrival::OneGame(id)) => format!("{}#game/{id}", server.address()),
        Some(Arrival::Several) | None => server.address(),
    };
    terminal::print(format!("{address}\n"))?;
    info!(
        "Reviews are kept in {}. Ctrl-C stops the server.",
        folder.display()
    );
    if !args.no_browser {
        signals::UNDO.get_or_init(|| browser::remove_signpost);
        browser::open(address);
    }
    match server.serve(workshop)? {}
}
