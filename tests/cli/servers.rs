//! Accounts and addresses as inputs, and `gsa fetch`.

use std::sync::mpsc;

use crate::game_servers::{Servers, chesscom_fault, variables};
use crate::sandbox::{Run, Sandbox, assert_lacks, field_of_each, string};
use crate::support::fixture;
use crate::support::server::{Response, dead_origin, respond};

const ACCOUNTS: [&str; 3] = ["lichess:ann", "chesscom:ann", "ogs:ann"];

struct Desk {
    sandbox: Sandbox,
    servers: Servers,
}

impl Desk {
    fn with_games(count: u64) -> Desk {
        Desk {
            sandbox: Sandbox::new(),
            servers: Servers::with_games(count),
        }
    }

    fn run(&self, line: &str) -> Run {
        self.sandbox
            .run_with(&variables(&self.servers.origin), line)
    }

    fn rate(&self, words: &str) -> Run {
        self.run(&format!("rate --no-engine --by game --format json {words}"))
    }

    fn fetch(&self, words: &str) -> Run {
        self.run(&format!("fetch --output-dir games {words}"))
    }

    /// The numbers of the games in the fetched folder.
    fn fetched(&self) -> Vec<u64> {
        numbers(&self.rate("games --player ann").exits(0))
    }
}

/// The games' numbers, which their addresses and their files' names end in.
fn numbers(run: &Run) -> Vec<u64> {
    let mut numbers = Vec::new();
    for line in run.lines().iter().filter(|line| line["error"].is_null()) {
        let source = string(&line["source"]).trim_end_matches(|c: char| !c.is_ascii_digit());
        numbers.push(source[source.len() - 3..].parse().unwrap());
    }
    numbers
}

#[test]
fn a_name_means_its_last_games_and_its_player() {
    let desk = Desk::with_games(45);
    for account in ACCOUNTS {
        let run = desk.rate(account).exits(0).says("its last 20 games");
        assert_eq!(numbers(&run), Vec::from_iter(25..45), "{account}");
        assert!(
            field_of_each(&run.lines(), "player")
                .iter()
                .all(|&name| name == "Ann")
        );
        let filtered = |filter| {
            numbers(
                &desk
                    .rate(&format!("{account} {filter}"))
                    .exits(0)
                    .never_says("last 20"),
            )
        };
        assert_eq!(filtered("--last 33"), Vec::from_iter(12..45));
        assert_eq!(filtered("--last 3 --colour black"), [39, 41, 43]);
        assert_eq!(
            filtered("--since 2026-09-04 --until 2026-11"),
            Vec::from_iter(1..31)
        );
    }
    let requests = &desk.servers.state().requests;
    assert!(
        requests
            .iter()
            .all(|request| request.headers["user-agent"].starts_with("gsa/"))
    );
    let asked = &requests[0].parameters;
    assert_eq!(
        [&asked["evals"], &asked["clocks"], &asked["max"]],
        ["true", "true", "20"]
    );
}

#[test]
fn addresses_and_accounts_are_reviewed() {
    let mut desk = Desk::with_games(30);
    for address in [
        "https://lichess.org/10000004abcd",
        "https://www.chess.com/game/live/10000004",
        "https://www.chess.com/game/live/10000004?username=Ann",
        "https://www.chess.com/game/893e98a9-f697-11ef-89e5-000010000004",
        "https://online-go.com/game/10000004",
    ] {
        assert_eq!(numbers(&desk.rate(address).exits(0)), [4, 4], "{address}");
    }
    desk.run("stats https://lichess.org/study/study123")
        .exits(0)
        .says("2 games done");
    desk.run("stats https://lichess.org/broadcast/town-open/tour1234")
        .exits(0)
        .says("3 games done");
    desk.run("stats https://lichess.org/00000000")
        .exits(1)
        .says("no such game");
    desk.run("stats https://example.org/game")
        .exits(2)
        .says("lichess:NAME");

    desk.sandbox = desk.sandbox.with_go_network();
    let plan = desk
        .run("coach lichess:ann --last 5 --evals embedded --format json")
        .json();
    assert_eq!(plan["games"], 5);
    desk.run("ogs:ann --last 1 --visits 1 --output-dir out")
        .exits(0);
    assert!(
        desk.sandbox
            .read("out/10000029.sgf")
            .contains("Reviewed by gsa")
    );
}

#[test]
fn a_file_with_a_sources_name_is_a_file() {
    let desk = Desk::with_games(3);
    desk.sandbox
        .write("lichess:ann", desk.sandbox.read("club.pgn"));
    desk.run("stats lichess:ann opera.pgn").exits(0);
    assert!(desk.servers.state().requests.is_empty());
}

