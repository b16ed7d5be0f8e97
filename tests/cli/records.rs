//! What a record says of its clocks, its date, its ending, its ranks and its rules.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, column, warning_codes};

/// Six plies with evaluations, and after each the `command` with the next of the `values`.
fn game(tags: &str, command: &str, values: [&str; 6]) -> String {
    let moves = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Nf6"]
        .into_iter()
        .zip(values);
    let plies = moves.map(|(san, value)| format!("{san} {{[%eval 0.2][%{command} {value}]}} "));
    format!("[White \"Mia\"]{tags}\n\n{} 1-0", String::from_iter(plies))
}

fn analysis(sandbox: &Sandbox, game: &str) -> Value {
    sandbox
        .pipe(game, "analyse --evals embedded --format json")
        .json()
}

#[test]
fn each_kind_of_clock_gives_what_the_moves_took_also_from_saved_json() {
    let sandbox = Sandbox::new();
    let lichess = "[Site \"https://lichess.org/abcd1234\"]";
    for (place, control, command, values, expected) in [
        (
            "",
            "2/600:300",
            "clk",
            ["9:00", "9:30", "9:00", "14:10", "8:55", "14:00"],
            json!([60, 30, 300, 20, 5, 10]),
        ),
        (
            "",
            "25+10",
            "clk",
            [
                "0:25:05", "0:25:01", "0:25:00", "0:24:11", "0:24:00", "0:24:20",
            ],
            json!([5, 9, 15, 60, 70, 1]),
        ),
        (
            "",
            "1800d5",
            "clk",
            ["29:50", "29:59", "29:50", "29:00", "29:41", "28:58"],
            json!([15, 6, null, 64, 14, 7]),
        ),
        (
            lichess,
            "60+1",
            "clk",
            [
                "0:00:30", "0:01:00", "0:00:28", "0:01:00", "0:00:27", "0:01:14",
            ],
            json!([0, 0, 2, 1, 1, null]),
        ),
        (
            "",
            "600",
            "emt",
            ["0:0:7", "0:0:1", "0:0:2", "0:1:0", "0:0:5", "0:0:9"],
            json!([7, 1, 2, 60, 5, 9]),
        ),
        (
            "",
            "?",
            "timestamp",
            ["70", "10", "20", "600", "50", "90"],
            json!([7, 1, 2, 60, 5, 9]),
        ),
        (
            "",
            "1/86400",
            "clk",
            [
                "0:59:30", "1:50:39", "0:14:47", "1:56:14", "0:38:22", "0:21:31",
            ],
            json!([null, null, null, null, null, null]),
        ),
    ] {
        let found = analysis(
            &sandbox,
            &game(
                &format!("{place}[TimeControl \"{control}\"]"),
                command,
                values,
            ),
        );
        let expected = Vec::from_iter(expected.as_array().unwrap().iter().map(Value::as_f64));
        assert_eq!(
            Vec::from_iter(column(&found, "seconds").into_iter().map(Value::as_f64)),
            expected,
            "{control}"
        );
        let rows = sandbox
            .pipe(found.to_string(), "analyse --format moves-csv")
            .csv_rows();
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row[19].parse().ok())),
            expected,
            "{control}"
        );
    }
}

#[test]
fn a_time_control_in_minutes_or_with_a_delay_has_its_speed() {
    let sandbox = Sandbox::new();
    for (tags, speed) in [
        ("[TimeControl \"60+30\"]", "classical"),
        (
            "[TimeControl \"60+30\"][Site \"https://lichess.org/abcd1234\"]",
            "rapid",
        ),
        ("[TimeControl \"3+2\"]", "blitz"),
        ("[TimeControl \"1500d5\"]", "classical"),
    ] {
        sandbox
            .pipe(
                format!("{tags}\n\n1. e4 *"),
                &format!("stats --speed {speed}"),
            )
            .exits(0);
    }
}

#[test]
fn a_loss_on_time_in_a_closing_comment_lasts_through_every_form() {
    let sandbox = Sandbox::new();
    let game = game("", "x", [""; 6]).replace(" 1-0", "{Black forfeits on time} 1-0");
    for flags in ["--format json", "--replace-comments"] {
        let saved = sandbox
            .pipe(&game, &format!("analyse --evals embedded {flags}"))
            .stdout;
        let row = sandbox
            .pipe(saved, "analyse --evals embedded --format csv")
            .csv_rows()
            .remove(0);
        assert_eq!(&row[34], "time");
    }
}

#[test]
fn a_date_passes_a_filter_as_far_as_it_is_known() {
    let sandbox = Sandbox::new();
    let since = |date: &str, since: &str| {
        sandbox.pipe(
            format!("[Date \"{date}\"]\n\n1. e4 *"),
            &format!("stats --since {since}"),
        )
    };
    for date in ["2025.06.??", "Sun Jun 15 2025", "15.06.2025"] {
        since(date, "2025-06").exits(0);
        since(date, "2025-07").exits(1);
    }
    since("2025.06.??", "2025-06-10")
        .exits(1)
        .says("too vague a date");
    since("05/06/2025", "2025-06")
        .exits(1)
        .says("\"05/06/2025\" may have the day or the month first");
    since("2025.02.31", "2025")
        .exits(1)
        .says("the calendar has no \"2025.02.31\"");
    since("2025.06.15", "2025-02-31")
        .exits(2)
        .says("no such day");
}

#[test]
fn foreign_piece_letters_give_the_english_game() {
    let sandbox = Sandbox::new();
    let english = game("", "x", [""; 6]);
    let german = analysis(&sandbox, &english.replace('N', "S").replace("Bc4", "Lc4"));
    assert_eq!(german["moves"], analysis(&sandbox, &english)["moves"]);
    assert_eq!(warning_codes(&german), ["language_assumed"]);
}

#[test]
fn katagos_rules_and_chinese_ranks_are_read() {
    let sandbox = Sandbox::new().with_go_network();
    let game = "(;SZ[9]KM[7]BR[十五级]WR[二十一级]RU[koSIMPLEscoreTERRITORYtaxSEKIsui1]\
                ;B[ia];W[ib];B[ee];W[hb];B[cc];W[ga];B[ha];W[cf])";
    let found = sandbox
        .pipe(game, "analyse --visits 1 --format json")
        .json();
    let facts = json!([
        found["rules"],
        found["black"]["stated_rank"],
        found["white"]["stated_rank"]
    ]);
    assert_eq!(facts, json!(["japanese", "15k", "21k"]));
    assert_eq!(column(&found, "move").len(), 8);
}
