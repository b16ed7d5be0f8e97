//! The scales that people hold: conversions between them, and their bottoms.

use serde_json::Value;
use shakmaty::san::San;
use shakmaty::{Chess, Position};

use crate::sandbox::{
    Sandbox, assert_contains, assert_lacks, assert_near, data_of, field_of_each, list,
    longer_games, number, string,
};

const RATE: &str = "rate --evals embedded --no-maia --format json";
const CHESS_SCALES: [&str; 4] = ["lichess", "chesscom", "fide", "uscf"];

fn width(rating: &Value) -> f64 {
    number(&rating["high"]) - number(&rating["low"])
}

fn random_chess(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut position = Chess::default();
    let mut text = format!("[White \"Dice\"]\n[Black \"Coin\"]\n[Round \"{seed}\"]\n\n");
    for _ in 0..70 {
        let Some(action) = random.choice(position.legal_moves()) else {
            break;
        };
        text += &format!("{} ", San::from_move(&position, action));
        position.play_unchecked(action);
    }
    text + "*\n\n"
}

#[test]
fn a_converted_estimate_says_so_and_is_the_one_shown_beside_the_other() {
    let sandbox = Sandbox::new();
    let game = format!("[Site \"lichess.org\"]\n{}", sandbox.read("longer.pgn"));
    let rate = |scale: &str| {
        sandbox
            .pipe(&game, &format!("{RATE} --player Patient --scale {scale}"))
            .json()
    };
    let own = rate("lichess");
    assert!(own["note"].is_null(), "{own}");
    let others = list(&own["other_scales"]);
    assert_eq!(field_of_each(others, "scale"), CHESS_SCALES[1..]);
    for other in others {
        let converted = rate(string(&other["scale"]));
        assert_eq!(converted["estimate"], other["estimate"]);
        assert_eq!(converted["note"], "converted from the lichess scale");
    }
    assert!(width(&rate("chesscom")) > width(&own));
}

#[test]
fn one_persons_games_on_two_servers_are_pooled_on_the_scale_of_most() {
    let on = |site: &str, days| {
        longer_games("Hasty", site, days).replace("[Event", &format!("[Site \"{site}\"]\n[Event"))
    };
    let games = on("lichess.org", 1) + &on("Chess.com", 2);
    let run = Sandbox::new().pipe(games, &format!("{RATE} --player Hasty"));
    let ratings = run.exits(0).lines();
    assert_eq!(field_of_each(&ratings, "scale"), ["chesscom"]);
    assert_eq!(ratings[0]["games"], 3);
}

#[test]
fn a_federations_rank_is_converted_from_the_kgs_one_with_a_wider_interval() {
    let sandbox = Sandbox::new();
    let rate = |flags: &str| {
        sandbox
            .run(&format!("rate game.sgf --no-engine --format json {flags}"))
            .json()
    };
    let [kgs, egf, aga] = ["kgs", "egf", "aga"].map(|scale| rate(&format!("--scale {scale}")));
    assert!(number(&egf["estimate"]) < number(&aga["estimate"]));
    for converted in [egf, aga] {
        assert_eq!(converted["note"], "converted from the kgs scale");
        assert!(width(&converted) > width(&kgs));
    }
    let game = sandbox
        .read("game.sgf")
        .replace("GM[1]", "GM[1]EV[European Go Congress]");
    assert_eq!(
        sandbox.pipe(game, "rate --no-engine --format json").json()["scale"],
        "egf"
    );
}

#[test]
fn an_unknown_scale_lists_the_known_ones() {
    let run = Sandbox::new().run("rate longer.pgn --scale elo").exits(2);
    run.says("lichess, chesscom, fide, uscf, kgs, ogs, fox, egf or aga");
}

#[test]
fn random_chess_is_at_the_bottom_of_every_scale_and_below_a_club_player() {
    let sandbox = Sandbox::new().with_stockfish();
    sandbox.write("random.pgn", String::from_iter((0..3).map(random_chess)));
    for scale in CHESS_SCALES {
        let line = format!("rate random.pgn opera.pgn --no-maia --format json --scale {scale}");
        let ratings = sandbox.run(&line).exits(0).lines();
        for random in &ratings[..2] {
            assert_contains(string(&random["label"]), "or below");
            assert!(number(&random["estimate"]) < number(&ratings[2]["estimate"]));
        }
    }
}

#[test]
fn random_games_are_left_out_unless_nearly_all_are_random() {
    let sandbox = Sandbox::new();
    let rate = |real, random| {
        let games = longer_games("Dice", "Patient", real)
            + &String::from_iter((1..=random).map(random_chess)).replace("[Round", "[Game");
        let line = "rate --no-engine --no-maia --format json";
        sandbox.pipe(games, line).exits(0).json()
    };
    let alone = rate(3, 0);
    for mixed in [rate(3, 1), rate(3, 4)] {
        for field in ["player", "games", "estimate", "low", "high"] {
            assert_eq!(mixed[field], alone[field]);
        }
        assert_contains(string(&mixed["note"]), "leaves out games");
    }
    let mostly_random = rate(1, 5);
    assert_contains(string(&mostly_random["label"]), "or below");
    assert_eq!(mostly_random["note"], "the moves look like random play");
}

