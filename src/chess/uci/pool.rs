//! Several engines behind one cache, restarted when they fail.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Instant;

use tracing::{debug, warn};

use super::engine::Engine;
use super::protocol::{Answer, HASH_MEGABYTES, Identity, Request};
use crate::engine::cache::Key;
use crate::engine::process::{Fault, Process};
use crate::engine::{EngineCommand, EngineError, Pass, RESTARTS, Services, Turnstile, file_stamp};

#[derive(Clone, Debug)]
pub struct UciSettings {
    pub options: Vec<(String, String)>,
    pub threads: u32,
    pub jobs: usize,
}

pub struct Pool {
    command: EngineCommand,
    services: Rc<Services>,
    pub identity: Identity,
    options: Vec<(String, String)>,
    key: Key,
    places: Rc<Turnstile>,
    idle: RefCell<Vec<Engine>>,
}

impl Pool {
    /// Learns who the engine is, from the cache if it can, and checks the options against it.
    pub async fn open(
        command: EngineCommand,
        settings: &UciSettings,
        services: Rc<Services>,
    ) -> Result<Pool, EngineError> {
        let program = Key::default().and("uci").and(command.stamp());
        let known = command
            .is_self_contained()
            .then(|| services.cache.get(program))
            .flatten();
        let (identity, idle) = match known {
            Some(identity) => (identity, Vec::new()),
            None => {
                let engine = first_greeting(&command, &services).await?;
                services.cache.put(program, &engine.identity);
                (engine.identity.clone(), vec![engine])
            }
        };
        let options = choose_options(&identity, settings)?;
        let mut key = program.and(&identity.name);
        for (name, value) in &options {
            // An option may name a network or a tablebase that changes under the same path.
            key = key.and(name).and(if value.contains(['/', '.']) {
                file_stamp(Path::new(value))
            } else {
                value.clone()
            });
        }
        Ok(Pool {
            command,
            services,
            identity,
            options,
            key,
            places: Turnstile::new(settings.jobs),
            idle: idle.into(),
        })
    }

    /// Starts a run of searches for the game whose `turn` it is.
    pub fn session(&self, turn: usize) -> Session<'_> {
        Session {
            pool: self,
            turn,
            key: self.key,
            history: Vec::new(),
            engine: None,
            place: None,
            is_searching: false,
        }
    }

    pub async fn close(&self) {
        for mut engine in self.idle.take() {
            engine.process.stop().await;
        }
    }
}

async fn first_greeting(
    command: &EngineCommand,
    services: &Services,
) -> Result<Engine, EngineError> {
    let mut restarts = 0;
    loop {
        let mut engine = Engine::new(Process::spawn(command)?);
        let Err(fault) = engine.greet(services.patience.greeting()).await else {
            if engine.identity.name.is_empty() {
                engine.identity.name = "Unnamed UCI engine".into();
            }
            return Ok(engine);
        };
        let is_silent = matches!(fault, Fault::Silent(_));
        let mut fault = engine.process.explain(fault).await;
        if is_silent {
            fault.push_str(" (--startup-timeout allows a slower start)");
        }
        if is_silent || restarts == RESTARTS {
            return Err(EngineError::NotUci {
                name: command.short_name(),
                fault,
            });
        }
        restarts += 1;
    }
}

