//! A temporary folder in which to run gsa, with its own cache, config and data folder.

use std::fs::Permissions;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::files::{in_project, target_folder};
use crate::support::programs::isolated;
use crate::support::{GSA, engines, fixture, json_lines, succeed, tools};

/// What every sandbox starts with, each under its file name.
const FIXTURES: [&str; 8] = [
    "chess/opera.pgn",
    "chess/club.pgn",
    "chess/longer.pgn",
    "go/nine.sgf",
    "go/game.sgf",
    "evaluated/byrne-fischer.pgn",
    "evaluated/chess.json",
    "evaluated/go.json",
];

pub struct Sandbox(TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, code, "stderr:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Run {
        assert_contains(&self.stderr, words);
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Run {
        assert_lacks(&self.stderr, words);
        self
    }

    pub fn lines(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }

    /// The first line of a run that succeeded.
    #[track_caller]
    pub fn json(self) -> Value {
        self.exits(0).lines().remove(0)
    }

    pub fn csv_rows(&self) -> Vec<csv::StringRecord> {
        let mut reader = csv::Reader::from_reader(self.stdout.as_bytes());
        reader.records().map(Result::unwrap).collect()
    }
}

impl Sandbox {
    /// A sandbox whose data folder holds no engine.
    pub fn new() -> Sandbox {
        let sandbox = Sandbox(TempDir::new_in(target_folder("sandboxes")).unwrap());
        for name in FIXTURES {
            let copy = sandbox.0.path().join(Path::new(name).file_name().unwrap());
            std::fs::copy(fixture(name), copy).unwrap();
        }
        sandbox
    }

    pub fn with_stockfish(self) -> Sandbox {
        engines::stockfish().link_into(&self.path("data"));
        self
    }

    pub fn with_go_network(self) -> Sandbox {
        engines::go_engine().link_into(&self.path("data"));
        self
    }

    pub fn with_katago(self) -> Sandbox {
        engines::katago().link_into(&self.path("data"));
        self
    }

    /// It needs the corpus.
    pub fn with_maia(self) -> Sandbox {
        engines::link_maia_into(&self.path("data"));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// A shell script in the folder `bin`.
    pub fn add_program(&self, name: &str, script: &str) {
        let name = format!("bin/{name}");
        self.write(&name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(self.path(&name), Permissions::from_mode(0o755)).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = isolated(program, &self.path("data"), &self.path("cache"));
        command
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(GSA);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    /// `variables` are written as in a shell: `NAME=VALUE NAME=VALUE`.
    pub fn run_with(&self, variables: &str, line: &str) -> Run {
        self.pipe_with(variables, "", line)
    }

    pub fn pipe_with(&self, variables: &str, input: &str, line: &str) -> Run {
        let mut command = self.command(line);
        for variable in variables.split_whitespace() {
            let (name, value) = variable.split_once('=').unwrap();
            command.env(name, value);
        }
        finish(&mut command, input.as_bytes())
    }

    /// Hides the networks that the user's home and conda may hold.
    pub fn run_without_networks(&self, line: &str) -> Run {
        self.run_with("HOME=/nowhere CONDA_PREFIX= MAMBA_ROOT_PREFIX=", line)
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Run {
        finish(&mut self.command(line), input.as_ref())
    }

    /// Runs a script of `tests/python` with the independent readers installed.
    pub fn python(&self, script: &str, args: &[&str]) -> String {
        self.python_with(&["chess==2.1.0", "sgfmill==1.1.1"], script, args)
    }

    pub fn python_with(&self, packages: &[&str], script: &str, args: &[&str]) -> String {
        let python = tools::python_with(packages).join("python");
        let mut command = self.program(python.to_str().unwrap());
        command.arg(in_project(&format!("tests/python/{script}")));
        succeed(command.args(args))
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    std::thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code().unwrap_or(-1),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// `club.pgn` on the first `days` of November 2026, in which White loses to a trap.
pub fn club_games(white: &str, black: &str, days: u32) -> String {
    daily_games("chess/club.pgn", white, black, days)
}

/// The same with `longer.pgn`, which has enough moves for an estimate.
pub fn longer_games(white: &str, black: &str, days: u32) -> String {
    daily_games("chess/longer.pgn", white, black, days)
}

fn daily_games(name: &str, white: &str, black: &str, days: u32) -> String {
    let game = std::fs::read_to_string(fixture(name)).unwrap();
    let game = game.replace("Hasty", white).replace("Patient", black);
    (1..=days)
        .map(|day| game.replace("11.07", &format!("11.{day:02}")) + "\n")
        .collect()
}

/// Flags that put a stand-in in KataGo's place. It has recorded answers for `game.sgf` alone.
pub fn recorded_katago() -> String {
    let script = in_project("tests/python/recorded_katago.py");
    let answers = fixture("evaluated/game.csv");
    format!("--visits 1 --model recorded.bin.gz --katago 'python3 {script} {answers}'")
}

/// The JSON that a `page` has packed.
pub fn data_of(page: &str) -> String {
    let (_, rest) = page.split_once("id=\"data\">").unwrap();
    let packed = BASE64_STANDARD.decode(rest.split_once('<').unwrap().0);
    std::io::read_to_string(GzDecoder::new(&packed.unwrap()[..])).unwrap()
}

/// Waits for something that must happen. The limit only turns a hang into a failure.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn assert_contains(text: &str, words: &str) {
    assert!(text.contains(words), "no \"{words}\" in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, words: &str) {
    assert!(!text.contains(words), "\"{words}\" is in:\n{text}");
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() < tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// The same field of each of `objects`.
pub fn field_of_each<'a>(objects: &'a [Value], field: &str) -> Vec<&'a Value> {
    objects.iter().map(|object| &object[field]).collect()
}

/// The same field of each move.
pub fn column<'a>(analysis: &'a Value, field: &str) -> Vec<&'a Value> {
    field_of_each(list(&analysis["moves"]), field)
}

pub fn warning_codes(analysis: &Value) -> Vec<&str> {
    let warnings = list(&analysis["warnings"]);
    warnings
        .iter()
        .map(|warning| string(&warning["code"]))
        .collect()
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is no number"))
}

#[track_caller]
pub fn string(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no string"))
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value
        .as_array()
        .unwrap_or_else(|| panic!("{value} is no list"))
}
