//! `gsa open`: its refusals, its library and its engines, and every job of its page in a browser.

use std::io::Write;
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::game_servers::{Servers, variables};
use crate::install::mirror;
use crate::sandbox::{Sandbox, assert_contains, assert_lacks, club_games, list, string};
use crate::support::live::{Live, judging, variation};
use crate::support::{GSA, engines, fixture};

fn open(sandbox: &Sandbox, words: &str) -> Live {
    Live::start(&mut sandbox.command(&format!("open --no-browser --library shelf {words}")))
}

fn exported(live: &Live, game: &str) -> String {
    let opened = live.ask("game", json!({ "game": game }));
    let lines = list(&opened["variations"])
        .iter()
        .map(|own| json!({ "variation": own, "text": "" }));
    let request = json!({ "game": game, "lines": Vec::from_iter(lines) });
    string(&live.ask("export", request)["text"]).replace('\n', " ")
}

#[test]
fn only_this_runs_own_page_is_answered() {
    let sandbox = Sandbox::new();
    let live = open(&sandbox, "club.pgn --engine nowhere");
    let other = open(&sandbox, "");
    let Live { host, token, .. } = &live;
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    assert!(token.len() >= 32 && *token != other.token);
    assert!(TcpStream::connect(format!("127.0.0.2:{port}")).is_err());

    let own = format!("Host: {host}");
    let ask = |token: &str, headers: &str| {
        let page = live.send(&format!("GET /{token}/ HTTP/1.1\r\n{headers}"), b"");
        let library = live.send(
            &format!("POST /{token}/api HTTP/1.1\r\n{headers}"),
            br#"{"library":{}}"#,
        );
        let upload = live.send(
            &format!("POST /{token}/upload/a.pgn HTTP/1.1\r\n{headers}"),
            b"[White \"Eve\"]\n1. e4 *",
        );
        assert_eq!(library.body.contains("Hasty"), library.status == 200);
        [page.status, library.status, upload.status]
    };
    for (token, headers) in [
        ("", own.clone()),
        (&token[1..], own.clone()),
        (&other.token, own.clone()),
        (token, format!("Host: rebound.example:{port}")),
        (token, format!("Host: {}", other.host)),
        (token, "Accept: */*".into()),
        (token, format!("{own}\r\nOrigin: https://site.example")),
        (token, format!("{own}\r\nOrigin: http://{}", other.host)),
        (token, format!("{own}\r\nOrigin: null")),
    ] {
        assert_eq!(ask(token, &headers), [403; 3], "{token} {headers}");
    }
    assert_eq!(live.games().len(), 1, "a refused upload adds nothing");
    assert_eq!(
        ask(token, &format!("{own}\r\nOrigin: http://{host}")),
        [200; 3]
    );
    assert_eq!(live.games().len(), 2);
}

#[test]
fn no_path_of_the_disk_is_served_or_written() {
    let sandbox = Sandbox::new();
    let live = open(&sandbox, "--engine nowhere");
    let secret = sandbox.path("club.pgn").display().to_string();
    for path in [
        "club.pgn",
        "../club.pgn",
        "%2e%2e/club.pgn",
        &secret,
        "shelf/",
    ] {
        assert_eq!(live.send(&live.head("GET", path), b"").status, 404);
    }
    for (name, field) in [("game", "game"), ("remove", "game"), ("fetch", "account")] {
        for path in [&*secret, "../../chess", "club.pgn"] {
            assert!(live.try_ask(name, json!({ field: path })).is_err());
        }
    }
    assert!(list(&live.upload("pasted", secret.as_bytes())["games"]).is_empty());

    let game = b"[White \"../../Up\"]\n1. e4 *";
    assert_eq!(
        list(&live.upload("..%2F..%2Fout.pgn", game)["games"]).len(),
        1
    );
    assert!(!sandbox.path("out.pgn").exists() && sandbox.path("chess.json").exists());
}

