//! Working on several games at once, and handing the results on in input order.

use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::sync::mpsc;

use super::progress::Meter;
use crate::engine::EngineError;
use crate::game::Progress;
use crate::input::{BadGame, Sources};
use crate::rating::MoveFeatures;
use crate::record::BySide;
use crate::run::{Entry, Event, Failure, Reader, Selection};

/// Events that the reader may get ahead by.
const READ_AHEAD: usize = 16;

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Bad(#[from] BadGame),
    #[error(transparent)]
    Engine(#[from] EngineError),
}

pub struct Task<'a> {
    pub entry: &'a Entry,
    /// What a rating reads from the moves. The reading thread makes it, as it has time to spare.
    pub observations: &'a BySide<MoveFeatures>,
    /// Engines serve the lowest turn first.
    pub turn: usize,
    pub progress: &'a Progress,
}

/// Runs `work` on one thread: the engines are what needs the cores.
pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    tokio::task::LocalSet::new().block_on(&runtime, work)
}

/// Does `work` on up to `at_once` games together. `sink` gets each event as soon as it and those
/// before it are done, and stops the run by failing.
pub async fn in_order<T>(
    sources: &Sources,
    selection: &Selection,
    at_once: usize,
    work: impl AsyncFn(&Task<'_>) -> Result<T, Problem>,
    mut sink: impl FnMut(Event<(Entry, T)>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (sender, mut receiver) = mpsc::channel(READ_AHEAD);
    let observe = |entry: Entry| (entry.game.features(), entry);
    let mut reader =
        Reader::new(sources.clone(), selection.clone()).map(move |event| event.map(observe));
    // A thread, because a pipe may block for ever. It ends with the process.
    std::thread::spawn(move || reader.try_for_each(|event| sender.blocking_send(event).ok()));

    let meter = Meter::new(sources, selection);
    let places = tokio::sync::Semaphore::new(at_once);
    let process = async |(turn, event): (usize, Event<(BySide<MoveFeatures>, Entry)>)| match event {
        Event::Game((observations, entry)) => {
            let _place = places.acquire().await;
            let progress = meter.begin(turn, &entry.origin);
            let result = work(&Task {
                entry: &entry,
                observations: &observations,
                turn,
                progress: &progress,
            })
            .await;
            meter.end(turn);
            match result {
                Ok(done) => Event::Game((entry, done)),
                Err(problem) => Event::Failed(Failure {
                    is_engines_fault: matches!(problem, Problem::Engine(_)),
                    ..entry.fail(problem)
                }),
            }
        }
        other => other.map(|_| unreachable!("games are matched above")),
    };
    // Taking all that is ready wakes the reader once, and not for every game.
    let batches = stream::poll_fn(|context| {
        let mut batch = Vec::new();
        receiver
            .poll_recv_many(context, &mut batch, READ_AHEAD)
            .map(|count| (count > 0).then_some(batch))
    });
    // A file of one game makes three events.
    let events = batches
        .flat_map(stream::iter)
        .enumerate()
        .map(process)
        .buffered(3 * at_once + 1);
    let mut events = std::pin::pin!(events);
    let mut ticks = tokio::time::interval(Duration::from_millis(200));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            event = events.next() => match event {
                Some(event) => sink(event)?,
                None => return Ok(()),
            },
            _ = ticks.tick() => meter.show(),
        }
    }
}
