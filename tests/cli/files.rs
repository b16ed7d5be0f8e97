//! Folders in, files out, and bad games in between.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

use crate::sandbox::{Sandbox, assert_contains, assert_lacks, field_of_each, finish, list};
use crate::support::GSA;

const BAD: &str = "[White \"Typo\"]\n\n1. e4 e5\n2. Nf9 Nc6 *";
const PLAYER_COLUMN: usize = 5;
const ERROR_COLUMN: usize = 25;

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn listing(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let folder = sandbox.path(folder);
    let mut names = Vec::new();
    for entry in WalkDir::new(&folder).sort_by_file_name() {
        let entry = entry.unwrap();
        if entry.file_type().is_file() && entry.file_name() != ".gsa-done.jsonl" {
            let name = entry.path().strip_prefix(&folder).unwrap();
            names.push(name.display().to_string());
        }
    }
    names
}

#[test]
fn a_folder_is_read_in_byte_order_whatever_it_holds() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    sandbox.write("in/a/围棋 game.pgn.gz", gzip(&game));
    sandbox.write("in/a.zst", zstd::encode_all(game.as_bytes(), 1).unwrap());
    sandbox.write("in/notes.txt", "1. Bring the boards (all of them)\n2. Tea");
    sandbox.write("in/photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF(;B[aa])");
    let latin1_name = OsStr::from_bytes(b"B\xe9.pgn");
    std::fs::write(sandbox.path("in").join(latin1_name), &game).unwrap();
    symlink("..", sandbox.path("in/a/loop")).unwrap();
    let run = sandbox
        .run("analyse in --evals embedded --format json")
        .exits(0)
        .says("3 games done; passed over 2 files");
    assert_eq!(
        field_of_each(&run.lines(), "source"),
        ["in/B\u{fffd}.pgn", "in/a.zst", "in/a/围棋 game.pgn.gz"]
    );
    sandbox
        .run("analyse in/notes.txt")
        .exits(1)
        .says("in/notes.txt: no game found");
}

#[test]
fn a_bad_game_costs_only_itself_and_keeps_its_text() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    let cut = "[White \"Cut\"]\n\n1. d4 { never closed";
    sandbox.write("three.pgn", format!("{BAD}\n\n{game}\n{cut}\n\n{game}"));
    let refusal = "three.pgn, game 1: line 4: move 2. Nf9 is not a chess move; \
                   --salvage reviews the moves before it \
                   (it passes through unchanged)";
    sandbox
        .run("analyse three.pgn --evals embedded --output out.pgn")
        .exits(1)
        .says(refusal)
        .says("game 3: line");
    let written = sandbox.read("out.pgn");
    assert!(written.starts_with(BAD));
    assert_contains(&written, "{ never closed");
    assert_eq!(written.matches("[Accuracy ").count(), 2);

    let rows = sandbox
        .run("analyse three.pgn --evals embedded --format csv")
        .exits(1)
        .csv_rows();
    assert_eq!(rows.len(), 6);
    assert_contains(&rows[0][ERROR_COLUMN], "Nf9");
    assert_eq!(&rows[1][PLAYER_COLUMN], "Hasty");
}

#[test]
fn strict_analyses_all_or_nothing() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    let games = format!("{game}\n{BAD}");
    let refused = sandbox
        .pipe(games, "analyse --strict --engine nowhere")
        .exits(1)
        .says("nothing was analysed");
    assert_eq!(refused.stdout, "");
    let accepted = sandbox.pipe(&game, "analyse --strict --evals embedded");
    assert_ne!(accepted.exits(0).stdout, "");
}

#[test]
fn nothing_is_overwritten_unasked_and_an_input_never() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    let line = "analyse club.pgn --evals embedded";
    symlink("club.pgn", sandbox.path("link.pgn")).unwrap();
    for target in ["--output club.pgn", "--output link.pgn", "--output-dir ."] {
        let run = sandbox.run(&format!("{line} --force {target}"));
        run.exits(1).says("is an input");
    }
    let run = sandbox.run(&format!("{line} --output opera.pgn"));
    run.exits(1).says("--force");
    assert_eq!(sandbox.read("club.pgn"), game);
    assert_contains(&sandbox.read("opera.pgn"), "Morphy");

    let run = sandbox.run(&format!("{line} --output opera.pgn --force"));
    run.exits(0);
    assert_contains(&sandbox.read("opera.pgn"), "Hasty");
}

#[test]
fn a_folder_job_mirrors_its_input_and_then_does_only_what_is_left() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    sandbox.write("in/x/a.pgn", &game);
    sandbox.write("in/x/a.pgn.gz", gzip(&game));
    sandbox.write("in/bad.pgn", BAD);
    let job = "analyse in --evals embedded --output-dir in/done";
    sandbox.run(job).exits(1).says("left unwritten");
    assert_eq!(listing(&sandbox, "in/done"), ["x/a.pgn", "x/a.pgn.gz.pgn"]);

    sandbox.write("in/bad.pgn", &game);
    sandbox
        .run(job)
        .exits(0)
        .says("2 files already done")
        .says("in/bad.pgn, game 1")
        .never_says("a.pgn, game 1");
    assert_eq!(listing(&sandbox, "in/done").len(), 3);
    sandbox.run(job).exits(0);
}

