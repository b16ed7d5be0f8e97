//! `gsa stats`, `explore`, `score`, `match` and `play`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, column, number, warning_codes};
use crate::support::GSA;

const FOUR_GAMES: &str = "(;SZ[9]PB[Ann]RE[B+4];B[cc];W[gg];B[ee])\
                          (;SZ[9]PW[ann]RE[W+R];B[gc];W[cg])\
                          (;SZ[9]PB[Ann]RE[W+10];B[ee];W[cg];B[gc];W[])\
                          (;SZ[19]RE[0];B[cc])";

#[test]
fn stats_count_results_endings_and_lengths() {
    let sandbox = Sandbox::new();
    let games = format!("{FOUR_GAMES}\n{}", sandbox.read("club.pgn"));
    let lines = sandbox.pipe(games, "stats --format json").exits(0).lines();
    let go = &lines[0];
    assert_eq!(
        ["games", "black_wins", "white_wins", "draws"].map(|field| &go[field]),
        [4, 1, 2, 1]
    );
    assert_eq!(
        ["total", "mean", "sd", "p80"].map(|field| number(&go["moves"][field])),
        [10.0, 2.5, 1.25_f64.sqrt(), 4.0]
    );
    assert_eq!(go["endings"], json!({"count": 3, "resignation": 1}));
    assert_eq!(go["margins"]["mean"], json!(7.0));
    assert_eq!(lines[1]["endings"], json!({"checkmate": 1}));

    let own = sandbox.pipe(FOUR_GAMES, "stats --player ANN").exits(0);
    assert_contains(&own.stdout, "As Black: 2 games, 1 won, 1 lost");
    assert_contains(&own.stdout, "As White: 1 game, 1 won");
    let csv = sandbox.pipe(FOUR_GAMES, "stats --format csv");
    assert_eq!(csv.csv_rows().len(), 1);
}

/// Each continuation in `own.tree`, as its move, games, win rate and mean margin.
fn continuations(sandbox: &Sandbox, flags: &str) -> Value {
    let run = sandbox.run(&format!("explore --tree own.tree --format json {flags}"));
    let mut rows = Vec::new();
    for line in run.exits(0).lines() {
        let fields = ["move", "games", "win_rate", "mean_margin"];
        rows.push(json!(fields.map(|field| &line[field])));
    }
    rows.into()
}

#[test]
fn a_tree_merges_mirrors_and_transpositions_keeps_boards_apart_and_grows() {
    let sandbox = Sandbox::new();
    sandbox
        .pipe(FOUR_GAMES, "explore --output own.tree")
        .exits(0);
    assert_eq!(
        continuations(&sandbox, "--board 9"),
        json!([["G7", 2, 0.5, 4.0], ["E5", 1, 0.0, -10.0]])
    );
    assert_eq!(
        continuations(&sandbox, "--board 9 --moves 'C3 G7'"),
        json!([["E5", 2, 0.5, -3.0]])
    );
    assert_eq!(
        continuations(&sandbox, "--board 19"),
        json!([["R17", 1, 0.5, 0.0]])
    );
    sandbox
        .run("explore --tree own.tree")
        .exits(2)
        .says("19x19, 9x9");

    let transposed = "1. e4 e6 2. d4 d5 1-0\n1. d4 e6 2. e4 d5 0-1";
    sandbox
        .pipe(transposed, "explore --tree own.tree --output own.tree")
        .exits(0);
    assert_eq!(
        continuations(&sandbox, "--board chess --moves '1. e4 e6 2. d4'"),
        json!([["d5", 2, 0.5, null]])
    );
    assert_eq!(continuations(&sandbox, "--board 9")[0][1], 2);
    let built_in = sandbox.run("explore --format json").json();
    assert!(number(&built_in["games"]) > 500.0);
}

/// The SGF values of the points in `rows` that hold `stone`.
fn points_with(stone: char, rows: &[&str]) -> String {
    let mut points = String::new();
    for (y, row) in ('a'..).zip(rows) {
        for (x, cell) in ('a'..).zip(row.chars()) {
            if cell == stone {
                points += &format!("[{x}{y}]");
            }
        }
    }
    points
}

/// A game that is only its final position.
fn position(root: &str, rows: &[&str]) -> String {
    let black = points_with('X', rows);
    let white = points_with('O', rows);
    format!("(;SZ[9]{root}AB{black}AW{white};B[];W[])")
}

