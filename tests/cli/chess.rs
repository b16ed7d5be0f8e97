//! `gsa analyse` on chess games.

use serde_json::{Value, json};

use crate::sandbox::{
    Sandbox, assert_contains, column, finish, list, number, string, warning_codes,
};
use crate::support::json_lines;
use crate::support::tools::debian_program;

/// A budget that repeats, and that no time cap cuts.
const QUICK: &str = "--depth 12 --time 600";

fn unwrapped(pgn: &str) -> String {
    pgn.replace('\n', " ")
}

#[test]
fn a_review_names_the_blunder_and_the_brilliancy_and_python_chess_reads_it() {
    let sandbox = Sandbox::new().with_stockfish();
    let line = format!("analyse opera.pgn club.pgn {QUICK}");
    let run = sandbox
        .run(&line)
        .exits(0)
        .says("Lesson 1 for White:")
        .says("Played like");
    let text = unwrapped(&run.stdout);
    for words in [
        "16. Qb8+ $3 { [%eval #1] Brilliant move. White offers the queen on b8",
        "5. Nxf7 $4",
        "1... e5 { [%eval",
        "( 5. Bxf7+",
        "[WhiteBrilliantMoves \"2\"]",
        "17. Rd8# 1-0",
        "[%clk 0:09:33]",
        "A known trap.",
    ] {
        assert_contains(&text, words);
    }

    sandbox.write("out.pgn", &run.stdout);
    let analyses = sandbox.run(&format!("{line} --format json")).lines();
    let moves: Vec<Value> = analyses
        .iter()
        .map(|analysis| json!(column(analysis, "move")))
        .collect();
    assert_eq!(
        json_lines(&sandbox.python("replay.py", &["out.pgn"])),
        moves
    );
    let lines = column(&analyses[0], "lines");
    assert!(
        lines.iter().any(|lines| list(lines).len() > 1),
        "some error has alternatives"
    );
}

fn annotate_afresh(sandbox: &Sandbox, pgn: &str, jobs: u32, flag: &str) -> String {
    let line = format!("analyse {QUICK} --no-cache --jobs {jobs} {flag}");
    sandbox.pipe(pgn, &line).exits(0).stdout
}

#[test]
fn output_is_the_same_for_any_jobs_and_when_analysed_again() {
    let sandbox = Sandbox::new().with_stockfish();
    let input = sandbox.read("club.pgn") + &sandbox.read("opera.pgn");
    for flag in ["", "--replace-comments"] {
        let first = annotate_afresh(&sandbox, &input, 1, flag);
        assert_eq!(annotate_afresh(&sandbox, &input, 3, flag), first);
        assert_eq!(annotate_afresh(&sandbox, &first, 2, flag), first);
        let keeps_notes = unwrapped(&first).contains("A known trap.") && first.contains("3... Bc5");
        assert_eq!(keeps_notes, flag.is_empty());
    }
}

#[test]
fn a_coachs_words_inside_our_comment_survive_a_second_review() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("analyse club.pgn --evals embedded").stdout;
    let edited = first.replacen("] Blunder (", "] Too greedy Blunder (", 1);
    assert_ne!(edited, first);
    let second = sandbox.pipe(edited, "analyse --evals embedded").stdout;
    assert_contains(&unwrapped(&second), "Too greedy } { Blunder (");
    assert_eq!(
        second.matches("Blunder").count(),
        first.matches("Blunder").count()
    );
}

#[test]
fn embedded_evaluations_need_no_engine() {
    let sandbox = Sandbox::new();
    let analysis = sandbox
        .run("analyse club.pgn --evals embedded --engine nowhere --format json")
        .json();
    assert_eq!(
        column(&analysis, "loss")[..7],
        [0.0, 0.0, 0.0, 0.0, 10.0, 80.0, 180.0]
    );
    assert_eq!(
        column(&analysis, "judgement")[5..7],
        ["inaccuracy", "blunder"]
    );
    assert_eq!(
        column(&analysis, "eval")[12..],
        [&json!({"mate": -1}), &Value::Null]
    );
    assert_eq!(
        analysis["white"]["acpl"],
        (10.0 + 180.0 + 580.0 + 160.0 + 190.0) / 7.0
    );
    sandbox
        .run("analyse opera.pgn --evals embedded")
        .exits(1)
        .says("opera.pgn, game 1: the game has no [%eval]");
}

