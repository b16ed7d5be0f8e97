//! Child processes that cannot outlive gsa.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use tokio::process::{Child, ChildStdin, Command};

/// It ends the group when its input closes, first in a way that an engine can tidy up after.
const GUARD_SCRIPT: &str = "read line; trap '' TERM; kill -s TERM 0; /bin/sleep 1; kill -s KILL 0";
const TIME_TO_QUIT: Duration = Duration::from_millis(500);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(1);

static LIVE_GROUPS: Mutex<Vec<LiveGroup>> = Mutex::new(Vec::new());

fn live_groups() -> MutexGuard<'static, Vec<LiveGroup>> {
    LIVE_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

struct LiveGroup {
    id: Pid,
    farewell: Option<Farewell>,
}

/// The line that asks a child to quit.
struct Farewell {
    line: &'static str,
    /// The child's own, which never blocks.
    input: File,
}

impl Farewell {
    /// A write fails once the child is gone, and a space means nothing to it until then.
    fn is_heeded(&self) -> bool {
        (&self.input).write(b" ").is_err()
    }
}

/// A child and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    /// A shell that leads the group. It is what ends an engine, and a wrapper's children, when gsa
    /// itself gets SIGKILL.
    guard: Child,
    /// Gone once the group is killed, since the system may then give the id to another.
    id: Option<Pid>,
}

impl ProcessGroup {
    /// Starts `command` in a new group.
    pub fn spawn(command: &mut Command) -> io::Result<(ProcessGroup, Child)> {
        let mut groups = live_groups();
        let guard = Command::new("/bin/sh")
            .args(["-c", GUARD_SCRIPT])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let leader = guard
            .id()
            .ok_or_else(|| io::Error::other("the child process has no id"))?;
        let id = Pid::from_raw(leader.cast_signed());
        let child = command.process_group(id.as_raw()).spawn()?;
        groups.push(LiveGroup { id, farewell: None });
        let group = ProcessGroup {
            guard,
            id: Some(id),
        };
        Ok((group, child))
    }

    /// Has `line` sent to `input`, and given a moment to work, before any kill.
    pub fn set_farewell(&self, input: &ChildStdin, line: &'static str) -> io::Result<()> {
        let input = input.as_fd().try_clone_to_owned()?.into();
        if let Some(group) = live_groups()
            .iter_mut()
            .find(|group| Some(group.id) == self.id)
        {
            group.farewell = Some(Farewell { line, input });
        }
        Ok(())
    }

    /// Ends the group and waits for its guard.
    pub async fn stop(&mut self) {
        self.end();
        self.guard.wait().await.ok();
    }

    fn end(&mut self) {
        if let Some(id) = self.id.take() {
            let mut groups = live_groups();
            end_groups(&Vec::from_iter(
                groups.extract_if(.., |group| group.id == id),
            ));
        }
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
        killpg(group.id, Signal::SIGKILL).ok();
    }
}

/// Ends every child and lets none start again, for a process that is about to exit.
pub fn kill_all_groups() {
    let groups = live_groups();
    end_groups(&groups);
    std::mem::forget(groups);
}
