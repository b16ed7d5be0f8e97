//! One child process that talks in lines and cannot outlive gsa.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, Command};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tracing::trace;

use super::command::EngineCommand;
use super::error::EngineError;
use crate::sys::process_group::{Pipes, ProcessGroup};

const LONGEST_LINE: u64 = 1 << 20;
/// How many lines of output may wait to be read.
const QUEUED_LINES: usize = 64;
/// How much of a failed process's output a message quotes.
const QUOTED_ERROR_LINES: usize = 4;
const QUOTED_CHARACTERS: usize = 300;
/// How long a failed process gets to exit, and its stderr to be read to the end.
const EXIT_WAIT: Duration = Duration::from_secs(1);
const STDERR_WAIT: Duration = Duration::from_millis(500);

/// What went wrong with a running process.
#[derive(Clone, Debug)]
pub enum Fault {
    Exited,
    Silent(Duration),
    /// What it did, in words that follow "it".
    Nonsense(String),
}

/// The last lines on stderr, shared with the task that reads them.
#[derive(Clone, Default)]
struct LastErrors(Arc<Mutex<VecDeque<String>>>);

impl LastErrors {
    fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, line: &str) {
        let mut lines = self.lines();
        lines.push_back(shorten(line));
        if lines.len() > QUOTED_ERROR_LINES {
            lines.pop_front();
        }
    }
}

pub struct Process {
    name: String,
    group: ProcessGroup,
    input: Option<mpsc::UnboundedSender<String>>,
    output: mpsc::Receiver<String>,
    last_output: Option<String>,
    last_errors: LastErrors,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub fn spawn(command: &EngineCommand) -> Result<Process, EngineError> {
        Process::spawn_in(command, Path::new("."))
    }

    /// For a program that is asked to quit with the line `farewell` before it is killed.
    pub fn spawn_with_farewell(
        command: &EngineCommand,
        farewell: &'static str,
    ) -> Result<Process, EngineError> {
        Process::try_spawn(command, Path::new("."), Some(farewell))
            .map_err(|error| not_executable(command, error))
    }

    pub fn spawn_in(command: &EngineCommand, folder: &Path) -> Result<Process, EngineError> {
        Process::try_spawn(command, folder, None).map_err(|error| not_executable(command, error))
    }

    fn try_spawn(
        command: &EngineCommand,
        folder: &Path,
        farewell: Option<&'static str>,
    ) -> io::Result<Process> {
        let mut child = Command::new(&command.program);
        child.args(&command.args).current_dir(folder);
        let (
            group,
            Pipes {
                stdin,
                stdout,
                stderr,
            },
        ) = ProcessGroup::spawn(child, farewell)?;
        let id = group.id().unwrap_or_default();
        let name = format!("{}[{id}]", command.short_name());

        let (input, input_receiver) = mpsc::unbounded_channel();
        tokio::spawn(write_lines(stdin, input_receiver));
        let (output_sender, output) = mpsc::channel(QUEUED_LINES);
        tokio::spawn(forward_lines(stdout, output_sender));
        let last_errors = LastErrors::default();
        let error_reader = tokio::spawn(keep_last_lines(stderr, name.clone(), last_errors.clone()));
        Ok(Process {
            name,
            group,
            input: Some(input),
            output,
            last_output: None,
            last_errors,
            error_reader,
        })
    }

    /// Queues a line. It never blocks: an engine that stops reading shows as silent.
    pub fn send(&self, line: &str) {
        trace!("{} < {line}", self.name);
        if let Some(input) = &self.input {
            input.send(format!("{line}\n")).ok();
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line. Cancelling the call loses nothing.
    pub async fn read_line(&mut self, patience: Duration) -> Result<String, Fault> {
        let line = match timeout(patience, self.output.recv()).await {
            Ok(Some(line)) => line,
            Ok(None) => return Err(Fault::Exited),
            Err(_) => return Err(Fault::Silent(patience)),
        };
        trace!("{} > {line}", self.name);
        if !line.is_empty() {
            self.last_output = Some(shorten(&line));
        }
        Ok(line)
    }

    /// Whether one of the last lines on stderr holds `text`.
    pub fn has_logged(&self, text: &str) -> bool {
        let lines = self.last_errors.lines();
        lines.iter().any(|line| line.contains(text))
    }

    pub async fn succeeded(&mut self) -> bool {
        self.group.wait().await.is_ok_and(|status| status.success())
    }

    /// Ends the process and tells what went wrong, to follow its name: "exited with …".
    pub async fn explain(mut self, fault: Fault) -> String {
        let what = self.describe(fault).await;
        self.stop().await;
        timeout(STDERR_WAIT, &mut self.error_reader).await.ok();
        let mut quoted: Vec<String> = self.last_errors.lines().drain(..).collect();
        if let Some(line) = self.last_output.take()
            && !what.contains(&line)
        {
            quoted.push(line);
        }
        if quoted.is_empty() {
            what
        } else {
            format!("{what}. Its last words: \"{}\"", quoted.join(" | "))
        }
    }

    async fn describe(&mut self, fault: Fault) -> String {
        match fault {
            Fault::Exited => match timeout(EXIT_WAIT, self.group.wait()).await {
                Ok(Ok(status)) => format!("exited ({status})"),
                _ => "closed its output".into(),
            },
            Fault::Silent(time) => {
                let seconds = time.as_secs_f64().ceil();
                format!("hung, giving no answer for {seconds:.0} s")
            }
            Fault::Nonsense(what) => shorten(&what),
        }
    }

    /// Kills the process and waits for it, so that its CPU time is counted.
    pub async fn stop(&mut self) {
        self.group.stop().await;
    }
}

fn not_executable(command: &EngineCommand, error: io::Error) -> EngineError {
    EngineError::NotExecutable {
        path: command.program.display().to_string(),
        cause: match error.kind() {
            io::ErrorKind::NotFound => "its interpreter or a library is missing".into(),
            _ => error.to_string(),
        },
    }
}

fn shorten(line: &str) -> String {
    line.chars().take(QUOTED_CHARACTERS).collect()
}

/// The next line, cut at `LONGEST_LINE` so that a flood without line breaks cannot fill memory.
async fn next_line(reader: &mut BufReader<impl AsyncRead + Unpin>) -> Option<String> {
    let mut bytes = Vec::new();
    let mut limited = reader.take(LONGEST_LINE);
    let count = limited.read_until(b'\n', &mut bytes).await.ok()?;
    (count > 0).then(|| String::from_utf8_lossy(bytes.trim_ascii()).into_owned())
}

async fn write_lines(mut stdin: ChildStdin, mut lines: mpsc::UnboundedReceiver<String>) {
    while let Some(line) = lines.recv().await {
        if stdin.write_all(line.as_bytes()).await.is_err() {
            break;
        }
    }
}

async fn forward_lines(stream: impl AsyncRead + Unpin, lines: mpsc::Sender<String>) {
    let mut reader = BufReader::new(stream);
    while let Some(line) = next_line(&mut reader).await {
        if lines.send(line).await.is_err() {
            break;
        }
    }
}

async fn keep_last_lines(stream: impl AsyncRead + Unpin, name: String, last: LastErrors) {
    let mut reader = BufReader::new(stream);
    while let Some(line) = next_line(&mut reader).await {
        trace!("{name} ! {line}");
        if !line.is_empty() {
            last.push(&line);
        }
    }
}
