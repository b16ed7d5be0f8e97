//! `gsa stats`, `explore`, `score`, `match` and `play`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, column, number, warning_codes};
use crate::support::GSA;

const FOUR_GAMES: &str = "(;SZ[9]PB[Ann]RE[B+4];B[cc];W[gg];B[ee])(;SZ[9]PW[ann]RE[W+R];B[gc];W[cg])\
                          (;SZ[9]PB[Ann]RE[W+10];B[ee];W[cg];B[gc];W[])(;SZ[19]RE[0];B[cc])";

#[test]
fn stats_count_results_endings_and_lengths() {
    let sandbox = Sandbox::new();
    let lines = sandbox
        .pipe(
            format!("{FOUR_GAMES}\n{}", sandbox.read("club.pgn")),
            "stats --format json",
        )
        .exits(0)
        .lines();
    let go = &lines[0];
    assert_eq!(
        ["games", "black_wins", "white_wins", "draws"].map(|field| &go[field]),
        [4, 1, 2, 1]
    );
    assert_eq!(
        ["total", "mean", "sd", "p80"].map(|field| number(&go["moves"][field])),
        [10.0, 2.5, 1.25_f64.sqrt(), 4.0]
    );
    assert_eq!(
        (&go["endings"], &go["margins"]["mean"]),
        (&json!({"count": 3, "resignation": 1}), &json!(7.0))
    );
    assert_eq!(lines[1]["endings"], json!({"checkmate": 1}));
    let own = sandbox
        .pipe(FOUR_GAMES, "stats --player ANN")
        .exits(0)
        .stdout;
    assert!(
        own.contains("As Black: 2 games, 1 won, 1 lost") && own.contains("As White: 1 game, 1 won"),
        "{own}"
    );
    let csv = sandbox.pipe(FOUR_GAMES, "stats --format csv").stdout;
    assert_eq!(
        csv::Reader::from_reader(csv.as_bytes())
            .records()
            .map(Result::unwrap)
            .count(),
        1
    );
}

#[test]
fn a_tree_merges_mirrors_and_transpositions_keeps_boards_apart_and_grows() {
    let sandbox = Sandbox::new();
    sandbox
        .pipe(FOUR_GAMES, "explore --output own.tree")
        .exits(0);
    let list = |flags: &str| {
        let lines = sandbox
            .run(&format!("explore --tree own.tree --format json {flags}"))
            .exits(0)
            .lines();
        lines
            .iter()
            .map(|line| {
                ["move", "games", "win_rate", "mean_margin"]
                    .map(|field| line[field].clone())
                    .to_vec()
            })
            .collect::<Value>()
    };
    assert_eq!(
        list("--board 9"),
        json!([["G7", 2, 0.5, 4.0], ["E5", 1, 0.0, -10.0]])
    );
    assert_eq!(
        list("--board 9 --moves 'C3 G7'"),
        json!([["E5", 2, 0.5, -3.0]])
    );
    assert_eq!(list("--board 19"), json!([["R17", 1, 0.5, 0.0]]));
    sandbox
        .run("explore --tree own.tree")
        .exits(2)
        .says("19x19, 9x9");

    sandbox
        .pipe(
            "1. e4 e6 2. d4 d5 1-0\n1. d4 e6 2. e4 d5 0-1",
            "explore --tree own.tree --output own.tree",
        )
        .exits(0);
    assert_eq!(
        list("--board chess --moves '1. e4 e6 2. d4'"),
        json!([["d5", 2, 0.5, null]])
    );
    assert_eq!(list("--board 9")[0][1], 2);
    assert!(
        number(&sandbox.run("explore --format json").json()["games"]) > 500.0,
        "the built-in tree"
    );
}

/// A game that is only its final position.
fn position(root: &str, rows: &[&str]) -> String {
    let stones = |wanted: char| {
        let cells = ('a'..)
            .zip(rows)
            .flat_map(|(y, row)| ('a'..).zip(row.chars()).map(move |(x, cell)| (x, y, cell)));
        cells
            .filter(|&(.., cell)| cell == wanted)
            .map(|(x, y, _)| format!("[{x}{y}]"))
            .collect::<String>()
    };
    format!("(;SZ[9]{root}AB{}AW{};B[];W[])", stones('X'), stones('O'))
}

