//! Single-dash flags, patterns that the shell has left, and a command line without `analyse`.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{Arg, Command};

/// Rewrites `gsa -pgn game.pgn -depth=20` as `gsa analyse --pgn game.pgn --depth=20`.
pub fn normalise(root: &Command, mut args: Vec<OsString>) -> Vec<OsString> {
    // Also one that is mistyped, which clap then names with a suggestion.
    let mut has_command = false;
    let mut implies_analyse = false;
    let mut rest = args.iter_mut().skip(1).take_while(|arg| *arg != "--");
    while let Some(arg) = rest.next() {
        let text = arg.to_string_lossy().into_owned();
        if text == "-" || !text.starts_with('-') {
            if !has_command && !implies_analyse {
                let is_command = text == "help" || root.find_subcommand(&text).is_some();
                has_command = is_command || !looks_like_input(arg);
                implies_analyse = !has_command;
            }
            continue;
        }
        let name = text
            .trim_start_matches('-')
            .split('=')
            .next()
            .unwrap_or_default();
        let flag = find_flag(root, name);
        let is_known = flag.is_some() || matches!(name, "help" | "version");
        if is_known && name.len() > 1 && !text.starts_with("--") {
            *arg = OsString::from_iter([OsStr::new("-"), arg]);
        }
        if let Some(flag) = flag {
            implies_analyse |= !flag.is_global_set();
            if flag.get_action().takes_values() && !text.contains('=') {
                // Its value, which may look like anything.
                rest.next();
            }
        }
    }
    if implies_analyse && !has_command {
        args.insert(1, "analyse".into());
    }
    args
}

/// Replaces an input such as `*.sgf` by the files that it matches, which Windows's shells do not.
pub fn expand_patterns(root: &Command, args: Vec<OsString>) -> Vec<OsString> {
    let mut expanded = Vec::new();
    let mut is_value = false;
    for arg in args {
        let text = arg.to_string_lossy();
        let flag = text.strip_prefix('-').filter(|_| !is_value);
        let flag = flag.and_then(|name| find_flag(root, name.trim_start_matches('-')));
        let files = match is_value || text.starts_with('-') {
            true => Vec::new(),
            false => matching_files(&text),
        };
        is_value = flag.is_some_and(|flag| flag.get_action().takes_values());
        expanded.extend(if files.is_empty() { vec![arg] } else { files });
    }
    expanded
}

fn matching_files(pattern: &str) -> Vec<OsString> {
    if !pattern.contains(['*', '?']) || Path::new(pattern).exists() {
        return Vec::new();
    }
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        ..glob::MatchOptions::new()
    };
    // Servers put brackets into their files' names.
    let paths = glob::glob_with(&pattern.replace('[', "[[]"), options);
    let paths = paths.into_iter().flatten().flatten();
    paths.map(Into::into).collect()
}

/// Whether the arguments, if there are any, are what a desktop gives for files dropped on gsa.
pub fn are_dropped_files(args: &[OsString]) -> bool {
    let mut paths = args.iter().skip(1).map(Path::new);
    paths.all(|path| path.is_absolute() && path.exists())
}

/// As opposed to a mistyped command.
fn looks_like_input(word: &OsStr) -> bool {
    word == "-"
        || Path::new(word).exists()
        || word.to_string_lossy().contains(['.', '/', '\\', ':'])
}

/// The flag with this long or short name, in any command.
fn find_flag<'a>(root: &'a Command, name: &str) -> Option<&'a Arg> {
    let short = name.parse::<char>().ok();
    let commands = std::iter::once(root).chain(root.get_subcommands());
    commands.flat_map(Command::get_arguments).find(|flag| {
        flag.get_long() == Some(name) || (short.is_some() && flag.get_short() == short)
    })
}
