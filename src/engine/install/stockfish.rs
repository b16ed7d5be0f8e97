//! Installing Stockfish or Fairy-Stockfish from Debian's package, or with Homebrew.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tracing::info;

use super::staging::Staging;
use super::tool::Tool;
use crate::engine::locate;

struct Package {
    /// Also that of its program.
    name: &'static str,
    title: &'static str,
    megabytes: u32,
    website: &'static str,
}

/// Installs Stockfish unless it is there.
pub async fn stockfish() -> Result<()> {
    install(&Package {
        name: "stockfish",
        title: "Stockfish",
        megabytes: 35,
        website: "stockfishchess.org",
    })
    .await
}

pub async fn fairy_stockfish() -> Result<()> {
    install(&Package {
        name: "fairy-stockfish",
        title: "Fairy-Stockfish",
        megabytes: 1,
        website: "fairy-stockfish.github.io",
    })
    .await
}

async fn install(package: &Package) -> Result<()> {
    let Package {
        name,
        title,
        website,
        ..
    } = package;
    if locate::program(name.as_ref()).is_some() {
        return Ok(());
    }
    let staging = Staging::open("stockfish").await?;
    // Another gsa may have done the work while this one waited.
    if locate::program(name.as_ref()).is_some() {
        return Ok(());
    }
    if let Some(apt) = Tool::find("apt-get")
        && let Some(dpkg) = Tool::find("dpkg")
    {
        return unpack_debian_package(package, &staging, &apt, &dpkg).await;
    }
    if let Some(brew) = Tool::find("brew") {
        info!("Installing {title} with Homebrew");
        return brew.run(&["install", name], &staging.data).await;
    }
    bail!(
        "installing {title} needs apt-get or Homebrew, and neither was found. \
         Install your system's `{name}` package, or download it from {website} \
         and name it with --engine"
    )
}

async fn unpack_debian_package(
    package: &Package,
    staging: &Staging,
    apt: &Tool,
    dpkg: &Tool,
) -> Result<()> {
    let target = staging.data.join("stockfish");
    info!(
        "Installing {} into {} (a download of about {} MB)",
        package.title,
        target.display(),
        package.megabytes
    );
    let folder = &staging.folder;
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