#[test]
fn each_fault_has_its_message_and_costs_no_other_game() {
    let desk = Desk::with_games(3);
    for server in ["lichess", "chesscom", "ogs"] {
        let run = desk.rate(&format!("{server}:nobody {server}:ann")).exits(1);
        assert_eq!(numbers(&run.says("has no player called nobody")), [0, 1, 2]);
        desk.rate(&format!("{server}:newcomer"))
            .exits(1)
            .says("no finished games");
        let line = format!("stats {server}:ann");
        desk.sandbox
            .run_with(&variables(&dead_origin()), &line)
            .exits(1)
            .says(server);
    }
    desk.servers
        .fail(|_, _| Response::ok("<html>Sign in to the hotel's network</html>"));
    for account in ACCOUNTS {
        desk.rate(account).exits(1).says("login page");
    }
    desk.servers.fail(|_, _| Response::empty(503));
    desk.rate("ogs:ann").exits(1).says("OGS answers 503");
}

#[test]
fn a_404_is_not_always_an_unknown_player() {
    let desk = Desk::with_games(3);
    desk.rate("lichess:closed")
        .exits(1)
        .says("the account is closed");
    desk.servers
        .fail(|request, response| match request.path.as_str() {
            "/api/games/user/ann" => Response::empty(404),
            "/pub/player/ann/games/archives" => chesscom_fault("An internal error has occurred."),
            _ => response,
        });
    let run = desk
        .rate("lichess:ann chesscom:ann")
        .exits(1)
        .never_says("no player");
    run.says("turns this request away")
        .says("an error of its own");
}

#[test]
fn a_list_that_a_server_cuts_off_is_followed_to_its_end() {
    let desk = Desk::with_games(70);
    for account in ACCOUNTS {
        let run = desk.rate(&format!("{account} --colour white")).exits(0);
        assert_eq!(
            numbers(&run),
            Vec::from_iter((0..70).step_by(2)),
            "{account}"
        );
    }
}

#[test]
fn an_opponent_is_not_taken_for_an_account_on_another_server() {
    let desk = Desk::with_games(2);
    let run = desk.rate("lichess:ann chesscom:max").exits(1);
    let lines = run.lines();
    assert_eq!(field_of_each(&lines[..2], "player"), ["Ann", "Ann"]);
    assert_eq!(numbers(&run), [0, 1]);
}

#[test]
fn an_ogs_account_may_be_named_by_its_number() {
    let desk = Desk::with_games(2);
    assert_eq!(
        numbers(&desk.rate("https://online-go.com/player/1/").exits(0)),
        [0, 1]
    );
    desk.sandbox
        .write("class.csv", "Ann Lee, https://online-go.com/user/view/1");
    desk.fetch("--roster class.csv")
        .exits(0)
        .says("2 new games");
    let offline = desk.sandbox.run_with(
        &variables(&dead_origin()),
        "stats games --roster class.csv --format json",
    );
    assert_eq!(offline.json()["games"], 2);
}

#[test]
fn a_fetch_fills_the_gap_that_a_lost_record_would_leave() {
    for account in ACCOUNTS {
        let desk = Desk::with_games(25);
        desk.fetch(account).exits(0);
        let record = format!("games/{}/.gsa-fetch.json", account.replace(':', "-"));
        std::fs::remove_file(desk.sandbox.path(&record)).unwrap();
        desk.servers.state().game_count = 70;
        desk.fetch(account).exits(0).says("45 new games");
        assert_eq!(desk.fetched(), Vec::from_iter(5..70));
    }
}

#[test]
fn a_single_game_that_was_under_way_is_replaced_unless_it_was_edited() {
    let desk = Desk::with_games(2);
    let [address, file] = ["https://lichess.org/10000001", "games/lichess-10000001.pgn"];
    desk.servers.state().unfinished = Some(1);
    desk.fetch(address).exits(0);
    let early = desk.sandbox.read(file);
    desk.servers.state().unfinished = None;
    let edited = early.replace("Qg5", "Qg5!");
    desk.sandbox.write(file, &edited);
    desk.fetch(address).exits(0).says("has been edited");
    assert_eq!(desk.sandbox.read(file), edited);
    desk.sandbox.write(file, early);
    desk.fetch(address).exits(0);
    assert!(desk.sandbox.read(file).trim().ends_with("0-1"));
}

#[test]
fn a_busy_server_is_waited_for_and_then_left_alone() {
    let desk = Desk::with_games(3);
    let mut is_busy = false;
    desk.servers.fail(move |_, response| {
        is_busy = !is_busy;
        if is_busy {
            Response::empty(429).with("Retry-After", 1)
        } else {
            response
        }
    });
    let run = desk.rate("chesscom:ann").exits(0).says("waiting 1 s");
    assert_eq!(numbers(&run), [0, 1, 2]);

    desk.servers
        .fail(|_, _| Response::empty(429).with("Retry-After", 3600));
    desk.servers.state().requests.clear();
    desk.fetch("lichess:ann lichess:newcomer")
        .exits(1)
        .says("try again in 60 min");
    assert_eq!(desk.servers.state().requests.len(), 1);
}

