//! From the program's arguments to its exit status.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::EnumValueParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use tracing::error;

use super::commands::{
    analyse, cache, calibrate, coach, contest, draw, explore, features, fetch, go_engine, open,
    play, puzzles, rate, report, score, setup, stats,
};
use super::further_inputs::Unfitted;
use super::key::Key;
use super::layers::Layers;
use super::logging::{self, Level};
use super::usage::{WrongUsage, usage};
use super::{help, signals, spelling};
use crate::engine::EngineError;
use crate::open::installer;
use crate::output::files;
use crate::output::terminal::{self, ClosedPipe};
use crate::run::Status;
use crate::sys::{os, process_group};
use crate::text::printable;
use crate::words::Language;

/// How well was this game of Go or chess played, where did it go wrong, and how strong are its
/// players?
#[derive(Parser)]
#[command(
    name = "gsa",
    version,
    arg_required_else_help = true,
    args_override_self = true
)]
#[command(after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How much to say on stderr; trace shows every line to and from the engine [default: info]
    #[arg(long, global = true, value_name = "LEVEL", ignore_case = true)]
    #[arg(help_heading = "General")]
    log: Option<Level>,
    /// Only warnings and errors on stderr
    #[arg(long, short, global = true, help_heading = "General")]
    quiet: bool,
    /// The language of reviews, coaching and pages: en, de, es, ja or zh [default: English in
    /// files, else the system's or the browser's]
    #[arg(long, global = true, value_name = "CODE", help_heading = "General")]
    lang: Option<Language>,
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
    /// Open games on a live board in your browser, to ask "what if?" and to play
    Open(Box<open::Args>),
    /// Estimate each player's rank or rating, with an 80% interval
    Rate(Box<rate::Args>),
    /// Each player's three priorities against their peers, their openings and their clock
    Coach(Box<coach::Args>),
    /// Homework from a player's own errors: a quiz that also prints, a study, or problems
    Puzzles(Box<puzzles::Args>),
    /// Keep a folder up to date with accounts on Lichess, Chess.com and OGS
    Fetch(fetch::Args),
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
    /// Answer KataGo's JSON analysis queries on stdin; gsa starts this by itself
    GoEngine(go_engine::Args),
    /// Install the Go network, Stockfish and Maia where they are missing
    Setup(setup::Args),
    /// Show or clear the cache of engine answers
    Cache(cache::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or that of one command
    Man { command: Option<String> },
}

pub fn main(mut args: Vec<OsString>) -> ExitCode {
    let is_clicked = os::is_started_by_a_click() && spelling::are_dropped_files(&args);
    if is_clicked {
        args.insert(1, "open".into());
    }
    let mut root = match help::is_brief(&args) {
        true => help::brief(commands()),
        false => commands(),
    };
    let status = match start(&mut root, args) {
        Ok((command, layers)) => run(command, &layers).unwrap_or_else(report_failure),
        Err(error) => {
            error.print().ok();
            // The help and the version end up here too, on stdout.
            if error.use_stderr() {
                Status::Usage
            } else {
                Status::Done
            }
        }
    };
    process_group::kill_all();
    if is_clicked && status != Status::Done {
        // The window would close before the error could be read.
        eprintln!("Press Enter to close this window.");
        std::io::stdin().read_line(&mut String::new()).ok();
    }
    ExitCode::from(status as u8)
}

fn commands() -> clap::Command {
    help::for_each_game(Cli::command())
}

/// Reads the command line and the layers below it, and starts the log.
fn start(
    root: &mut clap::Command,
    args: Vec<OsString>,
) -> Result<(Command, Layers<'_>), clap::Error> {
    let args = spelling::expand_patterns(root, spelling::normalise(root, args));
    let matches = root.try_get_matches_from_mut(args)?;
    let cli = Cli::from_arg_matches(&matches)?;
    let (name, given) = matches.subcommand().expect("clap requires a command");
    let command = root
        .find_subcommand(name)
        .expect("clap has just matched it");
    let layers = Layers::read(command, given, cli.config.clone()).map_err(as_clap_error)?;
    files::protect(&layers.files_read(given));
    let language = layers.optional(cli.lang, Key::Lang, str::parse::<Language>);
    if let Some(language) = language.map_err(as_clap_error)? {
        language.choose();
    }
    let is_server = matches!(cli.command, Command::Open(_));
    let listener = is_server.then_some(installer::overhear as fn(&str));
    logging::start(log_level(&cli, &layers).map_err(as_clap_error)?, listener);
    Ok((cli.command, layers))
}

