//! What users stored with a release must open in every later one. Never regenerate these fixtures.

use serde_json::Value;

use crate::sandbox::{Sandbox, number};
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
    let (sandbox, path) = (Sandbox::new(), fixture("formats/analysis-1.json"));
    let stored = json_lines(&std::fs::read_to_string(&path).unwrap());
    assert!(holds(
        &sandbox
            .run(&format!("analyse {path} --format json"))
            .exits(0)
            .lines()
            .into(),
        &stored.into()
    ));
    assert!(sandbox.run(&format!("rate {path} --format json")).json()["estimate"].is_number());
}

#[test]
fn config_1_opens() {
    let analysis = Sandbox::new()
        .run(&format!(
            "analyse club.pgn --format json --config {}",
            fixture("formats/config-1.toml")
        ))
        .json();
    assert_eq!(
        [
            &analysis["engine"]["budget"],
            &analysis["classification"]["mode"]
        ],
        ["depth 4, at most 2.5 s a position", "centipawns"]
    );
}

#[test]
fn model_1_gives_the_estimate_that_it_gave() {
    let line = Sandbox::new()
        .run(&format!(
            "rate club.pgn --evals embedded --format json --scale {}",
            fixture("formats/model-1.json")
        ))
        .json();
    assert!((number(&line["estimate"]) - 1169.51).abs() < 0.01, "{line}");
}

#[test]
fn model_2_gives_the_estimate_that_it_gave() {
    let line = Sandbox::new()
        .run(&format!(
            "rate game.sgf --no-engine --format json --scale {}",
            fixture("formats/model-2.json")
        ))
        .json();
    assert!((number(&line["estimate"]) - 3.461).abs() < 0.002, "{line}");
}

#[test]
fn tree_1_gives_the_moves_that_it_gave() {
    let sandbox = Sandbox::new();
    for (flags, next) in [
        ("--board 9 --moves 'F5 D5'", "E7"),
        ("--board chess --moves 'e4 e5'", "Nf3"),
    ] {
        let line = sandbox
            .run(&format!(
                "explore --format json --tree {} {flags}",
                fixture("formats/tree-1.json")
            ))
            .json();
        assert_eq!((&line["move"], &line["games"]), (&next.into(), &1.into()));
    }
}
