//! `gsa rate` and `gsa calibrate`.

use serde_json::Value;

use crate::sandbox::{
    Sandbox, assert_contains, assert_near, field_of_each, longer_games, number, string,
};
use crate::support::{engines, fixture};

#[derive(Debug, PartialEq)]
struct Interval {
    low: f64,
    estimate: f64,
    high: f64,
}

impl Interval {
    #[track_caller]
    fn of(line: &Value) -> Interval {
        Interval {
            low: number(&line["low"]),
            estimate: number(&line["estimate"]),
            high: number(&line["high"]),
        }
    }

    fn width(&self) -> f64 {
        self.high - self.low
    }
}

#[test]
fn the_better_player_gets_the_higher_estimate_on_a_named_scale() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    let lines = sandbox
        .run("rate longer.pgn game.sgf --format json")
        .exits(0)
        .lines();
    assert_eq!(
        field_of_each(&lines, "player"),
        ["Hasty", "Patient", "Loose", "Careful"]
    );
    for line in &lines {
        let interval = Interval::of(line);
        assert!((interval.low..=interval.high).contains(&interval.estimate));
        assert_eq!(line["games"], 1);
    }
    let [hasty, patient, loose, careful] = lines.as_array().unwrap();
    assert!(number(&hasty["estimate"]) < number(&patient["estimate"]));
    assert!(number(&loose["estimate"]) < number(&careful["estimate"]));
    assert_eq!(hasty["scale"], "lichess");
    assert_eq!(hasty["speed"], "rapid");
    assert_eq!(loose["scale"], "kgs");

    let on_fox = sandbox.read("game.sgf").replace("GM[1]", "GM[1]AP[foxwq]");
    let line = sandbox
        .pipe(on_fox, "rate --no-engine --katago nowhere --format json")
        .json();
    assert_eq!(line["scale"], "fox");
    let table = sandbox.run("rate longer.pgn --by game").exits(0).stdout;
    assert_contains(&table, "Mean error against the stated ratings");
}

fn intervals(sandbox: &Sandbox, game: &str) -> Vec<Interval> {
    let run = sandbox.pipe(game, "rate --by game --format json").exits(0);
    run.lines().iter().map(Interval::of).collect()
}

#[test]
fn a_chess_estimate_is_blind_to_ratings_names_dates_and_results() {
    let sandbox = Sandbox::new().with_stockfish();
    let game = sandbox.read("longer.pgn");
    let changed = game
        .replace("1100", "2700")
        .replace("Hasty", "Champion")
        .replace("2026.11", "1999.01")
        .replace("0-1", "1-0")
        .replace("A made-up", "Final");
    let kept_lines: Vec<&str> = game
        .lines()
        .filter(|line| !line.starts_with('[') || line.starts_with("[TimeControl"))
        .collect();
    let removed = kept_lines.join("\n").replace("0-1", "*");
    let expected = intervals(&sandbox, &game);
    assert_eq!(intervals(&sandbox, &changed), expected);
    assert_eq!(intervals(&sandbox, &removed), expected);
}

#[test]
fn a_go_estimate_is_blind_to_ranks_names_dates_and_results() {
    let sandbox = Sandbox::new().with_go_network();
    let game = sandbox.read("game.sgf");
    let master = "PB[Master]BR[9d]WR[20k]TM[60]OT[5x10]EV[Final]";
    let changed = game
        .replace("PB[Loose]", master)
        .replace("W+R", "B+R")
        .replace("2026", "1999");
    let removed = game.replace("PB[Loose]PW[Careful]DT[2026-12-01]RE[W+R]", "");
    let expected = intervals(&sandbox, &game);
    assert_eq!(intervals(&sandbox, &changed), expected);
    assert_eq!(intervals(&sandbox, &removed), expected);
}

