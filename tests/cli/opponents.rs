//! Players with a rank, and handicaps.

use crate::sandbox::{Sandbox, assert_contains, column, field_of_each, number, warning_codes};

#[test]
fn a_dan_beats_a_beginner_in_games_that_end_by_passing_and_repeat_by_the_seed() {
    let sandbox = Sandbox::new().with_go_network();
    let line = "match 5d 25k --games 6 --seed 1 --format json";
    let run = sandbox.run(&format!("{line} --output games.sgf"));
    let standing = run.never_says("short").json();
    assert!(number(&standing["wins"]) >= 5.0, "{standing}");
    sandbox.run(&format!("{line} --output again.sgf")).exits(0);
    assert_eq!(sandbox.read("again.sgf"), sandbox.read("games.sgf"));

    for count in sandbox.run("score games.sgf --format json").lines() {
        assert!(warning_codes(&count).is_empty(), "{count}");
    }
    let lengths = sandbox.run("stats games.sgf --format json").json();
    assert!(number(&lengths["moves"]["mean"]) < 110.0, "{lengths}");
    let ratings = sandbox.run("rate games.sgf --format json").lines();
    assert_eq!(field_of_each(&ratings, "stated_rating"), [5.0, -24.0]);
    assert!(number(&ratings[0]["low"]) > number(&ratings[1]["high"]));
}

#[test]
fn the_lower_rank_takes_the_handicap() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox
        .run("match 1d 15k --handicap 3 --games 2 --max-moves 6 --output games.sgf")
        .exits(0);
    let analyses = sandbox
        .run("analyse games.sgf --visits 1 --format json")
        .lines();
    assert_eq!(analyses.len(), 2);
    for analysis in &analyses {
        assert_eq!(analysis["black"]["stated_rank"], "15k");
        assert_eq!(analysis["handicap"], 3);
        assert_eq!(analysis["komi"], 0.5);
        assert_eq!(column(analysis, "side")[0], "white");
    }
}

#[test]
fn a_rank_or_a_handicap_that_cannot_be_played_is_refused() {
    let sandbox = Sandbox::new();
    for (line, words) in [
        ("match 31k random", "30k to 9d"),
        ("match 5kilos random", "30k to 9d"),
        ("match 1p random", "30k to 9d"),
        ("match 5k random --size 21", "21x21"),
        ("match random random --size 5 --handicap 9", "no places"),
    ] {
        assert_contains(&sandbox.run(line).exits(2).stderr, words);
    }
}
