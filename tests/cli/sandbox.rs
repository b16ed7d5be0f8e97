//! A temporary folder in which to run gsa, with its own cache and config.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::{self, GSA};

pub struct Sandbox(tempfile::TempDir);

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
        assert!(
            self.stderr.contains(words),
            "no \"{words}\" in:\n{}",
            self.stderr
        );
        self
    }

    pub fn lines(&self) -> Vec<Value> {
        support::json_lines(&self.stdout)
    }

    #[track_caller]
    pub fn json(self) -> Value {
        self.exits(0).lines().remove(0)
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        support::engines();
        let sandbox = Sandbox(tempfile::tempdir().unwrap());
        sandbox.write("empty.toml", "");
        for name in [
            "chess/opera.pgn",
            "chess/club.pgn",
            "go/nine.sgf",
            "go/game.sgf",
        ] {
            std::fs::copy(
                support::fixture(name),
                sandbox.path(name.rsplit('/').next().unwrap()),
            )
            .unwrap();
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in
            std::env::vars().filter(|(name, _)| name.starts_with("GSA_") && name != "GSA_DATA_DIR")
        {
            command.env_remove(name);
        }
        command
            .current_dir(self.0.path())
            .env("GSA_CACHE_DIR", self.path("cache"))
            .env("GSA_CONFIG", self.path("empty.toml"));
        command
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

    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Run {
        finish(&mut self.command(line), input.as_ref())
    }

    /// Runs a script of `tests/python` with the independent readers installed.
    pub fn python(&self, script: &str, args: &[&str]) -> String {
        self.python_with(&["chess==1.11.2", "sgfmill==1.1.1"], script, args)
    }

    pub fn python_with(&self, packages: &[&str], script: &str, args: &[&str]) -> String {
        let python = support::python_with(packages).join("python");
        let script = format!("{}/tests/python/{script}", env!("CARGO_MANIFEST_DIR"));
        support::succeed(
            self.program(python.to_str().unwrap())
                .arg(script)
                .args(args),
        )
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Run {
        code: output.status.code().unwrap_or(-1),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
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

pub fn column<'a>(analysis: &'a Value, field: &str) -> Vec<&'a Value> {
    analysis["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| &step[field])
        .collect()
}

pub fn warning_codes(analysis: &Value) -> Vec<&str> {
    analysis["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|warning| warning["code"].as_str().unwrap())
        .collect()
}

pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is no number"))
}
