//! What the presets ask of the engines, and what they spare them.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_near, column, number};

#[test]
fn a_fast_review_searches_deeper_only_around_the_errors() {
    let sandbox = Sandbox::new().with_stockfish();
    let line = "analyse opera.pgn club.pgn --preset fast --time 600 --no-cache --format json";
    let run = sandbox.run(&format!("{line} --jobs 1 --log trace"));
    let searches = |depth: u32| run.stderr.matches(&format!("go depth {depth}")).count();
    assert!(searches(9) > searches(12) && searches(12) > searches(14));
    assert_eq!(column(&run.lines()[1], "judgement")[8], "blunder");
    assert_eq!(sandbox.run(&format!("{line} --jobs 3")).stdout, run.stdout);

    let fixed = sandbox.run(&format!("{line} --depth 8 --log trace"));
    fixed.says("go depth 8").never_says("go depth 10");
}

#[test]
fn games_share_the_searches_of_their_first_positions_in_any_order() {
    let sandbox = Sandbox::new().with_stockfish();
    let games = "1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n\n1. Nf3 Nc6 2. e4 e5 3. Bc4 *\n";
    let run = sandbox.pipe(games, "analyse --depth 8 --jobs 1 --format csv --log trace");
    let shared = "fen r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w";
    let searches = run.exits(0).stderr.matches(shared).count();
    assert_eq!(searches, 1);
}

#[test]
fn katago_knows_every_setting_that_it_is_given() {
    let sandbox = Sandbox::new().with_katago();
    let run = sandbox.pipe("(;SZ[9];B[ee])", "analyse --katago katago --log trace");
    run.says("ready to begin")
        .never_says("nused key")
        .never_says("KataGo warns");
}

fn estimated_passes(analysis: &Value) -> Vec<bool> {
    let values = column(analysis, "gss").into_iter();
    values.map(|gss| gss["pass_estimated"] == true).collect()
}

#[test]
fn most_passes_are_estimated_and_marked_and_the_score_hardly_moves() {
    let sandbox = Sandbox::new().with_go_network();
    let review = |flags: &str| {
        let line = format!("analyse game.sgf --format json {flags}");
        sandbox.run(&line).json()
    };
    let (whole, fast) = (review("--visits 1"), review("--preset fast"));
    assert!(!estimated_passes(&whole).contains(&true));
    let marks = estimated_passes(&fast);
    assert!(2 * marks.iter().filter(|&&mark| mark).count() > marks.len());
    for (index, is_estimated) in marks.into_iter().enumerate() {
        let [ours, asked] = [&fast, &whole].map(|game| &game["moves"][index]["gss"]["pass"]);
        assert_eq!(ours["lead"] != asked["lead"], is_estimated, "{index}");
    }
    for side in ["black", "white"] {
        let expected = number(&whole[side]["gss"]);
        assert_near(number(&fast[side]["gss"]), expected, 500.0);
    }
}

#[test]
fn a_side_whose_first_move_is_a_pass_still_has_its_score() {
    let game = "(;SZ[9];B[];W[ee];B[cc];W[gc];B[cg];W[gg])";
    let sandbox = Sandbox::new().with_go_network();
    let review = sandbox
        .pipe(game, "analyse --preset fast --format json")
        .json();
    for side in ["black", "white"] {
        assert!(review[side]["gss"].is_number(), "{side}");
    }
}

#[test]
fn a_fast_review_explains_a_miss_however_often_it_is_repeated() {
    let sandbox = Sandbox::new().with_go_network();
    let review = sandbox
        .run("analyse game.sgf --preset fast --format json")
        .json();
    let mut blunders = Vec::from_iter(review["moves"].as_array().unwrap());
    blunders.retain(|step| step["judgement"] == "blunder");
    assert!(blunders.iter().any(|step| step["repeats"].is_number()));
    for step in blunders {
        assert!(step["tags"][0].is_string(), "{step}");
    }
}

#[test]
fn games_done_on_every_core_come_out_in_order_with_their_failures() {
    let sandbox = Sandbox::new();
    let club = sandbox.read("club.pgn");
    let mut games = String::new();
    for number in 0..300 {
        games += &match number % 7 {
            3 => "[White \"Broken\"]\n\n1. e4 e4 *\n\n".into(),
            _ => club.replace("Hasty", &format!("Player {number}")) + "\n",
        };
    }
    let run = sandbox.pipe(games, "analyse --evals embedded --format json");
    let lines = run.exits(1).lines();
    assert_eq!(lines.len(), 300);
    for (number, line) in lines.iter().enumerate() {
        assert_eq!(line["index"], number);
        match number % 7 {
            3 => assert!(line["error"].is_string()),
            _ => assert_eq!(line["white"]["name"], format!("Player {number}")),
        }
    }
}