#[test]
fn analyse_rate_and_saved_json_agree_whatever_the_budget() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    let rated = sandbox.run("rate opera.pgn game.sgf --scale fox --format json");
    let saved = sandbox
        .run("analyse opera.pgn game.sgf --depth 3 --threads 2 --visits 1 --format json")
        .exits(0);
    let line = "rate --scale fox --format json --engine nowhere --katago nowhere";
    let from_saved = sandbox.pipe(&saved.stdout, line).exits(0);
    assert_eq!(from_saved.stdout, rated.stdout);
    let analyses = saved.lines();
    assert_eq!(
        Interval::of(&analyses[0]["white"]["estimate"]),
        Interval::of(&rated.json())
    );

    let ranked_go = saved.stdout.lines().nth(1).unwrap().replace(
        r#""stated_rating":null,"stated_rank":null"#,
        r#""stated_rating":-2,"stated_rank":"3k""#,
    );
    let row = sandbox
        .pipe(ranked_go, "rate --by rank --format json")
        .json();
    let black = number(&analyses[1]["black"]["gss"]);
    let white = number(&analyses[1]["white"]["gss"]);
    assert_eq!(row["rank"], "3k");
    assert_eq!(row["count"], 2);
    assert_eq!(number(&row["gss"]["mean"]), (black + white) / 2.0);
}

#[test]
fn more_games_narrow_the_interval_and_several_names_are_one_person() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("longer.pgn");
    let line = "rate --evals embedded --player patient --format json";
    let one = sandbox.pipe(&game, line).json();
    let games = longer_games("Hasty", "Patient", 30) + &longer_games("Hasty", "Calm", 11);
    let many = sandbox.pipe(games, &format!("{line} --player calm")).json();
    assert_eq!(many["games"], 41);
    let width = Interval::of(&many).width();
    assert!(width < Interval::of(&one).width(), "{many}");
    assert!(width > 100.0, "{many}");
}

#[test]
fn no_estimate_comes_with_its_reason() {
    const WITHOUT_A_ROOK: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
    const SHUFFLED: &str = "rnqbbknr/pppppppp/8/8/8/8/PPPPPPPP/RNQBBKNR w KQkq - 0 1";
    let knights = "Nf3 Nf6 Ng1 Ng8 ".repeat(6);
    let sandbox = Sandbox::new();
    for (game, reason) in [
        ("(;SZ[7];B[dd])".to_owned(), "boards: 9x9, 13x13, 19x19"),
        (sandbox.read("club.pgn"), "too few moves"),
        (
            format!("[FEN \"{WITHOUT_A_ROOK}\"]\n\n{knights}*"),
            "usual start",
        ),
        (
            format!("[Variant \"Chess960\"]\n[FEN \"{SHUFFLED}\"]\n\n{knights}*"),
            "usual start",
        ),
        (
            sandbox
                .read("game.sgf")
                .replace("GM[1]", "GM[1]AW[aa][as][sa]"),
            "usual start",
        ),
    ] {
        let line = sandbox
            .pipe(game, "rate --format json --engine nowhere --katago nowhere")
            .json();
        assert!(line["estimate"].is_null(), "{line}");
        assert!(line["low"].is_null(), "{line}");
        assert_contains(string(&line["reason"]), reason);
    }
}

#[test]
fn another_stockfish_gives_an_estimate_and_a_warning() {
    let sandbox = Sandbox::new();
    let stockfish = engines::stockfish().program.display();
    let script = format!("{stockfish} | sed -u 's/^id name .*/id name Stockfish 99/'");
    sandbox.write("newer", script);
    let line = sandbox
        .run("rate longer.pgn --engine 'sh newer' --format json")
        .says("rating_engine_differs")
        .json();
    assert!(line["estimate"].is_number());
}

/// A game whose evaluations swing the less, the higher White's rating.
fn rated_game(player: u32, rating: u32) -> String {
    let mut text = format!("[White \"p{player}\"]\n[WhiteElo \"{rating}\"]\n\n");
    let loss = f64::from(100 - rating + player % 7) / 100.0;
    for (white, black) in [("Nf3", "Nf6"), ("Ng1", "Ng8")].repeat(6) {
        text += &format!("{white} {{[%eval -{loss}]}} {black} {{[%eval 0]}} ");
    }
    text + "*\n\n"
}

