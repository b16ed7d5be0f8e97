//! Running a package tool such as apt-get or conda.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use tracing::info;

use crate::engine::command::EngineCommand;
use crate::engine::locate;
use crate::engine::process::{Fault, Process};

const TIME_BETWEEN_CHECKS: Duration = Duration::from_secs(1);
const TIME_BETWEEN_REPORTS: Duration = Duration::from_secs(5);

pub struct Tool {
    program: PathBuf,
}

impl Tool {
    pub fn find(name: &str) -> Option<Tool> {
        Some(Tool::at(&locate::program(name.as_ref())?))
    }

    pub fn at(program: &Path) -> Tool {
        Tool {
            program: program.into(),
        }
    }

    /// Runs the tool in `folder` to its end, reporting now and then that it is still at work.
    pub async fn run(&self, args: &[&str], folder: &Path) -> Result<()> {
        let command = EngineCommand {
            program: self.program.clone(),
            args: args.iter().map(OsString::from).collect(),
        };
        let name = command.short_name();
        let mut process = Process::spawn_in(&command, folder)?;
        process.close_input();
        let started = Instant::now();
        let mut last_report = started;
        loop {
            if let Err(Fault::Exited) = process.read_line(TIME_BETWEEN_CHECKS).await {
                break;
            }
            if last_report.elapsed() >= TIME_BETWEEN_REPORTS {
                info!("  {name} is at work ({} s)", started.elapsed().as_secs());
                last_report = Instant::now();
            }
        }
        if !process.succeeded().await {
            bail!("{name} {}", process.explain(Fault::Exited).await);
        }
        Ok(())
    }
}