#[test]
fn a_token_reaches_its_own_server_alone() {
    let desk = Desk::with_games(1);
    let (sender, elsewhere) = mpsc::channel();
    let other = respond(move |request| {
        sender.send(request.clone()).unwrap();
        Response::empty(401)
    });
    desk.servers
        .fail(move |request, response| match request.path.as_str() {
            "/api/games/user/ann" => Response::empty(302).with("Location", &other),
            _ => response,
        });
    let variables = variables(&desk.servers.origin) + " GSA_LICHESS_TOKEN=hush";
    let run = desk
        .sandbox
        .run_with(&variables, "stats --log trace lichess:ann ogs:ann");
    assert_lacks(&run.exits(1).stderr, "hush");
    assert!(
        !elsewhere
            .recv()
            .unwrap()
            .headers
            .contains_key("authorization")
    );
    let requests = &desk.servers.state().requests;
    assert_eq!(requests[0].headers["authorization"], "Bearer hush");
    assert!(
        requests[1..]
            .iter()
            .all(|request| !request.headers.contains_key("authorization"))
    );
}

#[test]
fn fetch_downloads_only_what_is_new() {
    for account in ACCOUNTS {
        // The last game is that of 30 November.
        let desk = Desk::with_games(31);
        desk.fetch(account).exits(0).says("20 new games");
        assert_eq!(desk.fetched(), Vec::from_iter(11..31));
        desk.servers.take_sent();
        desk.fetch(account).exits(0).says("0 new games");
        assert!(desk.servers.take_sent().is_empty(), "{account}");

        desk.servers.state().game_count = 56;
        desk.fetch(account).exits(0).says("25 new games");
        assert_eq!(
            desk.servers.take_sent(),
            Vec::from_iter(31..56),
            "{account}"
        );
        desk.fetch(&format!("{account} --last 100"))
            .exits(0)
            .says("11 new games");
        assert_eq!(desk.fetched(), Vec::from_iter(0..56));
        desk.servers.take_sent();
        desk.fetch(&format!("{account} --last 100")).exits(0);
        assert!(desk.servers.take_sent().is_empty(), "{account}");
    }
}

#[test]
fn a_reply_cut_short_keeps_whole_games_and_the_next_fetch_goes_on() {
    for (account, path) in ACCOUNTS
        .into_iter()
        .zip(["/user/ann", "/2026/09", "10000003/sgf"])
    {
        let desk = Desk::with_games(14);
        desk.servers.fail(move |request, response| Response {
            cut_at: request
                .path
                .ends_with(path)
                .then_some(response.body.len() * 3 / 5),
            ..response
        });
        let came = numbers(&desk.rate(account).exits(1).says("cut short"));
        assert!(
            came.ends_with(&[10, 11, 12, 13]) && came.len() < 14,
            "{came:?}"
        );
        desk.fetch(account).exits(1).says("cut short");
        assert_eq!(desk.fetched(), came);
        desk.servers.state().fault = None;
        desk.fetch(account).exits(0);
        assert_eq!(desk.fetched(), Vec::from_iter(0..14));
    }
}

#[test]
fn a_game_that_was_under_way_is_fetched_once_it_ends() {
    for account in ["lichess:ann", "ogs:ann"] {
        let desk = Desk::with_games(4);
        desk.servers.state().unfinished = Some(1);
        desk.fetch(account).exits(0);
        assert_eq!(desk.fetched(), [0, 2, 3]);
        desk.servers.state().unfinished = None;
        desk.fetch(account).exits(0).says("1 new game");
        assert_eq!(desk.fetched(), [0, 1, 2, 3]);
    }
}

#[test]
fn a_roster_is_fetched_with_its_names_as_text_and_edits_stay() {
    let desk = Desk::with_games(2);
    let roster = "Name,Lichess,OGS\nAnn Lee,ann,../a &b\nNed,nobody,\nOff Line,,\n";
    desk.sandbox.write("class.csv", roster);
    let run = desk.fetch("--roster class.csv").exits(1);
    run.says("no player called nobody")
        .says("Off Line has no account");
    let edited = "games/ogs-%2E%2E%2Fa%20%26b/2026-09-01-10000000.sgf";
    let notes = desk.sandbox.read(edited).replace("W[cc]", "W[cc]C[Mine]");
    desk.sandbox.write(edited, &notes);
    let removed = "games/lichess-ann/2026-09-04-10000001.pgn";
    std::fs::remove_file(desk.sandbox.path(removed)).unwrap();
    desk.fetch("--roster class.csv --since 2026").exits(1);
    assert_eq!(desk.sandbox.read(edited), notes);
    assert!(desk.sandbox.path(removed).exists());
}

#[test]
fn fetch_records_1_and_2_open() {
    for version in [1, 2] {
        let desk = Desk::with_games(3);
        let record = std::fs::read(fixture(&format!("formats/fetch-{version}.json"))).unwrap();
        desk.sandbox
            .write("games/lichess-ann/.gsa-fetch.json", record);
        desk.sandbox
            .write("games/lichess-ann/2026-09-04-10000001.pgn", "");
        desk.fetch("lichess:ann").exits(0).says("2 new games");
        assert_eq!(desk.servers.take_sent(), [0, 2]);
    }
}