#[test]
fn a_club_fits_its_own_scale() {
    let sandbox = Sandbox::new();
    let games: String = (0..400)
        .map(|player| rated_game(player, 10 + player % 80))
        .collect();
    sandbox.write("rated.pgn", games);
    let report = sandbox
        .run("calibrate rated.pgn --evals embedded --output club.json")
        .exits(0)
        .stdout;
    assert_contains(&report, "embedded");
    assert_contains(&report, "80% coverage");

    let line = "rate --evals embedded --scale club.json --format json";
    for rating in [25, 75] {
        let stranger = sandbox.pipe(rated_game(1004, rating), line).json();
        assert_eq!(stranger["scale"], "club");
        assert_near(number(&stranger["estimate"]), f64::from(rating), 5.0);
    }
    sandbox
        .run("calibrate rated.pgn --no-engine --base fox --output based.json")
        .exits(0)
        .says("the fox scale is for Go, so this chess scale is fitted without a base");
    sandbox
        .run("rate longer.pgn --scale nine.sgf")
        .exits(1)
        .says("not a whole model");
    sandbox
        .run("calibrate longer.pgn --no-engine --output few.json")
        .exits(1)
        .says("too few rated games");
}

#[test]
fn without_a_test_a_fit_learns_from_every_player() {
    let sandbox = Sandbox::new();
    let just_enough = (0..20).map(|player| rated_game(player, 10 + 4 * player));
    sandbox.write("rated.pgn", String::from_iter(just_enough));
    let line = "calibrate rated.pgn --no-engine --output club.json";
    sandbox.run(line).exits(1).says("too few rated games");
    let fit = sandbox.run(&format!("{line} --no-test")).exits(0);
    assert_eq!(fit.stdout, "");
    let rate = "rate --evals embedded --scale club.json --format json";
    let [weak, strong] = [25, 75].map(|rating| sandbox.pipe(rated_game(1004, rating), rate).json());
    assert!(number(&weak["estimate"]) < number(&strong["estimate"]));
}

#[test]
fn anchors_of_one_level_mark_the_bottom_of_a_scale() {
    let sandbox = Sandbox::new();
    let people = (0..200).map(|player| rated_game(player, 60 + player % 30));
    sandbox.write("rated.pgn", String::from_iter(people));
    let anchors = (200..260).map(|player| rated_game(player, 1));
    sandbox.write("aimless.pgn", String::from_iter(anchors));
    let fit = "calibrate rated.pgn --no-engine --no-test --force --output club.json";
    let ratings = |flags: &str| {
        sandbox.run(&format!("{fit} {flags}")).exits(0);
        let rate = "rate --evals embedded --scale club.json --format json";
        [1, 75].map(|rating| sandbox.pipe(rated_game(1004, rating), rate).json())
    };
    let [unanchored, _] = ratings("");
    let [aimless, person] = ratings("--anchors aimless.pgn");
    assert!(number(&aimless["estimate"]) < number(&unanchored["estimate"]));
    assert_eq!(aimless["note"], "the moves look like random play");
    assert_near(number(&person["estimate"]), 75.0, 5.0);
}

#[test]
fn matching_finds_each_sides_setting() {
    let knights = format!("1. {}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    let parrot = fixture("engines/parrot");
    let line = format!("rate --method match --format json --engine 'sh {parrot}'");
    let lines = Sandbox::new().pipe(knights, &line).exits(0).lines();
    let white = &lines[0];
    let black = &lines[1];
    assert!((1470.0..=1530.0).contains(&number(&white["estimate"])));
    assert!((1870.0..=1930.0).contains(&number(&black["estimate"])));
    assert_eq!(white["match_rate"], 1.0);
    assert!(white["low"].is_null());
}

#[test]
#[ignore = "needs the corpus, for Maia"]
fn matching_makes_nothing_of_a_scholars_mate() {
    let game = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";
    let sandbox = Sandbox::new().with_maia();
    let white = sandbox
        .pipe(game, "rate --method match --format json")
        .json();
    assert_eq!(white["reason"], "too few moves: the player has to make 8");
}

#[test]
fn matching_asks_for_maia_unless_an_engine_is_named() {
    let sandbox = Sandbox::new().with_stockfish();
    let rate = "rate opera.pgn --method match --depth 1 --format json";
    sandbox.run(rate).exits(3).says("gsa setup chess");
    let stockfish = engines::stockfish().program.display();
    let line = sandbox.run(&format!("{rate} --engine {stockfish}")).json();
    assert!((1000.0..3200.0).contains(&number(&line["estimate"])));
    assert!(number(&line["match_rate"]) > 0.0);
}
