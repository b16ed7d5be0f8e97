//! Installing Stockfish from Debian's package, or with Homebrew.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tracing::info;

use super::staging::Staging;
use super::tool::Tool;
use crate::engine::locate;

/// Installs Stockfish unless it is there.
pub async fn stockfish() -> Result<()> {
    if locate::stockfish().is_some() {
        return Ok(());
    }
    let staging = Staging::open("stockfish").await?;
    // Another gsa may have done the work while this one waited.
    if locate::stockfish().is_some() {
        return Ok(());
    }
    if let Some(apt) = Tool::find("apt-get")
        && let Some(dpkg) = Tool::find("dpkg")
    {
        return unpack_debian_package(&staging, &apt, &dpkg).await;
    }
    if let Some(brew) = Tool::find("brew") {
        info!("Installing Stockfish with Homebrew");
        return brew.run(&["install", "stockfish"], &staging.data).await;
    }
    bail!(
        "installing Stockfish needs apt-get or Homebrew, and neither was found. \
         Install your system's `stockfish` package, or download it from stockfishchess.org \
         and name it with --engine"
    )
}

async fn unpack_debian_package(staging: &Staging, apt: &Tool, dpkg: &Tool) -> Result<()> {
    let target = staging.data.join("stockfish");
    info!(
        "Installing Stockfish into {} (a download of about 35 MB)",
        target.display()
    );
    let folder = &staging.folder;
    let package = download_package(apt, folder).await?;
    dpkg.run(&["-x", &package, "unpacked"], folder).await?;
    fs::create_dir_all(&target)?;
    let program = folder.join("unpacked/usr/games/stockfish");
    fs::rename(program, target.join("stockfish")).context("the package holds no engine")
}

/// Returns the name of the package's file in `folder`.
async fn download_package(apt: &Tool, folder: &Path) -> Result<String> {
    fs::create_dir_all(folder.join("lists/partial"))?;
    if apt.run(&["download", "stockfish"], folder).await.is_err() {
        // The system's package lists are missing or stale, and only root may refresh them.
        let lists = format!("-oDir::State::Lists={}", folder.join("lists").display());
        let cache = format!("-oDir::Cache={}", folder.display());
        apt.run(&[&lists, &cache, "update"], folder).await?;
        apt.run(&[&lists, &cache, "download", "stockfish"], folder)
            .await?;
    }
    for entry in folder.read_dir()?.flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && name.ends_with(".deb")
        {
            return Ok(name);
        }
    }
    bail!("apt-get downloaded no package")
}
