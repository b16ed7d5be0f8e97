//! The reasons, the lines and the lessons of a review.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, assert_lacks, column, list, number, string};
use crate::support::{fixture, json_lines};

const QUICK: &str = "--depth 12 --time 600 --no-maia";

fn unwrapped(pgn: &str) -> String {
    pgn.replace('\n', " ")
}

/// A position, an error in it, the first tag that it must get, and words of that reason.
const ERRORS: [[&str; 4]; 9] = [
    [
        "6k1/5ppp/2n5/8/8/7P/r4PP1/2R3K1 b - - 0 20",
        "h6",
        "allows_hanging_piece",
        "Black leaves the knight on c6 hanging, and White takes it with 21. Rxc6.",
    ],
    [
        "r3k3/pp3ppp/2n5/3N4/8/8/PP3PPP/6K1 b - - 0 20",
        "h6",
        "allows_fork",
        "21. Nc7+, which forks the king and the rook on a8",
    ],
    [
        "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 20",
        "Rd2",
        "allows_back_rank_mate",
        "mates in 1 with 21. Re8#",
    ],
    [
        "r7/6pp/8/3k4/8/7P/4BPP1/6K1 b - - 0 20",
        "h6",
        "allows_skewer",
        "21. Bf3+, which skewers the king and the rook on a8",
    ],
    [
        "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 20",
        "h3",
        "misses_back_rank_mate",
        "20. Re8#",
    ],
    [
        "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 20",
        "h3",
        "misses_fork",
        "could have won a rook with 20. Nc7+",
    ],
    [
        "3r2k1/1p3pp1/2p4p/3p4/8/7P/1P3PP1/3R2K1 w - - 0 20",
        "Rxd5",
        "miscounts_exchange",
        "on d5",
    ],
    [
        "7k/8/8/5Q2/8/8/8/K7 w - - 0 60",
        "Qf7",
        "allows_stalemate",
        "This is stalemate",
    ],
    [
        "1r4k1/P4ppp/8/8/8/8/5PPP/R5K1 b - - 0 30",
        "Rb2",
        "allows_back_rank_mate",
        "a8=",
    ],
];

#[test]
fn a_chess_error_gets_a_reason_with_its_pieces_and_squares() {
    let games = ERRORS.map(|[fen, san, ..]| format!("[FEN \"{fen}\"]\n\n{san} *\n\n"));
    let sandbox = Sandbox::new().with_stockfish();
    let run = sandbox.pipe(games.concat(), &format!("analyse {QUICK} --format json"));
    let analyses = run.exits(0).lines();
    assert_eq!(analyses.len(), ERRORS.len());
    for (analysis, [fen, _, tag, words]) in analyses.iter().zip(ERRORS) {
        let error = &analysis["moves"][0];
        assert_eq!(error["tags"][0], tag, "{error}");
        assert_contains(string(&error["reasons"][0]), words);
        assert_eq!(error["facts"][0]["tag"], tag);
        assert_eq!(error["fen"], fen);
    }
}

#[test]
fn a_chess_review_leads_with_the_lessons_and_shows_the_punishment() {
    let sandbox = Sandbox::new().with_stockfish();
    let run = sandbox
        .run(&format!("analyse club.pgn {QUICK}"))
        .says("went wrong with 5. Nxf7")
        .says("The opening was the Italian Game");
    let text = unwrapped(&run.stdout);
    for words in [
        "[ECO \"C50\"]",
        "{ Lesson 1 for White: 5. Nxf7 is a blunder",
        "[%cal Gc4f7,Rg5g2]",
    ] {
        assert_contains(&text, words);
    }
    assert_lacks(&run.stderr, " pawns");

    let analysis = sandbox
        .run(&format!("analyse club.pgn {QUICK} --format json"))
        .json();
    assert_eq!(analysis["turning_point"], 8);
    assert_eq!(analysis["white"]["lessons"][0]["moves"][0], 8);
    assert_eq!(analysis["moves"][8]["refutation"]["moves"][0], "Qxg2");
    assert_eq!(analysis["moves"][8]["seconds"], 9.0);
    let judgement = &analysis["moves"][5]["judgement"];
    assert!(judgement == "inaccuracy" || judgement == "mistake");
    assert_eq!(
        analysis["black"]["lessons"],
        json!([]),
        "3... Nd4 is a book move"
    );
}

