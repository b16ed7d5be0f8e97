//! `gsa analyse` on Go games.

use serde_json::{Value, json};

use crate::sandbox::{
    Sandbox, assert_contains, assert_lacks, assert_near, column, field_of_each, list, number,
    warning_codes,
};
use crate::support::json_lines;

/// Black throws a move away in the corner.
const BLUNDER: &str = "(;GM[1]SZ[9]KM[7]RU[Chinese]C[Lesson one];B[ee]C[Good start];W[gc]\
                       (;B[aa];W[ge];B[cc]TE[1];W[eg])(;B[ge]C[Mine]))";
const WASTED_MOVE: usize = 2;

#[test]
fn an_error_is_marked_and_gets_a_better_line_that_sgfmill_replays() {
    let sandbox = Sandbox::new().with_go_network();
    let analysis = sandbox.pipe(BLUNDER, "analyse --format json").json();
    let wasted = &analysis["moves"][WASTED_MOVE];
    assert!(number(&wasted["loss"]) > 6.0, "{wasted}");
    assert!(number(&wasted["gss"]["score"]) < 0.0, "{wasted}");
    assert!(number(&wasted["eval"]["lead"]) < -5.0, "{wasted}");
    assert_eq!(wasted["lines"][0]["moves"][0], wasted["best"]);
    assert!(number(&analysis["black"]["gss"]) < number(&analysis["white"]["gss"]));
    assert_eq!(analysis["black"]["costliest"][0], WASTED_MOVE);

    let sgf = sandbox.pipe(BLUNDER, "analyse").exits(0).stdout;
    let (_, rest) = sgf.split_once(";B[aa]").unwrap();
    let (node, _) = rest.split_once("\n;").unwrap();
    for mark in ["BM[", "HO[1]", "Blunder: A9 loses"] {
        assert_contains(node, mark);
    }
    for kept in ["Lesson one", "Good start", "C[Mine]", "TE[1]"] {
        assert_contains(&sgf, kept);
    }
    assert_contains(&sgf, "Go Strength Score");
    sandbox.write("out.sgf", &sgf);
    assert_eq!(
        json_lines(&sandbox.python("replay.py", &["out.sgf"])),
        [json!(column(&analysis, "move"))]
    );
    assert!(sgf_parse::go::parse(&sgf).unwrap()[0].validate().is_ok());
}

#[test]
fn a_second_review_doubles_nothing_and_keeps_what_a_coach_added() {
    let sandbox = Sandbox::new().with_go_network();
    let first = sandbox.pipe(BLUNDER, "analyse").exits(0).stdout;
    assert_eq!(sandbox.pipe(&first, "analyse").stdout, first);

    let edited = first.replacen("\nA9 is on", "\nWhy so low?\nA9 is on", 1);
    let second = sandbox.pipe(&edited, "analyse").stdout;
    assert_eq!(second.matches("Why so low?").count(), 1);
    assert_eq!(
        second.matches("A9 is on").count(),
        first.matches("A9 is on").count()
    );

    let retyped = first.replace("Blunder: A9 loses", "Oops: A9 loses");
    let lenient = sandbox
        .pipe(
            retyped,
            "analyse --go-blunder 90 --go-mistake 80 --go-inaccuracy 70",
        )
        .exits(0);
    assert_contains(&lenient.stdout, "Oops: A9");
    assert_lacks(&lenient.stdout, "BM[");

    let replaced = sandbox.pipe(&edited, "analyse --replace-comments").exits(0);
    for gone in ["Why so low?", "Good start", "Mine"] {
        assert_lacks(&replaced.stdout, gone);
    }
}

fn lead_after_centre_move(sandbox: &Sandbox, flags: &str) -> f64 {
    let game = "(;SZ[9]KM[7]RU[Chinese];B[ee])";
    let line = format!("analyse --visits 1 --format json {flags}");
    number(&sandbox.pipe(game, &line).json()["moves"][0]["eval"]["lead"])
}

#[test]
fn komi_moves_the_score_and_a_users_config_cannot_flip_it() {
    let sandbox = Sandbox::new().with_katago();
    assert_near(lead_after_centre_move(&sandbox, ""), 0.0, 2.0);
    let helped = lead_after_centre_move(&sandbox, "--komi -3");
    assert!(helped > 7.0);

    sandbox.write(
        "own.cfg",
        "reportAnalysisWinratesAs = WHITE\nnumSearchThreads = 1\n",
    );
    let configured = lead_after_centre_move(&sandbox, "--komi -3 --katago-config own.cfg");
    assert_near(configured, helped, 0.1);
}

