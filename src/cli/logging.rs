//! Messages on stderr, in which users' text cannot steer the terminal.

use std::fmt;
use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use crate::output::terminal::without_bar;
use crate::sys;
use crate::text::{one_line, printable};

const RED: &str = "\x1b[31m";
const YELLOW: &str = "\x1b[33m";
const FAINT: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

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
    filter: LevelFilter,
    listener: Option<fn(&str)>,
}

impl Stderr {
    fn labelled(&self, label: &str, colour: &str, message: &str) -> String {
        let message = one_line(message);
        if self.has_colour {
            format!("{colour}{label}:{PLAIN} {message}\n")
        } else {
            format!("{label}: {message}\n")
        }
    }
}

impl<S: tracing::Subscriber> Layer<S> for Stderr {
    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
        if IS_MUTED.load(Ordering::Relaxed) {
            return;
        }
        let mut message = String::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| message = format!("{value:?}"));
        let level = *event.metadata().level();
        if let Some(listener) = self.listener.filter(|_| level <= LevelFilter::INFO) {
            listener(&message);
        }
        if level > self.filter {
            return;
        }
        let line = match level {
            tracing::Level::ERROR => self.labelled("error", RED, &message),
            tracing::Level::WARN => self.labelled("warning", YELLOW, &message),
            tracing::Level::INFO => format!("{}\n", printable(&message)),
            tracing::Level::DEBUG => self.labelled("debug", FAINT, &message),
            tracing::Level::TRACE => self.labelled("trace", FAINT, &message),
        };
        // With stderr closed there is nobody left to tell.
        without_bar(|| std::io::stderr().write_all(line.as_bytes()).ok());
    }
}

/// The `listener` also hears what a quiet run keeps to itself.
pub fn start(level: Level, listener: Option<fn(&str)>) {
    let filter = match level {
        Level::Error => LevelFilter::ERROR,
        Level::Warn => LevelFilter::WARN,
        Level::Info => LevelFilter::INFO,
        Level::Debug => LevelFilter::DEBUG,
        Level::Trace => LevelFilter::TRACE,
    };
    let has_colour = std::io::stderr().is_terminal() && sys::allows_colour();
    tracing_subscriber::registry()
        .with(listener.map_or(filter, |_| filter.max(LevelFilter::INFO)))
        .with(Stderr {
            has_colour,
            filter,
            listener,
        })
        .init();
}
