//! Working on several games at once, and handing the results on in input order.

use std::time::Duration;

use futures::StreamExt;
use tokio::sync::Semaphore;
use tokio::time::MissedTickBehavior;

use super::job::Job;
use super::kinds::Analysts;
use super::pieces::Event;
use super::progress::Meter;
use super::read_ahead::{self, FinishedGame, Prepared};
use super::settings::Settings;
use super::survey;
use crate::game::Turn;
use crate::input::Sources;

/// A file of one game begins, holds the game, and ends.
const EVENTS_PER_GAME: usize = 3;
const METER_INTERVAL: Duration = Duration::from_millis(200);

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
    let selection = survey::settled(settings, sources);
    let worker = Worker {
        job,
        settings,
        analysts,
        places: Semaphore::new(at_once),
        meter: Meter::new(sources, &selection, settings),
    };
    let events = read_ahead::read::<J>(sources.clone(), selection, job.shortcut(settings))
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

/// What the games under way share.
struct Worker<'a, J> {
    job: &'a J,
    settings: &'a Settings,
    analysts: &'a Analysts,
    places: Semaphore,
    meter: Meter,
}

impl<J: Job> Worker<'_, J> {
    async fn process(
        &self,
        number: usize,
        prepared: Prepared<J::Value>,
    ) -> Event<FinishedGame<J::Value>> {
        let game = match prepared {
            Ok(game) => game,
            Err(ready) => return ready,
        };
        let _place = self.places.acquire().await;
        let progress = self.meter.begin(number, &game.entry);
        let turn = Turn {
            number,
            progress: &progress,
        };
        let outcome = self
            .analysts
            .work(self.job, &game.entry, self.settings, turn)
            .await;
        self.meter.end(number);
        FinishedGame::event(game, outcome)
    }
}
