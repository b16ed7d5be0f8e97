use std::fmt::Write;

use serde_json::Value;

use crate::sandbox::{Sandbox, number};
use crate::support::{engines, fixture};

fn interval(line: &Value) -> [f64; 3] {
    ["low", "estimate", "high"].map(|field| number(&line[field]))
}

#[test]
fn the_better_player_gets_the_higher_estimate_on_a_named_scale() {
    let sandbox = Sandbox::new();
    let lines = sandbox
        .run("rate club.pgn game.sgf --format json")
        .exits(0)
        .lines();
    assert_eq!(
        lines.iter().map(|line| &line["player"]).collect::<Vec<_>>(),
        ["Hasty", "Patient", "Loose", "Careful"]
    );
    assert!(
        lines
            .iter()
            .all(|line| interval(line).is_sorted() && line["games"] == 1)
    );
    assert!(
        interval(&lines[0])[1] < interval(&lines[1])[1]
            && interval(&lines[2])[1] < interval(&lines[3])[1]
    );
    assert_eq!(
        [&lines[0]["scale"], &lines[0]["speed"], &lines[2]["scale"]],
        ["lichess", "rapid", "kgs"]
    );
    let on_fox = sandbox.read("game.sgf").replace("GM[1]", "GM[1]AP[foxwq]");
    assert_eq!(
        sandbox
            .pipe(on_fox, "rate --no-engine --katago nowhere --format json")
            .json()["scale"],
        "fox"
    );
    assert!(
        sandbox
            .run("rate club.pgn --by game")
            .exits(0)
            .stdout
            .contains("Mean error against the stated ratings")
    );
}

#[test]
fn an_estimate_is_blind_to_ratings_ranks_names_dates_and_results() {
    let sandbox = Sandbox::new();
    let estimates = |text: String| {
        sandbox
            .pipe(text, "rate --by game --format json")
            .exits(0)
            .lines()
            .iter()
            .map(interval)
            .collect::<Vec<_>>()
    };
    let (chess, go) = (sandbox.read("club.pgn"), sandbox.read("game.sgf"));
    let changed = chess
        .replace("1100", "2700")
        .replace("Hasty", "Champion")
        .replace("2026.11", "1999.01")
        .replace("0-1", "1-0")
        .replace("A made-up", "Final");
    let removed: String = chess
        .lines()
        .filter(|line| !line.starts_with('[') || line.starts_with("[TimeControl"))
        .collect::<Vec<_>>()
        .join("\n");
    assert!(
        estimates(changed) == estimates(chess.clone())
            && estimates(removed.replace("0-1", "*")) == estimates(chess)
    );
    let changed = go
        .replace(
            "PB[Loose]",
            "PB[Master]BR[9d]WR[20k]TM[60]OT[5x10]EV[Final]",
        )
        .replace("W+R", "B+R")
        .replace("2026", "1999");
    let removed = go.replace("PB[Loose]PW[Careful]DT[2026-12-01]RE[W+R]", "");
    assert!(estimates(changed) == estimates(go.clone()) && estimates(removed) == estimates(go));
}

#[test]
fn analyse_rate_and_saved_json_agree_whatever_the_budget() {
    let sandbox = Sandbox::new();
    let rated = sandbox
        .run("rate opera.pgn game.sgf --scale fox --format json")
        .stdout;
    let saved = sandbox
        .run("analyse opera.pgn game.sgf --depth 3 --threads 2 --visits 1 --format json")
        .exits(0);
    assert_eq!(
        sandbox
            .pipe(
                &saved.stdout,
                "rate --scale fox --format json --engine nowhere --katago nowhere"
            )
            .exits(0)
            .stdout,
        rated
    );
    assert_eq!(
        interval(&saved.lines()[0]["white"]["estimate"]),
        interval(&crate::support::json_lines(&rated)[0])
    );

    let ranked = saved.stdout.replace(
        "\"stated_rating\":null,\"stated_rank\":null",
        "\"stated_rating\":-2,\"stated_rank\":\"3k\"",
    );
    let row = sandbox
        .pipe(
            ranked.lines().nth(1).unwrap(),
            "rate --by rank --format json",
        )
        .json();
    let scores = ["black", "white"].map(|side| number(&saved.lines()[1][side]["gss"]));
    assert_eq!(
        (&row["rank"], number(&row["gss"]["mean"]), &row["count"]),
        (&"3k".into(), (scores[0] + scores[1]) / 2.0, &2.into())
    );
}

