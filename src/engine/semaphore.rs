//! A semaphore that serves the earliest game first, so that results come out in a steady stream.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use tokio::sync::oneshot;

#[derive(Default)]
pub struct PrioritySemaphore {
    free: Cell<usize>,
    arrivals: Cell<u64>,
    waiting: RefCell<BTreeMap<Priority, oneshot::Sender<Permit>>>,
}

/// The lowest is served first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    turn: usize,
    arrival: u64,
}

/// Dropping a permit hands it on to the next waiter.
pub struct Permit {
    /// `None` once there is nothing to hand on.
    semaphore: Option<Rc<PrioritySemaphore>>,
}

impl PrioritySemaphore {
    pub fn new(permits: usize) -> Rc<PrioritySemaphore> {
        Rc::new(PrioritySemaphore {
            free: Cell::new(permits),
            ..PrioritySemaphore::default()
        })
    }

    /// Waits for a permit. The lowest `turn` goes first, and within it the first to ask.
    pub async fn acquire(self: &Rc<Self>, turn: usize) -> Permit {
        if self.free.get() > 0 {
            self.free.update(|free| free - 1);
            return self.permit();
        }
        self.arrivals.update(|arrivals| arrivals + 1);
        let priority = Priority {
            turn,
            arrival: self.arrivals.get(),
        };
        let (sender, receiver) = oneshot::channel();
        self.waiting.borrow_mut().insert(priority, sender);
        receiver
            .await
            .expect("the semaphore outlives its waiters and answers each")
    }

    fn permit(self: &Rc<Self>) -> Permit {
        Permit {
            semaphore: Some(self.clone()),
        }
    }

    fn next_waiter(&self) -> Option<oneshot::Sender<Permit>> {
        let (_, waiter) = self.waiting.borrow_mut().pop_first()?;
        Some(waiter)
    }

    fn release(self: &Rc<Self>) {
        while let Some(waiter) = self.next_waiter() {
            match waiter.send(self.permit()) {
                Ok(()) => return,
                // That waiter has left. This loop tries the next, so the permit must not.
                Err(mut unclaimed) => unclaimed.semaphore = None,
            }
        }
        self.free.update(|free| free + 1);
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(semaphore) = self.semaphore.take() {
            semaphore.release();
        }
    }
}
