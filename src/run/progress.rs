//! Progress on stderr: a bar on a terminal, and elsewhere a plain line every few seconds.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use tracing::{Level, enabled, info};

use crate::game::Progress;
use crate::input::{Piece, Source, Sources, Splitter};
use crate::record::Origin;
use crate::run::Selection;
use crate::text::one_line;

const LINE_INTERVAL: Duration = Duration::from_secs(3);

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn bar() -> Option<ProgressBar> {
    BAR.lock().ok()?.clone()
}

/// Runs `write` with the bar out of the way.
pub fn without_bar<T>(write: impl FnOnce() -> T) -> T {
    match bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// A game under way, and since when.
type Begun = (Origin, Rc<Progress>, Instant);

pub(super) struct Meter {
    /// The inputs, until their games are being counted. A run that ends quickly never counts.
    uncounted: RefCell<Option<Sources>>,
    total: Arc<OnceLock<usize>>,
    done: Cell<usize>,
    under_way: RefCell<BTreeMap<usize, Begun>>,
    started: Instant,
    last_line: Cell<Option<Instant>>,
}

impl Meter {
    pub fn new(sources: &Sources, selection: &Selection) -> Meter {
        let is_countable = selection.player.is_empty()
            && selection.shard.is_none()
            && sources.0.iter().all(Source::can_be_read_twice);
        Meter {
            uncounted: is_countable.then(|| sources.clone()).into(),
            total: Arc::default(),
            done: 0.into(),
            under_way: RefCell::default(),
            started: Instant::now(),
            last_line: None.into(),
        }
    }

    pub fn begin(&self, turn: usize, origin: &Origin) -> Rc<Progress> {
        let progress = Rc::<Progress>::default();
        self.under_way
            .borrow_mut()
            .insert(turn, (origin.clone(), progress.clone(), Instant::now()));
        progress
    }

    pub fn end(&self, turn: usize) {
        self.under_way.borrow_mut().remove(&turn);
        self.done.update(|done| done + 1);
    }

    fn count_games(&self) {
        let Some(sources) = self.uncounted.take() else {
            return;
        };
        let total = self.total.clone();
        std::thread::spawn(move || {
            let pieces = sources
                .0
                .iter()
                .filter_map(|source| source.open().ok())
                .flat_map(|stream| Splitter::new(stream, None));
            total.set(
                pieces
                    .filter(|piece| matches!(piece, Piece::Game(_)))
                    .count(),
            )
        });
    }

    pub fn show(&self) {
        let under_way = self.under_way.borrow();
        let Some((origin, progress, began)) = under_way
            .values()
            .find(|(_, progress, _)| progress.fraction() > 0.0)
        else {
            return;
        };
        if !enabled!(Level::INFO) {
            return;
        }
        self.count_games();
        // Without a count of the games, the figures are those of the current one.
        let (fraction, elapsed, games) = match self.total.get() {
            Some(&total @ 2..) => {
                let begun: f64 = under_way
                    .values()
                    .map(|(_, progress, _)| progress.fraction())
                    .sum();
                let games = format!(" of {total} games");
                (
                    ((self.done.get() as f64 + begun) / total as f64).min(1.0),
                    self.started.elapsed(),
                    games,
                )
            }
            _ => (progress.fraction(), began.elapsed(), String::new()),
        };
        let left = (elapsed.as_secs_f64() * (1.0 - fraction) / fraction).ceil() as u64;
        let left = if left < 120 {
            format!("{left} s")
        } else {
            format!("{} min", left.div_ceil(60))
        };
        let text = format!(
            "{:.0}%{games}, {left} left, at move {} of {origin}",
            100.0 * fraction,
            progress.current_move()
        );

        if std::io::stderr().is_terminal() {
            let bar = bar().unwrap_or_else(new_bar);
            bar.set_message(one_line(&text).into_owned());
            bar.set_position((1000.0 * fraction) as u64);
        } else if self
            .last_line
            .get()
            .map_or(elapsed > LINE_INTERVAL / 3, |last| {
                last.elapsed() >= LINE_INTERVAL
            })
        {
            self.last_line.set(Some(Instant::now()));
            info!("{text}");
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is valid");
    let bar = ProgressBar::new(1000).with_style(style);
    if let Ok(mut current) = BAR.lock() {
        *current = Some(bar.clone());
    }
    bar
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(bar) = BAR.lock().ok().and_then(|mut bar| bar.take()) {
            bar.finish_and_clear();
        }
    }
}