#[test]
fn every_way_of_writing_a_handicap_gives_the_same_review() {
    let forms = [
        "HA[2]AB[gc][cg]",
        "AB[cg][gc]",
        ";AB[gc][cg]",
        "HA[2]",
        ";B[gc];B[cg]",
    ];
    let games = forms
        .map(|form| format!("(;SZ[9]KM[0.5]RU[Chinese]{form};W[gg];B[cc];W[ee];B[ai])\n"))
        .concat();
    let analyses = Sandbox::new()
        .with_go_network()
        .pipe(games, "analyse --visits 1 --format json")
        .exits(0)
        .lines();
    for analysis in &analyses {
        assert_eq!(analysis["handicap"], 2);
        for figure in ["gss", "accuracy", "mean_point_loss"] {
            let expected = number(&analyses[0]["black"][figure]);
            assert_near(number(&analysis["black"][figure]), expected, 0.5);
        }
    }
    assert_eq!(warning_codes(&analyses[3]), ["handicap_assumed"]);
}

#[test]
fn one_stream_may_mix_boards_passes_setup_and_chess() {
    let games = "(;SZ[7:9]KM[7]RU[nz];B[dd];W[];B[de];B[cc];AW[aa];W[ee];B[tt];W[])\n\
                 1. e4 e5 *\n\
                 (;SZ[19]KM[6.5]RU[jp];W[pd];B[dp])(;SZ[2];B[aa])";
    let sandbox = Sandbox::new().with_go_network().with_stockfish();
    let analyses = sandbox
        .pipe(games, "analyse --visits 2 --depth 5 --format json")
        .exits(0)
        .lines();
    assert_eq!(
        field_of_each(&analyses, "game"),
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

/// The bare network gives a move and its answer. Only a search finds a longer line.
fn shows_a_search(analysis: &Value) -> bool {
    list(&analysis["moves"][WASTED_MOVE]["lines"][0]["moves"]).len() > 2
}

#[test]
fn a_time_budget_buys_searches_and_is_recorded() {
    let sandbox = Sandbox::new().with_go_network();
    let bare = sandbox.pipe(BLUNDER, "analyse --visits 1 --format json");
    assert!(!shows_a_search(&bare.json()));

    // On a busy machine, starting KataGo may use up a short budget.
    for seconds in [2, 8, 32] {
        let line = format!("analyse --game-time {seconds} --format json");
        let analysis = sandbox.pipe(BLUNDER, &line).json();
        assert_eq!(analysis["engine"]["budget"], format!("{seconds} s a game"));
        assert!(column(&analysis, "loss").into_iter().all(Value::is_number));
        if shows_a_search(&analysis) {
            return;
        }
    }
    panic!("no time budget bought a search");
}

#[test]
fn illegal_moves_are_refused_before_any_engine_starts() {
    let sandbox = Sandbox::new();
    for (moves, words) in [
        (
            ";B[aa];W[aa]",
            "stdin, game 1: line 2: move 2 (White A9) is illegal: the point is occupied",
        ),
        (
            "AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]",
            "move 2 (White B8) is illegal: it retakes a ko",
        ),
        ("AB[ca][ab][bb]AW[aa];W[ba]", "suicide"),
        (";B[jj]", "move 1 (B[jj]) is not on the 9x9 board"),
    ] {
        let game = format!("(;SZ[9]KM[7]RU[Japanese]\n{moves})");
        let run = sandbox.pipe(game, "analyse --katago nowhere");
        run.exits(1).says(words);
    }
    sandbox
        .pipe("(;SZ[21];B[tt])", "analyse")
        .exits(1)
        .says("21x21");
}

#[test]
fn suicide_is_analysed_where_the_rules_allow_it() {
    let game = "(;SZ[9]KM[7]RU[NZ]AB[ca][ab][bb]AW[aa];W[ba];B[aa])";
    let sandbox = Sandbox::new().with_go_network();
    sandbox.pipe(game, "analyse --visits 1").exits(0);
}
