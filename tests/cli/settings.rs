//! Flags, variables, the config file, and what the binary says about itself.

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox, assert_contains, recorded_katago, string};
use crate::support::files::in_project;
use crate::support::fixture;

/// The budget of a review under the config file `own.toml`.
fn budget(sandbox: &Sandbox, variables: &str, flags: &str) -> String {
    sandbox.write("short.pgn", "1. e4 e5");
    let line = format!("analyse short.pgn --config own.toml --format json {flags}");
    let analysis = sandbox.run_with(variables, &line).json();
    string(&analysis["engine"]["budget"]).to_owned()
}

#[test]
fn a_flag_beats_a_variable_and_that_beats_the_config_file() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write(
        "own.toml",
        "depth = 3\ntime = 9\nengine-option = [\"Hash=8\"]\n",
    );
    assert_eq!(budget(&sandbox, "", ""), "depth 3, at most 9 s a position");
    assert_eq!(
        budget(&sandbox, "GSA_DEPTH=4", ""),
        "depth 4, at most 9 s a position"
    );
    assert_eq!(
        budget(&sandbox, "GSA_DEPTH=4", "--nodes 500"),
        "nodes 500, at most 9 s a position"
    );
    assert_eq!(
        budget(&sandbox, "", "--preset deep --depth 2"),
        "depth 2, at most 15 s a position"
    );
    sandbox
        .run_with("GSA_ENGINE=./from-variable", "analyse club.pgn")
        .exits(3)
        .says("from-variable");
}

#[test]
fn a_preset_sets_aside_only_the_budgets_below_it() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("own.toml", "depth = 3\ntime = 9\npreset = \"deep\"");
    assert_eq!(budget(&sandbox, "", ""), "depth 3, at most 9 s a position");
    assert_eq!(
        budget(&sandbox, "GSA_PRESET=fast", ""),
        "depth 9, up to depth 14 where in doubt, at most 3 s a position"
    );
    assert_eq!(
        budget(&sandbox, "GSA_PRESET=fast GSA_DEPTH=2", ""),
        "depth 2, at most 3 s a position"
    );
}

/// How a chess game is judged under these three layers of settings.
#[track_caller]
fn classification(config: &str, variables: &str, flags: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", config);
    let line = format!("analyse club.pgn --evals embedded --config own.toml --format json {flags}");
    sandbox.run_with(variables, &line).json()["classification"].take()
}

fn by_centipawns(inaccuracy: f64, mistake: f64, blunder: f64) -> Value {
    json!({"mode": "centipawns", "inaccuracy": inaccuracy, "mistake": mistake, "blunder": blunder})
}

fn by_lichess() -> Value {
    json!({"mode": "lichess"})
}

#[test]
fn a_threshold_flag_keeps_the_configs_other_thresholds() {
    assert_eq!(
        classification("blunder = 300", "", "--mistake 80"),
        by_centipawns(20.0, 80.0, 300.0)
    );
    assert_eq!(
        classification("blunder = 300", "", "--mistake 150"),
        by_centipawns(20.0, 150.0, 300.0)
    );
}

#[test]
fn classify_centipawns_keeps_lower_thresholds() {
    let expected = by_centipawns(20.0, 50.0, 300.0);
    for (config, variables, flags) in [
        ("blunder = 300", "", "--classify centipawns"),
        ("", "GSA_BLUNDER=300", "--classify centipawns"),
        ("blunder = 300", "GSA_CLASSIFY=centipawns", ""),
    ] {
        let found = classification(config, variables, flags);
        assert_eq!(found, expected, "{config} {variables} {flags}");
    }
}

#[test]
fn classify_lichess_sets_lower_thresholds_aside() {
    for (config, variables, flags) in [
        ("blunder = 300", "", "--classify lichess"),
        ("", "GSA_BLUNDER=300", "--classify lichess"),
        ("blunder = 300", "GSA_CLASSIFY=lichess", ""),
    ] {
        let found = classification(config, variables, flags);
        assert_eq!(found, by_lichess(), "{config} {variables} {flags}");
    }
}

