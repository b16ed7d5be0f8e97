//! Every call and path that only Unix has. A port to another system starts here.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{SigHandler, Signal, killpg, signal};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use tokio::process::{Child, Command};

pub const EMPTY_FILE: &str = "/dev/null";
pub const STDIN_FILE: &str = "/dev/stdin";

/// Whether `path` names one of this process's open files, whatever lies behind it.
pub fn names_open_file(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path == Path::new("/dev/stdout")
}

/// What any new file gets, before the user's umask takes some away.
pub fn new_file_permissions() -> Permissions {
    Permissions::from_mode(0o666)
}

static LIVE_GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn live_groups() -> MutexGuard<'static, Vec<Pid>> {
    LIVE_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child and all that it starts, none of which outlives gsa. Dropping it kills them.
pub struct ProcessGroup {
    /// A shell that leads the group and kills it when its input closes. That is what ends an
    /// engine, and a wrapper's children, when gsa itself gets SIGKILL.
    guard: Child,
    /// Gone once the group is killed, since the system may then give the id to another.
    id: Option<Pid>,
}

impl ProcessGroup {
    /// Starts `command` in a new group.
    pub fn spawn(command: &mut Command) -> io::Result<(ProcessGroup, Child)> {
        let mut groups = live_groups();
        let guard = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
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
        groups.push(id);
        Ok((
            ProcessGroup {
                guard,
                id: Some(id),
            },
            child,
        ))
    }

    /// Kills the group and waits for its guard.
    pub async fn stop(&mut self) {
        self.kill();
        self.guard.wait().await.ok();
    }

    fn kill(&mut self) {
        if let Some(id) = self.id.take() {
            live_groups().retain(|&other| other != id);
            killpg(id, Signal::SIGKILL).ok();
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Kills every child and lets none start again, for a process that is about to exit.
pub fn kill_all_groups() {
    let groups = live_groups();
    for &id in groups.iter() {
        killpg(id, Signal::SIGKILL).ok();
    }
    std::mem::forget(groups);
}

/// On SIGINT, SIGTERM or SIGHUP, runs `tidy_up` and exits, whatever the main thread is waiting for.
pub fn exit_on_signals(tidy_up: fn()) -> io::Result<()> {
    // Once caught, SIGXFSZ lets a limit on file size show as a write error with a proper message.
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    // SAFETY: ignoring a signal installs no handler, and the earlier one is only compared.
    let earlier = unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) }?;
    // Under nohup a hangup must stay ignored.
    if !matches!(earlier, SigHandler::SigIgn) {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::spawn(move || {
        if let Some(number) = signals.forever().find(|&number| number != SIGXFSZ) {
            tidy_up();
            signal_hook::low_level::exit(128 + number);
        }
    });
    Ok(())
}

/// What this run has used so far.
pub struct Resources {
    pub own_cpu: Duration,
    /// Of the children that have ended.
    pub children_cpu: Duration,
    pub peak_bytes: u64,
}

pub fn resources() -> io::Result<Resources> {
    let own = getrusage(UsageWho::RUSAGE_SELF)?;
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Resources {
        own_cpu: cpu_time(&own),
        children_cpu: cpu_time(&children),
        peak_bytes: own.max_rss().unsigned_abs() * unit,
    })
}

fn cpu_time(usage: &nix::sys::resource::Usage) -> Duration {
    let time = usage.user_time() + usage.system_time();
    Duration::from_micros(time.num_microseconds().unsigned_abs())
}
