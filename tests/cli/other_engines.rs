//! UCI engines with other habits than Stockfish's. `fixtures/engines/quirky` wraps the real one.

use std::process::Command;

use serde_json::json;

use crate::sandbox::{Run, Sandbox, assert_contains, assert_lacks, column, eventually};
use crate::support::{engines, fixture, succeed};

fn line(quirk: &str, flags: &str) -> String {
    let (wrapper, engine) = (
        fixture("engines/quirky"),
        engines::stockfish().program.display(),
    );
    format!("analyse --format json --engine 'sh {wrapper} {quirk} log {engine}' {flags}")
}

fn run(sandbox: &Sandbox, quirk: &str, game: &str, flags: &str) -> Run {
    sandbox.pipe(game, &line(quirk, flags))
}

#[test]
fn an_engine_is_put_in_analysis_mode_and_told_to_quit() {
    let sandbox = Sandbox::new();
    run(&sandbox, "none", "1. e4 *", "--depth 3 --jobs 1")
        .exits(0)
        .never_says("engine_scale");
    let log = sandbox.read("log");
    assert_contains(&log, "setoption name UCI_AnalyseMode value true");
    assert!(log.trim_end().ends_with("\nquit"), "{log}");

    sandbox.write("log", "");
    let mut child = sandbox
        .command(&line("none", "club.pgn --depth 99 --time 99"))
        .spawn()
        .unwrap();
    eventually(|| sandbox.read("log").contains("go depth"));
    succeed(Command::new("sh").args(["-c", &format!("kill -s TERM {}", child.id())]));
    child.wait().unwrap();
    eventually(|| sandbox.read("log").contains("\nquit"));
}

#[test]
fn forced_and_drawn_positions_are_scored_without_asking() {
    // After the check, g6 is Black's one move. Then a game that ends there, and two draws.
    let games = "1. e4 f5 2. Qh5+ g6 3. Qf3 *\n\n1. e4 f5 2. Qh5+ *\n\n\
                 [FEN \"4k3/8/8/8/8/8/3r4/4KB2 w - - 0 1\"]\n1. Kxd2 Ke7 *\n\n\
                 [Result \"1/2-1/2\"]\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2\n\n\
                 [FEN \"k7/8/1K6/8/8/8/8/1R6 w - - 0 1\"]\n1. Rc1 Kb8 2. Rc2 Ka8 3. Rc8# 1-0";
    let sandbox = Sandbox::new();
    let analyses = run(&sandbox, "none", games, "--depth 8 --jobs 1")
        .exits(0)
        .lines();
    let log = sandbox.read("log");
    for unasked in ["d1h5\n", "e1d2", "f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", "b1c1\n"] {
        assert_lacks(&log, unasked);
    }
    let evals = Vec::from_iter(analyses.iter().map(|analysis| column(analysis, "eval")));
    assert_eq!(evals[0][2], evals[0][3]);
    assert!(evals[1][2]["cp"].is_number());
    assert_eq!(
        [evals[2][0], evals[2][1], evals[3][7]],
        [&json!({"cp": 0}); 3]
    );
    assert_eq!(evals[4][2], &json!({"mate": 1}));
}

#[test]
fn lc0_gets_nodes_one_process_and_its_own_threads() {
    let sandbox = Sandbox::new();
    let analysis = run(&sandbox, "lc0", "", "opera.pgn --jobs 2").json();
    assert_eq!(
        analysis["engine"]["budget"],
        "nodes 800, at most 3 s a position"
    );
    let log = sandbox.read("log");
    assert_eq!(log.lines().filter(|&line| line == "uci").count(), 1);
    assert_lacks(&log, "go depth");
    assert_lacks(&log, "Threads");
    run(&sandbox, "lc0", "1. e4 *", "--depth 2").exits(0);
    assert_contains(&sandbox.read("log"), "go depth 2");
}

#[test]
fn scores_that_are_no_centipawns_get_a_warning_and_absurd_ones_a_refusal() {
    let sandbox = Sandbox::new();
    let maia = run(&sandbox, "maia", "1. e4 *\n\n1. d4 *", "--depth 3").exits(0);
    assert_eq!(maia.stderr.matches("[engine_scale_differs]").count(), 1);
    run(&sandbox, "lc0", "1. e4 *", "")
        .exits(0)
        .never_says("engine_scale");
    run(&sandbox, "absurd", "1. e4 *", "")
        .exits(3)
        .says("absurd score cp -2147483648");
}