#[test]
fn a_threshold_sets_a_lower_classify_lichess_aside() {
    let expected = by_centipawns(20.0, 80.0, 100.0);
    for (config, variables, flags) in [
        ("classify = \"lichess\"", "", "--mistake 80"),
        ("", "GSA_CLASSIFY=lichess", "--mistake 80"),
        ("classify = \"lichess\"", "GSA_MISTAKE=80", ""),
    ] {
        let found = classification(config, variables, flags);
        assert_eq!(found, expected, "{config} {variables} {flags}");
    }
}

#[test]
fn thresholds_in_variables_merge_with_flags_and_the_config() {
    assert_eq!(
        classification("", "GSA_BLUNDER=300", "--mistake 80"),
        by_centipawns(20.0, 80.0, 300.0)
    );
    assert_eq!(
        classification("blunder = 300", "GSA_MISTAKE=150", ""),
        by_centipawns(20.0, 150.0, 300.0)
    );
    assert_eq!(
        classification("blunder = 300", "GSA_MISTAKE=150", "--inaccuracy 120"),
        by_centipawns(120.0, 150.0, 300.0)
    );
}

/// Asserts that a run with `--log trace` asked for searches, and each with `limit`.
#[track_caller]
fn assert_every_search(run: Run, search: &str, limit: &str) {
    let run = run.exits(0).says(search);
    for line in run.stderr.lines().filter(|line| line.contains(search)) {
        assert_contains(line, limit);
    }
}

#[test]
fn only_the_flag_sets_the_visits_of_a_match() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox.write("own.toml", "visits = 5");
    let line = "match katago random --size 7 --max-moves 2 --seed 1 --no-cache --log trace";
    for (variables, flags, visits) in [
        ("", "--visits 3", 3),
        ("", "--config own.toml", 1),
        ("GSA_VISITS=5", "", 1),
    ] {
        let run = sandbox.run_with(variables, &format!("{line} {flags}"));
        assert_every_search(run, "\"maxVisits\":", &format!("\"maxVisits\":{visits},"));
    }
}

#[test]
fn only_a_flag_sets_the_limit_of_rating_by_matching() {
    let sandbox = Sandbox::new();
    sandbox.write("knights.pgn", "Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    sandbox.write("depth.toml", "depth = 9");
    sandbox.write("nodes.toml", "nodes = 500");
    let line = format!(
        "rate knights.pgn --method match --no-cache --log trace --engine 'sh {}'",
        fixture("engines/parrot")
    );
    for (variables, flags, limit) in [
        ("", "--depth 2", "go depth 2"),
        ("", "--nodes 70", "go nodes 70"),
        ("", "", "go depth 6"),
        ("", "--config depth.toml", "go depth 6"),
        ("", "--config nodes.toml", "go depth 6"),
        ("GSA_DEPTH=9", "", "go depth 6"),
        ("GSA_NODES=500", "", "go depth 6"),
    ] {
        let run = sandbox.run_with(variables, &format!("{line} {flags}"));
        assert_every_search(run, "< go ", limit);
    }
}

/// Asserts that `gsa rate INPUT` rates both sides of the whole game, and neither from a part.
#[track_caller]
fn assert_a_part_gets_no_estimate(sandbox: &Sandbox, input: &str) {
    let line = format!("rate {input} --format json");
    let whole = sandbox.run(&line).exits(0).lines();
    let part = sandbox
        .run(&format!("{line} --moves 1-10"))
        .exits(0)
        .lines();
    assert_eq!([whole.len(), part.len()], [2, 2], "{input}");
    for side in whole {
        assert!(side["estimate"].is_number(), "{input}: {side}");
    }
    for side in part {
        assert!(side["estimate"].is_null(), "{input}: {side}");
        assert_eq!(side["reason"], "only a part of the game was analysed");
    }
}

#[test]
fn a_range_of_moves_gets_no_estimate_from_evaluations() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    assert_a_part_gets_no_estimate(&sandbox, "byrne-fischer.pgn --evals embedded");
    assert_a_part_gets_no_estimate(&sandbox, "opera.pgn");
    assert_a_part_gets_no_estimate(&sandbox, "game.sgf");
}

#[test]
fn a_range_of_moves_gets_no_estimate_without_an_engine() {
    let sandbox = Sandbox::new();
    assert_a_part_gets_no_estimate(&sandbox, "opera.pgn --no-engine");
    assert_a_part_gets_no_estimate(&sandbox, "game.sgf --no-engine");
}

