//! Running programs apart from the user's own settings and folders.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

pub const GSA: &str = env!("CARGO_BIN_EXE_gsa");

/// What changes the width, the colour or the language of what gsa prints.
const TERMINAL_VARIABLES: [&str; 6] = [
    "COLUMNS",
    "CLICOLOR_FORCE",
    "LANGUAGE",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
];

/// gsa, or a program that starts it, with these folders and no setting of the user's.
pub fn isolated(program: impl AsRef<OsStr>, data: &Path, cache: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"GSA_") {
            command.env_remove(name);
        }
    }
    for name in TERMINAL_VARIABLES {
        command.env_remove(name);
    }
    command
        .env("GSA_DATA_DIR", data)
        .env("GSA_CACHE_DIR", cache)
        .env("GSA_CONFIG", "/dev/null")
        // Nothing listens there, so no test reaches a real server.
        .env("GSA_DOWNLOAD_URL", "http://127.0.0.1:1");
    command
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command that must succeed.
#[track_caller]
pub fn printed_by(command: &mut Command) -> Printed {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(
        output.status.success(),
        "{command:?} failed:\n{stdout}{stderr}"
    );
    Printed { stdout, stderr }
}

/// The stdout of a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    printed_by(command).stdout
}