fn as_clap_error(error: anyhow::Error) -> clap::Error {
    let message = format!("{error:#}\n");
    clap::Error::raw(ErrorKind::InvalidValue, printable(&message))
}

/// `quiet` wins over `log`, unless that comes from a higher layer.
fn log_level(cli: &Cli, layers: &Layers) -> Result<Level> {
    let level = layers.optional(cli.log, Key::Log, EnumValueParser::new())?;
    let is_quiet = layers
        .overruled_by(&[Key::Log])
        .switch(cli.quiet, Key::Quiet)?;
    Ok(if is_quiet {
        Level::Warn
    } else {
        level.unwrap_or(Level::Info)
    })
}

fn run(command: Command, layers: &Layers) -> Result<Status> {
    signals::watch()?;
    match command {
        Command::Analyse(args) => analyse::run(&args, layers),
        Command::Open(args) => open::run(&args, layers),
        Command::Rate(args) => rate::run(&args, layers),
        Command::Coach(args) => coach::run(&args, layers),
        Command::Puzzles(args) => puzzles::run(&args, layers),
        Command::Fetch(args) => fetch::run(&args),
        Command::Calibrate(args) => calibrate::run(&args, layers),
        Command::Report(args) => report::run(&args, layers),
        Command::Draw(args) => draw::run(&args, layers),
        Command::Stats(args) => stats::run(&args, layers),
        Command::Explore(args) => explore::run(&args, layers),
        Command::Features(args) => features::run(&args, layers),
        Command::Score(args) => score::run(&args, layers),
        Command::Play(args) => play::run(&args, layers),
        Command::Match(args) => contest::run(&args, layers),
        Command::GoEngine(args) => go_engine::run(&args, layers),
        Command::Setup(args) => setup::run(&args),
        Command::Cache(args) => cache::run(&args, layers),
        Command::Completions { shell } => print_completions(shell),
        Command::Man { command } => print_man_page(command.as_deref()),
    }
}

fn report_failure(problem: anyhow::Error) -> Status {
    if problem.is::<ClosedPipe>() {
        return Status::Done;
    }
    error!("{problem:#}");
    if problem.is::<WrongUsage>() {
        Status::Usage
    } else if problem.is::<EngineError>() || problem.is::<Unfitted>() {
        Status::EngineFailed
    } else {
        Status::BadInput
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut commands(), "gsa", &mut script);
    terminal::print(script)?;
    Ok(Status::Done)
}

fn print_man_page(command: Option<&str>) -> Result<Status> {
    let mut root = commands();
    root.build();
    let subject = match command {
        Some(name) => root
            .find_subcommand(name)
            .ok_or_else(|| usage(format!("there is no command \"{name}\"")))?,
        None => &root,
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(subject.clone()).render(&mut page)?;
    terminal::print(page)?;
    Ok(Status::Done)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn normalised(line: &str) -> OsString {
        let args = line.split(' ').map(Into::into).collect();
        spelling::normalise(&Cli::command(), args).join(" ".as_ref())
    }

    #[test]
    fn only_flags_are_rewritten() {
        assert_eq!(
            normalised("gsa -log debug -pgn a.pgn -depth=20"),
            "gsa analyse --log debug --pgn a.pgn --depth=20"
        );
        assert_eq!(
            normalised("gsa --log debug analyse --player -depth -- -time"),
            "gsa --log debug analyse --player -depth -- -time"
        );
        assert_eq!(normalised("gsa anlyse"), "gsa anlyse");
    }

    #[test]
    fn every_key_is_spelt_as_a_flag() {
        let mut root = Cli::command();
        root.build();
        let mut flags = Vec::new();
        for command in root.get_subcommands() {
            flags.extend(command.get_arguments().filter_map(clap::Arg::get_long));
        }
        for key in Key::VARIANTS {
            assert!(flags.contains(&key.to_string().as_str()), "{key}");
        }
    }
}
