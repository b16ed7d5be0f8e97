//! Installing KataGo and the small network from conda-forge.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tracing::info;

use super::checksum::is_small_network;
use super::staging::Staging;
use super::tool::Tool;
use crate::engine::locate::{self, CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256};

/// Pinned, because later packages need not keep the small network where this one does.
const PACKAGE: &str = "katago=1.16.4";
const CONDA_NAMES: [&str; 3] = ["micromamba", "mamba", "conda"];

/// Installs KataGo and the small network, or whichever of them is missing or damaged.
pub async fn katago() -> Result<()> {
    if is_installed() {
        return Ok(());
    }
    let staging = Staging::open("katago").await?;
    // Another gsa may have done the work while this one waited.
    if is_installed() {
        return Ok(());
    }
    let prefix = staging.data.join("katago");
    let networks = staging.data.join("networks");
    if locate::katago().is_none() || !is_small_network(&packaged_network(&prefix)) {
        let conda = find_conda(&networks)?;
        install_package(&conda, &staging, &prefix).await?;
    }
    fs::create_dir_all(&networks)?;
    fs::create_dir_all(&staging.folder)?;
    let copy = staging.folder.join(SMALL_NETWORK);
    fs::copy(packaged_network(&prefix), &copy)?;
    fs::rename(copy, networks.join(SMALL_NETWORK))?;
    info!("The network's SHA-256 hash is right");
    Ok(())
}

fn is_installed() -> bool {
    locate::katago()
        .and_then(|katago| locate::small_network(&katago))
        .is_some_and(|network| is_small_network(&network))
}

/// Where the small network is, once the package is installed in `prefix`.
fn packaged_network(prefix: &Path) -> PathBuf {
    prefix.join(CONDA_SMALL_NETWORKS).join(SMALL_NETWORK)
}

fn find_conda(networks: &Path) -> Result<Tool> {
    let conda = CONDA_NAMES.into_iter().find_map(Tool::find);
    conda.with_context(|| {
        format!(
            "installing KataGo needs micromamba or conda, and neither was found. \
             Install micromamba (`brew install micromamba`, or see mamba.readthedocs.io) \
             and run `gsa setup` again. Or install KataGo yourself \
             (`brew install katago`, or github.com/lightvector/KataGo/releases) \
             and put the network {SMALL_NETWORK} from katagoarchive.org into {}",
            networks.display()
        )
    })
}

async fn install_package(conda: &Tool, staging: &Staging, prefix: &Path) -> Result<()> {
    info!(
        "Installing KataGo and its networks into {} (a download of about 360 MB)",
        prefix.display()
    );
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
    conda.run(&args, &staging.data).await?;
    ensure!(
        is_small_network(&packaged_network(&staging.folder)),
        "the package's {SMALL_NETWORK} is missing or does not have the SHA-256 hash \
         {SMALL_NETWORK_SHA256}"
    );
    staging.move_to(prefix)?;
    Ok(())
}
