//! The command line that starts the engine, and the cache key of its answers.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::version::Build;
use crate::engine::cache::{Cache, Key};
use crate::engine::locate::{Network, SMALL_NETWORK, SMALL_NETWORK_SHA256};
use crate::engine::{EngineCommand, EngineError, file_stamp};
use crate::go::Size;
use crate::sys::checksum::sha256;
use crate::sys::os;

const CONFIG: &str = include_str!("../../../../config/katago.cfg");
/// Settings that hold over a user's own config, since they change what an answer means.
const PINNED: [&str; 4] = [
    "nnRandomize",
    "wideRootNoise",
    "ignorePreRootHistory",
    "assumeMultipleStartingBlackMovesAreHandicap",
];

/// How many positions are searched at once.
const POSITIONS_ON_A_GPU: usize = 128;
const POSITIONS_A_CORE: usize = 4;
/// The built-in engine takes so many small boards in one batch.
const BUILT_IN_POSITIONS_A_CORE: usize = 12;
const MOST_POSITIONS: usize = 1024;

#[derive(Clone, Debug)]
pub struct KataGoSettings {
    pub command: EngineCommand,
    pub build: Build,
    pub network: PathBuf,
    pub config: Option<PathBuf>,
    pub cores: usize,
}

impl KataGoSettings {
    /// For this very program, as `gsa go-engine`.
    pub fn built_in(network: PathBuf, cores: usize) -> Result<KataGoSettings, EngineError> {
        if !network.exists() {
            return Err(no_such_file(&network, "--model"));
        }
        let program = std::env::current_exe().map_err(|error| EngineError::DidNotStart {
            engine: Build::built_in().name().into(),
            fault: format!("cannot be found: {error}"),
        })?;
        Ok(KataGoSettings {
            command: EngineCommand {
                program,
                args: vec!["go-engine".into()],
            },
            build: Build::built_in(),
            network,
            config: None,
            cores,
        })
    }
}

/// Settings that have been checked against the disk.
pub(super) struct Launch {
    pub settings: KataGoSettings,
    /// The text of the user's config file, or nothing.
    user_config: String,
    pub network_name: String,
    /// Everything but the query that changes an answer.
    pub key: Key,
}

impl Launch {
    pub fn new(settings: KataGoSettings, cache: &Cache) -> Result<Launch, EngineError> {
        let user_config = match &settings.config {
            Some(path) => read_config(path)?,
            None => String::new(),
        };
        let network_id = network_id(&settings, cache)?;
        let network_name = network_name(&settings.network, &network_id);
        let key = Key::default()
            .and("katago")
            .and(settings.command.stamp())
            .and(&settings.build.text)
            .and(network_id)
            .and(CONFIG)
            .and(&user_config);
        Ok(Launch {
            settings,
            user_config,
            network_name,
            key,
        })
    }