#[test]
fn an_opening_is_named_whatever_the_order_of_its_moves() {
    let games = "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 *\n\n1. c4 e6 2. Nc3 Bb4 3. d4 Nf6 4. h4 *";
    let sandbox = Sandbox::new().with_stockfish();
    for analysis in sandbox
        .pipe(games, "analyse --depth 2 --format json")
        .exits(0)
        .lines()
    {
        assert_eq!(
            analysis["opening"],
            json!({"eco": "E20", "name": "Nimzo-Indian Defense", "plies": 6})
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_stronger_player_finds_a_quiet_win_more_often() {
    let sandbox = Sandbox::new().with_stockfish().with_maia();
    let [weak, strong] = [1100, 1900].map(|rating| {
        let game = sandbox
            .read("club.pgn")
            .replace("1100", &rating.to_string());
        let analysis = sandbox
            .pipe(game, "analyse --depth 12 --format json")
            .json();
        number(&analysis["moves"][8]["found_by"])
    });
    assert!(
        0.0 < weak && weak < strong && strong < 1.0,
        "{weak} {strong}"
    );
}

const AS_LICHESS_WRITES: &str = "1. e4 { [%eval 0.3] } e5 { [%eval 0.3] } 2. Qh5 { [%eval -0.1] } Nc6 \
    3. Bc4 { [%eval -0.2] } Nf6?? { (-0.2 → Mate in 1) Checkmate is now unavoidable. g6 was best. } \
    { [%eval #1] } (3... g6 4. Qf3 Nf6) 4. Qxf7# 1-0";

#[test]
fn the_files_evaluations_and_better_moves_are_kept_and_auto_fills_the_gaps() {
    let sandbox = Sandbox::new().with_stockfish();
    let embedded = sandbox
        .pipe(
            AS_LICHESS_WRITES,
            "analyse --evals embedded --engine nowhere --format json",
        )
        .json();
    assert_eq!(
        embedded["moves"][5]["lines"][0]["moves"],
        json!(["g6", "Qf3", "Nf6"])
    );
    assert_contains(
        string(&embedded["moves"][5]["reasons"][0]),
        "mates in 1 with 4. Qxf7#",
    );
    assert!(embedded["moves"][3]["eval"].is_null());

    let auto = sandbox
        .pipe(
            AS_LICHESS_WRITES,
            &format!("analyse --evals auto {QUICK} --format json"),
        )
        .json();
    assert_eq!(auto["moves"][2]["eval"], json!({"cp": -10}));
    assert!(auto["moves"][3]["eval"]["cp"].is_number());
    assert_eq!(auto["moves"][5]["refutation"]["moves"], json!(["Qxf7#"]));
}

#[test]
fn peoples_words_stay_even_where_they_look_like_ours() {
    let comments = [
        "The engine says (+0.30), and I agree",
        "(-1.00) Blunder. Or is it?",
        "See (#12)",
    ];
    let [first, second, third] = comments;
    let game = format!(
        "1. e4 {{[%eval 0.3] {first}}} e5 {{[%eval -1.0] {second}}} 2. Nf3 {{[%eval 0.3] [%cal Bb1c3] {third}}} *"
    );
    let sandbox = Sandbox::new();
    let line = "analyse --evals embedded --keep-comments";
    let once = sandbox.pipe(game, line).exits(0).stdout;
    assert_eq!(sandbox.pipe(&once, line).stdout, once);
    for words in comments.into_iter().chain(["[%cal Bb1c3]"]) {
        assert_contains(&unwrapped(&once), words);
    }
}

/// Black's five stones on the second line are in atari, and can take White's first.
const RACE: &str = "(;SZ[9]KM[7]RU[Chinese]AB[bb][cb][db][eb][fb][fd][gd][ge][gg][cg][ef]\
                    AW[ba][ca][da][ea][fa][ab][gb][bc][cc][dc][ec];B[hh];W[ii];B[ih];W[ai];B[hi])";

#[test]
fn a_go_error_names_its_stones_and_its_repeats_are_one_lesson() {
    let sandbox = Sandbox::new().with_go_network();
    let analysis = sandbox
        .pipe(RACE, "analyse --visits 1 --format json")
        .json();
    let first = &analysis["moves"][0];
    assert!(
        list(&first["tags"]).contains(&json!("leaves_stones_in_atari")),
        "{first}"
    );
    assert_contains(
        string(&first["reasons"][0]),
        "the five black stones around F8 in atari",
    );
    for stone in ["B8", "C8", "D8", "E8", "F8"] {
        assert!(list(&first["stones"]).contains(&json!(stone)), "{first}");
    }
    let found_by = column(&analysis, "found_by");
    assert!((0.001..1.0).contains(&number(found_by[0])));
    assert_ne!(found_by[0], found_by[2]);
    let lessons = list(&analysis["black"]["lessons"]);
    assert_eq!(lessons.len(), 1);
    assert_eq!(lessons[0]["moves"], json!([0, 2, 4]));
    assert_contains(
        string(&lessons[0]["text"]),
        "missed this 2 more times, up to move 5.",
    );
    assert_eq!(
        column(&analysis, "judgement")
            .into_iter()
            .step_by(2)
            .filter(|verdict| **verdict == "blunder")
            .count(),
        3
    );
}

#[test]
fn the_sgf_marks_the_stones_and_shows_the_punishment() {
    let sandbox = Sandbox::new().with_go_network();
    let marked = RACE.replace(";B[hh]", ";B[hh]CR[bb]");
    let sgf = sandbox.pipe(marked, "analyse").exits(0).stdout;
    for words in ["CR[bb]", "TR[fb][eb]", ":A]", "This punishes J1"] {
        assert_contains(&sgf, words);
    }
    let blacks = sgf.lines().filter(|line| line.contains(";B["));
    assert_eq!(
        blacks.filter(|line| line.contains("BM[")).count(),
        1,
        "one idea gets one mark"
    );
    assert_contains(&sgf, ";B[ih]SBKV[");
    assert_eq!(sgf.matches("GSA[").count(), 1);
    assert!(sgf_parse::go::parse(&sgf).unwrap()[0].validate().is_ok());
    assert_eq!(sandbox.pipe(&sgf, "analyse").stdout, sgf);
    sandbox.write("out.sgf", &sgf);
    let replayed: Vec<Value> = json_lines(&sandbox.python("replay.py", &["out.sgf"]));
    assert_eq!(replayed, [json!(["H2", "J1", "J2", "A1", "H1"])]);
}

#[test]
fn a_diagram_numbers_a_line_crops_and_hides_the_answer() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox.write(
        "race.json",
        sandbox.pipe(RACE, "analyse --format json").stdout,
    );
    let draw = |flags: &str| {
        sandbox
            .run(&format!("draw race.json --force --output d.svg {flags}"))
            .exits(0);
        sandbox.read("d.svg")
    };
    let answer = draw("--move 1");
    let question = draw("--move 1 --hide-answer");
    assert_contains(&question, "Black to play.");
    for giveaway in ["Better", "stones around", "#d55e00"] {
        assert_contains(&answer, giveaway);
        assert_lacks(&question, giveaway);
    }
    let stones = |svg: String| svg.matches("opacity=").count();
    assert!(stones(draw("--move 1 --line refutation")) > stones(answer.clone()));
    assert_contains(&draw("--from 2 --move 5"), "Up to move 5 H1.");
    assert_lacks(&draw("--move 1 --crop top-left"), ">J</text>");
    assert!(
        draw("--move 1 --territory").matches("<rect").count()
            > answer.matches("<rect").count() + 20
    );
    assert_contains(&draw("--graph --points"), "lead in points");
    sandbox
        .run("draw race.json --move 0 --line better --output no.svg")
        .exits(2);
    sandbox
        .run("draw club.pgn --crop fight --output no.svg")
        .exits(2);
}

#[test]
fn a_count_shows_the_recorded_result_and_warns_of_an_open_fight() {
    // Whoever plays B9 first decides whether Black's corner has two eyes.
    let game =
        "(;SZ[9]KM[7]RU[Chinese]RE[W+30]AB[ab:db][da][ag:ig]AW[ac:ec][ea][eb][af:if];B[];W[])";
    let sandbox = Sandbox::new().with_go_network();
    let run = sandbox
        .pipe(game, "score")
        .exits(0)
        .says("[group_unsettled]")
        .says("A8");
    assert_contains(&run.stdout, "(recorded: W+30)");
    let settled = game.replace("[da]", "[da][ba]");
    sandbox
        .pipe(settled, "score")
        .exits(0)
        .never_says("group_unsettled");
}

#[test]
fn every_stored_review_is_replaced_and_the_coachs_words_stay() {
    let sandbox = Sandbox::new();
    let line = "analyse --evals embedded --keep-comments";
    let fresh = sandbox.pipe(sandbox.read("club.pgn"), line).stdout;
    for version in [1, 2, 3] {
        let stored =
            std::fs::read_to_string(fixture(&format!("formats/review-{version}.pgn"))).unwrap();
        let again = unwrapped(&sandbox.pipe(stored, line).exits(0).stdout);
        for words in [
            "A known trap.",
            "Blunder",
            "(+0.30)",
            "[%gsa",
            "Lesson 1",
            "$4",
        ] {
            assert_eq!(
                again.matches(words).count(),
                unwrapped(&fresh).matches(words).count(),
                "{words} in {again}"
            );
        }
    }
}

#[test]
fn every_stored_sgf_review_is_replaced() {
    let sandbox = Sandbox::new().with_go_network();
    let moves = |sgf: String| sgf[sgf.find("\n;").unwrap()..].to_owned();
    let fresh = moves(sandbox.run("analyse nine.sgf --visits 1").stdout);
    for version in [1, 2] {
        let stored =
            std::fs::read_to_string(fixture(&format!("formats/review-{version}.sgf"))).unwrap();
        let again = sandbox.pipe(stored, "analyse --visits 1").exits(0).stdout;
        assert_eq!(again.matches("Reviewed by gsa").count(), 1);
        assert_eq!(moves(again), fresh);
    }
}

#[test]
fn a_go_review_tells_the_story_and_praises_a_find() {
    let sandbox = Sandbox::new().with_go_network();
    let analysis = sandbox.run("analyse game.sgf --format json").json();
    assert!(
        (3..=4).contains(&string(&analysis["story"]).split(". ").count()),
        "{}",
        analysis["story"]
    );
    let is_find = |step: &&Value| list(&step["tags"]).contains(&json!("rare_find"));
    let find = list(&analysis["moves"]).iter().find(is_find).unwrap();
    assert_eq!(find["move"], find["best"]);
    let sgf = sandbox.run("analyse game.sgf").stdout;
    assert_contains(&sgf, "TE[1]");
    assert_contains(&sgf, "\n\nBest find for ");
    assert_lacks(&sgf, "Lesson 4");
}
