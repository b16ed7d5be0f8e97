//! What the benchmarks share: how they run gsa, their games, and how they report.
#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/support/mod.rs"]
mod shared;

use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;
use serde_json::Value;
pub use shared::*;

pub fn data(name: &str) -> PathBuf {
    corpus(name).expect("set GSA_CORPUS to the corpus's folder")
}

pub fn scratch(name: &str) -> PathBuf {
    files::target_folder("bench").join(name)
}

pub fn emptied(folder: PathBuf) -> PathBuf {
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn write(name: &str, text: &str) -> PathBuf {
    let path = scratch(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    path
}

pub fn cache_folder(name: &str) -> PathBuf {
    scratch("caches").join(name)
}

/// gsa with no settings of the user's, and the cache of that name.
pub fn gsa(cache: &str, line: &str) -> Command {
    let mut command = programs::isolated(GSA, &scratch("data"), &cache_folder(cache));
    command.args(line.split(' '));
    command
}

/// Lets gsa find Stockfish and Maia for the rest of this part, and returns the program.
pub fn use_stockfish() -> &'static Path {
    engines::stockfish().link_into(&scratch("data"));
    engines::link_maia_into(&scratch("data"));
    &engines::stockfish().program
}

/// Lets gsa find the Go network for the rest of this part.
pub fn use_go_network() {
    engines::go_engine().link_into(&scratch("data"));
}

/// A number that `--stats` printed, as in "wall time: 1.5 s".
pub fn stat(stderr: &str, name: &str) -> f64 {
    let pattern = Regex::new(&format!(r"(?m)^{name}: ([\d.]+)")).unwrap();
    match pattern.captures(stderr) {
        Some(found) => found[1].parse().unwrap(),
        None => panic!("no \"{name}\" in:\n{stderr}"),
    }
}

/// The games in a PGN file whose games all start with `first_tag`.
pub fn split_games(pgn: &str, first_tag: &str) -> Vec<String> {
    let start = format!("[{first_tag} ");
    let games = pgn.split(&start).skip(1);
    games.map(|rest| format!("{start}{rest}")).collect()
}

/// Games that Lichess analysed.
pub struct LichessGames {
    pub with_notes: String,
    pub bare: String,
}

impl LichessGames {
    /// Their evaluations are on the centipawn scale of before December 2022.
    pub fn first(count: usize) -> LichessGames {
        let pgn = unpack(&data("chess/lichess-numbers.pgn.gz"));
        LichessGames::of(&split_games(&pgn, "White")[..count])
    }

    /// Games of 2026, spread over the file's levels and speeds.
    pub fn recent(count: usize) -> LichessGames {
        let all = split_games(&unpack(&data("chess/lichess-2026.pgn.gz")), "Event");
        let step = all.len() / count;
        LichessGames::of(&Vec::from_iter(all.into_iter().step_by(step).take(count)))
    }

    fn of(games: &[String]) -> LichessGames {
        let notes = Regex::new(r" \{[^}]*\}| \$\d+|\[Lichess.*\n").unwrap();
        let mut bare = String::new();
        for (number, game) in games.iter().enumerate() {
            bare += &format!("[Round \"{number}\"]\n{}", notes.replace_all(game, ""));
        }
        LichessGames {
            with_notes: games.concat(),
            bare,
        }
    }
}

/// Go games with the values of a deep search.
pub fn reference_go_games() -> Vec<Value> {
    json_lines(&unpack(&data("go/gss-reference.jsonl.gz")))
}

/// The reference games with odd places in their file. The budgets were tuned on the others.
pub fn reported_go_games() -> Vec<Value> {
    let games = reference_go_games();
    games.into_iter().skip(1).step_by(2).collect()
}

pub fn sgf_of(games: &[Value]) -> String {
    // katagoanal stops at an empty node.
    games
        .iter()
        .map(|game| format!("{}\n", game["sgf"].as_str().unwrap().replace(";;", ";")))
        .collect()
}

/// Prints a figure. One that is no number comes from a run that broke.
pub fn report(what: &str, value: f64) {
    assert!(value.is_finite(), "{what}: {value}");
    println!("{what}: {value:.3}");
}

/// Runs the part if the command line names it, or names none.
pub fn part(name: &str, measure: fn()) {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
        // Each part starts with no engine.
        emptied(scratch("data"));
        measure();
    }
}
