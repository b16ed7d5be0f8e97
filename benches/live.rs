//! How quickly `gsa open` answers. Each time also stands as a share of what a person will wait.
//!
//!     cargo bench --bench live -- [board] [verdicts] [library] [flood]

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use support::live::{Live, judging, variation};
use support::{
    GSA, LichessGames, emptied, files, gsa, part, programs, report, reported_go_games, scratch,
    sgf_of, succeed, tools, use_go_network, use_stockfish, write,
};

/// In seconds.
const WAIT_FOR_A_SCREEN: f64 = 1.0;
const WAIT_FOR_A_VERDICT: f64 = 0.5;
const LIBRARY_GAMES: usize = 2000;
const QUICK_MOVES: usize = 500;
const TIME_BETWEEN_QUICK_MOVES: Duration = Duration::from_millis(20);

fn main() {
    part("board", board);
    part("verdicts", verdicts);
    part("library", library);
    part("flood", flood);
}

/// A file with one game of each kind.
fn games() -> [(&'static str, std::path::PathBuf); 2] {
    use_stockfish();
    use_go_network();
    [
        ("chess", write("live.pgn", &LichessGames::recent(1).bare)),
        ("Go", write("live.sgf", &sgf_of(&reported_go_games()[..1]))),
    ]
}

fn open(game: &Path, flags: &str) -> Live {
    let mut command = gsa(
        "live",
        &format!("open --no-browser --no-cache --quiet{flags}"),
    );
    command.arg("--library").arg(emptied(scratch("library")));
    Live::start(command.arg(game).stdin(Stdio::null()))
}

fn report_wait(what: &str, seconds: f64, allowed: f64) {
    report(&format!("{what}, seconds"), seconds);
    report(&format!("{what}, share of {allowed} s"), seconds / allowed);
}

/// From the command until Chromium, which is running already, shows what `selector` finds.
fn time_until_shown(selector: &str, library: &Path, input: Option<&Path>) -> f64 {
    let python = tools::python_with(&["playwright"]).join("python");
    let mut command = programs::isolated(
        python.to_str().unwrap(),
        &scratch("data"),
        &scratch("cache"),
    );
    command.arg(files::in_project("tests/python/first_screen.py"));
    command.args([
        selector,
        GSA,
        "open",
        "--no-browser",
        "--no-cache",
        "--library",
    ]);
    succeed(command.arg(library).args(input))
        .trim()
        .parse()
        .unwrap()
}

fn board() {
    for (kind, game) in games() {
        let seconds = time_until_shown(
            "cg-board piece, .shudan-vertex",
            &emptied(scratch("library")),
            Some(&game),
        );
        report_wait(&format!("{kind}, the board"), seconds, WAIT_FOR_A_SCREEN);
    }
}

/// Each of the game's moves, as a variation that a user has just played.
fn moves_to_try(live: &Live) -> Vec<Value> {
    let opened = live.ask("game", json!({ "game": live.game() }));
    let moves = opened["data"]["moves"].as_array().unwrap().iter();
    let own = |(ply, step): (usize, &Value)| variation(ply, step["name"].as_str().unwrap());
    moves.enumerate().map(own).collect()
}

fn verdicts() {
    for (kind, game) in games() {
        let live = open(&game, " --preset deep");
        let moves = moves_to_try(&live);
        // Nobody moves sooner after the board has appeared.
        std::thread::sleep(Duration::from_secs(1));
        for when in ["beside a review", "alone"] {
            let mut times = Vec::from_iter(moves.iter().step_by(moves.len() / 25).map(|own| {
                let began = Instant::now();
                live.ask("judge", judging(live.game(), own.clone(), "glance"));
                began.elapsed().as_secs_f64()
            }));
            assert_eq!(live.status()["waiting"] == 0, when == "alone");
            live.ask("stopReviews", json!({}));
            times.sort_by(f64::total_cmp);
            for (name, place) in [("median", times.len() / 2), ("slowest", times.len() - 1)] {
                report_wait(
                    &format!("{kind}, {name} verdict {when}"),
                    times[place],
                    WAIT_FOR_A_VERDICT,
                );
            }
            std::thread::sleep(Duration::from_secs(1));
        }
    }
}

fn library() {
    let folder = emptied(scratch("large-library"));
    let review = |(_, game)| {
        succeed(
            gsa("live", "analyse --preset fast --format json").arg::<&std::path::PathBuf>(&game),
        )
    };
    let reviews = games().map(review);
    for number in 0..LIBRARY_GAMES {
        let mut review: Value = serde_json::from_str(&reviews[number % 2]).unwrap();
        review["white"]["name"] = format!("Player {number}").into();
        std::fs::write(folder.join(format!("{number}.json")), review.to_string()).unwrap();
    }
    let seconds = time_until_shown(
        &format!("text=Library: {LIBRARY_GAMES} games"),
        &folder,
        None,
    );
    report_wait(
        &format!("a library of {LIBRARY_GAMES} games"),
        seconds,
        WAIT_FOR_A_SCREEN,
    );
}

/// Of the server and its engines.
fn resident_megabytes(live: &Live) -> f64 {
    let pid = live.child.id().to_string();
    let table = succeed(Command::new("ps").args(["-o", "rss=", "--pid", &pid, "--ppid", &pid]));
    table
        .split_whitespace()
        .map(|kilobytes| kilobytes.parse::<f64>().unwrap())
        .sum::<f64>()
        / 1024.0
}

fn flood() {
    for (kind, game) in games() {
        let live = open(&game, "");
        live.wait_for_reviews(1);
        let moves = moves_to_try(&live);
        let round = || {
            for own in moves.iter().cycle().take(QUICK_MOVES) {
                let _abandoned = live.begin("judge", judging(live.game(), own.clone(), "thorough"));
                std::thread::sleep(TIME_BETWEEN_QUICK_MOVES);
            }
            let began = Instant::now();
            live.ask("judge", judging(live.game(), moves[10].clone(), "glance"));
            (began.elapsed().as_secs_f64(), resident_megabytes(&live))
        };
        let (_, earlier) = round();
        let (seconds, later) = round();
        report_wait(
            &format!("{kind}, a verdict after {QUICK_MOVES} quick moves"),
            seconds,
            WAIT_FOR_A_VERDICT,
        );
        report(
            &format!("{kind}, questions left"),
            live.status()["questions"].as_f64().unwrap(),
        );
        report(&format!("{kind}, megabytes"), later);
        report(
            &format!("{kind}, memory against that before them"),
            later / earlier,
        );
    }
}
