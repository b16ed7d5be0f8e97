//! Ending promptly and tidily on a signal.

use std::sync::OnceLock;

use crate::output::{GrowingFile, files};
use crate::sys::unix;

/// What a command that takes over the terminal must undo.
pub static RESTORE_TERMINAL: OnceLock<fn()> = OnceLock::new();

pub fn watch() -> anyhow::Result<()> {
    Ok(unix::exit_on_signals(tidy_up)?)
}

fn tidy_up() {
    // Never released, so that no file is half written when the process ends.
    std::mem::forget(files::WRITING.lock());
    unix::kill_all_groups();
    if let Some(restore) = RESTORE_TERMINAL.get() {
        restore();
    }
    GrowingFile::tell_unfinished();
}
