//! One child process that talks in lines and cannot outlive gsa.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, Command};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tracing::trace;

use super::{EngineCommand, EngineError};
use crate::sys::unix::ProcessGroup;

const LONGEST_LINE: u64 = 1 << 20;
const LAST_LINES: usize = 4;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Debug)]
pub enum Fault {
    Exited,
    Silent(Duration),
    Nonsense(String),
}

type LastWords = Arc<Mutex<VecDeque<String>>>;

pub struct Process {
    name: String,
    child: Child,
    group: ProcessGroup,
    input: Option<mpsc::UnboundedSender<String>>,
    output: mpsc::Receiver<String>,
    last_output: Option<String>,
    last_errors: LastWords,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub fn spawn(command: &EngineCommand) -> Result<Process, EngineError> {
        Process::spawn_in(command, Path::new("."))
    }

    pub fn spawn_in(command: &EngineCommand, folder: &Path) -> Result<Process, EngineError> {
        Process::try_spawn(command, folder).map_err(|error| EngineError::NotExecutable {
            path: command.program.display().to_string(),
            cause: match error.kind() {
                io::ErrorKind::NotFound => "its interpreter or a library is missing".into(),
                _ => error.to_string(),
            },
        })
    }

    fn try_spawn(command: &EngineCommand, folder: &Path) -> io::Result<Process> {
        let (group, mut child) = ProcessGroup::spawn(
            Command::new(&command.program)
                .args(&command.args)
                .current_dir(folder)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped()),
        )?;
        let no_handle = || io::Error::other("the child process has no handle");

        let name = format!(
            "{}[{}]",
            command.short_name(),
            child.id().unwrap_or_default()
        );
        let (input, to_write) = mpsc::unbounded_channel();
        let (read, output) = mpsc::channel(64);
        let last_errors = LastWords::default();
        tokio::spawn(write_lines(
            child.stdin.take().ok_or_else(no_handle)?,
            to_write,
        ));
        tokio::spawn(forward_lines(
            child.stdout.take().ok_or_else(no_handle)?,
            read,
        ));
        let stderr = child.stderr.take().ok_or_else(no_handle)?;
        let error_reader = tokio::spawn(keep_last_lines(stderr, name.clone(), last_errors.clone()));
        let input = Some(input);
        Ok(Process {
            name,
            child,
            group,
            input,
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
        let line = timeout(patience, self.output.recv())
            .await
            .map_err(|_| Fault::Silent(patience))?
            .ok_or(Fault::Exited)?;
        trace!("{} > {line}", self.name);
        if !line.is_empty() {
            self.last_output = Some(shorten(&line));
        }
        Ok(line)
    }

    /// Whether one of the last lines on stderr holds `text`.
    pub fn has_logged(&self, text: &str) -> bool {
        lock(&self.last_errors)
            .iter()
            .any(|line| line.contains(text))
    }

    pub async fn succeeded(&mut self) -> bool {
        self.child.wait().await.is_ok_and(|status| status.success())
    }

    /// Ends the process and tells what went wrong, to follow its name: "exited with …".
    pub async fn explain(mut self, fault: Fault) -> String {
        let what = match fault {
            Fault::Exited => match timeout(Duration::from_secs(1), self.child.wait()).await {
                Ok(Ok(status)) => format!("exited ({status})"),
                _ => "closed its output".into(),
            },
            Fault::Silent(time) => format!(
                "hung, giving no answer for {:.0} s",
                time.as_secs_f64().ceil()
            ),
            Fault::Nonsense(what) => shorten(&what),
        };
        self.stop().await;
        timeout(Duration::from_millis(500), &mut self.error_reader)
            .await
            .ok();
        let mut words: Vec<String> = lock(&self.last_errors).drain(..).collect();
        words.extend(
            self.last_output
                .take()
                .filter(|line| !what.contains(line.as_str())),
        );
        if words.is_empty() {
            what
        } else {
            format!("{what}. Its last words: \"{}\"", words.join(" | "))
        }
    }

    /// Kills the process and waits for it, so that its CPU time is counted.
    pub async fn stop(&mut self) {
        self.group.stop().await;
        self.child.start_kill().ok();
        self.child.wait().await.ok();
    }
}

fn shorten(line: &str) -> String {
    line.chars().take(300).collect()
}

/// The next line, cut at `LONGEST_LINE` so that a flood without line breaks cannot fill memory.
async fn next_line(reader: &mut BufReader<impl AsyncRead + Unpin>) -> Option<String> {
    let mut bytes = Vec::new();
    let count = reader
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .await
        .ok()?;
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

async fn keep_last_lines(stream: impl AsyncRead + Unpin, name: String, last: LastWords) {
    let mut reader = BufReader::new(stream);
    while let Some(line) = next_line(&mut reader).await {
        trace!("{name} ! {line}");
        let mut last = lock(&last);
        last.extend((!line.is_empty()).then(|| shorten(&line)));
        if last.len() > LAST_LINES {
            last.pop_front();
        }
    }
}
