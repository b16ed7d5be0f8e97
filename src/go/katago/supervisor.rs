//! The task that owns the KataGo process, and restarts it when it fails.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};
use tracing::{debug, info, warn};

use super::launch::Launch;
use super::protocol::{Answer, Query, Reply};
use crate::engine::process::{Fault, Process};
use crate::engine::{EngineError, RESTARTS, Services};
use crate::go::Size;
use crate::text::excerpt;

const TICK: Duration = Duration::from_millis(250);
/// A wrapper may print a greeting before the engine starts.
const MOST_GREETING_LINES: u32 = 200;

pub(super) struct Job {
    pub query: Query,
    pub body: String,
    pub buffer: Size,
    pub restarts: u32,
    pub reply: oneshot::Sender<Result<Answer, EngineError>>,
}

struct Running {
    process: Process,
    buffer: Size,
    is_ready: bool,
    greeting_lines: u32,
    last_sign_of_life: Instant,
    was_announced: bool,
}

pub(super) struct Supervisor {
    launch: Rc<Launch>,
    services: Rc<Services>,
    running: Option<Running>,
    pending: BTreeMap<u64, Job>,
    next_id: u64,
}

impl Supervisor {
    pub fn new(launch: Rc<Launch>, services: Rc<Services>) -> Supervisor {
        Supervisor {
            launch,
            services,
            running: None,
            pending: BTreeMap::new(),
            next_id: 0,
        }
    }

    pub async fn run(mut self, mut jobs: mpsc::UnboundedReceiver<Job>) {
        loop {
            let (waiting_since, is_busy) = (Instant::now(), !self.pending.is_empty());
            let line = async {
                match &mut self.running {
                    Some(running) if is_busy => running.process.read_line(TICK).await,
                    _ => std::future::pending().await,
                }
            };
            let outcome = tokio::select! {
                biased;
                job = jobs.recv() => match job {
                    Some(job) => {
                        self.accept(job).await;
                        Ok(())
                    }
                    None => break,
                },
                line = line => self.hear(line),
            };
            if let Err(fault) = outcome {
                self.recover(fault).await;
            }
            if is_busy {
                self.services
                    .usage
                    .engine_time
                    .update(|time| time + waiting_since.elapsed());
            }
        }
        self.stop().await;
    }

    async fn stop(&mut self) {
        if let Some(mut running) = self.running.take() {
            running.process.stop().await;
        }
    }

    async fn accept(&mut self, job: Job) {
        self.drop_abandoned();
        if self
            .running
            .as_ref()
            .is_some_and(|running| running.buffer != job.buffer)
        {
            self.stop().await;
        }
        if let Some(running) = self
            .running
            .as_mut()
            .filter(|running| running.is_ready && self.pending.is_empty())
        {
            running.last_sign_of_life = Instant::now();
        }
        self.next_id += 1;
        if let Some(running) = &self.running {
            self.send(&running.process, self.next_id, &job);
        }
        self.pending.insert(self.next_id, job);
        self.start_if_needed();
    }

    /// Ends the searches that nobody waits for any more.
    fn drop_abandoned(&mut self) {
        for (id, _) in self.pending.extract_if(.., |_, job| job.reply.is_closed()) {
            if let Some(running) = &self.running {
                running.process.send(&format!(
                    r#"{{"id":"stop","action":"terminate","terminateId":"{id}"}}"#
                ));
            }
        }
    }

