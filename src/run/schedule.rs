//! Working on several games at once, and handing the results on in input order.

use std::task::{Context, Poll};
use std::time::Duration;

use futures::{Stream, StreamExt, stream};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::MissedTickBehavior;

use super::failure::Failure;
use super::job::{Done, Job};
use super::kinds::{Analysts, AnyEntry};
use super::progress::Meter;
use super::reader::{Event, ReadGame, Reader, with_latest};
use super::settings::Settings;
use crate::game::{Problem, Turn};
use crate::input::Sources;
use crate::record::{BySide, Origin};

/// Events that the reader may get ahead by.
const READ_AHEAD: usize = 16;
/// A file of one game begins, holds the game, and ends.
const EVENTS_PER_GAME: usize = 3;
const METER_INTERVAL: Duration = Duration::from_millis(200);

pub struct FinishedGame<T> {
    pub origin: Origin,
    /// Who plays each side, by the place among the selected people.
    pub people: BySide<Option<usize>>,
    pub done: Done<T>,
}

/// Does `job` on every game. `take` gets each event as soon as it and those before it are done,
/// and stops the run by failing.
pub async fn in_order<J: Job>(
    job: &J,
    sources: &Sources,
    settings: &Settings,
    analysts: &Analysts,
    mut take: impl FnMut(Event<FinishedGame<J::Value>>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let at_once = job.games_at_once(settings);
    let worker = Worker {
        job,
        settings,
        analysts,
        places: Semaphore::new(at_once),
        meter: Meter::new(sources, &settings.selection),
    };
    let reader = Reader::new(sources.clone(), with_latest(&settings.selection, sources));
    let events = read_on_a_thread(reader, AnyEntry::prepare::<J>)
        .enumerate()
        .map(|(number, event)| worker.process(number, event))
        .buffered(EVENTS_PER_GAME * at_once + 1);
    let mut events = std::pin::pin!(events);
    let mut ticks = tokio::time::interval(METER_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            event = events.next() => match event {
                Some(event) => take(event)?,
                None => return Ok(()),
            },
            _ = ticks.tick() => worker.meter.show(),
        }
    }
}

/// A thread, because a pipe may block for ever. It ends with the process.
fn read_on_a_thread(reader: Reader, prepare: fn(&AnyEntry)) -> impl Stream<Item = Event> {
    let (sender, mut receiver) = mpsc::channel(READ_AHEAD);
    std::thread::spawn(move || {
        for event in reader {
            if let Event::Game(game) = &event {
                prepare(&game.entry);
            }
            if sender.blocking_send(event).is_err() {
                break;
            }
        }
    });
    stream::poll_fn(move |context| next_batch(&mut receiver, context)).flat_map(stream::iter)
}

/// Taking all that is ready wakes the reader once, and not for every game.
fn next_batch(
    receiver: &mut mpsc::Receiver<Event>,
    context: &mut Context<'_>,
) -> Poll<Option<Vec<Event>>> {
    let mut batch = Vec::new();
    let count = receiver.poll_recv_many(context, &mut batch, READ_AHEAD);
    count.map(|count| (count > 0).then_some(batch))
}

/// What the games under way share.
struct Worker<'a, J> {
    job: &'a J,
    settings: &'a Settings,
    analysts: &'a Analysts,
    places: Semaphore,
    meter: Meter,
}

impl<J: Job> Worker<'_, J> {
    async fn process(&self, number: usize, event: Event) -> Event<FinishedGame<J::Value>> {
        match event {
            Event::Game(game) => self.work_on(number, game).await,
            Event::SourceBegins(place) => Event::SourceBegins(place),
            Event::Failed(failure) => Event::Failed(failure),
            Event::PassedOver => Event::PassedOver,
            Event::LeftOut(omission) => Event::LeftOut(omission),
            Event::SourceEnds => Event::SourceEnds,
        }
    }

    async fn work_on(&self, number: usize, game: ReadGame) -> Event<FinishedGame<J::Value>> {
        let _place = self.places.acquire().await;
        let origin = game.entry.origin().clone();
        let progress = self.meter.begin(number, &origin);
        let turn = Turn {
            number,
            progress: &progress,
        };
        let result = self
            .analysts
            .work(self.job, &game.entry, self.settings, turn)
            .await;
        self.meter.end(number);
        match result {
            Ok(done) => Event::Game(FinishedGame {
                origin,
                people: game.entry.people(),
                done,
            }),
            Err(problem) => {
                let mut failure = Failure::of_game(origin, &problem).with_text(game.raw);
                failure.is_engines_fault = matches!(problem, Problem::Engine(_));
                Event::Failed(failure)
            }
        }
    }
}
