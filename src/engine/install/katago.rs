//! Installing KataGo and the small network, from KataGo's own pages or from conda-forge.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tracing::info;
use zip::ZipArchive;

use super::or_else;
use super::release::{Asset, Release, SOURCE_ORIGIN, download_checked};
use super::staging::Staging;
use super::tool::Tool;
use crate::engine::locate::{CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256};
use crate::sys::checksum::sha256;
use crate::sys::os;

const RELEASE: Release = Release {
    repository: "lightvector/KataGo",
    tag: "v1.18.1",
    assets: &[
        Asset {
            machine: "linux x86_64 avx2",
            name: "katago-v1.18.1-eigenavx2-linux-x64.zip",
            sha256: "33e79780dbe3bf6ee859e16f64952cdfc90f7210c8f71ad978ffcba85ad20d79",
        },
        Asset {
            machine: "linux x86_64",
            name: "katago-v1.18.1-eigen-linux-x64.zip",
            sha256: "993b642601e806037003d11e43775e7b4fc65281aed9b9469b7122f18fc16811",
        },
        Asset {
            machine: "windows x86_64 avx2",
            name: "katago-v1.18.1-eigenavx2-windows-x64.zip",
            sha256: "0d62ffa41ee04dd89dd1b80fe45e306c837231cb1e2dccb4f5780d0ca7c313db",
        },
        Asset {
            machine: "windows x86_64",
            name: "katago-v1.18.1-eigen-windows-x64.zip",
            sha256: "074485cf150c38aa3bb14ac9f54f2952ffefbceb44673709bbb8a83650bf95d6",
        },
    ],
};
const NETWORK_FOLDER: &str = "lightvector/KataGo/v1.16.4/cpp/tests/models";
/// Pinned, because later packages need not keep the small network where this one does.
const PACKAGE: &str = "katago=1.16.4";
const CONDA_NAMES: [&str; 3] = ["micromamba", "mamba", "conda"];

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
        let path = format!("{NETWORK_FOLDER}/{SMALL_NETWORK}");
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
    let download = RELEASE.download().await?;
    let folder = staging.fresh_folder()?;
    let name = Path::new("katago").with_extension(EXE_EXTENSION);
    let program = folder.join(&name);
    ZipArchive::new(Cursor::new(download.bytes))
        .and_then(|mut zip| zip.extract(folder))
        .with_context(|| format!("cannot unpack {}", download.name))?;
    os::make_executable(&program).with_context(|| format!("{} holds no engine", download.name))?;
    #[cfg(unix)]
    unpack_appimage(&program, folder).await?;
    prove(&program)
        .await
        .context("the downloaded KataGo does not work here")?;
    staging.move_to(&target)?;
    Ok(target.join(name))
}

/// Unpacked, an AppImage needs no FUSE and starts sooner.
#[cfg(unix)]
async fn unpack_appimage(program: &Path, folder: &Path) -> Result<()> {
    const MARK_FROM_NINTH_BYTE: &[u8] = b"AI\x02";
    if fs::read(program)?.get(8..11) == Some(MARK_FROM_NINTH_BYTE) {
        let extract = ["--appimage-extract"];
        Tool::at(program).run(&extract, folder).await?;
        fs::remove_file(program)?;
        std::os::unix::fs::symlink("squashfs-root/AppRun", program)?;
    }
    Ok(())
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
