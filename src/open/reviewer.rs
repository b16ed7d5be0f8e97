//! The queue of games to review, and the thread that works through it.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tracing::error;

use super::api::{ReviewState, Trouble};
use super::engines::WarmEngines;
use super::library::{Library, effort_of};
use crate::game::{Game, Preset, Problem, Progress, Turn};
use crate::output::json_line;
use crate::record::Kind;
use crate::run::{Done, Job, Settings, Task, review};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(Clone, PartialEq, Eq)]
pub struct Order {
    pub game: String,
    /// Without one, the budget is that of the command line.
    pub preset: Option<Preset>,
}

#[derive(Default)]
struct Queue {
    /// The first is under way.
    orders: VecDeque<Order>,
    progress: Option<(Order, ReviewState)>,
    failures: HashMap<String, (Order, Trouble)>,
}

#[derive(Default)]
pub struct Reviewer {
    queue: Mutex<Queue>,
    has_orders: Notify,
}

/// How hard a game of this `kind` is looked at with these `settings`.
pub fn usual_effort(kind: Kind, settings: &Settings) -> Preset {
    effort_of(kind, Some(&settings.review.budget_text(kind)))
}

impl Reviewer {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, game: String) {
        let mut queue = self.queue();
        if queue.orders.iter().all(|order| order.game != game) {
            queue.failures.remove(&game);
            queue.orders.push_back(Order { game, preset: None });
            self.has_orders.notify_one();
        }
    }

    /// The review that is under way waits for it, and then goes on from the cache.
    pub fn add_first(&self, order: Order) {
        let mut queue = self.queue();
        queue.failures.remove(&order.game);
        queue.orders.retain(|other| other.game != order.game);
        queue.orders.push_front(order);
        self.has_orders.notify_one();
    }

    pub fn retry_failures(&self) {
        let mut queue = self.queue();
        let failures = std::mem::take(&mut queue.failures);
        queue
            .orders
            .extend(failures.into_values().map(|(order, _)| order));
        self.has_orders.notify_one();
    }

    pub fn cancel(&self, is_unwanted: impl Fn(&str) -> bool) {
        self.queue()
            .orders
            .retain(|order| !is_unwanted(&order.game));
    }

    pub fn waiting(&self) -> usize {
        self.queue().orders.len()
    }

    pub fn state_of(&self, game: &str) -> Option<ReviewState> {
        let queue = self.queue();
        if let Some((_, trouble)) = queue.failures.get(game) {
            let trouble = trouble.clone();
            return Some(ReviewState::Failed { trouble });
        }
        let order = queue.orders.iter().find(|order| order.game == game)?;
        let own = queue
            .progress
            .as_ref()
            .filter(|(running, _)| running == order);
        Some(own.map_or(ReviewState::Waiting, |(_, state)| state.clone()))
    }

    /// Never returns.
    pub async fn work(&self, library: &Library, settings: &Settings) {
        let engines = WarmEngines::default();
        loop {
            let next = self.queue().orders.front().cloned();
            let Some(order) = next else {
                self.has_orders.notified().await;
                continue;
            };
            let progress = Progress::default();
            tokio::select! {
                outcome = fulfil(&order, library, settings, &engines, &progress) => {
                    self.finish(&order, outcome);
                }
                () = self.report_while_first(&order, &progress) => {}
            }
            self.queue().progress = None;
        }
    }

    async fn report_while_first(&self, order: &Order, progress: &Progress) {
        while self.queue().orders.front() == Some(order) {
            let state = ReviewState::Running {
                fraction: progress.fraction(),
                first_looks: progress.first_looks(),
            };
            self.queue().progress = Some((order.clone(), state));
            tokio::time::sleep(TIME_BETWEEN_REPORTS).await;
        }
    }

    fn finish(&self, order: &Order, outcome: Result<(), Trouble>) {
        let mut queue = self.queue();
        queue.orders.retain(|other| other != order);
        if let Err(trouble) = outcome {
            let mut earlier = queue.failures.values();
            if earlier.all(|(_, earlier)| earlier.message != trouble.message) {
                error!("{}", trouble.message);
            }
            queue
                .failures
                .insert(order.game.clone(), (order.clone(), trouble));
        }
    }
}

async fn fulfil(
    order: &Order,
    library: &Library,
    settings: &Settings,
    engines: &WarmEngines,
    progress: &Progress,
) -> Result<(), Trouble> {
    let mut settings = settings.clone();
    if let Some(preset) = order.preset {
        settings.review = settings.review.with_preset(preset);
    }
    let stored = library.load(&order.game)?;
    // Another server may have done it.
    if stored.effort >= Some(usual_effort(stored.entry.kind(), &settings)) {
        return Ok(());
    }
    let turn = Turn {
        number: 0,
        progress,
    };
    let line = engines.work(&AsJson, &stored.entry, &settings, turn).await;
    let named = |trouble: Trouble| match trouble.missing {
        Some(_) => trouble,
        None => Trouble::plain(format!("{}: {}", stored.entry.origin(), trouble.message)),
    };
    Ok(library.store_review(&line.map_err(named)?)?)
}

struct AsJson;

impl Job for AsJson {
    type Value = String;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<String>, Problem> {
        Ok(Done::with(json_line(&review::analyse(task).await?)))
    }
}
