//! Engines that fail, and a gsa that is stopped. `fixtures/engines/faulty` wraps the real engines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command};

use crate::sandbox::{Run, Sandbox, assert_contains, assert_near, column, eventually, finish};
use crate::support::{GSA, engines, fixture, succeed};

#[derive(Clone, Copy)]
enum Protocol {
    Uci,
    KataGo,
    BuiltIn,
}
const ALL: [Protocol; 3] = [Protocol::Uci, Protocol::KataGo, Protocol::BuiltIn];

/// A command line whose engine has `fault` in its first `times` starts.
fn faulty(sandbox: &Sandbox, protocol: Protocol, fault: &str, times: usize) -> String {
    std::fs::create_dir_all(sandbox.path("starts")).unwrap();
    let wrapper = format!("sh {} {fault} {times} starts", fixture("engines/faulty"));
    let common = "--no-cache --jobs 1 --format json --engine-timeout 2";
    match protocol {
        Protocol::Uci => format!(
            "analyse club.pgn --depth 6 --time 1 {common} --engine '{wrapper} {}'",
            engines::stockfish().program.display()
        ),
        Protocol::KataGo => format!(
            "analyse nine.sgf --visits 1 {common} --katago '{wrapper} {}' --model {}",
            engines::katago().program.display(),
            engines::go_network().display()
        ),
        Protocol::BuiltIn => format!(
            "analyse nine.sgf --visits 1 {common} --katago '{wrapper} {GSA} go-engine' --model {}",
            engines::go_network().display()
        ),
    }
}

/// The process id of each start of the wrapped engine.
fn starts(sandbox: &Sandbox) -> Vec<String> {
    let mut ids = Vec::new();
    for file in sandbox.path("starts").read_dir().unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        // A file is empty for a moment after it is made.
        if !text.trim().is_empty() {
            ids.push(text.trim().to_owned());
        }
    }
    ids
}

#[track_caller]
fn losses(run: Run) -> Vec<f64> {
    let analysis = run.json();
    let losses = column(&analysis, "loss");
    losses.iter().filter_map(|loss| loss.as_f64()).collect()
}

#[test]
fn a_restarted_engine_gives_the_undisturbed_result() {
    for protocol in ALL {
        let calm = Sandbox::new();
        let undisturbed = losses(calm.run(&faulty(&calm, protocol, "none", 0)));
        for (fault, times) in [("crash", 3), ("nonsense", 1), ("hang", 1)] {
            let sandbox = Sandbox::new();
            let disturbed = losses(sandbox.run(&faulty(&sandbox, protocol, fault, times)));
            assert_eq!(disturbed.len(), undisturbed.len(), "{fault}");
            for (&found, &expected) in disturbed.iter().zip(&undisturbed) {
                assert_near(found, expected, 0.01);
            }
            assert!(starts(&sandbox).len() > times, "{fault}");
        }
    }
}

#[test]
fn an_engine_that_keeps_failing_ends_in_status_3_with_its_last_words() {
    for protocol in ALL {
        let sandbox = Sandbox::new();
        let run = sandbox
            // Each start gets through four searches, which is all that a chunk of a short game has.
            .run(&faulty(&sandbox, protocol, "crash", 1000).replace("club.pgn", "longer.pgn"))
            .exits(3)
            .says("after 3 restarts")
            .says("out of cheese");
        assert!(run.lines()[0]["error"].is_string());
    }
}

#[test]
fn calibrate_writes_no_model_if_the_engine_fails_on_a_further_input() {
    let sandbox = Sandbox::new();
    let line = faulty(&sandbox, Protocol::Uci, "crash", 1000);
    let engine = &line[line.find("--engine '").unwrap()..];
    let calibrate = "calibrate club.pgn --per-level 0 --without maia --output club.json";
    let run = sandbox.run(&format!("{calibrate} --anchors longer.pgn {engine}"));
    run.exits(3).says("no model was written");
    assert!(!sandbox.path("club.json").exists());
}

#[test]
fn a_slow_start_is_no_hang() {
    for protocol in ALL {
        let sandbox = Sandbox::new();
        sandbox.run(&faulty(&sandbox, protocol, "slow", 1)).exits(0);
        assert_eq!(starts(&sandbox).len(), 1);

        let impatient = Sandbox::new();
        let line = faulty(&impatient, protocol, "slow", 1) + " --startup-timeout 0.5";
        impatient.run(&line).exits(3).says("--startup-timeout");
    }
}

