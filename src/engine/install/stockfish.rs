//! Installing Stockfish from its release page, or else with a package tool.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tracing::info;

use super::release::{Download, Release};
use super::staging::Staging;
use super::tool::Tool;
use super::{or_else, processor};
use crate::engine::locate;
use crate::sys::unix;

/// The first whose release publishes its files' hashes.
const RELEASE: Release = Release {
    repository: "official-stockfish/Stockfish",
    tag: "sf_18",
};
const SYSTEM: &str = if cfg!(target_os = "macos") {
    "macos"
} else {
    "ubuntu"
};

pub(super) struct Package {
    /// Also that of its program.
    pub name: &'static str,
    pub title: &'static str,
    pub megabytes: u32,
    pub website: &'static str,
}

const STOCKFISH: Package = Package {
    name: "stockfish",
    title: "Stockfish",
    megabytes: 35,
    website: "stockfishchess.org",
};
/// Installs Stockfish if it is missing, or with `force`. A download is kept only if it passes `prove`.
pub async fn install(force: bool, prove: impl AsyncFnOnce(&Path) -> Result<()>) -> Result<()> {
    let Some(staging) = staging_if_missing(&STOCKFISH, force).await? else {
        return Ok(());
    };
    let download = from_release(&staging, prove).await;
    or_else(download, async || from_package(&STOCKFISH, &staging).await).await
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

async fn from_release(
    staging: &Staging,
    prove: impl AsyncFnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let target = staging.data.join("stockfish");
    info!("Installing Stockfish into {}", target.display());
    let builds = processor::stockfish_builds().into_iter();
    let names = Vec::from_iter(builds.map(|build| format!("stockfish-{SYSTEM}-{build}.tar")));
    let download = RELEASE.download(&names).await?;
    let program = staging.fresh_folder()?.join("stockfish");
    unpack_program(&download, &program)
        .with_context(|| format!("cannot unpack {}", download.name))?;
    prove(&program)
        .await
        .context("the downloaded Stockfish does not work here")?;
    fs::create_dir_all(&target)?;
    Ok(fs::rename(program, target.join("stockfish"))?)
}

/// Of the archive, only the file that has its name is written.
fn unpack_program(download: &Download, program: &Path) -> Result<()> {
    let name = Path::new(&download.name).file_stem();
    for entry in tar::Archive::new(&download.bytes[..]).entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() && entry.path()?.file_name() == name {
            io::copy(&mut entry, &mut File::create(program)?)?;
            return Ok(fs::set_permissions(program, unix::program_permissions())?);
        }
    }
    bail!("it holds no engine")
}

pub(super) async fn from_package(package: &Package, staging: &Staging) -> Result<()> {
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
