//! Engines that stay warm for as long as the server runs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::api::Trouble;
use super::installer;
use crate::game::{Problem, Turn};
use crate::run::kinds::{Analysts, AnyEntry};
use crate::run::{Job, Settings};

static RESTARTS: AtomicUsize = AtomicUsize::new(0);

/// Of all the server's engines.
pub fn restart_count() -> usize {
    RESTARTS.load(Ordering::Relaxed)
}

/// One thread's. They are looked for anew after a failure, which a run would take as final.
#[derive(Default)]
pub struct WarmEngines {
    analysts: RefCell<Option<Rc<Analysts>>>,
    installations: Cell<usize>,
}

impl WarmEngines {
    /// The engines' part of `settings` is the same in every call.
    pub async fn work<J: Job>(
        &self,
        job: &J,
        entry: &AnyEntry,
        settings: &Settings,
        turn: Turn<'_>,
    ) -> Result<J::Value, Trouble> {
        let installations = installer::finished_count();
        if self.installations.replace(installations) != installations {
            self.analysts.take();
        }
        let new = || Analysts::new(settings).into();
        let warm = self.analysts.borrow_mut().get_or_insert_with(new).clone();
        let analysts = warm.reviewing(&settings.review);
        let outcome = analysts.work(job, entry, settings, turn).await;
        let restarts = analysts.services.usage.restarts.take();
        RESTARTS.fetch_add(restarts as usize, Ordering::Relaxed);
        if let Err(Problem::Engine(_)) = outcome {
            self.analysts.take();
        }
        let done = outcome.map_err(|problem| Trouble::of(&problem, entry.kind()))?;
        Ok(done.value)
    }
}
