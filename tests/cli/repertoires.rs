//! `--repertoire`, and the built-in joseki.

use serde_json::json;

use crate::sandbox::{
    Sandbox, assert_contains, assert_lacks, club_games, field_of_each, list, string,
};
use crate::support::json_lines;

const STUDY: &str = "[Event \"Study: Introduction\"]\n\n{ Read this first. } *\n\n\
    [Event \"Study: Italian\"]\n\n\
    1. e4 e5 2. Bc4 Nc6 (2... Nf6 3. d3) 3. Nf3 Nd4 (3... Bc5 4. c3) 4. Nxd4 (4. Nxe5? Qg5) exd4 *\n";

fn with_study() -> Sandbox {
    let sandbox = Sandbox::new();
    let sicilian =
        "[White \"Ann\"]\n[Black \"Cy\"]\n\n1. e4 { [%eval 0.3] } c5 { [%eval 0.3] } 0-1\n";
    sandbox.write("games/ann.pgn", club_games("Ann", "Ben", 3) + sicilian);
    sandbox.write("games/study.pgn", STUDY);
    sandbox
}

#[test]
fn each_game_tells_who_left_first_and_a_transposition_has_not() {
    let line = "coach games --player Ann --evals embedded --repertoire games/study.pgn";
    let sandbox = with_study();
    let book = &sandbox.run(&format!("{line} --format json")).json()["repertoire"];
    let firsts = list(&book["games"])
        .iter()
        .map(|game| &game["departures"][0]);
    let firsts =
        Vec::from_iter(firsts.map(|own| json!([own["played"], own["by_player"], own["expected"]])));
    assert_eq!(firsts[0], json!(["Nxe5", true, ["Nxd4"]]));
    assert_eq!(firsts[3], json!(["c5", false, ["e5"]]));
    assert_eq!(field_of_each(list(&book["forgotten"]), "times"), [3]);
    let text = sandbox.run(line).exits(0).stdout;
    assert_contains(
        &text,
        "You were the first to leave the repertoire in 3 of 4 games",
    );
}

#[test]
fn a_forgotten_place_becomes_homework() {
    let line =
        "puzzles games --player Ann --depth 8 --repertoire games/study.pgn --theme repertoire";
    let chapter = with_study().with_stockfish().run(line).exits(0).stdout;
    assert_eq!(chapter.matches("[FEN ").count(), 1);
    assert_contains(&chapter, "4. Nxd4 $1");
}

#[test]
fn a_faulty_repertoire_is_named_before_any_game_is_read() {
    let sandbox = with_study();
    sandbox.write("bad.pgn", STUDY.replace("3. d3", "3. d5"));
    sandbox.write("empty.pgn", "");
    let run = |file: &str| {
        sandbox
            .run(&format!("coach games --repertoire {file}"))
            .exits(1)
    };
    run("bad.pgn").says("bad.pgn, game 2: in a variation, 3. d5 is illegal");
    run("empty.pgn").says("empty.pgn has no moves");
    run("none.pgn").says("none.pgn: cannot read it");
}

#[test]
fn a_go_corner_is_held_against_a_file_or_else_against_professionals() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox.write(
        "ann.sgf",
        "(;SZ[19]KM[6.5]PB[Ann]PW[Ben];B[dp];W[cq];B[br];W[pd];B[qf];W[qg])",
    );
    sandbox.write("joseki.sgf", "(;SZ[19](;B[pd];W[qc];B[qd]))");
    let told = |flags: &str| {
        let plan = sandbox
            .run(&format!("coach ann.sgf --player Ann --format json {flags}"))
            .json();
        string(&plan["repertoire"]["games"][0]["text"]).to_owned()
    };
    let builtin = told("");
    assert_contains(
        &builtin,
        "You left joseki at move 3 with B2; professionals play ",
    );
    assert_contains(&builtin, "Your opponent left joseki at move 6 with R13");
    assert_contains(
        &told("--repertoire joseki.sgf"),
        "You left the repertoire at move 3 with B2; it has ",
    );
    assert_lacks(&sandbox.run("coach ann.sgf --player Ann").stdout, "4-4");

    let set =
        sandbox.run("puzzles ann.sgf --player Ann --repertoire joseki.sgf --theme repertoire");
    let problem = set.exits(0).stdout;
    assert!(
        ["VW[ak:is]", "B[cp]", "B[dq]"]
            .iter()
            .all(|part| problem.contains(part)),
        "{problem}"
    );
}

#[test]
fn explore_reads_the_professionals_corners_on_the_large_board() {
    let answers = |moves: &str| {
        let line = format!("explore --board 19 --format json --moves '{moves}'");
        json_lines(&Sandbox::new().run(&line).exits(0).stdout)
    };
    let (upper_right, lower_left) = (answers("Q16 R14"), answers("Q16 D4 F3"));
    assert_eq!(
        field_of_each(&upper_right, "games"),
        field_of_each(&lower_left, "games")
    );
    assert_eq!(
        [&upper_right[0]["move"], &lower_left[0]["move"]],
        ["O17", "C6"]
    );
    assert_eq!(upper_right[0]["black_wins"], lower_left[0]["white_wins"]);
}
