//! Every call and path that only Unix has. A port to another system starts here.

mod process_group;

use std::fs::{File, Permissions};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::time::TimeValLike;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

pub use process_group::{ProcessGroup, kill_all_groups};
pub use std::os::unix::fs::symlink;

pub const EMPTY_FILE: &str = "/dev/null";
pub const STDIN_FILE: &str = "/dev/stdin";

/// Whether `path` names one of this process's open files, whatever lies behind it.
pub fn names_open_file(path: &Path) -> bool {
    let places = ["/dev/fd", "/proc/self/fd", "/dev/stdout", "/dev/stderr"];
    places.iter().any(|place| path.starts_with(place))
}

/// Stdout or stderr itself if `path` names it, so that all writers share one position.
pub fn standard_stream(path: &Path) -> Option<io::Result<File>> {
    let copy = match path.to_str()? {
        "/dev/stdout" | "/dev/fd/1" | "/proc/self/fd/1" => {
            io::stdout().as_fd().try_clone_to_owned()
        }
        "/dev/stderr" | "/dev/fd/2" | "/proc/self/fd/2" => {
            io::stderr().as_fd().try_clone_to_owned()
        }
        _ => return None,
    };
    Some(copy.map(File::from))
}

pub fn is_file_at(file: &File, path: &Path) -> bool {
    match (file.metadata(), path.metadata()) {
        (Ok(open), Ok(named)) => (open.dev(), open.ino()) == (named.dev(), named.ino()),
        _ => false,
    }
}

pub fn private_permissions() -> Permissions {
    Permissions::from_mode(0o600)
}

pub fn program_permissions() -> Permissions {
    Permissions::from_mode(0o755)
}

/// What any new file gets, before the user's umask takes some away.
pub fn new_file_permissions() -> Permissions {
    Permissions::from_mode(0o666)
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

/// Lowers the priority of this thread and of the children that it starts. Only Linux has one for
/// each thread.
pub fn give_way_to_other_threads() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes a number and touches no memory.
    unsafe {
        nix::libc::nice(10);
    }
}

/// What this run has used so far.
pub struct Resources {
    pub own_cpu: Duration,
    /// Of the children that have ended.
    pub children_cpu: Duration,
    pub peak_bytes: u64,
    pub largest_child_bytes: u64,
}

pub fn resources() -> io::Result<Resources> {
    let own = getrusage(UsageWho::RUSAGE_SELF)?;
    let children = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Resources {
        own_cpu: cpu_time(&own),
        children_cpu: cpu_time(&children),
        peak_bytes: own.max_rss().unsigned_abs() * unit,
        largest_child_bytes: children.max_rss().unsigned_abs() * unit,
    })
}

fn cpu_time(usage: &nix::sys::resource::Usage) -> Duration {
    let time = usage.user_time() + usage.system_time();
    Duration::from_micros(time.num_microseconds().unsigned_abs())
}
