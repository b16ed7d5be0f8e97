//! The flags of every command that runs an engine.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{OsStringValueParser, PathBufValueParser};

use super::parsers;
use crate::chess::engine::uci::UciSettings;
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::engine::Patience;
use crate::engine::cache::DEFAULT_MEGABYTES;
use crate::run::{CacheSettings, EngineSettings};
use crate::sys::{self, folders};
use crate::{chess, go};

#[derive(clap::Args)]
#[command(next_help_heading = "Engines")]
pub struct EngineArgs {
    /// Chess: a UCI engine's name or path, or a command that starts one [default: stockfish]
    #[arg(long, value_name = "COMMAND")]
    engine: Option<OsString>,
    /// Chess: set one of the engine's options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parsers::engine_option)]
    engine_option: Vec<(String, String)>,
    /// Chess: threads of one engine; with more than one, results do not repeat
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parsers::threads())]
    threads: u32,
    /// Chess engines to run at once, and the Go engine's cores [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = parsers::jobs())]
    jobs: Option<u16>,
    /// Go: KataGo's path, or a command that starts it [default: the built-in engine, or a KataGo
    /// for a GPU]
    #[arg(long, value_name = "COMMAND")]
    katago: Option<OsString>,
    /// Go: a KataGo network [default: b10c128 on a CPU, the strongest found on a GPU]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Go: use KataGo, with the settings of this file in place of ours
    #[arg(long, value_name = "FILE")]
    katago_config: Option<PathBuf>,
    /// Download and install what is missing of the engines and Maia's networks
    #[arg(long)]
    install: bool,
    /// Restart an engine that stays silent this long past its budget
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parsers::seconds)]
    engine_timeout: Duration,
    /// How long an engine may take to start [default: 60 to name itself, 1800 to load its network]
    #[arg(long, value_name = "SECONDS", value_parser = parsers::seconds)]
    startup_timeout: Option<Duration>,
    /// Neither read nor write the cache of engine answers
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    cache: CacheArgs,
}

impl EngineArgs {
    pub fn settings(&self, layers: &Layers) -> Result<EngineSettings> {
        let jobs = layers
            .optional(self.jobs, Key::Jobs, parsers::jobs())?
            .map(usize::from);
        let may_install = layers.switch(self.install, Key::Install)?;
        let chess = chess::EngineSettings {
            command: layers.optional(
                self.engine.clone(),
                Key::Engine,
                OsStringValueParser::new(),
            )?,
            uci: self.uci(layers, jobs)?,
            may_install,
        };
        let go = go::EngineSettings {
            command: layers.optional(
                self.katago.clone(),
                Key::Katago,
                OsStringValueParser::new(),
            )?,
            network: layers.optional(self.model.clone(), Key::Model, PathBufValueParser::new())?,
            config: layers.optional(
                self.katago_config.clone(),
                Key::KatagoConfig,
                PathBufValueParser::new(),
            )?,
            cores: jobs.unwrap_or_else(sys::cores),
            prefers_small_network: false,
            may_install,
        };
        let patience = Patience {
            silence: layers.value(self.engine_timeout, Key::EngineTimeout, parsers::seconds)?,
            startup: layers.optional(
                self.startup_timeout,
                Key::StartupTimeout,
                parsers::seconds,
            )?,
        };
        let uses_cache = !layers.switch(self.no_cache, Key::NoCache)?;
        let cache = self.cache.settings(layers)?.filter(|_| uses_cache);
        Ok(EngineSettings {
            chess,
            go,
            cache,
            patience,
        })
    }

    /// The same, with the Go network on which ratings are fitted unless another is named.
    pub fn settings_for_rating(&self, layers: &Layers) -> Result<EngineSettings> {
        let mut settings = self.settings(layers)?;
        settings.go.prefers_small_network = true;
        Ok(settings)
    }

    fn uci(&self, layers: &Layers, jobs: Option<usize>) -> Result<UciSettings> {
        let options = layers.list(
            self.engine_option.clone(),
            Key::EngineOption,
            parsers::engine_option,
        )?;
        let threads = layers.value(self.threads, Key::Threads, parsers::threads())?;
        let cores_each = threads_option(&options).unwrap_or(threads as usize).max(1);
        let jobs = jobs.unwrap_or((sys::cores() / cores_each).max(1));
        Ok(UciSettings {
            options,
            threads,
            jobs,
        })
    }
}

/// `--engine-option Threads=N`, which wins over `--threads`.
fn threads_option(options: &[(String, String)]) -> Option<usize> {
    let (_, value) = options
        .iter()
        .rfind(|(name, _)| name.eq_ignore_ascii_case("threads"))?;
    value.parse().ok()
}

#[derive(clap::Args)]
pub struct CacheArgs {
    /// The cache's folder
    #[arg(long, value_name = "DIR")]
    cache_dir: Option<PathBuf>,
    /// The cache's largest size
    #[arg(long, value_name = "MEGABYTES", default_value_t = DEFAULT_MEGABYTES)]
    #[arg(value_parser = parsers::at_least_one())]
    cache_size: u64,
}

impl CacheArgs {
    /// There is no cache if none is named and the user has no home folder.
    pub fn settings(&self, layers: &Layers) -> Result<Option<CacheSettings>> {
        let named = layers.optional(
            self.cache_dir.clone(),
            Key::CacheDir,
            PathBufValueParser::new(),
        )?;
        let megabytes = layers.value(self.cache_size, Key::CacheSize, parsers::at_least_one())?;
        let folder = named.or_else(folders::cache);
        Ok(folder.map(|folder| CacheSettings { folder, megabytes }))
    }
}
