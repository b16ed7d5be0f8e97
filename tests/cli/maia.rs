//! Maia's networks: getting them, rating with them, and doing without.

use std::path::Path;

use crate::sandbox::{Sandbox, assert_near, field_of_each, number};
use crate::support::engines::maia_folder;
use crate::support::server::serve;
use crate::support::{corpus, fixture, unpack};

const MISSING: &str = "[maia_missing]";

#[test]
fn without_the_networks_gsa_says_so_once_and_still_rates() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .run("rate longer.pgn opera.pgn --no-engine --format json")
        .exits(0);
    assert_eq!(run.stderr.matches(MISSING).count(), 1, "{}", run.stderr);
    for line in run.says("gsa setup").lines() {
        assert!(line["estimate"].is_number());
        assert_eq!(line["with_maia"], false);
    }
}

#[test]
fn a_run_that_has_no_use_for_maia_does_not_miss_it() {
    let sandbox = Sandbox::new();
    for line in [
        "rate longer.pgn --no-engine --no-maia",
        "rate game.sgf --no-engine",
        "rate longer.pgn --evals embedded --by rank",
        "analyse longer.pgn --evals embedded",
    ] {
        sandbox.run(line).exits(0).never_says(MISSING);
    }
    sandbox
        .run("analyse longer.pgn --evals embedded --maia")
        .exits(0)
        .says(MISSING);
}

#[test]
fn a_download_that_fails_or_is_forged_leaves_nothing_and_stops_nothing() {
    let forger = serve(|_| Some(b"no network".to_vec()));
    for (origin, words) in [(forger, "SHA-256"), (serve(|_| None), "404")] {
        let sandbox = Sandbox::new().with_stockfish();
        let mirror = format!("GSA_DOWNLOAD_URL={origin}");
        for line in ["setup chess", "rate longer.pgn --no-engine --install"] {
            sandbox
                .run_with(&mirror, line)
                .exits(0)
                .says(words)
                .says(MISSING);
        }
        assert!(!sandbox.path("data/maia").exists());
    }
}

#[test]
fn a_named_folder_is_never_written_to() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/maia-1100.pb.gz", "damaged");
    sandbox
        .run_with("GSA_MAIA_DIR=mine", "rate longer.pgn --no-engine --install")
        .exits(0)
        .says("maia-1100.pb.gz is not the published network")
        .never_says("Installing");
    assert_eq!(sandbox.read("mine/maia-1100.pb.gz"), "damaged");
}

#[test]
#[ignore = "needs the corpus"]
fn the_networks_are_downloaded_once_and_mended_when_damaged() {
    let origin = serve(|path| std::fs::read(maia_folder().join(Path::new(path).file_name()?)).ok());
    let mirror = format!("GSA_DOWNLOAD_URL={origin}");
    let sandbox = Sandbox::new().with_stockfish();
    sandbox
        .run_with(&mirror, "setup chess")
        .exits(0)
        .says("Installing Maia")
        .says("open with e4");
    let line = "rate longer.pgn --no-engine --install --format json";
    let rating = sandbox.run(line).never_says("Installing").json();
    assert_eq!(rating["with_maia"], true);

    sandbox.write("data/maia/maia-1900.pb.gz", "cut short");
    assert_eq!(sandbox.run_with(&mirror, line).json(), rating);
}

#[test]
#[ignore = "needs the corpus"]
fn rating_saved_json_brings_maia_in_and_saved_appraisals_need_no_networks() {
    let sandbox = Sandbox::new().with_maia();
    let rated = sandbox
        .run("rate longer.pgn --evals embedded --format json")
        .json();
    assert_eq!(rated["with_maia"], true);

    let line = "analyse longer.pgn --evals embedded --format json";
    let quick = sandbox.run(line);
    assert_eq!(quick.lines()[0]["white"]["estimate"]["with_maia"], false);
    assert_eq!(
        sandbox.pipe(&quick.stdout, "rate --format json").json(),
        rated
    );

    let full = sandbox.run(&format!("{line} --maia"));
    assert_eq!(
        Sandbox::new()
            .pipe(&full.stdout, "rate --format json")
            .json(),
        rated
    );
}

#[test]
#[ignore = "needs the corpus"]
fn odd_games_are_rated_with_maia_too() {
    let sandbox = Sandbox::new().with_maia();
    for name in [
        "chess960",
        "null-moves-chessbase",
        "lichess-study-fen-black",
    ] {
        let path = corpus(&format!("chess/wild/{name}.pgn")).unwrap();
        let line = format!("rate {} --no-engine --format json", path.display());
        for rating in sandbox.run(&line).exits(0).lines() {
            assert_eq!(
                rating["with_maia"],
                rating["estimate"].is_number(),
                "{name}"
            );
            assert_eq!(
                rating["reason"].is_null(),
                rating["estimate"].is_number(),
                "{name}"
            );
        }
    }
}

/// A network that is read wrongly in any way matches far fewer moves.
#[test]
#[ignore = "needs the corpus"]
fn matching_uses_maia_which_plays_half_of_peoples_moves() {
    let games = unpack(&corpus("chess/lichess-2026.pgn.gz").unwrap());
    let first: Vec<&str> = games.split("[Event").take(7).collect();
    let line = "rate --method match --by game --format json";
    let sides = Sandbox::new()
        .with_maia()
        .pipe(first.join("[Event"), line)
        .exits(0)
        .lines();
    assert_eq!(field_of_each(&sides, "scale"), ["Maia"; 12]);
    let rates: f64 = sides.iter().map(|side| number(&side["match_rate"])).sum();
    assert_near(rates / 12.0, 0.52, 0.07);
}

/// Never regenerate its fixture.
#[test]
#[ignore = "needs the corpus"]
fn model_3_with_an_appraiser_gives_the_estimate_that_it_gave() {
    let model = fixture("formats/model-3-chess.json");
    let line = format!("rate club.pgn --evals embedded --format json --scale {model}");
    let rating = Sandbox::new().with_maia().run(&line).json();
    assert_eq!(rating["with_maia"], true);
    assert_near(number(&rating["estimate"]), 1280.9, 0.5);
}

#[test]
#[ignore = "needs the corpus"]
fn a_club_fits_an_appraiser_that_beats_the_moves_alone() {
    let games = unpack(&corpus("chess/train-blitz.pgn.gz").unwrap());
    let some: Vec<&str> = games.split("[Event").step_by(12).collect();
    let line = "calibrate --no-engine --without patterns --output club.json";
    let table = Sandbox::new()
        .with_maia()
        .pipe(some.join("[Event"), line)
        .exits(0)
        .stdout;
    let error = |evidence: &str| -> f64 {
        let row = table
            .lines()
            .find(|row| row.starts_with(&format!("{evidence}  ")))
            .unwrap();
        row.split_whitespace().nth_back(2).unwrap().parse().unwrap()
    };
    assert!(
        error("moves alone, Maia") < 0.85 * error("moves alone"),
        "{table}"
    );
}
