//! The command line: one thin file for each command.

mod analyse;
mod board_args;
mod cache;
mod calibrate;
mod contest;
mod draw;
mod engine_args;
mod explore;
mod features;
mod input_args;
mod layers;
mod logging;
mod play;
mod rate;
mod report;
mod review_args;
mod score;
mod setup;
pub mod signals;
mod spelling;
mod stats;
mod usage_stats;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use tracing::error;

use crate::engine::EngineError;
use crate::output::files::{self, ClosedPipe};
use crate::run::Status;

/// How well was this game of Go or chess played, where did it go wrong, and how strong are its players?
#[derive(Parser)]
#[command(name = "gsa", version, arg_required_else_help = true, args_override_self = true, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How much to say on stderr; trace shows every line to and from the engine [default: info]
    #[arg(
        long,
        global = true,
        value_name = "LEVEL",
        ignore_case = true,
        help_heading = "General"
    )]
    log: Option<logging::Level>,
    /// Only warnings and errors on stderr
    #[arg(long, short, global = true, help_heading = "General")]
    quiet: bool,
    /// A TOML file with default values for flags
    #[arg(long, global = true, value_name = "FILE", help_heading = "General")]
    config: Option<PathBuf>,
}

const AFTER_HELP: &str = "\
Start with:  gsa analyse --install game.sgf > reviewed.sgf

A setting comes from its flag, else its GSA_* variable, else the config file.
Exit status: 0 done, 1 bad input or output, 2 wrong usage, 3 engine missing or failed.";

#[derive(Subcommand)]
enum Command {
    /// Review games: annotated SGF or PGN, or the numbers as JSON, CSV or text
    #[command(alias = "analyze")]
    Analyse(Box<analyse::Args>),
    /// Estimate each player's rank or rating, with an 80% interval
    Rate(Box<rate::Args>),
    /// Fit a scale of your own to rated games
    Calibrate(Box<calibrate::Args>),
    /// Write one offline web page about a game, a player or a class
    Report(Box<report::Args>),
    /// Draw a position or a game's graph as PNG or SVG
    Draw(Box<draw::Args>),
    /// Results, endings and lengths in a collection of games
    Stats(stats::Args),
    /// Build an opening tree, and list the moves after a position
    Explore(explore::Args),
    /// Export Go positions as a network's input planes, for NumPy
    Features(features::Args),
    /// Count a finished Go game
    Score(Box<score::Args>),
    /// Play Go in the terminal
    Play(Box<play::Args>),
    /// Let two computer players play Go
    Match(Box<contest::Args>),
    /// Install KataGo, its network and Stockfish where they are missing
    Setup(setup::Args),
    /// Show or clear the cache of engine answers
    Cache(cache::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or that of one command
    Man { command: Option<String> },
}

/// Flags that make no sense, together or alone.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

fn usage(message: impl Into<String>) -> anyhow::Error {
    Usage(message.into()).into()
}

/// The form of a command's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

impl Format {
    /// `lines` as a table, as JSON lines, or as CSV under `header`.
    fn render<T: serde::Serialize>(
        self,
        lines: &[T],
        table: fn(&[T]) -> String,
        header: &str,
        row: fn(&T) -> String,
    ) -> String {
        match self {
            Format::Text => table(lines),
            Format::Json => lines
                .iter()
                .map(crate::output::json::versioned_line)
                .collect(),
            Format::Csv => std::iter::once(header.to_owned())
                .chain(lines.iter().map(row))
                .collect(),
        }
    }
}

pub fn main(args: Vec<OsString>) -> ExitCode {
    let cli = match layers::parse(spelling::normalise(args)) {
        Ok(cli) => cli,
        Err(error) => {
            error.print().ok();
            return ExitCode::from(if error.use_stderr() {
                Status::Usage
            } else {
                Status::Done
            } as u8);
        }
    };
    logging::start(cli.log.filter(|_| !cli.quiet).unwrap_or(if cli.quiet {
        logging::Level::Warn
    } else {
        logging::Level::Info
    }));
    let status = signals::watch()
        .and_then(|()| run(cli.command))
        .unwrap_or_else(|problem| {
            if problem.is::<ClosedPipe>() {
                return Status::Done;
            }
            error!("{problem:#}");
            match () {
                () if problem.is::<Usage>() => Status::Usage,
                () if problem.is::<EngineError>() => Status::EngineFailed,
                () => Status::BadInput,
            }
        });
    crate::sys::unix::kill_all_groups();
    ExitCode::from(status as u8)
}

fn run(command: Command) -> anyhow::Result<Status> {
    let mut text = Vec::new();
    match command {
        Command::Analyse(args) => return analyse::run(*args),
        Command::Rate(args) => return rate::run(*args),
        Command::Calibrate(args) => return calibrate::run(*args),
        Command::Report(args) => return report::run(&args),
        Command::Draw(args) => return draw::run(&args),
        Command::Stats(args) => return stats::run(&args),
        Command::Explore(args) => return explore::run(&args),
        Command::Features(args) => return features::run(&args),
        Command::Score(args) => return score::run(&args),
        Command::Play(args) => return play::run(&args),
        Command::Match(args) => return contest::run(&args),
        Command::Setup(args) => return setup::run(&args),
        Command::Cache(args) => return cache::run(&args),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "gsa", &mut text)
        }
        Command::Man { command } => {
            let mut root = Cli::command();
            root.build();
            let page = match command {
                Some(name) => root
                    .find_subcommand(&name)
                    .ok_or_else(|| usage(format!("there is no command \"{name}\"")))?,
                None => &root,
            };
            clap_mangen::Man::new(page.clone()).render(&mut text)?;
        }
    }
    files::print(text).map(|()| Status::Done)
}
