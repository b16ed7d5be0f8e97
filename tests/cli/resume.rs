//! A folder job that is run again, after the inputs, the flags or the outputs have changed.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::sandbox::{Run, Sandbox, assert_contains, club_games};
use crate::support::fixture;

fn job(sandbox: &Sandbox, words: &str) -> Run {
    sandbox.run(&format!(
        "analyse --evals embedded --output-dir out {words}"
    ))
}

fn with_game_of(white: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in/game.pgn", club_games(white, "Max", 1));
    sandbox
}

#[test]
fn other_games_under_a_known_name_get_a_file_of_their_own() {
    let sandbox = with_game_of("Ann");
    sandbox.write("next/game.pgn", club_games("Ben", "Max", 1));
    job(&sandbox, "in").exits(0);
    job(&sandbox, "next").exits(0).says("out/game.2.pgn");
    assert_contains(&sandbox.read("out/game.pgn"), "Ann");
    assert_contains(&sandbox.read("out/game.2.pgn"), "Ben");
    for input in ["in", "./next/game.pgn"] {
        job(&sandbox, input).exits(0).says("1 file already done");
    }
    fs::rename(sandbox.path("in"), sandbox.path("moved")).unwrap();
    job(&sandbox, "moved").exits(0).says("1 file already done");
}

#[test]
fn a_file_keeps_its_output_when_a_namesake_appears() {
    let sandbox = Sandbox::new();
    let packed = zstd::encode_all(club_games("Ann", "Max", 1).as_bytes(), 1).unwrap();
    sandbox.write("in/x.pgn.zst", packed);
    job(&sandbox, "in").exits(0);
    sandbox.write("in/x.pgn", club_games("Ben", "Max", 1));
    job(&sandbox, "in").exits(0).says("1 file already done");
    assert_contains(&sandbox.read("out/x.pgn"), "Ann");
    assert_contains(&sandbox.read("out/x.2.pgn"), "Ben");
}

#[test]
fn other_flags_or_other_games_make_an_output_stale() {
    let sandbox = with_game_of("Ann");
    job(&sandbox, "in").exits(0);
    let whole = sandbox.read("out/game.pgn");
    for flags in [
        "--moves 1-3",
        "--player Ann",
        "--blunder 900",
        "--replace-comments",
    ] {
        job(&sandbox, &format!("in {flags}")).exits(0);
        assert_ne!(sandbox.read("out/game.pgn"), whole, "{flags}");
        job(&sandbox, "in").exits(0).never_says("already done");
        assert_eq!(sandbox.read("out/game.pgn"), whole);
    }
    job(&sandbox, "in --jobs 1 --no-cache")
        .exits(0)
        .says("already done");

    sandbox.write("in/game.pgn", club_games("Ben", "Max", 1));
    let older = File::options()
        .write(true)
        .open(sandbox.path("in/game.pgn"))
        .unwrap();
    older.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    job(&sandbox, "in").exits(0);
    assert_contains(&sandbox.read("out/game.pgn"), "Ben");
}

#[test]
fn what_a_person_has_edited_is_never_overwritten_unasked() {
    let sandbox = with_game_of("Ann");
    job(&sandbox, "in").exits(0);
    let edited = sandbox
        .read("out/game.pgn")
        .replace("1. e4", "{ Well played } 1. e4");
    sandbox.write("out/game.pgn", &edited);
    job(&sandbox, "in").exits(0).says("already done");
    job(&sandbox, "in --moves 1-3")
        .exits(1)
        .says("has been edited");
    assert_eq!(sandbox.read("out/game.pgn"), edited);
    job(&sandbox, "in --force").exits(0);
    assert_ne!(sandbox.read("out/game.pgn"), edited);
}

