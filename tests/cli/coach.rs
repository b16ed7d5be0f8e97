//! `gsa coach`.

use serde_json::{Value, json};

use crate::sandbox::{
    Sandbox, assert_contains, assert_lacks, club_games, field_of_each, list, number, string,
};
use crate::support::fixture;

const HUNG_QUEEN: &str = "1. e4 d5 2. Qg4 Bxg4 0-1";

#[test]
fn a_habit_comes_first_with_examples_that_lead_to_its_moves() {
    let sandbox = Sandbox::new().with_stockfish();
    let mut games = String::new();
    for day in 10..30 {
        games += &format!(
            "[White \"Ann\"]\n[Black \"Guest {day}\"]\n[Date \"2026.11.{day}\"]\n[WhiteElo \"1500\"]\n\
             [Site \"lichess.org\"]\n\n{HUNG_QUEEN}\n\n"
        );
    }
    sandbox.write("ann.pgn", games);
    let run = sandbox
        .run("analyse ann.pgn --depth 8 --format json")
        .exits(0);
    sandbox.write("saved.json", &run.stdout);

    let coached = sandbox.run("coach saved.json --engine nowhere --format json");
    let plan = coached.says("Left out 20 players").json();
    assert_eq!(json!([plan["player"], plan["games"]]), json!(["Ann", 20]));
    let first = &plan["priorities"][0];
    assert_eq!(
        json!([first["habit"], first["tag"], first["clear"]]),
        json!(["piece_safety", "allows_hanging_piece", true])
    );
    assert!(number(&first["rate"]) > 5.0 * number(&first["peer_rate"]));
    assert_eq!(list(&first["examples"]).len(), 3);
    for example in list(&first["examples"]) {
        assert_eq!(example["source"], "ann.pgn");
        let game = &run.lines()[number(&example["index"]) as usize];
        assert_eq!(
            game["moves"][number(&example["move"]) as usize]["move"],
            "Qg4"
        );
    }
    let text = sandbox.run("coach ann.pgn --depth 8").exits(0).stdout;
    assert_contains(
        &text,
        "1. Check that your move is safe. You leave something",
    );
    assert_contains(&text, "Drill: Before you touch a piece");
    assert_contains(&text, "Lichess players rated about 1500");
    assert_lacks(&text, "Chance could");
}

#[test]
fn one_game_proves_no_weakness() {
    let plans = Sandbox::new()
        .run("coach chess.json go.json --format json")
        .exits(0)
        .lines();
    assert_eq!(plans.len(), 4);
    for plan in plans {
        assert!(list(&plan["priorities"]).is_empty());
        assert!(plan["priorities_note"].is_string());
    }
}

/// The plan for a 1500 who makes the same error in 20 games, on as many days. The first of them
/// have the `tags`, and the others none.
fn plan_after(tags: &[&str], flags: &str) -> Value {
    let sandbox = Sandbox::new().with_stockfish();
    let mut game = sandbox
        .run("analyse opera.pgn --depth 8 --format json")
        .json();
    game["black"]["name"] = "Ann".into();
    game["black"]["stated_rating"] = 1500.into();
    for own in game["moves"].as_array_mut().unwrap() {
        (own["tags"], own["facts"]) = (json!([]), json!([]));
    }
    let mut saved = String::new();
    for day in 0..20 {
        game["date"] = format!("2026-11-{:02}", day + 1).into();
        game["tags"]["Date"] = game["date"].clone();
        game["moves"][29]["tags"] = json!(Vec::from_iter(tags.get(day)));
        saved += &format!("{game}\n");
    }
    sandbox
        .pipe(saved, &format!("coach --player Ann --format json {flags}"))
        .json()
}

#[test]
fn neither_two_slips_nor_what_the_peers_do_more_often_is_a_priority() {
    let tags = [
        ["allows_stalemate"; 2].as_slice(),
        &["allows_hanging_piece"; 3],
        &["wrong_trade"; 12],
    ];
    let plan = plan_after(&tags.concat(), "");
    assert_eq!(
        field_of_each(list(&plan["priorities"]), "habit"),
        ["trades"]
    );
    let (priority, counted) = (&plan["priorities"][0], &plan["habits"][0]);
    assert_eq!(
        json!([
            priority["count"],
            counted["count"],
            list(&priority["games"]).len()
        ]),
        json!([12, 12, 12])
    );
}

