use serde_json::{Value, json};

use crate::sandbox::{Sandbox, column, number, warning_codes};
use crate::support::json_lines;

/// Black throws a move away in the corner.
const BLUNDER: &str = "(;GM[1]SZ[9]KM[7]RU[Chinese]C[Lesson one];B[ee]C[Good start];W[gc](;B[aa];W[ge];B[cc]TE[1];W[eg])(;B[ge]C[Mine]))";

#[test]
fn an_error_is_marked_and_gets_a_better_line_that_sgfmill_replays() {
    let sandbox = Sandbox::new();
    let analysis = sandbox.pipe(BLUNDER, "analyse --format json").json();
    let wasted = &analysis["moves"][2];
    assert!(
        number(&wasted["loss"]) > 6.0
            && number(&wasted["gss"]["score"]) < 0.0
            && number(&wasted["eval"]["lead"]) < -5.0,
        "{wasted}"
    );
    assert_eq!(wasted["lines"][0]["moves"][0], wasted["best"]);
    assert!(number(&analysis["black"]["gss"]) < number(&analysis["white"]["gss"]));
    assert_eq!(analysis["black"]["costliest"][0], 2);

    let sgf = sandbox.pipe(BLUNDER, "analyse").exits(0).stdout;
    let node = sgf
        .split(";B[aa]")
        .nth(1)
        .unwrap()
        .split("\n;")
        .next()
        .unwrap();
    assert!(
        node.contains("BM[") && node.contains("HO[1]") && node.contains("Better: "),
        "{node}"
    );
    assert!(
        [
            "Lesson one",
            "Good start",
            "C[Mine]",
            "TE[1]",
            "Go Strength Score"
        ]
        .iter()
        .all(|kept| sgf.contains(kept))
    );
    sandbox.write("out.sgf", &sgf);
    assert_eq!(
        json_lines(&sandbox.python("replay.py", &["out.sgf"])),
        [json!(column(&analysis, "move"))]
    );
    assert!(sgf_parse::go::parse(&sgf).unwrap()[0].validate().is_ok());
}

#[test]
fn a_second_review_doubles_nothing_and_keeps_what_a_coach_added() {
    let sandbox = Sandbox::new();
    let first = sandbox.pipe(BLUNDER, "analyse").stdout;
    assert_eq!(sandbox.pipe(&first, "analyse").stdout, first);
    let edited = first.replacen("\nBetter: ", "\nWhy so low?\nBetter: ", 1);
    let second = sandbox.pipe(&edited, "analyse").stdout;
    assert_eq!(
        (
            second.matches("Why so low?").count(),
            second.matches("Better: ").count()
        ),
        (1, first.matches("Better: ").count())
    );
    let replaced = sandbox.pipe(&edited, "analyse --replace-comments").stdout;
    assert!(
        ["Why so low?", "Good start", "Mine", "TE["]
            .iter()
            .all(|gone| !replaced.contains(gone))
    );
}

#[test]
fn komi_moves_the_score_and_a_users_config_cannot_flip_it() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "own.cfg",
        "reportAnalysisWinratesAs = WHITE\nnumSearchThreads = 1\n",
    );
    let lead = |flags: &str| {
        number(
            &sandbox
                .pipe(
                    "(;SZ[9]KM[7]RU[Chinese];B[ee])",
                    &format!("analyse --visits 1 --format json {flags}"),
                )
                .json()["moves"][0]["eval"]["lead"],
        )
    };
    assert!(lead("").abs() < 2.0);
    assert!(lead("--komi -3") > 7.0);
    assert!((lead("--komi -3 --katago-config own.cfg") - lead("--komi -3")).abs() < 0.01);
}