#[test]
fn centipawn_thresholds_imply_their_mode_and_must_ascend() {
    let sandbox = Sandbox::new();
    let analysis = sandbox
        .run("-pgn club.pgn -evals embedded -inaccuracy=10 -mistake 70 -format json")
        .json();
    assert_eq!(analysis["classification"]["mode"], "centipawns");
    assert_eq!(
        column(&analysis, "judgement")[4..7],
        ["inaccuracy", "mistake", "blunder"]
    );
    sandbox
        .run("analyse club.pgn --mistake 200")
        .exits(2)
        .says("ascend");
}

#[test]
fn a_range_or_a_player_limits_the_review() {
    let sandbox = Sandbox::new().with_stockfish();
    let line = format!("analyse club.pgn {QUICK} --moves 4-5 --format json");
    let ranged = sandbox.run(&line).says("(partial)").json();
    let losses = column(&ranged, "loss");
    assert_eq!(losses.len(), 14);
    for (ply, loss) in losses.iter().enumerate() {
        assert_eq!(!loss.is_null(), (6..10).contains(&ply), "ply {ply}");
    }
    assert_eq!(ranged["partial"], true);

    let line = format!("analyse opera.pgn club.pgn {QUICK} --player PATIENT --format json");
    let own = sandbox.run(&line).json();
    assert!(own["white"]["accuracy"].is_null());
    assert!(number(&own["black"]["accuracy"]) > 50.0);
    sandbox
        .run("analyse club.pgn --player nobody")
        .exits(1)
        .says("no game has a player called nobody");
}

const UNUSUAL_GAMES: &str = r#"[Variant "chess-960"]
[FEN "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1"]

1. O-O O-O-O 2. e4 *

[Event "null"]

1. e4 -- 2. d4 d5 *

[FEN "7k/8/8/5Q2/8/8/8/K7 w - - 0 60"]

60. Qf7 1/2-1/2"#;

#[test]
fn chess960_positions_null_moves_and_stalemate_are_analysed() {
    let sandbox = Sandbox::new().with_stockfish();
    let analyses = sandbox
        .pipe(UNUSUAL_GAMES, &format!("analyse {QUICK} --format json"))
        .exits(0)
        .lines();
    assert_eq!(analyses[0]["chess960"], true);

    let with_null_move = &analyses[1]["moves"];
    assert!(with_null_move[1]["loss"].is_null());
    assert!(number(&with_null_move[2]["eval"]["cp"]) > 0.0);

    let stalemate = &analyses[2];
    assert_eq!(stalemate["moves"][0]["eval"], json!({"cp": 0}));
    assert_eq!(stalemate["moves"][0]["judgement"], "blunder");
    assert!(
        stalemate["white"]["accuracy"].is_null(),
        "only one side moved"
    );

    let annotated = sandbox.pipe(UNUSUAL_GAMES, &format!("analyse {QUICK}"));
    sandbox.write("out.pgn", annotated.stdout);
    assert_eq!(
        json_lines(&sandbox.python("replay.py", &["out.pgn"]))[0],
        json!(["O-O", "O-O-O", "e4"])
    );
}

#[test]
fn the_time_cap_warns_when_it_cuts() {
    let analysis = Sandbox::new()
        .with_stockfish()
        .pipe("1. e4 e5", "analyse --depth 60 --time 0.1 --format json")
        .json();
    assert_eq!(warning_codes(&analysis), ["depth_not_reached"]);
}

#[test]
fn another_engine_gives_a_full_review_with_or_without_multipv() {
    let sandbox = Sandbox::new();
    let toga = debian_program("toga2", "usr/games/toga2");
    let toga = toga.display().to_string();
    let without_multipv = format!("sh -c \"{toga} | grep --line-buffered -v 'name MultiPV'\"");
    for engine in [toga, without_multipv] {
        let review = |game| {
            let line = format!("analyse {game} --depth 6 --format json --engine");
            finish(sandbox.command(&line).arg(&engine), b"").json()
        };
        let analysis = review("club.pgn");
        assert!(string(&analysis["engine"]["name"]).starts_with("Toga"));
        assert_eq!(analysis["moves"][8]["judgement"], "blunder");
        assert_eq!(analysis["moves"][8]["lines"][0]["moves"][0], "Bxf7+");
        let longer = review("longer.pgn");
        assert_eq!(longer["white"]["estimate"]["from_moves_alone"], true);
        assert_contains(&longer["warnings"].to_string(), "no model for Toga");
    }
}