#[test]
fn an_upload_has_the_limits_and_the_errors_of_a_file() {
    let sandbox = Sandbox::new();
    let live = open(&sandbox, "--engine nowhere");
    let long = format!("[White \"A\"]\n1. e4 {{{}}} *", "x".repeat(17 << 20));
    assert_contains(
        string(&live.upload("long.pgn", long.as_bytes())["faults"][0]),
        "long.pgn, game 1",
    );

    let mixed = live.upload(
        "two.pgn",
        b"[White \"A\"]\n1. e4 Ke7 *\n\n[White \"B\"]\n1. d4 *",
    );
    assert_contains(
        string(&mixed["faults"][0]),
        "two.pgn, game 1: line 2: move 1... Ke7",
    );
    assert_eq!(list(&mixed["games"]).len(), 1);

    let head = live.head("POST", "upload/huge.zip") + "\r\nContent-Length: 5000000000";
    assert_contains(
        &live.send(&head, b"").body,
        "huge.zip: it is larger than the limit",
    );
}

#[test]
fn what_cannot_be_opened_is_told_and_starts_no_server() {
    let sandbox = Sandbox::new();
    let run = |words: &str| sandbox.run(&format!("open --no-browser {words}"));
    assert!(
        run("nowhere.sgf")
            .exits(1)
            .says("nowhere.sgf")
            .stdout
            .is_empty()
    );
    run("club.pgn --player Nobody")
        .exits(1)
        .says("no game has a player called Nobody");
    run("club.pgn --moves 3-5").exits(2).says("whole games");
    run("--library club.pgn")
        .exits(1)
        .says("cannot keep a library in club.pgn");
    let live = open(&sandbox, "");
    let (_, port) = live.host.split_once(':').unwrap();
    run(&format!("--port {port}")).exits(1).says("--port");
}

#[test]
fn games_may_come_late_through_a_pipe() {
    let sandbox = Sandbox::new();
    let mut live = open(&sandbox, "--engine nowhere");
    let mut stdin = live.child.stdin.take().unwrap();
    stdin
        .write_all(sandbox.read("club.pgn").as_bytes())
        .unwrap();
    drop(stdin);
    live.wait_until(|live| live.games().len() == 1);
}

#[test]
fn the_browser_is_not_given_the_token_on_its_command_line() {
    let sandbox = Sandbox::new();
    sandbox.add_program(
        "browser",
        "{ echo \"$1\"; ls -l \"$1\"; cat \"$1\"; } > part; mv part seen",
    );
    let mut command = sandbox.command("open");
    command
        .env("BROWSER", sandbox.path("bin/browser"))
        .env("HOME", sandbox.path(""));
    let live = Live::start(command.stdin(Stdio::null()));
    live.wait_until(|_| sandbox.path("seen").exists());
    let seen = sandbox.read("seen");
    let (file, rest) = seen.split_once('\n').unwrap();
    assert_lacks(file, &live.token);
    assert!(rest.starts_with("-rw-------"));
    assert_contains(rest, &live.address);
    live.status();
    assert!(!std::fs::exists(file).unwrap());
}

