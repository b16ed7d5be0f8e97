//! Installing a chess engine with the system's package tool.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tracing::info;

use super::staging::Staging;
use super::tool::Tool;
use crate::engine::locate;

pub(super) struct Package {
    /// Also that of its program.
    pub name: &'static str,
    pub title: &'static str,
    pub megabytes: u32,
    pub website: &'static str,
}

pub(super) async fn staging_if_missing(package: &Package, force: bool) -> Result<Option<Staging>> {
    let is_missing = || force || locate::program(package.name.as_ref()).is_none();
    if !is_missing() {
        return Ok(None);
    }
    let staging = Staging::open("stockfish").await?;
    // Another gsa may have done the work while this one waited.
    Ok(is_missing().then_some(staging))
}

pub(super) async fn install(package: &Package, staging: &Staging) -> Result<()> {
    let Package {
        name,
        title,
        website,
        ..
    } = package;
    if let Some(apt) = Tool::find("apt-get")
        && let Some(dpkg) = Tool::find("dpkg")
    {
        return unpack_debian_package(package, staging, &apt, &dpkg).await;
    }
    if let Some(brew) = Tool::find("brew") {
        info!("Installing {title} with Homebrew");
        return brew.run(&["install", name], &staging.data).await;
    }
    bail!(
        "there is no apt-get or Homebrew to install {title} with. \
         Download it from {website} and name it with --engine"
    )
}

async fn unpack_debian_package(
    package: &Package,
    staging: &Staging,
    apt: &Tool,
    dpkg: &Tool,
) -> Result<()> {
    let target = staging.data.join(locate::STOCKFISH_FOLDER);
    info!(
        "Installing {} into {} (a download of about {} MB)",
        package.title,
        target.display(),
        package.megabytes
    );
    let folder = staging.fresh_folder()?;
    let file = download_package(package.name, apt, folder).await?;
    dpkg.run(&["-x", &file, "unpacked"], folder).await?;
    fs::create_dir_all(&target)?;
    let program = folder.join("unpacked/usr/games").join(package.name);
    fs::rename(program, target.join(package.name)).context("the package holds no engine")
}

/// Returns the name of the package's file in `folder`.
async fn download_package(name: &str, apt: &Tool, folder: &Path) -> Result<String> {
    fs::create_dir_all(folder.join("lists/partial"))?;
    if apt.run(&["download", name], folder).await.is_err() {
        // The system's package lists are missing or stale, and only root may refresh them.
        let lists = format!("-oDir::State::Lists={}", folder.join("lists").display());
        let cache = format!("-oDir::Cache={}", folder.display());
        apt.run(&[&lists, &cache, "update"], folder).await?;
        apt.run(&[&lists, &cache, "download", name], folder).await?;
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
