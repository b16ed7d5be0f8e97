//! Asking a KataGo for its version and its backend.

use std::time::Duration;

use crate::engine::process::Process;
use crate::engine::{EngineCommand, EngineError, Services};

const MOST_LINES: u32 = 20;
/// A short limit on a search's silence does not cut the wait for the version below this.
const LEAST_WAIT: Duration = Duration::from_secs(5);

/// What `katago version` says.
#[derive(Clone, Debug, Default)]
pub struct Build {
    pub(super) text: String,
}

impl Build {
    /// A program that does not answer is given its chance to analyse all the same.
    pub async fn of(command: &EngineCommand, services: &Services) -> Result<Build, EngineError> {
        let mut command = command.clone();
        command.args.push("version".into());
        let mut process = Process::spawn(&command)?;
        process.close_input();
        let patience = services.patience;
        let wait = patience.silence.max(LEAST_WAIT).min(patience.greeting());
        let mut text = String::new();
        for _ in 0..MOST_LINES {
            let Ok(line) = process.read_line(wait).await else {
                break;
            };
            text.push_str(&line);
            text.push('\n');
        }
        process.stop().await;
        Ok(Build { text })
    }

    pub fn version(&self) -> Option<String> {
        let (_, rest) = self.text.split_once("KataGo v")?;
        rest.split_whitespace().next().map(str::to_owned)
    }

    /// Eigen is the one backend that runs on a CPU.
    pub fn has_gpu(&self) -> bool {
        self.text.lines().any(|line| {
            line.starts_with("Using") && line.contains("backend") && !line.contains("Eigen")
        })
    }
}