#[test]
fn the_library_is_saved_json_and_keeps_variations_notes_and_the_deepest_review() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    let noted = "[White \"Ann\"]\n[Black \"Ben\"]\n1. e4 {Her own words} e5 2. Ba6 bxa6 *";
    sandbox.write("noted.pgn", noted);
    let live = open(&sandbox, "noted.pgn --player Ben --no-maia");
    let game = live.game().to_owned();
    for moves in ["c5", "c5 Nf3", "c5 c3 d5", "d5"] {
        live.ask(
            "addVariation",
            json!({ "game": game, "variation": variation(1, moves) }),
        );
    }
    live.ask(
        "removeVariation",
        json!({ "game": game, "variation": variation(1, "d5") }),
    );
    live.wait_for_reviews(1);
    live.ask("review", json!({ "game": game, "isDeeper": true }));
    live.wait_until(|live| live.games()[0]["effort"] == "default");
    drop(live);

    // Neither a plain copy nor a deeper review of one side takes the place of what is there.
    sandbox.write("plain.pgn", noted.replace("{Her own words}", ""));
    let part =
        "analyse plain.pgn --player Ann --depth 22 --time 0.1 --format json --output part.json";
    sandbox.run(part).exits(0);
    let live = open(&sandbox, "plain.pgn part.json nine.sgf --no-maia");
    live.wait_for_reviews(2);
    let opened = live.ask("game", json!({ "game": game }));
    assert_eq!(
        [&opened["effort"], &opened["student"]],
        ["default", "black"]
    );
    let text = exported(&live, &game);
    for words in [
        "Her own words",
        "( 1... c5 2. Nf3 ( 2. c3 d5 ) )",
        "Blunder",
    ] {
        assert_contains(&text, words);
    }
    assert_lacks(&text, "( 1... d5 )");

    let run = sandbox.run("analyse shelf --format json --engine nowhere --katago nowhere");
    assert_eq!(run.exits(0).lines().len(), 2);
    let page = live.ask("people", json!({ "player": "Ann" }));
    assert_eq!(page["games"][0]["id"], *game);

    let name = sandbox
        .path("shelf")
        .join(format!("Ann - Ben {}.json", &game[..8]));
    let renamed = std::fs::read_to_string(&name)
        .unwrap()
        .replace(r#""name":"Ann""#, r#""name":"Ann Lee""#);
    std::fs::write(name, renamed).unwrap();
    let game = string(&live.upload("again.pgn", noted.as_bytes())["games"][0]).to_owned();
    assert_eq!(live.games().len(), 2);
    assert_eq!(
        live.ask("game", json!({ "game": game }))["data"]["sides"]["white"]["name"],
        "Ann Lee"
    );
    assert_contains(&exported(&live, &game), "Her own words");

    live.ask("remove", json!({ "game": game }));
    assert_eq!(live.games().len(), 1);
    assert_eq!(
        sandbox
            .run("analyse shelf --format json")
            .exits(0)
            .lines()
            .len(),
        1
    );
}

#[test]
fn a_users_own_file_of_reviews_is_changed_only_in_the_line_that_is_deepened() {
    let sandbox = Sandbox::new().with_go_network();
    let saved = sandbox
        .run("analyse nine.sgf --preset fast --format json")
        .exits(0)
        .stdout;
    let others = sandbox.read("chess.json") + "not a review\n";
    sandbox.write("shelf/term/all.json", others.clone() + &saved);
    let live = open(&sandbox, "nine.sgf");
    let shelf = live.ask("library", json!({}));
    assert_contains(string(&shelf["faults"][0]), "all.json, line ");
    let count = list(&shelf["games"]).len();
    live.ask("review", json!({ "game": live.game(), "isDeeper": true }));
    live.wait_for_reviews(count);
    let deepened = sandbox.read("shelf/term/all.json");
    let own: Value = serde_json::from_str(deepened.strip_prefix(&others).unwrap()).unwrap();
    assert_contains(string(&own["engine"]["budget"]), "where in doubt");
}

#[test]
fn nothing_is_lost_to_a_kill_or_to_a_second_server() {
    let sandbox = Sandbox::new().with_stockfish();
    let killed = open(&sandbox, "--engine nowhere");
    let games = killed.upload("pasted", club_games("Ann", "Ben", 4).as_bytes());
    let game = string(&games["games"][0]);
    drop(killed);

    let servers = [open(&sandbox, "--no-maia"), open(&sandbox, "--no-maia")];
    std::thread::scope(|scope| {
        for (live, rank) in servers.iter().zip([3, 4]) {
            scope.spawn(move || {
                live.ask("reviewAll", json!({}));
                for file in ['a', 'b', 'c', 'd', 'f', 'g', 'h'] {
                    let own = variation(0, &format!("{file}{rank}"));
                    live.ask("addVariation", json!({ "game": game, "variation": own }));
                }
                live.wait_for_reviews(4);
            });
        }
    });
    let opened = servers[0].ask("game", json!({ "game": game }));
    assert_eq!(list(&opened["variations"]).len(), 14);
    assert_eq!(
        sandbox
            .run("analyse shelf --format json")
            .exits(0)
            .lines()
            .len(),
        4
    );
}