#[test]
fn more_games_narrow_the_interval_and_several_names_are_one_person() {
    let sandbox = Sandbox::new();
    let game = sandbox.read("club.pgn");
    let width = |line: &Value| interval(line)[2] - interval(line)[0];
    let one = sandbox
        .pipe(
            &game,
            "rate --evals embedded --player patient --format json",
        )
        .json();
    let many = sandbox
        .pipe(
            game.repeat(40) + &game.replace("Patient", "Calm"),
            "rate --evals embedded --player patient --player calm --format json",
        )
        .json();
    assert!(
        many["games"] == 41 && width(&many) < width(&one) && width(&many) > 100.0,
        "{many}"
    );
}

#[test]
fn no_estimate_comes_with_its_reason() {
    let sandbox = Sandbox::new();
    for (game, reason) in [
        (sandbox.read("nine.sgf"), "19x19"),
        ("1. e4 e5 *".into(), "too few moves"),
    ] {
        let line = sandbox
            .pipe(game, "rate --format json --engine nowhere --katago nowhere")
            .json();
        assert!(
            line["estimate"].is_null()
                && line["low"].is_null()
                && line["reason"].as_str().unwrap().contains(reason),
            "{line}"
        );
    }
    sandbox.write(
        "newer",
        format!(
            "{} | sed -u 's/^id name .*/id name Stockfish 99/'",
            engines().stockfish.display()
        ),
    );
    assert!(
        sandbox
            .run("rate club.pgn --engine 'sh newer' --format json")
            .says("rating_engine_differs")
            .json()["estimate"]
            .is_number()
    );
}

#[test]
fn a_club_fits_its_own_scale() {
    let sandbox = Sandbox::new();
    // Each player's evaluations swing the less, the higher their rating.
    let game = |player: u32, rating: u32| {
        let mut text = format!("[White \"p{player}\"]\n[WhiteElo \"{rating}\"]\n\n");
        let loss = f64::from(100 - rating + player % 7) / 100.0;
        for pair in ["Nf3 Nf6", "Ng1 Ng8"].repeat(6) {
            let (white, black) = pair.split_once(' ').unwrap();
            write!(text, "{white} {{[%eval -{loss}]}} {black} {{[%eval 0]}} ").unwrap();
        }
        text + "*\n\n"
    };
    sandbox.write(
        "rated.pgn",
        (0..400)
            .map(|player| game(player, 10 + player % 80))
            .collect::<String>(),
    );
    let report = sandbox
        .run("calibrate rated.pgn --evals embedded --output club.json")
        .exits(0)
        .stdout;
    assert!(report.contains("embedded") && report.contains("80% coverage"));
    for rating in [25, 75] {
        let line = sandbox
            .pipe(
                game(1004, rating),
                "rate --evals embedded --scale club.json --format json",
            )
            .json();
        assert!(
            line["scale"] == "club" && (number(&line["estimate"]) - f64::from(rating)).abs() < 5.0,
            "{line}"
        );
    }
    sandbox
        .run("rate club.pgn --scale nine.sgf")
        .exits(1)
        .says("not a whole model");
    sandbox
        .run("calibrate club.pgn --no-engine --output few.json")
        .exits(1)
        .says("too few rated games");
}

#[test]
fn matching_finds_each_sides_setting() {
    let sandbox = Sandbox::new();
    let line = format!(
        "rate --method match --format json --engine 'sh {}'",
        fixture("engines/parrot")
    );
    let lines = sandbox
        .pipe(format!("1. {}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(4)), &line)
        .exits(0)
        .lines();
    assert!(
        (number(&lines[0]["estimate"]) - 1500.0).abs() <= 30.0
            && (number(&lines[1]["estimate"]) - 1900.0).abs() <= 30.0,
        "{lines:?}"
    );
    assert!(lines[0]["match_rate"] == 1.0 && lines[0]["low"].is_null());
    let real = sandbox
        .run("rate opera.pgn --method match --depth 1 --format json")
        .json();
    assert!(
        (1000.0..3200.0).contains(&number(&real["estimate"])) && number(&real["match_rate"]) > 0.0
    );
}
