//! Reading games ahead of the engines, and doing on every core what needs none.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use futures::{Stream, StreamExt, stream};
use rayon::prelude::*;

use super::failure::Failure;
use super::job::{Done, Job};
use super::kinds::AnyEntry;
use super::pieces::{Event, Pieces, Unread};
use super::reader::{ReadGame, parse, sift};
use super::selection::Selection;
use super::shortcut::Shortcut;
use super::sieve::Sieve;
use crate::game::Problem;
use crate::input::Sources;
use crate::record::{BySide, Origin};
use crate::sys;

/// Enough that the cores seldom wait for each other at the end of a batch.
const EVENTS_A_CORE: usize = 32;
/// A batch ends at so much text, since games can be very large.
const BATCH_BYTES: usize = 4 << 20;

pub struct FinishedGame<T> {
    pub origin: Origin,
    /// Who plays each side, by the place among the selected people.
    pub people: BySide<Option<usize>>,
    pub done: Done<T>,
}

impl<T> FinishedGame<T> {
    pub fn event(game: ReadGame, outcome: Result<Done<T>, Problem>) -> Event<FinishedGame<T>> {
        let origin = game.entry.origin().clone();
        match outcome {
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

/// A game that is yet to be done, or else an event that is ready.
pub type Prepared<T> = Result<ReadGame, Event<FinishedGame<T>>>;

/// Its threads end with the process, because a pipe may block for ever.
pub fn read<J: Job>(
    sources: Sources,
    selection: Selection,
    shortcut: Option<Shortcut<J::Value>>,
) -> impl Stream<Item = Prepared<J::Value>> {
    let batch_size = EVENTS_A_CORE * sys::cores();
    let (text_sender, texts) = mpsc::sync_channel(batch_size);
    let mut pieces = Pieces::new(sources, &selection);
    thread::spawn(move || pieces.try_for_each(|event| text_sender.send(event).ok()));

    let (sender, mut batches) = tokio::sync::mpsc::channel(1);
    let mut preparer = Preparer {
        sieve: Sieve::new(selection),
        prepare: AnyEntry::prepare::<J>,
        shortcut,
    };
    thread::spawn(move || {
        // The first game must not wait for many others to be prepared.
        let mut most = 1;
        while let Some(batch) = next_batch(&texts, most) {
            most = batch_size.min(2 * most);
            if sender.blocking_send(preparer.prepare_all(batch)).is_err() {
                return;
            }
        }
        let strangers = Event::Strangers(preparer.sieve.strangers());
        sender.blocking_send(vec![Err(strangers)]).ok();
    });
    stream::poll_fn(move |context| batches.poll_recv(context)).flat_map(stream::iter)
}

/// It waits only for the first event.
fn next_batch(texts: &Receiver<Event<Unread>>, most: usize) -> Option<Vec<Event<Unread>>> {
    let mut batch = Vec::new();
    let mut bytes = 0;
    for event in [texts.recv().ok()?]
        .into_iter()
        .chain(texts.try_iter())
        .take(most)
    {
        if let Event::Game(game) = &event {
            bytes += game.raw.bytes.len();
        }
        batch.push(event);
        if bytes >= BATCH_BYTES {
            break;
        }
    }
    Some(batch)
}

struct Preparer<T> {
    sieve: Sieve,
    prepare: fn(&AnyEntry),
    shortcut: Option<Shortcut<T>>,
}

impl<T: Send> Preparer<T> {
    fn prepare_all(&mut self, batch: Vec<Event<Unread>>) -> Vec<Prepared<T>> {
        let reading = self.sieve.selection.reading;
        let parsed: Vec<_> = batch
            .into_par_iter()
            .map(|event| parse(event, reading))
            .collect();
        let wanted = Vec::from_iter(
            parsed
                .into_iter()
                .filter_map(|event| sift(event, &mut self.sieve)),
        );
        wanted
            .into_par_iter()
            .map(|event| self.prepare_one(event))
            .collect()
    }

    fn prepare_one(&self, event: Event<ReadGame>) -> Prepared<T> {
        let game = event.into_game()?;
        (self.prepare)(&game.entry);
        match self
            .shortcut
            .as_ref()
            .and_then(|shortcut| shortcut.take(&game.entry))
        {
            Some(outcome) => Err(FinishedGame::event(game, outcome)),
            None => Ok(game),
        }
    }
}
