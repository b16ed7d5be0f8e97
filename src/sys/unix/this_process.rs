//! Signals, priority, the terminal and what has been used.

use std::io;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::time::TimeValLike;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::sys::Resources;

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

/// A desktop gives no sign of it here.
pub fn is_started_by_a_click() -> bool {
    false
}

/// Every terminal does.
pub fn terminal_takes_colours() -> bool {
    true
}

pub fn own_resources() -> io::Result<Resources> {
    resources(UsageWho::RUSAGE_SELF)
}

/// Of those that have ended.
pub fn childrens_resources() -> io::Result<Resources> {
    resources(UsageWho::RUSAGE_CHILDREN)
}

fn resources(who: UsageWho) -> io::Result<Resources> {
    let usage = getrusage(who)?;
    let time = usage.user_time() + usage.system_time();
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Resources {
        cpu: Duration::from_micros(time.num_microseconds().unsigned_abs()),
        peak_bytes: usage.max_rss().unsigned_abs() * unit,
    })
}