#[test]
fn each_failure_to_start_names_its_cure() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    let network = std::fs::read(engines::go_network()).unwrap();
    sandbox.write("half.bin.gz", &network[..100_000]);
    for (flags, words) in [
        ("club.pgn --engine ./nowhere", "no such file"),
        ("club.pgn --engine ./nine.sgf", "chmod +x"),
        ("club.pgn --engine cat", "not a UCI engine"),
        ("club.pgn --engine yes", "not a UCI engine"),
        ("club.pgn --engine true", "not a UCI engine"),
        (
            "club.pgn --engine-option Hush=1",
            "no option \"Hush\". Its options are: ",
        ),
        (
            "club.pgn --engine-option Hash=lots",
            "a whole number from 1",
        ),
        ("nine.sgf --katago ./nowhere", "no such file"),
        ("nine.sgf --katago ./nine.sgf", "chmod +x"),
        ("nine.sgf --katago true", "did not start"),
        ("nine.sgf --model nowhere.bin.gz", "--model"),
        ("nine.sgf --model half.bin.gz", "is damaged"),
    ] {
        let run = sandbox
            .run(&format!("analyse {flags}"))
            .exits(3)
            .says(words);
        assert_eq!(run.stderr.matches("error:").count(), 1, "{}", run.stderr);
    }
}

#[test]
fn a_missing_engine_costs_only_its_own_games() {
    let games = "nine.sgf club.pgn missing.pgn nine.sgf";
    let line = format!("analyse {games} --katago ./nowhere --depth 4 --format json");
    let lines = Sandbox::new().with_stockfish().run(&line).exits(3).lines();
    let has_failed: Vec<bool> = lines.iter().map(|line| line["error"].is_string()).collect();
    assert_eq!(has_failed, [true, false, true, true]);
}

#[test]
fn nothing_is_installed_unasked() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("analyse nine.sgf --katago true");
    for name in ["CONDA_PREFIX", "MAMBA_ROOT_PREFIX"] {
        command.env_remove(name);
    }
    for name in ["HOME", "PATH", "GSA_DATA_DIR"] {
        command.env(name, sandbox.path("bare"));
    }
    finish(&mut command, b"").exits(3).says("--install");
    assert!(!sandbox.path("bare").exists());
}

#[test]
fn nothing_is_installed_twice() {
    let sandbox = Sandbox::new().with_stockfish().with_go_network();
    // Maia's networks and a faster Stockfish cannot be had here, so they are tried for each time.
    let run = sandbox.run("setup").exits(0).says("works");
    let is_new = |line: &&str| !line.contains("Maia") && !line.contains("80 MB");
    let others = Vec::from_iter(run.stderr.lines().filter(is_new)).join("\n");
    assert!(!others.contains("Installing"), "{others}");
}

fn is_running(id: &str) -> bool {
    let mut ps = Command::new("ps");
    let output = ps.args(["-o", "stat=", "-p", id]).output().unwrap();
    let state = output.stdout.trim_ascii();
    let is_zombie = state.starts_with(b"Z");
    !state.is_empty() && !is_zombie
}

fn has_running_engine(sandbox: &Sandbox) -> bool {
    starts(sandbox).iter().any(|id| is_running(id))
}

fn send(child: &Child, signal: &str) {
    let script = format!("kill -s {signal} {}", child.id());
    succeed(Command::new("sh").args(["-c", &script]));
}

#[test]
fn no_engine_outlives_gsa() {
    for protocol in ALL {
        for (signal, code) in [("INT", Some(130)), ("TERM", Some(143)), ("KILL", None)] {
            let sandbox = Sandbox::new();
            let line = faulty(&sandbox, protocol, "hang", 9) + " --engine-timeout 600";
            let mut child = sandbox.command(&line).spawn().unwrap();
            eventually(|| !starts(&sandbox).is_empty());
            assert!(is_running(&starts(&sandbox)[0]));
            send(&child, signal);
            assert_eq!(child.wait().unwrap().code(), code);
            eventually(|| !has_running_engine(&sandbox));
        }
    }
}

#[test]
fn games_stream_and_a_closed_pipe_is_a_quiet_success() {
    let sandbox = Sandbox::new();
    let line =
        faulty(&sandbox, Protocol::Uci, "none", 0).replace("club.pgn", "--quiet --no-maia -");
    let mut child = sandbox.command(&line).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());

    // The game comes out while the input is still open.
    stdin.write_all(b"1. e4 e5 *\n").unwrap();
    let mut first_game = String::new();
    stdout.read_line(&mut first_game).unwrap();
    assert_contains(&first_game, "\"e5\"");

    drop(stdout);
    stdin.write_all(b"1. d4 d5 *\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    eventually(|| !has_running_engine(&sandbox));
}

#[test]
fn an_interrupted_run_keeps_its_games_and_resumes_from_the_cache() {
    let sandbox = Sandbox::new().with_stockfish();
    let game = sandbox.read("club.pgn");
    let partial = sandbox.path("out.pgn.partial");
    let line = "analyse --depth 6 --output out.pgn --stats";
    let mut child = sandbox.command(line).spawn().unwrap();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(game.as_bytes()).unwrap();
    eventually(|| partial.metadata().is_ok_and(|file| file.len() > 0));
    send(&child, "KILL");
    child.wait().unwrap();
    let kept = sandbox.read("out.pgn.partial");
    assert!(kept.trim_end().ends_with("0-1"));
    assert!(!sandbox.path("out.pgn").exists());

    let resumed = sandbox.pipe(game, line).exits(0);
    resumed.says("engine time: 0.00 s");
    assert_eq!(sandbox.read("out.pgn"), kept);
    assert!(!partial.exists());
}
