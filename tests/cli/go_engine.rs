//! The built-in Go engine: beside KataGo, over its protocol, and when gsa chooses it.

use std::os::unix::fs::symlink;

use gsa::go::{Board, Size};
use gsa::neural::VectorPath;
use gsa::record::Side;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains, column, list, number};
use crate::support::games::{AnyGame, only_game};
use crate::support::go_engines::{Agreement, Running, built_in, katago, query, random_query};
use crate::support::{GSA, engines, fixture};

fn game(name: &str) -> AnyGame {
    only_game(&std::fs::read_to_string(fixture(name)).unwrap())
}

/// Random play fills a board with ladders, kos, captures and groups with two eyes.
fn random_game(size: &str, random: &mut fastrand::Rng) -> AnyGame {
    let mut board = Board::new(Size::parse(size).unwrap());
    let mut text = format!("(;SZ[{size}]");
    for side in Side::BOTH.into_iter().cycle().take(2 * board.size().area()) {
        let mut points = Vec::from_iter(board.empty_points());
        random.shuffle(&mut points);
        let mut legal = points.into_iter();
        if let Some(point) = legal.find(|&point| board.play(side, Some(point), false).is_ok()) {
            text += &format!(";{}[{}]", side.letter(), point.sgf());
        } else {
            break;
        }
    }
    only_game(&(text + ")"))
}

fn positions(each: usize) -> Vec<Value> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut games = vec![game("go/game.sgf"), game("go/nine.sgf")];
    games.extend(["5", "7:11", "9", "13"].map(|size| random_game(size, &mut random)));
    let games = games.iter().cycle().take(each * games.len());
    games
        .map(|game| random_query(game.go(), &mut random))
        .collect()
}

#[test]
fn it_says_what_katago_says_on_every_vector_path() {
    let queries = positions(25);
    let theirs = Running::start(&mut katago(1, "")).ask(&queries);
    for path in VectorPath::available() {
        let ours = Running::start(built_in(1).env("GSA_VECTORS", path.name())).ask(&queries);
        let agreement = Agreement::of(&ours, &theirs);
        assert!(
            agreement.values >= 0.98 && agreement.favourite >= 0.98,
            "{path:?}: {agreement:?}"
        );
    }
}

#[test]
fn a_search_repeats_exactly_whatever_the_cores_and_the_other_queries() {
    let mut queries = positions(2);
    for query in &mut queries {
        query["maxVisits"] = 12.into();
    }
    let together = Running::start(&mut built_in(3)).ask(&queries);
    let mut single = Running::start(&mut built_in(1));
    for (query, mut expected) in queries.iter().zip(together) {
        expected["id"] = "0".into();
        assert_eq!(expected["rootInfo"]["visits"], 12);
        assert_eq!(single.ask(std::slice::from_ref(query))[0], expected);
    }
}

#[test]
fn a_search_reads_out_a_capture_and_gives_its_line() {
    let race = "(;SZ[9]KM[7]RU[Chinese]AB[bb][cb][db][eb][fb][fd][gd][ge][gg][cg][ef]\
                AW[ba][ca][da][ea][fa][ab][gb][bc][cc][dc][ec];B[hh])";
    let mut query = query(only_game(race).go(), 1);
    query["maxVisits"] = 40.into();
    let answer = Running::start(&mut built_in(1)).ask(&[query]).remove(0);
    assert_eq!(answer["rootInfo"]["currentPlayer"], "W");
    assert_eq!(answer["moveInfos"][0]["move"], "F7");
    assert!(list(&answer["moveInfos"][0]["pv"]).len() > 2);
}

#[test]
fn a_bad_query_is_refused_and_a_long_one_can_be_ended() {
    let mut engine = Running::start(&mut built_in(1));
    let good = query(game("go/nine.sgf").go(), 3);
    for (field, value) in [
        ("boardXSize", json!(25)),
        ("rules", json!("calvinball")),
        ("komi", json!(3.75)),
        ("moves", json!([["B", "E5"], ["W", "E5"]])),
        ("moves", json!([["B", "Z99"]])),
        ("includeTrunkAt", json!("Z99")),
    ] {
        let mut bad = good.clone();
        bad[field] = value;
        assert_eq!(engine.ask(&[bad])[0]["field"], field);
    }
    assert!(engine.ask(&[json!({"komi": "lots"})])[0]["error"].is_string());
    let mut long = good;
    long["maxVisits"] = 20_000.into();
    let answers = engine.ask(&[long, json!({"action": "terminate", "terminateId": "0"})]);
    assert_eq!(answers[0]["isDuringSearch"], false);
    assert_ne!(answers[0]["rootInfo"]["visits"], 20_000);
}

