//! The handle through which games share one KataGo and its cache.

use std::cell::RefCell;
use std::rc::Rc;

use tokio::sync::{RwLock, RwLockReadGuard, mpsc, oneshot};
use tokio::task::JoinHandle;

use super::answer::Answer;
use super::launch::{KataGoSettings, Launch};
use super::position::Position;
use super::protocol::Query;
use super::supervisor::{Job, Supervisor};
use super::version::Abilities;
use crate::engine::{EngineError, PrioritySemaphore, Services};
use crate::go::Size;
use crate::record::EngineInfo;

/// What results call the network on which the shipped scales are fitted.
pub const SMALL_NETWORK_NAME: &str = "g170e-b10c128-s1141046784-d204142634";

pub struct KataGo {
    pub abilities: Abilities,
    launch: Rc<Launch>,
    services: Rc<Services>,
    /// Keeps twice as many queries in flight as are searched, so that the queue never runs dry.
    permits: Rc<PrioritySemaphore>,
    /// The board size of the network's buffer. Each [`Lease`] holds a read lock on it.
    buffer: RwLock<Size>,
    /// `None` once closed.
    supervisor: RefCell<Option<SupervisorHandle>>,
}

struct SupervisorHandle {
    jobs: mpsc::UnboundedSender<Job>,
    task: JoinHandle<()>,
}

impl KataGo {
    /// The process starts with the first query that the cache cannot answer.
    pub fn new(settings: KataGoSettings, services: Rc<Services>) -> Result<KataGo, EngineError> {
        let abilities = settings.build.abilities();
        let launch = Rc::new(Launch::new(settings, &services.cache)?);
        let (jobs, queue) = mpsc::unbounded_channel();
        let supervisor = Supervisor::new(launch.clone(), services.clone());
        let task = tokio::task::spawn_local(supervisor.run(queue));
        let permits = PrioritySemaphore::new(2 * launch.parallel_positions());
        Ok(KataGo {
            abilities,
            launch,
            services,
            permits,
            buffer: RwLock::new(Size::STANDARD),
            supervisor: RefCell::new(Some(SupervisorHandle { jobs, task })),
        })
    }

    pub fn info(&self, budget: String) -> EngineInfo {
        EngineInfo {
            name: self.launch.engine_name().into(),
            version: self.launch.settings.build.version(),
            network: Some(self.launch.network_name.clone()),
            budget: Some(budget),
        }
    }

    pub fn settings(&self) -> &KataGoSettings {
        &self.launch.settings
    }

    pub fn network_name(&self) -> &str {
        &self.launch.network_name
    }

    pub fn has_small_network(&self) -> bool {
        self.network_name() == SMALL_NETWORK_NAME
    }

    /// Waits until the engine is free for boards of this size, for the game whose `turn` it is.
    pub async fn lease(&self, size: Size, turn: usize) -> Lease<'_> {
        let wanted = self.launch.buffer_for(size);
        let mut buffer = self.buffer.read().await;
        if *buffer != wanted {
            drop(buffer);
            let mut exclusive = self.buffer.write().await;
            *exclusive = wanted;
            buffer = exclusive.downgrade();
        }
        Lease {
            katago: self,
            buffer,
            turn,
        }
    }

    pub async fn close(&self) {
        if let Some(SupervisorHandle { jobs, task }) = self.supervisor.take() {
            drop(jobs);
            task.await.ok();
        }
    }

    /// Has the engine itself answer `query`, of which `body` is the JSON.
    async fn search(
        &self,
        query: Query,
        body: String,
        buffer: Size,
    ) -> Result<Answer, EngineError> {
        let (sender, receiver) = oneshot::channel();
        self.submit(Job {
            query,
            body,
            buffer,
            failures: 0,
            outcome: sender,
        });
        match receiver.await {
            Ok(outcome) => outcome,
            Err(_) => Err(EngineError::DidNotStart {
                engine: self.launch.engine_name().into(),
                fault: "had been shut down".into(),
            }),
        }
    }

    fn submit(&self, job: Job) {
        if let Some(supervisor) = &*self.supervisor.borrow() {
            supervisor.jobs.send(job).ok();
        }
    }
}

/// One game's use of the engine. While it lasts, the network's buffer keeps its size.
pub struct Lease<'a> {
    katago: &'a KataGo,
    buffer: RwLockReadGuard<'a, Size>,
    turn: usize,
}

impl Lease<'_> {
    /// Who owns each point, from 1 for Black to -1 for White.
    pub async fn ownership(
        &self,
        position: Position,
        visits: u32,
    ) -> Result<Vec<f64>, EngineError> {
        let answer = self
            .ask(Query::value(position, visits).with_ownership())
            .await?;
        Ok(answer.ownership.unwrap_or_default().to_vec())
    }

    /// Without the cache.
    pub(super) async fn ask_anew(&self, query: Query) -> Result<Answer, EngineError> {
        let body = query.body(self.katago.abilities);
        self.katago.search(query, body, *self.buffer).await
    }

    pub async fn ask(&self, query: Query) -> Result<Answer, EngineError> {
        let katago = self.katago;
        let Services { cache, usage, .. } = &*katago.services;
        let body = query.body(katago.abilities);
        let key = katago.launch.key.and(&body).and(query.policy.cache_key());
        if let Some(answer) = cache.get(key) {
            usage.count_cache_hit();
            return Ok(answer);
        }
        let _permit = katago.permits.acquire(self.turn).await;
        let answer = katago.search(query, body, *self.buffer).await?;
        usage.count_search();
        cache.put(key, &answer);
        Ok(answer)
    }
}