fn choose_options(
    identity: &Identity,
    settings: &UciSettings,
) -> Result<Vec<(String, String)>, EngineError> {
    let ours = [
        ("Threads", settings.threads.into()),
        ("Number of Threads", settings.threads.into()),
        ("Hash", HASH_MEGABYTES * i64::from(settings.threads)),
    ];
    let within_range = |(name, value): (&str, i64)| {
        let option = identity.option(name)?;
        Some((
            option.name.clone(),
            option
                .range
                .map_or(value, |(least, most)| value.clamp(least, most))
                .to_string(),
        ))
    };
    let mut options: Vec<(String, String)> = ours.into_iter().filter_map(within_range).collect();
    // A book move comes without an evaluation.
    options.extend(
        identity
            .option("OwnBook")
            .map(|option| (option.name.clone(), "false".into())),
    );

    let engine = || identity.name.clone();
    for (name, value) in &settings.options {
        let option = identity
            .option(name)
            .ok_or_else(|| EngineError::UnknownOption {
                engine: engine(),
                option: name.clone(),
                known: identity
                    .options
                    .iter()
                    .map(|option| option.name.as_str())
                    .collect::<Vec<_>>()
                    .join(", "),
            })?;
        let wanted = match (option.kind.as_str(), option.range) {
            ("spin", Some((least, most)))
                if !value
                    .parse()
                    .is_ok_and(|number: i64| (least..=most).contains(&number)) =>
            {
                Some(format!("a whole number from {least} to {most}"))
            }
            ("check", _) if !matches!(value.as_str(), "true" | "false") => {
                Some("true or false".into())
            }
            _ => None,
        };
        if let Some(wanted) = wanted {
            return Err(EngineError::BadOptionValue {
                engine: engine(),
                option: option.name.clone(),
                value: value.clone(),
                wanted,
            });
        }
        options.retain(|(set, _)| *set != option.name);
        options.push((option.name.clone(), value.clone()));
    }
    Ok(options)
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
    /// The engine, and how much of the history it has seen.
    engine: Option<(Engine, usize)>,
    place: Option<Pass>,
    is_searching: bool,
}

impl Session<'_> {
    pub async fn search(&mut self, request: Request) -> Result<Answer, EngineError> {
        let Services { cache, usage, .. } = &*self.pool.services;
        self.key = self.key.and(request.cache_text());
        self.history.push(request);
        if let Some(answer) = cache.get(self.key) {
            usage.cache_hits.update(|hits| hits + 1);
            return Ok(answer);
        }
        if self.place.is_none() {
            self.place = Some(self.pool.places.enter(self.turn).await);
        }
        let (started, mut restarts) = (Instant::now(), 0);
        self.is_searching = true;
        let answer = loop {
            let fault = match self.catch_up().await? {
                Ok(answer) => break answer,
                Err(fault) => fault,
            };
            let engine = self.pool.identity.name.clone();
            let fault = match self.engine.take() {
                Some((failed, _)) => failed.process.explain(fault).await,
                None => String::new(),
            };
            if restarts == RESTARTS {
                return Err(EngineError::GaveUp { engine, fault });
            }
            restarts += 1;
            warn!("restarting {engine}: it {fault}");
        };
        self.is_searching = false;
        usage.searched.update(|searched| searched + 1);
        usage.engine_time.update(|time| time + started.elapsed());
        cache.put(self.key, &answer);
        Ok(answer)
    }

    /// Runs the searches that the engine has not seen. The outer error is one that no restart cures.
    async fn catch_up(&mut self) -> Result<Result<Answer, Fault>, EngineError> {
        let pool = self.pool;
        let is_fresh = self.engine.is_none();
        let (engine, seen) = match &mut self.engine {
            Some(engine) => engine,
            empty => {
                let idle = pool.idle.borrow_mut().pop();
                empty.insert((
                    idle.map_or_else(|| Process::spawn(&pool.command).map(Engine::new), Ok)?,
                    0,
                ))
            }
        };
        let patience = pool.services.patience;
        Ok(async {
            if is_fresh {
                if engine.identity == Identity::default() {
                    debug!("starting {}", pool.identity.name);
                    engine.greet(patience.greeting()).await?;
                    engine.identity.name.clone_from(&pool.identity.name);
                }
                engine.prepare(&pool.options, patience).await?;
            }
            loop {
                let answer = engine
                    .search(&self.history[*seen], patience.silence)
                    .await?;
                *seen += 1;
                if *seen == self.history.len() {
                    return Ok(answer);
                }
            }
        }
        .await)
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        // An engine that was abandoned in mid-search is killed instead.
        if let Some((engine, _)) = self.engine.take().filter(|_| !self.is_searching) {
            self.pool.idle.borrow_mut().push(engine);
        }
    }
}
