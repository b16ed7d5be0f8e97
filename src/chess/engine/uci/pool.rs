//! Several engines behind one cache, restarted when they fail.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;
use std::time::Instant;

use tracing::{debug, warn};

use super::engine::Engine;
use super::forced::Forced;
use super::identity::Identity;
use super::options::{self, UciSettings};
use super::request::{Answer, Request};
use crate::engine::cache::Key;
use crate::engine::process::Fault;
use crate::engine::{
    EngineCommand, EngineError, Permit, PrioritySemaphore, RESTARTS, SLOW_START_HINT, Services,
    file_stamp,
};

pub struct Pool {
    command: EngineCommand,
    services: Rc<Services>,
    pub identity: Identity,
    pub are_centipawns_checked: Cell<bool>,
    options: Vec<(String, String)>,
    /// Everything but the searches that changes an answer.
    key: Key,
    /// One for each engine that may run.
    permits: Rc<PrioritySemaphore>,
    idle: RefCell<Vec<Engine>>,
}

impl Pool {
    /// Learns who the engine is, from the cache if it can, and checks the options against it.
    pub async fn open(
        command: EngineCommand,
        settings: &UciSettings,
        services: Rc<Services>,
    ) -> Result<Pool, EngineError> {
        let program_key = Key::default().and("uci").and(command.stamp());
        let mut idle = Vec::new();
        let identity = if command.is_self_contained()
            && let Some(identity) = services.cache.get(program_key)
        {
            identity
        } else {
            let engine = start_first_engine(&command, &services).await?;
            let identity = engine.identity.clone();
            services.cache.put(program_key, &identity);
            idle.push(engine);
            identity
        };
        let options = options::choose(&identity, settings)?;
        let key = key_with_options(program_key.and(&identity.name), &options);
        let jobs = if identity.is_leela() {
            1
        } else {
            settings.jobs
        };
        Ok(Pool {
            are_centipawns_checked: false.into(),
            command,
            services,
            identity,
            options,
            key,
            permits: PrioritySemaphore::new(jobs),
            idle: RefCell::new(idle),
        })
    }

    /// Starts a run of searches for the game whose `turn` it is.
    pub fn session(&self, turn: usize) -> Session<'_> {
        Session {
            pool: self,
            turn,
            key: self.key,
            history: Vec::new(),
            answers: HashMap::new(),
            engine: None,
            searches_seen: 0,
            permit: None,
        }
    }

    pub async fn close(&self) {
        for mut engine in self.idle.take() {
            engine.process.stop().await;
        }
    }

    /// An idle engine, or else a new one.
    fn take_engine(&self) -> Result<Engine, EngineError> {
        match self.idle.borrow_mut().pop() {
            Some(engine) => Ok(engine),
            None => Engine::spawn(&self.command),
        }
    }

    /// Makes `engine` ready for a session's first search.
    async fn prepare(&self, engine: &mut Engine) -> Result<(), Fault> {
        let patience = self.services.patience;
        if !engine.was_greeted {
            debug!("starting {}", self.identity.name);
            engine.greet(patience.greeting()).await?;
        }
        engine.prepare(&self.options, patience).await
    }
}

/// Starts and greets a program that is not yet known to be a UCI engine.
async fn start_first_engine(
    command: &EngineCommand,
    services: &Services,
) -> Result<Engine, EngineError> {
    let mut restarts = 0;
    loop {
        let mut engine = Engine::spawn(command)?;
        let Err(fault) = engine.greet(services.patience.greeting()).await else {
            if engine.identity.name.is_empty() {
                engine.identity.name = "Unnamed UCI engine".into();
            }
            return Ok(engine);
        };
        let was_silent = matches!(fault, Fault::Silent(_));
        let mut fault = engine.process.explain(fault).await;
        if was_silent {
            fault.push_str(SLOW_START_HINT);
        }
        if was_silent || restarts == RESTARTS {
            let name = command.short_name();
            return Err(EngineError::NotUci { name, fault });
        }
        restarts += 1;
    }
}

