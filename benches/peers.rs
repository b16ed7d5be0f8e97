//! Wall time beside other tools, with the same engine and network and a cold cache.
//!
//!     cargo bench --bench peers -- [chess] [rating] [go] [shape] [embedded]

mod support;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use gsa::neural::VectorPath;
use regex_lite::Regex;
use serde_json::{Value, json};
use support::engines::go_network;
use support::programs::printed_by;
use support::tools::python_with;
use support::{
    LichessGames, cache_folder, data, emptied, gsa, part, report, reported_go_games, scratch,
    sgf_of, split_games, stat, succeed, unpack, use_go_network, use_stockfish, write,
};

const GO_GAMES: usize = 6;

fn main() {
    part("chess", chess);
    part("rating", rating);
    part("go", go);
    part("shape", shape);
    part("embedded", embedded);
}

fn peer(program: &str) -> Command {
    let programs = python_with(&["pgn-postmortem==2.0.0", "katagoanal==0.4.0"]);
    Command::new(programs.join(program))
}

struct Timed {
    seconds: f64,
    stderr: String,
}

fn time(what: &str, command: &mut Command) -> Timed {
    let started = Instant::now();
    let stderr = printed_by(command).stderr;
    let seconds = started.elapsed().as_secs_f64();
    println!("  {what}: {seconds:.2} s");
    Timed { seconds, stderr }
}

/// Seconds for a review with an empty cache.
fn time_cold(cache: &str, flags: &str, input: &Path) -> f64 {
    emptied(cache_folder(cache));
    let mut command = gsa(cache, &format!("analyse --stats {flags}"));
    let run = time(&format!("gsa, {cache}"), command.arg(input));
    report(
        &format!("{cache}, gsa's CPU time in % of the engines'"),
        100.0 * stat(&run.stderr, "gsa CPU time") / stat(&run.stderr, "engine CPU time"),
    );
    let megabytes = stat(&run.stderr, "gsa peak memory") + stat(&run.stderr, "engine peak memory");
    report(
        &format!("{cache}, megabytes of gsa and its largest engine"),
        megabytes,
    );
    run.seconds
}

/// Times one game twice, and returns the first time.
fn time_and_repeat(cache: &str, game: &Path) -> f64 {
    let first = time_cold(cache, "--preset default", game);
    let again = time("gsa, again", gsa(cache, "analyse").arg(game));
    report(
        &format!("{cache} again, beside its first run"),
        first / again.seconds,
    );
    first
}

fn time_postmortem(stockfish: &Path, input: &Path) -> f64 {
    let cores = std::thread::available_parallelism().unwrap();
    let mut command = peer("pgn-postmortem");
    command.arg("analyze").arg(input);
    command.args(["--depth", "18", "--workers", &cores.to_string()]);
    command.arg("--engine").arg(stockfish);
    command.arg("--out").arg(emptied(scratch("out")));
    time("pgn-postmortem", &mut command).seconds
}

fn chess() {
    let stockfish = use_stockfish();
    let one = write("one.pgn", &LichessGames::first(1).bare);
    let theirs = time_postmortem(stockfish, &one);
    let ours = time_and_repeat("one-chess-game", &one);
    report("one chess game, beside pgn-postmortem", theirs / ours);

    let ten = write("ten.pgn", &LichessGames::first(10).bare);
    let theirs = time_postmortem(stockfish, &ten);
    for preset in ["default", "fast"] {
        let flags = format!("--preset {preset}");
        let ours = time_cold(&format!("chess-{preset}"), &flags, &ten);
        report(
            &format!("ten chess games, {preset}, beside pgn-postmortem"),
            theirs / ours,
        );
    }
    // Maia's networks run inside gsa, and are a large part of its own time beside a short search.
    time_cold("chess-without-maia", "--preset fast --no-maia", &ten);
}

