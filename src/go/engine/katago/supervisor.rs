//! The task that hands queries to the engine, and restarts it when it fails.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};
use tracing::{debug, warn};

use super::answer::Answer;
use super::engine::Engine;
use super::launch::Launch;
use super::protocol::{Query, Reply};
use crate::engine::process::Fault;
use crate::engine::{EngineError, RESTARTS, SLOW_START_HINT, Services};
use crate::go::Size;

/// Lets a failed game withdraw its other queries before they are asked again.
const WITHDRAWAL_WAIT: Duration = Duration::from_millis(20);

/// A query that waits for its answer.
pub struct Job {
    pub query: Query,
    /// The query as JSON.
    pub body: String,
    pub buffer: Size,
    /// How many of the engine's failures were blamed on this job.
    pub failures: u32,
    pub outcome: oneshot::Sender<Result<Answer, EngineError>>,
}

impl Job {
    fn send_to(&self, engine: &Engine, id: u64) {
        engine.send_query(id, &self.body, self.query.visits);
    }

    fn is_abandoned(&self) -> bool {
        self.outcome.is_closed()
    }

    fn finish(self, outcome: Result<Answer, EngineError>) {
        self.outcome.send(outcome).ok();
    }
}

pub struct Supervisor {
    launch: Rc<Launch>,
    services: Rc<Services>,
    engine: Option<Engine>,
    /// By id, which puts the oldest first.
    pending: BTreeMap<u64, Job>,
    last_id: u64,
}

impl Supervisor {
    pub fn new(launch: Rc<Launch>, services: Rc<Services>) -> Supervisor {
        Supervisor {
            launch,
            services,
            engine: None,
            pending: BTreeMap::new(),
            last_id: 0,
        }
    }

    /// Works until `jobs` is closed.
    pub async fn run(mut self, mut jobs: mpsc::UnboundedReceiver<Job>) {
        loop {
            let started = Instant::now();
            let was_busy = !self.pending.is_empty();
            tokio::select! {
                biased;
                job = jobs.recv() => match job {
                    Some(job) => self.accept(job).await,
                    None => break,
                },
                outcome = self.listen() => {
                    if let Err(fault) = outcome {
                        self.recover(fault).await;
                    }
                }
            }
            if was_busy {
                self.services.usage.add_engine_time(started.elapsed());
            }
        }
        self.stop_engine().await;
    }

    async fn accept(&mut self, job: Job) {
        self.drop_abandoned();
        if let Some(engine) = &self.engine
            && engine.buffer != job.buffer
        {
            self.stop_engine().await;
        }
        self.last_id += 1;
        if let Some(engine) = &mut self.engine {
            // An idle engine had nothing to say.
            if engine.is_ready && self.pending.is_empty() {
                engine.reset_silence();
            }
            job.send_to(engine, self.last_id);
        }
        self.pending.insert(self.last_id, job);
        self.start_engine_if_needed();
    }

    /// Ends the searches that nobody waits for any more.
    fn drop_abandoned(&mut self) {
        for (id, _) in self.pending.extract_if(.., |_, job| job.is_abandoned()) {
            if let Some(engine) = &self.engine {
                engine.cancel_query(id);
            }
        }
    }

    fn start_engine_if_needed(&mut self) {
        if self.engine.is_some() {
            return;
        }
        let Some(oldest) = self.pending.values().next() else {
            return;
        };
        match Engine::start(&self.launch, oldest.buffer, self.services.patience) {
            Ok(engine) => {
                for (&id, job) in &self.pending {
                    job.send_to(&engine, id);
                }
                self.engine = Some(engine);
            }
            Err(error) => self.fail_all(&error),
        }
    }

    async fn stop_engine(&mut self) {
        if let Some(mut engine) = self.engine.take() {
            engine.process.stop().await;
        }
    }

    /// Deals with one line from the engine, or a moment of silence. With no job pending, it never
    /// returns. Cancelling the call loses nothing.
    async fn listen(&mut self) -> Result<(), Fault> {
        let engine = match &mut self.engine {
            Some(engine) if !self.pending.is_empty() => engine,
            _ => return std::future::pending().await,
        };
        if let Some(reply) = engine.read_reply().await? {
            handle_reply(reply, engine, &mut self.pending)?;
        }
        engine.check_silence()
    }

    /// The oldest job takes the blame, so an engine that gets somewhere between faults goes on.
    async fn recover(&mut self, fault: Fault) {
        let Some(engine) = self.engine.take() else {
            return;
        };
        let was_silent = matches!(fault, Fault::Silent(_));
        let fault = engine.process.explain(fault).await;
        self.drop_abandoned();
        let Some(oldest) = self.pending.values_mut().next() else {
            return;
        };
        oldest.failures += 1;
        let may_restart = oldest.failures <= RESTARTS;
        let name = self.launch.engine_name();

        if engine.is_ready && may_restart {
            self.services.usage.count_restart();
            warn!("restarting {name}: it {fault}");
        } else if engine.is_ready {
            self.give_up_oldest(fault).await;
        } else if let Some(error) = self.start_error(&fault, was_silent, may_restart) {
            self.fail_all(&error);
        } else {
            debug!("restarting {name}: it {fault}");
        }
        self.start_engine_if_needed();
    }

    /// The error for an engine that failed before it was ready, unless it deserves another try.
    fn start_error(&self, fault: &str, was_silent: bool, may_restart: bool) -> Option<EngineError> {
        if fault.contains("model file") || fault.contains("Model file") {
            Some(self.launch.network_error(fault))
        } else if was_silent {
            Some(EngineError::DidNotStart {
                engine: self.launch.engine_name().into(),
                fault: format!("{fault}{SLOW_START_HINT}"),
            })
        } else if may_restart {
            None
        } else {
            Some(EngineError::DidNotStart {
                engine: format!(
                    "{}, even after {RESTARTS} restarts,",
                    self.launch.engine_name()
                ),
                fault: fault.to_owned(),
            })
        }
    }

    async fn give_up_oldest(&mut self, fault: String) {
        if let Some((_, job)) = self.pending.pop_first() {
            let engine = self.launch.engine_name().into();
            job.finish(Err(EngineError::GaveUp { engine, fault }));
        }
        tokio::time::sleep(WITHDRAWAL_WAIT).await;
        self.drop_abandoned();
    }

    fn fail_all(&mut self, error: &EngineError) {
        for job in std::mem::take(&mut self.pending).into_values() {
            job.finish(Err(error.clone()));
        }
    }
}

/// Finishes the job that `reply` answers. A reply to a job that is gone is ignored.
fn handle_reply(
    reply: Reply,
    engine: &mut Engine,
    pending: &mut BTreeMap<u64, Job>,
) -> Result<(), Fault> {
    let id = reply.id.as_deref().and_then(|id| id.parse().ok());
    let pending_id = id.filter(|id| pending.contains_key(id));
    if let Some(error) = &reply.error
        && (pending_id.is_some() || reply.id.is_none())
    {
        return Err(Fault::Nonsense(format!("reported an error: \"{error}\"")));
    }
    if let Some(warning) = &reply.warning {
        debug!("KataGo warns: {warning}");
        return Ok(());
    }
    let Some(id) = pending_id else {
        return Ok(());
    };
    engine.reset_silence();
    if reply.is_during_search {
        return Ok(());
    }
    let answer = pending[&id]
        .query
        .answer(reply)
        .map_err(|what| Fault::Nonsense(format!("answered with {what}")))?;
    if let Some(job) = pending.remove(&id) {
        job.finish(Ok(answer));
    }
    Ok(())
}