#[test]
fn a_folder_without_a_journal_resumes_by_what_its_files_hold() {
    let sandbox = Sandbox::new();
    let review = fs::read_to_string(fixture("formats/review-1.pgn")).unwrap();
    sandbox.write("out/club.pgn", &review);
    job(&sandbox, "club.pgn")
        .exits(0)
        .says("1 file already done");
    sandbox.write("next/club.pgn", club_games("Ben", "Max", 1));
    job(&sandbox, "next").exits(1).says("no whole review of it");
    assert_eq!(sandbox.read("out/club.pgn"), review);

    for format in ["json", "csv", "text"] {
        job(&sandbox, &format!("club.pgn --format {format}")).exits(0);
        fs::remove_file(sandbox.path("out/.gsa-done.jsonl")).unwrap();
        job(&sandbox, &format!("club.pgn --format {format}"))
            .exits(0)
            .says("already done");
        job(&sandbox, &format!("next --format {format}")).exits(1);
    }
    job(&sandbox, "club.pgn --moves 1-3 --force").exits(0);
    fs::remove_file(sandbox.path("out/.gsa-done.jsonl")).unwrap();
    job(&sandbox, "club.pgn")
        .exits(1)
        .says("no whole review of it");
}

#[test]
fn journals_1_and_2_open() {
    let flags =
        "--player Hasty --mistake 80 --go-blunder 20 --phases fixed --depth 9 --since 2020-03";
    for (journal, flags) in [("done-1", ""), ("done-1-flags", flags), ("done-2", flags)] {
        let sandbox = Sandbox::new();
        let journal = fs::read(fixture(&format!("formats/{journal}.jsonl"))).unwrap();
        sandbox.write("out/.gsa-done.jsonl", journal);
        sandbox.write("out/club.pgn", "Edited beyond recognition.");
        for _ in 0..2 {
            job(&sandbox, &format!("club.pgn {flags}"))
                .exits(0)
                .says("1 file already done");
        }
    }
}

#[test]
fn one_persons_review_does_not_replace_anothers() {
    let sandbox = with_game_of("Ann");
    job(&sandbox, "in --player Ann").exits(0);
    let anns = sandbox.read("out/game.pgn");
    job(&sandbox, "in --player Max")
        .exits(0)
        .says("out/game.2.pgn");
    assert_contains(&sandbox.read("out/game.2.pgn"), "Black's moves only");
    for name in ["Ann", "max"] {
        job(&sandbox, &format!("in --player {name}"))
            .exits(0)
            .says("already done");
    }
    assert_eq!(sandbox.read("out/game.pgn"), anns);
    job(&sandbox, "in --player Ann --moves 1-3").exits(0);
    assert_contains(&sandbox.read("out/game.pgn"), "partial");
}

#[test]
fn a_network_and_an_engine_are_known_by_their_content() {
    for flag in ["--model", "--engine", "--katago"] {
        let sandbox = with_game_of("Ann");
        for (file, content, is_done) in [
            ("a/x", "one", false),
            ("b/y", "one", true),
            ("b/y", "two", false),
        ] {
            sandbox.write(file, content);
            let run = job(&sandbox, &format!("in {flag} {file}")).exits(0);
            assert_eq!(
                run.stderr.contains("already done"),
                is_done,
                "{flag} {file}"
            );
        }
    }
}

#[test]
fn an_output_that_cannot_be_written_costs_only_its_own_input() {
    let sandbox = Sandbox::new();
    for name in ["a.pgn", "b/c.pgn", "d.pgn"] {
        sandbox.write(&format!("in/{name}"), sandbox.read("club.pgn"));
    }
    sandbox.write("out/a.pgn/note", "");
    sandbox.write("out/b", "");
    job(&sandbox, "in")
        .exits(1)
        .says("in/a.pgn: ")
        .says("in/b/c.pgn: cannot write");
    assert_contains(&sandbox.read("out/d.pgn"), "Accuracy");
}

#[test]
fn a_killed_runs_copy_is_no_game_and_is_removed() {
    let sandbox = with_game_of("Ann");
    job(&sandbox, "in").exits(0);
    for name in [
        "out/.gsa-a1B2c3",
        "out/.gsa-unfinished-x",
        "out/.gsa-d4E5f6",
        "out/.gsa-backup",
    ] {
        sandbox.write(name, sandbox.read("out/game.pgn"));
    }
    assert_eq!(sandbox.run("stats out --format json").json()["games"], 1);
    let in_use = File::open(sandbox.path("out/.gsa-d4E5f6")).unwrap();
    in_use.lock().unwrap();
    job(&sandbox, "in").exits(0);
    assert!(!sandbox.path("out/.gsa-a1B2c3").exists());
    assert!(!sandbox.path("out/.gsa-unfinished-x").exists());
    assert!(sandbox.path("out/.gsa-d4E5f6").exists());
    assert!(sandbox.path("out/.gsa-backup").exists());
}
