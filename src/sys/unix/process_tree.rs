//! A child and its descendants, as a process group with a guard.

use std::io;
use std::process::{ExitStatus, Stdio};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use tokio::process::{Child, Command};

use crate::sys::process_group::Pipes;

/// It ends the group when its input closes, first in a way that an engine can tidy up after.
const GUARD_SCRIPT: &str = "read line; trap '' TERM; kill -s TERM 0; /bin/sleep 1; kill -s KILL 0";

pub struct ProcessTree {
    child: Child,
    /// A shell that leads the group. It is what ends an engine, and a wrapper's children, when gsa
    /// itself gets SIGKILL.
    guard: Child,
}

/// Ends a tree from any thread.
pub struct TreeHandle(Pid);

impl TreeHandle {
    pub fn kill(&self) {
        killpg(self.0, Signal::SIGKILL).ok();
    }
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<(ProcessTree, TreeHandle)> {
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
        let group = Pid::from_raw(leader.cast_signed());
        let child = command.process_group(group.as_raw()).spawn()?;
        Ok((ProcessTree { child, guard }, TreeHandle(group)))
    }

    pub fn id(&self) -> Option<u32> {
        self.child.id()
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        Some(Pipes {
            stdin: self.child.stdin.take()?,
            stdout: self.child.stdout.take()?,
            stderr: self.child.stderr.take()?,
        })
    }

    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        self.child.wait().await
    }

    /// Waits for a tree that has been killed.
    pub async fn reap(&mut self) {
        self.guard.wait().await.ok();
        // It may have left the group.
        self.child.kill().await.ok();
    }
}
