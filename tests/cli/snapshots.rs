//! What users see, to the letter. Every evaluation is a saved one, so no engine runs.
//!
//! After a change that is meant, run `INSTA_UPDATE=always cargo test --test cli snapshots` and
//! read the difference in `tests/cli/snapshots`.

use regex_lite::{Captures, Regex};

use crate::sandbox::{Run, Sandbox, assert_contains, recorded_katago};

const ILLEGAL_PGN: &str = "1. e4 e5 2. Ke3 *";
const ILLEGAL_SGF: &str = "(;SZ[9];B[aa];W[aa])";
const SEVEN_SGF: &str = "(;SZ[7]KM[9]RU[Chinese]PB[Loose]PW[Careful];B[dd])";

/// `text` without what differs from one processor or release to the next.
fn steady(text: &str) -> String {
    let long_number = Regex::new(r"\d+\.\d{4,}").unwrap();
    let rounded = long_number.replace_all(text, |found: &Captures| {
        format!("{:.3}", found[0].parse::<f64>().unwrap())
    });
    // In SGF, the first checksum is that of the line which names the version.
    let checksum = Regex::new(r"GSA\[2 [0-9a-f ]+\]").unwrap();
    checksum
        .replace(&rounded, "GSA[CHECKSUM]")
        .replace(env!("CARGO_PKG_VERSION"), "VERSION")
        // insta would hide a change of line ending.
        .replace('\r', "\\r")
}

#[track_caller]
fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, steady(text));
    });
}

/// The run as a terminal session, in which the last line ending shows too.
fn transcript(line: &str, run: &Run) -> String {
    format!("$ gsa {line}\n{}[status {}]\n", run.stdout, run.code)
}

/// The stdout of `line` in each of `formats`.
fn in_formats(sandbox: &Sandbox, line: &str, formats: &[&str]) -> String {
    let mut transcripts = Vec::new();
    for format in formats {
        let line = format!("{line} --format {format}");
        transcripts.push(transcript(&line, &sandbox.run(&line)));
    }
    transcripts.join("\n")
}

/// Snapshots a table in text, CSV and JSON. `line` may name `illegal.pgn`, `illegal.sgf` and
/// `seven.sgf`.
#[track_caller]
fn assert_table(name: &str, line: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("illegal.pgn", ILLEGAL_PGN);
    sandbox.write("illegal.sgf", ILLEGAL_SGF);
    sandbox.write("seven.sgf", SEVEN_SGF);
    assert_snapshot(name, &in_formats(&sandbox, line, &["text", "csv", "json"]));
}

/// Snapshots the annotated game, the summary and the CSV of `gsa analyse INPUT`.
#[track_caller]
fn assert_review(name: &str, input: &str) {
    let sandbox = Sandbox::new();
    let line = format!("analyse {input}");
    let annotated = sandbox.run(&line).exits(0);
    assert_snapshot(&format!("{name}_annotated"), &transcript(&line, &annotated));
    assert_snapshot(
        &format!("{name}_summary"),
        &in_formats(&sandbox, &line, &["text", "csv"]),
    );
    let summary = sandbox.run(&format!("{line} --format text")).stdout;
    for game in summary.split("\n\n") {
        assert_contains(&annotated.stderr, game);
    }
}

