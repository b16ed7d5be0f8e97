//! Chess ratings across speeds, servers and tournaments, with and without clocks.

use serde_json::Value;

use crate::sandbox::{
    Sandbox, assert_contains, assert_lacks, assert_near, field_of_each, list, longer_games, number,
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
    format!("{tags}\n{}\n", Sandbox::new().read("longer.pgn"))
}

fn blitz_games(count: u32) -> String {
    longer_games("Swift", "Patient", count).replace("600+0", "300+0")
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
fn a_stored_model_converts_speeds_by_its_own_offsets() {
    let sandbox = Sandbox::new();
    let path = crate::support::files::in_project("models/lichess.json");
    let mut model: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let games = longer_games("Hasty", "Patient", 11) + &blitz_games(10);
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
fn the_same_play_has_a_higher_rating_in_rapid_than_in_blitz() {
    let among_own = |rapid, blitz| {
        let games = longer_games("Hasty", "Patient", rapid) + &blitz_games(blitz);
        number(&rating(&games, "")["estimate"])
    };
    assert_near(among_own(11, 10) - among_own(10, 11), 160.0, 70.0);
}

#[test]
fn fide_ids_choose_the_fide_scale_which_has_no_speeds() {
    let game = club_game("[WhiteFideId \"12345\"]").replace("600+0", "3600+0");
    let line = rating(&game, "");
    assert_eq!(line["scale"], "fide");
    assert!(line["speed"].is_null() && line["note"].is_null(), "{line}");
    assert_eq!(
        rating(&game.replace("3600+0", "5400+30"), "")["estimate"],
        line["estimate"]
    );
    assert_contains(&table(&game, ""), COMPARISON);

    let on_lichess = table(&game, "--scale lichess");
    assert_contains(&on_lichess, "1400 on fide");
    assert_lacks(&on_lichess, COMPARISON);
}

#[test]
fn a_game_is_rated_on_the_scale_of_its_venue() {
    for (tags, scale) in [
        ("[Round \"3\"]", "fide"),
        ("[Site \"Chess.com\"]", "chesscom"),
        ("[Event \"USCF quads\"]", "uscf"),
    ] {
        let game = club_game(tags);
        let line = rating(&game, "");
        assert_eq!([&line["scale"], &line["stated_scale"]], [scale; 2]);
        assert_contains(string(&line["note"]), "converted from the lichess scale");
        assert_contains(&table(&game, ""), COMPARISON);
        let review = Sandbox::new().pipe(game, "analyse --evals embedded");
        review.says(&format!("on the {scale}"));
    }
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
