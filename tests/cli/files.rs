//! Folders in, files out, and bad games in between.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;

use crate::sandbox::{Sandbox, finish};
use crate::support::GSA;

const BAD: &str = "[White \"Typo\"]\n\n1. e4 e5\n2. Nf9 Nc6 *";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn listing(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(sandbox.path(folder))
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files
        .map(|entry| {
            entry
                .path()
                .strip_prefix(sandbox.path(folder))
                .unwrap()
                .to_string_lossy()
                .into_owned()
        })
        .collect()
}

#[test]
fn a_folder_is_read_in_byte_order_whatever_it_holds() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    sandbox.write("in/a/围棋 game.pgn.gz", gzip(game.as_bytes()));
    sandbox.write("in/a.zst", zstd::encode_all(game.as_bytes(), 1).unwrap());
    sandbox.write("in/notes.txt", "1. Bring the boards (all of them)\n2. Tea");
    sandbox.write("in/photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF(;B[aa])");
    std::fs::write(
        sandbox.path("in").join(OsStr::from_bytes(b"B\xe9.pgn")),
        &game,
    )
    .unwrap();
    std::os::unix::fs::symlink("..", sandbox.path("in/a/loop")).unwrap();
    let run = sandbox
        .run("analyse in --evals embedded --format json")
        .exits(0)
        .says("3 games done; passed over 2 files");
    let sources: Vec<_> = run
        .lines()
        .iter()
        .map(|line| line["source"].clone())
        .collect();
    assert_eq!(
        sources,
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
    sandbox.write(
        "three.pgn",
        format!("{BAD}\n\n{game}\n[White \"Cut\"]\n\n1. d4 {{ never closed\n\n{game}"),
    );
    let run = sandbox
        .run("analyse three.pgn --evals embedded --output out.pgn")
        .exits(1);
    run.says(
        "three.pgn, game 1: line 4: move 2. Nf9 is not a chess move (it passes through unchanged)",
    )
    .says("game 3: line");
    let written = sandbox.read("out.pgn");
    assert!(
        written.starts_with(BAD)
            && written.contains("{ never closed")
            && written.matches("[Accuracy ").count() == 2
    );

    let rows = sandbox
        .run("analyse three.pgn --evals embedded --format csv")
        .exits(1)
        .stdout;
    let rows: Vec<csv::StringRecord> = csv::Reader::from_reader(rows.as_bytes())
        .records()
        .map(Result::unwrap)
        .collect();
    assert!(rows.len() == 6 && rows[0][25].contains("Nf9") && &rows[1][5] == "Hasty");
    assert_eq!(
        sandbox
            .pipe(
                format!("{game}\n{BAD}"),
                "analyse --strict --engine nowhere"
            )
            .exits(1)
            .says("nothing was analysed")
            .stdout,
        ""
    );
    assert_ne!(
        sandbox
            .pipe(&game, "analyse --strict --evals embedded")
            .exits(0)
            .stdout,
        ""
    );
}

#[test]
fn nothing_is_overwritten_unasked_and_an_input_never() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    std::os::unix::fs::symlink("club.pgn", sandbox.path("link.pgn")).unwrap();
    for target in ["--output club.pgn", "--output link.pgn", "--output-dir ."] {
        sandbox
            .run(&format!(
                "analyse club.pgn --evals embedded --force {target}"
            ))
            .exits(1)
            .says("is an input");
    }
    sandbox
        .run("analyse club.pgn --evals embedded --output opera.pgn")
        .exits(1)
        .says("--force");
    assert!(sandbox.read("club.pgn") == game && sandbox.read("opera.pgn").contains("Morphy"));
    sandbox
        .run("analyse club.pgn --evals embedded --output opera.pgn --force")
        .exits(0);
    assert!(sandbox.read("opera.pgn").contains("Hasty"));
}

#[test]
fn a_folder_job_mirrors_its_input_and_then_does_only_what_is_left() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    sandbox.write("in/x/a.pgn", &game);
    sandbox.write("in/x/a.pgn.gz", gzip(game.as_bytes()));
    sandbox.write("in/bad.pgn", BAD);
    let job = "analyse in --evals embedded --output-dir in/done";
    sandbox.run(job).exits(1).says("left unwritten");
    assert_eq!(listing(&sandbox, "in/done"), ["x/a.pgn", "x/a.pgn.gz.pgn"]);
    sandbox.write("in/bad.pgn", &game);
    let second = sandbox.run(job).exits(0).says("2 files already done");
    assert!(
        second.stderr.contains("in/bad.pgn, game 1") && !second.stderr.contains("a.pgn, game 1")
    );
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
    assert!(
        sandbox.read("out.pgn.partial").ends_with("0-1\n\n") && !sandbox.path("out.pgn").exists()
    );
    if cfg!(target_os = "linux") {
        sandbox
            .run("analyse club.pgn --evals embedded --output /dev/full")
            .exits(1)
            .says("the disk is full");
    }
}

#[test]
fn names_stay_text_in_every_output() {
    let sandbox = Sandbox::new();
    let name = "=cmd|\\\"x\\\" \x1b[2J}\\\\";
    let game = sandbox.read("club.pgn").replace("Hasty", name);
    let csv = sandbox
        .pipe(&game, "analyse --evals embedded --format csv")
        .exits(0);
    assert!(
        csv.stdout.contains("\"'=cmd|\"\"x\"\" ")
            && !csv.stdout.contains('\x1b')
            && !csv.stderr.contains('\x1b')
    );
    let again = sandbox
        .pipe(
            sandbox.pipe(&game, "analyse --evals embedded").stdout,
            "analyse --evals embedded --format json",
        )
        .json();
    assert_eq!(again["white"]["name"], "=cmd|\"x\"  [2J}\\");

    let annotated = sandbox
        .pipe(
            "(;SZ[9]PB[a\\];W[aa\\]\\\\];B[ee];W[cc])",
            "analyse --visits 1",
        )
        .stdout;
    let again = sandbox
        .pipe(annotated, "analyse --visits 1 --format json")
        .json();
    assert!(
        again["black"]["name"] == "a];W[aa]\\" && again["moves"].as_array().unwrap().len() == 2
    );
    sandbox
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
        let run = sandbox
            .pipe(
                gzip(format!("{game}\n\n{good}").as_bytes()),
                "analyse --evals embedded --format json",
            )
            .exits(1)
            .says(words);
        assert_eq!(run.lines()[1]["white"]["name"], "Hasty");
    }
    let cut = gzip(good.repeat(50).as_bytes());
    sandbox
        .pipe(
            &cut[..cut.len() - 20],
            "analyse --evals embedded --format csv",
        )
        .exits(1)
        .says("cannot read");
}

#[test]
fn a_joseki_dictionary_keeps_all_its_nodes() {
    let deep = format!("{}{}", "(;C[x]".repeat(20_000), ")".repeat(20_000));
    let tree = format!("(;SZ[9](;B[ee]){deep}{})", "(;B[cc];W[dd])".repeat(50_000));
    let annotated = Sandbox::new()
        .pipe(tree, "analyse --visits 1")
        .exits(0)
        .stdout;
    assert_eq!(
        (
            annotated.matches(";W[dd]").count(),
            annotated.matches("C[x]").count()
        ),
        (50_000, 20_000)
    );
}
