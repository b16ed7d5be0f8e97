//! Progress on stderr: a bar on a terminal, and elsewhere a plain line every few seconds.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use tracing::{Level, enabled, info};

use super::kinds::AnyEntry;
use super::pieces::Event;
use super::reader::Reader;
use super::selection::Selection;
use super::settings::Settings;
use crate::game::Progress;
use crate::input::{Source, Sources};
use crate::output::terminal;
use crate::record::Origin;

const FIRST_LINE_DELAY: Duration = Duration::from_secs(1);
const LINE_INTERVAL: Duration = Duration::from_secs(3);

struct GameUnderWay {
    origin: Origin,
    size: f64,
    progress: Rc<Progress>,
    began: Instant,
}

#[derive(Clone, Copy, Default)]
struct Total {
    games: usize,
    size: f64,
}

pub struct Meter {
    settings: Settings,
    /// The inputs, until their games are being counted. A run that ends quickly never counts.
    uncounted: RefCell<Option<Reader>>,
    total: Arc<OnceLock<Total>>,
    /// The size of the games that are done.
    done: Cell<f64>,
    /// By their turn.
    under_way: RefCell<BTreeMap<usize, GameUnderWay>>,
    began: Instant,
    last_line: Cell<Option<Instant>>,
}

impl Meter {
    pub fn new(sources: &Sources, selection: &Selection, settings: &Settings) -> Meter {
        let is_countable = sources.0.iter().all(Source::can_be_read_twice);
        let reader = is_countable.then(|| Reader::quiet(sources.clone(), selection.clone()));
        Meter {
            settings: settings.clone(),
            uncounted: reader.into(),
            total: Arc::default(),
            done: 0.0.into(),
            under_way: RefCell::default(),
            began: Instant::now(),
            last_line: None.into(),
        }
    }

    pub fn begin(&self, turn: usize, entry: &AnyEntry) -> Rc<Progress> {
        let progress = Rc::<Progress>::default();
        let game = GameUnderWay {
            origin: entry.origin().clone(),
            size: entry.work_size(&self.settings),
            progress: progress.clone(),
            began: Instant::now(),
        };
        self.under_way.borrow_mut().insert(turn, game);
        progress
    }

    pub fn end(&self, turn: usize) {
        if let Some(game) = self.under_way.borrow_mut().remove(&turn) {
            self.done.update(|done| done + game.size);
        }
    }

    pub fn show(&self) {
        let under_way = self.under_way.borrow();
        let Some(game) = under_way
            .values()
            .find(|game| game.progress.fraction() > 0.0)
        else {
            return;
        };
        if !enabled!(Level::INFO) {
            return;
        }
        self.start_counting();
        // Without a count of the games, the figures are those of the current one.
        let mut fraction = game.progress.fraction();
        let mut elapsed = game.began.elapsed();
        let mut of_games = String::new();
        if let Some(total) = self
            .total
            .get()
            .filter(|total| total.games > 1 && total.size > 0.0)
        {
            let begun: f64 = under_way
                .values()
                .map(|game| game.size * game.progress.fraction())
                .sum();
            fraction = ((self.done.get() + begun) / total.size).min(1.0);
            elapsed = self.began.elapsed();
            of_games = format!(" of {} games", total.games);
        }
        let text = format!(
            "{:.0}%{of_games}, {} left, at move {} of {}",
            100.0 * fraction,
            time_left(elapsed, fraction),
            game.progress.current_move(),
            game.origin
        );
        if std::io::stderr().is_terminal() {
            terminal::show_bar(fraction, &text);
        } else if self.is_line_due(elapsed) {
            self.last_line.set(Some(Instant::now()));
            info!("{text}");
        }
    }

    fn start_counting(&self) {
        if let Some(reader) = self.uncounted.take() {
            let total = self.total.clone();
            let settings = self.settings.clone();
            std::thread::spawn(move || total.set(count(reader, &settings)).ok());
        }
    }

    fn is_line_due(&self, elapsed: Duration) -> bool {
        match self.last_line.get() {
            Some(last) => last.elapsed() >= LINE_INTERVAL,
            None => elapsed > FIRST_LINE_DELAY,
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        terminal::clear_bar();
    }
}

fn count(reader: Reader, settings: &Settings) -> Total {
    let mut total = Total::default();
    for event in reader {
        if let Event::Game(game) = event {
            total.games += 1;
            total.size += game.entry.work_size(settings);
        }
    }
    total
}

fn time_left(elapsed: Duration, fraction: f64) -> String {
    let seconds = (elapsed.as_secs_f64() * (1.0 - fraction) / fraction).ceil() as u64;
    if seconds < 120 {
        format!("{seconds} s")
    } else {
        format!("{} min", seconds.div_ceil(60))
    }
}
