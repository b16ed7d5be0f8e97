//! Rosters, filters, games that come twice, and the CSV that a teacher sorts.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, club_games, field_of_each};

/// Ann has two accounts, and plays Ben under one of them.
fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("games/a.pgn", club_games("ann99", "Stranger", 3));
    let slow = club_games("big_ben", "AnnL", 2).replace("600+0", "1800+0");
    sandbox.write("games/b.pgn", slow.replace("2026.11", "2025.03"));
    sandbox.write(
        "games/class.csv",
        "\u{feff}Name;Lichess;Chess.com\r\nAnn Lee;ann99;annl\r\nBen;big_ben;\r\nCy;cy;\r\n",
    );
    sandbox
}

fn games_by_player(sandbox: &Sandbox, flags: &str) -> Value {
    let run = sandbox.run(&format!(
        "coach games --evals embedded --format json {flags}"
    ));
    let plans = run.exits(0).lines();
    plans
        .iter()
        .map(|plan| json!([plan["player"], plan["games"]]))
        .collect()
}

#[test]
fn a_roster_pools_each_persons_accounts_and_leaves_the_others_out() {
    let sandbox = class();
    let roster = "--roster games/class.csv";
    assert_eq!(
        games_by_player(&sandbox, roster),
        json!([["Ann Lee", 5], ["Ben", 2]])
    );
    assert_eq!(
        games_by_player(&sandbox, &format!("{roster} --player ben")),
        json!([["Ben", 2]])
    );
    let run = sandbox.run(&format!(
        "rate games --evals embedded --format json {roster}"
    ));
    let ratings = run.exits(0).says("Cy").lines();
    assert_eq!(field_of_each(&ratings, "player"), ["Ann Lee", "Ben"]);
    assert_eq!(ratings[0]["names"], json!(["ann99", "AnnL"]));
    sandbox
        .run(&format!("rate games {roster} --player Dee"))
        .exits(2)
        .says("Dee is not in");
    sandbox
        .run("rate games --roster lost.csv")
        .exits(1)
        .says("lost.csv");
}

#[test]
fn repeated_player_flags_are_one_person_whose_names_are_listed() {
    let run = class().run("rate games --evals embedded --player ann99 --player big_ben");
    assert_contains(&run.exits(0).stdout, "as ann99 and big_ben");
}

#[test]
fn filters_narrow_each_persons_games() {
    let sandbox = class();
    for (flags, expected) in [
        ("--since 2026-11-02", json!([["Ann Lee", 2]])),
        ("--until 2025", json!([["Ann Lee", 2], ["Ben", 2]])),
        (
            "--since 2025-03-02 --until 2026.11.01",
            json!([["Ann Lee", 2], ["Ben", 1]]),
        ),
        ("--last 1", json!([["Ann Lee", 1], ["Ben", 1]])),
        ("--speed rapid", json!([["Ann Lee", 3]])),
        ("--colour black", json!([["Ann Lee", 2]])),
    ] {
        let found = games_by_player(&sandbox, &format!("--roster games/class.csv {flags}"));
        assert_eq!(found, expected, "{flags}");
    }
    sandbox
        .run("stats games --since 2027")
        .exits(1)
        .says("a date in that range");
    sandbox.run("stats games --since yesterday").exits(2);
}

#[test]
fn the_last_games_are_the_latest_by_date_also_from_a_pipe() {
    let sandbox = class();
    let games = sandbox.read("games/a.pgn") + &sandbox.read("games/b.pgn");
    let run = sandbox
        .pipe(games, "analyse --evals embedded --format json --last 2")
        .exits(0);
    assert_eq!(
        field_of_each(&run.lines(), "date"),
        ["2026-11-02", "2026-11-03"]
    );
}

#[test]
fn a_game_that_comes_twice_counts_once_for_a_player() {
    let sandbox = class();
    let saved = sandbox
        .run("analyse games/a.pgn --evals embedded --format json")
        .exits(0);
    sandbox.write("games/saved.json", saved.stdout);
    sandbox.write(
        "games/copy.pgn",
        sandbox.read("games/a.pgn").replace("A known trap.", ""),
    );
    assert_eq!(
        games_by_player(&sandbox, "--player ann99"),
        json!([["ann99", 3]])
    );
    let run = sandbox.run("rate games --evals embedded --player ann99 --format json");
    assert_eq!(run.says("6 games that came twice").json()["games"], 3);
}

fn rows(sandbox: &Sandbox, line: &str) -> Vec<HashMap<String, String>> {
    let text = sandbox.run(line).exits(0).stdout;
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn csv_has_the_games_circumstances_and_a_form_with_a_row_a_move() {
    let sandbox = Sandbox::new();
    let tags = "[Site \"https://lichess.org/abcd1234\"]\n[Termination \"Time forfeit\"]\n";
    let game = sandbox
        .read("club.pgn")
        .replace("7... Nf3# { [%clk 0:09:33] }", "");
    sandbox.write("game.pgn", tags.to_owned() + &game);
    let sides = rows(&sandbox, "analyse game.pgn --evals embedded --format csv");
    let columns = [
        "address",
        "eco",
        "time_control",
        "termination",
        "opponent_rating",
        "score",
    ];
    let cells = columns.map(|column| sides[0][column].as_str());
    assert_eq!(
        cells,
        [
            "https://lichess.org/abcd1234",
            "C50",
            "600+0",
            "time",
            "1400",
            "0"
        ]
    );
    assert_contains(&sides[0]["opening_name"], "Italian Game");

    let moves = rows(
        &sandbox,
        "analyse game.pgn --evals embedded --format moves-csv",
    );
    assert_eq!(moves.len(), 13);
    let cells = ["player", "move", "judgement", "seconds"].map(|column| moves[8][column].as_str());
    assert_eq!(cells, ["Hasty", "Nxf7", "blunder", "9"]);
}

#[test]
fn a_players_tree_has_their_own_moves_and_score() {
    let game =
        |white, black, moves| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n");
    let games = game("Ann", "X", "1. e4 e5 0-1")
        + &game("Y", "Ann", "1. e4 c5 1-0")
        + &game("Z", "Ann", "1. d4 d5 1-0");
    let sandbox = Sandbox::new();
    for (moves, own) in [("", "e4"), ("e4", "c5")] {
        let run = sandbox.pipe(
            &games,
            &format!("explore --player Ann --format json --moves '{moves}'"),
        );
        let found = Vec::from_iter(
            run.exits(0)
                .lines()
                .iter()
                .map(|next| json!([next["move"], next["games"], next["player_score"]])),
        );
        assert_eq!(found, [json!([own, 1, 0.0])]);
    }
}