#[test]
fn an_earlier_priority_is_followed_past_a_date() {
    let comparison = &plan_after(&["wrong_trade"; 11], "--compare 2026-11-11")["comparison"];
    let first = &comparison["habits"][0];
    assert_eq!(
        json!([
            first["habit"],
            first["priority_before"],
            first["priority_after"],
            first["trend"]
        ]),
        json!(["trades", 1, null, "better"])
    );
    assert_eq!(
        json!([
            comparison["games_before"],
            first["before"]["count"],
            first["after"]["count"]
        ]),
        json!([10, 10, 1])
    );
}

#[test]
fn missed_mates_come_first_even_where_the_game_was_won_anyway() {
    let sandbox = Sandbox::new().with_stockfish();
    let game = |guest| {
        format!(
            "[White \"Ann\"]\n[Black \"Guest {guest}\"]\n[WhiteElo \"900\"]\n\
             [FEN \"7k/Q7/6K1/8/8/8/8/8 w - - 0 1\"]\n\n1. Qb6 Kg8 2. Qb8# 1-0\n\n"
        )
    };
    sandbox.write("ann.pgn", String::from_iter((0..9).map(game)));
    let plan = sandbox
        .run("coach ann.pgn --player Ann --depth 8 --format json")
        .json();
    assert_eq!(plan["priorities"][0]["tag"], "misses_mate");
    assert_contains(
        string(&plan["priorities"][0]["text"]),
        "You missed a mate in one 9 times.",
    );
    let set = sandbox
        .run("puzzles ann.pgn --player Ann --depth 8")
        .exits(0)
        .stdout;
    assert_contains(&set, "White to play and mate in 1.");
}

#[test]
fn a_handicap_is_no_won_position() {
    let sandbox = Sandbox::new().with_go_network();
    let game = |guest| {
        format!(
            "(;SZ[9]HA[4]KM[0.5]AB[cc][gg][cg][gc]PB[Ann]BR[20k]PW[Guest {guest}]RE[W+R];W[ee];B[ec];W[eg];B[ce])"
        )
    };
    sandbox.write("ann.sgf", String::from_iter((0..8).map(game)));
    let plan = sandbox
        .run("coach ann.sgf --player Ann --format json")
        .json();
    assert_eq!(plan["games"], 8);
    assert!(
        list(&plan["habits"])
            .iter()
            .all(|own| own["habit"] != "converting"),
        "{plan}"
    );
}

#[test]
fn openings_and_the_clock_are_summed_up() {
    let sandbox = Sandbox::new();
    let quick = club_games("Ann", "Ben", 3).replace("0:09:41", "0:09:48");
    let flagged = club_games("Ann", "Cy", 1).replace("7... Nf3# { [%clk 0:09:33] }", "");
    let games = format!("{quick}[Termination \"Time forfeit\"]\n{flagged}");
    let plan = sandbox
        .pipe(games, "coach --player Ann --evals embedded --format json")
        .json();
    let opening = &plan["openings"][0];
    let fields = json!([
        opening["side"],
        opening["name"],
        opening["games"],
        opening["score"]
    ]);
    assert_eq!(fields, json!(["white", "Italian Game", 4, 0.0]));
    assert_eq!(opening["repeated_errors"][0]["times"], 4);

    let first = &plan["opening_trees"][0]["moves"][0];
    assert_eq!(
        json!([first["move"], first["games"], first["moves"][0]["move"]]),
        json!(["1. e4", 4, "1... e5"])
    );

    let clock = &plan["clock"];
    assert_eq!(
        json!([clock["losses"], clock["losses_on_time"]]),
        json!([4, 1])
    );
    assert_eq!(
        field_of_each(list(&clock["rushed_examples"]), "label")[0],
        "5. Nxf7??"
    );
    assert_eq!(clock["rushed_examples"][0]["seconds"], 2.0);
}

#[test]
fn a_class_is_told_what_it_shares() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "games.pgn",
        club_games("Ann", "X", 4) + &club_games("Ben", "X", 4),
    );
    sandbox.write("class.txt", "Ann\nBen\n");
    let run = sandbox
        .run("coach games.pgn --roster class.txt --evals embedded")
        .exits(0);
    let (_, shared) = run.stdout.split_once("Shared weaknesses").unwrap();
    assert_contains(shared, ": Ann and Ben");
}

#[test]
fn reviews_saved_before_there_were_reasons_are_coached_with_a_warning() {
    let line = format!("coach {}", fixture("formats/analysis-1.json"));
    let run = Sandbox::new()
        .run(&line)
        .exits(0)
        .says("too few reasons were saved");
    assert_contains(&run.stdout, "Priorities");
}
