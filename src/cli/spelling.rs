//! Single-dash flags, and a command line without `analyse`.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, CommandFactory};

use super::Cli;

/// Rewrites `gsa -pgn game.pgn -depth=20` as `gsa analyse --pgn game.pgn --depth=20`.
pub fn normalise(mut args: Vec<OsString>) -> Vec<OsString> {
    let root = Cli::command();
    let flags: Vec<&Arg> = root
        .get_arguments()
        .chain(
            root.get_subcommands()
                .flat_map(clap::Command::get_arguments),
        )
        .collect();
    let (mut is_value, mut has_command, mut implies_analyse) = (false, false, false);
    for arg in args.iter_mut().skip(1).take_while(|arg| *arg != "--") {
        let text = arg.to_string_lossy().into_owned();
        if std::mem::take(&mut is_value) {
            continue;
        }
        if !text.starts_with('-') || text == "-" {
            if !has_command && !implies_analyse {
                has_command = text == "help" || root.find_subcommand(&text).is_some();
                implies_analyse =
                    text == "-" || Path::new(arg).exists() || text.contains(['.', '/']);
            }
            continue;
        }
        let (name, has_value) = text
            .trim_start_matches('-')
            .split_once('=')
            .map_or((text.trim_start_matches('-'), false), |(name, _)| {
                (name, true)
            });
        let is_named = |flag: &&&Arg| {
            flag.get_long() == Some(name)
                || flag
                    .get_short()
                    .is_some_and(|short| short.to_string() == name)
        };
        let flag = flags.iter().find(is_named);
        if name.len() > 1
            && !text.starts_with("--")
            && (flag.is_some() || matches!(name, "help" | "version"))
        {
            *arg = [OsString::from("-"), arg.clone()].into_iter().collect();
        }
        is_value = !has_value && flag.is_some_and(|flag| flag.get_action().takes_values());
        implies_analyse |= flag.is_some_and(|flag| !flag.is_global_set());
    }
    if implies_analyse && !has_command {
        args.insert(1, "analyse".into());
    }
    args
}

#[cfg(test)]
mod tests {
    use super::*;

    fn normalised(line: &str) -> String {
        normalise(line.split(' ').map(Into::into).collect())
            .join(" ".as_ref())
            .into_string()
            .unwrap()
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
}
