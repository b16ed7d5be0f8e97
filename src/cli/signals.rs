//! Ending promptly and tidily on a signal.

use std::sync::OnceLock;

use crate::output::{GrowingFile, files};
use crate::sys::{os, process_group};

/// What a command must undo, such as its hold on the terminal.
pub static UNDO: OnceLock<fn()> = OnceLock::new();

pub fn watch() -> anyhow::Result<()> {
    Ok(os::exit_on_signals(tidy_up)?)
}

fn tidy_up() {
    // Never released, so that no file is half written when the process ends.
    std::mem::forget(files::WRITING.lock());
    process_group::kill_all();
    if let Some(undo) = UNDO.get() {
        undo();
    }
    GrowingFile::tell_unfinished();
}
