//! Ending promptly and tidily on SIGINT, SIGTERM and SIGHUP, whatever the main thread is waiting for.

use std::sync::OnceLock;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::engine::process;
use crate::pipeline::output::WRITING;

/// What a command that takes over the terminal must undo.
pub static RESTORE_TERMINAL: OnceLock<fn()> = OnceLock::new();

fn is_ignored(signal: i32) -> bool {
    // SAFETY: a zeroed sigaction is valid, and with a null action the call only reads the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

pub fn watch() -> anyhow::Result<()> {
    // Under nohup a hangup must stay ignored.
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGXFSZ].into_iter().chain(hangup))?;
    std::thread::spawn(move || {
        // Once caught, a limit on file size shows as a write error with a proper message.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let _no_half_written_file = WRITING.lock();
            process::kill_all();
            RESTORE_TERMINAL.get().inspect(|restore| restore());
            signal_hook::low_level::exit(128 + signal);
        }
    });
    Ok(())
}
