//! Chess ratings across speeds, servers and tournaments, with and without clocks.

use serde_json::Value;

use crate::sandbox::{
    Sandbox, assert_contains, assert_lacks, assert_near, club_games, field_of_each, list, number,
    string,
};

const RATE: &str = "rate --evals embedded --no-maia --player Patient";
const COMPARISON: &str = "Mean error against the stated ratings";

fn rating(games: &str, flags: &str) -> Value {
    Sandbox::new()
        .pipe(games, &format!("{RATE} --format json {flags}"))
        .json()
}

fn table(games: &str, flags: &str) -> String {
    Sandbox::new()
        .pipe(games, &format!("{RATE} {flags}"))
        .exits(0)
        .stdout
}

fn club_game(tags: &str) -> String {
    format!("{tags}\n{}\n", Sandbox::new().read("club.pgn"))
}

fn blitz_games(count: u32) -> String {
    club_games("Swift", "Patient", count).replace("600+0", "300+0")
}

#[test]
fn a_player_of_several_speeds_has_one_line_at_the_commonest() {
    let rapid = club_game("");
    let blitz = blitz_games(2).replace("1400", "1200");
    let games = rapid + &blitz;
    let line = rating(&games, "");
    assert_eq!(line["games"], 3);
    assert_eq!(line["speed"], "blitz");
    assert_near(number(&line["stated_rating"]), 3800.0 / 3.0, 0.01);
    let by_speed = list(&line["by_speed"]);
    assert_eq!(field_of_each(by_speed, "speed"), ["blitz", "rapid"]);
    assert_eq!(field_of_each(by_speed, "games"), [2, 1]);
    assert_eq!(field_of_each(by_speed, "stated_rating"), [1200.0, 1400.0]);
    assert_eq!(by_speed[0]["estimate"], rating(&blitz, "")["estimate"]);
    assert_contains(&table(&games, ""), "rapid alone");
    assert_lacks(&table(&blitz, ""), "blitz alone");
}

#[test]
fn games_of_another_speed_are_converted() {
    let sandbox = Sandbox::new();
    let path = crate::support::files::in_project("models/lichess.json");
    let mut model: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let games = club_games("Hasty", "Patient", 11) + &blitz_games(10);
    let mut with_rapid_higher_by = |offset: f64| {
        model["speed_offsets"] = serde_json::json!({ "blitz": 0, "rapid": offset });
        sandbox.write("own.json", model.to_string());
        let line = format!("{RATE} --format json --scale own.json");
        number(&sandbox.pipe(&games, &line).json()["estimate"])
    };
    // Nearly half of the games are converted.
    assert_near(
        with_rapid_higher_by(400.0) - with_rapid_higher_by(0.0),
        190.0,
        50.0,
    );
}

#[test]
fn fide_ids_choose_the_fide_scale_which_has_no_speeds() {
    let game = club_game("[WhiteFideId \"12345\"]");
    let line = rating(&game, "");
    assert_eq!(line["scale"], "fide");
    assert!(line["speed"].is_null() && line["note"].is_null(), "{line}");
    assert_eq!(
        rating(&game.replace("600+0", "5400+30"), "")["estimate"],
        line["estimate"]
    );
    assert_contains(&table(&game, ""), COMPARISON);

    let on_lichess = table(&game, "--scale lichess");
    assert_contains(&on_lichess, "1400 on fide");
    assert_lacks(&on_lichess, COMPARISON);
}

#[test]
fn a_tournament_game_gets_a_suggestion_until_it_is_taken() {
    let game = club_game("[Round \"3\"]");
    assert_contains(string(&rating(&game, "")["note"]), "--scale fide");
    assert!(rating(&game, "--scale fide")["note"].is_null());
}

#[test]
fn a_chess_com_game_gets_a_lichess_figure_that_is_called_one() {
    let game = club_game("[Site \"Chess.com\"]");
    let line = rating(&game, "");
    assert_eq!(line["scale"], "lichess");
    assert_eq!(line["stated_scale"], "chess.com");
    let text = table(&game, "");
    assert_contains(&text, "a Lichess figure");
    assert_lacks(&text, COMPARISON);
    Sandbox::new()
        .pipe(game, "analyse --evals embedded")
        .says("a Lichess figure");
}

/// The estimate from a game in which only the `timed` plies have their clocks.
fn with_clocks(control: &str, timed: fn(usize) -> bool) -> Value {
    let mut game = format!("[Black \"Patient\"]\n[TimeControl \"{control}\"]\n\n");
    for (ply, san) in ["Nf3", "Nf6", "Ng1", "Ng8"]
        .repeat(6)
        .into_iter()
        .enumerate()
    {
        game += &format!("{san} {{ [%eval 0.1] ");
        if timed(ply) {
            game += &format!("[%clk 0:09:{}] ", 59 - 2 * ply);
        }
        game += "} ";
    }
    rating(&(game + "*"), "")["estimate"].take()
}

#[test]
fn clocks_count_only_for_both_sides_in_one_sitting() {
    let without = with_clocks("600", |_| false);
    assert_ne!(with_clocks("600", |_| true), without);
    assert_eq!(with_clocks("600", |ply| ply % 2 == 1), without);
    let daily = "1/86400";
    assert_eq!(with_clocks(daily, |_| true), with_clocks(daily, |_| false));
}