/// An analysis in JSON with a line for each part, and only the moves at `indices`.
///
/// It is cut as text, since parsing would lose the order of the keys.
fn excerpt(json: &str, indices: &[usize]) -> String {
    let (head, rest) = json.split_once(r#""moves":[{"#).unwrap();
    let (moves, warnings) = rest.rsplit_once(r#"],"warnings":"#).unwrap();
    let part = Regex::new(concat!(
        r#","(tags|engine|classification|division|black|white|estimate|evidence)":\{"#,
        r#"|,"inaccuracies":"#
    ))
    .unwrap();
    let mut text = part
        .replace_all(head, |found: &Captures| found[0].replacen(',', ",\n", 1))
        .into_owned();

    text.push_str("\n\"moves\":[\n");
    let moves = format!("{{{moves}").replace(r#",{"number":"#, "\n{\"number\":");
    let moves: Vec<&str> = moves.lines().collect();
    for &index in indices {
        text.push_str(moves[index]);
        text.push_str(",\n...\n");
    }
    format!("{text}],\"warnings\":{warnings}")
}

#[track_caller]
fn assert_json(name: &str, input: &str, indices: &[usize]) {
    let run = Sandbox::new().run_without_networks(&format!("analyse {input} --format json"));
    assert_snapshot(name, &excerpt(&run.exits(0).stdout, indices));
}

#[test]
fn a_saved_go_review() {
    assert_review("go_saved", "go.json");
    // A quiet move, an error with equal lines, and one with a reason.
    assert_json("go_saved_json", "go.json", &[0, 44, 62]);
}

#[test]
fn a_saved_chess_review() {
    assert_review("chess_saved", "chess.json");
    // A quiet move, an error with an equal line, a blunder into mate, the brilliancy, the mate.
    assert_json("chess_saved_json", "chess.json", &[0, 7, 29, 30, 32]);
}

#[test]
fn a_chess_review_from_embedded_evaluations() {
    let input = "club.pgn byrne-fischer.pgn --evals embedded";
    assert_review("chess_embedded", input);
    assert_json(
        "chess_embedded_json",
        "club.pgn --evals embedded",
        &[0, 8, 12, 13],
    );
}

#[test]
fn a_go_review_from_recorded_answers() {
    let input = format!("game.sgf {}", recorded_katago());
    let run = Sandbox::new().run_without_networks(&format!("analyse {input} --format text"));
    assert_snapshot("go_recorded_summary", &run.exits(0).stdout);
    // A quiet move, an error with a reason, and a blunder.
    assert_json("go_recorded_json", &input, &[0, 62, 118]);
}

#[test]
fn reviews_of_games_that_fail() {
    assert_table("analyse_failed", "analyse illegal.pgn illegal.sgf lost.sgf");
}

#[test]
fn ratings() {
    let line = "rate go.json illegal.pgn chess.json longer.pgn --evals embedded";
    assert_table("rate_by_player", line);
    assert_table("rate_by_game", &format!("{line} --by game"));
    assert_table("rate_by_rank", &format!("{line} --by rank"));
    assert_table("rate_without_estimate", "rate seven.sgf --no-engine");
}

#[test]
fn plans() {
    let line = "coach go.json chess.json club.pgn --evals embedded";
    assert_snapshot("coach", &in_formats(&Sandbox::new(), line, &["text"]));
    let line = "coach club.pgn --evals embedded --player Hasty";
    assert_snapshot("coach_json", &in_formats(&Sandbox::new(), line, &["json"]));
}

#[test]
fn moves() {
    let line = "analyse club.pgn --evals embedded";
    assert_snapshot(
        "moves_csv",
        &in_formats(&Sandbox::new(), line, &["moves-csv"]),
    );
}

#[test]
fn stats() {
    let line = "stats nine.sgf game.sgf illegal.pgn club.pgn opera.pgn byrne-fischer.pgn";
    assert_table("stats", line);
    assert_table("stats_of_player", "stats nine.sgf game.sgf --player loose");
}

#[test]
fn openings() {
    assert_table("explore_go", "explore --moves 'E5 C5'");
    assert_table(
        "explore_chess",
        "explore club.pgn illegal.pgn opera.pgn byrne-fischer.pgn",
    );
}

#[test]
fn counts() {
    assert_table("score", "score nine.sgf illegal.sgf --no-engine");
}

#[test]
fn matches() {
    assert_table("match", "match tree random --games 4 --trials 2 --seed 7");
}

/// The first word of each entry under "Commands:".
fn commands(help: &str) -> Vec<&str> {
    let (_, rest) = help.split_once("Commands:\n").unwrap();
    let (list, _) = rest.split_once("\n\n").unwrap();
    let entry = Regex::new(r"(?m)^  (\w[\w-]*)").unwrap();
    entry
        .find_iter(list)
        .map(|found| found.as_str().trim_start())
        .collect()
}

#[test]
fn help() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help").exits(0).stdout;
    assert_snapshot("help", &help);
    for command in commands(&help) {
        if command != "help" {
            let run = sandbox.run(&format!("{command} --help")).exits(0);
            assert_snapshot(&format!("help_{command}"), &run.stdout);
        }
    }
}

#[test]
fn brief_help_fits_a_screen() {
    let sandbox = Sandbox::new();
    for command in ["analyse", "rate", "coach", "puzzles", "report", "open"] {
        let help = sandbox.run_with("COLUMNS=80", &format!("{command} -h"));
        let help = help.exits(0).stdout;
        assert!(help.lines().count() <= 30, "{help}");
        if command == "analyse" {
            assert_snapshot("brief_help_analyse", &help);
        }
    }
}

#[test]
fn a_go_command_lists_no_chess_flags() {
    let sandbox = Sandbox::new();
    for command in ["play", "match", "score", "features", "go-engine"] {
        let help = sandbox.run(&format!("{command} --help")).exits(0).stdout;
        for word in ["chess", "pgn", "stockfish", "uci", "--depth", "maia"] {
            assert!(!help.to_lowercase().contains(word), "{word} in:\n{help}");
        }
    }
}
