//! Installing engines into the data folder with the machine's own package tools.
//!
//! Work happens in a staging folder, and a rename puts the result in place, so an interrupted
//! install leaves nothing half done.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};
use tracing::info;

use super::EngineCommand;
use super::locate::{self, CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256};
use super::process::{Fault, Process};
use crate::sys::folders;

/// Pinned, because later packages need not keep the small network where this one does.
const KATAGO_PACKAGE: &str = "katago=1.16.4";

pub fn sha256(path: &Path) -> io::Result<String> {
    let mut reader = io::BufReader::with_capacity(1 << 20, File::open(path)?);
    let mut hasher = Sha256::new();
    while let block @ [_, ..] = io::BufRead::fill_buf(&mut reader)? {
        hasher.update(block);
        let length = block.len();
        io::BufRead::consume(&mut reader, length);
    }
    Ok(hasher
        .finalize()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect())
}

pub fn is_small_network(path: &Path) -> bool {
    sha256(path).is_ok_and(|hash| hash == SMALL_NETWORK_SHA256)
}

/// The right to change one engine's part of the data folder.
struct Workshop {
    data: PathBuf,
    staging: PathBuf,
    _lock: File,
}

impl Workshop {
    async fn open(engine: &str) -> Result<Workshop> {
        let data = std::path::absolute(
            folders::data().context("there is no home folder; set GSA_DATA_DIR")?,
        )?;
        fs::create_dir_all(&data).with_context(|| format!("cannot create {}", data.display()))?;
        let lock = File::create(data.join(format!("{engine}.lock")))?;
        if lock.try_lock().is_err() {
            info!("Waiting for another gsa that is installing {engine}");
            while matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
        let staging = data.join(format!("{engine}.staging"));
        remove_folder(&staging)?;
        Ok(Workshop {
            data,
            staging,
            _lock: lock,
        })
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        // What stays behind is removed by the next install.
        remove_folder(&self.staging).ok();
    }
}

fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path).or_else(|error| {
        if error.kind() == io::ErrorKind::NotFound {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Runs a package tool to its end, reporting now and then that it is still at work.
async fn run(tool: &Path, args: &[&str], folder: &Path) -> Result<()> {
    let command = EngineCommand {
        program: tool.to_owned(),
        args: args.iter().map(Into::into).collect(),
    };
    let name = command.short_name();
    let mut process = Process::spawn_in(&command, folder)?;
    process.close_input();
    let (started, mut reported) = (Instant::now(), Instant::now());
    loop {
        match process.read_line(Duration::from_secs(1)).await {
            Ok(_) | Err(Fault::Silent(_) | Fault::Nonsense(_)) => {}
            Err(Fault::Exited) => break,
        }
        if reported.elapsed() >= Duration::from_secs(5) {
            info!("  {name} is at work ({} s)", started.elapsed().as_secs());
            reported = Instant::now();
        }
    }
    if !process.succeeded().await {
        bail!("{name} {}", process.explain(Fault::Exited).await);
    }
    Ok(())
}

fn tool(name: &str) -> Option<PathBuf> {
    locate::program(name.as_ref())
}

/// Installs KataGo and the small network, or whichever of them is missing or damaged.
pub async fn katago() -> Result<()> {
    let is_complete = || {
        locate::katago()
            .and_then(|katago| locate::small_network(&katago))
            .is_some_and(|path| is_small_network(&path))
    };
    if is_complete() {
        return Ok(());
    }
    let workshop = Workshop::open("katago").await?;
    let (installed, networks) = (workshop.data.join("katago"), workshop.data.join("networks"));
    let packaged = |prefix: &Path| prefix.join(CONDA_SMALL_NETWORKS).join(SMALL_NETWORK);
    if is_complete() {
        return Ok(());
    }
    if locate::katago().is_none() || !is_small_network(&packaged(&installed)) {
        let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(tool).with_context(|| {
            format!(
                "installing KataGo needs micromamba or conda, and neither was found. Install micromamba \
                 (`brew install micromamba`, or see mamba.readthedocs.io) and run `gsa setup` again. Or install KataGo \
                 yourself (`brew install katago`, or github.com/lightvector/KataGo/releases) and put the network \
                 {SMALL_NETWORK} from katagoarchive.org into {}",
                networks.display()
            )
        })?;
        info!(
            "Installing KataGo and its networks into {} (a download of about 360 MB)",
            installed.display()
        );
        let prefix = workshop
            .staging
            .to_str()
            .context("the data folder's path is not UTF-8; set GSA_DATA_DIR")?;
        let args = [
            "create",
            "--yes",
            "--prefix",
            prefix,
            "--override-channels",
            "--channel",
            "conda-forge",
            KATAGO_PACKAGE,
        ];
        run(&conda, &args, &workshop.data).await?;
        ensure!(
            is_small_network(&packaged(&workshop.staging)),
            "the package's {SMALL_NETWORK} is missing or does not have the SHA-256 hash {SMALL_NETWORK_SHA256}"
        );
        remove_folder(&installed)?;
        fs::rename(&workshop.staging, &installed)?;
    }
    fs::create_dir_all(&networks)?;
    fs::create_dir_all(&workshop.staging)?;
    let copy = workshop.staging.join(SMALL_NETWORK);
    fs::copy(packaged(&installed), &copy)?;
    fs::rename(copy, networks.join(SMALL_NETWORK))?;
    info!("The network's SHA-256 hash is right");
    Ok(())
}

/// Installs Stockfish unless it is there.
pub async fn stockfish() -> Result<()> {
    if locate::stockfish().is_some() {
        return Ok(());
    }
    let workshop = Workshop::open("stockfish").await?;
    if locate::stockfish().is_some() {
        return Ok(());
    }
    match (tool("apt-get").zip(tool("dpkg")), tool("brew")) {
        (Some((apt, dpkg)), _) => unpack_debian_stockfish(&workshop, &apt, &dpkg).await,
        (None, Some(brew)) => {
            info!("Installing Stockfish with Homebrew");
            run(&brew, &["install", "stockfish"], &workshop.data).await
        }
        (None, None) => bail!(
            "installing Stockfish needs apt-get or Homebrew, and neither was found. Install your system's `stockfish` \
             package, or download it from stockfishchess.org and name it with --engine"
        ),
    }
}

async fn unpack_debian_stockfish(workshop: &Workshop, apt: &Path, dpkg: &Path) -> Result<()> {
    let (staging, installed) = (&workshop.staging, workshop.data.join("stockfish"));
    info!(
        "Installing Stockfish into {} (a download of about 35 MB)",
        installed.display()
    );
    fs::create_dir_all(staging.join("lists/partial"))?;
    if run(apt, &["download", "stockfish"], staging).await.is_err() {
        // The system's package lists are missing or stale, and only root may refresh them.
        let lists = format!("-oDir::State::Lists={}", staging.join("lists").display());
        let cache = format!("-oDir::Cache={}", staging.display());
        run(apt, &[&lists, &cache, "update"], staging).await?;
        run(apt, &[&lists, &cache, "download", "stockfish"], staging).await?;
    }
    let mut names = staging
        .read_dir()?
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok());
    let package = names
        .find(|name| name.ends_with(".deb"))
        .context("apt-get downloaded no package")?;
    run(dpkg, &["-x", &package, "unpacked"], staging).await?;
    fs::create_dir_all(&installed)?;
    fs::rename(
        staging.join("unpacked/usr/games/stockfish"),
        installed.join("stockfish"),
    )
    .context("the package holds no engine")
}