#[test]
fn a_damaged_or_unknown_network_is_named() {
    let sandbox = Sandbox::new();
    let mut network = std::fs::read(engines::go_network()).unwrap();
    sandbox.write("half.bin.gz", &network[..100_000]);
    network[5_000_000] ^= 1;
    sandbox.write("flipped.bin.gz", network);
    sandbox.write("new.txt", "b28c512nbt\n15\n22\n19\n");
    for (file, words) in [
        ("half.bin.gz", "is damaged"),
        ("flipped.bin.gz", "is damaged"),
        ("nine.sgf", "no KataGo network"),
        ("new.txt", "only KataGo runs"),
        ("nowhere.bin.gz", "cannot be read"),
    ] {
        let run = sandbox.run(&format!("go-engine --model {file}")).exits(3);
        run.says(file).says(words);
    }
}

#[test]
fn it_is_the_default_beside_a_katago_for_a_cpu_which_serves_when_it_is_named() {
    let sandbox = Sandbox::new().with_katago();
    let review = |flags| {
        let line = format!("analyse nine.sgf --visits 1 --format json {flags}");
        sandbox.run(&line).json()
    };
    let (ours, theirs) = (review(""), review("--katago katago"));
    assert_eq!(ours["engine"]["name"], "gsa go-engine");
    assert_eq!(theirs["engine"]["name"], "KataGo");
    for (our, their) in column(&ours, "loss").iter().zip(column(&theirs, "loss")) {
        assert!((number(our) - number(their)).abs() < 0.3);
    }
}

#[test]
fn a_katago_for_a_gpu_comes_first() {
    let sandbox = Sandbox::new().with_go_network();
    let script = format!(
        "[ \"$1\" = version ] && printf 'KataGo v1.16.4\\nUsing OpenCL backend\\n' && exit\n\
         exec '{}' \"$@\" -override-config numEigenThreadsPerModel=1,numAnalysisThreads=2",
        engines::katago().program.display()
    );
    sandbox.add_program("katago", &script);
    let path = format!("PATH={}", sandbox.path("bin").display());
    let run = sandbox.pipe_with(&path, "(;SZ[9];B[ee])", "analyse --visits 1 --format json");
    assert_eq!(run.json()["engine"]["name"], "KataGo");
}

#[test]
fn it_runs_on_another_machine_with_that_machines_network() {
    let sandbox = Sandbox::new();
    sandbox.write("ssh", "cd far && GSA_DATA_DIR=data exec sh -c \"$*\"");
    sandbox.write("far/data/networks/keep", "");
    let network = engines::go_network();
    let copy = sandbox
        .path("far/data/networks")
        .join(network.file_name().unwrap());
    symlink(network, copy).unwrap();
    let line = format!("analyse nine.sgf --visits 1 --katago 'sh ssh {GSA} go-engine'");
    let run = sandbox.run_without_networks(&line).exits(0);
    assert_contains(&run.stdout, "g170e-b10c128");
    run.says("gsa go-engine").says("Played like");
}

#[test]
fn a_review_is_the_same_for_any_jobs_and_charges_every_large_swing_to_a_move() {
    let sandbox = Sandbox::new().with_go_network();
    let line = "analyse nine.sgf --moves 1-24 --no-cache --format json --jobs";
    let run = sandbox.run(&format!("{line} 1"));
    assert_eq!(sandbox.run(&format!("{line} 3")).stdout, run.stdout);
    let analysis = run.json();
    for pair in list(&analysis["moves"])[..24].windows(2) {
        let [before, after] = [0, 1].map(|at| number(&pair[at]["eval"]["lead"]));
        let sign = if pair[1]["side"] == "black" {
            1.0
        } else {
            -1.0
        };
        let unblamed = sign * (before - after) - number(&pair[1]["loss"]);
        assert!(unblamed.abs() < 2.0, "{}", pair[1]);
    }
}
