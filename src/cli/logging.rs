//! Messages on stderr, in which users' text cannot steer the terminal.

use std::fmt;
use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use crate::run::progress::without_bar;
use crate::text::{one_line, printable};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Level {
    Error,
    Warn,
    Info,
    Debug,
    Trace,
}

static IS_MUTED: AtomicBool = AtomicBool::new(false);

/// While it lives, nothing is written over a screen that a command draws itself.
pub struct Muted;

impl Muted {
    pub fn new() -> Muted {
        IS_MUTED.store(std::io::stderr().is_terminal(), Ordering::Relaxed);
        Muted
    }
}

impl Drop for Muted {
    fn drop(&mut self) {
        IS_MUTED.store(false, Ordering::Relaxed);
    }
}

struct Stderr {
    has_colour: bool,
}

impl<S: tracing::Subscriber> Layer<S> for Stderr {
    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
        if IS_MUTED.load(Ordering::Relaxed) {
            return;
        }
        let mut message = String::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| message = format!("{value:?}"));
        let label = match *event.metadata().level() {
            tracing::Level::ERROR => Some(("error", 31)),
            tracing::Level::WARN => Some(("warning", 33)),
            tracing::Level::INFO => None,
            tracing::Level::DEBUG => Some(("debug", 2)),
            tracing::Level::TRACE => Some(("trace", 2)),
        };
        let line = match label {
            Some((word, colour)) if self.has_colour => {
                format!("\x1b[{colour}m{word}:\x1b[0m {}\n", one_line(&message))
            }
            Some((word, _)) => format!("{word}: {}\n", one_line(&message)),
            None => format!("{}\n", printable(&message)),
        };
        // With stderr closed there is nobody left to tell.
        without_bar(|| std::io::stderr().write_all(line.as_bytes()).ok());
    }
}

pub fn start(level: Level) {
    let filter = [
        LevelFilter::ERROR,
        LevelFilter::WARN,
        LevelFilter::INFO,
        LevelFilter::DEBUG,
        LevelFilter::TRACE,
    ][level as usize];
    let has_colour = std::io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    tracing_subscriber::registry()
        .with(filter)
        .with(Stderr { has_colour })
        .init();
}
