//! Which KataGo this is, and the command line that suits it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::engine::cache::Key;
use crate::engine::locate::{SMALL_NETWORK, SMALL_NETWORK_SHA256};
use crate::engine::process::Process;
use crate::engine::{EngineCommand, EngineError, Services, file_stamp, install};
use crate::go::Size;

const CONFIG: &str = include_str!("../../../config/katago.cfg");
/// Settings that hold over a user's own config, since they change what an answer means.
const PINNED: [&str; 4] = [
    "nnRandomize",
    "wideRootNoise",
    "ignorePreRootHistory",
    "assumeMultipleStartingBlackMovesAreHandicap",
];

/// What `katago version` says.
#[derive(Clone, Debug, Default)]
pub struct Build {
    text: String,
}

impl Build {
    /// A program that does not answer is given its chance to analyse all the same.
    pub async fn of(command: &EngineCommand, services: &Services) -> Result<Build, EngineError> {
        let mut asking = command.clone();
        asking.args.push("version".into());
        let mut process = Process::spawn(&asking)?;
        process.close_input();
        let mut text = String::new();
        let patience = services
            .patience
            .greeting()
            .min(services.patience.silence.max(Duration::from_secs(5)));
        for _ in 0..20 {
            let Ok(line) = process.read_line(patience).await else {
                break;
            };
            text = text + &line + "\n";
        }
        process.stop().await;
        Ok(Build { text })
    }

    pub fn version(&self) -> Option<String> {
        Some(
            self.text
                .split_once("KataGo v")?
                .1
                .split_whitespace()
                .next()?
                .to_owned(),
        )
    }

    pub fn has_gpu(&self) -> bool {
        self.text.lines().any(|line| {
            line.starts_with("Using") && line.contains("backend") && !line.contains("Eigen")
        })
    }
}

#[derive(Clone, Debug)]
pub struct KataGoSettings {
    pub command: EngineCommand,
    pub build: Build,
    pub network: PathBuf,
    pub config: Option<PathBuf>,
    pub cores: usize,
}

fn config_entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines()
        .filter_map(|line| line.split('#').next()?.split_once('='))
        .map(|(key, value)| (key.trim(), value.trim()))
}

/// Settings that have been checked against the disk.
pub(super) struct Launch {
    pub settings: KataGoSettings,
    own_config: String,
    pub network_name: String,
    /// Everything but the query that changes an answer.
    pub key: Key,
}

impl Launch {
    pub fn new(settings: KataGoSettings, services: &Services) -> Result<Launch, EngineError> {
        let missing = |path: &Path, flag| EngineError::NoSuchFile {
            path: path.display().to_string(),
            flag,
        };
        let own_config = match &settings.config {
            Some(path) => String::from_utf8_lossy(
                &std::fs::read(path).map_err(|_| missing(path, "--katago-config"))?,
            )
            .into_owned(),
            None => String::new(),
        };
        let stamp = Key::default()
            .and("network")
            .and(file_stamp(&settings.network));
        let hash = services.cache.get(stamp).or_else(|| {
            install::sha256(&settings.network)
                .ok()
                .inspect(|hash| services.cache.put(stamp, hash))
        });
        // Behind a wrapper, the network may be on another machine.
        let is_remote = !settings.command.is_self_contained();
        let hash = hash
            .or_else(|| is_remote.then(|| file_stamp(&settings.network)))
            .ok_or_else(|| missing(&settings.network, "--model"))?;
        let file = if hash == SMALL_NETWORK_SHA256 {
            SMALL_NETWORK.into()
        } else {
            settings
                .network
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
        };
        let network_name = file
            .trim_end_matches(".gz")
            .trim_end_matches(".bin")
            .trim_end_matches(".txt")
            .to_owned();
        let key = Key::default()
            .and("katago")
            .and(settings.command.stamp())
            .and(&settings.build.text)
            .and(hash)
            .and(CONFIG)
            .and(&own_config);
        Ok(Launch {
            settings,
            own_config,
            network_name,
            key,
        })
    }

    /// The buffer size that serves `board`. A GPU would have to be tuned anew for each.
    pub fn buffer_for(&self, board: Size) -> Size {
        if self.settings.build.has_gpu() {
            Size::STANDARD
        } else {
            board
        }
    }

    /// How many positions are searched at once.
    pub fn parallel_positions(&self) -> usize {
        let own = config_entries(&self.own_config)
            .find(|(key, _)| *key == "numAnalysisThreads")
            .and_then(|(_, value)| value.parse().ok());
        own.unwrap_or(if self.settings.build.has_gpu() {
            128
        } else {
            4 * self.settings.cores
        })
        .clamp(1, 1024)
    }

    pub fn command(&self, buffer: Size) -> EngineCommand {
        let KataGoSettings {
            command,
            build,
            network,
            config,
            cores,
        } = &self.settings;
        let mut entries: BTreeMap<&str, String> = config_entries(CONFIG)
            .map(|(key, value)| (key, value.to_owned()))
            .collect();
        entries.insert("numAnalysisThreads", self.parallel_positions().to_string());
        if build.has_gpu() {
            entries.extend([
                ("nnMaxBatchSize", "128".into()),
                ("nnCacheSizePowerOfTwo", "20".into()),
            ]);
        } else {
            entries.extend([
                ("nnMaxBatchSize", "16".into()),
                ("numEigenThreadsPerModel", cores.to_string()),
            ]);
        }
        for (key, _) in config_entries(&self.own_config).filter(|(key, _)| !PINNED.contains(key)) {
            entries.remove(if key == "numSearchThreads" {
                "numSearchThreadsPerAnalysisThread"
            } else {
                key
            });
        }
        entries.extend([
            ("reportAnalysisWinratesAs", "BLACK".into()),
            ("maxBoardXSizeForNNBuffer", buffer.width.to_string()),
            ("maxBoardYSizeForNNBuffer", buffer.height.to_string()),
            ("requireMaxBoardSize", (!build.has_gpu()).to_string()),
        ]);
        let overrides = entries
            .iter()
            .map(|(key, value)| format!("{key}={value}"))
            .collect::<Vec<_>>()
            .join(",");

        // With everything on the command line, a KataGo on another machine needs no file from us.
        let config = config
            .clone()
            .unwrap_or_else(|| crate::sys::unix::EMPTY_FILE.into());
        let mut command = command.clone();
        command.args.extend([
            "analysis".into(),
            "-model".into(),
            network.into(),
            "-config".into(),
            config.into(),
        ]);
        command.args.extend([
            "-override-config".into(),
            overrides.into(),
            "-quit-without-waiting".into(),
        ]);
        command
    }
}
