//! Engines that fail, and a gsa that is stopped. `fixtures/engines/faulty` wraps the real engines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command};

use serde_json::Value;

use crate::sandbox::{Sandbox, column, eventually, finish, number};
use crate::support::{engines, fixture};

#[derive(Clone, Copy)]
enum Protocol {
    Uci,
    KataGo,
}
const BOTH: [Protocol; 2] = [Protocol::Uci, Protocol::KataGo];

fn faulty(sandbox: &Sandbox, protocol: Protocol, fault: &str, times: u32) -> String {
    std::fs::create_dir_all(sandbox.path("starts")).unwrap();
    let wrapper = format!("sh {} {fault} {times} starts", fixture("engines/faulty"));
    let common = "--no-cache --jobs 1 --format json --engine-timeout 2";
    match protocol {
        Protocol::Uci => format!(
            "analyse club.pgn --depth 6 --time 1 {common} --engine '{wrapper} {}'",
            engines().stockfish.display()
        ),
        Protocol::KataGo => {
            format!(
                "analyse nine.sgf --visits 1 {common} --katago '{wrapper} {}' --model {}",
                engines().katago.display(),
                engines().network.display()
            )
        }
    }
}

fn starts(sandbox: &Sandbox) -> Vec<String> {
    let files = sandbox.path("starts").read_dir().unwrap();
    files
        .map(|file| {
            std::fs::read_to_string(file.unwrap().path())
                .unwrap()
                .trim()
                .to_owned()
        })
        .filter(|id| !id.is_empty())
        .collect()
}

fn losses(analysis: &Value) -> Vec<f64> {
    column(analysis, "loss")
        .into_iter()
        .filter(|loss| !loss.is_null())
        .map(number)
        .collect()
}

#[test]
fn a_restarted_engine_gives_the_undisturbed_result() {
    for protocol in BOTH {
        let calm = Sandbox::new();
        let expected = losses(&calm.run(&faulty(&calm, protocol, "none", 0)).json());
        for (fault, times) in [("crash", 3), ("nonsense", 1), ("hang", 1)] {
            let sandbox = Sandbox::new();
            let found = losses(
                &sandbox
                    .run(&faulty(&sandbox, protocol, fault, times))
                    .json(),
            );
            assert!(
                found.len() == expected.len()
                    && found
                        .iter()
                        .zip(&expected)
                        .all(|(a, b)| (a - b).abs() < 0.01),
                "{fault}"
            );
            assert!(starts(&sandbox).len() > times as usize);
        }
    }
}

#[test]
fn an_engine_that_keeps_failing_ends_in_status_3_with_its_last_words() {
    for protocol in BOTH {
        let sandbox = Sandbox::new();
        let run = sandbox
            .run(&faulty(&sandbox, protocol, "crash", 1000))
            .exits(3)
            .says("after 3 restarts")
            .says("out of cheese");
        assert!(run.lines()[0]["error"].is_string());
    }
}

#[test]
fn a_slow_start_is_no_hang() {
    for protocol in BOTH {
        let sandbox = Sandbox::new();
        sandbox.run(&faulty(&sandbox, protocol, "slow", 1)).exits(0);
        assert_eq!(starts(&sandbox).len(), 1);
        let impatient = Sandbox::new();
        impatient
            .run(&(faulty(&impatient, protocol, "slow", 1) + " --startup-timeout 0.5"))
            .exits(3)
            .says("--startup-timeout");
    }
}

#[test]
fn each_failure_to_start_names_its_cure() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "half.bin.gz",
        &std::fs::read(&engines().network).unwrap()[..100_000],
    );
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
    let run = Sandbox::new()
        .run("analyse nine.sgf club.pgn missing.pgn nine.sgf --katago ./nowhere --depth 4 --format json")
        .exits(3);
    assert_eq!(
        run.lines()
            .iter()
            .map(|line| line["error"].is_string())
            .collect::<Vec<_>>(),
        [true, false, true, true]
    );
}

#[test]
fn nothing_is_installed_unasked_or_twice() {
    let sandbox = Sandbox::new();
    let bare = |line: &str| {
        let mut command = sandbox.command(line);
        finish(
            command
                .env_remove("CONDA_PREFIX")
                .env_remove("MAMBA_ROOT_PREFIX")
                .envs(["HOME", "PATH", "GSA_DATA_DIR"].map(|name| (name, sandbox.path("bare")))),
            b"",
        )
    };
    bare("analyse nine.sgf --katago true")
        .exits(3)
        .says("--install");
    assert!(
        !sandbox.path("bare").exists(),
        "nothing is downloaded unasked"
    );
    assert!(
        !sandbox
            .run("setup")
            .exits(0)
            .says("works")
            .stderr
            .contains("Installing")
    );
}

fn is_running(id: &str) -> bool {
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", id])
        .output()
        .unwrap()
        .stdout;
    !state.trim_ascii().is_empty() && !state.trim_ascii().starts_with(b"Z")
}

fn send(child: &Child, signal: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -s {signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn no_engine_outlives_gsa() {
    for protocol in BOTH {
        for (signal, code) in [("INT", Some(130)), ("TERM", Some(143)), ("KILL", None)] {
            let sandbox = Sandbox::new();
            let mut child = sandbox
                .command(&(faulty(&sandbox, protocol, "hang", 9) + " --engine-timeout 600"))
                .spawn()
                .unwrap();
            eventually(|| !starts(&sandbox).is_empty());
            assert!(is_running(&starts(&sandbox)[0]));
            send(&child, signal);
            assert_eq!(child.wait().unwrap().code(), code);
            eventually(|| !starts(&sandbox).iter().any(|id| is_running(id)));
        }
    }
}

#[test]
fn games_stream_and_a_closed_pipe_is_a_quiet_success() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command(
            &(faulty(&sandbox, Protocol::Uci, "none", 0).replace("club.pgn", "-") + " --quiet"),
        )
        .spawn()
        .unwrap();
    let (mut stdin, mut line) = (child.stdin.take().unwrap(), String::new());
    stdin.write_all(b"1. e4 e5 *\n").unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut line)
        .unwrap();
    assert!(
        line.contains("\"e5\""),
        "the game comes out while the input is still open"
    );
    stdin.write_all(b"1. d4 d5 *\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    eventually(|| !starts(&sandbox).iter().any(|id| is_running(id)));
}

#[test]
fn an_interrupted_run_keeps_its_games_and_resumes_from_the_cache() {
    let sandbox = Sandbox::new();
    let line = "analyse --depth 6 --output out.pgn --stats";
    let mut child = sandbox.command(line).spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(sandbox.read("club.pgn").as_bytes())
        .unwrap();
    eventually(|| {
        sandbox
            .path("out.pgn.partial")
            .metadata()
            .is_ok_and(|file| file.len() > 0)
    });
    send(&child, "KILL");
    child.wait().unwrap();
    let kept = sandbox.read("out.pgn.partial");
    assert!(kept.trim_end().ends_with("0-1") && !sandbox.path("out.pgn").exists());

    sandbox
        .pipe(sandbox.read("club.pgn"), line)
        .exits(0)
        .says("engine time: 0.00 s");
    assert!(sandbox.read("out.pgn") == kept && !sandbox.path("out.pgn.partial").exists());
}
