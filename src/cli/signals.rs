//! Ending promptly and tidily on a signal.

use std::sync::OnceLock;

use crate::output::{GrowingFile, files};
use crate::sys::unix;

/// What a command must undo, such as its hold on the terminal.
pub static UNDO: OnceLock<fn()> = OnceLock::new();

pub fn watch() -> anyhow::Result<()> {
    Ok(unix::exit_on_signals(tidy_up)?)
}

fn tidy_up() {
    // Never released, so that no file is half written when the process ends.
    std::mem::forget(files::WRITING.lock());
    unix::kill_all_groups();
    if let Some(undo) = UNDO.get() {
        undo();
    }
    GrowingFile::tell_unfinished();
}
