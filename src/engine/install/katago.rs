//! Installing KataGo and the small network, from KataGo's own pages or from conda-forge.

use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tracing::info;
use zip::ZipArchive;

use super::release::{Release, SOURCE_ORIGIN, download_checked};
use super::staging::Staging;
use super::tool::Tool;
use super::{or_else, processor};
use crate::engine::locate::{CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256};
use crate::sys::checksum::sha256;
use crate::sys::unix;

const RELEASE: Release = Release {
    repository: "lightvector/KataGo",
    tag: "v1.16.4",
};
/// Pinned, because later packages need not keep the small network where this one does.
const PACKAGE: &str = "katago=1.16.4";
const CONDA_NAMES: [&str; 3] = ["micromamba", "mamba", "conda"];
/// What an AppImage has from its ninth byte on.
const APPIMAGE_MARK: &[u8] = b"AI\x02";

pub fn is_small_network(path: &Path) -> bool {
    sha256(path).is_ok_and(|hash| hash == SMALL_NETWORK_SHA256)
}

/// Returns where it is.
pub async fn small_network(staging: &Staging) -> Result<PathBuf> {
    let networks = staging.data.join("networks");
    info!(
        "Installing KataGo's network b10c128 into {} (11 MB)",
        networks.display()
    );
    let packaged = packaged_network(&staging.data.join("katago"));
    let bytes = if is_small_network(&packaged) {
        fs::read(&packaged)?
    } else {
        let Release { repository, tag } = RELEASE;
        let path = format!("{repository}/{tag}/cpp/tests/models/{SMALL_NETWORK}");
        let download = download_checked(SOURCE_ORIGIN, path, SMALL_NETWORK_SHA256).await;
        or_else(download, async || {
            info!("Taking it from KataGo's package (a download of about 360 MB)");
            stage_package(staging, &["--no-deps"]).await?;
            Ok(fs::read(packaged_network(&staging.folder))?)
        })
        .await?
    };
    let copy = staging.fresh_folder()?.join(SMALL_NETWORK);
    fs::write(&copy, bytes)?;
    fs::create_dir_all(&networks)?;
    fs::rename(copy, networks.join(SMALL_NETWORK))?;
    Ok(networks.join(SMALL_NETWORK))
}

/// Installs the makers' build if `prove` finds that it works, and returns the program.
pub async fn from_release(
    staging: &Staging,
    prove: impl AsyncFnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let target = staging.data.join("katago-release");
    info!(
        "Installing KataGo {} into {}",
        RELEASE.tag,
        target.display()
    );
    let builds = processor::katago_builds().into_iter();
    let names = Vec::from_iter(builds.map(|build| format!("katago-{}-{build}.zip", RELEASE.tag)));
    let download = RELEASE.download(&names).await?;
    let folder = staging.fresh_folder()?;
    let program = folder.join("katago");
    // The crate refuses a path or a link that leads out of the folder.
    ZipArchive::new(Cursor::new(download.bytes))
        .and_then(|mut zip| zip.extract(folder))
        .with_context(|| format!("cannot unpack {}", download.name))?;
    ensure!(
        program.is_file() && !program.is_symlink(),
        "{} holds no engine",
        download.name
    );
    fs::set_permissions(&program, unix::program_permissions())?;
    if is_appimage(&program)? {
        // Unpacked, it needs no FUSE and starts sooner.
        Tool::at(&program)
            .run(&["--appimage-extract"], folder)
            .await?;
        fs::remove_file(&program)?;
        unix::symlink("squashfs-root/AppRun", &program)?;
    }
    prove(&program)
        .await
        .context("the downloaded KataGo does not work here")?;
    staging.move_to(&target)?;
    Ok(target.join("katago"))
}

fn is_appimage(program: &Path) -> Result<bool> {
    let mut head = Vec::new();
    File::open(program)?.take(11).read_to_end(&mut head)?;
    Ok(head.get(8..) == Some(APPIMAGE_MARK))
}

/// Where the small network is, once the package is installed in `prefix`.
fn packaged_network(prefix: &Path) -> PathBuf {
    prefix.join(CONDA_SMALL_NETWORKS).join(SMALL_NETWORK)
}

/// Returns the program.
pub async fn from_package(staging: &Staging) -> Result<PathBuf> {
    let prefix = staging.data.join("katago");
    info!(
        "Installing KataGo and its networks into {} (a download of about 360 MB)",
        prefix.display()
    );
    stage_package(staging, &[]).await?;
    staging.move_to(&prefix)?;
    Ok(prefix.join("bin/katago"))
}

async fn stage_package(staging: &Staging, flags: &[&str]) -> Result<()> {
    let conda = find_conda(&staging.data.join("networks"))?;
    staging.clear()?;
    let staged_prefix = staging
        .folder
        .to_str()
        .context("the data folder's path is not UTF-8; set GSA_DATA_DIR")?;
    let args = [
        "create",
        "--yes",
        "--prefix",
        staged_prefix,
        "--override-channels",
        "--channel",
        "conda-forge",
        PACKAGE,
    ];
    conda.run(&[&args, flags].concat(), &staging.data).await?;
    ensure!(
        is_small_network(&packaged_network(&staging.folder)),
        "the package's {SMALL_NETWORK} is missing or does not have the SHA-256 hash \
         {SMALL_NETWORK_SHA256}"
    );
    Ok(())
}

fn find_conda(networks: &Path) -> Result<Tool> {
    let conda = CONDA_NAMES.into_iter().find_map(Tool::find);
    conda.with_context(|| {
        format!(
            "there is no micromamba or conda to install it with. Check the network and run \
             `gsa setup` again. Or put the network {SMALL_NETWORK} from katagoarchive.org \
             into {}",
            networks.display()
        )
    })
}