fn key_with_options(mut key: Key, options: &[(String, String)]) -> Key {
    for (name, value) in options {
        // An option may name a network or a tablebase that changes under the same path.
        key = if value.contains(['/', '.']) {
            key.and(name).and(file_stamp(Path::new(value)))
        } else {
            key.and(name).and(value)
        };
    }
    key
}

/// A run of searches that share one hash table, which starts empty.
///
/// Each answer depends on the searches before it and on nothing else. So it is cached under all of
/// them, and an engine that joins late, after a cache hit or a crash, first repeats them.
pub struct Session<'a> {
    pool: &'a Pool,
    turn: usize,
    key: Key,
    history: Vec<Request>,
    /// By their requests. A forced move leads to a position that may have been searched.
    answers: HashMap<String, Answer>,
    engine: Option<Engine>,
    /// How much of the history the engine has searched.
    searches_seen: usize,
    permit: Option<Permit>,
}

impl Session<'_> {
    pub async fn search(&mut self, request: Request) -> Result<Answer, EngineError> {
        let forced = Forced::follow(request);
        let text = forced.request.cache_text();
        let answer = match forced
            .verdict()
            .or_else(|| self.answers.get(&text).cloned())
        {
            Some(answer) => answer,
            None => self.ask(forced.request.clone()).await?,
        };
        self.answers.insert(text, answer.clone());
        Ok(forced.unwind(answer))
    }

    async fn ask(&mut self, request: Request) -> Result<Answer, EngineError> {
        let identity = &self.pool.identity;
        if identity.needs_possible_material() && !request.has_possible_material {
            return Err(EngineError::ImpossibleMaterial(identity.name.clone()));
        }
        let Services { cache, usage, .. } = &*self.pool.services;
        self.key = self.key.and(request.cache_text());
        self.history.push(request);
        let mut cached = cache.get(self.key);
        if cached.is_none() && self.permit.is_none() {
            self.permit = Some(self.pool.permits.acquire(self.turn).await);
            // Another game may have asked the same during the wait.
            cached = cache.get(self.key);
        }
        if let Some(answer) = cached {
            usage.count_cache_hit();
            return Ok(answer);
        }
        let started = Instant::now();
        let answer = self.catch_up_with_restarts().await?;
        usage.count_search();
        usage.add_engine_time(started.elapsed());
        cache.put(self.key, &answer);
        Ok(answer)
    }

    async fn catch_up_with_restarts(&mut self) -> Result<Answer, EngineError> {
        let mut restarts = 0;
        loop {
            self.find_engine().await?;
            let fault = match self.catch_up().await {
                Ok(answer) => return Ok(answer),
                Err(fault) => fault,
            };
            let failed = self.engine.take().expect("one has just been found");
            let fault = failed.process.explain(fault).await;
            let name = &self.pool.identity.name;
            if restarts == RESTARTS {
                let engine = name.clone();
                return Err(EngineError::GaveUp { engine, fault });
            }
            restarts += 1;
            self.pool.services.usage.count_restart();
            warn!("restarting {name}: it {fault}");
        }
    }

    /// Unless the session has an engine, takes one of the pool's, which has seen none of the history.
    async fn find_engine(&mut self) -> Result<(), EngineError> {
        while self.engine.is_none() {
            self.searches_seen = 0;
            let engine = self.engine.insert(self.pool.take_engine()?);
            if engine.settle().await.is_err() {
                self.engine = None;
            }
        }
        Ok(())
    }

    /// Runs the searches that the engine has not seen, and returns the answer to the last.
    async fn catch_up(&mut self) -> Result<Answer, Fault> {
        let engine = self.engine.as_mut().expect("one has just been found");
        if self.searches_seen == 0 {
            self.pool.prepare(engine).await?;
        }
        let silence = self.pool.services.patience.silence;
        loop {
            let request = &self.history[self.searches_seen];
            let answer = engine.search(request, silence).await?;
            self.searches_seen += 1;
            if self.searches_seen == self.history.len() {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if let Some(engine) = self.engine.take() {
            engine.abandon();
            self.pool.idle.borrow_mut().push(engine);
        }
    }
}