#[test]
fn a_write_that_fails_is_a_clear_error_and_leaves_whole_games() {
    let sandbox = Sandbox::new();
    sandbox.write("many.pgn", sandbox.read("club.pgn").repeat(40));
    let script =
        format!("ulimit -f 16; exec {GSA} analyse many.pgn --evals embedded --output out.pgn");
    finish(sandbox.program("sh").args(["-c", &script]), b"")
        .exits(1)
        .says("cannot write out.pgn.partial");
    assert!(sandbox.read("out.pgn.partial").ends_with("0-1\n\n"));
    assert!(!sandbox.path("out.pgn").exists());
    if cfg!(target_os = "linux") {
        sandbox
            .run("analyse club.pgn --evals embedded --output /dev/full")
            .exits(1)
            .says("the disk is full");
    }
}

#[test]
fn chess_names_stay_text_in_every_output() {
    let sandbox = Sandbox::new();
    let name = "=cmd|\\\"x\\\" \x1b[2J}\\\\";
    let game = sandbox.read("club.pgn").replace("Hasty", name);
    let csv = sandbox
        .pipe(&game, "analyse --evals embedded --format csv")
        .exits(0)
        .never_says("\x1b");
    assert_contains(&csv.stdout, "\"'=cmd|\"\"x\"\" ");
    assert_lacks(&csv.stdout, "\x1b");

    let annotated = sandbox.pipe(&game, "analyse --evals embedded").stdout;
    let again = sandbox
        .pipe(annotated, "analyse --evals embedded --format json")
        .json();
    assert_eq!(again["white"]["name"], "=cmd|\"x\"  [2J}\\");
}

#[test]
fn go_names_stay_text_in_the_annotated_game() {
    let sandbox = Sandbox::new().with_go_network();
    let game = r"(;SZ[9]PB[a\];W[aa\]\\];B[ee];W[cc])";
    let annotated = sandbox.pipe(game, "analyse --visits 1").stdout;
    let again = sandbox
        .pipe(annotated, "analyse --visits 1 --format json")
        .json();
    assert_eq!(again["black"]["name"], r"a];W[aa]\");
    assert_eq!(list(&again["moves"]).len(), 2);
}

#[test]
fn an_engine_option_cannot_hold_a_second_line() {
    Sandbox::new()
        .run("analyse club.pgn --engine-option 'Hash=1\nquit'")
        .exits(2);
}

#[test]
fn past_a_limit_comes_a_clear_refusal_and_the_next_game() {
    let sandbox = Sandbox::new();
    let good = sandbox.read("club.pgn");
    for (game, words) in [
        (
            format!("(;C[{}])", "x".repeat(17 << 20)),
            "larger than the limit of 16 MB",
        ),
        (
            format!("{}{}", "(;C[x]".repeat(50_001), ")".repeat(50_001)),
            "nest deeper than the limit",
        ),
        (
            format!("(;GM[1]{})", ";B[];W[]".repeat(2_001)),
            "more moves than the limit",
        ),
        (
            format!("1. e4 {}{} *", "(".repeat(1_001), ")".repeat(1_001)),
            "nest deeper than the limit",
        ),
        (
            format!("1. {}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(1_001)),
            "more moves than the limit",
        ),
    ] {
        let input = gzip(&format!("{game}\n\n{good}"));
        let run = sandbox
            .pipe(input, "analyse --evals embedded --format json")
            .exits(1)
            .says(words);
        assert_eq!(run.lines()[1]["white"]["name"], "Hasty");
    }
    let mut cut = gzip(&good.repeat(50));
    cut.truncate(cut.len() - 20);
    sandbox
        .pipe(cut, "analyse --evals embedded --format csv")
        .exits(1)
        .says("cannot read");
}

#[test]
fn a_joseki_dictionary_keeps_all_its_nodes() {
    let deep = format!("{}{}", "(;C[x]".repeat(20_000), ")".repeat(20_000));
    let wide = "(;B[cc];W[dd])".repeat(50_000);
    let annotated = Sandbox::new()
        .with_go_network()
        .pipe(
            format!("(;SZ[9](;B[ee]){deep}{wide})"),
            "analyse --visits 1",
        )
        .exits(0)
        .stdout;
    assert_eq!(annotated.matches(";W[dd]").count(), 50_000);
    assert_eq!(annotated.matches("C[x]").count(), 20_000);
}

#[test]
fn a_pattern_that_the_shell_has_left_is_expanded_but_brackets_are_plain() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    sandbox.write("in/[Ann]x.pgn", game.replace("Hasty", "Ann*"));
    sandbox.write("in/Ax.pgn", &game);
    let games =
        |line: &str| sandbox.run(&format!("stats --format json {line}")).json()["games"].take();
    assert_eq!(games("in/*.pgn"), 2);
    assert_eq!(games("in/[Ann]?.pgn --player Ann*"), 1);
    sandbox.run("stats in/*.sgf").exits(1).says("in/*.sgf");
}
