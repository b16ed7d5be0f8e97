//! Links, logs, missing folders, interruptions and runs that meet.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::sandbox::{Sandbox, assert_contains, club_games, eventually, finish, longer_games};
use crate::support::{GSA, succeed};

#[test]
fn overwriting_keeps_a_link_and_a_private_mode() {
    let sandbox = Sandbox::new();
    sandbox.write("out/note", "");
    for (line, link) in [
        (
            "analyse club.pgn --evals embedded --output link.pgn",
            "link.pgn",
        ),
        (
            "analyse club.pgn --evals embedded --output-dir out",
            "out/club.pgn",
        ),
        ("report chess.json --output link.html", "link.html"),
        ("analyse club.pgn --evals embedded --output real", "unused"),
    ] {
        sandbox.write("real", "old");
        fs::set_permissions(sandbox.path("real"), Permissions::from_mode(0o600)).unwrap();
        symlink(sandbox.path("real"), sandbox.path(link)).unwrap();
        sandbox.run(&format!("{line} --force")).exits(0);
        assert!(sandbox.path(link).is_symlink(), "{line}");
        assert_ne!(sandbox.read("real"), "old");
        let mode = sandbox
            .path("real")
            .metadata()
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o600, "{line}");
    }
}

#[test]
fn output_to_stdout_by_name_appends_to_a_log() {
    let sandbox = Sandbox::new();
    sandbox.write("log", "Monday\n");
    for line in ["analyse club.pgn --evals embedded", "explore club.pgn"] {
        let script = format!("exec {GSA} {line} -o /dev/stdout >> log");
        finish(sandbox.program("sh").args(["-c", &script]), b"").exits(0);
    }
    let log = sandbox.read("log");
    assert!(log.starts_with("Monday\n[Event"), "{log}");
    assert_contains(&log, "gsa-tree");
}

#[test]
fn a_missing_folder_is_told_before_any_work() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.pgn", "1. e4 e4 *");
    for command in ["calibrate", "report", "explore", "puzzles", "analyse"] {
        let run = sandbox.run(&format!("{command} bad.pgn --output nowhere/x.html"));
        run.exits(1)
            .says("there is no folder nowhere")
            .never_says("illegal");
    }
}

#[test]
fn an_interrupt_names_the_partial_file_and_leaves_no_copy_of_a_pipe() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    for (flags, has_partial) in [("", true), ("--strict", false)] {
        let mut command = sandbox.command(&format!("analyse -q --evals embedded -o x.pgn {flags}"));
        let mut child = command.env("TMPDIR", sandbox.path("tmp")).spawn().unwrap();
        // More than a pipe holds, so gsa has begun to read.
        let games = club_games("Ann", "Max", 28).repeat(8);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(games.as_bytes()).unwrap();
        eventually(|| {
            sandbox
                .path("x.pgn.partial")
                .metadata()
                .is_ok_and(|file| file.len() > 0)
        });
        succeed(Command::new("sh").args(["-c", &format!("kill -s INT {}", child.id())]));
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(stderr.contains("x.pgn.partial"), has_partial, "{stderr}");
        assert_eq!(sandbox.path("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn two_runs_that_add_to_one_tree_keep_each_others_games() {
    let sandbox = Sandbox::new();
    sandbox.run("explore club.pgn -o tree.json").exits(0);
    let add = "explore --tree tree.json -o tree.json";
    let mut slow = sandbox.command(&format!("{add} -")).spawn().unwrap();
    let mut stdin = slow.stdin.take().unwrap();
    // More than a pipe holds, so it has read the tree.
    stdin
        .write_all(club_games("Ann", "Max", 28).repeat(10).as_bytes())
        .unwrap();
    sandbox.run(&format!("{add} opera.pgn")).exits(0);
    drop(stdin);
    assert!(slow.wait_with_output().unwrap().status.success());
    let first_move = sandbox.run("explore --tree tree.json --format json").json();
    assert_eq!(first_move["games"], 1 + 280 + 1);
}

#[test]
fn a_users_own_partial_file_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("x.pgn.partial", sandbox.read("opera.pgn"));
    sandbox
        .run("analyse club.pgn --evals embedded -o x.pgn")
        .exits(1)
        .says("x.pgn.partial exists");
}

#[test]
fn calibrate_does_with_occasional_evaluations() {
    let sandbox = Sandbox::new();
    for kept in [1, 3] {
        let mut games = String::new();
        for number in 0..120 {
            let game = longer_games(&format!("W{number}"), &format!("B{number}"), 1);
            let game = game.replace("1100", &(1000 + 7 * number).to_string());
            let game = game.replace("%eval", "%lost");
            games += &if number % 5 == 0 {
                game.replacen("%lost", "%eval", kept)
            } else {
                game
            };
        }
        sandbox.write("sparse.pgn", games);
        sandbox
            .run("calibrate sparse.pgn --evals embedded --force -o own.json")
            .exits(0);
        sandbox
            .run("rate longer.pgn --evals embedded --scale own.json")
            .exits(0);
    }
}

#[test]
fn a_mistyped_command_is_wrong_usage() {
    let sandbox = Sandbox::new();
    sandbox.run("fetc .").exits(2).says("fetch");
    sandbox
        .run("-q anlyse club.pgn --depth 3")
        .exits(2)
        .says("analyse");
    for line in ["club.pgn --evals embedded", "-pgn club.pgn -evals embedded"] {
        assert_contains(&sandbox.run(line).exits(0).stdout, "[Accuracy ");
    }
}
