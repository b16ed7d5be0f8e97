//! Go ranks on each scale and board, and with any network.

use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::sandbox::{
    Sandbox, assert_contains, assert_near, field_of_each, list, number, recorded_katago,
    warning_codes,
};
use crate::support::engines;

fn width(estimate: &Value) -> f64 {
    number(&estimate["high"]) - number(&estimate["low"])
}

#[test]
fn an_ogs_file_is_rated_on_its_scale_and_shows_the_matching_ranks() {
    let sandbox = Sandbox::new();
    let place = "GM[1]PC[OGS: https://online-go.com/game/1]";
    sandbox.write("ogs.sgf", sandbox.read("game.sgf").replace("GM[1]", place));
    let mut ratings = sandbox
        .run("rate ogs.sgf --no-engine --format json")
        .lines();
    ratings.sort_by(|a, b| number(&a["estimate"]).total_cmp(&number(&b["estimate"])));
    let [weaker, stronger] = [&ratings[0], &ratings[1]];
    assert_eq!(weaker["scale"], "ogs");
    let others = list(&weaker["other_scales"]);
    assert_eq!(field_of_each(others, "scale"), ["kgs", "fox", "egf", "aga"]);
    for (lower, higher) in others.iter().zip(list(&stronger["other_scales"])) {
        assert_near(number(&lower["estimate"]), number(&weaker["estimate"]), 3.0);
        assert!(number(&lower["estimate"]) < number(&higher["estimate"]));
    }
}

#[test]
fn a_small_board_gets_a_rank_with_a_wider_interval() {
    let sandbox = Sandbox::new().with_go_network();
    let small = sandbox.run("rate nine.sgf --format json").json();
    let large = sandbox.run("rate game.sgf --format json").json();
    assert_eq!(small["from_moves_alone"], false);
    assert!(width(&small) > width(&large), "{small} and {large}");
}

#[test]
fn a_review_on_another_network_is_rated_with_the_small_one() {
    let sandbox = Sandbox::new().with_go_network();
    // Unpacked, the file has another hash, and so counts as another network.
    let mut network = Vec::new();
    let packed = std::fs::File::open(engines::go_network()).unwrap();
    GzDecoder::new(packed).read_to_end(&mut network).unwrap();
    sandbox.write("other.bin", network);

    let analysis = sandbox
        .run("analyse nine.sgf --visits 1 --model other.bin --format json")
        .json();
    assert_eq!(analysis["engine"]["network"], "other");
    let estimate = &analysis["black"]["estimate"];
    assert_eq!(estimate["from_moves_alone"], false);
    let usual = sandbox.run("rate nine.sgf --format json").json();
    assert_eq!(estimate["estimate"], usual["estimate"]);
}

#[test]
fn without_the_small_network_the_rank_rests_on_the_moves_and_says_so() {
    let sandbox = Sandbox::new();
    let line = format!("analyse game.sgf --format json {}", recorded_katago());
    let run = sandbox.run_without_networks(&line).says("gsa setup go");
    sandbox.write("saved.json", &run.stdout);
    let analysis = run.json();
    assert_eq!(warning_codes(&analysis), ["rating_from_moves_alone"]);
    let estimate = &analysis["black"]["estimate"];
    assert_eq!(estimate["from_moves_alone"], true);
    for input in ["game.sgf --no-engine", "saved.json"] {
        let rating = sandbox.run(&format!("rate {input} --format json")).json();
        assert_eq!(rating["estimate"], estimate["estimate"]);
    }
}

#[test]
fn a_review_without_an_estimate_says_why() {
    let sandbox = Sandbox::new().with_go_network();
    let game = "(;SZ[9]KM[7]RU[Chinese];B[ee];W[gc])";
    for format in ["text", "csv"] {
        let run = sandbox.pipe(game, &format!("analyse --visits 1 --format {format}"));
        assert_contains(&run.exits(0).stdout, "too few moves");
    }
}

#[test]
fn evidence_saved_with_another_model_is_found_anew() {
    let sandbox = Sandbox::new().with_go_network();
    let mut analysis = sandbox
        .run("analyse nine.sgf --visits 1 --format json")
        .json();
    let fresh = number(&analysis["black"]["estimate"]["estimate"]);
    for side in ["black", "white"] {
        analysis[side]["evidence"]["choices"]["preferences"] = "another".into();
    }
    sandbox.write("saved.json", analysis.to_string());
    let line = "rate saved.json --format json";
    assert_eq!(number(&sandbox.run(line).json()["estimate"]), fresh);
    let without_an_engine = Sandbox::new().pipe(analysis.to_string(), "rate --format json");
    assert_eq!(without_an_engine.exits(0).json()["from_moves_alone"], true);
}