#[test]
fn a_count_removes_dead_stones_and_ignores_the_recorded_result() {
    let sandbox = Sandbox::new().with_go_network();
    let mut rows = ["....XO..."; 9];
    rows[0] = "O...XO...";
    // Territory: 36 and a prisoner against 27. Area: 45 against 36.
    for (rules, lead) in [("Japanese", 3.5), ("Chinese", 2.5)] {
        let game = position(&format!("KM[6.5]RU[{rules}]RE[W+50]TW[bb]"), &rows);
        for line in ["score --format json", "score --format json --no-engine"] {
            let score = sandbox.pipe(&game, line).json();
            assert_eq!(number(&score["lead"]), lead, "{score}");
            assert_eq!(score["dead"], json!(["A9"]), "{score}");
            assert!(warning_codes(&score).is_empty(), "{score}");
        }
    }
    sandbox
        .pipe(position("KM[6.5]", &rows), "score --output counted.svg")
        .exits(0);
    assert_contains(&sandbox.read("counted.svg"), "B+3.5");
    sandbox
        .run("score game.sgf --no-engine")
        .exits(0)
        .says("rougher")
        .says("game_unfinished");
    sandbox.run("score club.pgn").exits(1).says("only Go games");
}

#[test]
fn eyes_in_seki_are_no_territory() {
    let mut rows = ["..OX..XO."; 9];
    // Two groups of one eye each share the liberty at C9.
    rows[..3].copy_from_slice(&[".X.O.OXO.", "XXXOOOXO.", "OOOXXXXO."]);
    let score = Sandbox::new()
        .with_go_network()
        .pipe(position("KM[0]RU[Japanese]", &rows), "score --format json")
        .json();
    assert_eq!(score["dead"], json!([]));
    assert_eq!(score["territory"], json!({"black": 12, "white": 21}));
}

fn games_in_tree(sandbox: &Sandbox, flags: &str) -> f64 {
    let lines = sandbox
        .run(&format!("explore --format json {flags}"))
        .lines();
    lines.iter().map(|line| number(&line["games"])).sum()
}

#[test]
fn a_match_repeats_by_its_seed_saves_its_games_and_learns() {
    let sandbox = Sandbox::new();
    let line = "match tree random --games 10 --trials 3 --seed 7 --format json";
    let files = "--output games.sgf --plot trials.svg --learn learned.tree";
    let run = sandbox.run(&format!("{line} {files}")).exits(0);
    assert_eq!(sandbox.run(line).stdout, run.stdout);
    assert_eq!(sandbox.read("trials.svg").matches("<circle").count(), 3);

    let lines = run.lines();
    let overall = &lines[0];
    let as_black = &lines[1];
    assert_eq!(overall["games"], 30);
    assert_eq!(as_black["games"], 15);
    assert!(number(&overall["low"]) < number(&overall["win_rate"]));
    let saved = sandbox
        .run("stats games.sgf --player tree --format json")
        .json();
    assert_eq!(saved["player"]["black"]["wins"], as_black["wins"]);
    assert_eq!(
        games_in_tree(&sandbox, "--tree learned.tree"),
        games_in_tree(&sandbox, "") + 30.0
    );
    sandbox
        .run("match random random --max-moves 5")
        .exits(0)
        .says("cut 1 game short");
}

#[test]
fn katago_beats_the_random_player() {
    let standing = Sandbox::new()
        .with_go_network()
        .run("match katago random --games 2 --seed 1 --size 7 --format json")
        .json();
    assert_eq!(standing["wins"], 2);
}

#[test]
fn a_sitting_in_a_terminal_ends_in_a_file_that_reads_back() {
    let sandbox = Sandbox::new().with_go_network();
    let blunders = "(;SZ[9]KM[7]RU[Chinese];B[ee];W[aa];B[cc];W[ia];B[gg])";
    sandbox
        .pipe(blunders, "analyse --output reviewed.sgf")
        .exits(0);
    let twice = "(;SZ[9]KM[7]RU[Chinese];B[ee];W[aa];B[ai];W[cc])";
    sandbox.pipe(twice, "analyse --output twice.sgf").exits(0);
    sandbox.write("resigned.sgf", "(;SZ[9]RE[B+R];B[ee])");
    sandbox.python_with(&["pexpect", "pyte"], "play.py", &[GSA]);
    assert_contains(&sandbox.read("interrupted.sgf"), "B[ee]");
    assert!(!sandbox.read("resumed.sgf").contains("RE["));
    let saved = sandbox
        .run("analyse saved.sgf --visits 1 --format json")
        .json();
    let moves: Vec<&str> = "E5 F5 F6 G6 F4 G4 A1 H5 G5 pass pass".split(' ').collect();
    assert_eq!(column(&saved, "move"), moves);
    assert!(saved["result"].is_string());
    assert_contains(&sandbox.read("saved.sgf"), "(;B[cg])");
    assert!(sandbox.path("board.png").exists());
    for property in ["HA[2]", "KM[0.5]", "WR[3d]"] {
        assert_contains(&sandbox.read("handicap.sgf"), property);
    }
}
