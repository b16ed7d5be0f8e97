//! The built-in Go engine beside KataGo, on each vector path of this processor.
//!
//!     cargo bench --bench go_engine -- [agreement] [speed]

mod support;

use std::process::Command;
use std::time::Instant;

use gsa::neural::VectorPath;
use gsa::sys::cores;
use serde_json::Value;
use support::games::{AnyGame, read_file};
use support::go_engines::{Agreement, Running, built_in, katago, query, random_query};
use support::{data, part, report};

const COMPARED_POSITIONS: [(&str, usize); 3] = [
    ("go/counted.sgf.gz", 800),
    ("go/train-small.sgf.gz", 800),
    ("go/nine.sgf.gz", 400),
];
const TIMED_POSITIONS: usize = 1000;

fn main() {
    println!("gsa runs on the {} path", VectorPath::chosen().name());
    part("agreement", agreement);
    part("speed", speed);
}

/// Those whose moves alternate, since KataGo misreads the others.
fn games(name: &str) -> impl Iterator<Item = AnyGame> + use<> {
    read_file(&data(name)).flatten().filter(|game| {
        let moves = &game.go().moves;
        moves.len() > 1 && moves.windows(2).all(|pair| pair[0].side != pair[1].side)
    })
}

fn on_path(path: VectorPath) -> Command {
    let mut command = built_in(cores());
    command.env("GSA_VECTORS", path.name());
    command
}

fn agreement() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut queries = Vec::new();
    for (name, count) in COMPARED_POSITIONS {
        let games = Vec::from_iter(games(name).take(count));
        let games = games.iter().cycle().take(count);
        queries.extend(games.map(|game| random_query(game.go(), &mut random)));
    }
    let theirs = Running::start(&mut katago(cores(), "")).ask(&queries);
    for path in VectorPath::available() {
        let ours = Running::start(&mut on_path(path)).ask(&queries);
        let Agreement { values, favourite } = Agreement::of(&ours, &theirs);
        report(
            &format!("{}, % with KataGo's values", path.name()),
            100.0 * values,
        );
        report(
            &format!("{}, % with its favourite", path.name()),
            100.0 * favourite,
        );
    }
}

fn evaluations_a_second(command: &mut Command, queries: &[Value]) -> f64 {
    let mut engine = Running::start(command);
    let started = Instant::now();
    engine.ask(queries);
    queries.len() as f64 / started.elapsed().as_secs_f64()
}

fn speed() {
    let mut queries = Vec::new();
    for game in games("go/counted.sgf.gz").filter(|game| game.go().size.area() == 361) {
        // Openings come again, and both engines have a cache.
        let later = 10..game.go().moves.len();
        queries.extend(later.map(|moves| query(game.go(), moves)));
        if queries.len() >= TIMED_POSITIONS {
            break;
        }
    }
    let theirs = evaluations_a_second(&mut katago(cores(), ",requireMaxBoardSize=true"), &queries);
    println!("  KataGo: {theirs:.0} evaluations a second");
    for path in VectorPath::available() {
        let ours = evaluations_a_second(&mut on_path(path), &queries);
        report(
            &format!("{}, evaluations a second beside KataGo's", path.name()),
            ours / theirs,
        );
    }
}
