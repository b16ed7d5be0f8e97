//! Installing an engine when the page asks for it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::api::{Installation, Package};
use crate::engine::install::fairy;
use crate::record::Kind;
use crate::run::{self, kinds};

const MOST_LINES: usize = 12;

/// The latest. It is global because its steps come from the log.
static INSTALLATION: Mutex<Option<Installation>> = Mutex::new(None);
static FINISHED: AtomicUsize = AtomicUsize::new(0);

fn latest() -> MutexGuard<'static, Option<Installation>> {
    INSTALLATION.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn state() -> Option<Installation> {
    latest().clone()
}

pub(super) fn finished_count() -> usize {
    FINISHED.load(Ordering::Acquire)
}

/// Takes a line of the log, which is a step of any installation that is under way.
pub fn overhear(line: &str) {
    if let Some(Installation { lines, .. }) = latest().as_mut().filter(|own| own.is_running) {
        // An indented line counts a download's megabytes.
        lines.pop_if(|last| last.starts_with(' '));
        lines.push(line.into());
        lines.drain(..lines.len().saturating_sub(MOST_LINES));
    }
}

/// Does nothing while another is under way.
pub(super) fn start(kind: Package, when_done: impl FnOnce() + Send + 'static) {
    let mut installation = latest();
    if installation.as_ref().is_some_and(|own| own.is_running) {
        return;
    }
    *installation = Some(Installation {
        kind,
        is_running: true,
        lines: Vec::new(),
        has_failed: false,
    });
    std::thread::spawn(move || {
        let outcome = run::block_on(install(kind));
        FINISHED.fetch_add(1, Ordering::Release);
        when_done();
        *latest() = Some(Installation {
            kind,
            is_running: false,
            has_failed: outcome.is_err(),
            lines: outcome.unwrap_or_else(|error| vec![format!("{error:#}")]),
        });
    });
}

/// Returns what there is now, in a few lines.
async fn install(package: Package) -> anyhow::Result<Vec<String>> {
    let kind = match package {
        Package::Go => Kind::Go,
        Package::Chess => Kind::Chess,
        Package::Variants => {
            fairy::any().await?;
            fairy::newer().await?;
            return Ok(Vec::new());
        }
    };
    let reports = kinds::set_up_engines(kind, false, false).await;
    Ok(reports.into_iter().collect::<Result<_, _>>()?)
}
