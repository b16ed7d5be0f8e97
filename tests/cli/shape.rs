//! Rating Go players from their moves alone, and fitting the network that does it.

use std::fmt::Write;

use gsa::go::{Board, Point, Size};
use gsa::record::Side;
use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains, assert_near, number};

/// A 9x9 game of random moves, in which a weaker player is fonder of the first line.
fn game(seed: u64, kyus: [u64; 2]) -> String {
    let size = Size::new(9, 9).unwrap();
    let mut random = fastrand::Rng::with_seed(seed);
    let mut text = format!(
        "(;SZ[9]KM[7]RU[Chinese]PB[b{seed}]PW[w{seed}]BR[{}k]WR[{}k]",
        kyus[0], kyus[1]
    );
    let mut board = Board::new(size);
    for (side, kyu) in Side::BOTH.into_iter().zip(kyus).cycle().take(40) {
        let wants_edge = random.u64(..21) < kyu;
        let mut points: Vec<Point> = size.points().collect();
        random.shuffle(&mut points);
        points.sort_by_key(|&point| (size.neighbours(point).count() < 4) != wants_edge);
        let point = points
            .into_iter()
            .find(|&point| board.play(side, Some(point), false).is_ok())
            .unwrap();
        write!(text, ";{}[{}]", side.letter(), point.sgf()).unwrap();
    }
    text + ")\n"
}

fn games(seeds: std::ops::Range<u64>) -> String {
    seeds
        .map(|seed| game(seed, [1 + seed % 20, 1 + seed / 3 % 20]))
        .collect()
}

fn estimates(sandbox: &Sandbox, sgf: &str, flags: &str) -> Vec<f64> {
    let lines = sandbox
        .pipe(
            sgf,
            &format!("rate --no-engine --katago nowhere --format json {flags}"),
        )
        .exits(0)
        .lines();
    lines.iter().map(|line| number(&line["estimate"])).collect()
}

#[test]
fn a_network_learns_from_its_own_scale_and_from_another() {
    let sandbox = Sandbox::new();
    sandbox.write("club.sgf", games(0..300));
    sandbox.write("server.sgf", games(300..600));
    let fit = "calibrate club.sgf --also server.sgf --no-engine --without patterns \
               --passes 5 --output club.json";
    sandbox.run(fit).exits(0);
    let strangers = estimates(&sandbox, &game(1000, [19, 2]), "--scale club.json");
    assert!(strangers[0] < -13.0 && strangers[1] > -6.0, "{strangers:?}");

    let mut model: Value = serde_json::from_str(&sandbox.read("club.json")).unwrap();
    model["networks"][0]["members"][1]
        .as_array_mut()
        .unwrap()
        .swap(1, 2);
    sandbox.write("damaged.json", model.to_string());
    sandbox
        .run("rate game.sgf --scale damaged.json")
        .exits(1)
        .says("damaged");
    sandbox
        .run("calibrate club.sgf --also club.pgn --no-engine --output mixed.json")
        .exits(2)
        .says("another game");
    sandbox
        .run("calibrate club.sgf --also server.sgf --output server.sgf --force")
        .exits(1)
        .says("is an input");
}

#[test]
fn komi_and_the_way_the_board_is_turned_change_no_estimate() {
    let sandbox = Sandbox::new();
    let sgf = sandbox.read("game.sgf");
    let mut transposed = sgf.clone().into_bytes();
    for (at, _) in sgf.match_indices(";B[").chain(sgf.match_indices(";W[")) {
        transposed.swap(at + 3, at + 4);
    }
    let transposed = String::from_utf8(transposed).unwrap();
    assert_ne!(transposed, sgf);
    let changed = estimates(&sandbox, &transposed, "--komi 0.5");
    let plain = estimates(&sandbox, &sgf, "");
    // The network adds up its inputs in another order.
    assert!(
        (0..2).all(|side| (changed[side] - plain[side]).abs() < 1e-4),
        "{changed:?} and {plain:?}"
    );
}

#[test]
fn two_servers_are_fitted_on_one_level_and_each_keeps_its_ranks() {
    let sandbox = Sandbox::new().with_go_network();
    sandbox.write("club.sgf", games(0..300));
    // The same players are five ranks weaker by name there.
    let mut server = games(300..600);
    for kyu in (1..=20).rev() {
        server = server.replace(&format!("R[{kyu}k]"), &format!("R[{}k]", kyu + 5));
    }
    sandbox.write("server.sgf", server);
    let fit = "calibrate club.sgf --with server=server.sgf --per-level 5 --passes 0";
    let report = sandbox.run(&format!("{fit} --output club.json")).exits(0);
    assert_contains(&report.stdout, "server 9x9, moves alone");

    let line = "rate --no-engine --scale club.json --format json";
    let ratings = sandbox.pipe(game(1000, [15, 5]), line).exits(0).lines();
    assert!(number(&ratings[0]["high"]) < number(&ratings[1]["estimate"]));
    for rating in &ratings {
        let on_server = &rating["other_scales"][0];
        assert_eq!(on_server["scale"], "server");
        let shift = number(&rating["estimate"]) - number(&on_server["estimate"]);
        assert_near(shift, 5.0, 2.0);
    }
    sandbox
        .run(&format!("{fit} --per-level other=5 --output again.json"))
        .exits(2)
        .says("no scale of this fit");
}