fn rating() {
    use_stockfish();
    let games = write("five.pgn", &LichessGames::first(5).bare);
    let review = time_cold("chess-default", "--preset default", &games);
    let rating = time("gsa rate", gsa("none", "rate --no-cache").arg(&games));
    report(
        "rating, in % of the rest of a default review",
        100.0 * rating.seconds / (review - rating.seconds),
    );
}

/// Every sixth game spans the ranks, on which the number of doubtful moves depends.
fn go_games() -> Vec<Value> {
    let games = reported_go_games();
    games.into_iter().step_by(6).take(GO_GAMES).collect()
}

fn time_katagoanal(katago: &Path, folder: &Path) -> f64 {
    let script = "import KataGoAnal; print(KataGoAnal.__path__[0] + '/configs/config.cfg')";
    let config = succeed(peer("python").args(["-c", script]));
    let paths = json!({ "binary": katago, "model": go_network(), "config": config.trim() });
    write("xdg/katagoanal/paths.json", &paths.to_string());

    let output = emptied(scratch("out"));
    let mut command = peer("katagoanal");
    command.env("XDG_CONFIG_HOME", scratch("xdg"));
    command.arg(folder).args(["--visits", "8"]);
    command.arg("--output").arg(&output);
    let seconds = time("katagoanal", &mut command).seconds;
    let finished = output.read_dir().unwrap().count();
    assert_eq!(finished, GO_GAMES, "katagoanal did not finish");
    seconds
}

fn go() {
    use_go_network();
    let katago = &support::engines::katago().program;
    let folder = emptied(scratch("go"));
    for (number, game) in go_games().into_iter().enumerate() {
        write(&format!("go/{number}.sgf"), &sgf_of(&[game]));
    }
    let theirs = time_katagoanal(katago, &folder);
    for preset in ["default", "fast"] {
        let flags = format!("--preset {preset}");
        let ours = time_cold(&format!("go-{preset}"), &flags, &folder);
        let path = VectorPath::chosen().name();
        report(
            &format!("Go, {preset}, {path}, beside katagoanal"),
            theirs / ours,
        );
        if path == "AVX-512" {
            let mut command = gsa("none", &format!("analyse --no-cache {flags}"));
            let ours = time("gsa", command.env("GSA_VECTORS", "AVX2").arg(&folder));
            report(
                &format!("Go, {preset}, AVX2, beside katagoanal"),
                theirs / ours.seconds,
            );
        }
    }
    time_and_repeat("one-go-game", &folder.join("0.sgf"));
}

fn shape() {
    const COPIES: usize = 200;
    use_go_network();
    let games = sgf_of(&go_games());
    let dates = Regex::new(r"DT\[\d{4}").unwrap();
    assert_eq!(dates.find_iter(&games).count(), GO_GAMES);
    let with_engine = time_cold("one-visit", "--visits 1", &write("few.sgf", &games));
    // Each copy is of another year, since a game that comes twice is rated once.
    let copies = (0..COPIES).map(|copy| dates.replace_all(&games, format!("DT[{}", 1800 + copy)));
    let many = write("many.sgf", &String::from_iter(copies));
    let without_engine = time(
        &format!("gsa rate --no-engine, {COPIES} times the games"),
        gsa("none", "rate --no-engine").arg(many),
    );
    report(
        "rating without an engine, beside --visits 1",
        COPIES as f64 * with_engine / without_engine.seconds,
    );
}

fn embedded() {
    let pgn = unpack(&data("chess/train-evals.pgn.gz"));
    let games = write("many.pgn", &split_games(&pgn, "Event")[..10_000].concat());
    let script = "import sys, chess.pgn\n\
                  file = open(sys.argv[1])\n\
                  while chess.pgn.read_game(file): pass";
    let mut python = peer("python");
    let theirs = time("python-chess", python.args(["-c", script]).arg(&games));
    let mut review = gsa("none", "analyse --evals embedded --format csv");
    let ours = time("gsa", review.arg(&games));
    report(
        "10,000 games from embedded evaluations, beside python-chess",
        theirs.seconds / ours.seconds,
    );
}
