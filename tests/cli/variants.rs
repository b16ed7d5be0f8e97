//! The variants of chess, on the real Fairy-Stockfish.

use crate::sandbox::{Sandbox, assert_contains, list, string, warning_codes};
use crate::support::files::{corpus, lock, target_folder};
use crate::support::{fixture, json_lines};

const NAMES: [&str; 7] = [
    "Crazyhouse",
    "Atomic",
    "Antichess",
    "Three-check",
    "King of the Hill",
    "Racing Kings",
    "Horde",
];

/// With `variants.pgn`, and the engine that `--install` gets for it.
fn with_variants() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::copy(fixture("chess/variants.pgn"), sandbox.path("variants.pgn")).unwrap();
    let data = target_folder("engines/variants");
    let _lock = lock(&data);
    std::os::unix::fs::symlink(data, sandbox.path("data")).unwrap();
    sandbox
        .run("analyse variants.pgn --install --depth 1 --format csv")
        .exits(0);
    sandbox
}

/// The main lines of the review of `input`, as python-chess replays them.
fn replayed(sandbox: &Sandbox, input: &str) -> Vec<serde_json::Value> {
    sandbox
        .run(&format!("analyse {input} --depth 6 --force -o out.pgn"))
        .exits(0);
    json_lines(&sandbox.python("replay.py", &["out.pgn"]))
}

#[test]
fn each_variant_is_judged_by_its_own_rules() {
    let sandbox = with_variants();
    let run = sandbox
        .run("analyse variants.pgn --depth 6 --format json")
        .exits(0);
    sandbox.write("saved.json", &run.stdout);
    let (analyses, lines) = (run.lines(), replayed(&sandbox, "variants.pgn"));
    assert_eq!(analyses.len(), NAMES.len());
    for ((analysis, name), line) in analyses.iter().zip(NAMES).zip(lines) {
        assert_eq!(analysis["variant"], name);
        assert_contains(string(&analysis["engine"]["name"]), "Fairy-Stockfish");
        assert!(warning_codes(analysis).contains(&"variant_limited"));
        assert!(analysis["opening"].is_null());
        assert!(analysis["white"]["estimate"]["estimate"].is_null());
        assert!(analysis["white"]["accuracy"].is_number());
        assert_eq!(list(&line).len(), list(&analysis["moves"]).len());
    }
    // Before each of these games' last moves, only its own rules give White a win in one.
    for won in [1, 3, 4, 5] {
        let last = list(&analyses[won]["moves"]).last().unwrap();
        assert_eq!(last["eval_before"]["mate"], 1, "{}", NAMES[won]);
    }

    let review = sandbox.run("analyse saved.json").exits(0).stdout;
    assert_eq!(review, sandbox.read("out.pgn"));
    sandbox
        .run("draw saved.json --move 4 -o board.svg")
        .exits(0);
    assert_contains(&sandbox.read("board.svg"), "In hand");
}

#[test]
fn variants_are_kept_apart_from_standard_chess() {
    let sandbox = with_variants();
    let stats = sandbox.run("stats variants.pgn club.pgn").exits(0).stdout;
    for name in NAMES {
        assert_contains(&stats, name);
    }
    let run = sandbox
        .run("rate --no-engine variants.pgn opera.pgn")
        .exits(0);
    run.says("left out 7 games of a chess variant");
    sandbox
        .run("coach variants.pgn")
        .exits(1)
        .says("only standard chess");
}

#[test]
fn an_odds_game_is_standard_chess() {
    let game = "[Variant \"Odds Chess\"]\n\
                [FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1\"]\n\n1. d4 d5 *";
    let sandbox = Sandbox::new().with_stockfish();
    let analysis = sandbox.pipe(game, "analyse --depth 4 --format json").json();
    assert!(analysis["variant"].is_null());
    assert_eq!(list(&analysis["moves"]).len(), 2);
}

#[test]
#[ignore = "needs the corpus"]
fn real_games_of_variants_are_reviewed() {
    let sandbox = with_variants();
    for name in ["antichess", "atomic", "crazyhouse", "horde"] {
        let path = corpus(&format!("chess/wild/variant-{name}.pgn")).expect("set GSA_CORPUS");
        let lines = replayed(&sandbox, path.to_str().unwrap());
        assert!(list(&lines[0]).len() > 10, "{name}");
    }
}
