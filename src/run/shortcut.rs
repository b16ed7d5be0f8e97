//! Doing a game whole on any thread, which takes a game that waits for no engine.

use futures::FutureExt;

use super::job::{Done, Job};
use super::kinds::{Analysts, AnyEntry};
use super::settings::Settings;
use crate::game::{Problem, Progress, Turn};

type Outcome<T> = Result<Done<T>, Problem>;
type Work<T> = dyn Fn(&AnyEntry) -> Option<Outcome<T>> + Send + Sync;

pub struct Shortcut<T>(Box<Work<T>>);

impl<T> Shortcut<T> {
    /// `job` must never wait in a game that `is_instant`.
    pub fn new<J: Job<Value = T> + Send + Sync + 'static>(
        job: J,
        settings: &Settings,
    ) -> Shortcut<T> {
        let mut settings = settings.clone();
        settings.engines.cache = None;
        Shortcut(Box::new(move |entry| {
            if !entry.is_instant(&settings) {
                return None;
            }
            let turn = Turn {
                number: 0,
                progress: &Progress::default(),
            };
            Analysts::new(&settings)
                .work(&job, entry, &settings, turn)
                .now_or_never()
        }))
    }

    /// `None` if the game has to take the usual way.
    pub(super) fn take(&self, entry: &AnyEntry) -> Option<Outcome<T>> {
        self.0(entry)
    }
}