#[test]
fn a_count_removes_dead_stones_and_ignores_the_recorded_result() {
    let sandbox = Sandbox::new();
    let mut rows = ["....XO..."; 9];
    rows[0] = "O...XO...";
    // Territory: 36 and a prisoner against 27. Area: 45 against 36.
    for (rules, lead) in [("Japanese", 3.5), ("Chinese", 2.5)] {
        for flag in ["", "--no-engine"] {
            let score = sandbox
                .pipe(
                    position(&format!("KM[6.5]RU[{rules}]RE[W+50]TW[bb]"), &rows),
                    &format!("score --format json {flag}"),
                )
                .json();
            assert_eq!(
                (
                    number(&score["lead"]),
                    &score["dead"],
                    warning_codes(&score).len()
                ),
                (lead, &json!(["A9"]), 0),
                "{rules} {flag}"
            );
        }
    }
    sandbox
        .pipe(position("KM[6.5]", &rows), "score --output counted.svg")
        .exits(0);
    assert!(sandbox.read("counted.svg").contains("B+3.5"));
    sandbox
        .run("score game.sgf --no-engine")
        .exits(0)
        .says("rougher")
        .says("game_unfinished");
    sandbox.run("score club.pgn").exits(1).says("only Go games");
}

#[test]
fn eyes_in_seki_are_no_territory() {
    let mut rows = ["....XO..."; 9];
    // Two groups of one eye each share the liberty at C9.
    rows[..3].copy_from_slice(&[".X.O.OXO.", "XXXOOOXO.", "OOOXXXXO."]);
    rows[3..].fill("..OX..XO.");
    let score = Sandbox::new()
        .pipe(position("KM[0]RU[Japanese]", &rows), "score --format json")
        .json();
    assert_eq!(
        (&score["dead"], &score["territory"]),
        (&json!([]), &json!({"black": 12, "white": 21}))
    );
}

#[test]
fn a_match_repeats_by_its_seed_saves_its_games_and_learns() {
    let sandbox = Sandbox::new();
    let line = "match tree random --games 10 --trials 3 --seed 7 --format json";
    let run = sandbox
        .run(&format!(
            "{line} --output games.sgf --plot trials.svg --learn learned.tree"
        ))
        .exits(0);
    assert!(
        sandbox.run(line).stdout == run.stdout
            && sandbox.read("trials.svg").matches("<circle").count() == 3
    );
    let lines = run.lines();
    assert!(
        lines[0]["games"] == 30
            && lines[1]["games"] == 15
            && number(&lines[0]["low"]) < number(&lines[0]["win_rate"])
    );
    let record = sandbox
        .run("stats games.sgf --player tree --format json")
        .json();
    assert_eq!(record["player"]["black"]["wins"], lines[1]["wins"]);
    let games = |flags: &str| {
        sandbox
            .run(&format!("explore --format json {flags}"))
            .lines()
            .iter()
            .map(|line| number(&line["games"]))
            .sum::<f64>()
    };
    assert_eq!(games("--tree learned.tree"), games("") + 30.0);
    sandbox
        .run("match random random --max-moves 5")
        .exits(0)
        .says("cut 1 game short");
}

#[test]
fn katago_beats_the_random_player() {
    assert_eq!(
        Sandbox::new()
            .run("match katago random --games 2 --seed 1 --size 7 --format json")
            .json()["wins"],
        2
    );
}

#[test]
fn a_sitting_in_a_terminal_ends_in_a_file_that_reads_back() {
    let sandbox = Sandbox::new();
    sandbox.python_with(&["pexpect", "pyte"], "play.py", &[GSA]);
    let saved = sandbox
        .run("analyse saved.sgf --visits 1 --format json")
        .json();
    assert_eq!(
        column(&saved, "move"),
        [
            "E5", "F5", "F6", "G6", "F4", "G4", "A1", "H5", "G5", "pass", "pass"
        ]
    );
    assert!(
        saved["result"].is_string()
            && sandbox.read("saved.sgf").contains("(;B[cg])")
            && sandbox.path("board.png").exists()
    );
}