#[test]
fn a_stored_study_opens() {
    let sandbox = Sandbox::new();
    let stored = std::fs::read_to_string(fixture("formats/study-1.json")).unwrap();
    let key = "e96a1d3813ed2346";
    sandbox.write(&format!("shelf/.gsa-studies/{key}.json"), stored);
    let live = open(&sandbox, "");
    let games = live.games();
    let id = string(&games[0]["id"]);
    assert!(id.starts_with(key));
    assert_eq!(live.ask("game", json!({ "game": id }))["student"], "white");
    let text = exported(&live, id);
    assert_contains(&text, "C[Her own words]");
    assert_contains(&text, "(;W[gc] ;B[cg])");
}

#[test]
fn an_abandoned_question_ends_and_leaves_the_engine_warm() {
    let sandbox = Sandbox::new().with_stockfish();
    let stockfish = engines::stockfish().program.display();
    sandbox.add_program("counted", &format!("echo >> starts; exec '{stockfish}'"));
    let live = open(&sandbox, "--engine bin/counted");
    let blunder = judging("chess", variation(0, "e4 e5 Ba6"), "glance");
    let first = live.ask("judge", blunder.clone());
    assert_eq!(first["move"]["verdict"]["judgement"], "blunder");
    assert_eq!(
        first["move"]["verdict"]["remarks"][0]["after"][0]
            .as_str()
            .map(|name| &name[1..]),
        Some("xa6")
    );
    assert_lacks(
        &first["warning"].to_string(),
        string(&first["move"]["verdict"]["better"][0]["moves"][0]),
    );

    for moves in ["d4 d5", "c4 e5", "e4 c5"] {
        let question = live.begin("look", judging("chess", variation(0, moves), "thorough"));
        live.wait_until(|live| live.status()["questions"] == 1);
        drop(question);
        live.wait_until(|live| live.status()["questions"] == 0);
        assert_eq!(live.ask("judge", blunder.clone()), first);
    }
    assert_eq!(sandbox.read("starts").lines().count(), 1);
}

#[test]
fn a_go_game_that_is_played_out_from_a_position_is_counted_and_kept() {
    let sandbox = Sandbox::new().with_go_network();
    let live = open(&sandbox, "nine.sgf");
    let mut moves = String::new();
    let end = loop {
        let place = json!({ "game": live.game(), "variation": variation(20, &moves), "opponent": { "level": -4 } });
        match live.ask("conclusion", place.clone()) {
            Value::Null => moves += &format!(" {}", string(&live.ask("opponent", place))),
            end => break end,
        }
    };
    let sitting = json!({ "name": "Ann]", "side": "black", "opponent": { "level": -4 }, "date": "2026-12-31", "time": "10:00:00" });
    let finish = json!({ "game": live.game(), "variation": variation(20, &moves), "first": 20, "sitting": sitting, "resigns": false });
    let kept = live.ask("finish", finish.clone());
    assert_eq!(
        live.ask("finish", finish),
        kept,
        "a reload saves no second game"
    );
    live.wait_for_reviews(2);
    sandbox.write("played.sgf", exported(&live, string(&kept)));
    let counted = sandbox.run("score played.sgf --format json").json();
    assert_eq!(counted["result"], counted["recorded"]);
    assert_eq!(
        counted["lead"].as_f64().map(f64::abs),
        end["margin"].as_f64()
    );
    assert_contains(&sandbox.read("played.sgf"), "PB[Ann\\]]");
}

#[test]
#[ignore = "needs Chromium and the corpus"]
fn every_job_of_the_page_can_be_done_in_a_browser() {
    let sandbox = Sandbox::new()
        .with_stockfish()
        .with_go_network()
        .with_maia();
    let servers = Servers::with_games(3);
    let settings = format!(
        "{} GSA_DOWNLOAD_URL={}",
        variables(&servers.origin),
        mirror(|whole| whole)
    );
    let done = sandbox.python_with(&["playwright"], "live.py", &[GSA, &settings]);
    assert_eq!(done.lines().count(), 12, "{done}");
}
