//! The handle through which games share one KataGo and its cache.

use std::cell::RefCell;
use std::rc::Rc;

use tokio::sync::{RwLock, RwLockReadGuard, mpsc, oneshot};
use tokio::task::JoinHandle;

use super::launch::{KataGoSettings, Launch};
use super::protocol::{Answer, Position, Query};
use super::supervisor::{Job, Supervisor};
use crate::engine::locate::SMALL_NETWORK;
use crate::engine::{EngineError, Services, Turnstile};
use crate::go::Size;
use crate::record::EngineInfo;

pub struct KataGo {
    launch: Rc<Launch>,
    services: Rc<Services>,
    /// Keeps twice as many queries in flight as are searched, so that the queue never runs dry.
    places: Rc<Turnstile>,
    buffer: RwLock<Size>,
    supervisor: RefCell<Option<(mpsc::UnboundedSender<Job>, JoinHandle<()>)>>,
}

impl KataGo {
    /// The process starts with the first query that the cache cannot answer.
    pub fn new(settings: KataGoSettings, services: Rc<Services>) -> Result<KataGo, EngineError> {
        let launch = Rc::new(Launch::new(settings, &services)?);
        let (jobs, queue) = mpsc::unbounded_channel();
        let task =
            tokio::task::spawn_local(Supervisor::new(launch.clone(), services.clone()).run(queue));
        let places = Turnstile::new(2 * launch.parallel_positions());
        Ok(KataGo {
            launch,
            services,
            places,
            buffer: Size::STANDARD.into(),
            supervisor: Some((jobs, task)).into(),
        })
    }

    pub fn info(&self, budget: String) -> EngineInfo {
        let version = self.launch.settings.build.version();
        EngineInfo {
            name: "KataGo".into(),
            version,
            network: Some(self.launch.network_name.clone()),
            budget: Some(budget),
        }
    }

    pub fn network_name(&self) -> &str {
        &self.launch.network_name
    }

    pub fn has_small_network(&self) -> bool {
        SMALL_NETWORK.strip_suffix(".bin.gz") == Some(self.network_name())
    }

    /// Waits until the engine is free for boards of this size, for the game whose `turn` it is.
    pub async fn table(&self, size: Size, turn: usize) -> Table<'_> {
        let wanted = self.launch.buffer_for(size);
        let mut buffer = self.buffer.read().await;
        if *buffer != wanted {
            drop(buffer);
            let mut exclusive = self.buffer.write().await;
            *exclusive = wanted;
            buffer = exclusive.downgrade();
        }
        Table {
            katago: self,
            buffer,
            turn,
        }
    }

    pub async fn close(&self) {
        if let Some((jobs, task)) = self.supervisor.take() {
            drop(jobs);
            task.await.ok();
        }
    }
}

/// One game's use of the engine. While it lasts, the network's buffer keeps its size.
pub struct Table<'a> {
    katago: &'a KataGo,
    buffer: RwLockReadGuard<'a, Size>,
    turn: usize,
}

impl Table<'_> {
    /// Who owns each point, from 1 for Black to -1 for White. A search finds dead stones no better than a glance.
    pub async fn ownership(&self, position: Position) -> Result<Vec<f64>, EngineError> {
        Ok(self
            .ask(Query {
                wants_ownership: true,
                ..Query::value(position, 1)
            })
            .await?
            .ownership
            .unwrap_or_default())
    }

    pub async fn ask(&self, query: Query) -> Result<Answer, EngineError> {
        let KataGo {
            launch,
            services,
            places,
            supervisor,
            ..
        } = self.katago;
        let body = query.body();
        let key = launch.key.and(&body).and(format!("{:?}", query.policy_for));
        if let Some(answer) = services.cache.get(key) {
            services.usage.cache_hits.update(|hits| hits + 1);
            return Ok(answer);
        }
        let _place = places.enter(self.turn).await;
        let (reply, answered) = oneshot::channel();
        if let Some((jobs, _)) = &*supervisor.borrow() {
            jobs.send(Job {
                query,
                body,
                buffer: *self.buffer,
                restarts: 0,
                reply,
            })
            .ok();
        }
        let stopped = |_| EngineError::DidNotStart {
            engine: "KataGo".into(),
            fault: "had been shut down".into(),
        };
        let answer = answered.await.map_err(stopped)??;
        services.usage.searched.update(|searched| searched + 1);
        services.cache.put(key, &answer);
        Ok(answer)
    }
}
