//! Whose game it is: accounts, real names, spellings and namesakes.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// The moves differ with `number`, so that no game is taken for a copy.
fn game(number: usize, site: &str, white: &str, black: &str, tags: &str) -> String {
    let first = ["a3", "a4", "b3", "b4", "c3", "c4", "d3", "d4"][number];
    format!(
        "[Site \"{site}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n{tags}\n\
         1. {first} e6 2. Nf3 Nc6 3. g3 Nf6 4. Bg2 Be7 5. O-O O-O 1-0\n\n"
    )
}

fn club() -> Sandbox {
    let lichess = "https://lichess.org/abcd1234";
    let games = [
        game(0, lichess, "rook_ravi", "mia7", ""),
        game(1, lichess, "mia7", "ravi", ""),
        game(2, "Chess.com", "rook_ravi", "mia7", ""),
        game(3, "Village hall", "Wu, Jun", "RAVI", ""),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("games.pgn", games.concat());
    sandbox
}

fn games_by_player(sandbox: &Sandbox, words: &str) -> Value {
    let run = sandbox.run(&format!("rate --no-engine --no-maia --format json {words}"));
    let ratings = run.exits(0).lines();
    ratings
        .iter()
        .map(|rating| json!([rating["player"], rating["games"]]))
        .collect()
}

#[test]
fn an_account_belongs_to_its_server_and_a_real_name_to_the_rest() {
    let sandbox = club();
    let expected = json!([["Ravi", 2], ["Mia Roth", 2], ["Jun Wu", 1]]);
    for roster in [
        "Ravi, lichess:rook_ravi\nMia Roth, lichess:mia7\nJun Wu",
        "Autumn term,,\n\nName,Link,Last lesson\nRavi,lichess.org/@/rook_ravi?tab=all,ravi\n\
         Mia Roth,https://lichess.org/@/mia7,Monday\nJun\u{a0}Wu,,Friday",
    ] {
        sandbox.write("class.csv", roster);
        assert_eq!(
            games_by_player(&sandbox, "games.pgn --roster class.csv"),
            expected
        );
    }
    sandbox
        .run("stats games.pgn --roster class.csv")
        .says("3 students, names from \"Name\", accounts from \"Link\"");
    let one_server = games_by_player(&sandbox, "games.pgn --player chesscom:mia7");
    assert_eq!(one_server, json!([["mia7", 1]]));
}

#[test]
fn one_name_on_two_servers_is_pooled_only_on_request() {
    let sandbox = club();
    let everyone = games_by_player(&sandbox, "games.pgn");
    assert_eq!(everyone[1], json!(["mia7 (lichess)", 2]));
    assert_eq!(everyone[4], json!(["mia7 (chesscom)", 1]));
    assert_eq!(
        games_by_player(&sandbox, "games.pgn --player mia7"),
        json!([["mia7", 3]])
    );
}

#[test]
fn two_students_of_one_name_are_two_people() {
    let sandbox = club();
    sandbox.write(
        "class.csv",
        "Name,Lichess,Chess.com\nRavi,rook_ravi,\nRavi,,rook_ravi\n",
    );
    assert_eq!(
        games_by_player(&sandbox, "games.pgn --roster class.csv"),
        json!([
            ["Ravi (lichess:rook_ravi)", 1],
            ["Ravi (chesscom:rook_ravi)", 2]
        ])
    );
    sandbox
        .run("stats games.pgn --roster class.csv")
        .says("game 4: several students are RAVI");
}

#[test]
fn a_fide_id_joins_spellings_wherever_they_stand() {
    let sandbox = Sandbox::new();
    let id = "[WhiteFideId \"99000123\"]\n";
    let games = [
        game(0, "?", "Roth,M", "A", id),
        game(1, "?", "Roth, Mia", "B", id),
        game(2, "?", "mia roth (1502)", "C", ""),
    ];
    sandbox.write("games.pgn", games.concat());
    assert_eq!(
        games_by_player(&sandbox, "games.pgn --scale fide")[0],
        json!(["Roth,M", 3])
    );
    assert_eq!(
        games_by_player(&sandbox, "games.pgn --scale fide --player 'Mia Roth'")[0][1],
        3
    );
    sandbox.write("class.csv", "Name,FIDE ID\nMia R.,99000123\n");
    assert_eq!(
        games_by_player(&sandbox, "games.pgn --roster class.csv"),
        json!([["Mia R.", 2]])
    );
}

#[test]
fn a_go_server_may_put_the_rating_into_the_name() {
    let sandbox = Sandbox::new();
    let game = |rating, last| format!("(;SZ[9]PB[mia ({rating})]PW[x];B[ee];W[cc];B[{last}])");
    sandbox.write("games.sgf", game(1502, "gc") + &game(1494, "gg"));
    assert_eq!(games_by_player(&sandbox, "games.sgf")[0], json!(["mia", 2]));
}

#[test]
fn a_name_that_nobody_has_gets_the_nearest() {
    let sandbox = club();
    sandbox
        .run("stats games.pgn --player 'Yun Wu'")
        .exits(1)
        .says("the nearest in the games: \"Wu, Jun\"");
    sandbox.write("class.csv", "Ravi\nMia, ogs:mia7\n");
    sandbox
        .run("stats games.pgn --roster class.csv")
        .exits(0)
        .says("\"lichess:mia7\" and \"chesscom:mia7\"");
    sandbox
        .run("stats games.pgn --roster class.csv --player Rawi")
        .exits(2)
        .says("the nearest is Ravi");
}
