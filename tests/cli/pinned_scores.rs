//! Whole games' scores, against numbers that were worked out without gsa.
//!
//! `python3 tests/python/scores.py` prints those numbers again, from the same evaluations.

use crate::sandbox::{Sandbox, assert_near, number, recorded_katago};

/// The script prints six decimals.
const TOLERANCE: f64 = 1e-6;

#[test]
fn a_chess_games_accuracy_follows_the_formula_of_lichess() {
    let analysis = Sandbox::new()
        .run("analyse byrne-fischer.pgn --evals embedded --format json")
        .json();
    assert_near(number(&analysis["white"]["accuracy"]), 89.122527, TOLERANCE);
    assert_near(number(&analysis["black"]["accuracy"]), 95.577272, TOLERANCE);
}

#[test]
fn a_go_games_accuracy_and_gss_follow_their_formulas() {
    let line = format!("analyse game.sgf --format json {}", recorded_katago());
    let analysis = Sandbox::new().run(&line).json();

    let black = &analysis["black"];
    assert_near(number(&black["accuracy"]), 87.202123, TOLERANCE);
    assert_near(number(&black["gss_winrate"]), 7651.258710, TOLERANCE);
    assert_near(number(&black["gss_score_lead"]), 7326.973741, TOLERANCE);
    assert_near(number(&black["gss"]), 7489.116225, TOLERANCE);

    let white = &analysis["white"];
    assert_near(number(&white["accuracy"]), 89.883746, TOLERANCE);
    assert_near(number(&white["gss_winrate"]), 9273.275340, TOLERANCE);
    assert_near(number(&white["gss_score_lead"]), 7723.615573, TOLERANCE);
    assert_near(number(&white["gss"]), 8498.445457, TOLERANCE);
}