    pub fn engine_name(&self) -> &'static str {
        self.settings.build.name()
    }

    /// Why the engine could not load the network, which ended in `fault`.
    pub fn network_error(&self, fault: &str) -> EngineError {
        let KataGoSettings { network, build, .. } = &self.settings;
        let path = network.display().to_string();
        if build.is_built_in()
            && let Some(start) = fault.find("the model file")
        {
            let words = fault[start..].trim_end_matches('"');
            let fault = format!("{words}. Name another with --model, or run `gsa setup go`");
            return EngineError::BadNetwork { path, fault };
        }
        let why = match Network::at(network).filter(Network::is_whole) {
            Some(whole)
                if build
                    .numbers()
                    .is_some_and(|own| own < whole.first_katago()) =>
            {
                let [major, minor] = whole.first_katago();
                format!("which needs version {major}.{minor}")
            }
            None if network.is_file() => {
                let fault = fault.to_owned();
                return EngineError::DamagedNetwork { path, fault };
            }
            _ => format!("and {fault}"),
        };
        EngineError::ForeignNetwork { path, why }
    }

    /// The buffer size that serves `board`. A GPU would have to be tuned anew for each, and the
    /// built-in engine takes all boards at once.
    pub fn buffer_for(&self, board: Size) -> Size {
        if self.settings.build.has_gpu() || self.settings.build.is_built_in() {
            Size::STANDARD
        } else {
            board
        }
    }

    /// How many positions are searched at once.
    pub fn parallel_positions(&self) -> usize {
        let usual = if self.settings.build.has_gpu() {
            POSITIONS_ON_A_GPU
        } else if self.settings.build.is_built_in() {
            BUILT_IN_POSITIONS_A_CORE * self.settings.cores
        } else {
            POSITIONS_A_CORE * self.settings.cores
        };
        let chosen = config_entries(&self.user_config)
            .find(|(key, _)| *key == "numAnalysisThreads")
            .and_then(|(_, value)| value.parse().ok());
        chosen.unwrap_or(usual).clamp(1, MOST_POSITIONS)
    }

    /// With everything on the command line, an engine on another machine needs no file from us.
    pub fn command(&self, buffer: Size) -> EngineCommand {
        let settings = &self.settings;
        let is_local = settings.command.is_self_contained()
            || std::env::current_exe().is_ok_and(|own| own == settings.command.program);
        // Behind a wrapper such as ssh or wsl, the engine is taken to run on Unix.
        let empty_file = if is_local {
            os::EMPTY_FILE
        } else {
            "/dev/null"
        };
        let config = settings.config.as_deref().unwrap_or(Path::new(empty_file));
        let mut command = settings.command.clone();
        if settings.build.is_built_in() {
            command.args.extend([
                "--model".into(),
                settings.network.clone().into(),
                format!("--jobs={}", settings.cores).into(),
                format!("--config={empty_file}").into(),
            ]);
            return command;
        }
        command.args.extend([
            "analysis".into(),
            "-model".into(),
            settings.network.clone().into(),
            "-config".into(),
            config.into(),
            "-override-config".into(),
            self.overrides(buffer).into(),
            "-quit-without-waiting".into(),
        ]);
        command
    }

    /// Our defaults, less those that the user's config sets, and then what gsa cannot do without.
    fn overrides(&self, buffer: Size) -> String {
        let mut entries = self.default_entries();
        for (key, _) in config_entries(&self.user_config) {
            if !PINNED.contains(&key) {
                entries.remove(our_name_for(key));
            }
        }
        let has_gpu = self.settings.build.has_gpu();
        entries.insert("reportAnalysisWinratesAs", "BLACK".into());
        entries.insert("maxBoardXSizeForNNBuffer", buffer.width.to_string());
        entries.insert("maxBoardYSizeForNNBuffer", buffer.height.to_string());
        entries.insert("requireMaxBoardSize", (!has_gpu).to_string());

        let mut assignments = Vec::new();
        for (key, value) in entries {
            assignments.push(format!("{key}={value}"));
        }
        assignments.join(",")
    }

    fn default_entries(&self) -> BTreeMap<&'static str, String> {
        let mut entries = BTreeMap::new();
        for (key, value) in config_entries(CONFIG) {
            entries.insert(key, value.to_owned());
        }
        entries.insert("numAnalysisThreads", self.parallel_positions().to_string());
        if self.settings.build.has_gpu() {
            entries.insert("nnMaxBatchSize", "128".into());
            entries.insert("nnCacheSizePowerOfTwo", "20".into());
        } else {
            entries.insert("nnMaxBatchSize", "16".into());
            entries.insert("numEigenThreadsPerModel", self.settings.cores.to_string());
        }
        entries
    }
}

/// The keys and values of a config file's `key = value` lines.
fn config_entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines()
        .filter_map(|line| line.split('#').next()?.split_once('='))
        .map(|(key, value)| (key.trim(), value.trim()))
}

/// KataGo has two names for one setting.
fn our_name_for(key: &str) -> &str {
    match key {
        "numSearchThreads" => "numSearchThreadsPerAnalysisThread",
        _ => key,
    }
}

fn read_config(path: &Path) -> Result<String, EngineError> {
    let bytes = fs::read(path).map_err(|_| no_such_file(path, "--katago-config"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Text that tells the network from any other: its hash, where the file can be read.
fn network_id(settings: &KataGoSettings, cache: &Cache) -> Result<String, EngineError> {
    let stamp = file_stamp(&settings.network);
    let key = Key::default().and("network").and(&stamp);
    if let Some(hash) = cache.get(key) {
        return Ok(hash);
    }
    if let Ok(hash) = sha256(&settings.network) {
        cache.put(key, &hash);
        return Ok(hash);
    }
    if settings.command.is_self_contained() {
        return Err(no_such_file(&settings.network, "--model"));
    }
    // Behind a wrapper, the network may be on another machine.
    Ok(stamp)
}

/// The file's name without its extensions. The small network keeps its own, even when renamed.
fn network_name(path: &Path, network_id: &str) -> String {
    let file_name = if network_id == SMALL_NETWORK_SHA256 {
        SMALL_NETWORK.into()
    } else {
        path.file_name().unwrap_or_default().to_string_lossy()
    };
    file_name
        .trim_end_matches(".gz")
        .trim_end_matches(".bin")
        .trim_end_matches(".txt")
        .to_owned()
}

fn no_such_file(path: &Path, flag: &'static str) -> EngineError {
    let path = path.display().to_string();
    EngineError::NoSuchFile { path, flag }
}