    fn send(&self, process: &Process, id: u64, job: &Job) {
        // Reports during a search tell a long one from a hang.
        let every = (self.services.patience.silence.as_secs_f64() / 3.0).clamp(0.05, 10.0);
        let heartbeat = if job.query.visits > 1 {
            format!(r#""reportDuringSearchEvery":{every:.2},"#)
        } else {
            String::new()
        };
        process.send(&format!(r#"{{"id":"{id}",{heartbeat}{}"#, job.body));
    }

    fn start_if_needed(&mut self) {
        let Some(buffer) = self
            .pending
            .values()
            .next()
            .map(|job| job.buffer)
            .filter(|_| self.running.is_none())
        else {
            return;
        };
        debug!(
            "starting KataGo with {} for {buffer} boards",
            self.launch.network_name
        );
        match Process::spawn(&self.launch.command(buffer)) {
            Ok(process) => {
                process.send(r#"{"id":"ready","action":"query_version"}"#);
                self.pending
                    .iter()
                    .for_each(|(&id, job)| self.send(&process, id, job));
                let last_sign_of_life = Instant::now();
                self.running = Some(Running {
                    process,
                    buffer,
                    is_ready: false,
                    greeting_lines: 0,
                    last_sign_of_life,
                    was_announced: false,
                });
            }
            Err(error) => self.fail_all(&error),
        }
    }

    fn fail_all(&mut self, error: &EngineError) {
        for job in std::mem::take(&mut self.pending).into_values() {
            job.reply.send(Err(error.clone())).ok();
        }
    }

    fn hear(&mut self, line: Result<String, Fault>) -> Result<(), Fault> {
        let Some(running) = &mut self.running else {
            return Ok(());
        };
        match line {
            Ok(line) if line.is_empty() => {}
            Ok(line) => match serde_json::from_str::<Reply>(&line) {
                Ok(reply) => {
                    if !std::mem::replace(&mut running.is_ready, true) {
                        running.last_sign_of_life = Instant::now();
                    }
                    self.settle(reply)?;
                }
                Err(_) if !running.is_ready && running.greeting_lines < MOST_GREETING_LINES => {
                    running.greeting_lines += 1
                }
                Err(_) => {
                    return Err(Fault::Nonsense(format!(
                        "talked nonsense: \"{}\"",
                        excerpt(&line, 100)
                    )));
                }
            },
            Err(Fault::Silent(_)) => {}
            Err(fault) => return Err(fault),
        }
        self.check_pulse()
    }

    fn check_pulse(&mut self) -> Result<(), Fault> {
        let Some(running) = &mut self.running else {
            return Ok(());
        };
        if !running.is_ready
            && running
                .process
                .has_logged("ready to begin handling requests")
        {
            (running.is_ready, running.last_sign_of_life) = (true, Instant::now());
        }
        let (patience, silence) = (self.services.patience, running.last_sign_of_life.elapsed());
        if !running.is_ready
            && silence > Duration::from_secs(10)
            && !std::mem::replace(&mut running.was_announced, true)
        {
            info!(
                "KataGo is still starting; a large network, or tuning for a GPU, can take minutes"
            );
        }
        let allowed = if running.is_ready {
            patience.silence
        } else {
            patience.loading()
        };
        if silence > allowed {
            Err(Fault::Silent(allowed))
        } else {
            Ok(())
        }
    }

    fn settle(&mut self, reply: Reply) -> Result<(), Fault> {
        let id = reply
            .id
            .as_deref()
            .and_then(|id| id.parse().ok())
            .filter(|id| self.pending.contains_key(id));
        match (&reply.error, &reply.warning, id) {
            (Some(error), ..) if id.is_some() || reply.id.is_none() => {
                return Err(Fault::Nonsense(format!("reported an error: \"{error}\"")));
            }
            (_, Some(warning), _) => debug!("KataGo warns: {warning}"),
            (_, _, Some(id)) => {
                if let Some(running) = &mut self.running {
                    running.last_sign_of_life = Instant::now();
                }
                if !reply.is_during_search {
                    let answer = self.pending[&id]
                        .query
                        .answer(reply)
                        .map_err(|what| Fault::Nonsense(format!("answered with {what}")))?;
                    self.pending
                        .remove(&id)
                        .map(|job| job.reply.send(Ok(answer)));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The oldest query takes the blame, so an engine that gets somewhere between faults goes on.
    async fn recover(&mut self, fault: Fault) {
        let Some(Running {
            process, is_ready, ..
        }) = self.running.take()
        else {
            return;
        };
        let never_started = !is_ready && matches!(fault, Fault::Silent(_));
        let (engine, fault) = ("KataGo".to_owned(), process.explain(fault).await);
        self.drop_abandoned();
        let Some(oldest) = self.pending.values_mut().next() else {
            return;
        };
        oldest.restarts += 1;
        let blames_network = fault.contains("model file") || fault.contains("Model file");
        let error = match is_ready {
            false if blames_network => EngineError::DamagedNetwork {
                path: self.launch.settings.network.display().to_string(),
                fault,
            },
            false if never_started => EngineError::DidNotStart {
                engine,
                fault: fault + " (--startup-timeout allows a slower start)",
            },
            _ if oldest.restarts <= RESTARTS => {
                if is_ready {
                    warn!("restarting KataGo: it {fault}")
                } else {
                    debug!("restarting KataGo: it {fault}")
                }
                return self.start_if_needed();
            }
            false => EngineError::DidNotStart {
                engine: format!("{engine}, even after {RESTARTS} restarts,"),
                fault,
            },
            true => EngineError::GaveUp { engine, fault },
        };
        if error.is_lasting() {
            return self.fail_all(&error);
        }
        if let Some((_, job)) = self.pending.pop_first() {
            job.reply.send(Err(error)).ok();
        }
        // Lets the failed game withdraw its other queries before they are asked again.
        tokio::time::sleep(Duration::from_millis(20)).await;
        self.drop_abandoned();
        self.start_if_needed();
    }
}
