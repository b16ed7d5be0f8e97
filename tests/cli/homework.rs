//! Homework that is handed in: `gsa puzzles --output-dir` and `--results`.

use crate::puzzles::MISSES;
use crate::sandbox::{Sandbox, assert_contains, assert_lacks, data_of};
use crate::support::fixture;

const GSA: &str = env!("CARGO_BIN_EXE_gsa");
const RECORD: &str = "library/.gsa-homework/3c281bbcb2.json";
const RESULTS: &str = "puzzles --results in --library library";

/// A library with two puzzles for Ann, and her hand-in: the mate was missed, and the other solved.
fn with_released_homework() -> (Sandbox, String) {
    let read = |name| std::fs::read_to_string(fixture(name)).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write(RECORD, read("formats/homework-1.json"));
    (sandbox, read("formats/hand-in-1.txt"))
}

#[test]
fn a_stored_set_takes_its_hand_in_and_brings_back_only_the_miss() {
    let (sandbox, hand_in) = with_released_homework();
    let sandbox = sandbox.with_stockfish();
    sandbox.write("in/ann.txt", hand_in);
    let table = sandbox.run(RESULTS).exits(0).stdout;
    assert_contains(&table, "Ann missed 1 of \"Look for checks and mates\".");

    // The game with the mate is no longer among hers.
    let (_, free_queen) = MISSES.split_once("0-1").unwrap();
    sandbox.write("ann.pgn", free_queen);
    let line = "puzzles ann.pgn --player Ann --depth 8 --library library";
    let again = sandbox.run(line).exits(0).stdout;
    assert_contains(&again, "Qxf7#");
    assert_lacks(&again, "Nxg5");

    let holiday = sandbox.run(&format!("{line} --since 2030")).exits(0).stdout;
    assert_contains(&holiday, "Qxf7#");
    sandbox.write(
        "ann.pgn",
        format!("[Date \"2026.02.01\"]\n{}", free_queen.trim()),
    );
    assert_contains(&sandbox.run(line).stdout, "Nxg5");

    sandbox.write("class.txt", "Ann: lichess:another_ann\n");
    sandbox.write("ann.pgn", free_queen.replace("Ann", "another_ann"));
    let namesake = sandbox
        .run(&line.replace("--player Ann", "--roster class.txt"))
        .exits(0)
        .stdout;
    assert_contains(&namesake, "Nxg5");
    assert_lacks(&namesake, "Qxf7#");
}

#[test]
fn results_from_a_stranger_or_damaged_or_handed_in_twice_change_nothing() {
    let (sandbox, hand_in) = with_released_homework();
    sandbox.write("in/ann.txt", &hand_in);
    let table = sandbox.run(RESULTS).exits(0).stdout;
    let record = sandbox.read(RECORD);

    let utf16 = [0xfeff].into_iter().chain(hand_in.encode_utf16());
    sandbox.write(
        "in/copy.txt",
        Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
    );
    sandbox
        .run(RESULTS)
        .exits(0)
        .says("copy.txt: Ann's homework of 2026-01-05 was handed in before");

    sandbox.write("in/better.txt", hand_in.replace("-MR-", "-RR-"));
    sandbox.write("in/cut.txt", &hand_in[..hand_in.len() - 6]);
    sandbox.write("in/photo.jpg", [0xff, 0xd8, 0]);
    sandbox.write("in/stranger.txt", "GSA1-0123456789-20261231-RR-023D");
    let run = sandbox
        .run(RESULTS)
        .exits(1)
        .says("better.txt: the code GSA1-")
        .says("-MR is damaged")
        .says("photo.jpg: it holds no code")
        .says("stranger.txt: the code with 0123456789 is not from homework that was set");
    assert_eq!(run.stdout, table);
    assert_eq!(sandbox.read(RECORD), record);
}

#[test]
fn a_folder_of_pages_is_not_overwritten_unasked() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("ann.pgn", MISSES);
    let line = "puzzles ann.pgn --player Ann --depth 8 --output-dir week";
    sandbox
        .run(line)
        .exits(0)
        .says("Wrote 2 puzzles for 1 student");
    assert_contains(&data_of(&sandbox.read("week/teacher.html")), "Ben");
    assert_lacks(&data_of(&sandbox.read("week/Ann.html")), "Ben");
    sandbox.run(line).exits(1).says("--force");
    sandbox.run(&format!("{line} --force")).exits(0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_class_of_three_gets_through_two_weeks_in_a_browser() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    assert_eq!(
        sandbox
            .python_with(&["playwright"], "homework.py", &[GSA])
            .trim(),
        "done"
    );
}
