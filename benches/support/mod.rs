//! What the benchmarks share: their games, and how they report a target.
#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/support/mod.rs"]
mod shared;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use serde_json::Value;
pub use shared::*;

pub fn data(name: &str) -> PathBuf {
    corpus(name).expect("set GSA_CORPUS to the corpus's folder")
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("bench")
        .join(name)
}

pub fn write(name: &str, text: &str) -> PathBuf {
    std::fs::create_dir_all(scratch(name).parent().unwrap()).unwrap();
    std::fs::write(scratch(name), text).unwrap();
    scratch(name)
}

/// gsa with no settings of the user's, and the cache of that name.
pub fn gsa(cache: &str, line: &str) -> Command {
    let mut command = Command::new(GSA);
    command
        .args(line.split(' '))
        .env("GSA_CACHE_DIR", scratch("caches").join(cache))
        .env("GSA_CONFIG", write("empty.toml", ""));
    command
}

/// The games in a PGN file whose games all start with `first_tag`.
pub fn pgn_games(name: &str, first_tag: &str) -> Vec<String> {
    let start = format!("[{first_tag} ");
    unpack(&data(name))
        .split(&start)
        .skip(1)
        .map(|rest| format!("{start}{rest}"))
        .collect()
}

/// The first games that Lichess analysed: with its notes, and without.
pub fn lichess_games(count: usize) -> (String, String) {
    let games = &pgn_games("chess/lichess-numbers.pgn.gz", "White")[..count];
    let notes = regex_lite::Regex::new(r" \{[^}]*\}| \$\d+|\[Lichess.*\n").unwrap();
    let bare = games
        .iter()
        .enumerate()
        .map(|(number, game)| format!("[Round \"{number}\"]\n{}", notes.replace_all(game, "")));
    (games.concat(), bare.collect())
}

/// The reference games with odd places in their file. The budgets were tuned on the others.
pub fn reported_go_games() -> Vec<Value> {
    json_lines(&unpack(&data("go/gss-reference.jsonl.gz")))
        .into_iter()
        .skip(1)
        .step_by(2)
        .collect()
}

pub fn sgf_of(games: &[Value]) -> String {
    // katagoanal stops at an empty node.
    games
        .iter()
        .map(|game| format!("{}\n", game["sgf"].as_str().unwrap().replace(";;", ";")))
        .collect()
}

#[derive(Default)]
pub struct Targets {
    missed: usize,
}

impl Targets {
    pub fn at_least(&mut self, what: &str, value: f64, target: f64) {
        self.report(what, value, value >= target, format!("at least {target}"));
    }

    pub fn at_most(&mut self, what: &str, value: f64, target: f64) {
        self.report(what, value, value <= target, format!("at most {target}"));
    }

    fn report(&mut self, what: &str, value: f64, holds: bool, target: String) {
        self.missed += usize::from(!holds);
        println!(
            "{} {what}: {value:.3} (target: {target})",
            if holds { "ok    " } else { "MISSED" }
        );
    }
}

pub type Part = (&'static str, fn(&mut Targets));

/// Runs the parts named on the command line, or all.
pub fn run(parts: &[Part]) -> ExitCode {
    engines();
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let mut targets = Targets::default();
    parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
        .for_each(|(_, part)| part(&mut targets));
    ExitCode::from(u8::from(targets.missed > 0))
}