#[test]
fn a_range_of_moves_gets_no_estimate_from_saved_json() {
    let sandbox = Sandbox::new();
    assert_a_part_gets_no_estimate(&sandbox, "chess.json");
    assert_a_part_gets_no_estimate(&sandbox, "go.json");
}

/// The one line on stderr that has `words`.
#[track_caller]
fn only_line_with<'a>(run: &'a Run, words: &str) -> &'a str {
    let lines: Vec<&str> = run
        .stderr
        .lines()
        .filter(|line| line.contains(words))
        .collect();
    assert_eq!(lines.len(), 1, "\"{words}\" in:\n{}", run.stderr);
    lines[0]
}

#[test]
fn a_go_scale_on_chess_games_warns_once() {
    let sandbox = Sandbox::new();
    let words = "the fox scale is for Go";
    for command in ["rate", "analyse"] {
        let line = format!("{command} club.pgn byrne-fischer.pgn --evals embedded --scale fox");
        let run = sandbox.run(&format!("{line} --quiet")).exits(0);
        assert_contains(only_line_with(&run, words), "lichess");
    }
    sandbox
        .run("rate game.sgf --no-engine --scale fox")
        .exits(0)
        .never_says(words);
}

#[test]
fn a_chess_scale_on_go_games_warns_once() {
    let sandbox = Sandbox::new();
    let words = "the lichess scale is for chess";
    let analyse = format!("analyse {}", recorded_katago());
    for command in ["rate --no-engine", &analyse] {
        let line = format!("{command} game.sgf game.sgf --scale lichess --quiet");
        only_line_with(&sandbox.run(&line).exits(0), words);
    }
    sandbox
        .run("rate opera.pgn --no-engine --scale lichess")
        .exits(0)
        .never_says(words);
}

#[test]
fn a_setting_that_is_set_aside_is_not_checked() {
    for (config, flags) in [
        ("depth = 0", "--nodes 700"),
        ("game-time = 0", "--visits 1"),
        ("time = 0", "--preset fast"),
        ("blunder = []", ""),
    ] {
        assert_eq!(classification(config, "", flags), by_lichess(), "{config}");
    }
}

#[test]
fn a_faulty_config_file_is_named() {
    let sandbox = Sandbox::new();
    for (text, words) in [
        ("dpeth = 3", "no setting \"dpeth\""),
        ("depth = \"deep\"", "own.toml: depth"),
        ("depth =", "line 1"),
        ("version = 2", "version 1"),
        ("install = 3", "own.toml: install must be true or false"),
        (
            "depth = 3\nnodes = 4",
            "own.toml: nodes cannot be used with depth",
        ),
    ] {
        sandbox.write("own.toml", text);
        sandbox
            .run("analyse club.pgn --config own.toml")
            .exits(2)
            .says(words);
    }
}

#[test]
fn every_setting_in_the_example_config_works() {
    let sandbox = Sandbox::new();
    let example = std::fs::read_to_string(in_project("config/config.toml")).unwrap();
    // A comment has a space after its `#`, and a setting has none.
    let settings: Vec<&str> = example
        .lines()
        .filter_map(|line| line.strip_prefix('#'))
        .filter(|rest| !rest.starts_with(' '))
        .collect();
    assert!(settings.len() > 20);
    sandbox.write("empty.pgn", "[Event \"no moves\"] *");
    for setting in settings {
        sandbox.write("own.toml", setting);
        sandbox
            .run("analyse empty.pgn --config own.toml --no-cache")
            .exits(0);
    }
}

#[test]
fn log_levels_show_more_or_less() {
    let sandbox = Sandbox::new().with_stockfish();
    let quiet = sandbox
        .run("analyse club.pgn --depth 2 --quiet --no-maia")
        .exits(0);
    assert_eq!(quiet.stderr, "");
    sandbox
        .run("club.pgn -depth 3 -log trace")
        .exits(0)
        .says("< go depth 3")
        .says("> bestmove");
}

#[test]
fn completions_and_man_pages_come_from_the_binary() {
    let sandbox = Sandbox::new();
    for (line, words) in [
        ("completions bash", "--katago-config"),
        ("man", ".TH gsa"),
        ("man analyse", "visits"),
    ] {
        assert_contains(&sandbox.run(line).exits(0).stdout, words);
    }
}
