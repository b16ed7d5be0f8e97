//! Answering the queries on stdin, with a thread for each core that takes them in batches.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Weak};
use std::time::Instant;

use serde::Serialize;
use serde_json::json;

use super::evaluator::Evaluator;
use super::network::{Network, Workspace};
use super::protocol::{Refusal, Request, Task};
use crate::go::Size;

/// A batch has about so many points. Its positions share each layer's trip from memory, and with
/// more of them the activations would not fit a core's own cache.
const BATCH_POINTS: usize = 1100;

struct Job {
    task: Task,
    is_cancelled: Arc<AtomicBool>,
    last_report: Instant,
}

#[derive(Default)]
struct Queue {
    /// Those that are under way, and then the others by their age.
    jobs: VecDeque<Job>,
    busy_threads: usize,
    is_closed: bool,
}

struct Server {
    evaluator: Evaluator,
    threads: usize,
    queue: Mutex<Queue>,
    has_changed: Condvar,
}

/// Returns when the input has ended and every query has its answer.
pub fn serve(network: Network, threads: usize) -> io::Result<()> {
    let server = Server {
        evaluator: Evaluator::new(network),
        threads,
        queue: Mutex::default(),
        has_changed: Condvar::new(),
    };
    std::thread::scope(|scope| {
        for _ in 0..threads {
            // A ladder is read by recursion.
            let thread = std::thread::Builder::new().stack_size(16 << 20);
            thread
                .spawn_scoped(scope, || server.work())
                .expect("a thread can start");
        }
        let outcome = server.listen();
        server.queue().is_closed = true;
        server.has_changed.notify_all();
        outcome
    })
}

/// Nobody is left to work for once the output is closed.
fn print(reply: &impl Serialize) {
    let mut line = serde_json::to_vec(reply).expect("a reply is plain data");
    line.push(b'\n');
    if io::stdout().write_all(&line).is_err() {
        std::process::exit(0);
    }
}

impl Server {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("no thread panics")
    }

    fn listen(&self) -> io::Result<()> {
        let mut open: Vec<(String, Weak<AtomicBool>)> = Vec::new();
        for line in io::stdin().lock().split(b'\n') {
            let line = line?;
            if line.trim_ascii().is_empty() {
                continue;
            }
            open.retain(|(_, is_cancelled)| is_cancelled.strong_count() > 0);
            let request = serde_json::from_slice(&line).map_err(|error| Refusal {
                id: serde_json::from_slice::<serde_json::Value>(&line)
                    .ok()
                    .and_then(|request| Some(request["id"].as_str()?.into())),
                error: format!("the line is no query: {error}"),
                field: None,
            });
            if let Err(refusal) = request.and_then(|request| self.accept(request, &mut open)) {
                print(&refusal);
            }
        }
        Ok(())
    }

    /// `open` has the id of each query that waits for its answer, and its switch to cancel it.
    fn accept(
        &self,
        request: Request,
        open: &mut Vec<(String, Weak<AtomicBool>)>,
    ) -> Result<(), Refusal> {
        let Request {
            id,
            action,
            terminate_id,
            ..
        } = &request;
        match action.as_deref() {
            None => {
                for task in request.tasks()? {
                    let is_cancelled = Arc::default();
                    open.push((task.id.clone(), Arc::downgrade(&is_cancelled)));
                    self.queue().jobs.push_back(Job {
                        task,
                        is_cancelled,
                        last_report: Instant::now(),
                    });
                    self.has_changed.notify_one();
                }
            }
            Some("query_version") => {
                print(&json!({"id": id, "action": action, "version": env!("CARGO_PKG_VERSION")}));
            }
            Some("terminate") => {
                let named = open
                    .iter()
                    .filter(|(id, _)| Some(id) == terminate_id.as_ref());
                for is_cancelled in named.filter_map(|(_, switch)| switch.upgrade()) {
                    is_cancelled.store(true, Ordering::Relaxed);
                }
                print(&json!({"id": id, "action": action, "terminateId": terminate_id}));
            }
            Some(_) => return Err(request.refusal("action", "unknown action")),
        }
        Ok(())
    }

    fn work(&self) {
        let mut workspace = Workspace::default();
        while let Some((size, mut batch)) = self.next_batch() {
            self.step(size, &mut batch, &mut workspace);
            batch.retain_mut(Job::goes_on);
            let mut queue = self.queue();
            queue.busy_threads -= 1;
            for job in batch.into_iter().rev() {
                queue.jobs.push_front(job);
            }
            self.has_changed.notify_all();
        }
    }

    /// The oldest job and others on its board, leaving a share to the threads that are idle.
    fn next_batch(&self) -> Option<(Size, Vec<Job>)> {
        let is_waiting = |queue: &mut Queue| {
            queue.jobs.is_empty() && (!queue.is_closed || queue.busy_threads > 0)
        };
        let queue = self.has_changed.wait_while(self.queue(), is_waiting);
        let mut queue = queue.expect("no thread panics");
        let size = queue.jobs.front()?.task.size();
        let share = queue.jobs.len().div_ceil(self.threads - queue.busy_threads);
        let count = share.min(BATCH_POINTS / size.area().max(64));
        let mut batch = Vec::new();
        while batch.len() < count
            && let Some(place) = queue.jobs.iter().position(|job| job.task.size() == size)
        {
            batch.extend(queue.jobs.remove(place));
        }
        queue.busy_threads += 1;
        Some((size, batch))
    }

    /// Gives each search of the `batch` one more evaluation.
    fn step(&self, size: Size, batch: &mut [Job], workspace: &mut Workspace) {
        let mut asking = Vec::new();
        let mut questions = Vec::new();
        for (place, job) in batch.iter_mut().enumerate() {
            if !job.is_cancelled.load(Ordering::Relaxed)
                && let Some(question) = job.task.search.advance(&self.evaluator)
            {
                asking.push(place);
                questions.push(question);
            }
        }
        if !questions.is_empty() {
            let evaluations = self.evaluator.evaluate(size, &questions, workspace);
            for (place, evaluation) in asking.into_iter().zip(evaluations) {
                batch[place].task.search.take(evaluation);
            }
        }
    }
}

impl Job {
    /// Prints the answer or a report if one is due.
    fn goes_on(&mut self) -> bool {
        if self.task.search.is_done() || self.is_cancelled.load(Ordering::Relaxed) {
            print(&self.task.reply(false));
            return false;
        }
        let interval = self.task.report_interval;
        if interval.is_some_and(|interval| self.last_report.elapsed() >= interval) {
            print(&self.task.reply(true));
            self.last_report = Instant::now();
        }
        true
    }
}
