//! A semaphore that serves the earliest game first, so that results come out in a steady stream.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use tokio::sync::oneshot;

#[derive(Default)]
pub struct Turnstile {
    free: Cell<usize>,
    arrivals: Cell<u64>,
    waiting: RefCell<BTreeMap<(usize, u64), oneshot::Sender<Pass>>>,
}

/// One of the places. Dropping it hands the place on.
pub struct Pass(Option<Rc<Turnstile>>);

impl Turnstile {
    pub fn new(places: usize) -> Rc<Turnstile> {
        Rc::new(Turnstile {
            free: places.into(),
            ..Turnstile::default()
        })
    }

    /// Waits for a place. The lowest `turn` goes first, and within it the first to ask.
    pub async fn enter(self: &Rc<Self>, turn: usize) -> Pass {
        if self.free.get() > 0 {
            self.free.update(|free| free - 1);
            return Pass(Some(self.clone()));
        }
        let (sender, receiver) = oneshot::channel();
        self.arrivals.update(|arrivals| arrivals + 1);
        self.waiting
            .borrow_mut()
            .insert((turn, self.arrivals.get()), sender);
        receiver
            .await
            .expect("the turnstile outlives its waiters and answers each")
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let Some(turnstile) = self.0.take() else {
            return;
        };
        loop {
            let Some((_, waiter)) = turnstile.waiting.borrow_mut().pop_first() else {
                return turnstile.free.update(|free| free + 1);
            };
            match waiter.send(Pass(Some(turnstile.clone()))) {
                Ok(()) => return,
                Err(mut unclaimed) => drop(unclaimed.0.take()),
            }
        }
    }
}