#[test]
fn random_games_that_the_estimate_leaves_out_make_no_trend_and_no_plan() {
    let sandbox = Sandbox::new().with_stockfish();
    let dated = |day| format!("[Date \"2026.12.{day}\"]\n{}", random_chess(day));
    let random = String::from_iter((10..14).map(dated)).replace("[Round", "[Game");
    sandbox.write("games.pgn", longer_games("Dice", "Patient", 5) + &random);
    let input = "games.pgn --player Dice --depth 2 --no-maia";
    let plan = sandbox.run(&format!("coach {input} --format json")).json();
    assert_eq!(plan["games"], 5);
    sandbox
        .run(&format!("report {input} -o page.html"))
        .exits(0);
    let page: Value = serde_json::from_str(&data_of(&sandbox.read("page.html"))).unwrap();
    let player = &page["data"]["players"][0];
    assert_eq!(list(&player["games"]).len(), 9);
    // The real games are all the same.
    assert_near(number(&player["trend"]["change"]), 0.0, 200.0);
}

#[test]
fn a_stated_rank_beyond_the_end_of_a_scale_is_no_error() {
    let sandbox = Sandbox::new();
    let play = "match random random --size 9 --seed 77 -o random.sgf";
    sandbox.run(play).exits(0);
    let game = std::fs::read_to_string(sandbox.path("random.sgf")).unwrap();
    for (rank, has_error) in [("20k", false), ("1k", true)] {
        let stated = game.replacen("PB[", &format!("BR[{rank}]PB["), 1);
        let table = sandbox.pipe(stated, "rate --no-engine --scale fox").stdout;
        assert_contains(&table, "5k or below");
        assert_eq!(table.contains("Mean error"), has_error, "{table}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_series_of_random_games_stays_at_the_bottom() {
    let sandbox = Sandbox::new().with_stockfish().with_maia();
    let dated = |day| format!("[Date \"2026.01.{day}\"]\n{}", random_chess(day));
    let games = String::from_iter((10..16).map(dated)).replace("[Round", "[Game");
    for flags in ["", "--no-maia", "--no-engine"] {
        let rating = sandbox
            .pipe(&games, &format!("rate --format json {flags}"))
            .json();
        assert_eq!(rating["games"], 6);
        assert_contains(string(&rating["label"]), "or below");
    }
}

#[test]
fn random_go_is_at_the_bottom_on_every_board() {
    let sandbox = Sandbox::new().with_go_network();
    for size in [9, 13, 19] {
        let play = format!("match random random --size {size} --seed 77 --force -o random.sgf");
        for length in ["--games 1 --max-moves 80", "--games 3"] {
            sandbox.run(&format!("{play} {length}")).exits(0);
            for flags in ["", "--scale ogs", "--no-engine"] {
                let rate = format!("rate random.sgf --by game --format json {flags}");
                for side in sandbox.run(&rate).exits(0).lines() {
                    assert!(number(&side["estimate"]) <= -24.0, "{size} {flags}: {side}");
                    assert_contains(string(&side["interval"]), "or below");
                }
            }
        }
        assert_lacks(&sandbox.run("rate random.sgf").stdout, "fox");
        let on_fox = sandbox.run("rate random.sgf --scale fox").stdout;
        assert_contains(&on_fox, "kgs 30k or below");
    }
}

#[test]
fn a_pooled_estimate_beyond_its_games_says_why() {
    let sandbox = Sandbox::new();
    let line = format!("{RATE} --player Hasty");
    let one = sandbox
        .pipe(longer_games("Hasty", "Patient", 1), &line)
        .json();
    let many = sandbox
        .pipe(longer_games("Hasty", "Patient", 10), &line)
        .json();
    assert_ne!(one["label"], many["label"]);
    assert_contains(string(&many["note"]), "drawn towards the middle");
}

#[test]
fn coach_takes_a_stated_rating_on_its_own_scale() {
    let sandbox = Sandbox::new();
    let peers = |tags: &str| {
        let game = format!("{tags}\n{}", sandbox.read("longer.pgn"));
        let line = "coach --evals embedded --no-maia --player Patient --format json";
        let text = sandbox.pipe(game, line).json()["peers_text"].take();
        let mut numbers = string(&text).split(|sign: char| !sign.is_ascii_digit());
        numbers
            .find_map(|digits| digits.parse::<f64>().ok().filter(|_| digits.len() == 4))
            .unwrap()
    };
    assert_near(peers("[Site \"lichess.org\"]"), 1400.0, 1.0);
    assert_near(peers("[Site \"Chess.com\"]"), 1700.0, 1.0);
    assert_near(peers("[Event \"USCF quads\"]"), 1700.0, 1.0);
    let both = "[Event \"USCF quads\"]\n[BlackUSCF \"925\"]";
    assert_near(peers(both), 1300.0, 1.0);
    assert_near(peers("[WhiteFideId \"12345\"]"), 1500.0, 1.0);
}
