//! `gsa puzzles`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, list, string};
use crate::support::json_lines;

/// White misses a mate in one, and then a free queen.
pub const MISSES: &str = "[White \"Ann\"]\n[Black \"Ben\"]\n\n\
    1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 0-1\n\n\
    [White \"Ann\"]\n[Black \"Cy\"]\n\n\
    1. e4 e5 2. Nf3 Qg5 3. d3 Qg6 0-1\n\n";

fn read(sandbox: &Sandbox, file: &str) -> Vec<Value> {
    json_lines(&sandbox.python("puzzles.py", &[file]))
}

#[test]
fn chess_errors_become_a_study_with_each_position_once() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("ann.pgn", MISSES.to_owned() + &MISSES.replace("Ben", "Dee"));
    let line = "puzzles ann.pgn --player Ann --depth 8";
    sandbox
        .run(&format!("{line} --output set.pgn"))
        .exits(0)
        .says("Wrote 2 puzzles");
    let mut puzzles = read(&sandbox, "set.pgn");
    puzzles.sort_by_key(|puzzle| puzzle["right"].to_string());
    assert_eq!(puzzles[0]["right"][0][0], "Nxg5");
    assert_eq!(puzzles[1]["right"], json!([["Qxf7#"]]));
    assert_eq!(list(&puzzles[1]["wrong"])[..2], ["d3", "Nxh5"]);

    let mates = sandbox.run(&format!("{line} --theme mate")).exits(0).stdout;
    assert_eq!(mates.matches("[FEN ").count(), 1);
    assert_contains(&mates, "White to play and mate in 1.");
    let one = sandbox.run(&format!("{line} --count 1")).exits(0).stdout;
    assert_eq!(one.matches("[FEN ").count(), 1);
    sandbox
        .run(&format!("{line} --theme skewer"))
        .exits(1)
        .says("no error in these games");
    sandbox
        .run(&format!("{line} --output set.pgn"))
        .exits(1)
        .says("--force");
    sandbox.run(&format!("{line} --output set.sgf")).exits(2);
}

#[test]
fn a_hung_piece_is_set_as_a_defence_with_each_move_that_avoids_it() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("ann.pgn", "[White \"Ann\"]\n\n1. e4 d6 2. Qg4 Bxg4 0-1");
    let line = "puzzles ann.pgn --player Ann --depth 8 --theme piece_safety --output set.pgn";
    sandbox.run(line).exits(0);
    let puzzle = &read(&sandbox, "set.pgn")[0];
    assert_eq!(puzzle["wrong"], json!(["Qg4", "Bxg4"]));
    let right = Vec::from_iter(list(&puzzle["right"]).iter().map(|line| string(&line[0])));
    assert!(
        right.contains(&"d4") && right.contains(&"Nf3") && !right.contains(&"Ba6"),
        "{right:?}"
    );
}

#[test]
fn wrong_usage_is_told_before_any_search() {
    let sandbox = Sandbox::new();
    sandbox
        .run("puzzles club.pgn --output set.pdf")
        .exits(2)
        .says(".html, .pgn or .sgf");
    sandbox
        .run("puzzles club.pgn --theme spoon")
        .exits(2)
        .says("misses_fork");
}

#[test]
fn go_errors_become_problems_with_right_and_wrong_branches() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox
        .run("puzzles nine.sgf game.sgf --count 1 --output set.sgf")
        .exits(0);
    let puzzles = read(&sandbox, "set.sgf");
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        let played = string(&puzzle["wrong"][0]);
        assert!(!list(&puzzle["right"]).is_empty());
        assert!(list(&puzzle["right"]).iter().all(|line| line[0] != played));
    }
}

#[test]
fn a_review_without_better_moves_gives_more_than_one_puzzle_a_game() {
    let sandbox = Sandbox::new().with_stockfish();
    let game = "[White \"Ann\"]\n\n1. e4 {[%eval 0]} e5 {[%eval 0]} 2. Nf3 {[%eval 0]} Qg5 {[%eval 9]} \
        3. Nc3 {[%eval 1]} Qd8 {[%eval 1]} 4. Bc4 {[%eval 1]} a6 {[%eval 2]} 5. Nxe5 {[%eval 2]} \
        a5 {[%eval 3]} 6. Qf3 {[%eval 3]} a4 {[%eval #1]} 7. d3 {[%eval 1]} *";
    let line = "puzzles --player Ann --evals embedded --depth 8";
    let puzzles = sandbox.pipe(game, line).exits(0).stdout;
    assert_contains(&puzzles, "Qxf7#");
    assert_contains(&puzzles, "Nxg5");
}
