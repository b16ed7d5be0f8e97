//! What users stored with a release must open in every later one.
//!
//! Never regenerate these fixtures.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, assert_near, longer_games, number, string};
use crate::support::{fixture, json_lines};

/// Whether `new` still has everything in `old`.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old
            .iter()
            .all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn analysis_json_1_opens_whole() {
    let sandbox = Sandbox::new();
    let path = fixture("formats/analysis-1.json");
    let stored = json_lines(&std::fs::read_to_string(&path).unwrap());
    let run = sandbox.run(&format!("analyse {path} --format json"));
    let opened = run.exits(0).lines();
    assert!(holds(&opened.into(), &stored.into()));
    let rated = sandbox.run(&format!("rate {path} --format json")).lines();
    assert_contains(string(&rated[0]["reason"]), "too few moves");
    assert!(rated[2]["estimate"].is_number());
}

#[test]
fn config_1_opens() {
    let config = fixture("formats/config-1.toml");
    let line = format!("analyse club.pgn --format json --config {config}");
    let analysis = Sandbox::new().with_stockfish().run(&line).json();
    assert_eq!(
        analysis["engine"]["budget"],
        "depth 4, at most 2.5 s a position"
    );
    assert_eq!(analysis["classification"]["mode"], "centipawns");
}

fn first_estimate(input: &str, model: &str) -> f64 {
    let line = format!("rate {input} --format json --scale {}", fixture(model));
    number(&Sandbox::new().run(&line).json()["estimate"])
}

#[test]
fn model_1_gives_the_estimate_that_it_gave() {
    let estimate = first_estimate("club.pgn --evals embedded", "formats/model-1.json");
    assert_near(estimate, 1169.51, 0.01);
}

#[test]
fn model_2_gives_the_estimate_that_it_gave() {
    let estimate = first_estimate("game.sgf --no-engine", "formats/model-2.json");
    assert_near(estimate, 3.461, 0.002);
}

#[test]
fn model_3_gives_the_estimates_that_it_gave() {
    let model = fixture("formats/model-3.json");
    let sandbox = Sandbox::new().with_go_network();
    for (input, estimate, on_fox, tolerance) in [
        ("game.sgf --no-engine", -9.850, "5k or below", 0.002),
        ("nine.sgf --no-engine", -13.446, "5k or below", 0.002),
        // KataGo's last digits depend on the processor.
        ("nine.sgf", 5.575, "6d", 0.1),
    ] {
        let line = format!("rate {input} --format json --scale {model}");
        let rating = sandbox.run(&line).json();
        assert_near(number(&rating["estimate"]), estimate, tolerance);
        assert_eq!(rating["other_scales"][0]["label"], on_fox);
    }
}

#[test]
fn model_4_gives_the_estimates_that_it_gave() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox.write("series.pgn", longer_games("Hasty", "Patient", 3));
    let play = "match random random --size 9 --games 1 --max-moves 80 --seed 77 -o random.sgf";
    sandbox.run(play).exits(0);
    for (input, model, estimate, tolerance) in [
        ("game.sgf", "model-4", -0.763, 0.1),
        ("nine.sgf", "model-4", -5.205, 0.1),
        ("random.sgf", "model-4", -34.429, 0.1),
        (
            "longer.pgn --evals embedded",
            "model-4-chess",
            2032.14,
            0.01,
        ),
        (
            "series.pgn --evals embedded",
            "model-4-chess",
            2117.97,
            0.01,
        ),
    ] {
        let model = fixture(&format!("formats/{model}.json"));
        let rating = sandbox.run(&format!("rate {input} --format json --scale {model}"));
        assert_near(number(&rating.json()["estimate"]), estimate, tolerance);
    }
}

#[test]
fn tree_1_gives_the_moves_that_it_gave() {
    let sandbox = Sandbox::new();
    let tree = fixture("formats/tree-1.json");
    for (flags, next) in [
        ("--board 9 --moves 'F5 D5'", "E7"),
        ("--board chess --moves 'e4 e5'", "Nf3"),
    ] {
        let line = format!("explore --format json --tree {tree} {flags}");
        let first = sandbox.run(&line).json();
        assert_eq!(first["move"], next);
        assert_eq!(first["games"], 1);
    }
}
