//! What the help shows: with `-h` what fits a screen, and for a Go command nothing about chess.

use std::ffi::OsString;

use clap::{Arg, Args, Command};

use super::flags::{EngineArgs, InputArgs, ReviewArgs};

const GO_COMMANDS: [&str; 4] = ["play", "match", "score", "features"];
/// Of the flags that many commands share, `-h` shows only these, in these words.
const ESSENTIALS: [(&str, &str); 9] = [
    (
        "paths",
        "Files, folders, or lichess:NAME and the like [default: stdin]",
    ),
    ("player", "Only this person's games and moves"),
    ("roster", "Only the people in this list"),
    ("last", "Only the N most recent games"),
    ("preset", "How hard to look: fast, default or deep"),
    ("install", "Download the engines if they are missing"),
    ("lang", "The language: en, de, es, ja or zh"),
    ("quiet", "Say less on stderr"),
    ("output_dir", "Write separate files into this folder"),
];
/// These belong to one command each, and few people need them.
const RARE: [&str; 9] = [
    "theme",
    "library",
    "strict",
    "shard",
    "stats",
    "keep_comments",
    "replace_comments",
    "log",
    "config",
];

pub fn is_brief(args: &[OsString]) -> bool {
    args.iter()
        .take_while(|arg| *arg != "--")
        .any(|arg| arg == "-h")
}

/// Every flag is still accepted, so that one line of flags can serve all commands.
pub fn for_each_game(root: Command) -> Command {
    let for_go = |flag: Arg| {
        let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
        match flag.get_id().as_str() {
            _ if help.starts_with("Chess: ") => flag.hide(true),
            "jobs" => flag.help("The engine's cores [default: all]"),
            "install" => flag.help("Download the network if it is missing"),
            "paths" => flag.help(
                "Files, folders or archives of SGF, GIB, NGF, UGF or saved JSON; ogs:NAME or a game's \
                 address [default: stdin]",
            ),
            "player" => flag.help("Only this person's games; repeat it for their other names"),
            _ => match help.strip_prefix("Go: ") {
                Some(rest) => flag.help(crate::text::capitalised(rest)),
                None => flag,
            },
        }
    };
    GO_COMMANDS.into_iter().fold(root, |root, name| {
        root.mut_subcommand(name, |command| command.mut_args(for_go))
    })
}

pub fn brief(root: Command) -> Command {
    let shared = [
        InputArgs::augment_args,
        ReviewArgs::augment_args,
        EngineArgs::augment_args,
    ]
    .into_iter()
    .fold(Command::new(""), |command, add| add(command));
    let is_shared = |id: &str| shared.get_arguments().any(|flag| flag.get_id() == id);
    let shorten = |flag: Arg, is_go: bool| {
        let id = flag.get_id().to_string();
        let flag = flag.help_heading(None);
        match ESSENTIALS.iter().find(|(own, _)| *own == id) {
            Some(_) if is_go && id == "paths" => {
                flag.help("Games: files or folders [default: stdin]")
            }
            Some((_, words)) if flag.get_action().takes_values() => {
                flag.help(words).hide_possible_values(true)
            }
            Some((_, words)) => flag.help(words),
            None if is_shared(&id) || RARE.contains(&id.as_str()) => flag.hide(true),
            None => flag,
        }
    };
    let root = root.mut_args(|flag| shorten(flag, false));
    root.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let has_input = command.get_arguments().any(|flag| flag.get_id() == "paths");
        let is_go = GO_COMMANDS.contains(&name.as_str());
        let command = match has_input || is_go {
            true => command.mut_args(|flag| shorten(flag, is_go)),
            false => command,
        };
        command.after_help(format!("`gsa {name} --help` lists every flag."))
    })
}
