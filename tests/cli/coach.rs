//! `gsa coach`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, club_games, field_of_each, list, number};
use crate::support::fixture;

const HUNG_QUEEN: &str = "1. e4 d5 2. Qg4 Bxg4 0-1";

#[test]
fn a_habit_comes_first_with_examples_that_lead_to_its_moves() {
    let sandbox = Sandbox::new().with_stockfish();
    let mut games = String::new();
    for day in 10..30 {
        games += &format!(
            "[White \"Ann\"]\n[Black \"Guest {day}\"]\n[Date \"2026.11.{day}\"]\n[WhiteElo \"1500\"]\n\
             [Site \"lichess.org\"]\n\n{HUNG_QUEEN}\n\n"
        );
    }
    sandbox.write("ann.pgn", games);
    let run = sandbox
        .run("analyse ann.pgn --depth 8 --format json")
        .exits(0);
    sandbox.write("saved.json", &run.stdout);

    let coached = sandbox.run("coach saved.json --engine nowhere --format json");
    let plan = coached.says("Left out 20 players").json();
    assert_eq!(json!([plan["player"], plan["games"]]), json!(["Ann", 20]));
    let first = &plan["priorities"][0];
    assert_eq!(
        json!([first["tag"], first["clear"]]),
        json!(["allows_hanging_piece", true])
    );
    assert!(number(&first["rate"]) > 5.0 * number(&first["peer_rate"]));
    assert_eq!(list(&first["examples"]).len(), 3);
    for example in list(&first["examples"]) {
        assert_eq!(example["source"], "ann.pgn");
        let game = &run.lines()[number(&example["index"]) as usize];
        assert_eq!(
            game["moves"][number(&example["move"]) as usize]["move"],
            "Qg4"
        );
    }
    let text = sandbox.run("coach ann.pgn --depth 8").exits(0).stdout;
    assert_contains(&text, "1. Hanging pieces. You leave pieces hanging");
    assert_contains(&text, "other 1500s");
}

#[test]
fn one_game_proves_no_weakness() {
    let plans = Sandbox::new()
        .run("coach chess.json go.json --format json")
        .exits(0)
        .lines();
    assert_eq!(plans.len(), 4);
    let priorities = Vec::from_iter(plans.iter().flat_map(|plan| list(&plan["priorities"])));
    assert!(!priorities.is_empty());
    assert!(priorities.iter().all(|priority| priority["clear"] == false));
}

/// The plan for a 1500 who has each of `slips` in one of ten games.
fn plan_after(slips: &[&str]) -> Value {
    let sandbox = Sandbox::new().with_stockfish();
    let mut game = sandbox
        .run("analyse opera.pgn --depth 8 --format json")
        .json();
    game["black"]["name"] = "Ann".into();
    game["black"]["stated_rating"] = 1500.into();
    let mut saved = String::new();
    for guest in 0..10 {
        game["white"]["name"] = format!("Guest {guest}").into();
        game["moves"][29]["tags"] = json!(Vec::from_iter(slips.get(guest)));
        saved += &format!("{game}\n");
    }
    sandbox
        .pipe(saved, "coach --player Ann --format json")
        .json()
}

#[test]
fn one_rare_slip_comes_after_what_happens_again() {
    let mate = "allows_mate";
    let plan = plan_after(&["misses_castling", mate, mate, mate, mate]);
    assert_eq!(
        field_of_each(list(&plan["priorities"]), "tag"),
        ["allows_mate", "misses_castling"]
    );
}

#[test]
fn one_slip_comes_before_what_the_peers_do_more_often() {
    let hanging = "allows_hanging_piece";
    let plan = plan_after(&["allows_capture", hanging, hanging]);
    assert_eq!(
        field_of_each(list(&plan["priorities"]), "tag"),
        ["allows_capture", "allows_hanging_piece"]
    );
}

#[test]
fn openings_and_the_clock_are_summed_up() {
    let sandbox = Sandbox::new();
    let quick = club_games("Ann", "Ben", 3).replace("0:09:41", "0:09:48");
    let flagged = club_games("Ann", "Cy", 1).replace("7... Nf3# { [%clk 0:09:33] }", "");
    let games = format!("{quick}[Termination \"Time forfeit\"]\n{flagged}");
    let plan = sandbox
        .pipe(games, "coach --player Ann --evals embedded --format json")
        .json();
    let opening = &plan["openings"][0];
    let fields = json!([
        opening["side"],
        opening["name"],
        opening["games"],
        opening["score"]
    ]);
    assert_eq!(fields, json!(["white", "Italian Game", 4, 0.0]));
    assert_eq!(opening["repeated_errors"][0]["times"], 4);

    let clock = &plan["clock"];
    assert_eq!(
        json!([clock["losses"], clock["losses_on_time"]]),
        json!([4, 1])
    );
    assert_eq!(
        field_of_each(list(&clock["rushed_examples"]), "label")[0],
        "5. Nxf7??"
    );
    assert_eq!(clock["rushed_examples"][0]["seconds"], 2.0);
}

#[test]
fn a_class_is_told_what_it_shares() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "games.pgn",
        club_games("Ann", "X", 4) + &club_games("Ben", "X", 4),
    );
    sandbox.write("class.txt", "Ann\nBen\n");
    let run = sandbox
        .run("coach games.pgn --roster class.txt --evals embedded")
        .exits(0);
    let (_, shared) = run.stdout.split_once("Shared weaknesses").unwrap();
    assert_contains(shared, ": Ann and Ben");
}

#[test]
fn reviews_saved_before_there_were_reasons_are_coached_with_a_warning() {
    let line = format!("coach {}", fixture("formats/analysis-1.json"));
    let run = Sandbox::new()
        .run(&line)
        .exits(0)
        .says("no reasons were saved");
    assert_contains(&run.stdout, "Priorities");
}