#[test]
fn every_way_of_writing_a_handicap_gives_the_same_review() {
    let sandbox = Sandbox::new();
    let forms = [
        "HA[2]AB[gc][cg]",
        "AB[cg][gc]",
        ";AB[gc][cg]",
        "HA[2]",
        ";B[gc];B[cg]",
    ];
    let games: String = forms
        .iter()
        .map(|form| format!("(;SZ[9]KM[0.5]RU[Chinese]{form};W[gg];B[cc];W[ee];B[ai])\n"))
        .collect();
    let analyses = sandbox
        .pipe(games, "analyse --visits 1 --format json")
        .exits(0)
        .lines();
    for analysis in &analyses {
        assert_eq!(analysis["handicap"], 2);
        for figure in ["gss", "accuracy", "mean_point_loss"] {
            assert!(
                (number(&analysis["black"][figure]) - number(&analyses[0]["black"][figure])).abs()
                    < 0.5,
                "{figure}"
            );
        }
    }
    assert_eq!(warning_codes(&analyses[3]), ["handicap_assumed"]);
}

#[test]
fn one_stream_may_mix_boards_passes_setup_and_chess() {
    let sandbox = Sandbox::new();
    let games = "(;SZ[7:9]KM[7]RU[nz];B[dd];W[];B[de];B[cc];AW[aa];W[ee];B[tt];W[])\n1. e4 e5 *\n(;SZ[19]KM[6.5]RU[jp];W[pd];B[dp])(;SZ[2];B[aa])";
    let analyses = sandbox
        .pipe(games, "analyse --visits 2 --depth 5 --format json")
        .exits(0)
        .lines();
    assert_eq!(
        analyses
            .iter()
            .map(|analysis| &analysis["game"])
            .collect::<Vec<_>>(),
        ["go", "chess", "go", "go"]
    );
    let has_weight: Vec<bool> = column(&analyses[0], "gss")
        .iter()
        .map(|gss| !gss["pass"].is_null())
        .collect();
    assert_eq!(has_weight, [true, false, false, true, true, false, false]);
    assert_eq!(
        warning_codes(&analyses[0])[..2],
        ["consecutive_moves", "midgame_setup"]
    );
    assert_eq!(analyses[2]["moves"][0]["side"], "white");
}

#[test]
fn a_time_budget_buys_searches_and_is_recorded() {
    let analysis = Sandbox::new()
        .pipe(BLUNDER, "analyse --game-time 2 --format json")
        .json();
    assert_eq!(analysis["engine"]["budget"], "2 s a game");
    assert!(column(&analysis, "loss").into_iter().all(Value::is_number));
}

#[test]
fn illegal_moves_are_refused_before_any_engine_starts() {
    let sandbox = Sandbox::new();
    let refusal = |moves: &str| {
        sandbox
            .pipe(
                format!("(;SZ[9]KM[7]RU[Japanese]\n{moves})"),
                "analyse --katago nowhere",
            )
            .exits(1)
    };
    refusal(";B[aa];W[aa]")
        .says("stdin, game 1: line 2: move 2 (White A9) is illegal: the point is occupied");
    refusal("AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]")
        .says("move 2 (White B8) is illegal: it retakes a ko");
    refusal("AB[ca][ab][bb]AW[aa];W[ba]").says("suicide");
    refusal(";B[jj]").says("move 1 (B[jj]) is not on the 9x9 board");
    sandbox
        .pipe("(;SZ[21];B[tt])", "analyse")
        .exits(1)
        .says("21x21");
    sandbox
        .pipe(
            "(;SZ[9]KM[7]RU[NZ]AB[ca][ab][bb]AW[aa];W[ba];B[aa])",
            "analyse --visits 1",
        )
        .exits(0);
}

#[test]
fn a_faulted_move_says_what_the_board_proves() {
    let game = "(;SZ[9]KM[7]RU[Chinese]AB[bb][cb][db][eb][fb][fd][gd][ge][gg][cg][ef]\
                AW[ba][ca][da][ea][fa][ab][gb][bc][cc][dc][ec];B[hh];W[ii])";
    let analysis = Sandbox::new()
        .pipe(game, "analyse --visits 1 --format json")
        .json();
    assert_eq!(
        analysis["moves"][0]["reasons"],
        json!(["leaves 5 stones in atari"]),
        "{}",
        analysis["moves"][0]
    );
    assert_eq!(
        column(&analysis, "tags"),
        [&json!(["leaves_stones_in_atari"]), &json!([])]
    );
}
