//! The flags of every command that runs an engine.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;

use crate::chess::uci::UciSettings;
use crate::engine::cache::{Cache, DEFAULT_MEGABYTES};
use crate::engine::{self, Patience, Services};
use crate::run::{EngineSettings, Engines};
use crate::sys::folders;

#[derive(clap::Args)]
#[command(next_help_heading = "Engines")]
pub struct EngineArgs {
    /// Chess: a UCI engine's name or path, or a command that starts one [default: stockfish]
    #[arg(long, value_name = "COMMAND")]
    engine: Option<OsString>,
    /// Chess: set one of the engine's options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = engine_option)]
    engine_option: Vec<(String, String)>,
    /// Chess: threads of one engine; with more than one, results do not repeat
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1024))]
    threads: u32,
    /// Chess engines to run at once, and KataGo's cores [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Go: KataGo's path, or a command that starts it [default: found]
    #[arg(long, value_name = "COMMAND")]
    katago: Option<OsString>,
    /// Go: KataGo's network [default: b10c128 on a CPU, the strongest found on a GPU]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Go: a KataGo config file whose settings replace ours
    #[arg(long, value_name = "FILE")]
    katago_config: Option<PathBuf>,
    /// Download and install an engine that is missing
    #[arg(long)]
    install: bool,
    /// Restart an engine that stays silent this long past its budget
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    engine_timeout: Duration,
    /// How long an engine may take to start [default: 60 to name itself, 1800 to load its network]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    startup_timeout: Option<Duration>,
    /// Neither read nor write the cache of engine answers
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    cache: CacheArgs,
}

#[derive(clap::Args)]
pub struct CacheArgs {
    /// The cache's folder
    #[arg(long, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// The cache's largest size
    #[arg(long, value_name = "MEGABYTES", default_value_t = DEFAULT_MEGABYTES, value_parser = value_parser!(u64).range(1..))]
    pub cache_size: u64,
}

impl CacheArgs {
    pub fn open(&self) -> Option<Cache> {
        Some(Cache::new(
            self.cache_dir.clone().or_else(folders::cache)?,
            self.cache_size,
        ))
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds above 0")
}

fn engine_option(text: &str) -> Result<(String, String), &'static str> {
    // A line break would start another command to the engine.
    if text.contains(char::is_control) {
        return Err("an option cannot hold a line break or another control character");
    }
    let (name, value) = text
        .split_once('=')
        .filter(|(name, _)| !name.trim().is_empty())
        .ok_or("expected NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}

impl EngineArgs {
    pub fn engines(&self) -> Engines {
        let (jobs, cores) = (self.jobs.map(usize::from), crate::sys::cores());
        let options = self.engine_option.clone();
        let own_threads = options
            .iter()
            .rfind(|(name, _)| name.eq_ignore_ascii_case("threads"))
            .and_then(|(_, value)| value.parse().ok());
        let room = cores / own_threads.unwrap_or(self.threads as usize).max(1);
        let settings = EngineSettings {
            uci_command: self.engine.clone(),
            uci: UciSettings {
                options,
                threads: self.threads,
                jobs: jobs.unwrap_or(room.max(1)),
            },
            katago_command: self.katago.clone(),
            network: self.model.clone(),
            katago_config: self.katago_config.clone(),
            katago_cores: jobs.unwrap_or(cores),
            prefers_small_network: false,
            may_install: self.install,
        };
        let cache = self
            .cache
            .open()
            .filter(|_| !self.no_cache)
            .unwrap_or_default();
        let patience = Patience {
            silence: self.engine_timeout,
            startup: self.startup_timeout,
        };
        Engines::new(
            settings,
            Services {
                cache,
                patience,
                usage: engine::Usage::default(),
            },
        )
    }
}
