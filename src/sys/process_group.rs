//! Child processes that cannot outlive gsa.

use std::fs::File;
use std::io::{self, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::process::{ChildStderr, ChildStdin, ChildStdout, Command};

use super::os::{self, ProcessTree, TreeHandle};

const TIME_TO_QUIT: Duration = Duration::from_millis(500);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(1);

static GROUPS_STARTED: AtomicUsize = AtomicUsize::new(0);
static LIVE_GROUPS: Mutex<Vec<LiveGroup>> = Mutex::new(Vec::new());

fn live_groups() -> MutexGuard<'static, Vec<LiveGroup>> {
    LIVE_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

struct LiveGroup {
    serial_number: usize,
    handle: TreeHandle,
    farewell: Option<Farewell>,
}

/// The line that asks a child to quit.
struct Farewell {
    line: &'static str,
    input: File,
}

impl Farewell {
    /// A write fails once the child is gone, and a space means nothing to it until then.
    fn is_heeded(&self) -> bool {
        (&self.input).write(b" ").is_err()
    }
}

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// A child and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    tree: ProcessTree,
    serial_number: usize,
}

impl ProcessGroup {
    /// Any `farewell` is sent to the child, and given a moment to work, before it is killed.
    pub fn spawn(
        mut command: Command,
        farewell: Option<&'static str>,
    ) -> io::Result<(ProcessGroup, Pipes)> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut groups = live_groups();
        let (mut tree, handle) = ProcessTree::spawn(command)?;
        let pipes = tree
            .take_pipes()
            .ok_or_else(|| io::Error::other("the child process has no handle"))?;
        let farewell = match farewell {
            Some(line) => Some(Farewell {
                line,
                input: os::duplicate(&pipes.stdin)?,
            }),
            None => None,
        };
        let serial_number = GROUPS_STARTED.fetch_add(1, Ordering::Relaxed);
        groups.push(LiveGroup {
            serial_number,
            handle,
            farewell,
        });
        Ok((
            ProcessGroup {
                tree,
                serial_number,
            },
            pipes,
        ))
    }

    /// The child's.
    pub fn id(&self) -> Option<u32> {
        self.tree.id()
    }

    /// Waits for the child itself.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        self.tree.wait().await
    }

    /// Ends the group and waits for it, so that its CPU time is counted.
    pub async fn stop(&mut self) {
        self.end();
        self.tree.reap().await;
    }

    fn end(&mut self) {
        let mut groups = live_groups();
        let own = groups.extract_if(.., |group| group.serial_number == self.serial_number);
        end_groups(&Vec::from_iter(own));
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
    }
}

fn end_groups(groups: &[LiveGroup]) {
    let farewells = || groups.iter().flat_map(|group| &group.farewell);
    for Farewell { line, input } in farewells() {
        (&*input).write_all(line.as_bytes()).ok();
    }
    let deadline = Instant::now() + TIME_TO_QUIT;
    while Instant::now() < deadline && !farewells().all(Farewell::is_heeded) {
        std::thread::sleep(TIME_BETWEEN_LOOKS);
    }
    for group in groups {
        group.handle.kill();
    }
}

/// Ends every child and lets none start again, for a process that is about to exit.
pub fn kill_all() {
    let groups = live_groups();
    end_groups(&groups);
    std::mem::forget(groups);
}
