use serde_json::{Value, json};

use crate::sandbox::{Sandbox, column, number, warning_codes};
use crate::support::{self, json_lines};

/// A budget that repeats, and that no time cap cuts.
const QUICK: &str = "--depth 12 --time 600";

fn unwrapped(pgn: &str) -> String {
    pgn.replace('\n', " ")
}

#[test]
fn a_review_names_the_blunder_and_the_brilliancy_and_python_chess_reads_it() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .run(&format!("analyse opera.pgn club.pgn {QUICK}"))
        .exits(0)
        .says("Costliest: ")
        .says("Played like");
    let text = unwrapped(&run.stdout);
    assert!(
        text.contains("16. Qb8+ $3 { [%eval #1] (#1) Brilliant. Gives up the queen on b8. }"),
        "{text}"
    );
    assert!(
        text.contains("5. Nxf7 $4")
            && text.contains("Bxf7+ was best.")
            && text.contains("( 5. Bxf7+"),
        "{text}"
    );
    assert!(text.contains("[WhiteBrilliantMoves \"1\"]") && text.contains("17. Rd8# 1-0"));
    assert!(text.contains("[%clk 0:09:33]") && !text.contains("A known trap"));

    sandbox.write("out.pgn", &run.stdout);
    let analyses = sandbox
        .run(&format!("analyse opera.pgn club.pgn {QUICK} --format json"))
        .lines();
    let moves: Vec<Value> = analyses
        .iter()
        .map(|analysis| json!(column(analysis, "move")))
        .collect();
    assert_eq!(
        json_lines(&sandbox.python("replay.py", &["out.pgn"])),
        moves
    );
    assert!(
        column(&analyses[0], "lines")
            .iter()
            .any(|lines| lines.as_array().unwrap().len() > 1),
        "some error has alternatives"
    );
}

#[test]
fn output_is_the_same_for_any_jobs_and_when_analysed_again() {
    let sandbox = Sandbox::new();
    for flag in ["", "--keep-comments"] {
        let analyse = |input: &str, jobs: u32| {
            sandbox
                .pipe(
                    input,
                    &format!("analyse {QUICK} --no-cache --jobs {jobs} {flag}"),
                )
                .exits(0)
                .stdout
        };
        let input = sandbox.read("club.pgn") + &sandbox.read("opera.pgn");
        let first = analyse(&input, 1);
        assert_eq!(analyse(&input, 3), first);
        assert_eq!(analyse(&first, 2), first);
        assert_eq!(
            unwrapped(&first).contains("A known trap.") && first.contains("3... Bc5"),
            !flag.is_empty()
        );
    }
}

#[test]
fn a_coachs_words_inside_our_comment_survive_a_second_review() {
    let sandbox = Sandbox::new();
    let first = sandbox
        .run("analyse club.pgn --evals embedded")
        .stdout
        .replacen("(+0.30)", "(+0.30) Well opened.", 1);
    let second = sandbox
        .pipe(first, "analyse --evals embedded --keep-comments")
        .stdout;
    assert!(
        unwrapped(&second).contains("1. e4 { [%eval 0.30] [%clk 0:10:00] Well opened. (+0.30) }"),
        "{second}"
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
    let sandbox = Sandbox::new();
    let ranged = sandbox
        .run(&format!(
            "analyse club.pgn {QUICK} --moves 4-5 --format json"
        ))
        .says("(partial)")
        .json();
    let scored: Vec<bool> = column(&ranged, "loss")
        .iter()
        .map(|loss| !loss.is_null())
        .collect();
    assert_eq!(
        scored,
        (0..14)
            .map(|ply| (6..10).contains(&ply))
            .collect::<Vec<_>>()
    );
    assert_eq!(ranged["partial"], true);

    let own = sandbox
        .run(&format!(
            "analyse opera.pgn club.pgn {QUICK} --player PATIENT --format json"
        ))
        .json();
    assert!(own["white"]["accuracy"].is_null() && number(&own["black"]["accuracy"]) > 50.0);
    sandbox
        .run("analyse club.pgn --player nobody")
        .exits(1)
        .says("no game has a player called nobody");
}

#[test]
fn chess960_positions_null_moves_and_stalemate_are_analysed() {
    let sandbox = Sandbox::new();
    let games = "[Variant \"chess-960\"]\n[FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1\"]\n\n1. O-O O-O-O 2. e4 *\n\n\
                 [Event \"null\"]\n\n1. e4 -- 2. d4 d5 *\n\n[FEN \"7k/8/8/5Q2/8/8/8/K7 w - - 0 60\"]\n\n60. Qf7 1/2-1/2";
    let analyses = sandbox
        .pipe(games, &format!("analyse {QUICK} --format json"))
        .exits(0)
        .lines();
    assert_eq!(analyses[0]["chess960"], true);
    assert!(
        analyses[1]["moves"][1]["loss"].is_null()
            && number(&analyses[1]["moves"][2]["eval"]["cp"]) > 0.0
    );
    assert_eq!(
        (
            &analyses[2]["moves"][0]["eval"],
            &analyses[2]["moves"][0]["judgement"]
        ),
        (&json!({"cp": 0}), &json!("blunder"))
    );
    assert!(
        analyses[2]["white"]["accuracy"].is_null(),
        "only one side moved"
    );
    sandbox.write(
        "out.pgn",
        sandbox.pipe(games, &format!("analyse {QUICK}")).stdout,
    );
    assert_eq!(
        json_lines(&sandbox.python("replay.py", &["out.pgn"]))[0],
        json!(["O-O", "O-O-O", "e4"])
    );
}

#[test]
fn the_time_cap_warns_when_it_cuts() {
    let analysis = Sandbox::new()
        .pipe("1. e4 e5", "analyse --depth 60 --time 0.1 --format json")
        .json();
    assert_eq!(warning_codes(&analysis), ["depth_not_reached"]);
}

#[test]
fn another_engine_gives_a_full_review_with_or_without_multipv() {
    let sandbox = Sandbox::new();
    let toga = support::debian_program("toga2", "usr/games/toga2");
    let without_multipv = format!(
        "sh -c \"{} | grep --line-buffered -v 'name MultiPV'\"",
        toga.display()
    );
    for engine in [toga.display().to_string(), without_multipv] {
        let mut command = sandbox.command("analyse club.pgn --depth 6 --format json --engine");
        let analysis = crate::sandbox::finish(command.arg(engine), b"").json();
        assert!(
            analysis["engine"]["name"]
                .as_str()
                .unwrap()
                .starts_with("Toga")
        );
        assert_eq!(analysis["moves"][8]["judgement"], "blunder");
        assert_eq!(analysis["moves"][8]["lines"][0]["moves"][0], "Bxf7+");
        assert!(
            analysis["white"]["estimate"]["reason"]
                .as_str()
                .unwrap()
                .contains("no model for Toga")
        );
    }
}
