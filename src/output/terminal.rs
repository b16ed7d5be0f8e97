//! Stdout, and the progress bar with which it may share a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::{one_line, printable};

const BAR_STEPS: u64 = 1000;

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Whoever read our output has stopped, which is a quiet success.
#[derive(Debug, thiserror::Error)]
#[error("the output was closed")]
pub struct ClosedPipe;

/// The error for a failed write to `place`.
pub fn cannot_write(place: impl Display, error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        io::ErrorKind::StorageFull => {
            anyhow::anyhow!("cannot write {place}: the disk is full ({error})")
        }
        _ => anyhow::anyhow!("cannot write {place}: {error}"),
    }
}

pub fn print(bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    write_to_stdout(bytes.as_ref()).map_err(|error| cannot_write("to stdout", error))
}

fn write_to_stdout(bytes: &[u8]) -> io::Result<()> {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    let mut stdout = io::stdout().lock();
    if *IS_TERMINAL {
        let text = String::from_utf8_lossy(bytes);
        without_bar(|| stdout.write_all(printable(&text).as_bytes()))?;
    } else {
        stdout.write_all(bytes)?;
    }
    stdout.flush()
}

fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `write` with the bar out of the way.
pub fn without_bar<T>(write: impl FnOnce() -> T) -> T {
    let shown = bar().clone();
    match shown {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Shows the bar on stderr, filled to `fraction`.
pub fn show_bar(fraction: f64, message: &str) {
    let bar = bar().get_or_insert_with(new_bar).clone();
    bar.set_message(one_line(message).into_owned());
    bar.set_position((BAR_STEPS as f64 * fraction) as u64);
}

pub fn clear_bar() {
    if let Some(bar) = bar().take() {
        bar.finish_and_clear();
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is valid");
    ProgressBar::new(BAR_STEPS).with_style(style)
}
