//! Flags, variables, the config file, and what the binary says about itself.

use crate::sandbox::{Sandbox, finish};
use crate::support::fixture;

#[test]
fn a_flag_beats_a_variable_and_that_beats_the_config_file() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "own.toml",
        "depth = 3\ntime = 9\nengine-option = [\"Hash=8\"]\n",
    );
    let budget = |flags: &str, variables: &[(&str, &str)]| {
        let mut command =
            sandbox.command(&format!("analyse --config own.toml --format json {flags}"));
        finish(command.envs(variables.iter().copied()), b"1. e4 e5").json()["engine"]["budget"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(budget("", &[]), "depth 3, at most 9 s a position");
    assert_eq!(
        budget("", &[("GSA_DEPTH", "4")]),
        "depth 4, at most 9 s a position"
    );
    assert_eq!(
        budget("--nodes 500", &[("GSA_DEPTH", "4")]),
        "nodes 500, at most 9 s a position"
    );
    assert_eq!(
        budget("--preset deep --depth 2", &[]),
        "depth 2, at most 15 s a position"
    );
    finish(
        sandbox
            .command("analyse club.pgn")
            .env("GSA_ENGINE", "./from-variable"),
        b"",
    )
    .exits(3)
    .says("from-variable");
}

#[test]
fn a_faulty_config_file_is_named() {
    let sandbox = Sandbox::new();
    for (text, words) in [
        ("dpeth = 3", "no setting \"dpeth\""),
        ("depth = \"deep\"", "own.toml: depth"),
        ("depth =", "line 1"),
        ("version = 2", "version 1"),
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
    let example = std::fs::read_to_string(fixture("../config/config.toml")).unwrap();
    let settings: Vec<&str> = example
        .lines()
        .filter_map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')))
        .collect();
    assert!(settings.len() > 20);
    for setting in settings {
        sandbox.write("own.toml", setting);
        sandbox
            .pipe(
                "[Event \"no moves\"] *",
                "analyse --config own.toml --no-cache",
            )
            .exits(0);
    }
}

#[test]
fn log_levels_show_more_or_less() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox
            .run("analyse club.pgn --depth 2 --quiet")
            .exits(0)
            .stderr,
        ""
    );
    sandbox
        .run("club.pgn -depth 3 -log trace")
        .exits(0)
        .says("< go depth 3")
        .says("> bestmove");
}

#[test]
fn completions_and_man_pages_come_from_the_binary() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run("completions bash")
            .exits(0)
            .stdout
            .contains("--katago-config")
    );
    assert!(sandbox.run("man").exits(0).stdout.contains(".TH gsa"));
    assert!(
        sandbox
            .run("man analyse")
            .exits(0)
            .stdout
            .contains("visits")
    );
}
