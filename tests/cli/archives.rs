//! Archives as folders.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::sandbox::{Run, Sandbox, club_games, string};
use crate::support::succeed;

const ANALYSE: &str = "analyse --evals embedded --format json";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn game_of(white: &str) -> Vec<u8> {
    club_games(white, "Max", 1).into()
}

/// Each game's source and its White, or the source alone if it failed.
fn games(run: &Run) -> Vec<String> {
    let mut games = Vec::new();
    for line in run.lines() {
        let white = line["white"]["name"].as_str().unwrap_or("failed");
        games.push(format!("{} {white}", string(&line["source"])));
    }
    games
}

/// With `week/a.pgn`, `week/b.pgn` and a note, packed by Python's library in every form.
fn with_archives() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("week/b.pgn", game_of("Ben"));
    sandbox.write("week/a.pgn", game_of("Ann"));
    sandbox.write("week/note.txt", "Bring clocks.");
    let script = "import bz2, lzma, shutil
for form in ('zip', 'tar', 'gztar', 'bztar', 'xztar'):
    shutil.make_archive('all', form, '.', 'week')
for suffix, module in (('bz2', bz2), ('xz', lzma)):
    open('a.pgn.' + suffix, 'wb').write(module.compress(open('week/a.pgn', 'rb').read()))";
    succeed(sandbox.program("python3").args(["-c", script]));
    sandbox
}

#[test]
fn every_form_reads_as_the_folder_does_from_a_file_and_from_a_pipe() {
    let sandbox = with_archives();
    for name in [
        "all.zip",
        "all.tar",
        "all.tar.gz",
        "all.tar.bz2",
        "all.tar.xz",
    ] {
        let run = sandbox.run(&format!("{ANALYSE} {name}")).exits(0);
        let expected = ["a.pgn Ann", "b.pgn Ben"].map(|game| format!("{name}/week/{game}"));
        assert_eq!(games(&run.says("passed over 1 file")), expected);
        let piped = sandbox.pipe(std::fs::read(sandbox.path(name)).unwrap(), ANALYSE);
        assert_eq!(
            games(&piped.exits(0)),
            ["stdin/week/a.pgn Ann", "stdin/week/b.pgn Ben"]
        );
    }
    for name in ["a.pgn.bz2", "a.pgn.xz"] {
        let run = sandbox.run(&format!("{ANALYSE} {name}")).exits(0);
        assert_eq!(games(&run), [format!("{name} Ann")]);
    }
}

#[test]
fn a_folders_archives_are_read_or_named_and_its_documents_passed_over() {
    let sandbox = Sandbox::new();
    let inner = zipped(&[("b.pgn", &game_of("Ben"))]);
    sandbox.write(
        "in/a.zip",
        zipped(&[("a.pgn", &game_of("Ann")), ("more.zip", &inner)]),
    );
    sandbox.write("in/fees.xlsx", zipped(&[("sheet.xml", b"1. e4 e5")]));
    sandbox.write("in/old.7z", b"7z\xbc\xaf\x27\x1c\0\x04");
    let run = sandbox.run(&format!("{ANALYSE} in")).exits(1);
    let run = run
        .says("in/old.7z: it is a 7z archive")
        .says("passed over 1 file");
    let expected = [
        "in/a.zip/a.pgn Ann",
        "in/a.zip/more.zip/b.pgn Ben",
        "in/old.7z failed",
    ];
    assert_eq!(games(&run), expected);
}

#[test]
fn outputs_stay_in_their_folder_and_the_archive_is_an_input() {
    let sandbox = Sandbox::new();
    let game = game_of("Ann");
    sandbox.write(
        "a.zip",
        zipped(&[("../../up.pgn", &game), ("/root\\x.pgn", &game)]),
    );
    let line = "analyse --evals embedded a.zip";
    sandbox
        .run(&format!("{line} --output-dir out/deep"))
        .exits(0);
    assert!(
        sandbox.path("out/deep/up.pgn").exists() && sandbox.path("out/deep/root/x.pgn").exists()
    );
    sandbox
        .run(&format!("{line} --output-dir out/deep"))
        .exits(0)
        .says("2 files already done");
    sandbox
        .run(&format!("{line} --force -o a.zip"))
        .exits(1)
        .says("is an input");
}

#[test]
fn a_damaged_archive_gives_what_it_can_and_says_so() {
    let sandbox = with_archives();
    let tar = std::fs::read(sandbox.path("all.tar")).unwrap();
    let in_second_game = memchr::memmem::find(&tar, b"Ben").unwrap();
    sandbox.write("cut.tar", &tar[..in_second_game]);
    let run = sandbox
        .run(&format!("{ANALYSE} cut.tar"))
        .exits(1)
        .says("cut.tar: cannot unpack");
    assert_eq!(games(&run), ["cut.tar/week/a.pgn Ann", "cut.tar failed"]);

    let mut zip = zipped(&[("a.pgn", &game_of("Ann")), ("b.pgn", &game_of("Ben"))]);
    zip[100] ^= 0xff;
    sandbox.write("bad.zip", &zip);
    let run = sandbox.run(&format!("{ANALYSE} bad.zip")).exits(1);
    assert_eq!(games(&run), ["bad.zip/a.pgn failed", "bad.zip/b.pgn Ben"]);

    for _ in 0..3 {
        zip = zipped(&[("z.zip", &zip)]);
    }
    sandbox
        .pipe(zip, "stats")
        .exits(1)
        .says("which is the limit");
}

#[test]
fn files_of_one_name_in_a_tar_get_distinct_sources() {
    let sandbox = Sandbox::new();
    for name in ["Ann", "Ben", "Cat"] {
        sandbox.write(name, game_of(name));
    }
    let script = "import tarfile
with tarfile.open('all.tar', 'w') as tar:
    for file, name in (('Ann', 'a.pgn'), ('Ben', 'a.pgn'), ('Cat', 'a.2.pgn')):
        tar.add(file, name)";
    succeed(sandbox.program("python3").args(["-c", script]));
    let run = sandbox.run(&format!("{ANALYSE} all.tar")).exits(0);
    let lines = run.lines();
    let sources = BTreeSet::from_iter(lines.iter().map(|line| string(&line["source"])));
    assert_eq!(sources.len(), 3, "{:?}", games(&run));
}
