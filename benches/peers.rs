//! Wall time beside other tools, with the same engine and network and a cold cache.
//!
//!     cargo bench --bench peers -- [chess] [go] [shape] [embedded]

mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use support::{Targets, engines, gsa, scratch, succeed, write};

const GO_GAMES: usize = 6;

fn main() -> ExitCode {
    support::run(&[
        ("chess", chess),
        ("go", go),
        ("shape", shape),
        ("embedded", embedded),
    ])
}

fn peer(program: &str) -> Command {
    Command::new(
        support::python_with(&["pgn-postmortem==2.0.0", "katagoanal==0.4.0"]).join(program),
    )
}

/// Seconds, and what the command said on stderr.
fn time(what: &str, command: &mut Command) -> (f64, String) {
    let started = Instant::now();
    let output = command.output().unwrap();
    let (seconds, said) = (
        started.elapsed().as_secs_f64(),
        String::from_utf8_lossy(&output.stderr).into_owned(),
    );
    assert!(output.status.success(), "{what}: {said}");
    println!("       {what}: {seconds:.2} s");
    (seconds, said)
}

fn emptied(folder: PathBuf) -> PathBuf {
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn time_cold(targets: &mut Targets, cache: &str, flags: &str, input: &Path) -> f64 {
    emptied(scratch("caches").join(cache));
    let (seconds, said) = time(
        &format!("gsa, {cache}"),
        gsa(cache, &format!("analyse --stats {flags}")).arg(input),
    );
    let stat = |name: &str| {
        said.lines()
            .find_map(|line| {
                line.strip_prefix(name)?
                    .trim_end_matches(" s")
                    .parse::<f64>()
                    .ok()
            })
            .unwrap()
    };
    targets.at_most(
        &format!("{cache}, gsa's CPU time in % of the engines'"),
        100.0 * stat("gsa CPU time: ") / stat("engine CPU time: "),
        3.0,
    );
    seconds
}

/// Times one game twice, and returns the first time.
fn time_and_repeat(targets: &mut Targets, cache: &str, game: &Path) -> f64 {
    let first = time_cold(targets, cache, "--preset default", game);
    targets.at_least(
        &format!("{cache} again, beside its first run"),
        first / time("gsa, again", gsa(cache, "analyse").arg(game)).0,
        50.0,
    );
    first
}

fn chess(targets: &mut Targets) {
    let postmortem = |input: &Path| {
        let mut command = peer("pgn-postmortem");
        command.arg("analyze").arg(input).args([
            "--depth",
            "18",
            "--workers",
            &gsa::sys::cores().to_string(),
        ]);
        time(
            "pgn-postmortem",
            command
                .arg("--engine")
                .arg(&engines().stockfish)
                .arg("--out")
                .arg(emptied(scratch("out"))),
        )
        .0
    };
    let (one, ten) = (
        write("one.pgn", &support::lichess_games(1).1),
        write("ten.pgn", &support::lichess_games(10).1),
    );
    let ratio = postmortem(&one) / time_and_repeat(targets, "one-chess-game", &one);
    targets.at_least("one chess game, beside pgn-postmortem", ratio, 1.3);
    let theirs = postmortem(&ten);
    for (preset, target) in [("default", 0.7), ("fast", 6.0)] {
        let ours = time_cold(
            targets,
            &format!("chess-{preset}"),
            &format!("--preset {preset}"),
            &ten,
        );
        targets.at_least(
            &format!("ten chess games, {preset}, beside pgn-postmortem"),
            theirs / ours,
            target,
        );
    }
}

/// Every sixth game spans the ranks, on which the number of doubtful moves depends.
fn go_games() -> Vec<serde_json::Value> {
    support::reported_go_games()
        .into_iter()
        .step_by(6)
        .take(GO_GAMES)
        .collect()
}

fn go(targets: &mut Targets) {
    let games = go_games();
    let folder = emptied(scratch("go"));
    games.chunks(1).enumerate().for_each(|(number, game)| {
        drop(write(&format!("go/{number}.sgf"), &support::sgf_of(game)))
    });
    let config = succeed(peer("python").args([
        "-c",
        "import KataGoAnal; print(KataGoAnal.__path__[0] + '/configs/config.cfg')",
    ]));
    let paths = serde_json::json!({ "binary": engines().katago, "model": engines().network, "config": config.trim() });
    write("xdg/katagoanal/paths.json", &paths.to_string());
    let mut command = peer("katagoanal");
    command
        .env("XDG_CONFIG_HOME", scratch("xdg"))
        .arg(&folder)
        .args(["--visits", "8", "--output"])
        .arg(emptied(scratch("out")));
    let theirs = time("katagoanal", &mut command).0;
    assert_eq!(
        scratch("out").read_dir().unwrap().count(),
        games.len(),
        "katagoanal did not finish"
    );

    let default = time_cold(targets, "go-default", "--preset default", &folder);
    targets.at_least("Go, default, beside katagoanal", theirs / default, 1.0);
    let fast = time_cold(targets, "go-fast", "--preset fast", &folder);
    targets.at_least("Go, fast, beside katagoanal", theirs / fast, 3.0);
    time_and_repeat(targets, "one-go-game", &folder.join("0.sgf"));
}

fn shape(targets: &mut Targets) {
    let games = support::sgf_of(&go_games());
    let glance = time_cold(
        targets,
        "one-visit",
        "--visits 1",
        &write("few.sgf", &games),
    );
    let many = write("many.sgf", &games.repeat(200));
    let shape = time(
        "gsa rate --no-engine, 200 times the games",
        gsa("none", "rate --no-engine").arg(many),
    )
    .0;
    targets.at_least(
        "rating without an engine, beside --visits 1",
        200.0 * glance / shape,
        300.0,
    );
}

fn embedded(targets: &mut Targets) {
    let games = write(
        "many.pgn",
        &support::pgn_games("chess/train-evals.pgn.gz", "Event")[..10_000].concat(),
    );
    let script =
        "import sys, chess.pgn\nfile = open(sys.argv[1])\nwhile chess.pgn.read_game(file): pass";
    let theirs = time(
        "python-chess",
        peer("python").args(["-c", script]).arg(&games),
    )
    .0;
    let ours = time(
        "gsa",
        gsa("none", "analyse --evals embedded --format csv").arg(&games),
    )
    .0;
    targets.at_least(
        "10,000 games from embedded evaluations, beside python-chess",
        theirs / ours,
        30.0,
    );
}
