//! Progress on stderr: a bar on a terminal, and elsewhere a plain line every few seconds.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use tracing::{Level, enabled, info};

use super::selection::Selection;
use crate::game::Progress;
use crate::input::{Piece, Source, Sources};
use crate::output::terminal;
use crate::record::Origin;

const FIRST_LINE_DELAY: Duration = Duration::from_secs(1);
const LINE_INTERVAL: Duration = Duration::from_secs(3);

struct GameUnderWay {
    origin: Origin,
    progress: Rc<Progress>,
    began: Instant,
}

pub struct Meter {
    /// The inputs, until their games are being counted. A run that ends quickly never counts.
    uncounted: RefCell<Option<Sources>>,
    total: Arc<OnceLock<usize>>,
    done: Cell<usize>,
    /// By their turn.
    under_way: RefCell<BTreeMap<usize, GameUnderWay>>,
    began: Instant,
    last_line: Cell<Option<Instant>>,
}

impl Meter {
    pub fn new(sources: &Sources, selection: &Selection) -> Meter {
        let is_countable = !selection.has_people()
            && !selection.filter.is_set()
            && selection.shard.is_none()
            && sources.0.iter().all(Source::can_be_read_twice);
        Meter {
            uncounted: is_countable.then(|| sources.clone()).into(),
            total: Arc::default(),
            done: 0.into(),
            under_way: RefCell::default(),
            began: Instant::now(),
            last_line: None.into(),
        }
    }

    pub fn begin(&self, turn: usize, origin: &Origin) -> Rc<Progress> {
        let progress = Rc::<Progress>::default();
        let game = GameUnderWay {
            origin: origin.clone(),
            progress: progress.clone(),
            began: Instant::now(),
        };
        self.under_way.borrow_mut().insert(turn, game);
        progress
    }

    pub fn end(&self, turn: usize) {
        self.under_way.borrow_mut().remove(&turn);
        self.done.update(|done| done + 1);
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
        if let Some(&total @ 2..) = self.total.get() {
            let begun: f64 = under_way
                .values()
                .map(|game| game.progress.fraction())
                .sum();
            fraction = ((self.done.get() as f64 + begun) / total as f64).min(1.0);
            elapsed = self.began.elapsed();
            of_games = format!(" of {total} games");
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
        if let Some(sources) = self.uncounted.take() {
            let total = self.total.clone();
            std::thread::spawn(move || total.set(count_games(&sources)));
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

fn count_games(sources: &Sources) -> usize {
    let mut count = 0;
    for source in &sources.0 {
        let pieces = source.pieces(None);
        count += pieces
            .filter(|piece| matches!(piece, Piece::Game(_)))
            .count();
    }
    count
}

fn time_left(elapsed: Duration, fraction: f64) -> String {
    let seconds = (elapsed.as_secs_f64() * (1.0 - fraction) / fraction).ceil() as u64;
    if seconds < 120 {
        format!("{seconds} s")
    } else {
        format!("{} min", seconds.div_ceil(60))
    }
}
